//! The folder of the player's photos, each named by its hash.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use photo::{Picture, Resolution, Size};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::detail::Details;
use crate::disk::{make_folder, sync_folder};
use crate::error::{AppError, Result};
use crate::values::built_in::BuiltIn;
use crate::values::{ID_DIGITS, is_photo_id};

/// Files are written here and then moved, so a kill leaves each one whole or absent.
const STAGING_FOLDER: &str = "incoming";
/// The pictures of postcards and received decks lie apart, so that they stay out of an album that is rebuilt from files.
const ENCLOSED: &str = "enclosed";
/// The last of a disk's room is for saves and for the photos themselves, and none of it goes to details.
const RESERVED_BYTES: u64 = 500_000_000;

pub(crate) struct PictureFiles {
    folder: PathBuf,
    pub(super) details: Details,
}

/// A batch holds pictures that are added to the folder together. Dropping it discards them.
pub(crate) struct Batch<'a> {
    files: &'a PictureFiles,
    staging_folder: TempDir,
    /// Each picture's id, and whether it is enclosed.
    added: Vec<(String, bool)>,
}

pub(crate) fn id_of(stored: &[u8]) -> String {
    format!("{:.ID_DIGITS$x}", Sha256::digest(stored))
}

/// A photo has up to four files, whose names are its id and one of these endings.
const ENDINGS: [&str; 4] = [PICTURE, THUMBNAIL, DETAIL, ORIGINAL];
const PICTURE: &str = "jpg";
const THUMBNAIL: &str = "thumb.jpg";
pub(super) const DETAIL: &str = "detail.jpg";
pub(super) const ORIGINAL: &str = "original";

/// The id must be a hash, so it cannot reach outside the folder.
fn file_name(id: &str, ending: &str) -> Result<String> {
    is_photo_id(id).then(|| format!("{id}.{ending}")).ok_or(AppError::PictureMissing.into())
}

/// The picture's own file comes first. Once it has been moved or deleted, no thumbnail or detail is added beside it.
fn file_names(id: &str) -> impl Iterator<Item = String> {
    ENDINGS.into_iter().flat_map(|ending| file_name(id, ending))
}

/// Lists the ids that have a file with one of these endings.
pub(super) fn ids_in(folder: &Path, endings: &[&str]) -> BTreeSet<String> {
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.file_name());
    let id = |name: &str| {
        name.split_once('.').filter(|(_, ending)| endings.contains(ending)).map(|(id, _)| id.to_owned())
    };
    names.filter_map(|name| id(name.to_str()?)).filter(|id| is_photo_id(id)).collect()
}

fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Moves whichever of a picture's files are in `from`.
fn move_files(id: &str, from: &Path, to: &Path) -> io::Result<()> {
    let mut names = file_names(id).filter(|name| from.join(name).exists());
    names.try_for_each(|name| make_folder(to).and_then(|()| fs::rename(from.join(&name), to.join(&name))))
}

impl PictureFiles {
    pub fn open(folder: PathBuf) -> Self {
        // It holds anything only if the last run was killed while it wrote a picture.
        fs::remove_dir_all(folder.join(STAGING_FOLDER)).ok();
        Self { folder, details: Details::default() }
    }

    pub fn batch(&self) -> Result<Batch<'_>> {
        let staging_folder = self.staging_folder().and_then(TempDir::new_in).map_err(AppError::saving)?;
        Ok(Batch { files: self, staging_folder, added: Vec::new() })
    }

    fn staging_folder(&self) -> io::Result<PathBuf> {
        make_folder(&self.folder.join(STAGING_FOLDER)).map(|()| self.folder.join(STAGING_FOLDER))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn folder_for(&self, is_enclosed: bool) -> PathBuf {
        if is_enclosed { self.folder.join(ENCLOSED) } else { self.folder.clone() }
    }

    /// The ids that have any file, each with whether it is enclosed.
    pub fn ids(&self) -> Vec<(String, bool)> {
        let ids = |is_enclosed| {
            ids_in(&self.folder_for(is_enclosed), &ENDINGS).into_iter().map(move |id| (id, is_enclosed))
        };
        ids(false).chain(ids(true)).collect()
    }

    /// Says whether the folder has no files of its own. Gives false if it cannot be read just now.
    pub fn has_no_files(&self) -> bool {
        match fs::read_dir(&self.folder) {
            Ok(mut files) => files.all(|file| file.is_ok_and(|file| file.path().is_dir())),
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        }
    }

    /// Gives none if the picture has no file.
    fn path(&self, id: &str) -> Option<PathBuf> {
        let name = file_name(id, PICTURE).ok()?;
        [false, true]
            .into_iter()
            .map(|is_enclosed| self.folder_for(is_enclosed).join(&name))
            .find(|path| path.exists())
    }

    /// Gives the path of another of the picture's files, which need not exist. Gives none if the picture has no file.
    pub(super) fn beside(&self, id: &str, ending: &str) -> Option<PathBuf> {
        Some(self.path(id)?.with_file_name(file_name(id, ending).ok()?))
    }

    /// Writes a file that was made from the picture, whole or not at all.
    pub(super) fn write_beside(&self, id: &str, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(self.staging_folder()?)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        // The photo may have been removed while it was being decoded.
        if self.path(id).is_some() { Ok(()) } else { fs::remove_file(path) }
    }

    pub fn has(&self, id: &str) -> bool {
        BuiltIn::named(id).is_some() || self.bytes(id) > 0
    }

    pub fn size(&self, id: &str) -> Option<Size> {
        Picture::size_of_jpeg(io::BufReader::new(File::open(self.path(id)?).ok()?))
    }

    pub fn bytes(&self, id: &str) -> u64 {
        self.path(id).and_then(|path| fs::metadata(path).ok()).map_or(0, |file| file.len())
    }

    pub fn read_stored(&self, id: &str) -> Result<Vec<u8>> {
        let stored = self.path(id).and_then(|path| fs::read(path).ok()).filter(|stored| id_of(stored) == id);
        Ok(stored.ok_or(AppError::PictureMissing)?)
    }

    pub fn read(&self, id: &str) -> Result<Picture> {
        match BuiltIn::named(id) {
            Some(built_in) => Ok(built_in.picture()),
            None => Ok(Picture::from_jpeg(&self.read_stored(id)?).or(Err(AppError::PictureMissing))?),
        }
    }

    /// Gives a thumbnail as a JPEG, making it if need be. A photo's thumbnail is then kept as a file.
    pub fn thumbnail(&self, id: &str) -> Result<Vec<u8>> {
        if let Some(built_in) = BuiltIn::named(id) {
            return Ok(built_in.thumbnail(id));
        }
        let path = self.beside(id, THUMBNAIL).ok_or(AppError::PictureMissing)?;
        fs::read(&path).or_else(|_| {
            let thumbnail = self.read(id)?.thumbnail().to_jpeg();
            self.write_beside(id, &path, &thumbnail)
                .unwrap_or_else(|error| log::warn!("a thumbnail was not kept: {error}"));
            Ok(thumbnail)
        })
    }

    /// It is made again when it is next asked for.
    pub fn delete_thumbnail(&self, id: &str) {
        if let Some(thumbnail) = self.beside(id, THUMBNAIL) {
            fs::remove_file(thumbnail).ok();
        }
    }

    /// Moves a picture into or out of the folder of enclosed pictures, if it is in the wrong one.
    pub fn refile(&self, id: &str, is_enclosed: bool) -> io::Result<()> {
        move_files(id, &self.folder_for(!is_enclosed), &self.folder_for(is_enclosed))
    }

    /// Moves a picture to a folder where nothing reads it.
    pub fn move_out(&self, id: &str, to: &Path) -> io::Result<()> {
        [false, true]
            .into_iter()
            .try_for_each(|is_enclosed| move_files(id, &self.folder_for(is_enclosed), to))
    }

    /// Moves pictures in, each with whether it is enclosed. Once this returns, a power cut cannot lose them.
    pub fn move_in<'a>(
        &self,
        pictures: impl Iterator<Item = (&'a str, bool)>,
        from: &Path,
    ) -> io::Result<()> {
        let mut changed = BTreeSet::new();
        for (id, is_enclosed) in pictures {
            // A photo that is in the album stays there, even if it also comes enclosed.
            let is_enclosed =
                is_enclosed && self.path(id).is_none_or(|path| path.parent() != Some(&self.folder));
            self.refile(id, is_enclosed)?;
            move_files(id, from, &self.folder_for(is_enclosed))?;
            changed.insert(self.folder_for(is_enclosed));
        }
        self.details.expect_originals();
        changed.iter().try_for_each(|folder| unless_missing(sync_folder(folder)))
    }

    pub fn delete(&self, id: &str) -> io::Result<()> {
        let mut paths = file_names(id)
            .flat_map(|name| [false, true].map(|is_enclosed| self.folder_for(is_enclosed).join(&name)));
        paths.try_for_each(|path| unless_missing(fs::remove_file(path)))
    }

    pub fn delete_all(&self) -> io::Result<()> {
        unless_missing(fs::remove_dir_all(&self.folder))
    }
}

impl Batch<'_> {
    /// Takes what [`Picture::to_stored`] gave.
    pub fn add_picture(&mut self, (stored, thumbnail): (Vec<u8>, Vec<u8>), is_enclosed: bool) -> Result<()> {
        let id = id_of(&stored);
        self.added.push((id.clone(), is_enclosed));
        self.write(&id, PICTURE, &stored)?;
        self.write(&id, THUMBNAIL, &thumbnail)
    }

    /// Adds a picture from an archive, after checking that it has the stated id and size.
    pub fn add_stored(&mut self, id: &str, size: Size, stored: &[u8], is_enclosed: bool) -> Result<()> {
        self.added.push((id.into(), is_enclosed));
        if self.files.size(id) == Some(size) && self.files.read_stored(id).is_ok_and(|here| here == stored) {
            return Ok(());
        }
        let picture = (id_of(stored) == id).then(|| Picture::from_jpeg(stored).ok()).flatten();
        let picture = picture.filter(|picture| picture.size() == size).ok_or(AppError::ArchiveDamaged)?;
        self.write(id, PICTURE, stored)?;
        self.write(id, THUMBNAIL, &picture.thumbnail().to_jpeg())
    }

    /// Adds the detail of a picture from an archive, and says whether it was sound. The picture is whole without one.
    pub fn add_detail(&mut self, id: &str, size: Size, detail: &[u8]) -> Result<bool> {
        let shape = |size| photo::Frame::whole(size).shape();
        let is_sound = Picture::from_jpeg_at(Resolution::Detailed, detail)
            .is_ok_and(|detailed| (shape(detailed.size()) / shape(size) - 1.0).abs() < 0.01);
        if is_sound { self.write(id, DETAIL, detail).map(|()| true) } else { Ok(false) }
    }

    /// Copies the file that a picture came from, so that its detail can be made later. If the disk has no room for
    /// that, the picture is still added.
    pub fn add_original(&mut self, id: &str, original: &mut dyn Read) -> Result<()> {
        if fs4::available_space(self.staging_folder.path()).is_ok_and(|bytes| bytes < RESERVED_BYTES) {
            return Ok(());
        }
        let path = self.staging_folder.path().join(file_name(id, ORIGINAL)?);
        if let Err(error) = File::create(&path).and_then(|mut copy| io::copy(original, &mut copy)) {
            log::warn!("a photo's detail was not kept: {error}");
            fs::remove_file(path).ok();
        }
        Ok(())
    }

    fn write(&self, id: &str, ending: &str, bytes: &[u8]) -> Result<()> {
        let file = File::create(self.staging_folder.path().join(file_name(id, ending)?));
        Ok(file
            .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
            .map_err(AppError::saving)?)
    }

    /// Once this returns, rows may list the pictures.
    pub fn keep(self) -> Result<()> {
        let added = self.added.iter().map(|(id, is_enclosed)| (&id[..], *is_enclosed));
        Ok(self.files.move_in(added, self.staging_folder.path()).map_err(AppError::saving)?)
    }
}
