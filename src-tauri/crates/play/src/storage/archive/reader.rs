use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Take};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use zip::ZipArchive;

use super::{
    DECKS, FORMAT, MANIFEST, MAX_FILE, MAX_FILES, MAX_ITEM, MAX_LIST, MEGABYTE, Manifest, PICTURES,
    POSTCARDS, detail_entry, picture_entry,
};
use crate::error::{AppError, Error, Result};
use crate::values::is_photo_id;

/// The cause is not logged, since it can quote the file's words.
pub(crate) fn damaged<Cause>(_: Cause) -> Error {
    AppError::ArchiveDamaged.into()
}

fn check_size(bytes: u64, limit: u64) -> Result<()> {
    if bytes > limit { Err(AppError::ArchiveTooLarge { max: limit / MEGABYTE }.into()) } else { Ok(()) }
}

/// Windows' editors put a byte order mark at the start of what they save.
fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json)).map_err(damaged)
}

/// Reads a ZIP file's list of contents, unless the file or that list is too large.
pub(crate) fn open_zip<F: Read + Seek>(mut file: F) -> Result<ZipArchive<BufReader<F>>> {
    let length = file.seek(SeekFrom::End(0)).map_err(damaged)?;
    check_size(length, MAX_FILE)?;
    if stated_file_count(&mut file, length).ok_or(AppError::ArchiveDamaged)? > MAX_FILES as u64 {
        return Err(AppError::TooManyFiles { max: MAX_FILES }.into());
    }
    ZipArchive::new(BufReader::new(file)).map_err(damaged)
}

/// Reads the count from the record that ends a ZIP file. The `zip` crate tells it only after it has read every name.
fn stated_file_count(file: &mut (impl Read + Seek), length: u64) -> Option<u64> {
    // The records are followed by a comment of at most 64 kB.
    const TAIL_BYTES: u64 = 66_000;
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(length.saturating_sub(TAIL_BYTES)))
        .and_then(|_| file.read_to_end(&mut tail))
        .ok()?;
    let record =
        |mark: &[u8]| tail.windows(mark.len()).rposition(|bytes| bytes == mark).map(|at| &tail[at..]);
    let short = u16::from_le_bytes(*record(b"PK\x05\x06")?.get(10..)?.first_chunk()?);
    let long = || Some(u64::from_le_bytes(*record(b"PK\x06\x06")?.get(32..)?.first_chunk()?));
    Some(if short == u16::MAX { long().unwrap_or(short.into()) } else { short.into() })
}

/// If `folder` holds the pictures of an unpacked export or gift, this gives the folder of that export or gift.
pub(crate) fn archive_around(folder: &Path) -> Option<PathBuf> {
    let folder = folder
        .canonicalize()
        .ok()
        .filter(|folder| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case(PICTURES)))?;
    folder.parent().filter(|parent| parent.join(MANIFEST).is_file()).map(PathBuf::from)
}

/// An export, or the file of a deck or a collection, open for reading.
pub struct Archive<F = File>(Source<F>);

enum Source<F> {
    /// `entries` has each entry's number, by the name that the writer gave it.
    Zip { zip: ZipArchive<BufReader<F>>, entries: HashMap<String, usize> },
    /// An export can arrive as a folder, because Safari unpacks a ZIP file as it downloads it.
    Folder(PathBuf),
}

impl Archive {
    /// Gives none unless the folder, or a folder directly in it, is an unpacked export.
    pub fn in_folder(folder: &Path) -> Option<Self> {
        let inner = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let found = [folder.into()].into_iter().chain(inner).find(|folder| folder.join(MANIFEST).is_file());
        found.map(|folder| Self(Source::Folder(folder)))
    }
}

impl<F: Read + Seek> Archive<F> {
    pub fn open(file: F) -> Result<Self> {
        Self::in_zip(open_zip(file)?).or(Err(AppError::NotAnArchive.into()))
    }

    /// Gives the ZIP file back if it is not one of the app's own.
    pub(crate) fn in_zip(
        zip: ZipArchive<BufReader<F>>,
    ) -> std::result::Result<Self, ZipArchive<BufReader<F>>> {
        // Unpacking an archive and packing it again puts everything in a folder, on Windows with backslashes.
        let names =
            || zip.file_names().zip(0..).filter_map(|(name, at)| Some((name.ok()?.replace('\\', "/"), at)));
        let folder = names().filter_map(|(name, _)| Some(name.strip_suffix(MANIFEST)?.to_owned()));
        let Some(folder) = folder.min_by_key(String::len) else { return Err(zip) };
        let entries =
            names().filter_map(|(name, at)| Some((name.strip_prefix(&folder)?.to_owned(), at))).collect();
        Ok(Self(Source::Zip { zip, entries }))
    }

    pub(crate) fn manifest(&mut self) -> Result<Manifest> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let json = self.item(MANIFEST)?;
        if parse::<Version>(&json)?.format > FORMAT {
            return Err(AppError::ArchiveTooNew.into());
        }
        let mut manifest: Manifest = parse(&json)?;
        // Format 1 did not say what a file is, but only a deck's file had decks and no list of postcards.
        manifest.is_deck |= manifest.format == 1 && self.has(DECKS) && !self.has(POSTCARDS);
        Ok(manifest)
    }

    /// The id must be a hash, so it cannot reach outside an unpacked export.
    pub(crate) fn picture(&mut self, id: &str) -> Result<Vec<u8>> {
        if is_photo_id(id) { self.item(&picture_entry(id)) } else { Err(AppError::ArchiveDamaged.into()) }
    }

    pub(crate) fn detail(&mut self, id: &str) -> Result<Option<Vec<u8>>> {
        let name = detail_entry(id);
        (is_photo_id(id) && self.has(&name)).then(|| self.item(&name)).transpose()
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        match &self.0 {
            Source::Zip { entries, .. } => entries.contains_key(name),
            Source::Folder(folder) => folder.join(name).is_file(),
        }
    }

    /// The unpacked size of a list, or 0 if the archive lacks it.
    pub(crate) fn bytes(&mut self, name: &str) -> Result<u64> {
        if self.has(name) { Ok(self.entry(name, MAX_LIST)?.get_ref().limit() - 1) } else { Ok(0) }
    }

    /// Reads a list one item at a time, each with its size in bytes. A missing list counts as empty.
    pub(crate) fn lines<T: DeserializeOwned>(
        &mut self,
        name: &str,
    ) -> Result<impl Iterator<Item = Result<(T, u64)>>> {
        let mut entry = if self.has(name) { Some(self.entry(name, MAX_LIST)?) } else { None };
        let mut line = Vec::new();
        let mut next = move || {
            let Some(entry) = &mut entry else { return Ok(None) };
            let mut limited = entry.take(MAX_ITEM + 1);
            line.clear();
            // An editor can leave blank lines, which count towards the next item's size.
            let mut start = 0;
            while limited.read_until(b'\n', &mut line).map_err(damaged)? > 0
                && line[start..].trim_ascii().is_empty()
            {
                start = line.len();
            }
            check_size(line.len() as u64, MAX_ITEM)?;
            (start < line.len()).then(|| Ok((parse(&line)?, line.len() as u64))).transpose()
        };
        Ok(std::iter::from_fn(move || next().transpose()))
    }

    /// Reads one byte past the declared size, so that the checksum is reached and a false size is not believed.
    fn entry(&mut self, name: &str, limit: u64) -> Result<BufReader<Take<Box<dyn Read + '_>>>> {
        if !self.has(name) {
            return Err(AppError::ArchiveDamaged.into());
        }
        let (size, entry): (u64, Box<dyn Read>) = match &mut self.0 {
            Source::Zip { zip, entries } => {
                let entry = zip.by_index(entries[name]).map_err(damaged)?;
                (entry.size(), Box::new(entry))
            }
            Source::Folder(folder) => {
                let file = File::open(folder.join(name)).map_err(Error::unreadable)?;
                (file.metadata().map_err(Error::unreadable)?.len(), Box::new(file))
            }
        };
        check_size(size, limit)?;
        Ok(BufReader::new(entry.take(size + 1)))
    }

    fn item(&mut self, name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.entry(name, MAX_ITEM)?.read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }
}
