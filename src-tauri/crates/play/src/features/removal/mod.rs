//! Removing photos, collections, postcards and decks.
//!
//! A removal deletes its rows at once and moves its pictures to a bin, so no screen or export can show them.
//! The rows that Undo needs are held only in memory. When Undo lapses, or at the next launch, the disk is
//! wiped.

mod erasing;
mod older;
mod plan;
mod undo;
mod wipe;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::erasing::{begin_erasing, finish_erasing, give_up_erasing, is_erasing};
pub(crate) use self::older::{DeckIndex, came_enclosed, finish_older_removals};
pub(crate) use self::plan::slots_of_photo;
use self::plan::{Plan, Successor};
pub use self::undo::undo_removal;
pub use self::wipe::{finish_at_exit, finish_removals};
pub(crate) use self::wipe::{sweep_pictures, wipe, wipe_if_due};
use crate::app::{FolderLock, Job};
use crate::error::{AppError, Result};
use crate::features::{album, game};
use crate::storage;
use crate::values::new_id;

/// Something of the player's own that can be removed.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "lowercase")]
pub enum Thing {
    Photo(String),
    /// Its photos stay in the album, unless they are removed with it.
    Collection(String),
    /// A postcard is named by its slot.
    Postcard(String),
    Deck(String),
}

/// Counts what a removal deletes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Losses {
    pub photos: usize,
    pub collections: usize,
    pub postcards: usize,
    pub decks: usize,
    /// These are the games under way that show any of the removed things.
    pub puzzles: usize,
    /// These are the pairs that are taken out of decks which stay.
    pub pairs: usize,
    /// Damaged databases have been set aside. They are deleted too, since the removed things could be read in them.
    pub damaged_copies: bool,
    /// The removal deletes more than the player chose, so the player is asked first.
    pub asks_first: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Removal {
    /// [`undo_removal`] and [`finish_removals`] take this id.
    pub id: i64,
    pub losses: Losses,
}

/// Says what [`remove`] would delete.
pub fn losses(job: &Job, things: &[Thing]) -> Result<Losses> {
    Ok(losses_of(job, &plan(&job.lock_folder(), things)?))
}

/// Finished games keep their figures, and show numbers in place of what is removed.
pub fn remove(job: &Job, things: &[Thing]) -> Result<Removal> {
    let lock = job.lock_folder();
    let mut plan = plan(&lock, things)?;
    album::keep_todays_picture(job);
    let removal = Removal { id: new_id(), losses: losses_of(job, &plan) };
    let (bin, pictures) = (wipe::bin(job, removal.id), plan.pictures());
    let successors = std::mem::take(&mut plan.successors);
    // The bin comes first, since it tells the next launch that the disk needs wiping.
    crate::disk::make_folder(&bin).map_err(AppError::saving)?;
    job.with_state(|state| -> Result<()> {
        state.save_everything()?;
        let removed = state.database.write(|tables| plan.apply(tables, removal.id))?;
        state.unload(&removed.games());
        state.removals.push(removed);
        Ok(())
    })?;
    // The deletion of the rows must reach the disk first, or a power cut could leave photos with no file.
    job.sync();
    for picture in pictures {
        // If the move fails, no row lists the file any longer, so the wipe deletes it.
        job.pictures()
            .move_out(&picture, &bin)
            .unwrap_or_else(|error| log::warn!("a picture was not moved: {error}"));
    }
    for successor in successors {
        deal_in_place(job, successor)
            .unwrap_or_else(|error| log::warn!("no game was dealt after a removal: {error}"));
    }
    Ok(removal)
}

/// Deletes the pictures that no row lists, and the enclosed ones that no deck, postcard or game shows any longer.
pub(crate) fn delete_unused_pictures(lock: &FolderLock) -> Result<()> {
    let may_delete =
        lock.with_state(|state| state.removals.is_empty() && state.database.check_open().is_ok());
    if may_delete && lock.side_database()?.read(Plan::may_find_unused)? {
        for picture in plan(lock, &[])?.pictures() {
            lock.write(|tables| tables.photos.delete(&picture))?;
            lock.pictures().delete(&picture).map_err(AppError::saving)?;
        }
    }
    sweep_pictures(lock, usize::MAX)
}

/// This reads every replay, so it uses a connection of its own.
fn plan(lock: &FolderLock, things: &[Thing]) -> Result<Plan> {
    lock.with_state(|state| state.database.check_open().and_then(|()| state.save_everything()))?;
    lock.side_database()?.read(|tables| Plan::of(tables, things))
}

fn losses_of(job: &Job, plan: &Plan) -> Losses {
    let (losses, damaged_copies) = (plan.losses(), storage::set_aside_files(job.folder()).next().is_some());
    Losses { damaged_copies, asks_first: damaged_copies || losses.puzzles + losses.pairs > 0, ..losses }
}

/// Deals a new game in place of a deleted one. Otherwise an earlier game would become current, with its own
/// size and options.
fn deal_in_place(job: &Job, Successor { slot, code, deck }: Successor) -> Result<()> {
    let code: games::Code = code.parse()?;
    let key = job.slots().key(code.setup.kind(), Some(&slot))?;
    if key.rules.has_options {
        return game::deal_like(job, &key, code, deck).map(drop);
    }
    job.with_state(|state| {
        let first = state.first_game(&key);
        state.replace(&key, first);
    });
    Ok(())
}
