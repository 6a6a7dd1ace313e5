//! Supplies an ending for a JPEG that has no end marker.

use std::io::{self, Read, Seek, SeekFrom};

/// This reads a file's first `length` bytes, and then a supplied ending in place of the rest.
pub(super) struct Ended<R> {
    file: R,
    length: u64,
    ending: Vec<u8>,
    offset: u64,
}

impl<R: Seek> Ended<R> {
    pub fn new(mut file: R, length: u64, ending: Vec<u8>) -> io::Result<Self> {
        file.rewind()?;
        Ok(Self { file, length, ending, offset: 0 })
    }
}

impl<R: Read> Read for Ended<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = match self.offset.checked_sub(self.length) {
            Some(past) => self.ending.get(past as usize..).unwrap_or_default().read(buffer)?,
            None => self.file.by_ref().take(self.length - self.offset).read(buffer)?,
        };
        self.offset += read as u64;
        Ok(read)
    }
}

impl<R: Seek> Seek for Ended<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let offset = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::Current(by) => self.offset.checked_add_signed(by),
            SeekFrom::End(by) => (self.length + self.ending.len() as u64).checked_add_signed(by),
        };
        self.offset = offset.ok_or(io::ErrorKind::InvalidInput)?;
        self.file.seek(SeekFrom::Start(self.offset.min(self.length)))?;
        Ok(self.offset)
    }
}
