//! Built-in pictures, and the files of the player's own.

use std::borrow::Cow;
use std::io::Write;
use std::path::PathBuf;
use std::{fs, io};

use photo::{Frame, Picture, Size};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::{HostError, Result};

macro_rules! built_in {
    ($($name:literal),+) => { [$(($name, include_bytes!(concat!("../pictures/", $name, ".jpg")))),+] };
}

/// Codes name these, so none is ever renamed or dropped. The first is the default.
static BUILT_IN: [(&str, &[u8]); 6] = built_in!["harbour", "balloons", "reef", "forest", "orbit", "garden"];
const BUILT_IN_SIZE: Size = (2000, 1500);

/// A picture in the library.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct PictureInfo {
    /// A built-in picture's name, or the hash of a photo.
    pub id: String,
    /// The original file's name; absent for a built-in picture.
    pub name: Option<String>,
    /// As stored, before turning.
    pub size: Size,
    /// Quarter turns clockwise.
    pub turns: u8,
}

/// The part of a picture that a game shows. Turning the picture in the library later does not change it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Cut {
    pub picture: String,
    pub turns: u8,
    /// In the turned picture.
    pub frame: Frame,
}

impl PictureInfo {
    pub(crate) fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(|&(id, _)| Self { id: id.into(), name: None, size: BUILT_IN_SIZE, turns: 0 })
    }

    pub(crate) fn turned_size(&self) -> Size {
        if self.turns.is_multiple_of(2) { self.size } else { (self.size.1, self.size.0) }
    }

    pub(crate) fn cut(&self, frame: Frame) -> Cut {
        Cut { picture: self.id.clone(), turns: self.turns, frame: frame.confined(self.turned_size()) }
    }

    pub(crate) fn whole(&self) -> Cut {
        self.cut(Frame::whole(self.turned_size()))
    }
}

pub(crate) struct PictureFiles {
    pub folder: PathBuf,
}

impl PictureFiles {
    /// The picture's file and its thumbnail's. Only a hash makes a path, so no id reaches outside the folder.
    fn paths(&self, id: &str) -> Result<[PathBuf; 2]> {
        if id.is_empty() || !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(HostError::PictureMissing.into());
        }
        Ok(["jpg", "thumb.jpg"].map(|extension| self.folder.join(id).with_extension(extension)))
    }

    /// Returns the picture's id.
    pub fn write(&self, picture: &Picture) -> Result<String> {
        let (stored, thumbnail) = picture.to_stored();
        let id = format!("{:.32x}", Sha256::digest(&stored));
        for (path, bytes) in self.paths(&id)?.into_iter().zip([stored, thumbnail]) {
            self.write_whole(path, &bytes).map_err(HostError::saving)?;
        }
        Ok(id)
    }

    /// A kill leaves the whole file or none of it.
    fn write_whole(&self, path: PathBuf, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    }

    pub fn read(&self, id: &str) -> Result<Picture> {
        let stored = match BUILT_IN.iter().find(|&&(name, _)| name == id) {
            Some(&(_, bytes)) => Cow::Borrowed(bytes),
            None => fs::read(&self.paths(id)?[0]).or(Err(HostError::PictureMissing))?.into(),
        };
        Ok(Picture::from_jpeg(&stored).or(Err(HostError::PictureMissing))?)
    }

    /// A JPEG. A built-in picture has no file for it, so it is made on request.
    pub fn thumbnail(&self, id: &str) -> Result<Vec<u8>> {
        match self.paths(id).map(|[_, thumbnail]| fs::read(thumbnail)) {
            Ok(Ok(bytes)) => Ok(bytes),
            _ => Ok(self.read(id)?.thumbnail().to_jpeg()),
        }
    }

    pub fn delete(&self, id: &str) {
        for path in self.paths(id).into_iter().flatten() {
            if let Err(error) = fs::remove_file(path) {
                log::warn!("picture {id} was not deleted: {error}");
            }
        }
    }
}
