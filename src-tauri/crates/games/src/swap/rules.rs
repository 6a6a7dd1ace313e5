//! Defines the position, the move and the board that both forms of Photo Swap share.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use super::{Classic, Joined};
use crate::{Error, Game, Grid, text};

/// This is a position of Photo Swap, in either form.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Swap {
    Classic(Classic),
    Joined(Joined),
}

impl Swap {
    pub(crate) fn game(&self) -> &(dyn Game + 'static) {
        match self {
            Self::Classic(game) => game,
            Self::Joined(game) => game,
        }
    }

    pub(crate) fn game_mut(&mut self) -> &mut (dyn Game + 'static) {
        match self {
            Self::Classic(game) => game,
            Self::Joined(game) => game,
        }
    }
}

/// A move names two cells, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move(pub usize, pub usize);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0 + 1, self.1 + 1)
    }
}

impl Move {
    pub fn parse(notation: &str, grid: Grid) -> Result<Self, Error> {
        let (first, second) = text::notation(notation, "3-7", text::index_pair)?;
        if first.max(second) >= grid.cells() {
            return Err(Error::NoSuchCell { max: grid.cells() });
        }
        if first == second {
            return Err(Error::SameCell);
        }
        Ok(Self(first, second))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct SwapBoard {
    pub columns: usize,
    pub rows: usize,
    /// For each cell, this gives the home cell of its tile, counted from 1.
    pub tiles: Vec<u16>,
    /// For each cell, this gives the number of its piece, counted from 1. The classic form leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pieces: Option<Vec<u16>>,
}
