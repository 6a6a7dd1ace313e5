//! Each collection is two decks: one of its photos twice, and one of its photos with their captions.

use std::collections::HashSet;

use rand::seq::SliceRandom;
use serde::Serialize;
use ts_rs::TS;

use super::fairness;
use crate::app::{App, Job};
use crate::error::Result;
use crate::features::collections::{Listing, OF_CAPTIONS, Photo};
use crate::values::{Face, OwnDeck, Pair};

const OF_PHOTOS: &str = "photos:";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct CollectionDecks {
    pub collection: String,
    /// The collection of the built-in pictures has none.
    pub name: Option<String>,
    pub photos: CollectionDeck,
    pub captions: CollectionDeck,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct CollectionDeck {
    pub id: String,
    /// A deal has fewer than this if some of the photos look alike.
    pub pairs: usize,
}

pub(crate) fn photo_deck_id(collection: &str) -> String {
    format!("{OF_PHOTOS}{collection}")
}

/// Lists the collections that have enough photos for a game. No photo is looked at, as that could take minutes.
pub fn collection_decks(app: &App) -> Result<Vec<CollectionDecks>> {
    let listing = Listing::read(app)?;
    let decks = |(id, name): (&str, Option<&str>)| {
        let captions: HashSet<String> =
            listing.seen_in(id).filter_map(|photo| photo.notes.caption()).map(games::tidy).collect();
        CollectionDecks {
            collection: id.into(),
            name: name.map(String::from),
            photos: CollectionDeck { id: photo_deck_id(id), pairs: listing.seen_in(id).count() },
            captions: CollectionDeck { id: format!("{OF_CAPTIONS}{id}"), pairs: captions.len() },
        }
    };
    Ok(listing.names().map(decks).filter(|decks| decks.photos.pairs > 1).collect())
}

/// Draws enough pairs for the largest game. Gives none if the id is not that of a collection's deck.
pub(super) fn deck(job: &Job, id: &str) -> Result<Option<OwnDeck>> {
    let Some(collection) = id.strip_prefix(OF_PHOTOS).or(id.strip_prefix(OF_CAPTIONS)) else {
        return Ok(None);
    };
    let pair = |Photo { info, notes, .. }: &Photo| {
        let photo = Face::Photo { picture: info.id.clone(), turns: info.turns, frame: None };
        let partner = if id.starts_with(OF_CAPTIONS) {
            Face::Word { text: notes.caption()?.into() }
        } else {
            photo.clone()
        };
        Some([photo, partner])
    };
    let mut pairs: Vec<Pair> = Listing::read(job)?.seen_in(collection).filter_map(pair).collect();
    pairs.shuffle(&mut job.with_state(|state| state.fork_rng()));
    // Games keep their own copy of a deck, where the collection's name would outlast its removal.
    Ok(Some(OwnDeck { id: id.into(), name: String::new(), pairs: fairness::first_fair_pairs(job, pairs) }))
}
