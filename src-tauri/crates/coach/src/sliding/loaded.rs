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
const KEEP_BUILDING_FOR: Duration = Duration::from_millis(150);

type Slot = Arc<OnceLock<Arc<Tables>>>;

struct Entry {
    grid: Grid,
    slot: Slot,
    wanted_until: Vec<Stop>,
    unwanted_since: Option<Instant>,
}

static ENTRIES: Mutex<Vec<Entry>> = Mutex::new(Vec::new());
static LARGE_BUILD: Mutex<()> = Mutex::new(());

fn entries() -> MutexGuard<'static, Vec<Entry>> {
    ENTRIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns the tables for a grid, waiting for them as long as the budget allows.
pub(super) fn tables(grid: Grid, budget: &Budget) -> Option<Arc<Tables>> {
    let slot = (Tables::can_serve(grid) && !budget.is_stopped()).then(|| request(grid, budget))?;
    while slot.get().is_none() && !budget.is_spent() && !budget.tables_stop.is_raised() {
        thread::sleep(Duration::from_millis(1));
    }
    slot.get().cloned()
}

fn request(grid: Grid, budget: &Budget) -> Slot {
    let mut entries = entries();
    let at = entries.iter().position(|entry| entry.grid == grid).unwrap_or_else(|| {
        let (slot, threads) = (Slot::default(), budget.threads);
        entries.push(Entry { grid, slot: slot.clone(), wanted_until: Vec::new(), unwanted_since: None });
        thread::spawn(move || build(grid, &slot, threads));
        entries.len() - 1
    });
    let entry = &mut entries[at];
    if entry.slot.get().is_none() {
        entry.wanted_until.push(budget.tables_stop.clone());
        entry.unwanted_since = None;
    }
    entry.slot.clone()
}

fn build(grid: Grid, slot: &Slot, threads: usize) {
    let is_large = |grid: Grid| grid.cells() > SMALL_CELLS;
    let build_lock = is_large(grid).then(|| LARGE_BUILD.lock().unwrap_or_else(PoisonError::into_inner));
    if build_lock.is_some() {
        entries().retain(|entry| !is_large(entry.grid) || entry.slot.get().is_none());
    }
    let cache = Cache::chosen().filter(|_| is_large(grid));
    let tables = cache.as_ref().and_then(|cache| cache.load(grid)).or_else(|| {
        let tables = Tables::build(grid, threads, || is_wanted(slot))?;
        // The file is written first, or a program that exits as soon as it has its answer would never write
        // it.
        if let Some(cache) = &cache {
            cache.store(grid, &tables).ok();
        }
        Some(tables)
    });
    if let Some(tables) = tables {
        slot.get_or_init(|| Arc::new(tables));
    }
}

/// Says whether a build should go on. If not, its entry is removed, so that a later request starts a new
/// build.
fn is_wanted(slot: &Slot) -> bool {
    let mut entries = entries();
    let Some(at) = entries.iter().position(|entry| Arc::ptr_eq(&entry.slot, slot)) else { return false };
    let entry = &mut entries[at];
    entry.wanted_until.retain(|stop| !stop.is_raised());
    let is_abandoned = entry.wanted_until.is_empty()
        && entry.unwanted_since.get_or_insert_with(Instant::now).elapsed() > KEEP_BUILDING_FOR;
    if is_abandoned {
        entries.remove(at);
    }
    !is_abandoned
}
