//! Decodes WebP, GIF and BMP with the `image` crate, which holds them whole. An animation gives its first
//! frame.

use std::io::{BufRead, Seek};

use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::{Decoded, damaged, rare, webp};
use crate::colour::ColourSpace;
use crate::memory::{DECODER_BYTES, MAX_METADATA_BYTES, Need};
use crate::sharing::Share;
use crate::shrink::{Layout, Shrinker};
use crate::{Error, Resolution, exif};

/// The GIF decoder keeps at most this much of a profile and XMP together.
const GIF_METADATA_BYTES: u64 = 100_000_000;

pub(super) fn decode(
    mut reader: impl BufRead + Seek,
    length: u64,
    format: ImageFormat,
    resolution: Resolution,
    share: &mut Share,
) -> Result<Decoded, Error> {
    let webp = (format == ImageFormat::WebP).then(|| webp::Chunks::read(&mut reader, length)).transpose()?;
    let mut decoder = ImageReader::with_format(reader, format).into_decoder().map_err(damaged)?;
    let size = decoder.dimensions();
    let layout = Layout::common(decoder.color_type().channel_count().into());
    let mut need = Need::new(resolution, size, layout.model, layout.samples as f64);
    if let Some(chunks) = webp {
        need = chunks.need(resolution, size)?;
    } else if format == ImageFormat::Gif {
        // A frame that is not the canvas's size gets a buffer of its own, and may be the larger.
        need.bytes_a_pixel *= 2.0;
        need.other_bytes = 2.0 * length.min(GIF_METADATA_BYTES) as f64;
        let mut limits = Limits::default();
        limits.max_alloc = Some((DECODER_BYTES - need.other_bytes) as u64 / 2);
        decoder.set_limits(limits).map_err(damaged)?;
    }
    share.reserve(need)?;

    let icc = decoder.icc_profile().ok().flatten().filter(|icc| icc.len() as u64 <= MAX_METADATA_BYTES);
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let mut whole = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut whole).map_err(|error| match error {
        ImageError::Limits(_) if format == ImageFormat::Gif => rare("GIF"),
        _ => damaged(error),
    })?;
    let mut shrinker = Shrinker::new(resolution, size, layout);
    shrinker.push(&whole);
    let colour = ColourSpace::embedded(icc, exif::profile(&exif));
    Ok(Decoded::new(shrinker.finish(), size, colour, exif::orientation(&exif)).dated(exif::date(&exif)))
}
