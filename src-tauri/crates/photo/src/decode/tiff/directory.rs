//! A look at a TIFF's first directory, for three things that the `tiff` crate does not do.
//!
//! Most camera RAWs are TIFFs whose first picture is a tiny preview, so they must be told apart.
//! The crate refuses palettes, so their indices are passed off to it as grey.
//! And it reads lists, at 32 bytes a value, before it can be given a limit.

use std::io::{self, Read, Seek, SeekFrom};

use crate::Error;
use crate::decode::{damaged, rare};

const CLASSIC_TIFF: u32 = 42;
const ENTRY_BYTES: usize = 12;
const BIG_ENTRY_BYTES: usize = 20;
/// Enough for the most pixels in the smallest tiles.
const MAX_LIST_VALUES: u64 = 1 << 20;

const SUBFILE_TYPE: u32 = 254;
const IMAGE_WIDTH: u32 = 256;
const PHOTOMETRIC: u32 = 262;
const DESCRIPTION: u32 = 270;
const SUB_DIRECTORIES: u32 = 330;
/// The tags that lay out the pixels all come before it.
const XMP: u32 = 700;
const DNG_VERSION: u32 = 50706;

const GREY: u8 = 1;
const PALETTE: u32 = 3;
const SENSOR_MOSAIC: u32 = 32803;

/// The file, with the byte that says "palette" reading as "grey".
pub(super) struct Disguised<R> {
    file: R,
    palette_byte: Option<u64>,
}

pub(super) fn inspect<R: Read + Seek>(mut file: R) -> Result<Disguised<R>, Error> {
    let header = read_at(&mut file, 0, 8)?;
    let is_little_endian = header[0] == b'I';
    let long_number = |bytes: &[u8]| {
        let append = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
        if is_little_endian { bytes.iter().rev().fold(0, append) } else { bytes.iter().fold(0, append) }
    };
    let number = |bytes: &[u8]| long_number(bytes) as u32;
    let check_lists = |entries: &[u8], entry_bytes: usize| {
        let is_too_long = |entry: &[u8]| {
            let (tag, count) = (number(&entry[..2]), long_number(&entry[4..][..(entry_bytes - 4) / 2]));
            tag < XMP && tag != DESCRIPTION && count > MAX_LIST_VALUES
        };
        if entries.chunks(entry_bytes).any(is_too_long) { Err(rare("TIFF")) } else { Ok(()) }
    };
    let mut palette_byte = None;
    if number(&header[2..4]) == CLASSIC_TIFF {
        let start = u64::from(number(&header[4..])) + 2;
        let count = number(&read_at(&mut file, start - 2, 2)?) as usize;
        let entries = read_at(&mut file, start, count * ENTRY_BYTES)?;
        let find = |tag| entries.chunks(ENTRY_BYTES).position(|entry| number(&entry[..2]) == tag);
        let value = |tag, bytes: usize| find(tag).map(|at| number(&entries[at * ENTRY_BYTES + 8..][..bytes]));
        let is_preview = value(SUBFILE_TYPE, 4) == Some(1) || find(IMAGE_WIDTH).is_none();
        if find(DNG_VERSION).is_some()
            || value(PHOTOMETRIC, 2) == Some(SENSOR_MOSAIC)
            || (is_preview && find(SUB_DIRECTORIES).is_some())
        {
            return Err(Error::CameraRaw);
        }
        check_lists(&entries, ENTRY_BYTES)?;
        palette_byte = find(PHOTOMETRIC)
            .filter(|_| value(PHOTOMETRIC, 2) == Some(PALETTE))
            .map(|at| start + (at * ENTRY_BYTES) as u64 + if is_little_endian { 8 } else { 9 });
    } else {
        let start = long_number(&read_at(&mut file, 8, 8)?);
        let count = u16::try_from(long_number(&read_at(&mut file, start, 8)?)).map_err(damaged)?;
        check_lists(&read_at(&mut file, start + 8, usize::from(count) * BIG_ENTRY_BYTES)?, BIG_ENTRY_BYTES)?;
    }
    file.rewind()?;
    Ok(Disguised { file, palette_byte })
}

fn read_at(file: &mut (impl Read + Seek), offset: u64, length: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; length];
    file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes)).map_err(damaged)?;
    Ok(bytes)
}

impl<R> Disguised<R> {
    pub fn hides_palette(&self) -> bool {
        self.palette_byte.is_some()
    }
}

impl<R: Read + Seek> Read for Disguised<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(palette_byte) = self.palette_byte else {
            return self.file.read(buffer);
        };
        let ahead = palette_byte.checked_sub(self.file.stream_position()?);
        let read = self.file.read(buffer)?;
        if let Some(byte) = ahead.and_then(|ahead| buffer[..read].get_mut(ahead as usize)) {
            *byte = GREY;
        }
        Ok(read)
    }
}

impl<R: Seek> Seek for Disguised<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
