//! Keeps built tables in a folder for the next launch. After any failure here, the tables are just built
//! again.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use games::Grid;

use super::table_file;
use super::tables::Tables;

/// This is enough for the 4x4 tables and those of any one other size.
const MOST_BYTES: u64 = 100_000_000;
const PREFIX: &str = "sliding-";
const FINISHED: &str = ".tables";
const UNFINISHED: &str = ".part";

static CHOSEN: Mutex<Option<Cache>> = Mutex::new(None);

/// Stores slowly built tables in `folder` for later launches. Unless this is called, nothing is written.
///
/// The folder is made when it is first needed, and may be emptied at any time. The tables take 100 MB at most.
pub fn keep_tables_in(folder: PathBuf) {
    *CHOSEN.lock().unwrap_or_else(PoisonError::into_inner) = Some(Cache { folder, most_bytes: MOST_BYTES });
}

#[derive(Clone)]
pub(super) struct Cache {
    folder: PathBuf,
    most_bytes: u64,
}

impl Cache {
    pub fn chosen() -> Option<Self> {
        CHOSEN.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn path(&self, grid: Grid) -> PathBuf {
        self.folder.join(format!("{PREFIX}{}x{}{FINISHED}", grid.columns(), grid.rows()))
    }

    pub fn load(&self, grid: Grid) -> Option<Tables> {
        let path = Some(self.path(grid)).filter(|path| path.is_file())?;
        let tables = table_file::read(grid, File::open(&path).ok()?)?;
        // The file's time records its last use, so that the size unused for longest can be removed first.
        File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now())).ok();
        Some(tables)
    }

    pub fn store(&self, grid: Grid, tables: &Tables) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        // Any existing file for this size has just failed to load, and must not take the room of a good one.
        fs::remove_file(self.path(grid)).ok();
        self.make_room(table_file::length(grid, tables))?;
        let mut file =
            tempfile::Builder::new().prefix(PREFIX).suffix(UNFINISHED).tempfile_in(&self.folder)?;
        table_file::write(grid, tables, &mut file)?;
        // The file is not synced, because the checksum reveals any damage from a power cut.
        file.persist(self.path(grid))?;
        Ok(())
    }

    /// Removes what an interrupted write has left, and the sizes that have gone unused for longest.
    fn make_room(&self, needed: u64) -> io::Result<()> {
        let mut finished = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let name = entry.file_name();
            let Some(name) = name.to_str().filter(|name| name.starts_with(PREFIX)) else { continue };
            let Some(metadata) = entry.metadata().ok().filter(fs::Metadata::is_file) else { continue };
            if name.ends_with(UNFINISHED) {
                fs::remove_file(entry.path())?;
            } else if name.ends_with(FINISHED) {
                finished.push((Reverse(metadata.modified()?), metadata.len(), entry.path()));
            }
        }
        finished.sort();
        let mut room = self.most_bytes.checked_sub(needed).ok_or(io::ErrorKind::FileTooLarge)?;
        for (_, bytes, path) in finished {
            match room.checked_sub(bytes) {
                Some(rest) => room = rest,
                None => fs::remove_file(path)?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_size_longest_unused_makes_room() {
        let folder = tempfile::tempdir().unwrap();
        let [read_again, unused, new] = [(4, 2), (2, 4), (3, 2)].map(|(columns, rows)| {
            let grid = table_file::tests::grid(columns, rows);
            (grid, Tables::build(grid, 1, || true).unwrap())
        });
        let most_bytes = 2 * table_file::length(unused.0, &unused.1);
        let cache = Cache { folder: folder.path().into(), most_bytes };
        for ((grid, tables), day) in [&read_again, &unused].into_iter().zip(10_000..) {
            cache.store(*grid, tables).unwrap();
            let file = File::options().write(true).open(cache.path(*grid)).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(day * 86_400)).unwrap();
        }
        assert!(cache.load(read_again.0).is_some());
        cache.store(new.0, &new.1).unwrap();
        assert_eq!([read_again, unused, new].map(|(grid, _)| cache.path(grid).exists()), [true, false, true]);
    }
}
