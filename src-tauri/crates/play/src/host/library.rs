//! Commands on the picture library, and the pixels that the page draws.

use photo::{Fit, Frame};
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use super::profile::Profile;
use crate::modes::OWN_PICTURE_SIDES;
use crate::{Cut, PictureInfo, Result};

/// The grid and frame that the set-up sheet starts from.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Framing {
    pub columns: u8,
    pub rows: u8,
    /// Zoomed all the way out.
    pub frame: Frame,
    pub max_zoom: f64,
}

pub(super) fn fit(info: &PictureInfo, side: u8, follows_shape: bool) -> Fit {
    let games::Span { min, max } = OWN_PICTURE_SIDES;
    let (size, side) = (info.turned_size(), side.clamp(min, max));
    if follows_shape {
        Fit::new(size, side, min..=max)
    } else {
        Fit { columns: side, rows: side, frame: Frame::whole(size) }
    }
}

impl Profile {
    pub fn picture(&self, id: &str) -> Result<PictureInfo> {
        PictureInfo::named(id).or_else(|unknown| self.store.read(|rows| rows.photo(id))?.ok_or(unknown))
    }
}

impl Host {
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
        let mut profile = self.profile.lock();
        profile.store.write(|rows| rows.turn_photo(id))?;
        profile.picture(id)
    }

    /// A removed photo can be put back until the app closes, and games that show it keep it.
    pub fn set_photo_removed(&self, id: &str, is_removed: bool) -> Result<()> {
        self.profile.lock().store.write(|rows| rows.set_photo_removed(id, is_removed))
    }

    /// A grid of about `side` squared tiles for a picture.
    pub fn fit_grid(&self, id: &str, side: u8) -> Result<Framing> {
        let profile = self.profile.lock();
        let Fit { columns, rows, frame } = fit(&profile.picture(id)?, side, profile.settings.fit_grid);
        Ok(Framing { columns, rows, frame, max_zoom: frame.max_zoom() })
    }

    /// The frame that gives a grid square tiles.
    pub fn fit_frame(&self, id: &str, columns: u8, rows: u8) -> Result<Framing> {
        let shape = f64::from(columns.max(1)) / f64::from(rows.max(1));
        let frame = Frame::centred(self.profile.lock().picture(id)?.turned_size(), shape);
        Ok(Framing { columns, rows, frame, max_zoom: frame.max_zoom() })
    }

    /// A JPEG of the picture's central square, not turned. Slow.
    pub fn thumbnail(&self, id: &str) -> Result<Vec<u8>> {
        self.files.thumbnail(id)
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
