//! Writes a photo that has been read into the album, and into its collection.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::decoding::{Decoded, digest_of};
use super::folder::PhotoFolder;
use super::keep_todays_picture;
use crate::app::Job;
use crate::error::Result;
use crate::features::{collections, postcards};
use crate::pictures::id_of;
use crate::storage::{PhotoRow, Removed, Tables};
use crate::values::{Notes, PictureInfo};

/// A renamed collection is recognised as a folder's if it holds one of this many of the folder's first files.
const FILES_SAMPLED: usize = 20;

/// What reading a file gave.
pub(super) enum Read {
    /// A file from a folder comes with its hash.
    Decoded(Box<Decoded>, Option<Vec<u8>>),
    /// The file has been added before, and became the photo with this id.
    Known(String),
}

pub(super) enum Kept {
    Photo { info: PictureInfo, was_known: bool },
    Postcard { slot: String },
    LeftOut,
}

/// The files that need no decoding, by their hashes.
#[derive(Clone)]
pub(super) struct KnownFiles(Arc<HashMap<Vec<u8>, String>>);

impl KnownFiles {
    /// A photo that has lost its picture is left out, so that its file is decoded again.
    pub fn read(job: &Job) -> Self {
        let mut sources = job.read(|tables| tables.photos.sources()).unwrap_or_default();
        sources.retain(|_, photo| job.pictures().has(photo));
        Self(sources.into())
    }

    pub fn photo_of(&self, digest: &[u8]) -> Option<&str> {
        self.0.get(digest).map(String::as_str)
    }
}

/// Says which collection a photo goes into.
#[derive(Clone)]
pub(super) enum Destination {
    Chosen(Option<String>),
    /// A new collection is made only with its first photo, and its id is then shared by all of the folder's files.
    Folder {
        name: String,
        id: Arc<OnceLock<String>>,
        is_added_again: bool,
    },
}

impl Destination {
    pub fn chosen(collection: Option<&str>) -> Self {
        Self::Chosen(collection.map(String::from))
    }

    /// A folder goes into the collection of its name, or into the one that it became before a renaming.
    pub fn of_folder(job: &Job, folder: &mut PhotoFolder, known: &KnownFiles) -> Self {
        let (name, first_id) = (folder.name.clone(), collections::id_for_name(&folder.name));
        let (named, held) = job
            .read(|tables| Ok((collections::named(tables, &name)?, tables.photos.noting(&first_id)?)))
            .unwrap_or_default();
        // Many folders are called DCIM or Photos, so the first name alone proves nothing.
        let sample = Vec::from_iter(folder.entries.iter().take(FILES_SAMPLED).cloned());
        let is_held = |entry| {
            let digest =
                folder.open(job, entry).and_then(|mut file| digest_of(&mut file)).unwrap_or_default();
            held.iter().any(|photo| Some(&photo.id[..]) == known.photo_of(&digest))
        };
        let id = named
            .map(|row| row.id)
            .or_else(|| (!held.is_empty() && sample.iter().any(is_held)).then_some(first_id));
        Self::Folder {
            name,
            is_added_again: id.is_some(),
            id: id.map(OnceLock::from).unwrap_or_default().into(),
        }
    }

    pub fn folders_collection(&self) -> Option<String> {
        if let Self::Folder { id, .. } = self { id.get().cloned() } else { None }
    }

    /// Gives the id of the collection that the photo went into. A folder that is added again undoes no move.
    fn file(&self, tables: Tables, photo: &str, now: i64) -> rusqlite::Result<Option<String>> {
        let id = match self {
            Self::Chosen(id) => id.clone(),
            Self::Folder { id, .. } if id.get().is_some() => id.get().cloned(),
            Self::Folder { name, .. } => Some(match collections::named(tables, name)? {
                Some(row) => row.id,
                None => collections::make(tables, name, now)?,
            }),
        };
        // The player may have removed the collection meanwhile.
        if let Some(row) = id.as_ref().map(|id| tables.collections.get(id)).transpose()?.flatten() {
            tables.photos.edit_notes(photo, |notes| {
                if matches!(self, Self::Chosen(_)) || !notes.collections.contains_key(&row.id) {
                    notes.set_membership(&row.id, true, now);
                }
            })?;
        }
        Ok(id)
    }
}

pub(super) fn keep(job: &Job, read: Read, name: &str, destination: &Destination) -> Result<Kept> {
    // An erase cancels this job and then locks the folder, so it finds each photo either whole or not begun.
    let lock = job.lock_folder();
    job.progress.check()?;
    job.with_state(|state| state.database.check_open())?;
    keep_todays_picture(job);
    let (photo, digest) = match read {
        Read::Known(id) => match job.read(|tables| tables.photos.get(&id))? {
            Some(photo) => (photo, None),
            None => return Ok(Kept::LeftOut),
        },
        Read::Decoded(decoded, digest) => {
            let Decoded { size, files, taken_on, original, postcard } = *decoded;
            let photo = PhotoRow { id: id_of(&files.0), size, ..PhotoRow::default() };
            let is_added_again = matches!(destination, Destination::Folder { is_added_again: true, .. });
            let card = postcard.as_ref().map(|(id, _)| postcards::text_id(*id));
            let thing = card.as_deref().map_or(Removed::Photo(&photo.id), Removed::Postcard);
            if is_added_again && job.read(|tables| tables.removals.has(thing))? {
                return Ok(Kept::LeftOut);
            }
            // The files come first, so that no row lists a picture that is not there.
            let mut batch = job.pictures().batch()?;
            batch.add_picture(files, postcard.is_some())?;
            if let Some(mut original) = original.filter(|_| !job.pictures().has_detail(&photo.id)) {
                batch.add_original(&photo.id, &mut original)?;
            }
            batch.keep()?;
            if let Some((id, message)) = postcard {
                return postcards::keep(&lock, id, message, photo).map(|slot| Kept::Postcard { slot });
            }
            (PhotoRow { notes: Notes { taken_on, ..Notes::default() }, ..photo }, digest)
        }
    };
    let now = job.clock().timestamp();
    let (is_new, collection) = job.write(|tables| {
        let added_at = now.max(tables.photos.last_added_at()? + 1);
        tables.removals.forget(Removed::Photo(&photo.id))?;
        // A photo that is here keeps its name, its rotation and its place in the album.
        let here = tables.photos.get(&photo.id)?.filter(|here| !here.enclosed && !here.name.is_empty());
        let row = here.unwrap_or(PhotoRow { name: name.into(), added_at, ..photo.clone() });
        let is_new = tables.photos.merge(&PhotoRow { notes: photo.notes.clone(), ..row })?;
        digest.iter().try_for_each(|digest| tables.photos.put_source(digest, &photo.id))?;
        Ok((is_new, destination.file(tables, &photo.id, added_at)?))
    })?;
    if let (Destination::Folder { id, .. }, Some(collection)) = (destination, collection) {
        id.get_or_init(|| collection);
    }
    Ok(Kept::Photo { info: job.picture(&photo.id)?, was_known: !is_new })
}
