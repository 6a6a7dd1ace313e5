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

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Swap {
    pub(super) grid: Grid,
    pub(super) tiles: Vec<u16>,
}

/// A layout has a byte a tile where that is enough, and otherwise two, the low one first.
fn bytes_a_tile(grid: Grid) -> usize {
    if grid.cells() <= u8::MAX.into() { 1 } else { 2 }
}

impl Swap {
    pub(super) fn restore(grid: Grid, layout: &[u8]) -> Result<Self, Error> {
        let tile = |bytes: &[u8]| bytes.iter().rev().fold(0, |tile, &byte| tile << 8 | u16::from(byte));
        let tiles: Vec<u16> = layout.chunks(bytes_a_tile(grid)).map(tile).collect();
        let mut sorted = tiles.clone();
        sorted.sort_unstable();
        let is_whole = layout.len() == grid.cells() * bytes_a_tile(grid);
        (is_whole && sorted.into_iter().eq(1..=grid.cells() as u16))
            .then_some(Self { grid, tiles })
            .ok_or(Error::BadLayout)
    }

    /// For each cell, the index of the home cell of its tile.
    pub fn homes(&self) -> impl Iterator<Item = usize> {
        self.tiles.iter().map(|&tile| usize::from(tile) - 1)
    }
}

impl Game for Swap {
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let Move(first, second) = Move::parse(notation, self.grid)?;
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

    fn progress(&self) -> Option<f64> {
        let at_home = self.homes().enumerate().filter(|(cell, home)| cell == home).count();
        Some(at_home as f64 / self.tiles.len() as f64)
    }

    fn board(&self) -> Board {
        let (columns, rows) = (self.grid.columns(), self.grid.rows());
        match bytes_a_tile(self.grid) {
            1 => Board::Swap(SwapBoard { columns, rows, tiles: self.layout() }),
            _ => Board::LargeSwap(SwapBoard { columns, rows, tiles: self.tiles.clone() }),
        }
    }

    fn layout(&self) -> Vec<u8> {
        self.tiles
            .iter()
            .flat_map(|tile| tile.to_le_bytes().into_iter().take(bytes_a_tile(self.grid)))
            .collect()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct SwapBoard<Tile = u8> {
    pub columns: usize,
    pub rows: usize,
    /// For each cell, the home cell of its tile, counted from 1.
    pub tiles: Vec<Tile>,
}
