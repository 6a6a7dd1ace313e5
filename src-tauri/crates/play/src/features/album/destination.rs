//! Decides which collection an added photo goes into, and recognises a folder that has been added before.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::decoding::digest_of;
use super::folder::PhotoFolder;
use crate::app::Job;
use crate::features::collections;
use crate::storage::Tables;

/// A renamed collection is recognised as a folder's if it holds one of this many of the folder's first files.
const FILES_SAMPLED: usize = 20;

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
    Folder(Rc<FolderCollection>),
}

pub(super) struct FolderCollection {
    id: String,
    name: String,
    pub is_added_again: bool,
    /// A new collection is made only with its first photo.
    pub is_made: Cell<bool>,
}

impl Destination {
    pub fn chosen(collection: Option<&str>) -> Self {
        Self::Chosen(collection.map(String::from))
    }

    /// A folder goes into the collection of its name, or into the one that it became before a renaming.
    pub fn of_folder(job: &Job, folder: &mut PhotoFolder, known: &KnownFiles) -> Self {
        let name = folder.name.clone();
        let sample = Vec::from_iter(folder.entries.iter().take(FILES_SAMPLED).cloned());
        let mut digests =
            sample.iter().filter_map(|entry| digest_of(&mut folder.open(job, entry).ok()?).ok()).peekable();
        // The id follows from the folder, so that two devices make one collection of it. Many folders are called
        // DCIM or Photos, so their first file tells them apart.
        let of_name = format!("{:.8x}", Sha256::digest(games::tidy(&name)));
        let own_id = format!("{of_name}{:.8x}", Sha256::digest(digests.peek().cloned().unwrap_or_default()));
        let (named, mut renamed) = job
            .read(|tables| Ok((collections::named(tables, &name)?, tables.collections.all()?)))
            .unwrap_or_default();
        renamed.retain(|row| row.id.starts_with(&of_name));
        let holder = |digest: Vec<u8>| {
            let id = known.photo_of(&digest)?;
            let photo = job.read(|tables| tables.photos.get(id)).ok()??;
            renamed.iter().find(|row| photo.notes.collections.contains_key(&row.id))
        };
        let found = renamed
            .iter()
            .find(|row| row.id == own_id)
            .or_else(|| digests.take_while(|_| !renamed.is_empty()).find_map(holder))
            .or(named.as_ref());
        let (id, is_added_again) = (found.map_or(own_id.clone(), |row| row.id.clone()), found.is_some());
        Self::Folder(FolderCollection { id, name, is_added_again, is_made: is_added_again.into() }.into())
    }

    pub fn folder(&self) -> Option<&FolderCollection> {
        if let Self::Folder(folder) = self { Some(folder) } else { None }
    }

    pub fn folders_collection(&self) -> Option<String> {
        self.folder().filter(|folder| folder.is_made.get()).map(|folder| folder.id.clone())
    }
}

/// Says where one photo is filed, in a form that a transaction can take.
pub(super) struct Filing<'a> {
    collection: &'a str,
    /// The collection is to be made, with this name.
    new_name: Option<&'a str>,
    /// A folder that is added again undoes no move.
    overrules_moves: bool,
}

impl<'a> Filing<'a> {
    pub fn of(destination: &'a Destination) -> Option<Self> {
        Some(match destination {
            Destination::Chosen(id) => {
                Self { collection: id.as_ref()?, new_name: None, overrules_moves: true }
            }
            Destination::Folder(folder) => Self {
                collection: &folder.id,
                new_name: (!folder.is_made.get()).then_some(&folder.name),
                overrules_moves: false,
            },
        })
    }

    pub fn apply(&self, tables: Tables, photo: &str, now: i64) -> rusqlite::Result<()> {
        self.new_name.iter().try_for_each(|name| collections::add(tables, self.collection, name, now))?;
        // The player may have removed the collection meanwhile.
        if tables.collections.get(self.collection)?.is_some() {
            tables.photos.edit_notes(photo, |notes| {
                if self.overrules_moves || !notes.collections.contains_key(self.collection) {
                    notes.set_membership(self.collection, true, now);
                }
            })?;
        }
        Ok(())
    }
}
