//! TIFF, a band of strips or tiles at a time. A file of several pages gives its first.

mod directory;
mod need;

use std::io::{Read, Seek};

use image::metadata::Orientation;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::{Decoded, rare};
use crate::colour::ColourSpace;
use crate::memory::{DECODER_BYTES, MAX_METADATA_BYTES};
use crate::raster::Model;
use crate::sharing::Share;
use crate::shrink::{Alpha, Layout, Shrinker};
use crate::{Error, Size};

const SEPARATE_PLANES: u8 = 2;
/// One strip may hold a whole scan.
const MAX_CHUNK_BYTES: usize = DECODER_BYTES as usize;

pub(super) fn decode(reader: impl Read + Seek, share: &mut Share) -> Result<Decoded, Error> {
    let mut limits = Limits::default();
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (MAX_CHUNK_BYTES, MAX_CHUNK_BYTES);
    let reader = directory::inspect(reader)?;
    let has_palette = reader.hides_palette();
    let mut decoder = Decoder::new(reader).map_err(refusal)?.with_limits(limits);
    let size = decoder.dimensions().map_err(refusal)?;

    let colour_type = decoder.colortype().map_err(refusal)?;
    let model = match colour_type {
        ColorType::Gray(_) | ColorType::GrayA(_) | ColorType::Multiband { num_samples: 2, .. } => Model::Grey,
        ColorType::RGB(_) | ColorType::RGBA(_) | ColorType::YCbCr(_) => Model::Rgb,
        ColorType::CMYK(_) | ColorType::CMYKA(_) => Model::Cmyk,
        _ => return Err(rare("TIFF")),
    };
    let samples = usize::from(colour_type.num_samples());
    let alpha = match decoder.get_tag_u16_vec(Tag::ExtraSamples).as_deref() {
        Ok([1, ..]) if samples > model.channels() => Alpha::Premultiplied,
        Ok([2, ..]) if samples > model.channels() => Alpha::Straight,
        _ => Alpha::None,
    };
    let palette = has_palette.then(|| decoder.get_tag_u16_vec(Tag::ColorMap)).transpose().map_err(refusal)?;
    let layout = if has_palette { Layout::common(3) } else { Layout { model, samples, alpha } };
    share.reserve(need::of(&mut decoder, size, colour_type, layout.model)?)?;
    let mut shrinker = Shrinker::new(size, layout);
    read_rows(&mut decoder, size, colour_type, |row| match &palette {
        Some(palette) => shrinker.push(&look_up(row, samples, palette)),
        None if matches!(colour_type, ColorType::YCbCr(_)) => shrinker.push(&ycbcr_to_rgb(row)),
        None => shrinker.push(row),
    })
    .map_err(refusal)?;

    let colour = ColourSpace { icc: icc_profile(&mut decoder), code_points: None };
    let orientation = decoder.get_tag_unsigned(Tag::Orientation).ok().and_then(Orientation::from_exif);
    Ok(Decoded::new(shrinker.finish(), size, colour, orientation))
}

/// Read as bytes, since a list of values takes 32 times the room.
fn icc_profile(decoder: &mut Decoder<impl Read + Seek>) -> Option<Vec<u8>> {
    let mut directory = decoder.image_ifd();
    let length = directory.find_entry(Tag::IccProfile)?.count();
    let mut icc = (length <= MAX_METADATA_BYTES).then(|| vec![0; length as usize])?;
    directory.find_tag_bytes(Tag::IccProfile, &mut icc, 0).ok()?;
    Some(icc)
}

fn planes(decoder: &mut Decoder<impl Read + Seek>, colour_type: ColorType) -> Result<usize, TiffError> {
    let is_planar = decoder.find_tag_unsigned(Tag::PlanarConfiguration)? == Some(SEPARATE_PLANES);
    Ok(if is_planar { colour_type.num_samples().into() } else { 1 })
}

/// Hands over rows of interleaved 8-bit samples, however the file arranges them.
fn read_rows(
    decoder: &mut Decoder<impl Read + Seek>,
    (width, height): Size,
    colour_type: ColorType,
    mut take: impl FnMut(&[u8]),
) -> Result<(), TiffError> {
    let samples = usize::from(colour_type.num_samples());
    let planes = planes(decoder, colour_type)?;
    let (chunk_width, chunk_height) = decoder.chunk_dimensions();
    let (across, down) = (width.div_ceil(chunk_width), height.div_ceil(chunk_height));
    let stride = width as usize * samples;
    for row in 0..down {
        let mut band = vec![0; stride * chunk_height.min(height - row * chunk_height) as usize];
        for (plane, column) in (0..planes).flat_map(|plane| (0..across).map(move |column| (plane, column))) {
            let index = (plane as u32 * down + row) * across + column;
            let row_samples = decoder.chunk_data_dimensions(index).0 as usize * samples / planes;
            let chunk = to_eight_bits(decoder.read_chunk(index)?, colour_type.bit_depth(), row_samples)?;
            let start = (column * chunk_width) as usize * samples + plane;
            for (from, to) in chunk.chunks(row_samples).zip(band.chunks_mut(stride)) {
                to[start..].iter_mut().step_by(planes).zip(from).for_each(|(to, &from)| *to = from);
            }
        }
        band.chunks(stride).for_each(&mut take);
    }
    Ok(())
}

fn to_eight_bits(chunk: DecodingResult, bits: u8, row_samples: usize) -> Result<Vec<u8>, TiffError> {
    Ok(match (chunk, usize::from(bits)) {
        (DecodingResult::U8(samples), 8) => samples,
        (DecodingResult::U8(packed), bits @ (1 | 2 | 4)) => {
            let max = (1 << bits) - 1;
            let sample = move |row: &[u8], at: usize| {
                (row[at * bits / 8] >> (8 - bits - at * bits % 8) & max) * (255 / max)
            };
            let rows = packed.chunks((row_samples * bits).div_ceil(8));
            let mut samples = Vec::with_capacity(rows.len() * row_samples);
            rows.for_each(|row| samples.extend((0..row_samples).map(|at| sample(row, at))));
            samples
        }
        (DecodingResult::U16(samples), 16) => samples.iter().map(|sample| (sample >> 8) as u8).collect(),
        (DecodingResult::U32(samples), 32) => samples.iter().map(|sample| (sample >> 24) as u8).collect(),
        (DecodingResult::F16(samples), _) => {
            samples.iter().map(|sample| (sample.to_f32() * 255.0).round() as u8).collect()
        }
        (DecodingResult::F32(samples), _) => {
            samples.iter().map(|sample| (sample * 255.0).round() as u8).collect()
        }
        _ => return Err(tiff::TiffUnsupportedError::UnsupportedBitsPerChannel(bits).into()),
    })
}

/// A palette lists all its reds, then its greens, then its blues. Indices arrive stretched to 8 bits.
fn look_up(row: &[u8], samples: usize, palette: &[u16]) -> Vec<u8> {
    let colours = palette.len() / 3;
    let colour = |index: usize| [0, 1, 2].map(|channel| (palette[channel * colours + index] >> 8) as u8);
    row.iter()
        .step_by(samples)
        .flat_map(|&stretched| colour(usize::from(stretched) * (colours - 1) / 255))
        .collect()
}

fn ycbcr_to_rgb(row: &[u8]) -> Vec<u8> {
    let rgb = |&[y, cb, cr]: &[u8; 3]| {
        let (y, cb, cr) = (f32::from(y), f32::from(cb) - 128.0, f32::from(cr) - 128.0);
        [y + 1.402 * cr, y - 0.344 * cb - 0.714 * cr, y + 1.772 * cb].map(|value| value.round() as u8)
    };
    row.as_chunks().0.iter().flat_map(rgb).collect()
}

fn refusal(error: TiffError) -> Error {
    match error {
        TiffError::UnsupportedError(_) | TiffError::LimitsExceeded => rare("TIFF"),
        _ => Error::Damaged,
    }
}
