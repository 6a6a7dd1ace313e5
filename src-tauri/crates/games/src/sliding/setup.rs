use std::fmt;

use super::{Sliding, pasted};
use crate::game::Dealing;
use crate::seed::Dealer;
use crate::{Error, Game, Grid, Kind, Pictures, Position, Size, Span, Traits};

pub const SIDES: Span = Span { min: 2, max: 10 };

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Setup {
    Shuffled(Grid),
    Exact(Sliding),
}

impl Setup {
    pub(crate) fn parse(size: &str) -> Result<Self, Error> {
        if !pasted::is_position(size) {
            return Grid::parse(size, SIDES, Kind::Sliding.classic()).map(Self::Shuffled);
        }
        let position = pasted::read(size)?;
        if position.is_solved() {
            return Err(Error::AlreadySolved);
        }
        Ok(Self::Exact(position))
    }

    pub fn grid(&self) -> Grid {
        match self {
            Self::Shuffled(grid) => *grid,
            Self::Exact(position) => position.grid(),
        }
    }
}

pub(crate) fn variants() -> impl Iterator<Item = Setup> {
    let exact = Sliding::new(Grid::SMALL, vec![4, 1, 3, 0, 2, 5]).expect("it is four slides from solved");
    [Setup::Shuffled(Grid::SMALL), Setup::Exact(exact)].into_iter()
}

impl Dealing for Setup {
    fn kind(&self) -> Kind {
        Kind::Sliding
    }

    fn size(&self) -> Size {
        Size::Grid(self.grid())
    }

    fn traits(&self) -> Traits {
        Traits {
            has_secrets: false,
            is_solo: true,
            is_written: true,
            pictures: Pictures::Optional(self.grid()),
        }
    }

    fn is_shuffled(&self) -> bool {
        self.reshuffled().is_none()
    }

    fn deal(&self, dealer: &mut Dealer) -> Position {
        Position::Sliding(match self {
            Self::Exact(position) => position.clone(),
            // Half of all shuffles can be solved, and keeping just those keeps them equally likely.
            Self::Shuffled(grid) => loop {
                if let Ok(position) = Sliding::new(*grid, dealer.shuffled(0..grid.cells() as u8)) {
                    break position;
                }
            },
        })
    }

    fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        Sliding::new(self.grid(), layout.to_vec()).map(Position::Sliding)
    }

    fn record_class(&self) -> crate::Setup {
        crate::Setup::Sliding(Self::Shuffled(self.grid()))
    }

    fn larger(&self) -> Option<crate::Setup> {
        self.grid().larger(SIDES).map(|grid| crate::Setup::Sliding(Self::Shuffled(grid)))
    }

    fn reshuffled(&self) -> Option<crate::Setup> {
        match self {
            Self::Shuffled(_) => None,
            Self::Exact(_) => Some(self.record_class()),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shuffled(grid) => grid.fmt(f),
            Self::Exact(position) => position.fmt(f),
        }
    }
}
