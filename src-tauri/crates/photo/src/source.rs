//! Wraps the file that is being imported, to report progress and to cancel.

use std::io::{self, Read, Seek, SeekFrom};

use crate::Error;

/// This is told the fraction that is done, from any thread, and answers whether to go on.
pub type Progress<'a> = &'a (dyn Fn(f32) -> bool + Sync);

/// A source wraps the file that a decoder reads, so that every format reports progress, can be cancelled and
/// says why it failed.
pub(crate) struct Source<'a, R> {
    file: R,
    progress: Progress<'a>,
    length: u64,
    offset: u64,
    /// This share of the work is done once the file has been read.
    pub reading_share: f32,
    failure: Option<Error>,
}

impl<'a, R: Read + Seek> Source<'a, R> {
    pub fn new(mut file: R, progress: Progress<'a>) -> io::Result<Self> {
        let length = file.seek(SeekFrom::End(0))?;
        file.rewind()?;
        Ok(Self { file, progress, length, offset: 0, reading_share: 0.0, failure: None })
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// Returns why reading failed. Decoders report such causes each in their own way, or not at all.
    pub fn take_failure(&mut self) -> Option<Error> {
        self.failure.take()
    }

    /// Reports any failure during a scan of the file. Reaching the end of the file does not count as one.
    pub fn check_reading(&mut self) -> Result<(), Error> {
        self.take_failure().filter(|failure| *failure != Error::CutOff).map_or(Ok(()), Err)
    }
}

impl<R: Read> Read for Source<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !(self.progress)(
            self.reading_share * self.offset.min(self.length) as f32 / self.length.max(1) as f32,
        ) {
            self.failure = Some(Error::Cancelled);
            return Err(io::Error::other(Error::Cancelled));
        }
        let read = self
            .file
            .read(buffer)
            .inspect_err(|error| self.failure = Some(io::Error::from(error.kind()).into()))?;
        if read == 0 {
            self.failure = Some(Error::CutOff);
        }
        self.offset += read as u64;
        Ok(read)
    }
}

impl<R: Seek> Seek for Source<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.offset = self.file.seek(to)?;
        Ok(self.offset)
    }
}
