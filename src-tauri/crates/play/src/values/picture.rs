//! The pictures that a game can show: built in, or the player's own.

use games::Grid;
use photo::{Frame, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::built_in::BuiltIn;
use crate::error::{AppError, Result};

/// A photo's name is cut off after this many characters.
pub(crate) const MAX_NAME_CHARS: usize = 255;

/// A photo of the album, or a built-in picture.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct PictureInfo {
    /// A built-in picture's name, or the hash of a photo.
    pub id: String,
    /// The original file's name; absent for a built-in picture.
    pub name: Option<String>,
    /// This is the size as stored, before any turning.
    pub size: Size,
    /// Quarter turns clockwise.
    pub turns: u8,
}

/// The part of a picture that a game shows. Turning the picture in the album later does not change it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Cut {
    pub picture: String,
    pub turns: u8,
    /// The frame is measured in the turned picture.
    pub frame: Frame,
}

impl Cut {
    /// Says whether each tile of the grid gets at least a pixel.
    pub(crate) fn has_room_for(&self, grid: Grid) -> bool {
        self.frame.width as usize >= grid.columns() && self.frame.height as usize >= grid.rows()
    }

    pub(crate) fn size(&self) -> Size {
        (self.frame.width, self.frame.height)
    }

    /// The nearest cut that has room for the grid.
    pub(crate) fn widened_for(self, grid: Grid) -> Self {
        let (width, height) =
            (self.frame.width.max(grid.columns() as u32), self.frame.height.max(grid.rows() as u32));
        Self { frame: Frame { width, height, ..self.frame }, ..self }
    }

    /// Gives the name by which a code refers to the picture. A photo has no such name.
    pub(crate) fn built_in_name(&self) -> Option<String> {
        PictureInfo::named(&self.picture).ok().map(|info| info.id)
    }
}

impl PictureInfo {
    pub(crate) fn built_in() -> impl Iterator<Item = Self> {
        BuiltIn::all().map(|(id, picture)| Self { id: id.into(), name: None, size: picture.size(), turns: 0 })
    }

    /// Gives the default built-in picture.
    pub(crate) fn first() -> Self {
        Self::built_in().next().expect("there are built-in pictures")
    }

    /// Finds a built-in picture by its name.
    pub(crate) fn named(name: &str) -> Result<Self> {
        let unknown = || AppError::UnknownPicture { name: name.chars().take(32).collect() }.into();
        Self::built_in().find(|info| info.id == name).ok_or_else(unknown)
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

pub(crate) const ID_DIGITS: usize = 32;

/// A photo's id is a hash in hexadecimal digits, so it is safe as a file's name.
pub(crate) fn is_photo_id(id: &str) -> bool {
    !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_hexdigit())
}
