//! The folder of the player's photos, each named by its hash.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use photo::{Focus, Picture, Size};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::built_in::BuiltIn;
use crate::{HostError, Result};

/// Files are written here and then moved, so a kill leaves each one whole or absent.
const WORKSHOP: &str = "incoming";

#[derive(Clone)]
pub(crate) struct PictureFiles {
    folder: PathBuf,
    /// A game asks for it each time that it is fitted to the screen.
    last_focus: Arc<Mutex<((String, u8), Focus)>>,
}

/// Pictures that join the folder together, or vanish if it is dropped.
pub(crate) struct Batch<'a> {
    files: &'a PictureFiles,
    workshop: TempDir,
}

pub(crate) fn id_of(stored: &[u8]) -> String {
    format!("{:.32x}", Sha256::digest(stored))
}

/// The picture's file and its thumbnail's. Only a hash makes a name, so no id reaches outside the folder.
fn file_names(id: &str) -> Result<[String; 2]> {
    let is_hash = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hash.then(|| [format!("{id}.jpg"), format!("{id}.thumb.jpg")]).ok_or(HostError::PictureMissing.into())
}

impl PictureFiles {
    pub fn open(folder: PathBuf) -> Self {
        // It is there only if the last run was killed during an import.
        fs::remove_dir_all(folder.join(WORKSHOP)).ok();
        Self { folder, last_focus: Arc::default() }
    }

    pub fn batch(&self) -> Result<Batch<'_>> {
        let parent = self.folder.join(WORKSHOP);
        let workshop = fs::create_dir_all(&parent).and_then(|()| TempDir::new_in(&parent));
        Ok(Batch { files: self, workshop: workshop.map_err(HostError::saving)? })
    }

    /// Those of the files that are there, pictures and thumbnails alike.
    pub fn ids(&self) -> BTreeSet<String> {
        let names = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|file| file.file_name());
        let id = |name: &str| Some(name.strip_suffix(".jpg")?.trim_end_matches(".thumb").to_owned());
        names.filter_map(|name| id(name.to_str()?)).filter(|id| file_names(id).is_ok()).collect()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A folder that cannot be read just now is not bare.
    pub fn is_bare(&self) -> bool {
        match fs::read_dir(&self.folder) {
            Ok(mut files) => files.all(|file| file.is_ok_and(|file| file.file_name() == WORKSHOP)),
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        }
    }

    fn path(&self, id: &str) -> Option<PathBuf> {
        Some(self.folder.join(&file_names(id).ok()?[0]))
    }

    pub fn size(&self, id: &str) -> Option<Size> {
        Picture::size_of_jpeg(io::BufReader::new(File::open(self.path(id)?).ok()?))
    }

    pub fn bytes(&self, id: &str) -> u64 {
        self.path(id).and_then(|path| fs::metadata(path).ok()).map_or(0, |file| file.len())
    }

    pub fn read_stored(&self, id: &str) -> Result<Vec<u8>> {
        let stored =
            fs::read(self.folder.join(&file_names(id)?[0])).ok().filter(|stored| id_of(stored) == id);
        Ok(stored.ok_or(HostError::PictureMissing)?)
    }

    pub fn read(&self, id: &str) -> Result<Picture> {
        match BuiltIn::named(id) {
            Some(built_in) => Ok(built_in.picture()),
            None => Ok(Picture::from_jpeg(&self.read_stored(id)?).or(Err(HostError::PictureMissing))?),
        }
    }

    /// Where a photo's subject is once it is turned, since a head is looked for at the top.
    /// The built-in pictures have theirs in the middle.
    pub fn focus(&self, id: &str, turns: u8) -> Focus {
        let (mut last, wanted) = (self.last_focus.lock(), (id.to_owned(), turns));
        if last.0 != wanted {
            let photo = BuiltIn::named(id).is_none().then(|| self.read(id).ok()).flatten();
            *last = (wanted, photo.map(|photo| photo.turned(turns).focus()).unwrap_or_default());
        }
        last.1
    }

    /// A JPEG. One that has no file is made on request, and a photo's is then kept.
    /// It is cut for a photo with so many turns, and is not itself turned.
    pub fn thumbnail(&self, id: &str, turns: u8) -> Result<Vec<u8>> {
        if let Some(built_in) = BuiltIn::named(id) {
            return Ok(built_in.thumbnail(id));
        }
        let path = self.folder.join(&file_names(id)?[1]);
        fs::read(&path).or_else(|_| {
            let thumbnail = self.read(id)?.turned(turns).thumbnail().turned(4 - turns % 4).to_jpeg();
            let keep = || -> io::Result<()> {
                let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
                draft.write_all(&thumbnail)?;
                Ok(draft.persist(&path).map(drop)?)
            };
            keep().unwrap_or_else(|error| log::warn!("a thumbnail was not kept: {error}"));
            Ok(thumbnail)
        })
    }

    /// It is made again when it is next asked for.
    pub fn delete_thumbnail(&self, id: &str) {
        if let Ok([_, thumbnail]) = file_names(id) {
            fs::remove_file(self.folder.join(thumbnail)).ok();
        }
    }

    pub fn delete(&self, id: &str) {
        for name in file_names(id).into_iter().flatten() {
            if let Err(error) = fs::remove_file(self.folder.join(name))
                && error.kind() != io::ErrorKind::NotFound
            {
                log::warn!("picture {id} was not deleted: {error}");
            }
        }
    }

    pub fn delete_all(&self) -> io::Result<()> {
        if self.folder.exists() { fs::remove_dir_all(&self.folder) } else { Ok(()) }
    }
}

impl Batch<'_> {
    /// Takes what [`Picture::to_stored`] gave, and returns the picture's id.
    pub fn add_picture(&mut self, (stored, thumbnail): (Vec<u8>, Vec<u8>)) -> Result<String> {
        let id = id_of(&stored);
        self.add(&id, [&stored, &thumbnail]).map(|()| id)
    }

    /// A stored picture from an archive, which must be what it claims to be.
    pub fn add_stored(&mut self, id: &str, size: Size, stored: &[u8]) -> Result<()> {
        if self.files.size(id) == Some(size) && self.files.read_stored(id).is_ok_and(|here| here == stored) {
            return Ok(());
        }
        let picture = (id_of(stored) == id).then(|| Picture::from_jpeg(stored).ok()).flatten();
        let picture = picture.filter(|picture| picture.size() == size).ok_or(HostError::ArchiveDamaged)?;
        self.add(id, [stored, &picture.thumbnail().to_jpeg()])
    }

    fn add(&mut self, id: &str, contents: [&[u8]; 2]) -> Result<()> {
        let write = |(name, bytes): (String, &[u8])| {
            let mut file = File::create(self.workshop.path().join(name))?;
            file.write_all(bytes)?;
            file.sync_all()
        };
        Ok(file_names(id)?.into_iter().zip(contents).try_for_each(write).map_err(HostError::saving)?)
    }

    pub fn keep(self) -> Result<()> {
        let move_in = |file: io::Result<fs::DirEntry>| {
            file.and_then(|file| fs::rename(file.path(), self.files.folder.join(file.file_name())))
        };
        Ok(fs::read_dir(&self.workshop)
            .and_then(|mut files| files.try_for_each(move_in))
            .map_err(HostError::saving)?)
    }
}
