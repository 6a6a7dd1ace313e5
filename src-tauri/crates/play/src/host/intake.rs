//! A file that was handed to the app, before it is known for a photo or an export.

use std::fs::File;
use std::io::{self, Read, Seek, Write};

use super::Host;
use crate::archive;

/// An export is a ZIP file, and no picture starts like one.
const ZIP: &[u8] = b"PK\x03\x04";

fn head_of(file: &mut File) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    file.take(ZIP.len() as u64).read_to_end(&mut head).map(|_| head)
}

/// For a file from [`Host::seekable`], which is left at its start.
pub fn is_export(file: &mut File) -> bool {
    head_of(file).is_ok_and(|head| file.rewind().is_ok() && head == ZIP)
}

impl Host {
    /// Photos and exports are read out of order, and a cloud folder's file may come as a pipe. Slow.
    pub fn seekable(&self, mut file: File) -> io::Result<File> {
        if file.rewind().is_ok() {
            return Ok(file);
        }
        let (head, mut copy) = (head_of(&mut file)?, self.scratch_file().map_err(io::Error::other)?);
        copy.write_all(&head)?;
        // With its head, one that is too large is still a little over the limit, and is refused as such.
        let limit = if head == ZIP { archive::MAX_FILE } else { u64::from(photo::limits::MAX_FILE_MB) << 20 };
        io::copy(&mut file.take(limit), &mut copy)?;
        copy.rewind().map(|()| copy)
    }
}
