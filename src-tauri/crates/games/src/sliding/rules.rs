//! Defines a position of Fifteen, and checks and plays its slides.

use std::cmp::Ordering;
use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use super::{Direction, Move, write_solution};
use crate::{Board, Error, Game, Grid, Step, Written, text};

pub const GAP: u8 = 0;

/// This is a position from which the goal can be reached.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sliding {
    grid: Grid,
    tiles: Vec<u8>,
    gap: usize,
}

impl Sliding {
    pub fn new(grid: Grid, tiles: Vec<u8>) -> Result<Self, Error> {
        grid.check_tiles(&tiles, GAP)?;
        let gap = tiles.iter().position(|&tile| tile == GAP).ok_or(Error::BadLayout)?;
        let position = Self { grid, tiles, gap };
        if position.is_solvable() { Ok(position) } else { Err(Error::Unsolvable) }
    }

    /// A slide swaps two cells and moves the gap one step, so the two parities change together.
    fn is_solvable(&self) -> bool {
        let homes: Vec<usize> = self.tiles.iter().map(|&tile| self.home_of(tile)).collect();
        let inversions: usize =
            (0..homes.len()).map(|at| homes[..at].iter().filter(|&&home| home > homes[at]).count()).sum();
        let (column, row) = self.grid.locate(self.gap);
        let gap_steps = (self.grid.columns() - 1 - column) + (self.grid.rows() - 1 - row);
        inversions % 2 == gap_steps % 2
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub fn gap(&self) -> usize {
        self.gap
    }

    pub fn home_of(&self, tile: u8) -> usize {
        usize::from(tile).checked_sub(1).unwrap_or(self.grid.cells() - 1)
    }

    /// Counts the tiles that are home, from tile 1 up to the first that is not.
    pub fn first_tiles_home(&self) -> usize {
        self.tiles.iter().zip(1..).take_while(|&(&tile, wanted)| tile == wanted).count()
    }

    pub(super) fn shown(&self) -> SlidingBoard {
        let slides = |&cell: &usize| matches!(self.run_from(cell), Ok(Some(_)));
        SlidingBoard {
            columns: self.grid.columns(),
            rows: self.grid.rows(),
            tiles: self.tiles.clone(),
            movable: (0..self.grid.cells()).filter(slides).map(|cell| self.tiles[cell]).collect(),
            upto: None,
        }
    }

    /// Slides one tile, and returns it.
    pub fn slide(&mut self, direction: Direction) -> Result<u8, Error> {
        let source = direction.source(self.grid, self.gap).ok_or(Error::NoTileThatWay)?;
        let tile = self.tiles[source];
        self.tiles.swap(self.gap, source);
        self.gap = source;
        Ok(tile)
    }

    /// Returns the move that a click on `cell` makes, or `None` for a click on the gap.
    fn run_from(&self, cell: usize) -> Result<Option<Move>, Error> {
        let &tile = self.tiles.get(cell).ok_or(Error::NoSuchCell { max: self.grid.cells() })?;
        let ((column, row), (gap_column, gap_row)) = (self.grid.locate(cell), self.grid.locate(self.gap));
        let direction = match (column.cmp(&gap_column), row.cmp(&gap_row)) {
            (Ordering::Equal, Ordering::Equal) => return Ok(None),
            (Ordering::Equal, Ordering::Greater) => Direction::Up,
            (Ordering::Equal, Ordering::Less) => Direction::Down,
            (Ordering::Greater, Ordering::Equal) => Direction::Left,
            (Ordering::Less, Ordering::Equal) => Direction::Right,
            _ => return Err(Error::TileNotInLine { tile }),
        };
        Ok(Some(Move { direction, tiles: column.abs_diff(gap_column) + row.abs_diff(gap_row) }))
    }
}

impl Game for Sliding {
    /// Besides `L` and `U3`, this accepts `@7` for a click on cell 7, so that the page needs no rule.
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let run = text::notation(notation, "L, U3", |text| match text.strip_prefix('@') {
            Some(cell) => text::index(cell).map(|cell| self.run_from(cell)),
            None => Move::read(text).map(|run| Ok(Some(run))),
        })??;
        let Some(run @ Move { direction, tiles }) = run else {
            return Ok(None);
        };
        let mut after = self.clone();
        (0..tiles).try_for_each(|_| after.slide(direction).map(drop))?;
        *self = after;
        Ok(Some(Step { notation: run.to_string(), count: tiles as u32 }))
    }

    fn legal_moves(&self) -> Vec<String> {
        let is_open = |direction: &Direction| direction.source(self.grid, self.gap).is_some();
        Direction::ALL.into_iter().filter(is_open).map(|direction| direction.letter().into()).collect()
    }

    fn is_solved(&self) -> bool {
        self.tiles.iter().enumerate().all(|(cell, &tile)| self.home_of(tile) == cell)
    }

    fn board(&self) -> Board {
        Board::Sliding(self.shown())
    }

    fn layout(&self) -> Vec<u8> {
        self.tiles.clone()
    }

    fn single_moves(&self, notation: &str) -> Vec<String> {
        let run = Move::read(&notation.to_lowercase());
        run.map(|run| vec![run.direction.letter().into(); run.tiles]).unwrap_or_default()
    }

    fn write_out(&self, moves: Option<&[String]>) -> Option<Written> {
        Some(Written { position: self.to_string(), solution: moves.map(write_solution) })
    }
}

/// A position displays as speed-solvers write it: `1 2 3/4 5 6/7 0 8`.
impl fmt::Display for Sliding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles.iter().enumerate() {
            let separator = match self.grid.locate(cell) {
                (0, 0) => "",
                (0, _) => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct SlidingBoard {
    pub columns: usize,
    pub rows: usize,
    /// The tiles are listed row by row, with 0 for the gap.
    pub tiles: Vec<u8>,
    /// A tap on one of these tiles would slide it towards the gap.
    pub movable: Vec<u8>,
    /// If this is present, only the tiles up to it must come home. If it is 0, only the gap must.
    pub upto: Option<u8>,
}
