//! What is written about an attempt, and what is kept. The store holds the rows, and this decides them.

mod merge;

use std::time::Duration;

use rusqlite::Result;

pub(crate) use self::merge::merge;
use crate::attempt::{Attempt, millis};
use crate::score::Score;
use crate::store::{Rows, WinRow};
use crate::{Best, Seat, Win};

/// How many replaced games with moves in them each seat keeps.
const EARLIER_GAMES: u32 = 10;

/// How much of an attempt the store holds.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Stored {
    pub has_row: bool,
    pub entries: usize,
    pub is_behind: bool,
}

impl Stored {
    pub fn all_of(attempt: &Attempt) -> Self {
        Self { has_row: true, entries: attempt.history().entries().len(), is_behind: false }
    }
}

/// Writes what the store lacks: one move as a rule, more after a failure. Returns the records just set.
pub(crate) fn save(
    rows: Rows,
    seat: &Seat,
    attempt: &Attempt,
    stored: Stored,
    now: Duration,
) -> Result<Vec<Best>> {
    if !stored.has_row {
        rows.prune(seat, EARLIER_GAMES)?;
    }
    write(rows, seat, attempt, stored.entries, now)?;
    record_win(rows, seat, attempt)
}

fn write(rows: Rows, seat: &Seat, attempt: &Attempt, first_entry: usize, now: Duration) -> Result<()> {
    let history = attempt.history();
    rows.put_save(seat.game, &attempt.without_moves(seat.mode().name(), now), history.moves())?;
    let moves = history.entries()[first_entry..].iter().map(|entry| (&entry.notation[..], millis(entry.at)));
    rows.put_moves(attempt.id, first_entry, moves)
}

/// Keeps a won game, once, and returns the records that it has just set. A par that comes late is added.
fn record_win(rows: Rows, seat: &Seat, attempt: &Attempt) -> Result<Vec<Best>> {
    let Some(won_at) = attempt.won_at else { return Ok(Vec::new()) };
    let (id, code, score) = (attempt.id, &attempt.deal.code, Score::of(attempt));
    if rows.has_win(id)? {
        rows.add_missing_par(id, score.par, score.stars)?;
        return Ok(Vec::new());
    }
    let saved = attempt.to_saved(seat.mode().name(), Duration::ZERO);
    let win = Win {
        id,
        code: saved.code.clone(),
        won_at,
        elapsed_ms: saved.elapsed_ms,
        moves: attempt.history().moves(),
        all_moves: attempt.all_moves(),
        par: score.par,
        stars: score.stars,
        assisted: saved.assisted,
        counts: score.counts,
    };
    let scored_in = seat.mode().scores(code).then(|| seat.mode().name());
    let row = WinRow { game: seat.game, size: code.size(), scored_in, win };
    rows.add_win(&row, &saved)?;
    let mut bests = Vec::new();
    for best in Best::ALL {
        bests.extend(rows.record_holder(&row.size, best)?.filter(|win| win.id == id).map(|_| best));
    }
    Ok(bests)
}
