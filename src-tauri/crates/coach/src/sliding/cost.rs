//! Scores boards for the beam search. The score need not be a lower bound, only a good guide.

use games::Grid;

use super::steps;

/// These weights were tuned on random boards of each size.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// A tile's distance is raised to this power, so that the farthest tiles are fetched first.
    power: f64,
    /// A tile counts this much more for each step from its home to the last cell, so that the far side is
    /// finished first.
    slope: f64,
    /// This favours diagonal travel, which takes three slides a step where straight travel takes five.
    straightness: f64,
    /// This is the cost of two tiles that are in their home row or column, but in the wrong order.
    conflict: f64,
}

impl Weights {
    /// Each attempt gets different weights, because which ones suit a board is a matter of luck.
    pub fn new(grid: Grid, attempt: usize) -> Self {
        let side = grid.columns().max(grid.rows()) as f64;
        Self {
            power: 1.28 + 0.03 * side,
            slope: 0.01 * side * (1.0 + 0.13 * attempt as f64),
            straightness: 0.5 + 0.05 * side,
            conflict: 0.48 * side,
        }
    }
}

const UNIT: f64 = 64.0;

pub(super) struct Costs {
    columns: usize,
    cells: usize,
    /// This is the cost of each tile in each cell, indexed by tile and then by cell.
    placed: Vec<i32>,
    /// This is the cost of a conflict, indexed by the larger tile.
    conflict: Vec<i32>,
    /// This gives the column and row of each tile's home. Index `cell + 1` therefore locates a cell.
    homes: Vec<(u8, u8)>,
}

impl Costs {
    pub fn new(grid: Grid, weights: Weights) -> Self {
        let cells = grid.cells();
        let weight = |home| UNIT * (1.0 + weights.slope).powi(steps(grid, home, cells - 1) as i32);
        let placed = |home: usize, cell: usize| {
            let ((column, row), (home_column, home_row)) = (grid.locate(cell), grid.locate(home));
            let (across, down) = (column.abs_diff(home_column) as f64, row.abs_diff(home_row) as f64);
            let distance = across + down + weights.straightness * (across.hypot(down) - across - down);
            (weight(home) * distance.powf(weights.power)) as i32
        };
        let homes = 0..cells - 1;
        let of_gap = std::iter::repeat_n(0, cells);
        let locate = |cell| (grid.locate(cell).0 as u8, grid.locate(cell).1 as u8);
        Self {
            columns: grid.columns(),
            cells,
            placed: of_gap
                .chain(homes.clone().flat_map(|home| (0..cells).map(move |cell| placed(home, cell))))
                .collect(),
            conflict: [0]
                .into_iter()
                .chain(homes.map(|home| (weight(home) * weights.conflict) as i32))
                .collect(),
            homes: [(u8::MAX, u8::MAX)].into_iter().chain((0..cells).map(locate)).collect(),
        }
    }

    /// Returns the change in cost when the tile at `from` slides into the gap at `to`.
    #[inline(always)]
    pub fn of_slide(&self, tiles: &[u8], from: usize, to: usize) -> i32 {
        let tile = tiles[from];
        let placed = &self.placed[usize::from(tile) * self.cells..];
        let change = placed[to] - placed[from];
        let [home, old, new] = [usize::from(tile), from + 1, to + 1].map(|at| self.homes[at]);
        let is_vertical = old.0 == new.0;
        let line = |place: (u8, u8)| if is_vertical { place.1 } else { place.0 };
        let (cell, sign) = match line(home) {
            own if own == line(new) => (to, 1),
            own if own == line(old) => (from, -1),
            _ => return change,
        };
        let (first, stride, count) = if is_vertical {
            (usize::from(home.1) * self.columns, 1, self.columns)
        } else {
            (usize::from(home.0), self.columns, self.cells / self.columns)
        };
        let conflicts = (0..count).map(|at| first + at * stride).map(|other_cell| {
            let other = tiles[other_cell];
            let is_crossed = (line(self.homes[usize::from(other)]) == line(home))
                & ((other < tile) != (other_cell < cell));
            i32::from(is_crossed) * self.conflict[usize::from(other.max(tile))]
        });
        change + sign * conflicts.sum::<i32>()
    }
}
