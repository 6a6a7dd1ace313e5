//! Estimates the memory that a TIFF takes, which depends on its strips or tiles more than on its size.

use std::io::{BufReader, Read, Seek, SeekFrom};

use tiff::ColorType;
use tiff::decoder::{ChunkType, Decoder};
use tiff::tags::{CompressionMethod, Tag};

use super::{planes, refusal};
use crate::decode::jpeg::{SEQUENTIAL_COEFFICIENT_BYTES, frame_header};
use crate::memory::{Need, area, check_held_file};
use crate::raster::Model;
use crate::{Error, Resolution, Size};

pub(super) fn of(
    decoder: &mut Decoder<impl Read + Seek>,
    resolution: Resolution,
    size: Size,
    colour_type: ColorType,
    model: Model,
) -> Result<Need, Error> {
    let (chunk_width, chunk_height) = decoder.chunk_dimensions();
    let rows = chunk_height.min(size.1);
    let samples = f64::from(colour_type.num_samples());
    let chunk_samples =
        area((chunk_width, rows)) * samples / planes(decoder, colour_type).map_err(refusal)? as f64;
    let sample_bytes = f64::from(colour_type.bit_depth()) / 8.0;
    let eight_bit_copy = if colour_type.bit_depth() == 8 { 0.0 } else { 1.0 };
    let band_bytes = area((size.0, rows)) * samples + chunk_samples * (sample_bytes + eight_bit_copy);
    // Samples past the colours and alpha are read a row at a time, and dropped.
    let stored_samples =
        decoder.find_tag_unsigned::<u16>(Tag::SamplesPerPixel).map_err(refusal)?.unwrap_or(1);
    let dropped_samples = (f64::from(stored_samples) - samples).max(0.0);
    let row_bytes = f64::from(chunk_width) * dropped_samples * sample_bytes;

    let (jpeg_length, jpeg_bytes) = largest_jpeg(decoder)?;
    check_held_file(jpeg_length)?;
    let bytes_a_pixel = (band_bytes + jpeg_bytes) / area(size);
    // A JPEG is read into a buffer that grows by doubling.
    Ok(Need {
        other_bytes: row_bytes + 2.0 * jpeg_length as f64,
        ..Need::new(resolution, size, model, bytes_a_pixel)
    })
}

/// Returns the greatest length of any strip or tile that is a JPEG, and the most memory that decoding one
/// takes. Each is decoded whole, at the size that its own header claims.
fn largest_jpeg(decoder: &mut Decoder<impl Read + Seek>) -> Result<(u64, f64), Error> {
    let compression = decoder.find_tag_unsigned(Tag::Compression).map_err(refusal)?;
    if compression != Some(CompressionMethod::ModernJPEG.to_u16()) {
        return Ok((0, 0.0));
    }
    let [offsets, lengths] = match decoder.get_chunk_type() {
        ChunkType::Strip => [Tag::StripOffsets, Tag::StripByteCounts],
        ChunkType::Tile => [Tag::TileOffsets, Tag::TileByteCounts],
    }
    .map(|tag| decoder.get_tag_u64_vec(tag).map_err(refusal));
    let tables = decoder.get_tag_u8_vec(Tag::JPEGTables).unwrap_or_default();
    let (mut longest, mut most_bytes) = (0, 0.0);
    for (offset, length) in offsets?.into_iter().zip(lengths?) {
        decoder.inner().seek(SeekFrom::Start(offset))?;
        let jpeg = BufReader::new(tables.chain(decoder.inner().take(length)));
        let frame = frame_header(jpeg).ok_or(Error::Damaged)?;
        let sample_bytes = if frame.has_one_scan { 1.0 } else { 1.0 + SEQUENTIAL_COEFFICIENT_BYTES };
        longest = length.max(longest);
        most_bytes = (area(frame.size) * f64::from(frame.components) * sample_bytes).max(most_bytes);
    }
    Ok((longest, most_bytes))
}
