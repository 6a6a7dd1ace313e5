//! What is written about an attempt, and what is kept. The store holds the rows, and this decides them.

mod complete;
mod merge;
mod wins;

use std::time::Duration;

use rusqlite::Result;

pub(crate) use self::complete::complete;
pub(crate) use self::merge::{Gain, Merge};
pub(crate) use self::wins::{Feats, add_par};
use crate::Seat;
use crate::attempt::{Attempt, Saved, millis};
use crate::storage::Rows;

/// How many won games a seat lists among its earlier ones. Their wins and replays stay for good.
const EARLIER_WINS: usize = 10;

/// How much of an attempt the store holds.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Stored {
    /// It has its row, and its rank in its seat.
    pub is_placed: bool,
    pub entries: usize,
    pub is_whole: bool,
}

impl Stored {
    pub fn all_of(attempt: &Attempt) -> Self {
        Self { is_placed: true, entries: attempt.history().entries().len(), is_whole: true }
    }
}

/// A game from outside, which has been played through and is legal.
pub(crate) struct Checked {
    pub seat: Seat,
    pub attempt: Attempt,
    pub is_repeat: bool,
}

impl Checked {
    pub fn new(saved: &Saved) -> crate::Result<Self> {
        let (seat, attempt) = Seat::restore(saved)?;
        Ok(Self { seat, attempt, is_repeat: saved.repeat })
    }
}

/// Writes what the store lacks: one move as a rule, more after a failure. A new win has feats.
pub(crate) fn save(
    rows: Rows,
    seat: &Seat,
    attempt: &Attempt,
    stored: Stored,
    now: Duration,
) -> Result<Option<Feats>> {
    write(rows, seat, attempt, stored.entries, now)?;
    if !stored.is_placed {
        rows.make_current(seat, attempt.id)?;
        prune(rows, seat)?;
    }
    wins::record_own(rows, seat, attempt)
}

fn write(rows: Rows, seat: &Seat, attempt: &Attempt, first_entry: usize, now: Duration) -> Result<()> {
    let history = attempt.history();
    rows.put_save(seat.game, &attempt.without_moves(seat.mode().name(), now), history.moves())?;
    let moves = history.entries()[first_entry..].iter().map(|entry| (&entry.notation[..], millis(entry.at)));
    rows.put_moves(attempt.id, first_entry, moves)
}

/// Only untouched deals and old wins go. An unfinished game stays until the player removes it.
fn prune(rows: Rows, seat: &Seat) -> Result<()> {
    let saves = rows.saves_of(seat)?;
    // The one just replaced can always be brought back.
    let untouched = saves.iter().skip(2).filter(|save| !save.is_begun);
    let old_wins = saves.iter().skip(1).filter(|save| save.is_won).skip(EARLIER_WINS);
    untouched.chain(old_wins).try_for_each(|save| rows.delete_save(save.id))
}
