//! Bringing photos into the library.

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::{Error, PictureInfo, Result};

const MAX_NAME_CHARS: usize = 255;

/// A photo on its way in.
pub enum Incoming {
    File {
        name: String,
        file: io::Result<File>,
    },
    /// From the clipboard.
    Pixels {
        size: photo::Size,
        rgba: Vec<u8>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct ImportProgress {
    /// The photo in hand, counted from 1.
    pub number: usize,
    pub count: usize,
    /// Of the whole batch.
    pub percent: u32,
}

#[derive(Debug, Default, PartialEq, Serialize, TS)]
pub struct ImportReport {
    pub added: Vec<PictureInfo>,
    /// Each file's name, with the reason.
    pub refused: Vec<(String, Error)>,
    pub cancelled: bool,
}

impl Host {
    /// Takes one photo at a time, to bound what is held. A bad one does not stop the rest. Slow.
    pub fn import(
        &self,
        batch: impl ExactSizeIterator<Item = Incoming>,
        on_progress: impl Fn(ImportProgress) + Sync,
    ) -> ImportReport {
        let is_cancelled = &self.signals.photo_imports.watch();
        let (count, told) = (batch.len(), AtomicU32::new(0));
        let mut report = ImportReport::default();
        for (done, incoming) in batch.enumerate() {
            let progress = |fraction: f32| {
                let percent = ((done as f32 + fraction) * 100.0 / count as f32).ceil() as u32;
                if told.fetch_max(percent, Ordering::Relaxed) < percent {
                    on_progress(ImportProgress { number: done + 1, count, percent });
                }
                !is_cancelled()
            };
            let (name, picture) = match incoming {
                Incoming::File { name, file } => (
                    name.chars().take(MAX_NAME_CHARS).collect(),
                    file.map_err(photo::Error::from).and_then(|file| photo::import(file, &progress)),
                ),
                Incoming::Pixels { size, rgba } => (String::new(), photo::import_rgba(size, &rgba)),
            };
            if !progress(0.95) {
                return ImportReport { cancelled: true, ..report };
            }
            match picture.map_err(Error::from).and_then(|picture| self.keep(&picture, &name, is_cancelled)) {
                Err(Error::Photo(photo::Error::Cancelled)) => {
                    return ImportReport { cancelled: true, ..report };
                }
                Ok(info) if report.added.contains(&info) => {}
                Ok(info) => report.added.push(info),
                Err(error) => report.refused.push((name, error)),
            }
        }
        report
    }

    pub fn cancel_import(&self) {
        self.signals.photo_imports.cancel();
    }

    /// The files come first, so that the library never lists a picture that is not there.
    fn keep(
        &self,
        picture: &photo::Picture,
        name: &str,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<PictureInfo> {
        // An erase cancels and then takes this turn, so it finds the photo either whole or never begun.
        let _turn = self.signals.folder.lock();
        if is_cancelled() {
            return Err(photo::Error::Cancelled.into());
        }
        self.profile.lock().store.check_open()?;
        let mut batch = self.files.batch()?;
        let id = batch.add_picture(picture)?;
        batch.keep()?;
        let mut profile = self.profile.lock();
        profile.store.write(|rows| rows.add_photo(&id, name, picture.size()))?;
        profile.picture(&id)
    }
}
