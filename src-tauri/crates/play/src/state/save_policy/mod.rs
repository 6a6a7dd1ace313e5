//! Deciding which rows an attempt is saved as, which earlier games are kept, and how another device's games merge in.

mod merge;
mod restoring;
mod wins;

use std::time::Duration;

use rusqlite::Result;

pub(crate) use self::merge::{Gain, Merge};
pub(crate) use self::restoring::restore_wins;
pub(crate) use self::wins::{NewRecords, add_par};
use super::{Attempt, SaveKey, Slots};
use crate::storage::Tables;
use crate::values::{SavedGame, millis};

/// How many won games a slot lists among its earlier ones. Their wins and replays stay for good.
const EARLIER_WINS: usize = 10;

/// How much of an attempt the database holds.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Written {
    /// It has its row, and its rank in its slot.
    pub has_row: bool,
    pub moves: usize,
    pub is_whole: bool,
}

impl Written {
    pub fn all_of(attempt: &Attempt) -> Self {
        Self { has_row: true, moves: attempt.history().entries().len(), is_whole: true }
    }
}

/// A game from outside, which has been played through and is legal.
pub(crate) struct Checked {
    pub key: SaveKey,
    pub attempt: Attempt,
    pub is_repeat: bool,
}

impl Checked {
    pub fn new(slots: Slots, saved: &SavedGame) -> crate::error::Result<Self> {
        let (key, attempt) = slots.restore(saved)?;
        Ok(Self { key, attempt, is_repeat: saved.repeat })
    }
}

/// Writes what the database lacks, which is usually one move. For a new win, it gives the records that were set.
pub(crate) fn save(
    tables: Tables,
    key: &SaveKey,
    attempt: &Attempt,
    written: Written,
    now: Duration,
) -> Result<Option<NewRecords>> {
    write(tables, key, attempt, written.moves, now)?;
    if !written.has_row {
        tables.saves.make_current(key, attempt.id)?;
        prune(tables, key)?;
    }
    wins::record_own(tables, key, attempt)
}

fn write(tables: Tables, key: &SaveKey, attempt: &Attempt, first_entry: usize, now: Duration) -> Result<()> {
    let history = attempt.history();
    tables.saves.put(key.game, &attempt.without_moves(key, now), history.moves())?;
    let moves = history.entries()[first_entry..].iter().map(|entry| (&entry.notation[..], millis(entry.at)));
    tables.saves.put_moves(attempt.id, first_entry, moves)
}

/// Deletes untouched deals and old won games. An unfinished game stays until the player removes it.
fn prune(tables: Tables, key: &SaveKey) -> Result<()> {
    let saves = tables.saves.summaries(key)?;
    // The one just replaced can always be brought back.
    let untouched = saves.iter().skip(2).filter(|save| !save.is_begun);
    let old_wins = saves.iter().skip(1).filter(|save| save.is_won).skip(EARLIER_WINS);
    untouched.chain(old_wins).try_for_each(|save| tables.saves.delete(save.id))
}
