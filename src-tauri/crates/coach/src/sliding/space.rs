//! Numbers the states of a few tiles on a grid, and finds the slides between them.
//!
//! A state is the cells that the tiles occupy, the region that the gap is shut in, and the tiles' order.
//! Cells and region make a *block*, in which each order is one bit.

use games::Grid;

use super::order::{Reorderings, count_orders};

pub(super) const MAX_CELLS: usize = 16;

/// This is a set of cells, with one bit for each.
pub(super) type Cells = u16;

pub(super) fn each_cell(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// A layout describes one set of occupied cells. It holds the set's first block, and three bits for each
/// cell: the place of the cell's tile in the order, or the number of an empty cell's region.
#[derive(Clone, Copy)]
struct Layout(u64);

impl Layout {
    const BLOCK_SHIFT: usize = 3 * MAX_CELLS;

    fn starting_at(block: usize) -> Self {
        Self(u64::from(u16::try_from(block).expect("no grid has so many blocks")) << Self::BLOCK_SHIFT)
    }

    fn label(&mut self, cell: usize, label: u64) {
        assert!(label < 8, "seven tiles make no more regions than that");
        self.0 |= label << (3 * cell);
    }

    fn label_of(self, cell: usize) -> usize {
        (self.0 >> (3 * cell)) as usize & 7
    }

    fn block(self, gap: usize) -> usize {
        (self.0 >> Self::BLOCK_SHIFT) as usize + self.label_of(gap)
    }
}

pub(super) struct Slide {
    pub occupied: Cells,
    pub first_word: usize,
    /// These are the tile's places in the order before and after the slide.
    pub places: (usize, usize),
}

pub(super) struct Space {
    pub grid: Grid,
    pub tiles: usize,
    pub words_a_block: usize,
    /// Each block is a set of occupied cells and the region that the gap is in.
    pub blocks: Vec<(Cells, Cells)>,
    pub reorderings: Reorderings,
    /// This is indexed by the occupied cells without the first cell's bit, which the number of tiles implies.
    layouts: Box<[Layout; 1 << (MAX_CELLS - 1)]>,
    neighbours: [Cells; MAX_CELLS],
}

impl Space {
    pub fn new(grid: Grid, tiles: usize) -> Self {
        let mut neighbours = [0; MAX_CELLS];
        for (cell, around) in neighbours.iter_mut().enumerate().take(grid.cells()) {
            *around = grid.neighbours(cell).into_iter().flatten().fold(0, |all, next| all | 1 << next);
        }

        let mut layouts = vec![Layout(0); 1 << (MAX_CELLS - 1)];
        let mut blocks = Vec::new();
        let all = ((1_u32 << grid.cells()) - 1) as Cells;
        for occupied in (0..=all).filter(|cells| cells.count_ones() as usize == tiles) {
            let mut layout = Layout::starting_at(blocks.len());
            each_cell(occupied).zip(0..).for_each(|(cell, place)| layout.label(cell, place));
            let (mut free, mut number) = (all & !occupied, 0);
            while free != 0 {
                let (mut region, mut edge) = (0, 1 << free.trailing_zeros());
                while edge != 0 {
                    region |= edge;
                    free &= !edge;
                    edge = each_cell(edge).fold(0, |next, cell| next | neighbours[cell]) & free;
                }
                each_cell(region).for_each(|cell| layout.label(cell, number));
                blocks.push((occupied, region));
                number += 1;
            }
            layouts[usize::from(occupied >> 1)] = layout;
        }

        Self {
            grid,
            tiles,
            words_a_block: count_orders(tiles).div_ceil(64),
            blocks,
            reorderings: Reorderings::new(tiles),
            layouts: layouts.try_into().ok().expect("it has an entry for every set of cells"),
            neighbours,
        }
    }

    /// Returns the length in words of a table that has a bit for each state.
    pub fn words(&self) -> usize {
        self.blocks.len() * self.words_a_block
    }

    pub fn block(&self, occupied: Cells, gap: usize) -> usize {
        self.layouts[usize::from(occupied >> 1)].block(gap)
    }

    /// Slides the tile at `from` into the gap at `to`.
    #[inline(always)]
    pub fn slide(&self, occupied: Cells, from: usize, to: usize) -> Slide {
        let (from, to) = (from % MAX_CELLS, to % MAX_CELLS);
        let after = occupied ^ (1 << from | 1 << to);
        let (old, new) = (self.layouts[usize::from(occupied >> 1)], self.layouts[usize::from(after >> 1)]);
        Slide {
            occupied: after,
            first_word: new.block(from) * self.words_a_block,
            places: (old.label_of(from), new.label_of(to)),
        }
    }

    /// Lists each cell whose tile can slide into the block's region, with the cell that it slides to.
    pub fn exits(&self, block: usize) -> impl Iterator<Item = (usize, usize)> {
        let (occupied, region) = self.blocks[block];
        each_cell(region)
            .flat_map(move |to| each_cell(self.neighbours[to] & occupied).map(move |from| (from, to)))
    }
}
