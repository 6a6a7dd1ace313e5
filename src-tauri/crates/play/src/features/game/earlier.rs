//! The games that were replaced by others, and can be brought back.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use games::{Code, Size};
use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::error::{AppError, Result};
use crate::state::save_policy::Written;
use crate::state::{Attempt, LoadedGame, SaveKey, State, View};
use crate::storage::{Removed, SaveSummary};
use crate::values::{Aid, millis};

/// With more unfinished games than this in a slot, the app offers to remove the oldest. It never does so unasked.
const UNFINISHED_KEPT: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EarlierGame {
    pub id: i64,
    pub code: String,
    pub size: Size,
    pub moves: u32,
    pub elapsed_ms: i64,
    /// This is in milliseconds since 1970. It is absent for an untouched deal, or a game saved by the first release.
    pub played_at: Option<i64>,
    pub begun: bool,
    pub solved: bool,
    /// It is a speed solve that its session's averages count as the worst, so it cannot be removed.
    pub given_up: bool,
    pub aid: Option<Aid>,
}

/// A slot's earlier games as their sheet lists them, the most recently played first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct SortedGames {
    pub unfinished: Vec<EarlierGame>,
    pub won: Vec<EarlierGame>,
    /// The ids of the oldest unfinished games, which the player is offered to remove.
    pub surplus: Vec<i64>,
    /// How many unfinished games would then be left.
    pub kept: usize,
}

/// Lists the slot's earlier games, the most recently replaced first.
pub fn earlier_games(app: &App, key: &SaveKey) -> Result<Vec<EarlierGame>> {
    app.with_state(|state| list(state, key))
}

pub fn sorted_earlier_games(app: &App, key: &SaveKey) -> Result<SortedGames> {
    let mut games = earlier_games(app, key)?;
    // An import adds old games last, so sort by when they were played and not by when they were replaced.
    games.sort_by_key(|game| Reverse(game.played_at));
    let (won, unfinished): (Vec<_>, Vec<_>) =
        games.into_iter().filter(|game| game.begun).partition(|game| game.solved);
    let surplus =
        unfinished.iter().filter(|game| !game.given_up).skip(UNFINISHED_KEPT).map(|game| game.id).collect();
    Ok(SortedGames { unfinished, won, surplus, kept: UNFINISHED_KEPT })
}

/// Says how an earlier game stands, without bringing it back.
pub fn earlier_view(app: &App, key: &SaveKey, id: i64) -> Result<View> {
    let saved = app.with_state(|state| {
        find(state, key, Some(id))?;
        match unsaved_at(state, id) {
            Some(at) => Ok(Some(state.pending.replaced[at].1.attempt.to_saved(key, Duration::ZERO))),
            None => state.database.read(|tables| tables.saves.get(id)),
        }
    })?;
    Ok(View::of(&Attempt::restore(&saved.ok_or(AppError::NoEarlierGame)?)?, key, Duration::ZERO))
}

/// Brings back an earlier game, by default the one replaced last. For a given-up solve it brings back a copy.
pub fn bring_back(app: &App, key: &SaveKey, id: Option<i64>) -> Result<View> {
    app.with_state(|state| {
        let id = find(state, key, id)?;
        let was_retried = state.database.read(|tables| tables.saves.was_retried(key, id))?;
        let mut game = match unsaved_at(state, id) {
            Some(at) if state.pending.replaced[at].1.attempt.is_given_up => {
                LoadedGame::new(state.pending.replaced[at].1.attempt.uncounted_copy()?)
            }
            Some(at) => state.pending.replaced.remove(at).1,
            None => state.load(key, id)?.ok_or(AppError::GameSetAside)?,
        };
        // Only a first attempt sets a record, and the player has practised this deal since.
        game.attempt.is_fresh &= !was_retried || game.attempt.won_at.is_some();
        game.written = Written { has_row: false, is_whole: false, ..game.written };
        Ok(state.replace(key, game))
    })
}

/// Deletes these of the slot's earlier games for good. Their wins stay.
pub fn forget_games(app: &App, key: &SaveKey, ids: &[i64]) -> Result<()> {
    let ids: HashSet<&i64> = ids.iter().collect();
    app.with_state(|state| {
        state.write_pending()?;
        let earlier = list(state, key)?;
        state.database.write(|tables| {
            earlier.iter().filter(|game| ids.contains(&game.id) && !game.given_up).try_for_each(|game| {
                let origin = tables.saves.get(game.id)?.map_or(game.id, |saved| saved.origin());
                tables.removals.note(Removed::Game(origin))?;
                tables.saves.delete(game.id)
            })
        })
    })
}

fn list(state: &mut State, key: &SaveKey) -> Result<Vec<EarlierGame>> {
    let current = state.game(key).attempt.id;
    let unsaved = state.pending.replaced.iter().rev().filter(|(its_key, _)| its_key == key);
    let mut all: Vec<SaveSummary> = unsaved.map(|(_, game)| summary(&game.attempt)).collect();
    let mut stored = state.database.read(|tables| tables.saves.summaries(key))?;
    stored.retain(|save| {
        save.id != current
            && !state.pending.set_aside.contains(&save.id)
            && all.iter().all(|newer| newer.id != save.id)
    });
    all.append(&mut stored);
    Ok(all.into_iter().filter_map(listed).collect())
}

fn listed(save: SaveSummary) -> Option<EarlierGame> {
    let SaveSummary { id, code, moves, elapsed_ms, played_at, aid, .. } = save;
    let (begun, solved, given_up) = (save.is_begun, save.is_won, save.is_given_up);
    let size = code.parse::<Code>().ok()?.setup.size();
    Some(EarlierGame { id, code, size, moves, elapsed_ms, played_at, begun, solved, given_up, aid })
}

fn summary(attempt: &Attempt) -> SaveSummary {
    SaveSummary {
        id: attempt.id,
        code: attempt.deal.code.to_string(),
        moves: attempt.history().moves(),
        elapsed_ms: millis(attempt.elapsed(Duration::ZERO)),
        played_at: attempt.played_at,
        is_won: attempt.won_at.is_some(),
        is_begun: attempt.is_begun(),
        is_fresh: attempt.is_fresh,
        is_given_up: attempt.is_given_up,
        aid: attempt.aid,
    }
}

/// Checks that the slot has an earlier game with this id. Without one, it finds the game that was replaced last.
fn find(state: &mut State, key: &SaveKey, id: Option<i64>) -> Result<i64> {
    let mut ids = list(state, key)?.into_iter().map(|game| game.id);
    Ok(ids.find(|&earlier| id.is_none_or(|id| id == earlier)).ok_or(AppError::NoEarlierGame)?)
}

fn unsaved_at(state: &State, id: i64) -> Option<usize> {
    state.pending.replaced.iter().position(|(_, game)| game.attempt.id == id)
}
