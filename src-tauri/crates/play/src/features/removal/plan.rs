//! Working out all that goes with a removal.

use std::collections::{HashMap, HashSet};

use rusqlite::Result;

use super::{Losses, Thing, Undo};
use crate::DealtDeck;
use crate::decks::{KeptDeck, origin_of};
use crate::modes::{self, Mode};
use crate::storage::{Faces, PhotoRow, Place, PostcardRow, Removed, Rows};

#[derive(Default)]
pub(super) struct Plan {
    /// Those that were chosen, and the enclosed ones that nothing else shows.
    photos: Vec<PhotoRow>,
    postcards: Vec<PostcardRow>,
    decks: Vec<KeptDeck>,
    /// Each deck that loses pairs, as it is and as it will be.
    shortened_decks: Vec<(KeptDeck, KeptDeck)>,
    deleted_saves: Vec<i64>,
    puzzles_under_way: usize,
    /// Games that stay, and will show numbers.
    blanked_games: Vec<Faces>,
}

/// The slots that exist only for these photos and postcards.
pub(crate) fn own_slots<'a>(
    photos: impl Iterator<Item = &'a String>,
    postcards: impl Iterator<Item = &'a String>,
) -> HashSet<String> {
    let albums = photos.map(|id| modes::Album(id.clone()).name());
    albums.chain(postcards.map(|id| modes::Postcard(id.clone()).name())).collect()
}

/// Games name their deck by its id, but a version that was edited apart has another id on each device.
fn is_dealt_from(dealt: &DealtDeck, removed: &KeptDeck, staying: &[KeptDeck]) -> bool {
    let others = || staying.iter().filter(|other| other.origin() == removed.origin());
    let is_its_alone =
        |pair| removed.deck.pairs.contains(pair) && others().all(|other| !other.deck.pairs.contains(pair));
    dealt.deck.id == removed.deck.id
        || (origin_of(&dealt.deck.id) == removed.origin()
            && (others().next().is_none() || dealt.deck.pairs.iter().any(is_its_alone)))
}

impl Plan {
    pub fn of(rows: Rows, things: &[Thing]) -> Result<Self> {
        Self::with_games(rows, things, |_| false, false)
    }

    /// `is_also_gone` picks further games by their faces. With `keeps_moves`, games under way go on with numbers.
    pub fn with_games(
        rows: Rows,
        things: &[Thing],
        is_also_gone: impl Fn(&Faces) -> bool,
        keeps_moves: bool,
    ) -> Result<Self> {
        let (mut photos, mut slots, mut deck_ids) = (HashSet::new(), HashSet::new(), HashSet::new());
        let mut plan = Self::default();
        for thing in things {
            match thing {
                Thing::Photo(id) if photos.contains(id) => {}
                Thing::Photo(id) => {
                    let photo = rows.photo_row(id)?.filter(|photo| !photo.enclosed);
                    photos.extend(photo.iter().map(|photo| photo.id.clone()));
                    plan.photos.extend(photo);
                }
                Thing::Postcard(slot) => drop(slots.insert(slot)),
                Thing::Deck(id) => drop(deck_ids.insert(id)),
            }
        }
        let is_chosen =
            |card: &PostcardRow| slots.contains(&card.slot()) || photos.contains(&card.cut.picture);
        let (postcards, staying_cards): (Vec<_>, Vec<_>) = rows.postcards()?.into_iter().partition(is_chosen);
        let (decks, mut staying_decks): (Vec<_>, Vec<_>) =
            rows.decks()?.into_iter().partition(|kept| deck_ids.contains(&kept.deck.id));
        for kept in staying_decks.iter_mut().filter(|kept| kept.deck.photos().any(|id| photos.contains(id))) {
            let shortened = kept.clone().without_photos(|id| photos.contains(id));
            plan.shortened_decks.push((std::mem::replace(kept, shortened.clone()), shortened));
        }

        let (games, slots) =
            (rows.faces_of_games()?, own_slots(photos.iter(), postcards.iter().map(|card| &card.id)));
        let still_shown = pictures_of(&staying_cards, &staying_decks);
        let enclosed: HashSet<String> = rows.photo_ids_in(Place::Enclosed)?.into_iter().collect();
        // A postcard's picture can also be in a practice, and another device may have read its own copy of the card.
        let in_slots =
            games.iter().filter(|faces| slots.contains(&faces.slot)).flat_map(|faces| &faces.pictures);
        let of_cards = postcards.iter().map(|card| &card.cut).chain(in_slots).map(|cut| &cut.picture);
        let of_cards: HashSet<&String> =
            of_cards.filter(|id| enclosed.contains(*id) && !still_shown.contains(&id[..])).collect();
        let is_gone = |faces: &Faces| {
            let is_dealt = |dealt| decks.iter().any(|removed| is_dealt_from(dealt, removed, &staying_decks));
            slots.contains(&faces.slot)
                || faces
                    .pictures
                    .iter()
                    .any(|cut| photos.contains(&cut.picture) || of_cards.contains(&cut.picture))
                || faces.deck.as_ref().is_some_and(is_dealt)
                || is_also_gone(faces)
        };
        let (gone, staying): (Vec<&Faces>, Vec<_>) = games.iter().partition(|faces| is_gone(faces));

        let in_games: HashSet<&String> =
            staying.iter().flat_map(|faces| &faces.pictures).map(|cut| &cut.picture).collect();
        for id in enclosed.iter().filter(|id| !still_shown.contains(&id[..]) && !in_games.contains(id)) {
            plan.photos.extend(rows.photo_row(id)?);
        }
        for faces in
            gone.into_iter().map(|faces| (faces.game, faces)).collect::<HashMap<_, _>>().into_values()
        {
            let save = rows.save(faces.game)?;
            let is_under_way = save.as_ref().is_some_and(|saved| saved.won_at.is_none() && !saved.given_up);
            let has_moves = save.as_ref().is_some_and(|saved| !saved.times.is_empty());
            if save.is_some()
                && (slots.contains(&faces.slot) || (is_under_way && !(keeps_moves && has_moves)))
            {
                plan.deleted_saves.push(faces.game);
                plan.puzzles_under_way += usize::from(is_under_way && has_moves);
            }
            plan.blanked_games.push(faces.clone());
        }
        Ok(Self { postcards, decks, ..plan })
    }

    /// Whether there is an enclosed picture that no deck or postcard has. Only games can still show it.
    pub fn may_find_unused(rows: Rows) -> Result<bool> {
        let enclosed = rows.photo_ids_in(Place::Enclosed)?;
        if enclosed.is_empty() {
            return Ok(false);
        }
        let (postcards, decks) = (rows.postcards()?, rows.decks()?);
        let shown = pictures_of(&postcards, &decks);
        Ok(enclosed.iter().any(|id| !shown.contains(&id[..])))
    }

    pub fn pictures(&self) -> Vec<String> {
        self.photos.iter().map(|photo| photo.id.clone()).collect()
    }

    pub fn losses(&self) -> Losses {
        let lost_pairs =
            |(before, after): &(KeptDeck, KeptDeck)| before.deck.pairs.len() - after.deck.pairs.len();
        Losses {
            photos: self.photos.iter().filter(|photo| !photo.enclosed).count(),
            postcards: self.postcards.len(),
            decks: self.decks.len(),
            puzzles: self.puzzles_under_way,
            pairs: self.shortened_decks.iter().map(lost_pairs).sum(),
            ..Losses::default()
        }
    }

    /// Changes the rows, and returns what it takes to change them back.
    pub fn apply(self, rows: Rows, id: i64) -> Result<Undo> {
        let (mut framings, mut saves) = (Vec::new(), Vec::new());
        for photo in &self.photos {
            framings.extend(rows.framing(&photo.id)?);
            rows.delete_photo(&photo.id)?;
            if !photo.enclosed {
                rows.note_removal(Removed::Photo(&photo.id))?;
            }
        }
        for card in &self.postcards {
            rows.delete_postcard(&card.id)?;
            rows.note_removal(Removed::Postcard(&card.id))?;
        }
        for kept in &self.decks {
            rows.delete_deck(&kept.deck.id)?;
            rows.note_removal(Removed::Deck(kept.origin()))?;
        }
        self.shortened_decks.iter().try_for_each(|(_, after)| rows.put_deck(after))?;
        // All are read before any is deleted, since deleting one makes another the current game of its slot.
        for &id in &self.deleted_saves {
            saves.extend(rows.whole_save(id)?);
        }
        self.deleted_saves.iter().try_for_each(|&id| rows.delete_save(id))?;
        self.blanked_games.iter().try_for_each(|faces| rows.set_faces(faces.game, &[], None))?;
        let Self { photos, postcards, decks, shortened_decks, blanked_games, .. } = self;
        Ok(Undo { id, photos, framings, postcards, decks, shortened_decks, saves, blanked_games })
    }
}

fn pictures_of<'a>(postcards: &'a [PostcardRow], decks: &'a [KeptDeck]) -> HashSet<&'a str> {
    let in_decks = decks.iter().flat_map(|kept| kept.deck.photos());
    postcards.iter().map(|card| &card.cut.picture[..]).chain(in_decks).collect()
}
