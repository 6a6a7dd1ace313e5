//! What is accepted, and the size at which it is stored.

use crate::{Error, Size};

pub const MAX_FILE_MB: u32 = 300;
pub const MAX_MEGAPIXELS: u32 = 260;
/// For what cannot be shrunk while it is decoded. Most such kinds meet the memory budget sooner.
pub const MAX_WHOLE_MEGAPIXELS: u32 = 110;
pub const MAX_SIDE: u32 = 40_000;
/// Four pixels a tile on the finest grid.
pub const MIN_SIDE: u32 = 48;

/// Not 2048: phone photos halved, quartered or eighthed land on 2000 to 2040.
const STORED_LONG_SIDE: f64 = 2000.0;
const PANORAMA_SHORT_SIDE: f64 = 1000.0;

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

/// How many times smaller the stored picture is; never under 1.
pub(crate) fn reduction((width, height): Size) -> f64 {
    let (long, short) = (f64::from(width.max(height)), f64::from(width.min(height)));
    (long / STORED_LONG_SIDE).min(short / PANORAMA_SHORT_SIDE).max(1.0)
}

pub(crate) fn stored_size(size: Size) -> Size {
    let shrunk = |side: u32| (f64::from(side) / reduction(size)).round() as u32;
    (shrunk(size.0), shrunk(size.1))
}
