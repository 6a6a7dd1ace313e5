//! Decodes TIFF, a band of strips or tiles at a time. A file of several pages gives its first.

mod directory;
mod lab;
mod need;

use std::io::{Read, Seek, SeekFrom};

use image::metadata::Orientation;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::{CompressionMethod, Tag};
use tiff::{ColorType, TiffError, TiffFormatError};

use self::directory::{CIE_LAB, ICC_LAB, PALETTE};
use self::lab::LabToSrgb;
use super::{Decoded, rare};
use crate::colour::ColourSpace;
use crate::memory::{DECODER_BYTES, MAX_METADATA_BYTES};
use crate::raster::Model;
use crate::sharing::Share;
use crate::shrink::{Alpha, Layout, Shrinker};
use crate::{Error, Resolution, Size, exif};

const SEPARATE_PLANES: u8 = 2;
/// The limit is high because one strip may hold a whole scanned page.
const MAX_CHUNK_BYTES: usize = DECODER_BYTES as usize;

pub(super) fn decode(
    reader: impl Read + Seek,
    resolution: Resolution,
    share: &mut Share,
) -> Result<Decoded, Error> {
    let mut limits = Limits::default();
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (MAX_CHUNK_BYTES, MAX_CHUNK_BYTES);
    let reader = directory::inspect(reader)?;
    let has_palette = reader.photometric == Some(PALETTE);
    let lab = matches!(reader.photometric, Some(CIE_LAB | ICC_LAB))
        .then(|| LabToSrgb::new(reader.photometric == Some(CIE_LAB)));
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
    share.reserve(need::of(&mut decoder, resolution, size, colour_type, layout.model)?)?;
    let mut shrinker = Shrinker::new(resolution, size, layout);
    let planes = planes(&mut decoder, colour_type).map_err(refusal)?;
    decoder.inner().is_at_pixels = true;
    let read = read_rows(&mut decoder, size, colour_type, planes, |row| match (&palette, &lab) {
        (Some(palette), _) => shrinker.push(&look_up(row, samples, palette)),
        (_, Some(lab)) => shrinker.push(&lab.convert(row, samples)),
        _ if matches!(colour_type, ColorType::YCbCr(_)) => shrinker.push(&ycbcr_to_rgb(row)),
        _ => shrinker.push(row),
    });
    decoder.inner().is_at_pixels = false;
    read.map_err(|error| if has_early_lzw(&mut decoder) { rare("TIFF") } else { refusal(error) })?;

    let colour = match lab {
        Some(_) => ColourSpace::default(),
        None => ColourSpace::embedded(icc_profile(&mut decoder), exif::profile_in_tiff(decoder.inner())),
    };
    let orientation = decoder.get_tag_unsigned(Tag::Orientation).ok().and_then(Orientation::from_exif);
    Ok(Decoded::new(shrinker.finish(), size, colour, orientation).dated(exif::date_in_tiff(decoder.inner())))
}

/// Detects LZW from before TIFF 6, whose codes were packed low bit first. The first code reveals it.
fn has_early_lzw(decoder: &mut Decoder<impl Read + Seek>) -> bool {
    let is_lzw = decoder.get_tag_unsigned(Tag::Compression).ok() == Some(CompressionMethod::LZW.to_u16());
    let offsets =
        decoder.get_tag_u64_vec(Tag::StripOffsets).or_else(|_| decoder.get_tag_u64_vec(Tag::TileOffsets));
    let (file, mut code) = (decoder.inner(), [0; 2]);
    let is_read =
        |&offset| file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut code)).is_ok();
    is_lzw && offsets.unwrap_or_default().first().is_some_and(is_read) && code[0] == 0 && code[1] & 1 == 1
}

/// Reads the profile as raw bytes, because a list of values would take 32 times the memory.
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
    planes: usize,
    mut take: impl FnMut(&[u8]),
) -> Result<(), TiffError> {
    let samples = usize::from(colour_type.num_samples());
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
        // Early writers list tiles as strips, or leave out the lengths.
        TiffError::FormatError(
            TiffFormatError::StripTileTagConflict | TiffFormatError::UnknownPredictor(_),
        ) => rare("TIFF"),
        _ => Error::Damaged,
    }
}
