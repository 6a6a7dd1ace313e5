//! The pictures that games can show, and the pixels that the page draws of them.

mod framing;
mod piece_sizes;

use games::Code;

pub use self::framing::{Fitting, Framing, fit_frame, fit_grid, framing_of};
pub(crate) use self::framing::{chosen_framing, fitted, keep_framing};
pub(crate) use self::piece_sizes::{nearest_size, needs_detail, sharp_size, with_pieces_near};
use crate::app::{App, Job};
use crate::error::Result;
use crate::game_facts::{PICTURE_GAME_SIDES, PIECES_GAME, picture_setup, pieces_setup};
use crate::values::{Cut, PictureInfo, PuzzleSize};

/// Lists the player's photos, the newest first, and then the built-in pictures.
pub fn pictures(app: &App) -> Result<Vec<PictureInfo>> {
    Ok(app.read(|tables| tables.photos.album())?.into_iter().chain(PictureInfo::built_in()).collect())
}

/// Gives the code that cuts the whole picture to about this size.
pub(crate) fn code_at(job: &Job, info: &PictureInfo, size: PuzzleSize) -> Result<Code> {
    if size.game != PIECES_GAME {
        let side = f64::from(size.pieces).sqrt().round() as u8;
        return fitted(job, info, &picture_setup(true), side).map(|(code, _)| code);
    }
    if needs_detail(info.size, size) {
        job.pictures().make_detail(&info.id, &|_| true);
    }
    Ok(with_pieces_near(&pieces_setup(), sharp_size(job, &info.whole())?, size.pieces.into()).into())
}

/// Turns a photo clockwise by `turns` quarter turns.
pub fn rotate_photo(job: &Job, id: &str, turns: u8) -> Result<PictureInfo> {
    let now = job.clock().timestamp();
    job.write(|tables| tables.photos.rotate(id, turns, now))?;
    job.picture(id)
}

/// Gives a small JPEG of the whole picture. The page turns it.
pub fn thumbnail(job: &Job, id: &str) -> Result<Vec<u8>> {
    job.pictures().thumbnail(id)
}

/// Gives a whole picture, as a single tile in the layout of [`photo::Tiles::to_bytes`].
pub fn preview(job: &Job, id: &str, max_width: u32) -> Result<Vec<u8>> {
    tiles(job, &job.picture(id)?.whole(), 1, 1, max_width)
}

/// Gives the tiles of a game's picture, in the layout of [`photo::Tiles::to_bytes`].
pub fn tiles(job: &Job, cut: &Cut, columns: u8, rows: u8, max_width: u32) -> Result<Vec<u8>> {
    let [columns, rows] = [columns, rows].map(|side| side.clamp(1, PICTURE_GAME_SIDES.max).into());
    let picture = job.pictures().read(&cut.picture)?.turned(cut.turns);
    Ok(picture.cut(cut.frame, (columns, rows), max_width).to_bytes())
}
