//! A second connection to the database, for slow work that must not hold up a move.

use std::ops::Deref;
use std::path::Path;

use rusqlite::OpenFlags;

use super::{BUSY_TIMEOUT, Condition, Database, opening};
use crate::error::{AppError, Result};

pub(crate) struct SideDatabase(Database);

impl SideDatabase {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(opening::FILE_NAME);
        let connection = opening::connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE);
        Ok(Self(Database::new(connection.map_err(AppError::reading)?, Condition::Sound)))
    }

    /// From here on it reads the rows as they are now, whatever is written meanwhile.
    pub fn freeze(&self) -> Result<()> {
        Ok(self
            .connection
            .execute_batch("BEGIN; SELECT count(*) FROM settings")
            .map_err(AppError::reading)?)
    }

    /// Reads every page, and says whether the file's structure is sound.
    pub fn is_whole(&self) -> Result<bool> {
        Ok(opening::is_whole(&self.connection).map_err(AppError::reading)?)
    }

    /// Writes the file afresh and empties its log, so that no deleted row can be read in either.
    pub fn wipe_deleted_rows(&self) -> Result<()> {
        Ok(opening::wipe_deleted_rows(&self.connection).map_err(AppError::saving)?)
    }

    /// Moves the whole log into the file, and empties the log. The main thread calls it, so it waits for no other program.
    pub fn checkpoint(&self) {
        self.connection.busy_timeout(BUSY_TIMEOUT).ok();
        self.tend("PRAGMA wal_checkpoint(TRUNCATE)");
    }
}

impl Deref for SideDatabase {
    type Target = Database;

    fn deref(&self) -> &Database {
        &self.0
    }
}
