//! The SQLite file that holds saves, wins, the photo library and settings. Rows go in and out; it decides nothing.

pub(crate) mod archive;
mod decks;
mod faces;
mod framings;
mod older;
mod opening;
mod photos;
mod postcards;
mod removals;
mod salvage;
mod saves;
mod settings;
mod values;
mod wins;

use std::cell::Cell;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

pub(crate) use self::faces::Faces;
pub(crate) use self::framings::FramingRow;
pub(crate) use self::opening::{Complete, Past, set_aside_files, sync_log};
pub(crate) use self::photos::{PhotoRow, Place};
pub(crate) use self::postcards::PostcardRow;
pub(crate) use self::removals::Removed;
pub(crate) use self::saves::{SaveSummary, WholeSave};
pub(crate) use self::settings::SettingRow;
pub use self::wins::Win;
pub(crate) use self::wins::WinRow;
use crate::{HostError, Result};

/// How long a statement waits for another program's lock. The window waits with it.
const PATIENCE: Duration = Duration::from_millis(10);
/// SQLite's own default.
const PAGES_BETWEEN_CHECKPOINTS: u32 = 1000;

pub(crate) struct Store {
    connection: Connection,
    condition: Cell<Condition>,
    /// So that a full disk is logged once, and not at every try.
    is_failing: bool,
    /// Whether a commit has been made that a power cut could still lose.
    pub needs_sync: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Condition {
    Sound,
    Damaged,
    /// An empty stand-in for a file that could not be opened. It takes no rows.
    Closed,
}

/// The tables, within one [`Store::read`] or [`Store::write`].
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a>(&'a Connection);

fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

impl Store {
    fn new(connection: Connection, condition: Condition) -> Self {
        connection.set_prepared_statement_cache_capacity(64);
        Self { connection, condition: Cell::new(condition), is_failing: false, needs_sync: false }
    }

    pub fn condition(&self) -> Condition {
        self.condition.get()
    }

    pub fn report_damage(&self) {
        self.condition.set(Condition::Damaged);
    }

    /// For what would otherwise take the stand-in's emptiness for the player's data.
    pub fn check_open(&self) -> Result<()> {
        if self.condition() == Condition::Closed { Err(HostError::SavesClosed.into()) } else { Ok(()) }
    }

    pub fn read<T>(&self, query: impl FnOnce(Rows) -> rusqlite::Result<T>) -> Result<T> {
        Ok(query(Rows(&self.connection))
            .inspect_err(|error| self.notice(error))
            .map_err(HostError::reading)?)
    }

    /// All of it or none.
    pub fn write<T>(&mut self, change: impl FnOnce(Rows) -> rusqlite::Result<T>) -> Result<T> {
        self.check_open()?;
        let written = self.connection.transaction_with_behavior(TransactionBehavior::Immediate).and_then(
            |transaction| {
                let result = change(Rows(&transaction))?;
                transaction.commit().map(|()| result)
            },
        );
        self.needs_sync |= written.is_ok();
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        written.inspect_err(|error| self.notice(error)).map_err(|error| match was_failing {
            true => HostError::SavingFailed { reason: error.to_string() }.into(),
            false => HostError::saving(error).into(),
        })
    }

    /// Reads every page.
    pub fn is_whole(&self) -> Result<bool> {
        self.read(|rows| opening::is_whole(rows.0))
    }

    /// Empties the file at once, however large or damaged it is. On a failure it is as it was.
    pub fn erase(&mut self) -> rusqlite::Result<()> {
        let resetting =
            |is_on| self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, is_on);
        resetting(true)?;
        let emptied = self.connection.execute_batch("VACUUM");
        resetting(false)?;
        emptied?;
        match opening::migrate(&mut self.connection, |_| Ok(())) {
            Ok(()) => self.condition.set(Condition::Sound),
            // It is empty all the same, and gets its tables when it is next opened.
            Err(_) => *self = Self::closed(),
        }
        Ok(())
    }

    /// Writes the file afresh and empties its log, so that no deleted row can be read in either. Slow.
    pub fn wipe_deleted_rows(&self) -> Result<()> {
        Ok(opening::wipe_deleted_rows(&self.connection).map_err(HostError::saving)?)
    }

    pub fn bytes(&self) -> Result<u32> {
        let query = "SELECT min(page_count * page_size, 4e9) FROM pragma_page_count, pragma_page_size";
        self.read(|rows| rows.0.query_row(query, [], |row| row.get::<_, f64>(0))).map(|bytes| bytes as u32)
    }

    /// Moves the log into the file and empties it, which makes every commit survive a power cut.
    pub fn checkpoint(&self) {
        self.tend("PRAGMA wal_checkpoint(TRUNCATE)");
    }

    /// Moves what it can of the log into the file, and holds up no other connection.
    pub fn checkpoint_aside(&self) {
        self.tend("PRAGMA wal_checkpoint(PASSIVE)");
    }

    /// A checkpoint waits for the disk, so a long run of writes makes its own from another connection.
    pub fn set_checkpoints_by_itself(&self, is_on: bool) {
        self.tend(&format!(
            "PRAGMA wal_autocheckpoint = {}",
            if is_on { PAGES_BETWEEN_CHECKPOINTS } else { 0 }
        ));
    }

    fn tend(&self, pragma: &str) {
        self.connection.execute_batch(pragma).unwrap_or_else(|error| log::error!("{pragma} failed: {error}"));
    }

    fn notice(&self, error: &rusqlite::Error) {
        if is_damage(error) {
            self.report_damage();
        }
    }
}
