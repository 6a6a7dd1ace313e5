//! Finds the album's puzzles that are begun and not yet solved.

use std::cmp::Reverse;

use games::Kind;

use crate::app::Job;
use crate::error::Result;
use crate::game_facts::ALBUM_GAMES;
use crate::state::{Attempt, SaveKey, State};
use crate::values::{SavedGame, WRAPPED_SLOT_PREFIX};

/// Lists the latest first. A loaded game may be ahead of the disk, so it is preferred to its save.
pub(super) fn puzzles(job: &Job, game: Kind) -> Result<Vec<(SaveKey, Attempt)>> {
    let (mut saves, unloaded) = job.with_state(|state| {
        let loaded = state.games.iter().filter(|(key, _)| is_listed(key, game));
        let saves: Vec<SavedGame> = loaded.map(|(key, game)| game.attempt.to_saved(key, state.now)).collect();
        let unloaded = stored(state, game).map(|all| {
            Vec::from_iter(
                all.into_iter().filter(|(key, _)| !state.games.contains_key(key)).map(|(_, id)| id),
            )
        });
        (saves, unloaded)
    });
    for id in unloaded? {
        saves.extend(job.read(|tables| tables.saves.get(id))?);
    }
    saves.retain(|saved| saved.won_at.is_none() && !saved.times.is_empty());
    saves.sort_by_key(|saved| Reverse(saved.played_at));
    Ok(saves.iter().filter_map(|saved| job.slots().restore(saved).ok()).collect())
}

/// The sender chose a gift's game, so its puzzle is listed whichever game the album shows.
fn is_listed(key: &SaveKey, game: Kind) -> bool {
    key.rules.album_entry.is_some() && (key.game == game || key.slot.starts_with(WRAPPED_SLOT_PREFIX))
}

/// Lists the album's slots whose stored game is under way, each with that game's id.
fn stored(state: &State, shown: Kind) -> Result<Vec<(SaveKey, i64)>> {
    let mut all = Vec::new();
    for game in ALBUM_GAMES {
        let slots = state.database.read(|tables| tables.saves.under_way(game))?;
        all.extend(
            slots.into_iter().filter_map(|(slot, id)| Some((state.slots.key(game, Some(&slot)).ok()?, id))),
        );
    }
    all.retain(|(key, _)| is_listed(key, shown));
    Ok(all)
}
