//! Keeps tables in memory, and builds them in the background for as long as a search wants them.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use games::Grid;

use super::cache::Cache;
use super::tables::Tables;
use crate::{Budget, Stop};

/// Tables for more cells than this take tens of megabytes, so only one such size is built or kept in memory
/// at a time. Smaller tables are built too quickly to be worth a file.
const SMALL_CELLS: usize = 12;
/// An unwanted build goes on for this long, because the next deal of the same size may ask for it again.
const GRACE: Duration = Duration::from_millis(150);

type Place = Arc<OnceLock<Arc<Tables>>>;

struct Entry {
    grid: Grid,
    place: Place,
    wanted_until: Vec<Stop>,
    unwanted_since: Option<Instant>,
}

static SHELF: Mutex<Vec<Entry>> = Mutex::new(Vec::new());
static LARGE_BUILD: Mutex<()> = Mutex::new(());

fn shelf() -> MutexGuard<'static, Vec<Entry>> {
    SHELF.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns the tables for a grid, waiting for them as long as the budget allows.
pub(super) fn tables(grid: Grid, budget: &Budget) -> Option<Arc<Tables>> {
    let place = (Tables::can_serve(grid) && !budget.is_stopped()).then(|| order(grid, budget))?;
    while place.get().is_none() && !budget.is_spent() && !budget.tables_stop.is_raised() {
        thread::sleep(Duration::from_millis(1));
    }
    place.get().cloned()
}

fn order(grid: Grid, budget: &Budget) -> Place {
    let mut shelf = shelf();
    let at = shelf.iter().position(|entry| entry.grid == grid).unwrap_or_else(|| {
        let (place, threads) = (Place::default(), budget.threads);
        shelf.push(Entry { grid, place: place.clone(), wanted_until: Vec::new(), unwanted_since: None });
        thread::spawn(move || build(grid, &place, threads));
        shelf.len() - 1
    });
    let entry = &mut shelf[at];
    if entry.place.get().is_none() {
        entry.wanted_until.push(budget.tables_stop.clone());
        entry.unwanted_since = None;
    }
    entry.place.clone()
}

fn build(grid: Grid, place: &Place, threads: usize) {
    let is_large = |grid: Grid| grid.cells() > SMALL_CELLS;
    let turn = is_large(grid).then(|| LARGE_BUILD.lock().unwrap_or_else(PoisonError::into_inner));
    if turn.is_some() {
        shelf().retain(|entry| !is_large(entry.grid) || entry.place.get().is_none());
    }
    let cache = Cache::chosen().filter(|_| is_large(grid));
    let tables = cache.as_ref().and_then(|cache| cache.load(grid)).or_else(|| {
        let tables = Tables::build(grid, threads, || is_wanted(place))?;
        // The file is written first, or a program that exits as soon as it has its answer would never write
        // it.
        if let Some(cache) = &cache {
            cache.store(grid, &tables).ok();
        }
        Some(tables)
    });
    if let Some(tables) = tables {
        place.get_or_init(|| Arc::new(tables));
    }
}

/// Says whether a build should go on. If not, its entry is removed, so that a later request starts a new
/// build.
fn is_wanted(place: &Place) -> bool {
    let mut shelf = shelf();
    let Some(at) = shelf.iter().position(|entry| Arc::ptr_eq(&entry.place, place)) else { return false };
    let entry = &mut shelf[at];
    entry.wanted_until.retain(|stop| !stop.is_raised());
    let is_abandoned = entry.wanted_until.is_empty()
        && entry.unwanted_since.get_or_insert_with(Instant::now).elapsed() > GRACE;
    if is_abandoned {
        shelf.remove(at);
    }
    !is_abandoned
}
