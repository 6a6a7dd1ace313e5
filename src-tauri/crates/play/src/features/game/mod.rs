//! Playing a game in any slot: moves, the clock, new deals, and the games that were replaced.

mod dealing;
mod earlier;
mod restarting;
mod slots;

use std::time::Duration;

use games::{Board, Code};

pub use self::dealing::{
    code_of, fit_room, larger_game, new_game, open_game, open_pasted, play_picture, set_up_deck, set_up_game,
};
pub(crate) use self::dealing::{deal, deal_like, from_deck, set_up};
pub use self::earlier::{
    EarlierGame, SortedGames, bring_back, earlier_games, earlier_view, forget_games, sorted_earlier_games,
};
pub(crate) use self::restarting::Finished;
pub use self::restarting::{restart, try_from};
pub(crate) use self::slots::{practice_rules, slot_rules};
use crate::app::App;
use crate::error::{AppError, Result};
use crate::state::{LoadedGame, Materials, SaveKey, View};

/// Gives the slot's game as it is to be shown now. Unlike other reads, it may write, to bring the game up to date.
pub fn view(app: &App, key: &SaveKey) -> View {
    app.with_state(|state| {
        state.bring_up_to_date(key);
        state.view(key)
    })
}

/// Gives the slot's game for a small picture of it, and changes nothing. The board is as it was dealt, because a
/// game under way must not be studied while its clock stands still.
pub fn glimpse(app: &App, key: &SaveKey) -> View {
    app.with_state(|state| View { board: state.game(key).attempt.deal.position.board(), ..state.view(key) })
}

/// Gives a deal of this code that belongs to no slot, as a preview of the player's options.
pub fn sample(app: &App, code: &str) -> Result<View> {
    let code: Code = code.parse()?;
    let key = app.slots().free(code.setup.kind());
    let game = app.with_state(|state| state.deal(code, Materials::default()))?;
    Ok(View::of(&game.attempt, &key, Duration::ZERO))
}

/// A large board's view gives only what the move has changed.
pub fn play(app: &App, key: &SaveKey, notation: &str) -> Result<View> {
    let view = app.with_state(|state| {
        let before = state.game(key).attempt.position().clone();
        let view = state.change(key, |game, now| game.play(notation, now))?;
        Ok(View { board: state.game(key).attempt.position().board_since(&before), ..view })
    });
    app.set_speed_session(key.rules.is_speed_session);
    view
}

/// Gives the board as a move would leave it, and plays nothing.
pub fn foresee(app: &App, key: &SaveKey, notation: &str) -> Result<Board> {
    let position = app.with_state(|state| {
        let attempt = &state.game(key).attempt;
        (!attempt.traits().has_secrets).then(|| attempt.position().clone())
    });
    let before = position.ok_or(AppError::NotInThisGame)?;
    let mut after = before.clone();
    after.play(notation)?;
    Ok(after.board_since(&before))
}

pub fn undo(app: &App, key: &SaveKey) -> Result<View> {
    app.with_state(|state| state.change(key, LoadedGame::undo))
}

pub fn redo(app: &App, key: &SaveKey) -> Result<View> {
    app.with_state(|state| state.change(key, LoadedGame::redo))
}

pub fn pause(app: &App, key: &SaveKey) -> Result<View> {
    adjust(app, key, |game, now| game.attempt.pause(now))
}

/// Pauses a game that has left the screen, and ends the coach's work on it.
pub fn leave(app: &App, key: &SaveKey) -> Result<View> {
    app.set_speed_session(false);
    adjust(app, key, |game, now| {
        game.advice.stop_searching();
        game.attempt.pause(now);
    })
}

/// Starts a paused clock again, and ends a picture's preview.
pub fn resume(app: &App, key: &SaveKey) -> Result<View> {
    adjust(app, key, LoadedGame::resume)
}

/// Turns back cards that do not match. In calm play they stay face up until the player taps.
pub fn settle(app: &App, key: &SaveKey) -> Result<View> {
    adjust(app, key, |game, now| _ = game.settle(now))
}

/// Makes a change that no rule can refuse.
fn adjust(app: &App, key: &SaveKey, change: fn(&mut LoadedGame, Duration)) -> Result<View> {
    app.with_state(|state| {
        state.change(key, |game, now| {
            change(game, now);
            Ok(())
        })
    })
}
