//! Lists the photos in a folder or a ZIP file, and opens them one at a time. A ZIP's names never become paths.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::app::Job;
use crate::error::{AppError, Error, Result};
use crate::storage::archive::{MANIFEST, MAX_FILE, MAX_FILES, MEGABYTE, PICTURES, archive_around};
use crate::values::{ID_DIGITS, MAX_WORD_CHARS, is_photo_id, one_line};

/// The files of pictures that the app can read have these endings.
pub const PHOTO_ENDINGS: [&str; 16] = [
    "jpg", "jpeg", "jpe", "jfif", "heic", "heif", "hif", "avif", "jxl", "png", "apng", "webp", "gif", "bmp",
    "tif", "tiff",
];
/// These hold a photo that the app cannot read. The player is told, unless a readable copy lies beside it.
const UNREADABLE_ENDINGS: [&str; 13] =
    ["arw", "cr2", "cr3", "dng", "jp2", "nef", "nrw", "orf", "pef", "psd", "raf", "rw2", "srw"];
/// Systems keep their own files in these folders, without hiding them by a full stop.
const SYSTEM_FOLDERS: [&str; 5] =
    ["lost+found", "__MACOSX", "@eaDir", "$RECYCLE.BIN", "System Volume Information"];
/// A ZIP file with one of these at its top is a document, and its pictures are not the player's photos.
const DOCUMENT_MARKS: [&str; 2] = ["[Content_Types].xml", "mimetype"];
const MAX_PHOTOS: usize = 10_000;

/// The photos of a folder or a ZIP file, which become one collection.
pub struct PhotoFolder {
    pub(super) name: String,
    /// These are in the order of their paths.
    pub(super) entries: Vec<Entry>,
    zip: Option<ZipArchive<BufReader<File>>>,
}

#[derive(Clone)]
pub(super) struct Entry {
    /// This is the path inside the folder, with slashes. It serves only to sort the file and to name it.
    path: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk(PathBuf),
    Zip {
        number: usize,
        bytes: u64,
    },
    /// This part of the folder could not be read, and is listed so that the player is told.
    Unreadable(Error),
}

impl Entry {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    fn folder(&self) -> &str {
        self.path.strip_suffix(self.name()).unwrap_or_default()
    }

    /// A copy counts too, whose name has ` (1)` or the like after the hash.
    fn is_named_by_hash(&self) -> bool {
        self.name().get(..ID_DIGITS).is_some_and(is_photo_id)
    }

    /// Gives the file's ending in lower case. A file with none is tried, and passed over if it is no picture.
    pub fn ending(&self) -> Option<String> {
        // A name such as `Party 12.03.2024` or `St. Ives` has a full stop and no ending.
        let is_ending = |text: &&str| text.contains(char::is_alphabetic) && !text.contains(' ');
        self.name().rsplit_once('.').map(|(_, ending)| ending).filter(is_ending).map(str::to_lowercase)
    }

    fn stem(&self) -> String {
        self.path.rsplit_once('.').map_or(&self.path[..], |(stem, _)| stem).to_lowercase()
    }

    fn ends_in(&self, endings: &[&str]) -> bool {
        self.ending().is_some_and(|ending| endings.contains(&&ending[..]))
    }
}

fn is_hidden(name: &str) -> bool {
    (name.starts_with('.') && name != "." && name != "..") || SYSTEM_FOLDERS.contains(&name)
}

fn is_hidden_on_disk(entry: &DirEntry) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        const HIDDEN: u32 = 2;
        if entry.metadata().is_ok_and(|file| file.file_attributes() & HIDDEN != 0) {
            return true;
        }
    }
    is_hidden(&entry.file_name().to_string_lossy())
}

fn refusal(error: ZipError) -> Error {
    match error {
        ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_) => {
            AppError::ZipUnsupported.into()
        }
        _ => photo::Error::Damaged.into(),
    }
}

fn entries_of(zip: &ZipArchive<BufReader<File>>) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for number in 0..zip.len() {
        let entry = zip.by_index_data(number).map_err(refusal)?;
        let path = entry.name().map_err(refusal)?.replace('\\', "/");
        if entry.is_file() && !path.ends_with('/') && !path.split('/').any(is_hidden) {
            if entry.encrypted() {
                return Err(AppError::ZipLocked.into());
            }
            entries.push(Entry { path, place: Place::Zip { number, bytes: entry.size() } });
        }
    }
    Ok(entries)
}

/// Gives the folders in which an export or a gift lies unpacked. Each ends in a slash, unless it is the top one.
fn archive_folders(entries: &[Entry]) -> HashSet<&str> {
    entries.iter().filter(|entry| entry.name() == MANIFEST).map(Entry::folder).collect()
}

/// Leaves out the pictures of an unpacked export or gift, which may be wrapped or removed. Photos beside them stay.
fn without_archives(mut entries: Vec<Entry>) -> Vec<Entry> {
    // Windows and macOS unpack `pictures` into a folder called `Pictures`, if there is one.
    let pictures_in = |folder: &str| format!("{folder}{PICTURES}/").to_lowercase();
    let of_archives: HashSet<String> = archive_folders(&entries).into_iter().map(pictures_in).collect();
    entries
        .retain(|entry| !(entry.is_named_by_hash() && of_archives.contains(&entry.folder().to_lowercase())));
    entries
}

impl PhotoFolder {
    /// Says whether a ZIP file has a photo outside the folders of any export or gift that it holds.
    pub(crate) fn is_in(zip: &ZipArchive<BufReader<File>>) -> bool {
        let entries = entries_of(zip).unwrap_or_default();
        let archives = archive_folders(&entries);
        entries.iter().filter(|entry| entry.ends_in(&PHOTO_ENDINGS)).any(|Entry { path, .. }| {
            let mut folders = path.match_indices('/').map(|(at, _)| &path[..=at]).chain([""]);
            !folders.any(|folder| archives.contains(folder))
        })
    }

    /// Says whether any of its files ends like a photo. The others may all turn out to be something else.
    pub(crate) fn names_a_photo(&self) -> bool {
        self.entries.iter().any(|entry| entry.ends_in(&PHOTO_ENDINGS))
    }

    /// Reads the folder and those inside it, and follows no link.
    pub fn on_disk(folder: &Path) -> Result<Self> {
        let walk = WalkDir::new(folder)
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || !is_hidden_on_disk(entry));
        let inside = |path: &Path| {
            path.strip_prefix(folder)
                .unwrap_or(path)
                .to_string_lossy()
                .replace(std::path::MAIN_SEPARATOR, "/")
        };
        let mut entries = Vec::new();
        for (found, count) in walk.zip(0..) {
            if count > MAX_FILES {
                return Err(AppError::TooManyFiles { max: MAX_FILES }.into());
            }
            let (path, place) = match found {
                Ok(found) if found.file_type().is_file() => {
                    (inside(found.path()), Place::Disk(found.into_path()))
                }
                Ok(_) => continue,
                Err(error) if error.depth() == 0 => return Err(Error::unreadable(error.into())),
                Err(error) => (
                    inside(error.path().unwrap_or(folder)),
                    Place::Unreadable(Error::unreadable(error.into())),
                ),
            };
            entries.push(Entry { path, place });
        }
        if archive_around(folder).is_some() {
            entries.retain(|entry| !(entry.is_named_by_hash() && entry.folder().is_empty()));
        }
        // A path such as `.` does not end in the folder's name.
        let named = if folder.file_name().is_some() {
            folder.into()
        } else {
            folder.canonicalize().map_err(Error::unreadable)?
        };
        Self::new(&named.file_name().unwrap_or(named.as_os_str()).to_string_lossy(), entries, None)
    }

    /// Reads only the list of the ZIP file's contents.
    pub(crate) fn in_zip(file_name: &str, zip: ZipArchive<BufReader<File>>) -> Result<Self> {
        if DOCUMENT_MARKS.iter().any(|name| zip.index_for_name(name).is_some()) {
            return Err(photo::Error::NotAPicture.into());
        }
        let entries = entries_of(&zip)?;
        let name = file_name
            .rsplit_once('.')
            .filter(|(stem, ending)| !stem.is_empty() && ending.eq_ignore_ascii_case("zip"));
        Self::new(name.map_or(file_name, |(stem, _)| stem), entries, Some(zip))
    }

    fn new(name: &str, entries: Vec<Entry>, zip: Option<ZipArchive<BufReader<File>>>) -> Result<Self> {
        let mut entries = without_archives(entries);
        let readable: HashSet<String> =
            entries.iter().filter(|entry| entry.ends_in(&PHOTO_ENDINGS)).map(Entry::stem).collect();
        entries.retain(|entry| {
            entry.ending().is_none()
                || matches!(entry.place, Place::Unreadable(_))
                || entry.ends_in(&PHOTO_ENDINGS)
                || (entry.ends_in(&UNREADABLE_ENDINGS) && !readable.contains(&entry.stem()))
        });
        let unpacked =
            |entry: &Entry| if let Place::Zip { bytes, .. } = entry.place { u128::from(bytes) } else { 0 };
        if entries.is_empty() {
            return Err(AppError::NoPhotos.into());
        } else if entries.len() > MAX_PHOTOS {
            return Err(AppError::TooManyPhotos { max: MAX_PHOTOS }.into());
        } else if entries.iter().map(unpacked).sum::<u128>() > MAX_FILE.into() {
            return Err(AppError::ArchiveTooLarge { max: MAX_FILE / MEGABYTE }.into());
        }
        entries.sort_by(|one, other| alphanumeric_sort::compare_str(&one.path, &other.path));
        let name = one_line(&one_line(name).chars().take(MAX_WORD_CHARS).collect::<String>());
        Ok(Self { name: if name.is_empty() { "…".into() } else { name }, entries, zip })
    }

    /// A ZIP's entry is unpacked to a file with no name, since a photo is not read from start to end.
    pub(super) fn open(&mut self, job: &Job, entry: &Entry) -> Result<File> {
        let (number, bytes, zip) = match (&entry.place, &mut self.zip) {
            (Place::Disk(path), _) => return File::open(path).map_err(Error::unreadable),
            (Place::Unreadable(error), _) => return Err(error.clone()),
            (&Place::Zip { number, bytes }, zip) => {
                (number, bytes, zip.as_mut().expect("the entry came from it"))
            }
        };
        if bytes > u64::from(photo::limits::MAX_FILE_MB) << 20 {
            return Err(photo::Error::FileTooLarge { max: photo::limits::MAX_FILE_MB }.into());
        }
        let mut file = job.scratch_file()?;
        // One byte past the stated size reaches the checksum, and shows up a size that is false.
        match io::copy(&mut zip.by_index(number).map_err(refusal)?.take(bytes + 1), &mut file) {
            Ok(copied) if copied == bytes => file.rewind().map(|()| file).map_err(Error::unreadable),
            Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(AppError::saving(error).into()),
            _ => Err(photo::Error::Damaged.into()),
        }
    }
}
