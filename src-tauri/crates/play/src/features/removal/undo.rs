//! Taking a removal back.

use std::collections::HashSet;

use games::Code;

use super::{own_slots, wipe};
use crate::decks::{KeptDeck, OpenRuns, new_name};
use crate::storage::{Faces, FramingRow, PhotoRow, PostcardRow, Removed, Rows, WholeSave};
use crate::{Host, HostError, OwnDeck, Result, Seat};

/// The rows that a removal took or changed, as they were.
pub(crate) struct Undo {
    pub id: i64,
    pub(super) photos: Vec<PhotoRow>,
    pub(super) framings: Vec<FramingRow>,
    pub(super) postcards: Vec<PostcardRow>,
    pub(super) decks: Vec<KeptDeck>,
    /// Each deck that lost pairs, before and after.
    pub(super) shortened_decks: Vec<(KeptDeck, KeptDeck)>,
    pub(super) saves: Vec<WholeSave>,
    pub(super) blanked_games: Vec<Faces>,
}

/// Puts back all that the removal with this id took. Slow.
pub fn undo_removal(host: &Host, id: i64) -> Result<()> {
    let _turn = host.signals.folder.lock();
    let find =
        |removals: &[Undo]| removals.iter().position(|undo| undo.id == id).ok_or(HostError::UndoLapsed);
    let photos = {
        let removals = &host.profile.lock().removals;
        removals[find(removals)?].photos.clone()
    };
    // The files come first, so that no row lists a picture that is not there.
    let pictures = photos.iter().map(|photo| (&photo.id[..], photo.enclosed));
    host.files.move_in(pictures, &wipe::bin(host, id)).map_err(HostError::saving)?;

    let profile = &mut *host.profile.lock();
    profile.save_everything(host.clock.now())?;
    let at = find(&profile.removals)?;
    profile.store.write(|rows| profile.removals[at].put_back(rows, &mut profile.open_runs))?;
    let games = profile.removals.remove(at).games();
    profile.unload(&games);
    // An empty bin left behind only costs a needless wipe.
    std::fs::remove_dir(wipe::bin(host, id)).ok();
    Ok(())
}

impl Undo {
    /// The games that it changed or deleted.
    pub(super) fn games(&self) -> HashSet<i64> {
        self.blanked_games.iter().map(|faces| faces.game).collect()
    }

    /// The slots that lost their current game and still have a use, each with that game's code.
    pub(super) fn emptied_seats(&self) -> Vec<(Seat, Code)> {
        let ended =
            own_slots(self.photos.iter().map(|photo| &photo.id), self.postcards.iter().map(|card| &card.id));
        let current = self.saves.iter().filter(|save| save.is_current && !ended.contains(&save.saved.slot));
        current.filter_map(|save| Some((seat_of(save)?, save.saved.code.parse().ok()?))).collect()
    }

    fn put_back(&self, rows: Rows, runs: &mut OpenRuns) -> rusqlite::Result<()> {
        for photo in &self.photos {
            rows.merge_photo(photo)?;
            rows.forget_removal(Removed::Photo(&photo.id))?;
        }
        self.framings.iter().try_for_each(|framing| rows.merge_framing(framing).map(drop))?;
        for card in &self.postcards {
            rows.put_postcard(card)?;
            rows.forget_removal(Removed::Postcard(&card.id))?;
        }
        for kept in &self.decks {
            let is_free = rows.deck(&kept.deck.id)?.is_none();
            rows.put_deck(&if is_free { kept.clone() } else { as_new_deck(kept) })?;
            rows.forget_removal(Removed::Deck(kept.origin()))?;
        }
        for (before, after) in &self.shortened_decks {
            rows.put_deck(&match rows.deck(&before.deck.id)?.filter(|now| now == after) {
                Some(now) => now.edited_to(before.deck.clone(), runs),
                None => as_new_deck(before),
            })?;
        }
        self.saves.iter().try_for_each(|save| put_save_back(rows, save))?;
        let mut games = self.blanked_games.iter();
        games
            .try_for_each(|Faces { game, pictures, deck, .. }| rows.set_faces(*game, pictures, deck.as_ref()))
    }
}

/// For a deck that has changed since, which Undo must not overwrite.
fn as_new_deck(kept: &KeptDeck) -> KeptDeck {
    KeptDeck::new(OwnDeck { id: new_name(), ..kept.deck.clone() }, kept.added_at)
}

fn seat_of(save: &WholeSave) -> Option<Seat> {
    Seat::new(save.game, Some(&save.saved.slot)).ok()
}

/// It becomes the current game again, unless another has been begun since.
fn put_save_back(rows: Rows, save: &WholeSave) -> rusqlite::Result<()> {
    let Some(seat) = seat_of(save) else { return rows.put_whole_save(save) };
    let is_on_top = save.is_current && !rows.is_begun(&seat)?;
    let current = if is_on_top { Some(save.saved.id) } else { rows.current_id(&seat)? };
    rows.put_whole_save(save)?;
    current.map_or(Ok(()), |id| rows.make_current(&seat, id))
}
