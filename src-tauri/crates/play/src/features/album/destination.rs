//! Decides which collection an added photo goes into, and recognises a folder that has been added before.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use sha2::{Digest, Sha256};

use super::decoding::digest_of;
use super::folder::PhotoFolder;
use crate::app::Job;
use crate::features::collections;
use crate::storage::Tables;
use crate::values::{Membership, Notes};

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
    Folder(Arc<FolderCollection>),
}

pub(super) struct FolderCollection {
    id: String,
    name: String,
    name_hash: u32,
    is_added_again: bool,
    /// A new collection is made only with its first photo.
    is_made: AtomicBool,
}

impl Destination {
    pub fn chosen(collection: Option<&str>) -> Self {
        Self::Chosen(collection.map(String::from))
    }

    /// A folder goes into the collection that it went into before, or else into the one of its name.
    pub fn of_folder(job: &Job, folder: &mut PhotoFolder, known: &KnownFiles) -> Self {
        let name = folder.name.clone();
        let of_name = Sha256::digest(games::tidy(&name));
        let name_hash = u32::from_be_bytes([of_name[0], of_name[1], of_name[2], of_name[3]]);
        let sample = Vec::from_iter(folder.entries.iter().take(FILES_SAMPLED).cloned());
        let mut digests =
            sample.iter().filter_map(|entry| digest_of(&mut folder.open(job, entry).ok()?).ok()).peekable();
        // The id follows from the folder, so that two devices make one collection of it. Many folders are called
        // DCIM or Photos, so their first file tells them apart.
        let first_file = digests.peek().cloned().unwrap_or_default();
        let own_id =
            format!("{:.16x}", Sha256::new().chain_update(of_name).chain_update(first_file).finalize());
        let (same, named, filed) = job
            .read(|tables| {
                let (same, named) = (tables.collections.get(&own_id)?, collections::named(tables, &name)?);
                Ok((same, named, tables.photos.filed_from(name_hash)?))
            })
            .unwrap_or_default();
        let holder = |digest: Vec<u8>| filed.get(known.photo_of(&digest)?).cloned();
        let found = same
            .map(|row| row.id)
            .or_else(|| digests.take_while(|_| !filed.is_empty()).find_map(holder))
            .or(named.map(|row| row.id));
        let (is_added_again, id) = (found.is_some(), found.unwrap_or(own_id));
        Self::Folder(
            FolderCollection { id, name, name_hash, is_added_again, is_made: is_added_again.into() }.into(),
        )
    }

    fn folder(&self) -> Option<&FolderCollection> {
        if let Self::Folder(folder) = self { Some(folder) } else { None }
    }

    pub fn is_folder_added_again(&self) -> bool {
        self.folder().is_some_and(|folder| folder.is_added_again)
    }

    pub fn folders_collection(&self) -> Option<String> {
        self.folder().filter(|folder| folder.is_made.load(Ordering::Relaxed)).map(|folder| folder.id.clone())
    }

    /// Puts a photo into the collection, unless the player has removed that meanwhile.
    pub fn file(&self, tables: Tables, photo: &str, now: i64) -> rusqlite::Result<()> {
        let id = match self {
            Self::Chosen(None) => return Ok(()),
            Self::Chosen(Some(id)) => id,
            Self::Folder(folder) => &folder.id,
        };
        if let Some(folder) = self.folder().filter(|folder| !folder.is_made.load(Ordering::Relaxed)) {
            collections::add(tables, id, &folder.name, now)?;
        }
        if tables.collections.get(id)?.is_none() {
            return Ok(());
        }
        let edit = |notes: &mut Notes| match (self.folder(), notes.collections.get_mut(id)) {
            (None, _) => notes.set_membership(id, true, now),
            // A folder that is added again does not put back a photo that the player has moved out.
            (Some(folder), Some(membership)) => membership.folder = Some(folder.name_hash),
            (Some(folder), None) => {
                let membership =
                    Membership { at: now, is_in: true, first_at: None, folder: Some(folder.name_hash) };
                notes.collections.insert(id.clone(), membership);
            }
        };
        tables.photos.edit_notes(photo, edit).map(drop)
    }

    /// Call this once the transaction of [`Self::file`] has been committed.
    pub fn note_filed(&self) {
        self.folder().inspect(|folder| folder.is_made.store(true, Ordering::Relaxed));
    }
}
