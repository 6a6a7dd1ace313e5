//! Works out everything that a removal deletes or changes.

use std::collections::{HashMap, HashSet};

use rusqlite::Result;

use super::{Losses, Thing};
use crate::features::{album, child, postcards};
use crate::state::RemovedRows;
use crate::storage::{CollectionRow, Faces, PhotoRow, Place, PostcardRow, Removed, Tables, WholeSave};
use crate::values::{DealtDeck, KeptDeck, origin_of};

#[derive(Default)]
pub(super) struct Plan {
    /// These are the chosen photos, and the enclosed ones that nothing else shows.
    photos: Vec<PhotoRow>,
    collections: Vec<CollectionRow>,
    postcards: Vec<PostcardRow>,
    decks: Vec<KeptDeck>,
    /// Each deck that loses pairs, as it is and as it will be.
    shortened_decks: Vec<(KeptDeck, KeptDeck)>,
    deleted_saves: Vec<i64>,
    puzzles_under_way: usize,
    /// Each game that loses its faces, and what it keeps of its deck if that deck stays.
    blanked_games: Vec<(Faces, Option<DealtDeck>)>,
    pub successors: Vec<Successor>,
}

/// What is dealt in a slot whose current game is deleted.
pub(super) struct Successor {
    pub slot: String,
    pub code: String,
    pub deck: Option<DealtDeck>,
}

/// These slots exist only for the photo with this id.
pub(crate) fn slots_of_photo(id: &str) -> [String; 3] {
    [album::slot_of(id), album::wrapped_slot_of(id), child::slot_of(id)]
}

/// Says whether a game was dealt from the removed deck. The id alone cannot tell, because versions that were
/// edited apart have different ids on each device.
fn is_dealt_from(dealt: &DealtDeck, removed: &KeptDeck, staying: &[KeptDeck]) -> bool {
    let others = || staying.iter().filter(|other| other.origin() == removed.origin());
    let is_its_alone =
        |pair| removed.deck.pairs.contains(pair) && others().all(|other| !other.deck.pairs.contains(pair));
    dealt.deck.id == removed.deck.id
        || (origin_of(&dealt.deck.id) == removed.origin()
            && (others().next().is_none() || dealt.deck.pairs.iter().any(is_its_alone)))
}

impl Plan {
    pub fn of(tables: Tables, things: &[Thing]) -> Result<Self> {
        Self::with_games(tables, things, |_| false, false)
    }

    /// `is_also_gone` picks further games by their faces. With `keeps_moves`, games under way go on with numbers.
    pub fn with_games(
        tables: Tables,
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
                    let photo = tables.photos.get(id)?.filter(|photo| !photo.enclosed);
                    photos.extend(photo.iter().map(|photo| photo.id.clone()));
                    plan.photos.extend(photo);
                }
                Thing::Collection(id) if plan.collections.iter().any(|row| row.id == *id) => {}
                Thing::Collection(id) => plan.collections.extend(tables.collections.get(id)?),
                Thing::Postcard(slot) => drop(slots.insert(slot)),
                Thing::Deck(id) => drop(deck_ids.insert(id)),
            }
        }
        let is_chosen = |card: &PostcardRow| {
            slots.contains(&postcards::slot_of(&card.id)) || photos.contains(&card.cut.picture)
        };
        let (postcards, staying_cards): (Vec<_>, Vec<_>) =
            tables.postcards.all()?.into_iter().partition(is_chosen);
        let (decks, mut staying_decks): (Vec<_>, Vec<_>) =
            tables.decks.all()?.into_iter().partition(|kept| deck_ids.contains(&kept.deck.id));
        for kept in staying_decks.iter_mut().filter(|kept| kept.deck.photos().any(|id| photos.contains(id))) {
            let shortened = kept.clone().without_photos(|id| photos.contains(id));
            plan.shortened_decks.push((std::mem::replace(kept, shortened.clone()), shortened));
        }

        let games = tables.faces.of_all_games()?;
        // These slots exist only for the things that are removed.
        let of_postcards = postcards.iter().map(|card| postcards::slot_of(&card.id));
        let slots: HashSet<String> =
            photos.iter().flat_map(|id| slots_of_photo(id)).chain(of_postcards).collect();
        let still_shown = pictures_of(&staying_cards, &staying_decks);
        let enclosed: HashSet<String> = tables.photos.ids_in(Place::Enclosed)?.into_iter().collect();
        // A postcard's picture can also be in a practice, and another device may have read its own copy of the card.
        let in_slots =
            games.iter().filter(|faces| slots.contains(&faces.slot)).flat_map(|faces| &faces.pictures);
        let of_cards = postcards.iter().map(|card| &card.cut).chain(in_slots).map(|cut| &cut.picture);
        let of_cards: HashSet<&String> =
            of_cards.filter(|id| enclosed.contains(*id) && !still_shown.contains(&id[..])).collect();
        let loses_deck = |faces: &Faces| {
            let is_dealt = |dealt| decks.iter().any(|removed| is_dealt_from(dealt, removed, &staying_decks));
            faces.deck.as_ref().is_some_and(is_dealt) || is_also_gone(faces)
        };
        let is_gone = |faces: &Faces| {
            slots.contains(&faces.slot)
                || faces
                    .pictures
                    .iter()
                    .any(|cut| photos.contains(&cut.picture) || of_cards.contains(&cut.picture))
                || loses_deck(faces)
        };
        let (gone, staying): (Vec<&Faces>, Vec<_>) = games.iter().partition(|faces| is_gone(faces));

        let in_games: HashSet<&String> =
            staying.iter().flat_map(|faces| &faces.pictures).map(|cut| &cut.picture).collect();
        for id in enclosed.iter().filter(|id| !still_shown.contains(&id[..]) && !in_games.contains(id)) {
            plan.photos.extend(tables.photos.get(id)?);
        }
        for faces in
            gone.into_iter().map(|faces| (faces.game, faces)).collect::<HashMap<_, _>>().into_values()
        {
            let deck = faces.deck.clone().filter(|_| !loses_deck(faces)).map(DealtDeck::without_pairs);
            plan.add_game(tables, faces, deck, slots.contains(&faces.slot), keeps_moves)?;
        }
        Ok(Self { postcards, decks, ..plan })
    }

    /// A finished game loses its pictures. A game under way is deleted, and so is any save whose slot is removed.
    fn add_game(
        &mut self,
        tables: Tables,
        faces: &Faces,
        deck: Option<DealtDeck>,
        slot_ends: bool,
        keeps_moves: bool,
    ) -> Result<()> {
        if let Some(WholeSave { saved, is_current, .. }) = tables.saves.whole(faces.game)? {
            let (is_under_way, has_moves) =
                (saved.won_at.is_none() && !saved.given_up, !saved.times.is_empty());
            if slot_ends || (is_under_way && !(keeps_moves && has_moves)) {
                self.deleted_saves.push(faces.game);
                self.puzzles_under_way += usize::from(is_under_way && has_moves);
                let successor = Successor { slot: saved.slot, code: saved.code, deck: deck.clone() };
                self.successors.extend((is_current && !slot_ends).then_some(successor));
            }
        }
        self.blanked_games.push((faces.clone(), deck));
        Ok(())
    }

    /// Says whether some enclosed picture is in no deck or postcard. Such a picture is unused unless a game shows it.
    pub fn may_find_unused(tables: Tables) -> Result<bool> {
        let enclosed = tables.photos.ids_in(Place::Enclosed)?;
        if enclosed.is_empty() {
            return Ok(false);
        }
        let (postcards, decks) = (tables.postcards.all()?, tables.decks.all()?);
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
            collections: self.collections.len(),
            postcards: self.postcards.len(),
            decks: self.decks.len(),
            puzzles: self.puzzles_under_way,
            pairs: self.shortened_decks.iter().map(lost_pairs).sum(),
            ..Losses::default()
        }
    }

    /// Changes the rows, and returns what it takes to change them back.
    pub fn apply(self, tables: Tables, id: i64) -> Result<RemovedRows> {
        let (mut framings, mut saves) = (Vec::new(), Vec::new());
        let featured =
            tables.photos.featured()?.filter(|(id, _)| self.photos.iter().any(|photo| photo.id == *id));
        for photo in &self.photos {
            framings.extend(tables.framings.get(&photo.id)?);
            tables.photos.delete(&photo.id)?;
            if !photo.enclosed {
                tables.removals.note(Removed::Photo(&photo.id))?;
            }
        }
        let mut collections = Vec::new();
        for row in &self.collections {
            let staying = tables.photos.noting(&row.id)?;
            for photo in &staying {
                tables.photos.edit_notes(&photo.id, |notes| _ = notes.collections.remove(&row.id))?;
            }
            tables.collections.delete(&row.id)?;
            tables.removals.note(Removed::Collection(&row.id))?;
            collections.push((row.clone(), staying));
        }
        for card in &self.postcards {
            tables.postcards.delete(&card.id)?;
            tables.removals.note(Removed::Postcard(&card.id))?;
        }
        for kept in &self.decks {
            tables.decks.delete(&kept.deck.id)?;
            tables.removals.note(Removed::Deck(kept.origin()))?;
        }
        self.shortened_decks.iter().try_for_each(|(_, after)| tables.decks.put(after))?;
        // All are read before any is deleted, since deleting one makes another the current game of its slot.
        for &id in &self.deleted_saves {
            saves.extend(tables.saves.whole(id)?);
        }
        self.deleted_saves.iter().try_for_each(|&id| tables.saves.delete(id))?;
        self.blanked_games
            .iter()
            .try_for_each(|(faces, deck)| tables.faces.set(faces.game, &[], deck.as_ref()))?;
        let Self { photos, postcards, decks, shortened_decks, blanked_games, .. } = self;
        let blanked_games = blanked_games.into_iter().map(|(faces, _)| faces).collect();
        Ok(RemovedRows {
            id,
            photos,
            collections,
            featured,
            framings,
            postcards,
            decks,
            shortened_decks,
            saves,
            blanked_games,
        })
    }
}

fn pictures_of<'a>(postcards: &'a [PostcardRow], decks: &'a [KeptDeck]) -> HashSet<&'a str> {
    let in_decks = decks.iter().flat_map(|kept| kept.deck.photos());
    postcards.iter().map(|card| &card.cut.picture[..]).chain(in_decks).collect()
}
