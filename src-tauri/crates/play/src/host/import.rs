//! Bringing photos into the library.

use std::collections::{HashSet, VecDeque};
use std::fs::File;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::thread;

use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::storage::{PhotoRow, PostcardRow, Removed};
use crate::{Cut, Error, PictureInfo, Result};

pub(crate) const MAX_NAME_CHARS: usize = 255;
/// Each holds about 35 MB of a phone's photo. Larger ones wait for each other, in `photo`.
const MOST_AT_ONCE: usize = 4;

/// A photo on its way in.
pub enum Incoming {
    File {
        name: String,
        file: Result<File>,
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
    /// Each photo of the batch that is now in the library, once.
    pub added: Vec<PictureInfo>,
    /// How many of those were there before.
    pub known: usize,
    /// The slots of the postcards among the files, new or not.
    pub postcards: Vec<String>,
    /// How many files held the same photo or postcard as an earlier one of the batch.
    pub repeats: usize,
    /// Each file's name, with the reason.
    pub refused: Vec<(String, Error)>,
    pub cancelled: bool,
}

/// A photo that is ready to be written.
struct Prepared {
    size: photo::Size,
    files: (Vec<u8>, Vec<u8>),
    /// With its id, if the file was a postcard. The photo is then the mended one.
    message: Option<(u64, postcard::Message)>,
}

enum Kept {
    Photo { info: PictureInfo, was_known: bool },
    Postcard { slot: String },
}

impl Incoming {
    fn name(&self) -> String {
        match self {
            Self::File { name, .. } => name.chars().take(MAX_NAME_CHARS).collect(),
            Self::Pixels { .. } => String::new(),
        }
    }

    fn prepare(self, progress: photo::Progress) -> Result<Prepared> {
        let picture = match self {
            Self::File { file, .. } => photo::import(file?, progress)?,
            Self::Pixels { size, rgba } => photo::import_rgba(size, &rgba)?,
        };
        let (picture, message) = match postcard::open(&picture)? {
            Some(postcard::Opened { id, message, picture }) => (picture, Some((id, message))),
            None => (picture, None),
        };
        Ok(Prepared { size: picture.size(), files: picture.to_stored(), message })
    }
}

impl Host {
    /// Decodes a few photos at a time, and keeps them in their order. A bad one does not stop the rest. Slow.
    pub fn import(
        &self,
        batch: impl Iterator<Item = Incoming>,
        on_progress: impl Fn(ImportProgress) + Sync,
    ) -> ImportReport {
        let is_cancelled = &self.signals.photo_imports.watch();
        let (count, told, in_hand) =
            (batch.size_hint().1.unwrap_or(1), AtomicU32::new(0), AtomicUsize::new(0));
        let progress = &|at: usize, fraction: f32| {
            let percent = ((at as f32 + fraction) * 100.0 / count as f32).ceil() as u32;
            if at == in_hand.load(Ordering::Relaxed) && told.fetch_max(percent, Ordering::Relaxed) < percent {
                on_progress(ImportProgress { number: at + 1, count, percent });
            }
            !is_cancelled()
        };
        // One more than the cores keeps them busy while a photo is written.
        let at_once =
            thread::available_parallelism().map_or(1, usize::from).saturating_add(1).min(MOST_AT_ONCE);
        let (mut report, mut seen) = (ImportReport::default(), HashSet::new());
        thread::scope(|scope| {
            let mut started = batch.enumerate().map(|(at, incoming)| {
                (
                    at,
                    incoming.name(),
                    scope.spawn(move || incoming.prepare(&|fraction| progress(at, fraction))),
                )
            });
            let mut queue: VecDeque<_> = started.by_ref().take(at_once).collect();
            while let Some((at, name, work)) = queue.pop_front() {
                in_hand.store(at, Ordering::Relaxed);
                let prepared = work.join().unwrap_or(Err(photo::Error::Damaged.into()));
                let prepared =
                    if progress(at, 0.95) { prepared } else { Err(photo::Error::Cancelled.into()) };
                match prepared.and_then(|prepared| self.keep(prepared, &name, is_cancelled)) {
                    Err(Error::Photo(photo::Error::Cancelled)) => return report.cancelled = true,
                    Ok(Kept::Postcard { slot }) if !seen.insert(slot.clone()) => report.repeats += 1,
                    Ok(Kept::Postcard { slot }) => report.postcards.push(slot),
                    Ok(Kept::Photo { info, .. }) if !seen.insert(info.id.clone()) => report.repeats += 1,
                    Ok(Kept::Photo { info, was_known }) => {
                        report.added.push(info);
                        report.known += usize::from(was_known);
                    }
                    Err(error) => report.refused.push((name, error)),
                }
                queue.extend(started.next());
            }
        });
        report
    }

    pub fn cancel_import(&self) {
        self.signals.photo_imports.cancel();
    }

    /// The files come first, so that the library never lists a picture that is not there.
    fn keep(
        &self,
        Prepared { size, files, message }: Prepared,
        name: &str,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Kept> {
        // An erase cancels and then takes this turn, so it finds the photo either whole or never begun.
        let _turn = self.signals.folder.lock();
        if is_cancelled() {
            return Err(photo::Error::Cancelled.into());
        }
        self.profile.lock().store.check_open()?;
        let mut batch = self.files.batch()?;
        let id = batch.add_picture(files, message.is_some())?;
        batch.keep()?;
        let (photo, now) = (PhotoRow { id, size, ..PhotoRow::default() }, self.clock.timestamp());
        let Some((card, postcard::Message { code, result, greeting })) = message else {
            let was_known = self.write(|rows| {
                let added_at = now.max(rows.last_photo_added_at()? + 1);
                rows.forget_removal(Removed::Photo(&photo.id))?;
                // One that is here keeps its name, its rotation and its place in the album.
                let here = rows.photo_row(&photo.id)?.filter(|here| !here.enclosed && !here.name.is_empty());
                let is_new = rows.merge_photo(&here.unwrap_or(PhotoRow {
                    name: name.into(),
                    added_at,
                    ..photo.clone()
                }))?;
                Ok(!is_new)
            })?;
            return Ok(Kept::Photo { info: self.profile.lock().picture(&photo.id)?, was_known });
        };
        let (id, cut) = (
            format!("{card:016x}"),
            Cut { picture: photo.id.clone(), turns: 0, frame: photo::Frame::whole(size) },
        );
        let card = PostcardRow { id, cut, code: code.to_string(), greeting, result, added_at: now };
        self.write(|rows| {
            rows.merge_photo(&PhotoRow { enclosed: true, ..photo })?;
            rows.forget_removal(Removed::Postcard(&card.id))?;
            // This copy stands in for one whose picture was left behind on another phone.
            match rows.postcard(&card.id)?.is_some_and(|here| self.files.has(&here.cut.picture)) {
                true => Ok(()),
                false => {
                    let added_at = now.max(rows.last_postcard_added_at()? + 1);
                    rows.put_postcard(&PostcardRow { added_at, ..card.clone() })
                }
            }
        })?;
        Ok(Kept::Postcard { slot: card.slot() })
    }
}
