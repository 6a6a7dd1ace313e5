use std::io::{self, BufRead, Read, Seek};

use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::{DecoderOptions, JpegScale};

use super::{Decoded, damaged, exif_orientation, rare};
use crate::colour::ColourSpace;
use crate::limits::reduction;
use crate::memory::{MAX_METADATA_BYTES, Need};
use crate::raster::{Model, Raster};
use crate::sharing::Share;
use crate::{Error, Size};

const SCALES: [(u32, JpegScale); 3] = [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)];
/// Sixteen bits, and one that marks it as not zero.
const PROGRESSIVE_COEFFICIENT_BYTES: f64 = 2.125;
/// For a sequential JPEG that has its components in separate scans.
pub(super) const SEQUENTIAL_COEFFICIENT_BYTES: f64 = 4.0;

const BASELINE_FRAME: u8 = 0xc0;
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;

pub(super) fn decode(
    reader: impl BufRead + Seek,
    has_end: bool,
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
        .find(|&(factor, _)| f64::from(factor) <= reduction(size) && !info.sof.is_lossless());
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
    share.reserve(Need { factor, ..Need::new(size, model, bytes_a_pixel) })?;
    if is_progressive && !has_end {
        return Err(Error::CutOff);
    }
    decoder
        .set_options(options.jpeg_set_out_colorspace(output).jpeg_set_scale(scale.map(|(_, scale)| scale)));
    // Otherwise a file that ends early is padded flat without a word.
    // But this mode keeps a second copy of a progressive JPEG's coefficients.
    decoder.set_incremental_mode(!is_progressive);
    let mut samples = decoder.decode().map_err(refusal)?;
    if model == Model::Cmyk {
        // Adobe stores ink inverted, and every other writer follows.
        samples.iter_mut().for_each(|ink| *ink = !*ink);
    }

    let raster = Raster { size: (size.0.div_ceil(factor), size.1.div_ceil(factor)), model, samples };
    let colour = ColourSpace { icc: decoder.icc_profile(), code_points: None };
    Ok(Decoded::new((raster, factor), size, colour, decoder.exif().and_then(|exif| exif_orientation(exif))))
}

/// Fewer than the components where colour is subsampled.
fn samples_a_pixel(decoder: &mut JpegDecoder<impl BufRead + Seek>) -> Option<f64> {
    let planes = decoder.raw_output().layout()?;
    let blocks = planes.map(|plane| plane.horizontal_sampling_factor * plane.vertical_sampling_factor);
    Some(blocks.iter().sum::<usize>() as f64 / *blocks.iter().max()? as f64)
}

/// Says whether the file reaches its end marker, and refuses one with too much metadata,
/// which the decoder would keep without limit, from between the scans too.
pub(super) fn survey(mut reader: impl BufRead) -> Result<bool, Error> {
    let mut metadata_bytes = 0;
    while let Ok((marker, content)) = next_segment(&mut reader) {
        match marker {
            END_OF_IMAGE => return Ok(true),
            0xe0..=0xef => metadata_bytes += content.len() as u64,
            _ => {}
        }
        if metadata_bytes > MAX_METADATA_BYTES {
            return Err(rare("JPEG"));
        }
    }
    Ok(false)
}

/// What a JPEG inside another file says of itself.
pub(super) struct FrameHeader {
    pub size: Size,
    pub components: u8,
    pub has_one_scan: bool,
}

pub(super) fn frame_header(mut reader: impl BufRead) -> Option<FrameHeader> {
    let mut frame = None;
    loop {
        let (marker, content) = next_segment(&mut reader).ok()?;
        match (marker, &content[..]) {
            (0xc0..=0xc3 | 0xc9..=0xcb, &[_, a, b, c, d, components, ..]) => {
                let size = (u16::from_be_bytes([c, d]).into(), u16::from_be_bytes([a, b]).into());
                frame.get_or_insert(FrameHeader { size, components, has_one_scan: marker == BASELINE_FRAME });
            }
            (START_OF_SCAN, &[scanned, ..]) => {
                return frame.map(|frame| FrameHeader {
                    has_one_scan: frame.has_one_scan && scanned == frame.components,
                    ..frame
                });
            }
            _ => {}
        }
    }
}

/// The next marker and its content, past any coded pixels.
fn next_segment(reader: &mut impl BufRead) -> io::Result<(u8, Vec<u8>)> {
    let mut marker = [0xff];
    reader.skip_until(0xff)?;
    while marker == [0xff] {
        reader.read_exact(&mut marker)?;
    }
    let mut content = Vec::new();
    let stands_alone = matches!(marker, [0 | 1 | 0xd0..=END_OF_IMAGE]);
    if !stands_alone {
        let mut length = [0; 2];
        reader.read_exact(&mut length)?;
        reader.take(u16::from_be_bytes(length).saturating_sub(2).into()).read_to_end(&mut content)?;
    }
    Ok((marker[0], content))
}

fn refusal(error: DecodeErrors) -> Error {
    if error.is_recoverable_eof() { Error::CutOff } else { damaged(error) }
}
