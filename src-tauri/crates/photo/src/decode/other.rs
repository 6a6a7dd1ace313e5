//! WebP, GIF and BMP, which `image` decodes whole. An animation gives its first frame.

use std::io::{BufRead, Seek, SeekFrom};

use image::{ImageDecoder, ImageFormat, ImageReader};

use super::{Decoded, damaged, exif_orientation};
use crate::Error;
use crate::colour::ColourSpace;
use crate::limits::{MAX_MEGAPIXELS, check_size};
use crate::shrink::{Layout, Shrinker};

/// A WebP keeps its orientation after its pixels, so one that is cut off there would open on its side.
fn check_riff_length(reader: &mut (impl BufRead + Seek)) -> Result<(), Error> {
    let mut header = [0; 8];
    reader.read_exact(&mut header)?;
    let [.., a, b, c, d] = header;
    // The length leaves out these eight bytes, but some writers count them.
    let is_whole = reader.seek(SeekFrom::End(0))? >= u64::from(u32::from_le_bytes([a, b, c, d]));
    reader.rewind()?;
    is_whole.then_some(()).ok_or(Error::CutOff)
}

pub(super) fn decode(mut reader: impl BufRead + Seek, format: ImageFormat) -> Result<Decoded, Error> {
    if format == ImageFormat::WebP {
        check_riff_length(&mut reader)?;
    }
    let mut reader = ImageReader::with_format(reader, format);
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let size = decoder.dimensions();
    check_size(size, MAX_MEGAPIXELS)?;
    let colour = ColourSpace { icc: decoder.icc_profile().ok().flatten(), code_points: None };
    let orientation = decoder.exif_metadata().ok().flatten().and_then(|exif| exif_orientation(&exif));
    let mut shrinker = Shrinker::new(size, Layout::common(decoder.color_type().channel_count().into()));
    let mut whole = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut whole).map_err(damaged)?;
    shrinker.push(&whole);
    Ok(Decoded::new(shrinker.finish(), size, colour, orientation))
}
