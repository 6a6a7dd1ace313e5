//! Chooses the decoder for a format. Each decoder reserves the memory that its header calls for, and shrinks
//! as early as it can.

mod heif;
mod jpeg;
mod jxl;
mod other;
mod png;
mod tiff;
mod webp;

use std::io::{BufReader, Read, Seek};

use fast_image_resize::CropBox;
use image::metadata::Orientation;

use crate::colour::ColourSpace;
use crate::format::{Format, rare};
use crate::limits::MAX_FILE_MB;
use crate::memory::Need;
use crate::raster::{Model, Raster, resample};
use crate::sharing::Share;
use crate::shrink::{Layout, Shrinker};
use crate::source::Source;
use crate::{Date, Error, Frame, Picture, Progress, Resolution, Size};

const READ_BUFFER_BYTES: usize = 1 << 16;

/// This is a decoder's result, before it is scaled to its final size, converted to sRGB and turned upright.
pub(crate) struct Decoded {
    raster: Raster,
    /// The raster is this many times smaller than the original.
    factor: u32,
    /// This is the part to keep, in the original's pixels.
    visible: Frame,
    colour: ColourSpace,
    orientations: Vec<Orientation>,
    pub taken_on: Option<Date>,
}

impl Decoded {
    fn new(
        (raster, factor): (Raster, u32),
        size: Size,
        colour: ColourSpace,
        orientation: Option<Orientation>,
    ) -> Self {
        Self {
            raster,
            factor,
            visible: Frame::whole(size),
            colour,
            orientations: Vec::from_iter(orientation),
            taken_on: None,
        }
    }

    fn dated(self, taken_on: Option<Date>) -> Self {
        Self { taken_on, ..self }
    }

    /// Makes the finished picture. It shrinks first, so that the other steps touch the fewest pixels.
    pub fn finish(self, resolution: Resolution) -> Picture {
        let Self { raster: Raster { size: decoded_size, model, mut samples }, factor, visible, .. } = self;
        let size = resolution.stored_size((visible.width, visible.height));
        if size != decoded_size {
            let [left, top, width, height] = [visible.x, visible.y, visible.width, visible.height]
                .map(|pixels| f64::from(pixels) / f64::from(factor));
            samples = resample(&samples, decoded_size, model, CropBox { left, top, width, height }, size);
        }
        let picture = Picture::new(size, self.colour.to_srgb(model, samples));
        self.orientations.into_iter().fold(picture, Picture::oriented)
    }
}

pub(crate) fn decode(
    file: impl Read + Seek,
    resolution: Resolution,
    share: &mut Share,
    progress: Progress,
) -> Result<Decoded, Error> {
    let mut source = Source::new(file, progress)?;
    let length = source.length();
    let format = Format::recognise(&mut source, length);
    source.check_reading()?;
    let format = format?;
    if length > u64::from(MAX_FILE_MB) << 20 {
        return Err(Error::FileTooLarge { max: MAX_FILE_MB });
    }
    source.rewind()?;
    source.reading_share = if matches!(format, Format::Heif | Format::JpegXl) { 0.0 } else { 0.8 };
    let decoded = match format {
        Format::Jpeg => jpeg::decode(&mut source, resolution, share),
        Format::JpegXl => jxl::decode(&mut source, length, resolution, share, progress),
        Format::Png => png::decode(buffered(&mut source), resolution, share),
        Format::Tiff => tiff::decode(buffered(&mut source), resolution, share),
        Format::Heif => heif::decode(&mut source, length, resolution, share, progress),
        Format::Other(format) => other::decode(buffered(&mut source), length, format, resolution, share),
    };
    match decoded {
        Err(error @ (Error::Damaged | Error::CutOff)) => Err(source.take_failure().unwrap_or(error)),
        Ok(_) if !progress(0.9) => Err(Error::Cancelled),
        decoded => decoded,
    }
}

fn buffered<R: Read>(file: R) -> BufReader<R> {
    BufReader::with_capacity(READ_BUFFER_BYTES, file)
}

pub(crate) fn from_rgba(
    resolution: Resolution,
    size: Size,
    rgba: &[u8],
    share: &mut Share,
) -> Result<Decoded, Error> {
    share.reserve(Need::new(resolution, size, Model::Rgb, 4.0))?;
    if rgba.len() != 4 * (size.0 * size.1) as usize {
        return Err(Error::Damaged);
    }
    let mut shrinker = Shrinker::new(resolution, size, Layout::common(4));
    shrinker.push(rgba);
    Ok(Decoded::new(shrinker.finish(), size, ColourSpace::default(), None))
}

/// A library's own wording is of no use to a player, so it goes to the log.
fn damaged(cause: impl std::fmt::Debug) -> Error {
    log::warn!("a photo could not be decoded: {cause:?}");
    Error::Damaged
}
