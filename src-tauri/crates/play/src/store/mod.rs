//! The SQLite file that holds saves, wins, the photo library and settings. Rows go in and out; it decides nothing.

mod photos;
mod saves;
mod settings;
mod wins;

use std::fs;
use std::path::Path;

use rusqlite::{Connection, ErrorCode};

use crate::HostError;
pub(crate) use photos::PhotoRow;
pub use saves::EarlierGame;
pub use wins::Win;
pub(crate) use wins::WinRow;

const FILE_NAME: &str = "parfour.db";
const SET_ASIDE_PREFIX: &str = "parfour-unreadable-";

/// Append only: a file's `user_version` is the number of these that it has had.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];

pub(crate) struct Store(Connection);

/// The tables, within one [`Store::read`] or [`Store::write`].
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a>(&'a Connection);

enum Trouble {
    Unreadable,
    Other(HostError),
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Unreadable,
            _ => Self::Other(HostError::saving(error)),
        }
    }
}

impl Store {
    /// Always gives a store, one with no file if need be, along with what the player must be told.
    pub fn open(folder: &Path) -> (Self, Option<HostError>) {
        let opened = match Self::open_file(folder) {
            Ok(store) => Ok((store, None)),
            Err(Trouble::Unreadable) => set_aside(folder)
                .and_then(|name| Ok((Self::open_file(folder)?, Some(HostError::SavesSetAside { name })))),
            Err(trouble) => Err(trouble),
        };
        opened.unwrap_or_else(|trouble| {
            let notice = match trouble {
                Trouble::Other(notice) => notice,
                Trouble::Unreadable => HostError::saving("a new file could not be read back"),
            };
            let stand_in = Connection::open_in_memory().map_err(Trouble::from).and_then(Self::migrate);
            (stand_in.ok().expect("the migrations apply to an empty database"), Some(notice))
        })
    }

    fn open_file(folder: &Path) -> Result<Self, Trouble> {
        fs::create_dir_all(folder).map_err(|error| Trouble::Other(HostError::saving(error)))?;
        let path = folder.join(FILE_NAME);
        // SQLite would take an emptied file for a new one, and delete the log that may hold the saves.
        if fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() == 0) {
            return Err(Trouble::Unreadable);
        }
        Self::migrate(Connection::open(path)?)
    }

    fn migrate(mut connection: Connection) -> Result<Self, Trouble> {
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let pending = MIGRATIONS.get(version as usize..).ok_or(Trouble::Other(HostError::SavesTooNew))?;
        // A commit then survives a kill with no wait for the disk; `checkpoint` makes it survive a power cut.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON",
        )?;
        for (migration, version) in pending.iter().zip(version + 1..) {
            let transaction = connection.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", version)?;
            transaction.commit()?;
        }
        // A full check would read every win at each launch, so this reads just the way into each table.
        for table in ["saves", "moves", "wins", "replays", "photos", "settings"] {
            connection.prepare(&format!("SELECT * FROM {table}"))?.exists([])?;
        }
        connection.set_prepared_statement_cache_capacity(64);
        Ok(Self(connection))
    }

    pub fn read<T>(&self, query: impl FnOnce(Rows) -> rusqlite::Result<T>) -> crate::Result<T> {
        Ok(query(Rows(&self.0)).map_err(HostError::reading)?)
    }

    /// All of it or none.
    pub fn write<T>(&mut self, change: impl FnOnce(Rows) -> rusqlite::Result<T>) -> crate::Result<T> {
        let transaction = self.0.transaction()?;
        let result = change(Rows(&transaction))?;
        transaction.commit()?;
        Ok(result)
    }

    /// Leaves no trace of the rows in the file.
    pub fn erase(&mut self) -> crate::Result<()> {
        self.write(|rows| {
            rows.0.execute_batch(
                "DELETE FROM saves; DELETE FROM wins; DELETE FROM photos; DELETE FROM settings",
            )
        })?;
        self.0.execute_batch("VACUUM")?;
        Ok(self.checkpoint()?)
    }

    pub fn checkpoint(&self) -> rusqlite::Result<()> {
        self.0.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")
    }
}

pub(crate) fn delete_set_aside(folder: &Path) -> std::io::Result<()> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut set_aside = files.filter(|file| file.file_name().to_string_lossy().starts_with(SET_ASIDE_PREFIX));
    set_aside.try_for_each(|file| fs::remove_file(file.path()))
}

/// Renames the database and its log to a name not yet taken, and returns that name.
fn set_aside(folder: &Path) -> Result<String, Trouble> {
    let mut names = (1..).map(|number| format!("{SET_ASIDE_PREFIX}{number}.db"));
    let name = names.find(|name| !folder.join(name).exists()).expect("the numbers do not end");
    for suffix in ["-wal", "-shm", ""] {
        let from = folder.join(format!("{FILE_NAME}{suffix}"));
        if from.exists() {
            fs::rename(from, folder.join(format!("{name}{suffix}")))
                .map_err(|error| Trouble::Other(HostError::saving(error)))?;
        }
    }
    Ok(name)
}
