//! Implements the classic form of Photo Swap, in which any two tiles trade places.

use super::{Move, SwapBoard};
use crate::{Board, Error, Game, Grid, Step};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Classic {
    pub(super) grid: Grid,
    pub(super) tiles: Vec<u16>,
}

/// A layout stores each tile in one byte if that is enough, and otherwise in two, the low byte first.
fn bytes_a_tile(grid: Grid) -> usize {
    if grid.cells() <= u8::MAX.into() { 1 } else { 2 }
}

impl Classic {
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

    /// Returns, for each cell, the index of its tile's home cell.
    pub fn homes(&self) -> impl Iterator<Item = usize> {
        self.tiles.iter().map(|&tile| usize::from(tile) - 1)
    }
}

impl Game for Classic {
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let Move(first, second) = Move::parse(notation, self.grid)?;
        self.tiles.swap(first, second);
        Ok(Some(Step { notation: Move(first, second).to_string(), count: 1 }))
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
        Board::Swap(SwapBoard { columns, rows, tiles: self.tiles.clone(), pieces: None })
    }

    fn layout(&self) -> Vec<u8> {
        self.tiles
            .iter()
            .flat_map(|tile| tile.to_le_bytes().into_iter().take(bytes_a_tile(self.grid)))
            .collect()
    }
}
