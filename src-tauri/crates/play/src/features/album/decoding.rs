//! Turns a file or a pasted picture into what the album stores. This runs on threads that cannot reach the app's state.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};

use chrono::NaiveDate;
use photo::{Picture, Progress, Resolution, Size};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};

/// A photo that is ready to be written.
pub(super) struct Decoded {
    pub size: Size,
    pub files: (Vec<u8>, Vec<u8>),
    pub taken_on: Option<NaiveDate>,
    /// The photo's detail is made from this later, if it may have any.
    pub original: Option<Box<dyn Read + Send>>,
    /// If the file was a postcard, this is its id and message, and the photo is its mended picture.
    pub postcard: Option<(u64, postcard::Message)>,
}

impl Decoded {
    pub fn of_file(mut file: File, progress: Progress) -> Result<Self> {
        let (picture, date) = photo::import_dated(&mut file, progress)?;
        let taken_on = date
            .and_then(|date| NaiveDate::from_ymd_opt(date.year.into(), date.month.into(), date.day.into()));
        Self::new(picture, taken_on, file.rewind().ok().map(|()| Box::new(file) as _))
    }

    pub fn of_pixels(size: Size, rgba: &[u8]) -> Result<Self> {
        let picture = photo::import_rgba(Resolution::Usual, size, rgba)?;
        let detail =
            (picture.size() != size).then(|| photo::import_rgba(Resolution::Detailed, size, rgba).ok());
        Self::new(picture, None, detail.flatten().map(|detail| Box::new(Cursor::new(detail.to_jpeg())) as _))
    }

    fn new(
        picture: Picture,
        taken_on: Option<NaiveDate>,
        original: Option<Box<dyn Read + Send>>,
    ) -> Result<Self> {
        let (picture, postcard) = match postcard::open(&picture)? {
            Some(postcard::Opened { id, message, picture }) => (picture, Some((id, message))),
            None => (picture, None),
        };
        let original =
            original.filter(|_| postcard.is_none() && photo::limits::may_have_detail(picture.size()));
        Ok(Self { size: picture.size(), files: picture.to_stored(), taken_on, original, postcard })
    }
}

/// Hashes as much of a file as a photo may have, and leaves the file at its start.
pub(super) fn digest_of(file: &mut File) -> Result<Vec<u8>> {
    let (mut hash, limit) = (Sha256::new(), u64::from(photo::limits::MAX_FILE_MB) << 20);
    io::copy(&mut file.take(limit), &mut hash).and_then(|_| file.rewind()).map_err(Error::unreadable)?;
    Ok(hash.finalize()[..16].to_vec())
}
