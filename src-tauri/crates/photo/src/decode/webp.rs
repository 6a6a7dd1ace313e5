//! Scans a WebP's chunks to find how much memory decoding takes, which the `image` crate does not report.

use std::io::{BufRead, Seek, SeekFrom};

use super::{damaged, rare};
use crate::memory::{MAX_METADATA_BYTES, Need, check_held_file};
use crate::raster::Model;
use crate::{Error, Resolution, Size};

/// This covers RGB, and the luma and chroma planes that it is made from.
const LOSSY_BYTES_A_PIXEL: f64 = 4.5;
/// This covers RGB, the RGBA that it is copied from, and the transforms.
const LOSSLESS_BYTES_A_PIXEL: f64 = 8.0;
/// This covers an animation's frame, canvas and result. A lossy picture with a layer of alpha takes nearly as
/// much.
const LAYERED_BYTES_A_PIXEL: f64 = 12.0;

const FILE_HEADER_BYTES: u64 = 12;
const CHUNK_HEADER_BYTES: u64 = 8;
const FRAME_HEADER_BYTES: u64 = 16;

#[derive(Default)]
pub(super) struct Chunks {
    is_layered: bool,
    is_lossless: bool,
    longest_lossy: u64,
    lossy_size: Size,
}

impl Chunks {
    pub fn read(reader: &mut (impl BufRead + Seek), file_length: u64) -> Result<Self, Error> {
        // A WebP keeps its orientation after its pixels, so one that is cut off there would open on its side.
        // The length leaves out its own header, but some writers count it.
        if file_length < chunk_header(reader, 0)?.1 {
            return Err(Error::CutOff);
        }
        let mut chunks = Self::default();
        let (mut at, mut has_frame) = (FILE_HEADER_BYTES, false);
        while at + CHUNK_HEADER_BYTES <= file_length {
            let (name, length) = chunk_header(reader, at)?;
            let end = at + CHUNK_HEADER_BYTES + length.next_multiple_of(2);
            if &name == b"ANMF" && !has_frame {
                (chunks.is_layered, has_frame) = (true, true);
                chunks.note_first_frame(reader, at + CHUNK_HEADER_BYTES + FRAME_HEADER_BYTES)?;
            } else {
                chunks.note(reader, name, length)?;
            }
            at = end;
        }
        reader.rewind()?;
        Ok(chunks)
    }

    fn note_first_frame(&mut self, reader: &mut (impl BufRead + Seek), at: u64) -> Result<(), Error> {
        let (mut name, mut length) = chunk_header(reader, at)?;
        if &name == b"ALPH" {
            // The decoder treats whatever chunk follows the alpha as lossy data.
            let next = at + CHUNK_HEADER_BYTES + length.next_multiple_of(2);
            (name, length) = (*b"VP8 ", chunk_header(reader, next)?.1);
        }
        self.note(reader, name, length)
    }

    fn note(&mut self, reader: &mut impl BufRead, name: [u8; 4], length: u64) -> Result<(), Error> {
        match &name {
            b"ALPH" => self.is_layered = true,
            b"VP8L" => self.is_lossless = true,
            b"VP8 " => {
                let mut header = [0; 10];
                reader.read_exact(&mut header).map_err(damaged)?;
                let side = |at: usize| u32::from(u16::from_le_bytes([header[at], header[at + 1]]) & 0x3fff);
                self.lossy_size = (side(6).max(self.lossy_size.0), side(8).max(self.lossy_size.1));
                self.longest_lossy = length.max(self.longest_lossy);
            }
            b"ICCP" | b"EXIF" if length > MAX_METADATA_BYTES => return Err(rare("WebP")),
            _ => {}
        }
        Ok(())
    }

    pub fn need(&self, resolution: Resolution, size: Size) -> Result<Need, Error> {
        // The decoder compares the frame's size with the canvas's only after it has allocated the frame.
        if self.lossy_size.0 > size.0 || self.lossy_size.1 > size.1 {
            return Err(Error::Damaged);
        }
        check_held_file(self.longest_lossy)?;
        let bytes_a_pixel = match self {
            Self { is_layered: true, .. } => LAYERED_BYTES_A_PIXEL,
            Self { is_lossless: true, .. } => LOSSLESS_BYTES_A_PIXEL,
            _ => LOSSY_BYTES_A_PIXEL,
        };
        // Lossy data is read into a buffer that grows by doubling, and then copied.
        Ok(Need {
            other_bytes: 3.0 * self.longest_lossy as f64,
            ..Need::new(resolution, size, Model::Rgb, bytes_a_pixel)
        })
    }
}

fn chunk_header(reader: &mut (impl BufRead + Seek), at: u64) -> Result<([u8; 4], u64), Error> {
    let mut header = [0; CHUNK_HEADER_BYTES as usize];
    reader.seek(SeekFrom::Start(at)).and_then(|_| reader.read_exact(&mut header)).map_err(damaged)?;
    let [name @ .., a, b, c, d] = header;
    Ok((name, u32::from_le_bytes([a, b, c, d]).into()))
}
