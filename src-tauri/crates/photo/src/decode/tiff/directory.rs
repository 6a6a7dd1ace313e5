//! Inspects a TIFF's first directory, to work around gaps in the `tiff` crate.
//!
//! Most camera RAWs are TIFFs whose first picture is a tiny preview, so they must be recognised and refused.
//! The crate refuses palettes and L*a*b*, so they are presented to it as grey and RGB. It knows only one
//! order of bits, and reports some old kinds as damaged. It also reads lists, at 32 bytes a value, before it
//! can be given a limit.

use std::io::{self, Read, Seek, SeekFrom};

use crate::Error;
use crate::decode::{damaged, rare};

const CLASSIC_TIFF: u32 = 42;
const SHORT: u32 = 3;
const ENTRY_BYTES: usize = 12;
const BIG_ENTRY_BYTES: usize = 20;
/// This is enough for the largest picture allowed, in the smallest tiles.
const MAX_LIST_VALUES: u64 = 1 << 20;

const SUBFILE_TYPE: u32 = 254;
const IMAGE_WIDTH: u32 = 256;
const COMPRESSION: u32 = 259;
const PHOTOMETRIC: u32 = 262;
const FILL_ORDER: u32 = 266;
const DESCRIPTION: u32 = 270;
const FAX_OPTIONS: u32 = 293;
const SUB_DIRECTORIES: u32 = 330;
/// All the tags that lay out the pixels come before this one.
const XMP: u32 = 700;
const DNG_VERSION: u32 = 50706;

const GREY: u8 = 1;
const RGB: u8 = 2;
pub(super) const PALETTE: u32 = 3;
pub(super) const CIE_LAB: u32 = 8;
pub(super) const ICC_LAB: u32 = 9;
const SENSOR_MOSAIC: u32 = 32803;

/// These are no compression, group 4 fax, LZW, JPEG, Deflate under both its numbers, and PackBits.
const KNOWN_COMPRESSIONS: [u32; 7] = [1, 4, 5, JPEG, 8, 32946, 32773];
const JPEG: u32 = 7;
const LOW_BIT_FIRST: u32 = 2;
const FAX_WITH_RAW_RUNS: u32 = 2;

/// This reader patches the file as it goes, so that the `tiff` crate can decode it.
pub(super) struct PatchedFile<R> {
    file: R,
    /// This says what the samples really are.
    pub photometric: Option<u32>,
    /// This holds the offset of the photometric tag's value, and the byte to return in its place.
    patch: Option<(u64, u8)>,
    is_low_bit_first: bool,
    /// This is set while pixels are being read, because the order of bits applies only to them.
    pub is_at_pixels: bool,
}

pub(super) fn inspect<R: Read + Seek>(mut file: R) -> Result<PatchedFile<R>, Error> {
    let header = read_at(&mut file, 0, 8)?;
    let is_little_endian = header[0] == b'I';
    let long_number = |bytes: &[u8]| {
        let append = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
        if is_little_endian { bytes.iter().rev().fold(0, append) } else { bytes.iter().fold(0, append) }
    };
    let number = |bytes: &[u8]| long_number(bytes) as u32;
    let (start, count, entry_bytes) = if number(&header[2..4]) == CLASSIC_TIFF {
        let start = long_number(&header[4..]);
        (start + 2, long_number(&read_at(&mut file, start, 2)?), ENTRY_BYTES)
    } else {
        let start = long_number(&read_at(&mut file, 8, 8)?);
        (start.saturating_add(8), long_number(&read_at(&mut file, start, 8)?), BIG_ENTRY_BYTES)
    };
    let entries =
        read_at(&mut file, start, usize::from(u16::try_from(count).map_err(damaged)?) * entry_bytes)?;
    // After the tag and the type, the count and the value take half each.
    let value_at = 4 + (entry_bytes - 4) / 2;
    let find = |tag| entries.chunks(entry_bytes).position(|entry| number(&entry[..2]) == tag);
    let place = |tag| {
        let entry = find(tag)? * entry_bytes;
        let length = if number(&entries[entry + 2..][..2]) == SHORT { 2 } else { 4 };
        Some(entry + value_at..entry + value_at + length)
    };
    let value = |tag| place(tag).map(|place| number(&entries[place]));

    let photometric = value(PHOTOMETRIC);
    let is_preview = value(SUBFILE_TYPE) == Some(1) || find(IMAGE_WIDTH).is_none();
    if find(DNG_VERSION).is_some()
        || photometric == Some(SENSOR_MOSAIC)
        || (is_preview && find(SUB_DIRECTORIES).is_some())
    {
        return Err(Error::CameraRaw);
    }
    let is_too_long = |entry: &[u8]| {
        let (tag, count) = (number(&entry[..2]), long_number(&entry[4..value_at]));
        tag < XMP && tag != DESCRIPTION && count > MAX_LIST_VALUES
    };
    if entries.chunks(entry_bytes).any(is_too_long)
        || value(COMPRESSION).is_some_and(|compression| !KNOWN_COMPRESSIONS.contains(&compression))
        || value(FAX_OPTIONS).is_some_and(|options| options & FAX_WITH_RAW_RUNS != 0)
    {
        return Err(rare("TIFF"));
    }
    let presented_as = match photometric {
        Some(PALETTE) => Some(GREY),
        Some(CIE_LAB | ICC_LAB) => Some(RGB),
        _ => None,
    };
    let low_byte = place(PHOTOMETRIC).map(|place| if is_little_endian { place.start } else { place.end - 1 });
    let patch = low_byte.map(|at| start + at as u64).zip(presented_as);
    let is_low_bit_first = value(FILL_ORDER) == Some(LOW_BIT_FIRST) && value(COMPRESSION) != Some(JPEG);
    file.rewind()?;
    Ok(PatchedFile { file, photometric, patch, is_low_bit_first, is_at_pixels: false })
}

fn read_at(file: &mut (impl Read + Seek), offset: u64, length: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; length];
    file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes)).map_err(damaged)?;
    Ok(bytes)
}

impl<R: Read + Seek> Read for PatchedFile<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let patch = match self.patch {
            Some((offset, byte)) => offset.checked_sub(self.file.stream_position()?).zip(Some(byte)),
            None => None,
        };
        let read = self.file.read(buffer)?;
        if let Some((ahead, byte)) = patch.filter(|&(ahead, _)| ahead < read as u64) {
            buffer[ahead as usize] = byte;
        }
        if self.is_low_bit_first && self.is_at_pixels {
            buffer[..read].iter_mut().for_each(|byte| *byte = byte.reverse_bits());
        }
        Ok(read)
    }
}

impl<R: Seek> Seek for PatchedFile<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
