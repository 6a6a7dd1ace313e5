//! Recognises a file's format by its content, because its name may be wrong.

mod foreign;
mod tracks;

use std::io::{Read, Seek};

use crate::Error;

/// An SVG may begin with a long comment.
const HEAD_BYTES: u64 = 8192;

/// These RAW formats do not look like TIFF. They come from Olympus, Panasonic, Fujifilm, Sigma, Minolta and
/// early Canon cameras.
const RAW_SIGNATURES: [&[u8]; 8] =
    [b"IIRO", b"IIRS", b"MMOR", b"IIU\0", b"FUJIFILMCCD-RAW", b"FOVb", b"\0MRM", b"II\x1a\0\0\0HEAPCCDR"];
const TIFF_SIGNATURES: [&[u8]; 4] = [b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"];
const STILL_BRANDS: [&[u8]; 6] = [b"mif1", b"mif2", b"heic", b"heix", b"avif", b"avis"];
/// These brands mark a sequence with no still, and the compact header.
const RARE_HEIF_BRANDS: [&[u8]; 2] = [b"msf1", b"mif3"];
const SOUND_BRANDS: [&[u8]; 5] = [b"M4A ", b"M4B ", b"M4P ", b"F4A ", b"F4B "];
/// These mark OS/2's icons and pointers, in black and white or in colour.
const OS2_SIGNATURES: [&[u8]; 4] = [b"IC", b"PT", b"CI", b"CP"];
const BMP_FILE_HEADER_BYTES: usize = 14;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Jpeg,
    JpegXl,
    Png,
    Tiff,
    /// HEIC and AVIF share one container.
    Heif,
    Other(image::ImageFormat),
}

impl Format {
    pub fn recognise(file: &mut (impl Read + Seek), length: u64) -> Result<Self, Error> {
        let mut head = Vec::new();
        file.take(HEAD_BYTES.min(length)).read_to_end(&mut head)?;
        let starts_with_any =
            |signatures: &[&[u8]]| signatures.iter().any(|signature| head.starts_with(signature));
        match &head[..] {
            [] => Err(Error::EmptyFile),
            _ if starts_with_any(&RAW_SIGNATURES) || infer::image::is_cr2(&head) => Err(Error::CameraRaw),
            _ if starts_with_any(&TIFF_SIGNATURES) => Ok(Self::Tiff),
            _ if infer::image::is_jpeg(&head) => Ok(Self::Jpeg),
            _ if infer::image::is_jxl(&head) => Ok(Self::JpegXl),
            // Apple's tools rewrite the PNG files of an app.
            _ if infer::image::is_png(&head) && head.get(12..16) == Some(b"CgBI") => Err(rare("PNG")),
            _ if infer::image::is_png(&head) => Ok(Self::Png),
            _ if infer::image::is_webp(&head) => Ok(Self::Other(image::ImageFormat::WebP)),
            [b'G', b'I', b'F', b'8', ..] => Ok(Self::Other(image::ImageFormat::Gif)),
            [b'B', b'M', ..] => bitmap(&head),
            _ if is_os2_picture(&head) => Err(rare("BMP")),
            [_, _, _, box_length, b'f', b't', b'y', b'p', rest @ ..] => {
                let brands = &rest[..rest.len().min(usize::from(*box_length).saturating_sub(8))];
                iso_media(brands, file, length)
            }
            _ => Err(foreign::refusal(&head)),
        }
    }
}

pub(crate) fn rare(format: &'static str) -> Error {
    Error::RareVariant { format }
}

fn iso_media(brands: &[u8], file: &mut (impl Read + Seek), length: u64) -> Result<Format, Error> {
    let has_any = |wanted: &[&[u8]]| brands.chunks(4).any(|brand| wanted.contains(&brand));
    match brands.get(..4).unwrap_or_default() {
        b"crx " => Err(Error::CameraRaw),
        _ if has_any(&STILL_BRANDS) => Ok(Format::Heif),
        _ if has_any(&RARE_HEIF_BRANDS) => Err(rare("HEIF")),
        // Recorders give sound the same brands as video.
        main if SOUND_BRANDS.contains(&main) || tracks::are_sound_only(file, length) => {
            Err(Error::NotAPicture)
        }
        _ => Err(Error::Video),
    }
}

/// Two letters could begin any text, so the length of the header that follows must make sense too.
fn bitmap_header_length(head: &[u8]) -> Option<u8> {
    match head.get(BMP_FILE_HEADER_BYTES..)? {
        &[length @ 12..=124, 0, 0, 0, ..] => Some(length),
        _ => None,
    }
}

fn bitmap(head: &[u8]) -> Result<Format, Error> {
    let bits_and_compression = head.get(28..32).unwrap_or_default();
    match (bitmap_header_length(head).ok_or(Error::NotAPicture)?, bits_and_compression) {
        (12, _) => Ok(Format::Other(image::ImageFormat::Bmp)),
        // These have 64 bits a pixel or OS/2's fax coding, or hold JPEG, PNG or CMYK data.
        (_, [64, 0, ..] | [1, 0, 3, 0] | [_, 0, 4..=6 | 11..=13, 0]) => Err(rare("BMP")),
        (40 | 52 | 56 | 108 | 124, _) => Ok(Format::Other(image::ImageFormat::Bmp)),
        _ => Err(rare("BMP")),
    }
}

fn is_os2_picture(head: &[u8]) -> bool {
    let is_array = head.starts_with(b"BA");
    let first = if is_array { head.get(BMP_FILE_HEADER_BYTES..).unwrap_or_default() } else { head };
    let is_signed = first.starts_with(b"BM") || OS2_SIGNATURES.iter().any(|start| first.starts_with(start));
    is_signed && bitmap_header_length(first).is_some()
}
