//! Removing photos, postcards and decks.
//!
//! A removal deletes its rows at once and moves its pictures out of reach, so no screen or export can show them.
//! What Undo needs is held in memory alone. When Undo lapses, or at the next launch, the disk is wiped.

mod erase;
mod older;
mod plan;
mod undo;
mod wipe;

use games::Code;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::erase::erase_data;
pub(crate) use self::erase::{finish_erasing, is_erasing};
pub(crate) use self::older::{came_enclosed, finish_older_removals, is_deck_among};
use self::plan::Plan;
pub(crate) use self::plan::own_slots;
pub(crate) use self::undo::Undo;
pub use self::undo::undo_removal;
pub use self::wipe::{finish_at_exit, finish_removals};
pub(crate) use self::wipe::{wipe, wipe_if_due};
use crate::storage::{self, Store};
use crate::{Host, HostError, Result, Seat};

/// Something of the player's own that can be removed.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "lowercase")]
pub enum Thing {
    Photo(String),
    /// By its slot.
    Postcard(String),
    Deck(String),
}

/// What a removal takes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Losses {
    pub photos: usize,
    pub postcards: usize,
    pub decks: usize,
    /// Games under way that show any of them.
    pub puzzles: usize,
    /// Pairs of the decks that stay.
    pub pairs: usize,
    /// Damaged databases that were kept, in which their names and words could be read.
    pub damaged_copies: bool,
    /// More goes than the player chose, so the player is asked first.
    pub asks_first: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Removal {
    /// For [`undo_removal`] and [`finish_removals`].
    pub id: i64,
    pub losses: Losses,
}

/// What [`remove`] would take. Slow.
pub fn losses(host: &Host, things: &[Thing]) -> Result<Losses> {
    let _turn = host.signals.folder.lock();
    Ok(losses_of(host, &plan(host, things)?))
}

/// Finished games keep their figures, and show numbers in place of what is removed. Slow.
pub fn remove(host: &Host, things: &[Thing]) -> Result<Removal> {
    let _turn = host.signals.folder.lock();
    let plan = plan(host, things)?;
    let removal = Removal { id: crate::attempt::new_id(), losses: losses_of(host, &plan) };
    let (bin, pictures) = (wipe::bin(host, removal.id), plan.pictures());
    // The bin comes first, since it tells the next launch that the disk needs wiping.
    crate::disk::make_folder(&bin).map_err(HostError::saving)?;
    let emptied = {
        let mut profile = host.profile.lock();
        profile.save_everything(host.clock.now())?;
        let undo = profile.store.write(|rows| plan.apply(rows, removal.id))?;
        profile.unload(&undo.games());
        let emptied = undo.emptied_seats();
        profile.removals.push(undo);
        emptied
    };
    // The rows must be gone for good before the files are, or a power cut would leave photos with no file.
    host.sync_now();
    for picture in pictures {
        // A file that stays is one that no row lists, and the wipe deletes those.
        host.files
            .move_out(&picture, &bin)
            .unwrap_or_else(|error| log::warn!("a picture was not moved: {error}"));
    }
    emptied.into_iter().for_each(|(seat, code)| deal_in_place(host, &seat, code));
    Ok(removal)
}

/// Deletes the enclosed pictures that no deck, postcard or game shows any longer. Slow.
pub(crate) fn delete_unused_pictures(host: &Host) -> Result<()> {
    let _turn = host.signals.folder.lock();
    if !host.profile.lock().removals.is_empty()
        || !Store::beside(&host.folder)?.read(Plan::may_find_unused)?
    {
        return Ok(());
    }
    for picture in plan(host, &[])?.pictures() {
        host.write(|rows| rows.delete_photo(&picture))?;
        host.files.delete(&picture).map_err(HostError::saving)?;
    }
    Ok(())
}

/// It reads every replay, so it has a connection of its own.
fn plan(host: &Host, things: &[Thing]) -> Result<Plan> {
    let mut profile = host.profile.lock();
    profile.store.check_open()?;
    profile.save_everything(host.clock.now())?;
    drop(profile);
    Store::beside(&host.folder)?.read(|rows| Plan::of(rows, things))
}

fn losses_of(host: &Host, plan: &Plan) -> Losses {
    let (losses, damaged_copies) = (plan.losses(), storage::set_aside_files(&host.folder).next().is_some());
    Losses { damaged_copies, asks_first: damaged_copies || losses.puzzles + losses.pairs > 0, ..losses }
}

/// Otherwise an earlier game would come to the top, and the slot would lose its size and options.
fn deal_in_place(host: &Host, seat: &Seat, code: Code) {
    let dealt = match seat.mode().has_options() {
        true => host.deal_like(seat, code),
        false => host.replace(seat, |profile, now| Ok(profile.first_game(seat, now))),
    };
    if let Err(error) = dealt {
        log::warn!("no game was dealt after a removal: {error}");
    }
}
