//! Keeping each win once.

use std::time::Duration;

use rusqlite::Result;

use crate::attempt::{Attempt, Saved, millis, new_id};
use crate::score::Score;
use crate::storage::{Rows, WinRow};
use crate::{Best, Seat, Win};

/// This very win, under whatever id it has here.
pub(super) fn find(rows: Rows, attempt: &Attempt) -> Result<Option<Win>> {
    let own = (attempt.won_at, millis(attempt.elapsed(Duration::ZERO)), attempt.history().moves());
    let copies = rows.copies_among_wins(attempt.origin)?;
    Ok(copies.into_iter().find(|win| (Some(win.won_at), win.elapsed_ms, win.moves) == own))
}

/// Adds a par that comes late. Of two that searches found, the kinder stays, so that no star is lost.
pub(crate) fn add_par(rows: Rows, win: &Win, seat: &Seat, attempt: &Attempt) -> Result<()> {
    let Score { par, stars, .. } = Score::of(attempt, seat.mode());
    match par.is_some_and(|par| win.par.is_none_or(|known| par.moves > known.moves)) {
        true => rows.set_par(win.id, par, stars),
        false => Ok(()),
    }
}

/// How a new win stands among those of its size that count.
#[derive(Debug, Default)]
pub(crate) struct Feats {
    pub bests: Vec<Best>,
    pub is_first: bool,
}

/// Keeps a game that was won on this device. None unless the win is new.
pub(super) fn record_own(rows: Rows, seat: &Seat, attempt: &Attempt) -> Result<Option<Feats>> {
    if attempt.won_at.is_none() {
        return Ok(None);
    }
    if let Some(known) = find(rows, attempt)? {
        return add_par(rows, &known, seat, attempt).map(|()| None);
    }
    // It is decided now, since a clock that was set back would make it look the earlier.
    let is_repeat = seat.mode().scores_only_the_first_win() && rows.first_win(seat)?.is_some();
    let id = if rows.has_win(attempt.id)? { new_id() } else { attempt.id };
    add(rows, id, seat, attempt, is_repeat)?;
    let (size, mut bests) = (attempt.deal.code.size(), Vec::new());
    for best in Best::ALL {
        bests.extend(rows.record_holder(&size, best)?.filter(|win| win.id == id).map(|_| best));
    }
    let is_first = !bests.is_empty() && rows.counted_wins(&size, 2)?.len() == 1;
    Ok(Some(Feats { bests, is_first }))
}

pub(super) fn replay(id: i64, seat: &Seat, attempt: &Attempt, repeat: bool) -> Saved {
    let origin = (id != attempt.origin).then_some(attempt.origin);
    Saved { id, origin, repeat, ..attempt.to_saved(seat.mode().name(), Duration::ZERO) }
}

pub(super) fn add(rows: Rows, id: i64, seat: &Seat, attempt: &Attempt, is_repeat: bool) -> Result<()> {
    let (code, score, replay) =
        (&attempt.deal.code, Score::of(attempt, seat.mode()), replay(id, seat, attempt, is_repeat));
    let win = Win {
        id,
        code: replay.code.clone(),
        won_at: replay.won_at.unwrap_or_default(),
        elapsed_ms: replay.elapsed_ms,
        moves: attempt.history().moves(),
        all_moves: attempt.all_moves(),
        par: score.par,
        stars: score.stars,
        assisted: replay.assisted,
        aid: replay.aid(),
        counts: score.counts,
    };
    let scored_in = (!is_repeat && seat.mode().scores(code)).then(|| seat.mode().name());
    // Records list only the sizes that are codes.
    let size = if seat.mode().is_in_records() { code.size() } else { seat.mode().name() };
    rows.add_win(&WinRow { game: seat.game, size, scored_in, win }, &replay)
}
