//! Parses, writes and deals the set-ups of Fifteen.

use std::fmt;

use serde::Deserialize;
use ts_rs::TS;

use super::{Sliding, Task, pasted};
use crate::game::Dealing;
use crate::options::Options;
use crate::seed::Dealer;
use crate::{Error, Game, Grid, Kind, Pictures, Position, Size, Span, Traits, series};

pub const SIDES: Span = Span { min: 2, max: 10 };

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Setup {
    Shuffled(Grid),
    Exact(Sliding),
    Part(Task),
}

impl Setup {
    pub(crate) fn parse(size: &str, options: &mut Options) -> Result<Self, Error> {
        if !pasted::is_position(size) {
            return Grid::parse(size, SIDES, Kind::Sliding.classic()).map(Self::Shuffled);
        }
        let position = pasted::read(size)?;
        let tiles = Span { min: 0, max: position.grid().cells() as u8 - 1 };
        let (is_solved, setup) = match options.name("upto") {
            Some(upto) => {
                let task = Task::new(position, tiles.parse(&upto, "upto=4")?);
                (task.is_solved(), Self::Part(task))
            }
            None => (position.is_solved(), Self::Exact(position)),
        };
        if is_solved { Err(Error::AlreadySolved) } else { Ok(setup) }
    }

    pub fn grid(&self) -> Grid {
        match self {
            Self::Shuffled(grid) => *grid,
            Self::Exact(position) => position.grid(),
            Self::Part(task) => task.sliding().grid(),
        }
    }
}

pub(crate) fn variants() -> impl Iterator<Item = Setup> {
    let exact = Sliding::new(Grid::SMALL, vec![4, 1, 3, 0, 2, 5]).expect("it is four slides from solved");
    [Setup::Shuffled(Grid::SMALL), Setup::Exact(exact.clone()), Setup::Part(Task::new(exact, 2))].into_iter()
}

impl Dealing for Setup {
    fn kind(&self) -> Kind {
        Kind::Sliding
    }

    fn size(&self) -> Size {
        Size::Grid(self.grid())
    }

    fn traits(&self) -> Traits {
        let (is_written, pictures) = match self {
            Self::Shuffled(_) | Self::Exact(_) => (true, Pictures::Optional(self.grid())),
            // A task has no picture, because a win would show the whole picture while tiles are still out of
            // place.
            Self::Part(_) => (false, Pictures::None),
        };
        Traits { has_secrets: false, is_solo: true, is_written, counts_moves: true, pictures }
    }

    fn is_shuffled(&self) -> bool {
        self.reshuffled().is_none()
    }

    fn deal(&self, dealer: &mut Dealer) -> Position {
        Position::Sliding(match self {
            Self::Exact(position) => position.clone(),
            Self::Part(task) => return Position::Task(task.clone()),
            // Half of all shuffles can be solved, and keeping just those keeps them equally likely.
            Self::Shuffled(grid) => loop {
                if let Ok(position) = Sliding::new(*grid, dealer.shuffled(0..grid.cells() as u8)) {
                    break position;
                }
            },
        })
    }

    fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        let board = Sliding::new(self.grid(), layout.to_vec())?;
        Ok(match self {
            Self::Shuffled(_) | Self::Exact(_) => Position::Sliding(board),
            Self::Part(task) => Position::Task(Task::new(board, task.upto())),
        })
    }

    fn record_class(&self) -> crate::Setup {
        crate::Setup::Sliding(Self::Shuffled(self.grid()))
    }

    fn larger(&self) -> Option<crate::Setup> {
        self.grid().larger(SIDES).map(|grid| crate::Setup::Sliding(Self::Shuffled(grid)))
    }

    fn with_grid(&self, columns: usize, rows: usize) -> Result<crate::Setup, Error> {
        Ok(crate::Setup::Sliding(Self::Shuffled(Grid::new(columns, rows, SIDES)?)))
    }

    fn smaller(&self) -> Option<crate::Setup> {
        let side = Some(self.grid().columns()).filter(|&side| side == self.grid().rows())? - 1;
        Some(crate::Setup::Sliding(Self::Shuffled(Grid::new(side, side, SIDES).ok()?)))
    }

    fn marathon(&self) -> Option<Span> {
        series::boards_up_to(50).filter(|_| self.is_shuffled())
    }

    fn reshuffled(&self) -> Option<crate::Setup> {
        match self {
            Self::Shuffled(_) => None,
            Self::Exact(_) | Self::Part(_) => Some(self.record_class()),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shuffled(grid) => grid.fmt(f),
            Self::Exact(position) => position.fmt(f),
            Self::Part(task) => write!(f, "{},upto={}", task.sliding(), task.upto()),
        }
    }
}

/// This is a board as the player chooses it in the options. It has not been checked yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
pub struct SlidingChoice {
    pub columns: usize,
    pub rows: usize,
}

impl SlidingChoice {
    pub(crate) fn to_code(self) -> String {
        format!("sliding:{}x{}", self.columns, self.rows)
    }
}
