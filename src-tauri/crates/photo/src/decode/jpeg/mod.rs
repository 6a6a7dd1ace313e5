//! Decodes JPEG, shrinking it as it goes.

mod ended;
mod segments;

use std::io::{BufRead, Read, Seek};

use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::{DecoderOptions, JpegScale};

use self::ended::Ended;
use self::segments::OpenEnd;
pub(super) use self::segments::frame_header;
use super::{Decoded, buffered, damaged, rare};
use crate::colour::ColourSpace;
use crate::memory::Need;
use crate::raster::{Model, Raster};
use crate::sharing::Share;
use crate::source::Source;
use crate::{Error, Resolution, exif};

const SCALES: [(u32, JpegScale); 3] = [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)];
/// A coefficient takes sixteen bits, and one more that marks it as not zero.
const PROGRESSIVE_COEFFICIENT_BYTES: f64 = 2.125;
/// This applies to a sequential JPEG that has its components in separate scans.
pub(super) const SEQUENTIAL_COEFFICIENT_BYTES: f64 = 4.0;

/// This says how far the end of the data can be trusted.
#[derive(Clone, Copy)]
enum End {
    Marked,
    Missing,
    Supplied(OpenEnd),
}

/// Decodes a JPEG even if it has no end marker. Samsung's panoramas, among others, lack one but have all
/// their pixels.
pub(super) fn decode(
    source: &mut Source<impl Read + Seek>,
    resolution: Resolution,
    share: &mut Share,
) -> Result<Decoded, Error> {
    let reading_share = std::mem::take(&mut source.reading_share);
    let survey = segments::survey(buffered(&mut *source))?;
    source.check_reading()?;
    source.reading_share = reading_share;
    let length = source.length();
    let mut attempt = |length, ending, end| {
        decode_until(buffered(Ended::new(&mut *source, length, ending)?), end, resolution, share).map_err(
            |error| {
                let is_unexplained = matches!(error, Error::Damaged | Error::TooSmall { height: 0, .. });
                if is_unexplained && survey.is_rare { rare("JPEG") } else { error }
            },
        )
    };
    if let Some(open) = survey.open_end.filter(|_| !survey.is_rare) {
        match attempt(open.offset, open.ending(), End::Supplied(open)) {
            // There may be a stray marker among the pixels, which the decoder can sometimes get past.
            Err(Error::CutOff | Error::Damaged) if survey.has_end_marker => {}
            outcome => return outcome,
        }
    }
    attempt(length, Vec::new(), if survey.has_end_marker { End::Marked } else { End::Missing })
}

fn decode_until(
    reader: impl BufRead + Seek,
    end: End,
    resolution: Resolution,
    share: &mut Share,
) -> Result<Decoded, Error> {
    let options =
        DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX).set_strict_mode(false);
    let mut decoder = JpegDecoder::new_with_options(reader, options);
    decoder.decode_headers().map_err(refusal)?;
    let info = decoder.info().ok_or(Error::Damaged)?;
    let size = (info.width.into(), info.height.into());

    let (model, output) = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => (Model::Grey, ColorSpace::Luma),
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => (Model::Cmyk, ColorSpace::CMYK),
        _ => (Model::Rgb, ColorSpace::RGB),
    };
    let scale = SCALES
        .into_iter()
        .find(|&(factor, _)| f64::from(factor) <= resolution.reduction(size) && !info.sof.is_lossless());
    let factor = scale.map_or(1, |(factor, _)| factor);
    let is_progressive = info.sof.is_progressive();
    let sample_bytes = match decoder.buffers_all_coefficients() {
        _ if info.sof.is_lossless() => 1.0,
        Some(false) => 0.0,
        _ if is_progressive => PROGRESSIVE_COEFFICIENT_BYTES,
        _ => SEQUENTIAL_COEFFICIENT_BYTES,
    };
    let components = f64::from(info.components);
    // Scaled samples are gathered at 16 bits before they become the raster.
    let scaled_bytes = if factor > 1 { 2.0 * components / f64::from(factor * factor) } else { 0.0 };
    let bytes_a_pixel = sample_bytes * samples_a_pixel(&mut decoder).unwrap_or(components) + scaled_bytes;
    share.reserve(Need { factor, ..Need::new(resolution, size, model, bytes_a_pixel) })?;
    if is_progressive && matches!(end, End::Missing) {
        return Err(Error::CutOff);
    }
    // Only the strict mode refuses an end marker that comes before the last pixels.
    let is_strict = !is_progressive && matches!(end, End::Supplied(_));
    let options = options.set_strict_mode(is_strict).jpeg_set_out_colorspace(output);
    decoder.set_options(options.jpeg_set_scale(scale.map(|(_, scale)| scale)));
    // Without incremental mode, a file that ends early is silently padded. It is off for a progressive JPEG,
    // because it would keep a second copy of the coefficients.
    decoder.set_incremental_mode(!is_progressive);
    let mut samples =
        decoder.decode().map_err(|error| if is_strict { Error::CutOff } else { refusal(error) })?;
    if matches!((end, decoder.decoded_scans()), (End::Supplied(open), Some(whole)) if whole < open.scans) {
        return Err(Error::CutOff);
    }
    if model == Model::Cmyk {
        // Adobe stores ink inverted, and every other writer follows.
        samples.iter_mut().for_each(|ink| *ink = !*ink);
    }

    let raster = Raster { size: (size.0.div_ceil(factor), size.1.div_ceil(factor)), model, samples };
    let exif = decoder.exif().map(Vec::as_slice);
    let colour = ColourSpace::embedded(decoder.icc_profile(), exif.and_then(exif::profile));
    Ok(Decoded::new((raster, factor), size, colour, exif.and_then(exif::orientation))
        .dated(exif.and_then(exif::date)))
}

/// Returns the samples for each pixel, which are fewer than the components if colour is subsampled.
fn samples_a_pixel(decoder: &mut JpegDecoder<impl BufRead + Seek>) -> Option<f64> {
    let planes = decoder.raw_output().layout()?;
    let blocks = planes.map(|plane| plane.horizontal_sampling_factor * plane.vertical_sampling_factor);
    Some(blocks.iter().sum::<usize>() as f64 / *blocks.iter().max()? as f64)
}

fn refusal(error: DecodeErrors) -> Error {
    if error.is_recoverable_eof() { Error::CutOff } else { damaged(error) }
}
