//! Parses, writes and deals the set-ups of Photo Swap.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Classic, Joined, Swap};
use crate::game::Dealing;
use crate::options::Options;
use crate::seed::Dealer;
use crate::{Error, Grid, Kind, Pictures, Position, Size, Span, Traits};

pub const SIDES: Span = Span { min: 2, max: 20 };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    grid: Grid,
    is_joined: bool,
}

/// Makes a set-up of Photo Swap. It fails if a side is outside [`SIDES`].
pub fn setup(columns: usize, rows: usize, is_joined: bool) -> Result<crate::Setup, Error> {
    Ok(crate::Setup::Swap(Setup { grid: Grid::new(columns, rows, SIDES)?, is_joined }))
}

impl Setup {
    pub(crate) fn parse(size: &str, options: &mut Options) -> Result<Self, Error> {
        let grid = Grid::parse(size, SIDES, Kind::Swap.classic())?;
        Ok(Self { grid, is_joined: options.flag("joined")? })
    }

    pub fn is_joined(self) -> bool {
        self.is_joined
    }

    fn position(self, tiles: Classic) -> Position {
        Position::Swap(if self.is_joined { Swap::Joined(Joined(tiles)) } else { Swap::Classic(tiles) })
    }
}

pub(crate) fn variants() -> impl Iterator<Item = Setup> {
    [false, true].into_iter().map(|is_joined| Setup { grid: Grid::SMALL, is_joined })
}

impl Dealing for Setup {
    fn kind(&self) -> Kind {
        Kind::Swap
    }

    fn size(&self) -> Size {
        Size::Swap(SwapSize { grid: self.grid, joined: self.is_joined })
    }

    fn traits(&self) -> Traits {
        Traits {
            has_secrets: false,
            is_solo: true,
            is_written: false,
            counts_moves: true,
            pictures: Pictures::Needed(self.grid),
        }
    }

    fn is_shuffled(&self) -> bool {
        true
    }

    fn deal(&self, dealer: &mut Dealer) -> Position {
        self.position(Classic { grid: self.grid, tiles: dealer.shuffled(1..=self.grid.cells() as u16) })
    }

    fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        Ok(self.position(Classic::restore(self.grid, layout)?))
    }

    fn larger(&self) -> Option<crate::Setup> {
        Some(crate::Setup::Swap(Self { grid: self.grid.larger(SIDES)?, ..*self }))
    }

    fn with_grid(&self, columns: usize, rows: usize) -> Result<crate::Setup, Error> {
        setup(columns, rows, self.is_joined)
    }

    fn record_class(&self) -> crate::Setup {
        crate::Setup::Swap(*self)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.grid, if self.is_joined { ",joined" } else { "" })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct SwapSize {
    #[serde(flatten)]
    pub grid: Grid,
    /// The classic form leaves this out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub joined: bool,
}

/// This is a game of Photo Swap as the player chooses it in the options. It has not been checked yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
pub struct SwapChoice {
    pub columns: usize,
    pub rows: usize,
    pub joined: bool,
}

impl SwapChoice {
    pub(crate) fn to_code(self) -> String {
        format!("swap:{}x{}{}", self.columns, self.rows, if self.joined { ",joined" } else { "" })
    }
}
