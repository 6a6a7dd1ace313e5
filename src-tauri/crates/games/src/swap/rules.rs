use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Error, Game, Grid, Step, text};

/// Two cells, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move(pub usize, pub usize);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0 + 1, self.1 + 1)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Swap {
    pub(super) grid: Grid,
    pub(super) tiles: Vec<u8>,
}

impl Swap {
    /// For each cell, the index of the home cell of its tile.
    pub fn homes(&self) -> impl Iterator<Item = usize> {
        self.tiles.iter().map(|&tile| usize::from(tile) - 1)
    }
}

impl Game for Swap {
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let (first, second) = text::notation(notation, "3-7", text::index_pair)?;
        if first.max(second) >= self.tiles.len() {
            return Err(Error::NoSuchCell { max: self.tiles.len() });
        }
        if first == second {
            return Err(Error::SameCell);
        }
        self.tiles.swap(first, second);
        let notation = Move(first, second).to_string();
        Ok(Some(Step { inverse: Some(notation.clone()), notation, count: 1 }))
    }

    fn legal_moves(&self) -> Vec<String> {
        let cells = self.tiles.len();
        (0..cells)
            .flat_map(|first| (first + 1..cells).map(move |second| Move(first, second).to_string()))
            .collect()
    }

    fn is_solved(&self) -> bool {
        self.tiles.is_sorted()
    }

    fn board(&self) -> Board {
        Board::Swap(SwapBoard {
            columns: self.grid.columns(),
            rows: self.grid.rows(),
            tiles: self.tiles.clone(),
        })
    }

    fn layout(&self) -> Vec<u8> {
        self.tiles.clone()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct SwapBoard {
    pub columns: usize,
    pub rows: usize,
    /// For each cell, the home cell of its tile, counted from 1.
    pub tiles: Vec<u8>,
}
