//! Taking a removal back.

use super::wipe;
use crate::app::Job;
use crate::error::{AppError, Result};
use crate::features::album;
use crate::state::{RemovedRows, State};
use crate::storage::{Faces, Removed, Tables, WholeSave};
use crate::values::{KeptDeck, OpenRuns, OwnDeck, SlotId, new_text_id};

/// Puts back all that the removal with this id took.
pub fn undo_removal(job: &Job, id: i64) -> Result<()> {
    let _lock = job.lock_folder();
    let find =
        |state: &State| state.removals.iter().position(|rows| rows.id == id).ok_or(AppError::UndoLapsed);
    let photos = job.with_state(|state| find(state).map(|at| state.removals[at].photos.clone()))?;
    album::keep_todays_picture(job);
    // The files come first, so that no row lists a picture that is not there.
    let pictures = photos.iter().map(|photo| (&photo.id[..], photo.enclosed));
    job.pictures().move_in(pictures, &wipe::bin(job, id)).map_err(AppError::saving)?;
    job.with_state(|state| -> Result<()> {
        state.save_everything()?;
        let at = find(state)?;
        state.database.write(|tables| put_back(tables, &state.removals[at], &mut state.open_runs))?;
        let games = state.removals.remove(at).games();
        state.unload(&games);
        Ok(())
    })?;
    // An empty bin that is left behind only costs a needless wipe.
    std::fs::remove_dir(wipe::bin(job, id)).ok();
    Ok(())
}

fn put_back(tables: Tables, removed: &RemovedRows, runs: &mut OpenRuns) -> rusqlite::Result<()> {
    for photo in &removed.photos {
        tables.photos.merge(photo)?;
        tables.removals.forget(Removed::Photo(&photo.id))?;
    }
    // After midnight the new day's photo stays.
    if let Some((picture, day)) = &removed.featured
        && tables.photos.featured_on(*day)?.is_some()
    {
        tables.photos.feature(picture, *day)?;
    }
    for (row, photos) in &removed.collections {
        tables.collections.merge(row)?;
        tables.removals.forget(Removed::Collection(&row.id))?;
        for photo in photos {
            let membership = photo.notes.collections[&row.id];
            tables.photos.edit_notes(&photo.id, |notes| {
                _ = notes.collections.entry(row.id.clone()).or_insert(membership)
            })?;
        }
    }
    removed.framings.iter().try_for_each(|framing| tables.framings.merge(framing).map(drop))?;
    for card in &removed.postcards {
        tables.postcards.put(card)?;
        tables.removals.forget(Removed::Postcard(&card.id))?;
    }
    for kept in &removed.decks {
        let is_free = tables.decks.get(&kept.deck.id)?.is_none();
        tables.decks.put(&if is_free { kept.clone() } else { as_new_deck(kept) })?;
        tables.removals.forget(Removed::Deck(kept.origin()))?;
    }
    for (before, after) in &removed.shortened_decks {
        tables.decks.put(&match tables.decks.get(&before.deck.id)?.filter(|now| now.deck == after.deck) {
            Some(now) => now.edited_to(before.deck.clone(), runs),
            None => as_new_deck(before),
        })?;
    }
    removed.saves.iter().try_for_each(|save| put_save_back(tables, save))?;
    let mut games = removed.blanked_games.iter();
    games.try_for_each(|Faces { game, pictures, deck, .. }| tables.faces.set(*game, pictures, deck.as_ref()))
}

/// Undo must not overwrite a deck that has changed since, so the earlier version comes back beside it.
fn as_new_deck(kept: &KeptDeck) -> KeptDeck {
    KeptDeck::new(OwnDeck { id: new_text_id(), ..kept.deck.clone() }, kept.added_at)
}

/// A game that was current becomes current again, unless another has been begun in its slot since.
fn put_save_back(tables: Tables, save: &WholeSave) -> rusqlite::Result<()> {
    let slot = &SlotId { game: save.game, slot: save.saved.slot.clone() };
    let is_on_top = save.is_current && !tables.saves.is_begun(slot)?;
    let current = if is_on_top { Some(save.saved.id) } else { tables.saves.current_id(slot)? };
    tables.saves.put_whole(save)?;
    current.map_or(Ok(()), |id| tables.saves.make_current(slot, id))
}
