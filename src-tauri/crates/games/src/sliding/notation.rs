//! Reads and writes slides in the notation that speed-solvers use.

use std::fmt;

use crate::{Grid, text};

/// This is the direction in which a tile moves. The gap moves the opposite way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    /// Returns the cell whose tile would go this way into a gap at `gap`.
    pub fn source(self, grid: Grid, gap: usize) -> Option<usize> {
        let (column, row) = grid.locate(gap);
        match self {
            Self::Up => (row + 1 < grid.rows()).then(|| gap + grid.columns()),
            Self::Down => (row > 0).then(|| gap - grid.columns()),
            Self::Left => (column + 1 < grid.columns()).then(|| gap + 1),
            Self::Right => (column > 0).then(|| gap - 1),
        }
    }
}

/// A move slides one or more tiles of a row or column together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    pub tiles: usize,
}

impl Move {
    pub(super) fn read(text: &str) -> Option<Self> {
        Direction::ALL.into_iter().find_map(|direction| {
            let count = text.strip_prefix(direction.letter().to_ascii_lowercase())?;
            let tiles = if count.is_empty() { 1 } else { text::number(count)? };
            (tiles > 0).then_some(Self { direction, tiles })
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tiles {
            1 => write!(f, "{}", self.direction.letter()),
            tiles => write!(f, "{}{tiles}", self.direction.letter()),
        }
    }
}

/// Writes moves as speed-solvers do, joining slides in one direction: `R2ULD3`.
pub fn write_solution(moves: &[String]) -> String {
    let moves: Vec<Move> = moves.iter().filter_map(|notation| Move::read(&notation.to_lowercase())).collect();
    let joined = |run: &[Move]| Move { tiles: run.iter().map(|part| part.tiles).sum(), ..run[0] }.to_string();
    moves.chunk_by(|one, next| one.direction == next.direction).map(joined).collect()
}
