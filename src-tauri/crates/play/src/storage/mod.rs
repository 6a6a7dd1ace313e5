//! The SQLite database and the export file. Rows go in and out here, and nothing is decided about a game.

pub(crate) mod archive;
mod collections;
mod columns;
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
mod side;
mod wins;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

pub(crate) use self::collections::CollectionRow;
pub(crate) use self::faces::Faces;
pub(crate) use self::framings::FramingRow;
pub(crate) use self::opening::{Complete, PriorState, set_aside_files, sync_log};
pub(crate) use self::photos::{PhotoRow, Place};
pub(crate) use self::postcards::PostcardRow;
pub(crate) use self::removals::Removed;
pub(crate) use self::saves::{SaveSummary, WholeSave};
pub(crate) use self::settings::SettingRow;
pub(crate) use self::side::SideDatabase;
pub(crate) use self::wins::{SlotResult, WinRow};
use crate::error::{AppError, Result};

/// How long a statement waits for another program's lock. The window waits with it.
const BUSY_TIMEOUT: Duration = Duration::from_millis(10);
/// SQLite's own default.
const PAGES_BETWEEN_CHECKPOINTS: u32 = 1000;

pub(crate) struct Database {
    connection: Connection,
    condition: Cell<Condition>,
    /// The last write failed. This lets a full disk be logged once, and not at every try.
    is_failing: bool,
    /// A commit has been made that a power cut could still lose.
    pub needs_sync: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Condition {
    Sound,
    Damaged,
    /// The file could not be opened. Reads find no rows, and writes fail.
    Closed,
}

/// The tables, for the length of one [`Database::read`] or [`Database::write`].
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a> {
    pub saves: saves::SaveTable<'a>,
    pub wins: wins::WinTable<'a>,
    pub photos: photos::PhotoTable<'a>,
    pub collections: collections::CollectionTable<'a>,
    pub framings: framings::FramingTable<'a>,
    pub decks: decks::DeckTable<'a>,
    pub postcards: postcards::PostcardTable<'a>,
    pub removals: removals::RemovalTable<'a>,
    pub settings: settings::SettingTable<'a>,
    pub faces: faces::FaceColumns<'a>,
    pub older: older::OlderRows<'a>,
}

impl<'a> Tables<'a> {
    fn of(connection: &'a Connection) -> Self {
        Self {
            saves: saves::SaveTable(connection),
            wins: wins::WinTable(connection),
            photos: photos::PhotoTable(connection),
            collections: collections::CollectionTable(connection),
            decks: decks::DeckTable(connection),
            postcards: postcards::PostcardTable(connection),
            framings: framings::FramingTable(connection),
            removals: removals::RemovalTable(connection),
            settings: settings::SettingTable(connection),
            faces: faces::FaceColumns(connection),
            older: older::OlderRows(connection),
        }
    }
}

fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

impl Database {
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

    /// Fails if the database is not open.
    pub fn check_open(&self) -> Result<()> {
        if self.condition() == Condition::Closed { Err(AppError::SavesClosed.into()) } else { Ok(()) }
    }

    pub fn read<T>(&self, query: impl FnOnce(Tables) -> rusqlite::Result<T>) -> Result<T> {
        Ok(query(Tables::of(&self.connection))
            .inspect_err(|error| self.notice(error))
            .map_err(AppError::reading)?)
    }

    /// Runs `change` as one transaction.
    pub fn write<T>(&mut self, change: impl FnOnce(Tables) -> rusqlite::Result<T>) -> Result<T> {
        self.check_open()?;
        let written = self.connection.transaction_with_behavior(TransactionBehavior::Immediate).and_then(
            |transaction| {
                let result = change(Tables::of(&transaction))?;
                transaction.commit().map(|()| result)
            },
        );
        self.needs_sync |= written.is_ok();
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        written.inspect_err(|error| self.notice(error)).map_err(|error| match was_failing {
            true => AppError::SavingFailed { reason: error.to_string() }.into(),
            false => AppError::saving(error).into(),
        })
    }

    /// Empties the file at once, however large or damaged it is. If that fails, the file is as it was.
    pub fn erase(&mut self) -> rusqlite::Result<()> {
        let resetting =
            |is_on| self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, is_on);
        resetting(true)?;
        let emptied = self.connection.execute_batch("VACUUM");
        resetting(false)?;
        emptied?;
        match opening::migrate(&mut self.connection, |_| Ok(())) {
            Ok(()) => self.condition.set(Condition::Sound),
            // The file has been emptied despite the error, and gets its tables when it is next opened.
            Err(_) => *self = Self::closed(),
        }
        Ok(())
    }

    /// Gives the size of the file, or 4 GB if it is larger.
    pub fn bytes(&self) -> Result<u32> {
        let query = "SELECT min(page_count * page_size, 4000000000) FROM pragma_page_count, pragma_page_size";
        Ok(self.connection.query_row(query, [], |row| row.get(0)).map_err(AppError::reading)?)
    }

    /// Reads back the settings on which the saves' safety depends.
    pub fn pragmas(&self) -> Result<BTreeMap<&'static str, String>> {
        let read = |name| {
            let value = self
                .connection
                .pragma_query_value(None, name, |row| row.get(0))
                .map_err(AppError::reading)?;
            Ok((
                name,
                match value {
                    Value::Integer(number) => number.to_string(),
                    Value::Text(text) => text,
                    other => format!("{other:?}"),
                },
            ))
        };
        ["journal_mode", "synchronous", "fullfsync", "checkpoint_fullfsync"].into_iter().map(read).collect()
    }

    /// Moves what it can of the log into the file, and holds up no other connection.
    pub fn checkpoint_gently(&self) {
        self.tend("PRAGMA wal_checkpoint(PASSIVE)");
    }

    /// Turns automatic checkpoints on or off. They wait for the disk, so an import makes its own on another connection.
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
