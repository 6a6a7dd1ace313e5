//! Beginning again: at the deal, or at a move of a finished game.

use std::time::Duration;

use super::slots::PRACTICE_SLOT;
use crate::app::App;
use crate::error::{AppError, Result};
use crate::state::{Attempt, Deal, LoadedGame, Materials, NewGame, SaveKey, State, View};
use crate::values::{Aid, PracticeStart, millis, new_id};

/// A won game, with each slide of several pieces taken apart into single moves.
pub(crate) struct Finished {
    pub key: SaveKey,
    pub attempt: Attempt,
    pub moves: Vec<String>,
    /// The game's clock at each move, in milliseconds.
    pub times: Vec<i64>,
}

impl Finished {
    pub fn load(app: &App, id: i64) -> Result<Self> {
        let saved = app.with_state(|state| {
            let is_it =
                |(_, game): &(&SaveKey, &LoadedGame)| game.attempt.id == id && game.attempt.won_at.is_some();
            match state.unsaved_games().find(is_it) {
                Some((key, game)) => Ok(Some(game.attempt.to_saved(key, Duration::ZERO))),
                None => state.database.read(|tables| tables.wins.replay(id)),
            }
        })?;
        let (key, attempt) = app.slots().restore(&saved.ok_or(AppError::NoSuchReplay)?)?;
        let single_moves = attempt.history().played().iter().flat_map(|entry| {
            let singles = attempt.position().single_moves(&entry.notation);
            singles.into_iter().map(|notation| (notation, millis(entry.at)))
        });
        let (moves, times) = single_moves.unzip();
        Ok(Self { key, attempt, moves, times })
    }

    /// Replays the first `step` moves of the game.
    pub fn until(&self, step: usize) -> Result<Attempt> {
        let moves = self.moves.iter().map(String::as_str).zip(self.times.iter().copied());
        Attempt::after(self.attempt.deal.clone(), moves.take(step))
    }

    /// Gives the game's clock after the given number of moves, in milliseconds.
    pub fn time_after(&self, moves: usize) -> i64 {
        match moves {
            0 => 0,
            _ if moves == self.moves.len() => millis(self.attempt.elapsed(Duration::ZERO)),
            _ => self.times[moves - 1],
        }
    }
}

/// Begins a new attempt, so a restart by mistake can be brought back. A practice goes back to the move where it began.
pub fn restart(app: &App, key: &SaveKey) -> Result<View> {
    let start = app.with_state(|state| state.game(key).attempt.deal.practice_start);
    if let Some(view) = start.and_then(|PracticeStart { win, step }| try_from(app, win, step).ok()) {
        return Ok(view);
    }
    app.with_state(|state| {
        let game = match key.rules.new_game {
            NewGame::Redraw => state.first_game(key),
            NewGame::Reshuffle | NewGame::Restart => next_attempt(state, key)?,
        };
        Ok(state.replace(key, game))
    })
}

/// The player may remember hidden cards, so a random deal is shuffled again. A fixed deal is kept, and having
/// seen its cards counts as help.
fn next_attempt(state: &mut State, key: &SaveKey) -> Result<LoadedGame> {
    let last = &state.game(key).attempt;
    let (deal, has_secrets) = (last.deal.clone(), last.traits().has_secrets);
    if has_secrets && last.is_fresh && !key.rules.keeps_help {
        let Deal { code, pictures, deck, photos_available, room, .. } = deal;
        let deck = deck.filter(|dealt| !dealt.deck.pairs.is_empty());
        let mut game = state.deal(code.unseeded(), Materials { pictures, deck, photos_available })?;
        game.attempt.deal.room = room;
        return Ok(game);
    }
    let mut attempt = Attempt::at(deal);
    attempt.aid = (has_secrets && (last.is_begun() || last.aid == Some(Aid::Seen))).then_some(Aid::Seen);
    Ok(LoadedGame::new(attempt))
}

/// Plays on from a step of a finished game, as practice. The player has seen its review, which counts as help.
pub fn try_from(app: &App, id: i64, step: usize) -> Result<View> {
    let finished = Finished::load(app, id)?;
    let mut game = LoadedGame::new(finished.until(step)?);
    game.attempt.history().check_unsolved()?;
    (game.attempt.deal.id, game.attempt.deal.practice_start) =
        (new_id(), Some(PracticeStart { win: id, step }));
    game.attempt.aid = Some(Aid::Coach);
    let key = app.slots().own_key(finished.key.game, PRACTICE_SLOT);
    Ok(app.with_state(|state| {
        game.resume(state.now);
        state.replace(&key, game)
    }))
}
