//! Tells formats apart by their first bytes; a file's name proves nothing.

use infer::MatcherType;

use crate::Error;

pub(crate) const HEAD_BYTES: u64 = 512;

/// The RAW formats that do not pose as TIFF: Olympus, Panasonic, Fujifilm, Sigma, Minolta.
const RAW_SIGNATURES: [&[u8]; 7] =
    [b"IIRO", b"IIRS", b"MMOR", b"IIU\0", b"FUJIFILMCCD-RAW", b"FOVb", b"\0MRM"];
const BIG_TIFF_SIGNATURES: [&[u8]; 2] = [b"II+\0", b"MM\0+"];
const STILL_BRANDS: [&[u8]; 6] = [b"mif1", b"mif2", b"heic", b"heix", b"avif", b"avis"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Jpeg,
    Png,
    Tiff,
    /// HEIC and AVIF share one container.
    Heif,
    Other(image::ImageFormat),
}

impl Format {
    pub fn recognise(head: &[u8]) -> Result<Self, Error> {
        let starts_with_any =
            |signatures: &[&[u8]]| signatures.iter().any(|signature| head.starts_with(signature));
        if head.is_empty() {
            return Err(Error::EmptyFile);
        }
        if starts_with_any(&RAW_SIGNATURES) {
            return Err(Error::CameraRaw);
        }
        if starts_with_any(&BIG_TIFF_SIGNATURES) {
            return Ok(Self::Tiff);
        }
        if let [_, _, _, length, b'f', b't', b'y', b'p', rest @ ..] = head {
            let brands = &rest[..rest.len().min(usize::from(*length).saturating_sub(8))];
            if brands.starts_with(b"crx ") {
                return Err(Error::CameraRaw);
            }
            let is_still = brands.chunks(4).any(|brand| STILL_BRANDS.contains(&brand));
            return if is_still { Ok(Self::Heif) } else { Err(Error::Video) };
        }
        let kind = infer::get(head).ok_or(Error::NotAPicture)?;
        match (kind.extension(), kind.matcher_type()) {
            ("jpg", _) => Ok(Self::Jpeg),
            ("png", _) => Ok(Self::Png),
            ("tif", _) => Ok(Self::Tiff),
            ("webp", _) => Ok(Self::Other(image::ImageFormat::WebP)),
            ("gif", _) => Ok(Self::Other(image::ImageFormat::Gif)),
            ("bmp", _) => Ok(Self::Other(image::ImageFormat::Bmp)),
            ("cr2", _) => Err(Error::CameraRaw),
            (_, MatcherType::Video) => Err(Error::Video),
            (extension, _) => Err(Error::UnsupportedFormat { format: extension.to_uppercase() }),
        }
    }
}
