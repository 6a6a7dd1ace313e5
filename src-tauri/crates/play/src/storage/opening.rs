//! Opening the file: making it, bringing it up to date, or rebuilding it from a damaged one.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, OpenFlags, ffi};

use super::{BUSY_TIMEOUT, Condition, Database, Tables, is_damage, salvage};
use crate::error::AppError;

pub(super) const FILE_NAME: &str = "parfour.db";
/// This marker is written once the database exists. It tells a truncated file from one that was never written.
const BEGUN: &str = "parfour.begun";
const SET_ASIDE_PREFIX: &str = "parfour-unreadable-";
/// A rebuilt file is made in this folder, and moved out when it is whole.
const STAGING_FOLDER: &str = "mending";

/// Only append to this list, since a file's `user_version` counts the migrations that it has had.
///
/// The `rusqlite_migration` crate would not do. Its hooks cannot borrow, and ours reads the picture files within the
/// migration's transaction. It is also tied to an older `rusqlite`, and a program can link only one.
const MIGRATIONS: [&str; 5] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
];
/// Formats before this one left deleted rows readable in the file.
const FIRST_THAT_WIPES: usize = 3;

/// The run before may still be closing the file.
const BUSY_TIMEOUT_AT_LAUNCH: Duration = Duration::from_millis(500);
/// Checking this much takes a few milliseconds. A larger file is checked after the launch.
const BYTES_CHECKED_AT_LAUNCH: u64 = 4 << 20;

/// Says what state the database was in before it was created, upgraded or rebuilt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PriorState {
    None,
    Format1,
    Format2,
    Format3,
    Format4,
    Salvaged,
}

/// Adds the rows that follow from the others, in the transaction that made the tables.
pub(crate) type Complete<'a> = &'a dyn Fn(Tables, PriorState) -> rusqlite::Result<()>;

pub(super) enum Trouble {
    Damaged,
    Other(AppError),
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Self {
        if is_damage(&error) {
            Self::Damaged
        } else {
            Self::Other(AppError::SavingFailed { reason: error.to_string() })
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Other(AppError::SavingFailed { reason: error.to_string() })
    }
}

impl Database {
    /// Always gives a database, a closed one if need be, along with what the player must be told.
    pub fn open(folder: &Path, complete: Complete) -> (Self, Option<AppError>) {
        // A kill between the two steps of `move_in` leaves only the rebuilt file.
        let is_half_moved =
            !folder.join(FILE_NAME).exists() && folder.join(STAGING_FOLDER).join(FILE_NAME).exists();
        if is_half_moved {
            return Self::or_closed(move_in(folder, complete));
        }
        // A kill during a rebuild leaves copies of the rows there.
        fs::remove_dir_all(folder.join(STAGING_FOLDER)).ok();
        let is_missing = !folder.join(FILE_NAME).exists() && folder.join(BEGUN).exists();
        match open_file(folder, complete) {
            Err(Trouble::Damaged) => Self::rebuild(folder, complete),
            opened => {
                Self::or_closed(opened.map(|store| (store, is_missing.then_some(AppError::SavesMissing))))
            }
        }
    }

    /// Makes a new file of all that can be read, and keeps the damaged one beside it. No connection may be open.
    pub fn rebuild(folder: &Path, complete: Complete) -> (Self, Option<AppError>) {
        let rebuilt = build_from_remains(folder, complete).and_then(|()| move_in(folder, complete));
        if folder.join(FILE_NAME).exists() {
            fs::remove_dir_all(folder.join(STAGING_FOLDER)).ok();
        }
        Self::or_closed(rebuilt)
    }

    pub fn closed() -> Self {
        let mut connection = Connection::open_in_memory().expect("it needs no file");
        migrate(&mut connection, |_| Ok(())).ok().expect("the migrations apply to an empty database");
        Self::new(connection, Condition::Closed)
    }

    fn or_closed(opened: Result<(Self, Option<AppError>), Trouble>) -> (Self, Option<AppError>) {
        opened.unwrap_or_else(|trouble| match trouble {
            Trouble::Other(notice) => (Self::closed(), Some(notice)),
            Trouble::Damaged => (Self::closed(), Some(AppError::saving("a new file could not be read back"))),
        })
    }
}

/// Every connection to a file is made here. On Apple's systems a plain sync does not reach the disk.
pub(super) fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, flags)?;
    connection.execute_batch("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?;
    Ok(connection)
}

fn length(path: impl AsRef<Path>) -> Option<u64> {
    fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| file.len())
}

fn open_file(folder: &Path, complete: Complete) -> Result<Database, Trouble> {
    crate::disk::make_folder(folder)?;
    let path = folder.join(FILE_NAME);
    let has_log = length(folder.join(format!("{FILE_NAME}-wal"))) > Some(0);
    // SQLite would take an emptied file for a new one, and delete the log that may hold the saves.
    if length(&path) == Some(0) && (has_log || folder.join(BEGUN).exists()) {
        return Err(Trouble::Damaged);
    }
    let mut connection = connect(&path, OpenFlags::default())?;
    connection.busy_timeout(BUSY_TIMEOUT_AT_LAUNCH)?;
    let version = version(&connection)?;
    let is_checked = version < MIGRATIONS.len() || length(&path) <= Some(BYTES_CHECKED_AT_LAUNCH);
    if is_checked && !is_whole(&connection)? {
        return Err(Trouble::Damaged);
    }
    if (1..FIRST_THAT_WIPES).contains(&version) {
        wipe_deleted_rows(&connection).unwrap_or_else(|error| log::warn!("old rows were not wiped: {error}"));
    }
    migrate(&mut connection, |tables| {
        complete(
            tables,
            [
                PriorState::None,
                PriorState::Format1,
                PriorState::Format2,
                PriorState::Format3,
                PriorState::Format4,
            ][version],
        )
    })?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    fs::write(folder.join(BEGUN), []).unwrap_or_else(|error| log::warn!("{BEGUN} was not written: {error}"));
    Ok(Database::new(connection, Condition::Sound))
}

fn version(connection: &Connection) -> Result<usize, Trouble> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Some(version as usize)
        .filter(|&version| version <= MIGRATIONS.len())
        .ok_or(Trouble::Other(AppError::SavesTooNew))
}

/// SQLite's `secure_delete` would not do, since it leaves copies of the rows that it has moved between pages.
pub(super) fn wipe_deleted_rows(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch("VACUUM")?;
    match connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
        false => Ok(()),
        true => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None)),
    }
}

/// Waits until the disk has every commit so far. It takes no lock, so moves go on meanwhile.
pub(crate) fn sync_log(folder: &Path) -> io::Result<()> {
    // A checkpoint would do it too, but the next move would then wait for the log's new header to be synced.
    match fs::File::options().write(true).open(folder.join(format!("{FILE_NAME}-wal"))) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        log => log?.sync_data(),
    }
}

pub(super) fn is_whole(connection: &Connection) -> rusqlite::Result<bool> {
    match connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0)) {
        Ok(verdict) => Ok(verdict == "ok"),
        Err(error) if is_damage(&error) => Ok(false),
        Err(error) => Err(error),
    }
}

pub(super) fn migrate(
    connection: &mut Connection,
    complete: impl FnOnce(Tables) -> rusqlite::Result<()>,
) -> Result<(), Trouble> {
    let pending = &MIGRATIONS[version(connection)?..];
    // A commit then survives a kill with no wait for the disk; `sync_log` makes it survive a power cut.
    connection
        .execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")?;
    if !pending.is_empty() {
        let transaction = connection.transaction()?;
        make_tables(&transaction, pending)?;
        complete(Tables::of(&transaction))?;
        transaction.commit()?;
    }
    Ok(())
}

fn make_tables(connection: &Connection, pending: &[&str]) -> rusqlite::Result<()> {
    pending.iter().try_for_each(|migration| connection.execute_batch(migration))?;
    connection.pragma_update(None, "user_version", MIGRATIONS.len() as u32)
}

fn build_from_remains(folder: &Path, complete: Complete) -> Result<(), Trouble> {
    let staging_folder = folder.join(STAGING_FOLDER);
    fs::remove_dir_all(&staging_folder).ok();
    fs::create_dir_all(&staging_folder)?;
    let mut rebuilt = connect(&staging_folder.join(FILE_NAME), OpenFlags::default())?;
    // Rows come in the order of their pages, and some have lost what they refer to.
    rebuilt.pragma_update(None, "foreign_keys", false)?;
    let transaction = rebuilt.transaction()?;
    make_tables(&transaction, &MIGRATIONS)?;
    salvage::copy_rows(&folder.join(FILE_NAME), &staging_folder, &transaction)?;
    complete(Tables::of(&transaction), PriorState::Salvaged)?;
    Ok(transaction.commit()?)
}

/// Renames the damaged file and its log to a name not yet taken, and puts the rebuilt one in their place.
fn move_in(folder: &Path, complete: Complete) -> Result<(Database, Option<AppError>), Trouble> {
    let name = |number: usize| format!("{SET_ASIDE_PREFIX}{number}.db");
    let unused = (1..).find(|&number| !folder.join(name(number)).exists()).expect("the numbers do not end");
    let name = name(if folder.join(FILE_NAME).exists() { unused } else { unused - 1 });
    for suffix in ["", "-wal", "-shm"] {
        let from = folder.join(format!("{FILE_NAME}{suffix}"));
        if from.exists() {
            fs::rename(from, folder.join(format!("{name}{suffix}")))?;
        }
    }
    fs::rename(folder.join(STAGING_FOLDER).join(FILE_NAME), folder.join(FILE_NAME))?;
    fs::remove_dir_all(folder.join(STAGING_FOLDER)).ok();
    log::error!("the saves were damaged, and are kept as {name}");
    Ok((open_file(folder, complete)?, Some(AppError::SavesSetAside { name })))
}

/// The damaged databases that are kept, with their logs.
pub(crate) fn set_aside_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files
        .filter(|file| file.file_name().to_string_lossy().starts_with(SET_ASIDE_PREFIX))
        .map(|file| file.path())
}
