//! The player's own decks: making them, dealing from them, and sending them to a friend.

mod fairness;
mod of_collection;
mod sending;
mod word_list;

use rand::seq::IndexedRandom;
use serde::Serialize;
use ts_rs::TS;

use self::fairness::fair_pairs;
pub(crate) use self::fairness::{count_distinct_photos, draw_photos};
pub(crate) use self::of_collection::photo_deck_id;
pub use self::of_collection::{CollectionDecks, collection_decks};
pub use self::sending::{DeckFile, DeckTaken, export_deck};
pub(crate) use self::sending::{describe_deck_file, import_deck_file};
pub use self::word_list::{ListChoices, SkipReason, SkippedLine, WordList, read_word_list, text_of_list};
use crate::app::Job;
use crate::error::{AppError, Result};
use crate::storage::Tables;
use crate::values::{DealtDeck, Face, KeptDeck, OwnDeck, Pair, new_text_id};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Decks {
    /// The newest deck comes first.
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
    /// Says for each pair whether it can be dealt. It cannot if it repeats an earlier face or has lost its photo.
    pub fair: Vec<bool>,
}

pub fn list(job: &Job) -> Result<Decks> {
    let summary = |KeptDeck { deck, .. }| DeckSummary {
        pairs: dealable(job, &deck).len(),
        first: deck.pairs.first().cloned(),
        id: deck.id,
        name: deck.name,
    };
    let own = job.read(|tables| tables.decks.all())?.into_iter().map(summary).collect();
    Ok(Decks { own, photos: count_distinct_photos(job)? })
}

pub fn deck(job: &Job, id: &str) -> Result<JudgedDeck> {
    Ok(judged(job, kept_deck(job, id)?.deck))
}

/// Saves a deck. A deck with an empty id is new, and is given an id.
pub fn save_deck(job: &Job, deck: OwnDeck) -> Result<JudgedDeck> {
    let mut deck = deck.checked()?;
    let is_new = deck.id.is_empty();
    if is_new {
        deck.id = new_text_id();
    }
    // An import compares its decks with those that were here when it began, so this waits for one to end.
    let is_saved = job.lock_folder().with_state(|state| {
        state.database.write(|tables| {
            let kept = match is_new {
                true => Some(KeptDeck::new(deck.clone(), next_added_at(tables, state.clock.timestamp())?)),
                false => {
                    tables.decks.get(&deck.id)?.map(|kept| kept.edited_to(deck.clone(), &mut state.open_runs))
                }
            };
            kept.map(|kept| tables.decks.put(&kept)).transpose()
        })
    })?;
    // A late save must not bring back a deck that has been deleted.
    is_saved.ok_or(AppError::DeckTooSmall)?;
    Ok(judged(job, deck))
}

/// Gives a JPEG of a photo as a card shows it.
pub fn face_photo(job: &Job, face: &Face) -> Result<Vec<u8>> {
    let Face::Photo { picture, turns, frame } = face else { return Err(AppError::BadDeck.into()) };
    Ok(fairness::face_picture(job, picture, *turns, *frame)?.to_jpeg())
}

/// Gives a deck with only the pairs that can be dealt together, or none if the deck is gone.
pub(crate) fn dealable_deck(job: &Job, id: &str) -> Result<Option<OwnDeck>> {
    match job.read(|tables| tables.decks.get(id))? {
        Some(KeptDeck { deck, .. }) => Ok(Some(OwnDeck { pairs: dealable(job, &deck), ..deck })),
        None => of_collection::deck(job, id),
    }
}

/// Draws `count` pairs at random from what [`dealable_deck`] gave.
pub(crate) fn draw_pairs(job: &Job, deck: OwnDeck, count: usize) -> DealtDeck {
    let pairs = deck.pairs.sample(&mut job.with_state(|state| state.fork_rng()), count).cloned().collect();
    DealtDeck { most: deck.pairs.len(), deck: OwnDeck { pairs, ..deck } }
}

/// Decodes each photo of a deck that has not been compared yet, so that no deal has to wait for that.
pub(crate) fn compare_new_decks(job: &Job) {
    let Some(budget) = job.idle_budget() else { return };
    if !job.with_state(|state| std::mem::take(&mut state.has_new_decks)) {
        return;
    }
    let decks =
        job.lock_folder().side_database().and_then(|database| database.read(|tables| tables.decks.all()));
    for face in decks.iter().flatten().flat_map(|kept| kept.deck.pairs.iter().flatten()) {
        if budget.is_stopped() {
            return job.with_state(|state| state.has_new_decks = true);
        }
        fairness::likeness_of(job, face);
    }
}

/// Gives a time later than that of every stored deck, so that a new deck is listed first.
fn next_added_at(tables: Tables, now: i64) -> rusqlite::Result<i64> {
    Ok(now.max(tables.decks.last_added_at()? + 1))
}

fn kept_deck(job: &Job, id: &str) -> Result<KeptDeck> {
    Ok(job.read(|tables| tables.decks.get(id))?.ok_or(AppError::DeckTooSmall)?)
}

fn judged(job: &Job, deck: OwnDeck) -> JudgedDeck {
    JudgedDeck { fair: fair_pairs(job, &deck.pairs), deck }
}

fn dealable(job: &Job, deck: &OwnDeck) -> Vec<Pair> {
    let fair = deck.pairs.iter().zip(fair_pairs(job, &deck.pairs));
    fair.filter(|&(_, is_fair)| is_fair).map(|(pair, _)| pair.clone()).collect()
}
