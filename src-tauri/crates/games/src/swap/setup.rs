use super::Swap;
use crate::game::Dealing;
use crate::seed::Dealer;
use crate::{Error, Grid, Kind, Pictures, Position, Size, Span, Traits};

pub const SIDES: Span = Span { min: 2, max: 12 };

/// The game has no option but its grid.
pub type Setup = Grid;

pub(crate) fn parse(size: &str) -> Result<Setup, Error> {
    Grid::parse(size, SIDES, Kind::Swap.classic())
}

pub fn of_grid(columns: usize, rows: usize) -> Result<crate::Setup, Error> {
    Grid::new(columns, rows, SIDES).map(crate::Setup::Swap)
}

pub(crate) fn variants() -> impl Iterator<Item = Setup> {
    [Grid::SMALL].into_iter()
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
        Position::Swap(Swap { grid: *self, tiles: dealer.shuffled(1..=self.cells() as u8) })
    }

    fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        self.check_tiles(layout, 1)?;
        Ok(Position::Swap(Swap { grid: *self, tiles: layout.to_vec() }))
    }

    fn larger(&self) -> Option<crate::Setup> {
        Grid::larger(*self, SIDES).map(crate::Setup::Swap)
    }

    fn record_class(&self) -> crate::Setup {
        crate::Setup::Swap(*self)
    }
}
