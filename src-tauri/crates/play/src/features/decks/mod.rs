//! The player's own decks: making them, dealing from them, and sending them to a friend.

mod fairness;
mod sending;

use rand::seq::IndexedRandom;
use serde::Serialize;
use ts_rs::TS;

use self::fairness::fair_pairs;
pub(crate) use self::fairness::{count_distinct_photos, draw_photos};
pub use self::sending::{DeckFile, DeckTaken, export_deck};
pub(crate) use self::sending::{describe_deck_file, import_deck_file};
use crate::decks::{KeptDeck, Pair, new_name};
use crate::storage::{Rows, Store};
use crate::{DealtDeck, Face, Host, HostError, OwnDeck, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Decks {
    /// The newest first.
    pub own: Vec<DeckSummary>,
    /// How many pairs the player's photos make, up to the most that a game has.
    pub photos: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct DeckSummary {
    pub id: String,
    pub name: String,
    /// How many pairs it can deal.
    pub pairs: usize,
    pub first: Option<Pair>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct JudgedDeck {
    #[serde(flatten)]
    pub deck: OwnDeck,
    /// For each pair, whether it is dealt. One that repeats an earlier pair's face, or has lost its photo, is not.
    pub fair: Vec<bool>,
}

/// Slow.
pub fn list(host: &Host) -> Result<Decks> {
    let summary = |KeptDeck { deck, .. }| DeckSummary {
        pairs: dealable(host, &deck).len(),
        first: deck.pairs.first().cloned(),
        id: deck.id,
        name: deck.name,
    };
    let own = host.read(|rows| rows.decks())?.into_iter().map(summary).collect();
    Ok(Decks { own, photos: count_distinct_photos(host)? })
}

/// Slow.
pub fn deck(host: &Host, id: &str) -> Result<JudgedDeck> {
    Ok(judged(host, kept_deck(host, id)?.deck))
}

/// One with an empty id is new, and gets an id. Slow.
pub fn save_deck(host: &Host, deck: OwnDeck) -> Result<JudgedDeck> {
    let mut deck = deck.checked()?;
    let is_new = deck.id.is_empty();
    if is_new {
        deck.id = new_name();
    }
    {
        // An import compares its decks with those that were here when it began.
        let _turn = host.signals.folder.lock();
        let profile = &mut *host.profile.lock();
        let is_saved = profile.store.write(|rows| {
            let kept = match is_new {
                true => Some(KeptDeck::new(deck.clone(), next_added_at(rows, host.clock.timestamp())?)),
                false => {
                    rows.deck(&deck.id)?.map(|kept| kept.edited_to(deck.clone(), &mut profile.open_runs))
                }
            };
            kept.map(|kept| rows.put_deck(&kept)).transpose()
        })?;
        // A late save must not bring back a deck that has been deleted.
        is_saved.ok_or(HostError::DeckTooSmall)?;
    }
    Ok(judged(host, deck))
}

/// A JPEG of a photo as a card shows it. Slow.
pub fn face_photo(host: &Host, face: &Face) -> Result<Vec<u8>> {
    let Face::Photo { picture, turns, frame } = face else { return Err(HostError::BadDeck.into()) };
    Ok(fairness::face_picture(host, picture, *turns, *frame)?.to_jpeg())
}

/// `count` of a deck's pairs, at random. Slow.
pub(crate) fn draw_pairs(host: &Host, id: &str, count: usize) -> Result<DealtDeck> {
    let deck = kept_deck(host, id)?.deck;
    let fair = dealable(host, &deck);
    let pairs: Vec<Pair> = fair.sample(&mut rand::rng(), count).cloned().collect();
    if pairs.len() < count {
        return Err(HostError::DeckTooSmall.into());
    }
    Ok(DealtDeck { deck: OwnDeck { pairs, ..deck }, most: fair.len() })
}

/// Decodes ahead each photo of a deck that has not been compared yet, so that no deal waits for it.
/// Says whether it got through them all. Slow.
pub(crate) fn compare_ahead(host: &Host, is_stopped: impl Fn() -> bool) -> Result<bool> {
    let decks = {
        let _turn = host.signals.folder.lock();
        Store::beside(&host.folder)?.read(|rows| rows.decks())?
    };
    let mut faces = decks.iter().flat_map(|kept| kept.deck.pairs.iter().flatten());
    Ok(faces.all(|face| {
        fairness::likeness_of(host, face);
        !is_stopped()
    }))
}

/// Later than every deck here, so that the new one is listed first.
fn next_added_at(rows: Rows, now: i64) -> rusqlite::Result<i64> {
    Ok(now.max(rows.last_deck_added_at()? + 1))
}

fn kept_deck(host: &Host, id: &str) -> Result<KeptDeck> {
    Ok(host.read(|rows| rows.deck(id))?.ok_or(HostError::DeckTooSmall)?)
}

fn judged(host: &Host, deck: OwnDeck) -> JudgedDeck {
    JudgedDeck { fair: fair_pairs(host, &deck.pairs), deck }
}

fn dealable(host: &Host, deck: &OwnDeck) -> Vec<Pair> {
    let fair = deck.pairs.iter().zip(fair_pairs(host, &deck.pairs));
    fair.filter(|&(_, is_fair)| is_fair).map(|(pair, _)| pair.clone()).collect()
}
