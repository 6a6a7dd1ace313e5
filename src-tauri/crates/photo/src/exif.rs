//! Reads the orientation and the colour space from EXIF.
//!
//! The `kamadak-exif` crate is not used because it copies the value of every field, without a limit.
//! Overlapping fields in 65 kB of damaged EXIF make it hold 150 MB. It also needs a whole TIFF in memory, and
//! ignores a directory pointer of type IFD.

use std::io::{Cursor, Read, Seek, SeekFrom};

use image::metadata::Orientation;
use moxcms::ColorProfile;

const EXIF_DIRECTORY: u32 = 0x8769;
const COLOUR_SPACE: u32 = 0xa001;
const INTEROPERABILITY_DIRECTORY: u32 = 0xa005;
const INTEROPERABILITY_INDEX: u32 = 1;

/// This value is not in the standard, but some cameras write it.
const ADOBE_RGB: u32 = 2;
const UNCALIBRATED: u32 = 0xffff;
/// This index marks a DCF "option file", which is in Adobe RGB.
const OPTION_FILE: &[u8] = b"R03";

pub(crate) fn orientation(exif: &[u8]) -> Option<Orientation> {
    Orientation::from_exif_chunk(unprefixed(exif))
}

/// Returns Adobe RGB if the EXIF says so. A camera that is set to it embeds no profile.
pub(crate) fn profile(exif: &[u8]) -> Option<ColorProfile> {
    profile_in_tiff(Cursor::new(unprefixed(exif)))
}

pub(crate) fn profile_in_tiff(mut file: impl Read + Seek) -> Option<ColorProfile> {
    let [order, _, _, _, first @ ..] = read_at::<8>(&mut file, 0)?;
    let append = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
    let number = |bytes: &[u8]| match order {
        b'I' => bytes.iter().rev().fold(0, append),
        _ => bytes.iter().fold(0, append),
    };
    let mut value = |directory: [u8; 4], tag: u32| {
        let start = u64::from(number(&directory));
        let count = u64::from(number(&read_at::<2>(&mut file, start)?));
        let mut entries = (0..count).map_while(|at| read_at::<12>(&mut file, start + 2 + 12 * at));
        entries.find(|entry| number(&entry[..2]) == tag)?.last_chunk::<4>().copied()
    };
    let directory = value(first, EXIF_DIRECTORY)?;
    let is_adobe_rgb = match number(&value(directory, COLOUR_SPACE)?[..2]) {
        ADOBE_RGB => true,
        UNCALIBRATED => {
            let interoperability = value(directory, INTEROPERABILITY_DIRECTORY)?;
            value(interoperability, INTEROPERABILITY_INDEX)?.starts_with(OPTION_FILE)
        }
        _ => false,
    };
    is_adobe_rgb.then(ColorProfile::new_adobe_rgb)
}

fn read_at<const LENGTH: usize>(file: &mut (impl Read + Seek), offset: u64) -> Option<[u8; LENGTH]> {
    let mut bytes = [0; LENGTH];
    file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes)).ok()?;
    Some(bytes)
}

/// Some writers keep JPEG's `Exif` prefix in other containers.
fn unprefixed(exif: &[u8]) -> &[u8] {
    exif.strip_prefix(b"Exif\0\0").unwrap_or(exif)
}
