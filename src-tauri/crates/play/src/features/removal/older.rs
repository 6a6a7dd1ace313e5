//! Finishing the removals that earlier formats only marked.

use std::collections::HashSet;
use std::path::Path;

use super::plan::Plan;
use super::{Thing, wipe};
use crate::OwnDeck;
use crate::decks::{KeptDeck, origin_of};
use crate::modes::{self, Mode};
use crate::storage::{Faces, Past, PhotoRow, Place, Rows};

/// No side of a photo in a sent deck is longer.
const CARD_SIDE: u32 = 400;

/// Earlier formats marked removed photos and enclosed ones alike. A sent deck's photos are nameless small squares.
pub(crate) fn came_enclosed(photo: &PhotoRow, is_in_postcard: bool, is_in_deck: bool) -> bool {
    let (width, height) = photo.size;
    is_in_postcard || (is_in_deck && photo.name.is_empty() && width == height && width <= CARD_SIDE)
}

/// Whether a game's deck is one of those with these origins and names. Format 2 could change a deck's id in a merge.
pub(crate) fn is_deck_among(dealt: &OwnDeck, origins_and_names: &HashSet<String>) -> bool {
    origins_and_names.contains(origin_of(&dealt.id)) || origins_and_names.contains(&dealt.name)
}

/// Runs within the migration. The player cannot be asked, so a game under way keeps its moves and shows numbers.
pub(crate) fn finish_older_removals(rows: Rows, past: Past, folder: &Path) -> rusqlite::Result<()> {
    let (removed_decks, removed_cards) = rows.marked_as_removed()?;
    let (postcards, decks) = (rows.postcards()?, rows.decks()?);
    let in_postcards: HashSet<&str> = postcards.iter().map(|card| &card.cut.picture[..]).collect();
    let in_decks: HashSet<&str> = decks.iter().flat_map(|kept| kept.deck.photos()).collect();
    let is_staying = |kept: &&KeptDeck| !removed_decks.contains(&kept.deck.id);
    let known: HashSet<String> = decks
        .iter()
        .filter(is_staying)
        .flat_map(|kept| [kept.origin().into(), kept.deck.name.clone()])
        .collect();

    let mut things: Vec<Thing> = removed_decks.iter().cloned().map(Thing::Deck).collect();
    things.extend(removed_cards.into_iter().map(|id| Thing::Postcard(modes::Postcard(id).name())));
    for id in rows.photo_ids_in(Place::Unsorted)? {
        let is_enclosed =
            |photo| came_enclosed(&photo, in_postcards.contains(&id[..]), in_decks.contains(&id[..]));
        match rows.photo_row(&id)?.is_some_and(is_enclosed) {
            true => rows.set_photo_place(&id, Place::Enclosed)?,
            false => things.push(Thing::Photo(id)),
        }
    }
    let slots: HashSet<String> = postcards.iter().map(|card| card.slot()).collect();
    // After a salvage, a missing deck or postcard may have been lost and not removed.
    let is_left_over = |faces: &Faces| {
        past != Past::Salvaged
            && (faces.deck.as_ref().is_some_and(|dealt| !is_deck_among(&dealt.deck, &known))
                || (modes::Postcard::parse(&faces.slot).is_some() && !slots.contains(&faces.slot)))
    };
    let undo = Plan::with_games(rows, &things, is_left_over, true)?.apply(rows, 0)?;
    if !things.is_empty() || !undo.games().is_empty() {
        wipe::demand_wipe(folder).unwrap_or_else(|error| log::error!("no wipe was noted: {error}"));
    }
    Ok(())
}
