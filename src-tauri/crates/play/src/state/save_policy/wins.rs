//! Keeping each win once.

use std::time::Duration;

use rusqlite::Result;

use crate::state::score::Score;
use crate::state::{Attempt, SaveKey};
use crate::storage::{Tables, WinRow};
use crate::values::{Best, SavedGame, Win, millis, new_id};

/// Finds this attempt's win, which may be stored under another id.
pub(super) fn find(tables: Tables, attempt: &Attempt) -> Result<Option<Win>> {
    let own = (attempt.won_at, millis(attempt.elapsed(Duration::ZERO)), attempt.history().moves());
    let copies = tables.wins.copies(attempt.origin)?;
    Ok(copies.into_iter().find(|win| (Some(win.won_at), win.elapsed_ms, win.moves) == own))
}

/// Adds a par that was found after the win. If there is one already, the higher stays, so that no star is lost.
pub(crate) fn add_par(tables: Tables, win: &Win, key: &SaveKey, attempt: &Attempt) -> Result<()> {
    let Score { par, stars, .. } = Score::of(attempt, &key.rules);
    match par.is_some_and(|par| win.par.is_none_or(|known| par.moves > known.moves)) {
        true => tables.wins.set_par(win.id, par, stars),
        false => Ok(()),
    }
}

/// How a new win stands among those of its size that count.
#[derive(Debug, Default)]
pub(crate) struct NewRecords {
    pub bests: Vec<Best>,
    pub is_first: bool,
}

/// Records a game that was won on this device. Gives none unless the win is new.
pub(super) fn record_own(tables: Tables, key: &SaveKey, attempt: &Attempt) -> Result<Option<NewRecords>> {
    if attempt.won_at.is_none() {
        return Ok(None);
    }
    if let Some(known) = find(tables, attempt)? {
        return add_par(tables, &known, key, attempt).map(|()| None);
    }
    // This is decided now and stored, because a clock that was set back would make a repeat look like the first win.
    let is_repeat = key.rules.scores_only_first_win && tables.wins.first_in(key)?.is_some();
    let id = if tables.wins.has(attempt.id)? { new_id() } else { attempt.id };
    add(tables, id, key, attempt, is_repeat)?;
    let (size, mut bests) = (attempt.deal.code.size(), Vec::new());
    for &best in Best::kinds(attempt.traits().counts_moves) {
        bests.extend(tables.wins.record_holder(&size, best)?.filter(|win| win.id == id).map(|_| best));
    }
    let is_first = !bests.is_empty() && tables.wins.counted(&size, 2)?.len() == 1;
    Ok(Some(NewRecords { bests, is_first }))
}

pub(super) fn replay(id: i64, key: &SaveKey, attempt: &Attempt, repeat: bool) -> SavedGame {
    let origin = (id != attempt.origin).then_some(attempt.origin);
    SavedGame { id, origin, repeat, ..attempt.to_saved(key, Duration::ZERO) }
}

pub(super) fn add(tables: Tables, id: i64, key: &SaveKey, attempt: &Attempt, is_repeat: bool) -> Result<()> {
    let (code, score, replay) =
        (&attempt.deal.code, Score::of(attempt, &key.rules), replay(id, key, attempt, is_repeat));
    let win = Win {
        id,
        code: replay.code.clone(),
        won_at: replay.won_at.unwrap_or_default(),
        elapsed_ms: replay.elapsed_ms,
        moves: attempt.history().moves(),
        all_moves: attempt.all_moves(),
        par: score.par,
        stars: score.stars,
        aid: replay.aid,
        counts: score.counts,
    };
    let scored_in = (!is_repeat && (key.rules.scores)(code)).then(|| key.slot.clone());
    // A win that stays out of the records is filed under its slot, since the records list only sizes that are codes.
    let size = if key.rules.is_in_records { code.size() } else { key.slot.clone() };
    tables.wins.add(&WinRow { game: key.game, size, scored_in, win }, &replay)
}
