//! Defines the rectangle of cells that Fifteen, Photo Swap and the jigsaw are played on.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::{Error, Span};

/// A grid is a rectangle of cells, indexed row by row from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Grid {
    columns: u8,
    rows: u8,
}

impl Grid {
    /// People type any of these between the two sides. The last is a Cyrillic letter.
    pub(crate) const BY: [char; 4] = ['x', '×', '*', 'х'];

    /// Tests can search every position of this grid. It is not square, so they notice swapped sides.
    pub(crate) const SMALL: Self = Self { columns: 3, rows: 2 };

    pub(crate) fn new(columns: usize, rows: usize, sides: Span) -> Result<Self, Error> {
        Ok(Self { columns: sides.check(columns)?, rows: sides.check(rows)? })
    }

    pub(crate) fn parse(text: &str, sides: Span, example: &'static str) -> Result<Self, Error> {
        let (columns, rows) = text.split_once(Self::BY).ok_or(Error::BadSize { example })?;
        Ok(Self { columns: sides.parse(columns, example)?, rows: sides.parse(rows, example)? })
    }

    /// Adds a column and a row, as far as `sides` allows. Returns `None` if neither can grow.
    pub(crate) fn larger(self, sides: Span) -> Option<Self> {
        let [columns, rows] = [self.columns, self.rows].map(|side| sides.max.min(side + 1));
        Some(Self { columns, rows }).filter(|&larger| larger != self)
    }

    pub fn columns(self) -> usize {
        self.columns.into()
    }

    pub fn rows(self) -> usize {
        self.rows.into()
    }

    pub fn cells(self) -> usize {
        self.columns() * self.rows()
    }

    /// Returns the column and row of a cell.
    pub fn locate(self, cell: usize) -> (usize, usize) {
        (cell % self.columns(), cell / self.columns())
    }

    /// Returns the cells to the left, to the right, above and below.
    pub fn neighbours(self, cell: usize) -> [Option<usize>; 4] {
        let ((column, row), columns) = (self.locate(cell), self.columns());
        [
            (column > 0).then(|| cell - 1),
            (column + 1 < columns).then_some(cell + 1),
            (row > 0).then(|| cell - columns),
            (row + 1 < self.rows()).then_some(cell + columns),
        ]
    }

    /// Returns the cells above, to the right, below and to the left.
    pub fn clockwise_neighbours(self, cell: usize) -> [Option<usize>; 4] {
        let [left, right, above, below] = self.neighbours(cell);
        [above, right, below, left]
    }

    pub fn is_on_rim(self, cell: usize) -> bool {
        self.neighbours(cell).contains(&None)
    }

    /// Checks that `tiles` has one tile for each cell, and holds each number from `first` up once.
    pub(crate) fn check_tiles(self, tiles: &[u8], first: u8) -> Result<(), Error> {
        if tiles.len() != self.cells() {
            return Err(Error::BadLayout);
        }
        let mut is_used = vec![false; self.cells()];
        for &tile in tiles {
            let slot = tile.checked_sub(first).and_then(|at| is_used.get_mut(usize::from(at)));
            if std::mem::replace(slot.ok_or(Error::BadLayout)?, true) {
                return Err(Error::TileTwice { tile });
            }
        }
        Ok(())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}
