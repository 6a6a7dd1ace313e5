//! The pattern databases of a board size.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread;

use games::Grid;

use super::pattern::{MAX_CELLS, MAX_TILES, Pattern, Space};

pub(super) const MAX_PATTERNS: usize = 3;

/// Patterns that share no tile, so their distances add up.
pub(super) struct Tables {
    pub patterns: Vec<Pattern>,
    /// By a tile's home.
    pub pattern_of: [u8; MAX_CELLS],
}

impl Tables {
    pub fn can_serve(grid: Grid) -> bool {
        grid.cells() <= MAX_CELLS
    }

    /// None once they are no longer wanted.
    pub fn build(grid: Grid, threads: usize, is_wanted: impl Fn() -> bool + Copy + Send) -> Option<Self> {
        // Compact groups give the best bounds, so the tiles are taken along the board's longer side.
        let mut homes: Vec<usize> = (0..grid.cells() - 1).collect();
        if grid.columns() > grid.rows() {
            homes.sort_by_key(|&home| grid.locate(home));
        }
        let (far, near) = homes.split_at(homes.len().saturating_sub(MAX_TILES));
        let groups: Vec<&[usize]> = [near].into_iter().chain(far.chunks(MAX_TILES)).collect();

        let mut pattern_of = [0; MAX_CELLS];
        let mut spaces = HashMap::new();
        let patterns = thread::scope(|scope| {
            let mut workers: Vec<thread::ScopedJoinHandle<Option<Pattern>>> = Vec::new();
            let mut patterns = Vec::new();
            for (group, number) in groups.into_iter().zip(0..) {
                group.iter().for_each(|&home| pattern_of[home] = number);
                let space =
                    spaces.entry(group.len()).or_insert_with(|| Arc::new(Space::new(grid, group.len())));
                if workers.len() == threads {
                    patterns.push(workers.remove(0).join().expect("no panic"));
                }
                let space = Arc::clone(space);
                workers.push(scope.spawn(move || Pattern::build(space, group, is_wanted)));
            }
            patterns.extend(workers.into_iter().map(|worker| worker.join().expect("no panic")));
            patterns
        });
        Some(Self { patterns: patterns.into_iter().collect::<Option<_>>()?, pattern_of })
    }
}
