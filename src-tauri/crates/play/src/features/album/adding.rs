//! Adding a batch of photos and postcards to the album.

use std::collections::{HashSet, VecDeque};
use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::sync::mpsc;
use std::thread;

use photo::Resolution;
use serde::Serialize;
use ts_rs::TS;

use crate::app::Job;
use crate::error::{AppError, Error, Result};
use crate::features::postcards;
use crate::storage::{PhotoRow, Removed};
use crate::values::{MAX_NAME_CHARS, PictureInfo};

/// Decoding a phone's photo holds about 35 MB. The `photo` crate makes larger ones wait for each other.
const MOST_AT_ONCE: usize = 4;
/// Each photo counts as this many units of progress.
const PARTS: u64 = 100;

/// A photo that is waiting to be imported.
pub enum Incoming {
    File {
        name: String,
        file: Result<File>,
    },
    /// A picture from the clipboard.
    Pixels {
        size: photo::Size,
        rgba: Vec<u8>,
    },
}

/// Tells the page which photo of the batch is being imported.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct PhotoInHand {
    /// This is the photo's place in the batch, counted from 1.
    pub number: usize,
    pub count: usize,
}

/// What became of each file. A cancelled batch keeps what it had added, and reports that.
#[derive(Debug, Default, PartialEq, Serialize, TS)]
pub struct ImportReport {
    /// Each photo of the batch that is now in the album is listed once.
    pub added: Vec<PictureInfo>,
    /// How many of those were there before.
    pub known: usize,
    /// The slots of the postcards among the files, whether they are new or not.
    pub postcards: Vec<String>,
    /// How many files held the same photo or postcard as an earlier one of the batch.
    pub repeats: usize,
    /// Each refused file's name, with the reason.
    pub refused: Vec<(String, Error)>,
}

/// A photo that is ready to be written.
struct Decoded {
    size: photo::Size,
    files: (Vec<u8>, Vec<u8>),
    /// The photo's detail is made from this later, if it may have any.
    original: Option<Box<dyn Read + Send>>,
    /// If the file was a postcard, this is its id and message, and the photo is its mended picture.
    postcard: Option<(u64, postcard::Message)>,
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

    fn decode(self, progress: photo::Progress) -> Result<Decoded> {
        let (picture, original): (_, Option<Box<dyn Read + Send>>) = match self {
            Self::File { file, .. } => {
                let mut file = file?;
                let picture = photo::import(&mut file, progress)?;
                (picture, file.rewind().ok().map(|()| Box::new(file) as _))
            }
            Self::Pixels { size, rgba } => {
                let picture = photo::import_rgba(Resolution::Usual, size, &rgba)?;
                let detail = (picture.size() != size)
                    .then(|| photo::import_rgba(Resolution::Detailed, size, &rgba).ok());
                (picture, detail.flatten().map(|detail| Box::new(Cursor::new(detail.to_jpeg())) as _))
            }
        };
        let (picture, postcard) = match postcard::open(&picture)? {
            Some(postcard::Opened { id, message, picture }) => (picture, Some((id, message))),
            None => (picture, None),
        };
        let original =
            original.filter(|_| postcard.is_none() && photo::limits::may_have_detail(picture.size()));
        Ok(Decoded { size: picture.size(), files: picture.to_stored(), original, postcard })
    }
}

/// Decodes a few photos at a time, and keeps them in their order. A bad one does not stop the rest.
pub fn import_photos(job: &Job, batch: impl Iterator<Item = Incoming>) -> ImportReport {
    job.awaited(|| import_in_order(job, batch))
}

fn import_in_order(job: &Job, batch: impl Iterator<Item = Incoming>) -> ImportReport {
    let (count, stop) = (batch.size_hint().1.unwrap_or(1), &job.progress.stop());
    job.progress.expect(PARTS * count as u64);
    // One more than the cores keeps them busy while a photo is being written.
    let at_once = thread::available_parallelism().map_or(1, usize::from).saturating_add(1).min(MOST_AT_ONCE);
    let (mut report, mut seen) = (ImportReport::default(), HashSet::new());
    thread::scope(|scope| {
        let mut started = batch.zip(1..).map(|(incoming, number)| {
            let (name, (tell, fractions)) = (incoming.name(), mpsc::channel());
            let go_on = move |fraction| tell.send(fraction).is_ok() && !stop.is_raised();
            (number, name, fractions, scope.spawn(move || incoming.decode(&go_on)))
        });
        let mut queue: VecDeque<_> = started.by_ref().take(at_once).collect();
        while let Some((number, name, fractions, decoding)) = queue.pop_front() {
            job.progress.report(&PhotoInHand { number, count });
            let decoded =
                follow(job, fractions).and(decoding.join().unwrap_or(Err(photo::Error::Damaged.into())));
            match decoded.and_then(|decoded| keep(job, decoded, &name)) {
                Err(Error::App(AppError::Cancelled)) => return,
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

/// Reports one photo's progress until its decoding has ended.
fn follow(job: &Job, fractions: mpsc::Receiver<f32>) -> Result<()> {
    let mut done = 0;
    for parts in fractions.into_iter().chain([1.0]).map(|fraction| (fraction * PARTS as f32) as u64) {
        job.progress.advance(parts.saturating_sub(done))?;
        done = done.max(parts);
    }
    Ok(())
}

fn keep(job: &Job, Decoded { size, files, original, postcard }: Decoded, name: &str) -> Result<Kept> {
    // An erase cancels this job and then locks the folder, so it finds each photo either whole or not begun.
    let lock = job.lock_folder();
    job.progress.check()?;
    job.with_state(|state| state.database.check_open())?;
    // The files come first, so that no row lists a picture that is not there.
    let mut batch = job.pictures().batch()?;
    let photo = PhotoRow { id: batch.add_picture(files, postcard.is_some())?, size, ..PhotoRow::default() };
    if let Some(mut original) = original.filter(|_| !job.pictures().has_detail(&photo.id)) {
        batch.add_original(&photo.id, &mut original)?;
    }
    batch.keep()?;
    if let Some((id, message)) = postcard {
        return postcards::keep(&lock, id, message, photo).map(|slot| Kept::Postcard { slot });
    }
    let now = job.clock().timestamp();
    let is_new = job.write(|tables| {
        let added_at = now.max(tables.photos.last_added_at()? + 1);
        tables.removals.forget(Removed::Photo(&photo.id))?;
        // A photo that is here keeps its name, its rotation and its place in the album.
        let here = tables.photos.get(&photo.id)?.filter(|here| !here.enclosed && !here.name.is_empty());
        tables.photos.merge(&here.unwrap_or(PhotoRow { name: name.into(), added_at, ..photo.clone() }))
    })?;
    Ok(Kept::Photo { info: job.picture(&photo.id)?, was_known: !is_new })
}
