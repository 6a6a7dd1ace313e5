//! Sets the limits on what can be imported, and the size at which a picture is stored.

use crate::{Error, Size};

pub const MAX_FILE_MB: u32 = 300;
pub const MAX_MEGAPIXELS: u32 = 260;
/// This limit is for kinds that cannot be shrunk while they are decoded. Most of them reach the memory budget
/// first.
pub const MAX_WHOLE_MEGAPIXELS: u32 = 110;
pub const MAX_SIDE: u32 = 40_000;
/// This gives four pixels a tile on a grid of twelve a side.
pub const MIN_SIDE: u32 = 48;

/// This is not 2048, because phone photos divided by 2, 4 or 8 come to between 2000 and 2040.
const STORED_LONG_SIDE: f64 = 2000.0;
const PANORAMA_SHORT_SIDE: f64 = 1000.0;
const DETAILED_LONG_SIDE: f64 = 4000.0;

pub(crate) fn check_size((width, height): Size, max_megapixels: u32) -> Result<(), Error> {
    if width.max(height) > MAX_SIDE {
        Err(Error::SideTooLong { width, height, max: MAX_SIDE })
    } else if width * height > max_megapixels * 1_000_000 {
        Err(Error::TooManyPixels { width, height, max: max_megapixels })
    } else if width.min(height) < MIN_SIDE {
        Err(Error::TooSmall { width, height, min: MIN_SIDE })
    } else {
        Ok(())
    }
}

/// This says how much of a photo is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Resolution {
    /// This is enough for any board of tiles.
    Usual,
    /// This is enough for 2,000 pieces.
    Detailed,
}

impl Resolution {
    /// Says how many times smaller the stored picture is. The result is never under 1.
    pub(crate) fn reduction(self, (width, height): Size) -> f64 {
        let (long, short) = (f64::from(width.max(height)), f64::from(width.min(height)));
        match self {
            Self::Usual => (long / STORED_LONG_SIDE).min(short / PANORAMA_SHORT_SIDE),
            Self::Detailed => long / DETAILED_LONG_SIDE,
        }
        .max(1.0)
    }

    pub(crate) fn stored_size(self, size: Size) -> Size {
        let shrunk = |side: u32| (f64::from(side) / self.reduction(size)).round() as u32;
        (shrunk(size.0), shrunk(size.1))
    }
}

/// Says whether a picture that is stored at the usual resolution may come from a photo with more detail to keep.
pub fn may_have_detail((width, height): Size) -> bool {
    let (long, short) = (f64::from(width.max(height)), f64::from(width.min(height)));
    (STORED_LONG_SIDE..DETAILED_LONG_SIDE).contains(&long) && short >= PANORAMA_SHORT_SIDE
}
