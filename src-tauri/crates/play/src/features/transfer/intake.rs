//! Tells the app's own files, folders of photos and single photos apart, by their content.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use super::Archive;
use crate::app::Job;
use crate::error::{AppError, Error, Result};
use crate::features::album::PhotoFolder;
use crate::storage::archive;

/// An export is a ZIP file, and no picture starts like one.
const ZIP: &[u8] = b"PK\x03\x04";

/// Something that was handed to the app.
pub enum OpenedFile {
    Archive(Box<Archive>),
    /// This is a folder or a ZIP file that holds photos.
    Folder(Box<PhotoFolder>),
    /// This is a folder of photos, into which an export or a gift has been unpacked.
    Both(Box<Archive>, Box<PhotoFolder>),
    /// This is any other file, which may be a photo.
    Other(File),
}

fn head_of(file: &mut File) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    file.take(ZIP.len() as u64).read_to_end(&mut head).map(|_| head)
}

/// Opens a folder of photos, or an unpacked export given its folder or its manifest. Gives none for an ordinary file.
pub fn sort_path(path: &Path) -> Option<Result<OpenedFile>> {
    if path.ends_with(archive::MANIFEST) {
        return Archive::in_folder(path.parent()?).map(|archive| Ok(OpenedFile::Archive(archive.into())));
    }
    let photos = path.is_dir().then(|| PhotoFolder::on_disk(path))?;
    let archive = Archive::in_folder(path).or_else(|| Archive::in_folder(&archive::archive_around(path)?));
    Some(match (archive, photos) {
        (Some(archive), Ok(photos)) if photos.names_a_photo() && path.join(archive::MANIFEST).is_file() => {
            Ok(OpenedFile::Both(archive.into(), photos.into()))
        }
        // An export in a subfolder is not what the player means by a folder of photos.
        (_, Ok(photos)) if photos.names_a_photo() => Ok(OpenedFile::Folder(photos.into())),
        (Some(archive), Ok(_) | Err(Error::App(AppError::NoPhotos))) => {
            Ok(OpenedFile::Archive(archive.into()))
        }
        (_, photos) => photos.map(|photos| OpenedFile::Folder(photos.into())),
    })
}

/// Says whether `path` belongs to an unpacked export whose manifest was handed over with it.
pub fn is_part_of_export(path: &Path, is_among_paths: impl Fn(&Path) -> bool) -> bool {
    let is_part =
        path.ends_with(archive::PICTURES) || path.extension().is_some_and(|ending| ending == "jsonl");
    is_part && is_among_paths(&path.with_file_name(archive::MANIFEST))
}

/// Takes a file from [`seekable`], with its name.
pub fn sort_file(name: &str, mut file: File) -> Result<OpenedFile> {
    let head = head_of(&mut file).and_then(|head| file.rewind().map(|()| head)).map_err(Error::unreadable)?;
    if head != ZIP {
        return Ok(OpenedFile::Other(file));
    }
    let zip = archive::open_zip(file).map_err(|error| match error {
        // A ZIP file's list of contents is at its end, so one that cannot be opened was probably cut off.
        Error::App(AppError::ArchiveDamaged) => photo::Error::CutOff.into(),
        other => other,
    })?;
    match if PhotoFolder::is_in(&zip) { Err(zip) } else { Archive::in_zip(zip) } {
        Ok(archive) => Ok(OpenedFile::Archive(archive.into())),
        Err(zip) => PhotoFolder::in_zip(name, zip).map(|photos| OpenedFile::Folder(photos.into())),
    }
}

/// Copies a file that cannot seek. Photos and exports are read out of order, and a cloud file may come as a pipe.
pub fn seekable(job: &Job, mut file: File) -> io::Result<File> {
    if file.rewind().is_ok() {
        return Ok(file);
    }
    let (head, mut copy) = (head_of(&mut file)?, job.scratch_file().map_err(io::Error::other)?);
    copy.write_all(&head)?;
    // The head is not counted, so a file that is too large ends up just over the limit and is refused for its size.
    let limit = if head == ZIP { archive::MAX_FILE } else { u64::from(photo::limits::MAX_FILE_MB) << 20 };
    io::copy(&mut file.take(limit), &mut copy)?;
    copy.rewind().map(|()| copy)
}
