//! Commands on the picture library, and the pixels that the page draws.

use super::Host;
use super::profile::Profile;
use crate::modes::OWN_PICTURE_SIDES;
use crate::{Cut, PictureInfo, Result};

impl Profile {
    pub fn picture(&self, id: &str) -> Result<PictureInfo> {
        PictureInfo::named(id).or_else(|unknown| self.store.read(|rows| rows.photo(id))?.ok_or(unknown))
    }
}

impl Host {
    /// It holds the player's photos and nothing else. It is made when the first is added, and an erase deletes it.
    pub fn photo_folder(&self) -> &std::path::Path {
        self.files.folder()
    }

    /// The player's photos, newest first, then the built-in pictures.
    pub fn pictures(&self) -> Result<Vec<PictureInfo>> {
        Ok(self
            .profile
            .lock()
            .store
            .read(|rows| rows.photos())?
            .into_iter()
            .chain(PictureInfo::built_in())
            .collect())
    }

    pub fn rotate_photo(&self, id: &str) -> Result<PictureInfo> {
        self.rotate_photo_by(id, 1)
    }

    /// In quarter turns clockwise.
    pub fn rotate_photo_by(&self, id: &str, turns: u8) -> Result<PictureInfo> {
        let mut profile = self.profile.lock();
        profile.store.write(|rows| rows.turn_photo(id, turns, self.clock.timestamp()))?;
        self.files.delete_thumbnail(id);
        profile.picture(id)
    }

    /// A JPEG of the square around the picture's subject, not turned. Slow.
    pub fn thumbnail(&self, id: &str) -> Result<Vec<u8>> {
        let turns = self.profile.lock().picture(id).map_or(0, |info| info.turns);
        self.files.thumbnail(id, turns)
    }

    /// A whole picture as one tile of [`photo::Tiles::to_bytes`]. Slow.
    pub fn preview(&self, id: &str, max_width: u32) -> Result<Vec<u8>> {
        let cut = self.profile.lock().picture(id)?.whole();
        self.tiles(&cut, 1, 1, max_width)
    }

    /// The tiles of a view's picture, as [`photo::Tiles::to_bytes`] lays them out. Slow.
    pub fn tiles(&self, cut: &Cut, columns: u8, rows: u8, max_width: u32) -> Result<Vec<u8>> {
        let [columns, rows] = [columns, rows].map(|side| side.clamp(1, OWN_PICTURE_SIDES.max).into());
        Ok(self
            .files
            .read(&cut.picture)?
            .turned(cut.turns)
            .cut(cut.frame, (columns, rows), max_width)
            .to_bytes())
    }
}
