//! Parses, writes and deals the set-ups of the jigsaw.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Jigsaw;
use crate::game::Dealing;
use crate::options::Options;
use crate::seed::Dealer;
use crate::{Error, Grid, Kind, Pictures, Position, Size, Span, Traits};

pub const SIDES: Span = Span { min: 2, max: 64 };
pub const MOST_PIECES: usize = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    grid: Grid,
    has_rotation: bool,
}

impl Setup {
    pub(crate) fn parse(size: &str, options: &mut Options) -> Result<Self, Error> {
        Self::new(Grid::parse(size, SIDES, Kind::Jigsaw.classic())?, options.flag("rotation")?)
    }

    fn new(grid: Grid, has_rotation: bool) -> Result<Self, Error> {
        match grid.cells() {
            ..=MOST_PIECES => Ok(Self { grid, has_rotation }),
            count => Err(Error::TooManyPieces { count, max: MOST_PIECES }),
        }
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    pub fn has_rotation(self) -> bool {
        self.has_rotation
    }
}

pub(crate) fn variants() -> impl Iterator<Item = Setup> {
    [false, true].into_iter().map(|has_rotation| Setup { grid: Grid::SMALL, has_rotation })
}

impl Dealing for Setup {
    fn kind(&self) -> Kind {
        Kind::Jigsaw
    }

    fn size(&self) -> Size {
        Size::Jigsaw(JigsawSize { grid: self.grid, rotation: self.has_rotation })
    }

    fn traits(&self) -> Traits {
        let pictures = Pictures::Shaped(self.grid);
        Traits { has_secrets: false, is_solo: true, is_written: false, counts_moves: false, pictures }
    }

    fn is_shuffled(&self) -> bool {
        true
    }

    fn deal(&self, dealer: &mut Dealer) -> Position {
        let order = dealer.shuffled(0..self.grid.cells());
        let with_turns = |piece| (piece, if self.has_rotation { dealer.below(4) } else { 0 });
        Position::Jigsaw(Jigsaw::in_tray(self.grid, &Vec::from_iter(order.into_iter().map(with_turns))))
    }

    fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        Jigsaw::restore(self.grid, layout).map(Position::Jigsaw)
    }

    /// The sizes on offer depend on the picture, which the rules do not know.
    fn larger(&self) -> Option<crate::Setup> {
        None
    }

    fn with_grid(&self, columns: usize, rows: usize) -> Result<crate::Setup, Error> {
        Self::new(Grid::new(columns, rows, SIDES)?, self.has_rotation).map(crate::Setup::Jigsaw)
    }

    /// An upright picture and a wide one with as many pieces are equally hard.
    fn record_class(&self) -> crate::Setup {
        let (columns, rows) = (self.grid.columns(), self.grid.rows());
        self.with_grid(columns.max(rows), columns.min(rows)).expect("the sides are only exchanged")
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.grid, if self.has_rotation { ",rotation" } else { "" })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct JigsawSize {
    #[serde(flatten)]
    pub grid: Grid,
    pub rotation: bool,
}

/// This is a jigsaw as the player chooses it in the options. It has not been checked yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
pub struct JigsawChoice {
    pub columns: usize,
    pub rows: usize,
    pub rotation: bool,
}

impl JigsawChoice {
    pub(crate) fn to_code(self) -> String {
        format!("jigsaw:{}x{}{}", self.columns, self.rows, if self.rotation { ",rotation" } else { "" })
    }
}
