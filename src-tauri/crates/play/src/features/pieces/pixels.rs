//! The looks and pixels of shaped pieces. They follow from a code and a cut alone. With no cut, the pieces are bare.

use cardboard::{PieceSet, Print};
use photo::{Frame, Resolution};
use serde::Serialize;
use ts_rs::TS;

use super::puzzle_of;
use crate::app::Job;
use crate::error::{AppError, Result};
use crate::values::{Cut, Desk, DeskLimits};

/// A preview is never larger than this many pixels a side, nor smaller than a tenth of it.
const LARGEST_PREVIEW: u32 = 2000;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Pieces {
    #[serde(flatten)]
    pub set: PieceSet,
    pub limits: DeskLimits,
}

pub fn piece_set(job: &Job, code: &str, cut: Option<&Cut>) -> Result<Pieces> {
    let puzzle = puzzle_of(&code.parse()?, cut)?;
    with_print(job, cut, 0, |print| Pieces { set: puzzle.describe(print), limits: Desk::LIMITS })
}

/// Gives one sheet of one of the set's scales, in the layout of [`cardboard::Sheet::to_bytes`]. With no scale, it gives
/// the shadows.
pub fn piece_sheet(
    job: &Job,
    code: &str,
    cut: Option<&Cut>,
    scale: Option<usize>,
    sheet: usize,
) -> Result<Vec<u8>> {
    let puzzle = puzzle_of(&code.parse()?, cut)?;
    let Some(scale) = scale else { return Ok(puzzle.shadows().to_bytes()) };
    let scale = *puzzle.scales().get(scale).ok_or(AppError::NotInThisGame)?;
    let width = scale.cell.0 * puzzle.grid().columns() as u32;
    let sheet = with_print(job, cut, width, |print| puzzle.sheet(print, scale, sheet))?;
    Ok(sheet.ok_or(AppError::NotInThisGame)?.to_bytes())
}

/// Gives the picture with the cut drawn over it, as a single tile in the layout of [`photo::Tiles::to_bytes`].
pub fn cut_preview(job: &Job, code: &str, cut: Option<&Cut>, side: u32) -> Result<Vec<u8>> {
    let (puzzle, side) = (puzzle_of(&code.parse()?, cut)?, side.clamp(LARGEST_PREVIEW / 10, LARGEST_PREVIEW));
    let preview = with_print(job, cut, 0, |print| puzzle.preview(print, side))?;
    Ok(preview.cut(Frame::whole(preview.size()), (1, 1), u32::MAX).to_bytes())
}

/// Prints the cut from the picture's detail only if its usual copy is much narrower than `width`.
pub(super) fn with_print<T>(
    job: &Job,
    cut: Option<&Cut>,
    width: u32,
    work: impl FnOnce(Print) -> T,
) -> Result<T> {
    let Some(Cut { picture: id, turns, frame }) = cut else { return Ok(work(Print::BARE)) };
    let resolution = if width - width / 8 > frame.width { Resolution::Detailed } else { Resolution::Usual };
    let (picture, (across, down)) =
        (job.pictures().read_turned(id, *turns, resolution)?, job.pictures().usual_size(id)?);
    let (across, down) = if turns.is_multiple_of(2) { (across, down) } else { (down, across) };
    let parts = [(frame.x, across), (frame.y, down), (frame.width, across), (frame.height, down)];
    Ok(work(Print::of(&picture, parts.map(|(part, whole)| f64::from(part) / f64::from(whole)))))
}
