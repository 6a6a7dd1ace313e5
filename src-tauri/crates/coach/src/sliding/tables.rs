//! The pattern databases of a board size, built in the background on first need and kept in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use games::Grid;

use super::pattern::{MAX_CELLS, MAX_TILES, Pattern, Space};
use crate::Budget;

pub(super) const MAX_PATTERNS: usize = 3;
/// Tables for more cells than this take tens of megabytes, so only the latest are kept.
const SMALL_CELLS: usize = 12;

type Building = Arc<OnceLock<Arc<Tables>>>;
static KEPT: Mutex<Vec<(Grid, Building)>> = Mutex::new(Vec::new());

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

    /// Waits for them as long as the budget allows; the building goes on regardless.
    pub fn for_grid(grid: Grid, budget: &Budget) -> Option<Arc<Self>> {
        let building = Self::can_serve(grid).then(|| start_building(grid, budget.threads))?;
        while building.get().is_none() && !budget.is_spent() {
            thread::sleep(Duration::from_millis(1));
        }
        building.get().cloned()
    }

    fn build(grid: Grid, threads: usize) -> Self {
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
            let mut workers: Vec<thread::ScopedJoinHandle<Pattern>> = Vec::new();
            let mut patterns = Vec::new();
            for (group, number) in groups.into_iter().zip(0..) {
                group.iter().for_each(|&home| pattern_of[home] = number);
                let space =
                    spaces.entry(group.len()).or_insert_with(|| Arc::new(Space::new(grid, group.len())));
                if workers.len() == threads {
                    patterns.push(workers.remove(0).join().expect("no panic"));
                }
                let space = Arc::clone(space);
                workers.push(scope.spawn(move || Pattern::build(space, group)));
            }
            patterns.extend(workers.into_iter().map(|worker| worker.join().expect("no panic")));
            patterns
        });
        Self { patterns, pattern_of }
    }
}

fn start_building(grid: Grid, threads: usize) -> Building {
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, building)) = kept.iter().find(|(other, _)| *other == grid) {
        return building.clone();
    }
    kept.retain(|(other, _)| other.cells().min(grid.cells()) <= SMALL_CELLS);
    let building = Building::default();
    kept.push((grid, building.clone()));
    let result = building.clone();
    thread::spawn(move || drop(result.set(Arc::new(Tables::build(grid, threads)))));
    building
}
