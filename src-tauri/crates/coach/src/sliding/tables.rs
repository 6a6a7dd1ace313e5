//! Chooses and builds the pattern databases for a board size.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread;

use games::Grid;

use super::order::MAX_TILES;
use super::pattern::Pattern;
use super::space::{Cells, MAX_CELLS, Space};

pub(super) const MAX_PATTERNS: usize = 3;

/// The patterns share no tile, so their distances can be added.
pub(super) struct Tables {
    pub patterns: Vec<Pattern>,
}

impl Tables {
    pub fn can_serve(grid: Grid) -> bool {
        grid.cells() <= MAX_CELLS
    }

    /// Divides the tiles into patterns, and returns each pattern's space and the homes of its tiles.
    pub fn partition(grid: Grid) -> Vec<(Arc<Space>, Cells)> {
        // Compact groups give the best bounds, so the tiles are taken along the board's longer side.
        let mut homes: Vec<usize> = (0..grid.cells() - 1).collect();
        if grid.columns() > grid.rows() {
            homes.sort_by_key(|&home| grid.locate(home));
        }
        let (far, near) = homes.split_at(homes.len().saturating_sub(MAX_TILES));
        let mut spaces = HashMap::new();
        let describe = |group: &[usize]| {
            let space = spaces.entry(group.len()).or_insert_with(|| Arc::new(Space::new(grid, group.len())));
            (Arc::clone(space), group.iter().fold(0, |cells, home| cells | 1 << home))
        };
        [near].into_iter().chain(far.chunks(MAX_TILES)).map(describe).collect()
    }

    /// Returns `None` as soon as `is_wanted` says no.
    pub fn build(grid: Grid, threads: usize, is_wanted: impl Fn() -> bool + Copy + Send) -> Option<Self> {
        let patterns = thread::scope(|scope| {
            let mut workers: Vec<thread::ScopedJoinHandle<Option<Pattern>>> = Vec::new();
            let mut patterns = Vec::new();
            for (space, homes) in Self::partition(grid) {
                if workers.len() == threads {
                    patterns.push(workers.remove(0).join().expect("no panic"));
                }
                workers.push(scope.spawn(move || Pattern::build(space, homes, is_wanted)));
            }
            patterns.extend(workers.into_iter().map(|worker| worker.join().expect("no panic")));
            patterns
        });
        Some(Self { patterns: patterns.into_iter().collect::<Option<_>>()? })
    }
}
