//! Fifteen, on any board from 2x2 to 10x10.

use std::cmp::Ordering;
use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::seed::Dealer;
use crate::{Board, Error, Game, Grid, Kind, Span, Step, text};

pub const SIDES: Span = Span { min: 2, max: 10 };
pub const GAP: u8 = 0;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Setup {
    Shuffled(Grid),
    Exact(Sliding),
}

impl Setup {
    pub(crate) fn parse(size: &str) -> Result<Self, Error> {
        let size = size.trim();
        // A position pasted from a table has a line a row and no slashes.
        let Some(row_end) = ['/', '\n'].into_iter().find(|&end| size.contains(end)) else {
            return Grid::parse(size, SIDES, Kind::Sliding.classic()).map(Self::Shuffled);
        };
        let rows: Vec<Vec<&str>> = size
            .split(row_end)
            .map(|row| row.split_whitespace().collect::<Vec<_>>())
            .filter(|row| !row.is_empty())
            .collect();
        let columns = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != columns) {
            return Err(Error::UnevenRows);
        }
        let grid = Grid::new(columns, rows.len(), SIDES)?;
        let max = grid.cells() - 1;
        let tile = |word: &&str| match text::number(word) {
            Some(tile) if tile <= max => Ok(tile as u8),
            _ => Err(Error::BadTile { tile: text::excerpt(word), max }),
        };
        let position = Sliding::new(grid, rows.iter().flatten().map(tile).collect::<Result<_, _>>()?)?;
        if position.is_solved() {
            return Err(Error::AlreadySolved);
        }
        Ok(Self::Exact(position))
    }

    pub fn grid(&self) -> Grid {
        match self {
            Self::Shuffled(grid) => *grid,
            Self::Exact(position) => position.grid,
        }
    }

    pub(crate) fn deal(&self, dealer: &mut Dealer) -> Sliding {
        match self {
            Self::Exact(position) => position.clone(),
            // Half of all shuffles can be solved, and keeping just those keeps them equally likely.
            Self::Shuffled(grid) => loop {
                if let Ok(position) = Sliding::new(*grid, dealer.shuffled(0..grid.cells() as u8)) {
                    break position;
                }
            },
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

/// The way a tile goes; the gap goes the other way.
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

    /// The cell whose tile would go this way into a gap at `gap`.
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

/// A run of tiles sliding together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    pub tiles: usize,
}

impl Move {
    fn read(text: &str) -> Option<Self> {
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

/// Moves as speed-solvers write them, with runs joined: `R2ULD3`.
pub fn write_solution(moves: &[String]) -> String {
    let moves: Vec<Move> = moves.iter().filter_map(|notation| Move::read(&notation.to_lowercase())).collect();
    let joined = |run: &[Move]| Move { tiles: run.iter().map(|part| part.tiles).sum(), ..run[0] }.to_string();
    moves.chunk_by(|one, next| one.direction == next.direction).map(joined).collect()
}

/// A position from which the goal can be reached.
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

    /// Slides one tile, and returns it.
    pub fn slide(&mut self, direction: Direction) -> Result<u8, Error> {
        let source = direction.source(self.grid, self.gap).ok_or(Error::NoTileThatWay)?;
        let tile = self.tiles[source];
        self.tiles.swap(self.gap, source);
        self.gap = source;
        Ok(tile)
    }

    /// The run that a click on `cell` slides; none for the gap itself.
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
    /// Besides `L` and `U3` it takes `@7`, a click on cell 7, so that the page needs no rule.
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
        let inverse = Some(Move { direction: direction.opposite(), tiles }.to_string());
        Ok(Some(Step { notation: run.to_string(), inverse, count: tiles as u32 }))
    }

    fn is_solved(&self) -> bool {
        self.tiles.iter().enumerate().all(|(cell, &tile)| self.home_of(tile) == cell)
    }

    fn board(&self) -> Board {
        Board::Sliding(SlidingBoard {
            columns: self.grid.columns(),
            rows: self.grid.rows(),
            tiles: self.tiles.clone(),
        })
    }

    fn layout(&self) -> Vec<u8> {
        self.tiles.clone()
    }
}

/// As speed-solvers write it: `1 2 3/4 5 6/7 0 8`.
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
    /// Row by row, 0 the gap.
    pub tiles: Vec<u8>,
}
