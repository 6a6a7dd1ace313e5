//! Opening the database at the launch, and opening or rebuilding it later if that failed or it is damaged.

use std::path::Path;

use crate::app::{App, FolderLock, Job};
use crate::error::{AppError, Result};
use crate::features::{removal, speed};
use crate::state::save_policy;
use crate::storage::{Complete, Condition, Database, PhotoRow, Place, PriorState, Removed, Tables};

/// A launch deletes at most this many stray pictures itself, and leaves the rest to the chores.
const STRAYS_AT_LAUNCH: usize = 50;

pub(crate) fn open(job: &Job) {
    let lock = &job.lock_folder();
    let notice = open_with(lock, Database::open);
    notice.iter().for_each(|notice| log::error!("{notice}"));
    // No Undo outlasts a launch.
    let wiped = if removal::is_erasing(lock) { removal::finish_erasing(lock) } else { removal::wipe(lock) };
    wiped.unwrap_or_else(|error| log::error!("{error}"));
    tell(lock, notice);
    removal::sweep_pictures(lock, STRAYS_AT_LAUNCH).ok();
    mark_missing_photos(lock);
}

/// Fails if the database is not open, after one more try at opening it.
pub fn check_saves(job: &Job) -> Result<()> {
    mend(&job.lock_folder());
    job.with_state(|state| state.database.check_open())
}

/// Reads every page of the database, without holding up a move.
pub(crate) fn check_for_damage(job: &Job) {
    let lock = job.lock_folder();
    if condition(job) == Condition::Sound
        && lock.side_database().and_then(|database| database.is_whole()) == Ok(false)
    {
        job.with_state(|state| state.database.report_damage());
    }
}

pub(super) fn condition(app: &App) -> Condition {
    app.with_state(|state| state.database.condition())
}

/// Rebuilds a damaged database, or tries again to open a closed one. Moves are held in memory meanwhile.
pub(super) fn mend(lock: &FolderLock) {
    let notice = match condition(lock) {
        Condition::Sound => None,
        // The player has been told that it is closed, and is told again only when it opens.
        Condition::Closed => {
            let notice = open_with(lock, Database::open).unwrap_or(AppError::SavesBack);
            (condition(lock) == Condition::Sound).then_some(notice)
        }
        Condition::Damaged => {
            drop(lock.with_state(|state| std::mem::replace(&mut state.database, Database::closed())));
            open_with(lock, Database::rebuild)
        }
    };
    if notice.is_some() && lock.with_state(|state| state.removals.is_empty()) {
        // The file may have just been upgraded, or rebuilt from one that was waiting to be wiped.
        removal::wipe(lock).unwrap_or_else(|error| log::error!("{error}"));
    }
    tell(lock, notice);
}

/// A wipe deletes the damaged file, and the notice must then not say that it is kept.
fn tell(lock: &FolderLock, notice: Option<AppError>) {
    let notice = notice.map(|notice| match notice {
        AppError::SavesSetAside { name } if !lock.folder().join(&name).exists() => AppError::SavesMended,
        other => other,
    });
    lock.with_state(|state| state.notices.extend(notice));
}

fn open_with(
    lock: &FolderLock,
    open: fn(&Path, Complete) -> (Database, Option<AppError>),
) -> Option<AppError> {
    let (database, notice) = open(lock.folder(), &|tables, prior| complete(lock, tables, prior));
    if database.condition() == Condition::Sound {
        // Format 2 kept enclosed pictures among the album's photos.
        for id in database.read(|tables| tables.photos.ids_in(Place::Enclosed)).unwrap_or_default() {
            lock.pictures()
                .refile(&id, true)
                .unwrap_or_else(|error| log::warn!("{id} was not moved: {error}"));
        }
        lock.with_state(|state| state.take_database(database));
    }
    notice
}

/// Adds what a new, upgraded or salvaged database lacks, in the transaction that made its tables.
fn complete(lock: &FolderLock, tables: Tables, prior: PriorState) -> rusqlite::Result<()> {
    // The thumbnails of every earlier format are cropped to a square. Each is made again when it is needed.
    lock.pictures().ids().iter().for_each(|(id, _)| lock.pictures().delete_thumbnail(id));
    match prior {
        PriorState::Format3 | PriorState::Format4 => return Ok(()),
        PriorState::None | PriorState::Salvaged if !removal::is_erasing(lock) => {
            adopt_pictures(lock, tables)?
        }
        PriorState::None | PriorState::Salvaged | PriorState::Format1 | PriorState::Format2 => {}
    }
    tables.older.fill_in_order()?;
    tables.older.join_colour_switches()?;
    tables.older.fill_in_given_up(speed::SLOT_PREFIX)?;
    save_policy::restore_wins(tables, lock.slots(), prior)?;
    removal::finish_older_removals(tables, prior, lock.folder())
}

/// Gives a row to each picture whose row is lost. The album's photos return to it, without their names.
fn adopt_pictures(lock: &FolderLock, tables: Tables) -> rusqlite::Result<()> {
    let listed = tables.photos.ids()?;
    for (id, enclosed) in lock.pictures().ids().into_iter().filter(|(id, _)| !listed.contains(id)) {
        if let Some(size) = lock.pictures().size(&id)
            && !tables.removals.has(Removed::Photo(&id))?
        {
            tables.photos.put(&PhotoRow { id, size, enclosed, ..PhotoRow::default() })?;
        }
    }
    Ok(())
}

/// A phone restored from a backup has the saves and no photos. Each photo leaves the album until its file is back.
fn mark_missing_photos(lock: &FolderLock) {
    if lock.pictures().has_no_files() {
        if let Ok(count @ 1..) = lock.write(|tables| tables.photos.mark_all_absent()) {
            lock.with_state(|state| state.notices.push(AppError::PhotosAbsent { count }));
        }
        return;
    }
    let mut back = lock.read(|tables| tables.photos.ids_in(Place::Absent)).unwrap_or_default();
    back.retain(|id| lock.pictures().has(id));
    lock.write(|tables| back.iter().try_for_each(|id| tables.photos.set_place(id, Place::Album))).ok();
}
