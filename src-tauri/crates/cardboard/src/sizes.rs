//! Chooses the sizes of jigsaw that a picture is offered in.

use games::jigsaw::{MOST_PIECES, SIDES};
use serde::Serialize;
use ts_rs::TS;

const ROUND_COUNTS: [usize; 12] = [6, 12, 24, 48, 100, 200, 300, 500, 750, 1000, 1500, 2000];
/// With fewer pixels along a side, a piece is too blurred to be told from others.
const SMALLEST_PIECE_PIXELS: u32 = 60;
/// No cell is more than this many times as long as it is wide.
const LONGEST_CELL: f64 = 1.5;
/// No count is more than this many times the round one, or less.
const FURTHEST_COUNT: f64 = 1.4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CutSize {
    pub columns: usize,
    pub rows: usize,
    /// The picture has enough pixels for so many pieces. No other size is on offer.
    pub is_sharp: bool,
}

impl CutSize {
    pub fn pieces(self) -> usize {
        self.columns * self.rows
    }
}

/// Lists the grids that cut the whole picture into near-square pieces, the smallest first. A very long picture has
/// few of them, or none.
pub fn sizes_for((width, height): photo::Size) -> Vec<CutSize> {
    let sides = || usize::from(SIDES.min)..=SIDES.max.into();
    let size = |columns: usize, rows: usize| {
        let is_sharp = (width / columns as u32).min(height / rows as u32) >= SMALLEST_PIECE_PIXELS;
        CutSize { columns, rows, is_sharp }
    };
    let stretch = |size: CutSize| {
        ((f64::from(width) * size.rows as f64) / (f64::from(height) * size.columns as f64)).ln().abs()
    };
    let all = sides().flat_map(|columns| sides().map(move |rows| size(columns, rows)));
    let sensible: Vec<CutSize> = all
        .filter(|&size| size.pieces() <= MOST_PIECES && stretch(size) <= LONGEST_CELL.ln() + 1e-9)
        .collect();
    let nearest = |count: usize| {
        let miss = |size: CutSize| (size.pieces() as f64 / count as f64).ln().abs();
        // A round count is worth somewhat longer cells.
        let cost =
            |size: CutSize| 2.0 * miss(size) + stretch(size) - if size.pieces() == count { 0.2 } else { 0.0 };
        let near = sensible.iter().copied().filter(|&size| miss(size) < FURTHEST_COUNT.ln());
        near.min_by(|&one, &other| cost(one).total_cmp(&cost(other)))
    };
    let mut sizes: Vec<CutSize> = ROUND_COUNTS.into_iter().filter_map(nearest).collect();
    sizes.sort_by_key(|size| size.pieces());
    sizes.dedup_by_key(|size| size.pieces());
    sizes
}
