//! Reads the orientation, the colour space and the date from EXIF.
//!
//! The `kamadak-exif` crate is not used because it copies the value of every field, without a limit.
//! Overlapping fields in 65 kB of damaged EXIF make it hold 150 MB. It also needs a whole TIFF in memory, and
//! ignores a directory pointer of type IFD.

use std::io::{Cursor, Read, Seek, SeekFrom};

use image::metadata::Orientation;
use moxcms::ColorProfile;

const EXIF_DIRECTORY: u32 = 0x8769;
const TAKEN_AT: u32 = 0x9003;
const COLOUR_SPACE: u32 = 0xa001;
const INTEROPERABILITY_DIRECTORY: u32 = 0xa005;
const INTEROPERABILITY_INDEX: u32 = 1;

/// This value is not in the standard, but some cameras write it.
const ADOBE_RGB: u32 = 2;
const UNCALIBRATED: u32 = 0xffff;
/// This index marks a DCF "option file", which is in Adobe RGB.
const OPTION_FILE: &[u8] = b"R03";

/// This is the date that the camera's calendar showed. A camera whose calendar was never set writes zeros.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Date {
    pub year: u16,
    pub month: u16,
    pub day: u16,
}

pub(crate) fn orientation(exif: &[u8]) -> Option<Orientation> {
    Orientation::from_exif_chunk(unprefixed(exif))
}

/// Returns Adobe RGB if the EXIF says so. A camera that is set to it embeds no profile.
pub(crate) fn profile(exif: &[u8]) -> Option<ColorProfile> {
    profile_in_tiff(Cursor::new(unprefixed(exif)))
}

pub(crate) fn profile_in_tiff(file: impl Read + Seek) -> Option<ColorProfile> {
    let (mut tiff, directory) = Tiff::at_exif_directory(file)?;
    let colour_space = tiff.value(directory, COLOUR_SPACE)?;
    let is_adobe_rgb = match tiff.number(&colour_space[..2]) {
        ADOBE_RGB => true,
        UNCALIBRATED => {
            let interoperability = tiff.value(directory, INTEROPERABILITY_DIRECTORY)?;
            tiff.value(interoperability, INTEROPERABILITY_INDEX)?.starts_with(OPTION_FILE)
        }
        _ => false,
    };
    is_adobe_rgb.then(ColorProfile::new_adobe_rgb)
}

pub(crate) fn date(exif: &[u8]) -> Option<Date> {
    date_in_tiff(Cursor::new(unprefixed(exif)))
}

/// The field starts with `YYYY:MM:DD`. Some writers put other signs between the numbers.
pub(crate) fn date_in_tiff(file: impl Read + Seek) -> Option<Date> {
    let (mut tiff, directory) = Tiff::at_exif_directory(file)?;
    let place = tiff.value(directory, TAKEN_AT).map(|place| tiff.number(&place))?;
    let text = read_at::<10>(&mut tiff.file, place.into())?;
    let number = |digits: &[u8]| str::from_utf8(digits).ok()?.parse().ok();
    Some(Date { year: number(&text[..4])?, month: number(&text[5..7])?, day: number(&text[8..])? })
}

/// EXIF has the structure of a TIFF file.
struct Tiff<F> {
    file: F,
    is_little_endian: bool,
}

impl<F: Read + Seek> Tiff<F> {
    fn at_exif_directory(mut file: F) -> Option<(Self, [u8; 4])> {
        let [order, _, _, _, first @ ..] = read_at::<8>(&mut file, 0)?;
        let mut tiff = Self { file, is_little_endian: order == b'I' };
        tiff.value(first, EXIF_DIRECTORY).map(|directory| (tiff, directory))
    }

    fn number(&self, bytes: &[u8]) -> u32 {
        let append = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
        if self.is_little_endian { bytes.iter().rev().fold(0, append) } else { bytes.iter().fold(0, append) }
    }

    /// Gives a field's value if that fits in four bytes, and otherwise its place in the file.
    fn value(&mut self, directory: [u8; 4], tag: u32) -> Option<[u8; 4]> {
        let start = u64::from(self.number(&directory));
        let count = read_at::<2>(&mut self.file, start)?;
        for at in 0..u64::from(self.number(&count)) {
            let entry = read_at::<12>(&mut self.file, start + 2 + 12 * at)?;
            if self.number(&entry[..2]) == tag {
                return entry.last_chunk().copied();
            }
        }
        None
    }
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
