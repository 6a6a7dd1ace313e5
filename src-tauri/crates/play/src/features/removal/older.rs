//! Finishing the removals that earlier formats only marked.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::plan::Plan;
use super::{Thing, wipe};
use crate::features::postcards;
use crate::storage::{Faces, PhotoRow, Place, PriorState, Tables};
use crate::values::{DealtDeck, KeptDeck, OwnDeck, Pair, origin_of};

/// No photo in a sent deck has a side longer than this.
const CARD_SIDE: u32 = 400;

/// Tells an enclosed photo from a removed one, which earlier formats marked alike. A sent deck's photos are
/// small squares with no name.
pub(crate) fn came_enclosed(photo: &PhotoRow, is_in_postcard: bool, is_in_deck: bool) -> bool {
    let (width, height) = photo.size;
    is_in_postcard || (is_in_deck && photo.name.is_empty() && width == height && width <= CARD_SIDE)
}

/// Finds the deck that an older game was dealt from. A merge in format 2 could change a deck's id and leave its
/// games with the old one.
#[derive(Default)]
pub(crate) struct DeckIndex {
    origins: HashSet<String>,
    /// Maps each pair, as JSON, to the id and name of a deck that has it.
    pairs: HashMap<String, (String, String)>,
}

fn pair_key(pair: &Pair) -> String {
    serde_json::to_string(pair).expect("a pair is plain data")
}

impl DeckIndex {
    pub fn add(&mut self, kept: &KeptDeck) {
        let OwnDeck { id, name, pairs } = &kept.deck;
        self.origins.insert(kept.origin().into());
        self.pairs.extend(pairs.iter().map(|pair| (pair_key(pair), (id.clone(), name.clone()))));
    }

    /// Gives the game's pairs under the id and name of their deck. None if that deck has been deleted.
    pub fn relabelled(&self, dealt: &DealtDeck) -> Option<DealtDeck> {
        if self.origins.contains(origin_of(&dealt.deck.id)) {
            return Some(dealt.clone());
        }
        let decks: Vec<_> =
            dealt.deck.pairs.iter().map(|pair| self.pairs.get(&pair_key(pair))).collect::<Option<_>>()?;
        let (id, name) = (*decks.first()?).clone();
        Some(DealtDeck { deck: OwnDeck { id, name, pairs: dealt.deck.pairs.clone() }, most: dealt.most })
    }
}

/// Runs within the migration. The player cannot be asked, so a game under way keeps its moves and shows numbers.
pub(crate) fn finish_older_removals(
    tables: Tables,
    prior: PriorState,
    folder: &Path,
) -> rusqlite::Result<()> {
    let (removed_decks, removed_cards) = tables.older.marked_as_removed()?;
    let (postcards, decks) = (tables.postcards.all()?, tables.decks.all()?);
    let in_postcards: HashSet<&str> = postcards.iter().map(|card| &card.cut.picture[..]).collect();
    let in_decks: HashSet<&str> = decks.iter().flat_map(|kept| kept.deck.photos()).collect();
    let mut index = DeckIndex::default();
    decks.iter().filter(|kept| !removed_decks.contains(&kept.deck.id)).for_each(|kept| index.add(kept));

    let mut things: Vec<Thing> = removed_decks.iter().cloned().map(Thing::Deck).collect();
    things.extend(removed_cards.into_iter().map(|id| Thing::Postcard(postcards::slot_of(&id))));
    for id in tables.photos.ids_in(Place::Unsorted)? {
        let is_enclosed =
            |photo| came_enclosed(&photo, in_postcards.contains(&id[..]), in_decks.contains(&id[..]));
        match tables.photos.get(&id)?.is_some_and(is_enclosed) {
            true => tables.photos.set_place(&id, Place::Enclosed)?,
            false => things.push(Thing::Photo(id)),
        }
    }
    let slots: HashSet<String> = postcards.iter().map(|card| postcards::slot_of(&card.id)).collect();
    // After a salvage, a missing deck or postcard may have been lost and not removed.
    let is_left_over = |faces: &Faces| {
        prior != PriorState::Salvaged
            && (faces.deck.as_ref().is_some_and(|dealt| index.relabelled(dealt).is_none())
                || (postcards::id_in(&faces.slot).is_some() && !slots.contains(&faces.slot)))
    };
    for faces in tables.faces.of_all_games()? {
        let deck = faces.deck.as_ref().and_then(|dealt| index.relabelled(dealt));
        if deck.is_some() && deck != faces.deck {
            tables.faces.set(faces.game, &faces.pictures, deck.as_ref())?;
        }
    }
    let removed = Plan::with_games(tables, &things, is_left_over, true)?.apply(tables, 0)?;
    if !things.is_empty() || !removed.games().is_empty() {
        wipe::demand_wipe(folder).unwrap_or_else(|error| log::error!("no wipe was noted: {error}"));
    }
    Ok(())
}
