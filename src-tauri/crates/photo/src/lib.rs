//! Turns a photo file into an upright sRGB [`Picture`], and cuts pictures into [`Tiles`].
//!
//! ```
//! use photo::{Frame, Picture};
//!
//! let pixels = image::RgbImage::from_fn(300, 200, |x, y| [x as u8, y as u8, 0].into());
//! let file = Picture::from(pixels).to_jpeg();
//!
//! let picture = photo::import(std::io::Cursor::new(file), &|_fraction| true)?;
//! let tiles = picture.cut(Frame::whole(picture.size()), (7, 7), u32::MAX);
//! assert_eq!(tiles.tile_size, (42, 28));
//! # Ok::<(), photo::Error>(())
//! ```

mod colour;
mod decode;
mod error;
mod exif;
mod format;
mod frame;
mod hdr;
pub mod limits;
mod look_alike;
mod memory;
mod picture;
mod raster;
mod sharing;
mod shrink;
mod source;
mod tiles;

use std::io::{Read, Seek};
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use error::Error;
pub use exif::Date;
pub use frame::Frame;
pub use limits::Resolution;
pub use look_alike::Likeness;
pub use picture::Picture;
pub use source::Progress;
pub use tiles::Tiles;

use crate::sharing::MemoryPool;

/// A size is a width and a height in pixels.
pub type Size = (u32, u32);

static IMPORTS: MemoryPool = MemoryPool::new();

/// Reads a photo of any supported format, recognised by content. No metadata is kept.
///
/// While other imports hold too much memory, this waits and asks `progress` whether to go on. Call it from a
/// plain thread, because one of rayon's could start a second import inside the first.
pub fn import(file: impl Read + Seek, progress: Progress) -> Result<Picture, Error> {
    import_at(Resolution::Usual, file, progress)
}

/// Reads a photo as [`import`] does, and the date on which it was taken if its EXIF has one.
pub fn import_dated(file: impl Read + Seek, progress: Progress) -> Result<(Picture, Option<Date>), Error> {
    import_within(&IMPORTS, Resolution::Usual, file, progress)
}

/// Reads a photo as [`import`] does, and keeps as much of it as `resolution` says.
pub fn import_at(
    resolution: Resolution,
    file: impl Read + Seek,
    progress: Progress,
) -> Result<Picture, Error> {
    import_within(&IMPORTS, resolution, file, progress).map(|(picture, _)| picture)
}

fn import_within(
    pool: &MemoryPool,
    resolution: Resolution,
    file: impl Read + Seek,
    progress: Progress,
) -> Result<(Picture, Option<Date>), Error> {
    let mut share = pool.share(progress);
    let decoded = || {
        let decoded = decode::decode(file, resolution, &mut share, progress)?;
        let taken_on = decoded.taken_on;
        Ok((decoded.finish(resolution), taken_on))
    };
    // It is safe to go on after a decoder panics, because decoders share no state.
    catch_unwind(AssertUnwindSafe(decoded)).unwrap_or(Err(Error::Damaged))
}

/// Imports sRGB pixels with straight alpha, as a clipboard holds them. It waits for memory as [`import`]
/// does.
pub fn import_rgba(resolution: Resolution, size: Size, rgba: &[u8]) -> Result<Picture, Error> {
    let mut share = IMPORTS.share(&|_| true);
    Ok(decode::from_rgba(resolution, size, rgba, &mut share)?.finish(resolution))
}
