//! Wiping what was removed from every file that the app owns.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use crate::storage::{self, Store};
use crate::{Host, HostError, Result};

/// This folder holds a bin of pictures for each removal. It is there from before a removal until after its wipe.
const BINS: &str = "removed";
/// No move can be saved while the database is written afresh, and one of this size takes some 50 ms.
const BYTES_WIPED_DURING_PLAY: u32 = 8 << 20;

pub(super) fn bin(host: &Host, removal: i64) -> PathBuf {
    host.folder.join(BINS).join(removal.to_string())
}

pub(super) fn demand_wipe(folder: &Path) -> std::io::Result<()> {
    crate::disk::make_folder(&folder.join(BINS))
}

/// Ends the Undo of these removals, or of all, and wipes them from the disk. Slow.
pub fn finish_removals(host: &Host, ids: Option<&[i64]>) -> Result<()> {
    let _turn = host.signals.folder.lock();
    let mut profile = host.profile.lock();
    let count = profile.removals.len();
    profile.removals.retain(|undo| ids.is_some_and(|ids| !ids.contains(&undo.id)));
    host.signals.is_wipe_due.fetch_or(profile.removals.len() < count, Ordering::Relaxed);
    drop(profile);
    wipe_unless_playing(host)
}

/// Undo ends with the app. If an import or export is under way, the next launch does the wiping. Slow.
pub fn finish_at_exit(host: &Host) {
    if let Some(_turn) = host.signals.folder.try_lock() {
        host.profile.lock().removals.clear();
        wipe(host).unwrap_or_else(|error| log::error!("{error}"));
    }
}

/// Makes a wipe that was put off, or that failed. Slow.
pub(crate) fn wipe_if_due(host: &Host) {
    let _turn = host.signals.folder.lock();
    wipe_unless_playing(host).ok();
}

fn wipe_unless_playing(host: &Host) -> Result<()> {
    if !host.signals.is_wipe_due.load(Ordering::Relaxed) {
        return Ok(());
    }
    let must_wait = {
        let profile = host.profile.lock();
        profile.games.values().any(|game| game.attempt.is_running())
            && profile.store.bytes()? > BYTES_WIPED_DURING_PLAY
    };
    if must_wait { empty_bins(host).map_err(not_wiped) } else { wipe(host) }
}

/// Does nothing unless something has been removed. The caller holds the folder's turn. Slow.
pub(crate) fn wipe(host: &Host) -> Result<()> {
    let bins = host.folder.join(BINS);
    let wiped = || {
        // Deleting the pictures comes first, since a full disk then has room for the rest.
        empty_bins(host).map_err(not_wiped)?;
        host.profile.lock().store.check_open()?;
        storage::set_aside_files(&host.folder).try_for_each(fs::remove_file).map_err(not_wiped)?;
        host.sweep_pictures(usize::MAX)?;
        Store::beside(&host.folder)?.wipe_deleted_rows().map_err(not_wiped)?;
        (host.clear_outside)().map_err(not_wiped)?;
        let is_last = host.profile.lock().removals.is_empty();
        if is_last { fs::remove_dir(&bins).map_err(not_wiped) } else { Ok(()) }
    };
    let outcome = if bins.exists() { wiped() } else { Ok(()) };
    host.signals.is_wipe_due.store(outcome.is_err(), Ordering::Relaxed);
    outcome
}

/// Those of removals that can still be undone stay.
fn empty_bins(host: &Host) -> std::io::Result<()> {
    let in_use: Vec<PathBuf> = host.profile.lock().removals.iter().map(|undo| bin(host, undo.id)).collect();
    let all = fs::read_dir(host.folder.join(BINS)).into_iter().flatten().flatten().map(|entry| entry.path());
    // A file browser can leave a file of its own in any folder.
    all.filter(|path| !in_use.contains(path))
        .try_for_each(|path| if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) })
}

fn not_wiped(cause: impl std::fmt::Display) -> crate::Error {
    HostError::NotWiped { reason: cause.to_string() }.into()
}
