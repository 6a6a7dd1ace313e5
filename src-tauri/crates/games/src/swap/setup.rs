use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use super::{Joined, Swap};
use crate::game::Dealing;
use crate::options::Options;
use crate::seed::Dealer;
use crate::{Error, Grid, Kind, Pictures, Position, Size, Span, Traits};

pub const SIDES: Span = Span { min: 2, max: 20 };

/// The classic form has nothing but its grid.
pub type Setup = Grid;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct JoinedSetup(Grid);

pub(crate) fn parse(size: &str, options: &mut Options) -> Result<crate::Setup, Error> {
    let grid = Grid::parse(size, SIDES, Kind::Swap.classic())?;
    Ok(if options.flag("joined")? { joined(grid) } else { crate::Setup::Swap(grid) })
}

fn joined(grid: Grid) -> crate::Setup {
    crate::Setup::Joined(JoinedSetup(grid))
}

fn shuffle(grid: Grid, dealer: &mut Dealer) -> Swap {
    Swap { grid, tiles: dealer.shuffled(1..=grid.cells() as u16) }
}

pub fn joined_of_grid(columns: usize, rows: usize) -> Result<crate::Setup, Error> {
    Grid::new(columns, rows, SIDES).map(joined)
}

pub fn of_grid(columns: usize, rows: usize) -> Result<crate::Setup, Error> {
    Grid::new(columns, rows, SIDES).map(crate::Setup::Swap)
}

pub(crate) fn variants() -> impl Iterator<Item = crate::Setup> {
    [crate::Setup::Swap(Grid::SMALL), joined(Grid::SMALL)].into_iter()
}

impl Dealing for Setup {
    fn kind(&self) -> Kind {
        Kind::Swap
    }

    fn size(&self) -> Size {
        Size::Grid(*self)
    }

    fn traits(&self) -> Traits {
        Traits { has_secrets: false, is_solo: true, is_written: false, pictures: Pictures::Needed(*self) }
    }

    fn is_shuffled(&self) -> bool {
        true
    }

    fn deal(&self, dealer: &mut Dealer) -> Position {
        Position::Swap(shuffle(*self, dealer))
    }

    fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        Swap::restore(*self, layout).map(Position::Swap)
    }

    fn larger(&self) -> Option<crate::Setup> {
        Grid::larger(*self, SIDES).map(crate::Setup::Swap)
    }

    fn record_class(&self) -> crate::Setup {
        crate::Setup::Swap(*self)
    }
}

impl Dealing for JoinedSetup {
    fn kind(&self) -> Kind {
        Kind::Swap
    }

    fn size(&self) -> Size {
        Size::Joined(JoinedSize { grid: self.0, joined: true })
    }

    fn traits(&self) -> Traits {
        self.0.traits()
    }

    fn is_shuffled(&self) -> bool {
        true
    }

    fn deal(&self, dealer: &mut Dealer) -> Position {
        Position::Joined(Joined(shuffle(self.0, dealer)))
    }

    fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        Swap::restore(self.0, layout).map(Joined).map(Position::Joined)
    }

    fn larger(&self) -> Option<crate::Setup> {
        self.0.larger(SIDES).map(joined)
    }

    fn record_class(&self) -> crate::Setup {
        joined(self.0)
    }
}

impl fmt::Display for JoinedSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},joined", self.0)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct JoinedSize {
    #[serde(flatten)]
    pub grid: Grid,
    /// Always true. The classic form's size lacks it.
    pub joined: bool,
}
