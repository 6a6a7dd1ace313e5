//! The counts of shaped pieces that a picture has the pixels for.

use cardboard::CutSize;
use games::Setup;
use photo::Size;

use crate::app::Job;
use crate::error::Result;
use crate::game_facts::PIECES_GAME;
use crate::values::{Cut, PuzzleSize};

/// Gives the size of a cut in the sharpest copy that its picture has so far.
pub(crate) fn sharp_size(job: &Job, cut: &Cut) -> Result<Size> {
    let ((usual, _), (detailed, _)) =
        (job.pictures().usual_size(&cut.picture)?, job.pictures().detailed_size(&cut.picture)?);
    Ok([cut.frame.width, cut.frame.height].map(|side| side.saturating_mul(detailed) / usual.max(1)).into())
}

/// Gives the size on offer whose count is nearest, or none if the picture is too small or too long for any.
pub(crate) fn nearest_size(sizes: &[CutSize], count: usize) -> Option<CutSize> {
    sizes.iter().copied().filter(|size| size.is_sharp).min_by_key(|size| size.pieces().abs_diff(count))
}

/// Gives `setup` about `count` pieces on a picture of this size. Any picture has room for the smallest grid.
pub(crate) fn with_pieces_near(setup: &Setup, picture: Size, count: usize) -> Setup {
    let size = nearest_size(&cardboard::sizes_for(picture), count);
    let (columns, rows) = size.map_or((2, 2), |size| (size.columns, size.rows));
    setup.with_grid(columns, rows).expect("the sizes on offer are valid")
}

/// Says whether a picture of this size has too few pixels for the puzzle, so that its larger copy would be used.
pub(crate) fn needs_detail(picture: Size, PuzzleSize { game, pieces }: PuzzleSize) -> bool {
    let nearest =
        cardboard::sizes_for(picture).into_iter().min_by_key(|size| size.pieces().abs_diff(pieces.into()));
    game == PIECES_GAME && nearest.is_some_and(|size| !size.is_sharp)
}
