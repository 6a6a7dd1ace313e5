//! Wiping what was removed from every file that the app owns.

use std::fs;
use std::path::{Path, PathBuf};

use crate::app::{FolderLock, Job};
use crate::error::{AppError, Error, Result};
use crate::storage::{self, Condition};

/// This folder holds a bin of pictures for each removal. It is there from before a removal until after its wipe.
const BINS: &str = "removed";
/// No move can be saved while the database is rewritten, and one of this size takes about 50 ms.
const BYTES_WIPED_DURING_PLAY: u32 = 8 << 20;

pub(super) fn bin(job: &Job, removal: i64) -> PathBuf {
    job.folder().join(BINS).join(removal.to_string())
}

pub(super) fn demand_wipe(folder: &Path) -> std::io::Result<()> {
    crate::disk::make_folder(&folder.join(BINS))
}

/// Ends the Undo of these removals, or of all, and wipes them from the disk.
pub fn finish_removals(job: &Job, ids: Option<&[i64]>) -> Result<()> {
    let lock = job.lock_folder();
    job.with_state(|state| {
        let count = state.removals.len();
        state.removals.retain(|rows| ids.is_some_and(|ids| !ids.contains(&rows.id)));
        state.is_wipe_due |= state.removals.len() < count;
    });
    wipe_if_due(&lock)
}

/// Every Undo ends with the app. If an import or export is under way, the next launch does the wiping.
pub fn finish_at_exit(job: &Job) {
    if let Some(lock) = job.try_locking_folder() {
        job.with_state(|state| state.removals.clear());
        wipe(&lock).unwrap_or_else(|error| log::error!("{error}"));
    }
}

/// While a clock runs, a large database's wipe is put off, and only the pictures are deleted.
pub(crate) fn wipe_if_due(lock: &FolderLock) -> Result<()> {
    if !lock.with_state(|state| state.is_wipe_due) {
        return Ok(());
    }
    let must_wait = lock.with_state(|state| {
        state.games.values().any(|game| game.attempt.is_running())
            && state.database.bytes().is_ok_and(|bytes| bytes > BYTES_WIPED_DURING_PLAY)
    });
    if must_wait { empty_bins(lock).map_err(not_wiped) } else { wipe(lock) }
}

/// Does nothing unless something has been removed.
pub(crate) fn wipe(lock: &FolderLock) -> Result<()> {
    let bins = lock.folder().join(BINS);
    let wiped = || {
        // Deleting the pictures comes first, since a full disk then has room for the rest.
        empty_bins(lock).map_err(not_wiped)?;
        lock.with_state(|state| state.database.check_open())?;
        storage::set_aside_files(lock.folder()).try_for_each(fs::remove_file).map_err(not_wiped)?;
        sweep_pictures(lock, usize::MAX)?;
        lock.side_database()?.wipe_deleted_rows().map_err(not_wiped)?;
        lock.clear_outside().map_err(not_wiped)?;
        let is_last = lock.with_state(|state| state.removals.is_empty());
        if is_last { fs::remove_dir(&bins).map_err(not_wiped) } else { Ok(()) }
    };
    let outcome = if bins.exists() { wiped() } else { Ok(()) };
    lock.with_state(|state| state.is_wipe_due = outcome.is_err());
    outcome
}

/// Deletes up to `most` pictures that no row lists. A killed import or erase leaves such pictures behind.
pub(crate) fn sweep_pictures(lock: &FolderLock, most: usize) -> Result<()> {
    // Such pictures may belong to a database that cannot be read, or that was set aside.
    let is_sound = lock.with_state(|state| state.database.condition() == Condition::Sound);
    if !is_sound || storage::set_aside_files(lock.folder()).next().is_some() {
        return Ok(());
    }
    let listed = lock.read(|tables| tables.photos.ids())?;
    let mut strays = lock.pictures().ids().into_iter().filter(|(id, _)| !listed.contains(id)).take(most);
    Ok(strays.try_for_each(|(id, _)| lock.pictures().delete(&id)).map_err(AppError::saving)?)
}

/// Deletes every bin but those of removals that can still be undone.
fn empty_bins(lock: &FolderLock) -> std::io::Result<()> {
    let undoable = lock.with_state(|state| Vec::from_iter(state.removals.iter().map(|rows| rows.id)));
    let in_use: Vec<PathBuf> = undoable.into_iter().map(|id| bin(lock, id)).collect();
    let all =
        fs::read_dir(lock.folder().join(BINS)).into_iter().flatten().flatten().map(|entry| entry.path());
    // A file browser can leave a file of its own in any folder.
    all.filter(|path| !in_use.contains(path))
        .try_for_each(|path| if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) })
}

fn not_wiped(cause: impl std::fmt::Display) -> Error {
    AppError::NotWiped { reason: cause.to_string() }.into()
}
