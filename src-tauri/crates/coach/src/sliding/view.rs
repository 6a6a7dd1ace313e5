//! Looks a board up in the tables, either as it is or mirrored in its diagonal.

use games::Grid;
use games::sliding::Sliding;

use super::pattern::{Pattern, Placing};
use super::space::MAX_CELLS;
use super::tables::{MAX_PATTERNS, Tables};

pub(super) struct View<'a> {
    images: [u8; MAX_CELLS],
    /// This is indexed by a tile's home.
    patterns: [(usize, &'a Pattern); MAX_CELLS],
}

impl<'a> View<'a> {
    /// Only a square board can be mirrored.
    pub fn new(grid: Grid, tables: &'a Tables, is_mirrored: bool) -> Self {
        let images = std::array::from_fn(|cell| {
            let (column, row) = grid.locate(cell);
            (if is_mirrored && cell < grid.cells() { column * grid.columns() + row } else { cell }) as u8
        });
        let patterns = images.map(|home| {
            let number =
                tables.patterns.iter().position(|pattern| pattern.homes >> home & 1 == 1).unwrap_or(0);
            (number, &tables.patterns[number])
        });
        Self { images, patterns }
    }

    /// Returns the cell at which `cell` appears in this view.
    pub fn image(&self, cell: u8) -> usize {
        self.images[usize::from(cell) % MAX_CELLS].into()
    }

    /// Returns the number of the pattern that a tile belongs to, and the pattern itself.
    pub fn pattern_of(&self, home: u8) -> (usize, &'a Pattern) {
        self.patterns[usize::from(home) % MAX_CELLS]
    }

    /// Returns each pattern's placing, and the sum of their distances.
    pub fn place(&self, board: &Sliding, tables: &Tables) -> ([Placing; MAX_PATTERNS], u8) {
        let image = |cell: usize| self.image(cell as u8);
        let homes: Vec<usize> =
            (0..board.grid().cells()).map(|cell| image(board.home_of(board.tiles()[image(cell)]))).collect();
        let (mut placings, mut bound) = ([Placing::BLANK; MAX_PATTERNS], 0);
        for (pattern, slot) in tables.patterns.iter().zip(&mut placings) {
            let (placing, distance) = pattern.place(&homes, image(board.gap()));
            *slot = placing;
            bound += distance;
        }
        (placings, bound)
    }
}
