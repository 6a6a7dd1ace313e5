//! The counts of shaped pieces that a picture has the pixels for.

use cardboard::CutSize;
use games::Setup;
use photo::Size;

use crate::app::Job;
use crate::error::Result;
use crate::values::Cut;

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
