//! Adding a batch of photos, postcards and folders to the album.

use std::collections::{HashSet, VecDeque};
use std::fs::File;
use std::sync::mpsc;
use std::{iter, thread};

use serde::Serialize;
use ts_rs::TS;

use super::decoding::{Decoded, digest_of};
use super::destination::{Destination, KnownFiles};
use super::filing::{Kept, Read, keep};
use super::folder::PhotoFolder;
use crate::app::Job;
use crate::error::{AppError, Error, Result};
use crate::values::{MAX_NAME_CHARS, PictureInfo};

/// Decoding a phone's photo holds about 35 MB. The `photo` crate makes larger ones wait for each other.
const MOST_AT_ONCE: usize = 4;
/// Each photo counts as this many units of progress.
const PARTS: u64 = 100;

/// Something that is waiting to be imported.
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
    Folder(Box<PhotoFolder>),
}

/// Tells the page how far the batch has got.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct PhotoInHand {
    /// This is the photo's place in the batch, counted from 1.
    pub number: usize,
    /// This grows when a folder is reached.
    pub count: usize,
    /// This is the id of the batch's first photo, once that can be played.
    pub first: Option<String>,
    /// These are the collections that the batch's folders have become so far.
    pub collections: Vec<String>,
}

/// What became of each file. A cancelled batch keeps what it had added, and reports that.
#[derive(Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    /// Each photo of the batch that is now in the album is listed once.
    pub added: Vec<PictureInfo>,
    /// How many of those were there before.
    pub known: usize,
    /// The ids of the collections that the batch's folders went into.
    pub collections: Vec<String>,
    /// The slots of the postcards among the files, whether they are new or not.
    pub postcards: Vec<String>,
    /// How many files held the same photo or postcard as an earlier one of the batch.
    pub repeats: usize,
    /// How many photos of a folder that was added again stayed out, because the player had removed them.
    pub left_out: usize,
    /// How many of a folder's files had no ending, and turned out to be no pictures.
    pub passed_over: usize,
    /// Each refused file's name, with the reason.
    pub refused: Vec<(String, Error)>,
}

/// One file or pasted picture of the batch.
struct Item {
    name: String,
    destination: Destination,
    /// Nothing but its place in a folder says that it is a photo.
    is_doubtful: bool,
}

/// The part of an item's work that runs on a thread of its own.
type Reading = Box<dyn FnOnce(photo::Progress) -> Result<Read> + Send>;

/// Decodes a few photos at a time, and keeps them in their order. A bad one does not stop the rest. Photos that
/// come in no folder go into `collection`, if there is one.
pub fn import_photos(
    job: &Job,
    batch: impl Iterator<Item = Incoming>,
    collection: Option<&str>,
) -> ImportReport {
    let count = std::cell::Cell::new(batch.size_hint().1.unwrap_or(1));
    job.progress.expect(PARTS * count.get() as u64);
    let items = batch.flat_map(|incoming| {
        if let Incoming::Folder(folder) = &incoming {
            count.set(count.get() + folder.entries.len() - 1);
            job.progress.expect_more(PARTS * (folder.entries.len() - 1) as u64);
        }
        items_of(job, incoming, collection)
    });
    job.awaited(|| import_in_order(job, items, || count.get()))
}

/// A folder's files are opened only as they are reached.
fn items_of<'a>(
    job: &'a Job,
    incoming: Incoming,
    collection: Option<&str>,
) -> Box<dyn Iterator<Item = (Item, Reading)> + 'a> {
    let alone = |name, reading| {
        Box::new(iter::once((
            Item { name, destination: Destination::chosen(collection), is_doubtful: false },
            reading,
        )))
    };
    let mut folder = match incoming {
        Incoming::File { name, file } => {
            return alone(
                name,
                Box::new(|go_on: photo::Progress| {
                    Ok(Read::Decoded(Decoded::of_file(file?, go_on)?.into(), None))
                }) as Reading,
            );
        }
        Incoming::Pixels { size, rgba } => {
            return alone(
                String::new(),
                Box::new(move |_| Ok(Read::Decoded(Decoded::of_pixels(size, &rgba)?.into(), None))),
            );
        }
        Incoming::Folder(folder) => folder,
    };
    let known = KnownFiles::read(job);
    let destination = Destination::of_folder(job, &mut folder, &known);
    Box::new(std::mem::take(&mut folder.entries).into_iter().map(move |entry| {
        let (file, known) = (folder.open(job, &entry), known.clone());
        let reading = move |go_on: photo::Progress| {
            let mut file = file?;
            let digest = digest_of(&mut file)?;
            Ok(match known.photo_of(&digest) {
                Some(id) => Read::Known(id.into()),
                None => Read::Decoded(Decoded::of_file(file, go_on)?.into(), Some(digest)),
            })
        };
        let item = Item {
            name: entry.name().into(),
            destination: destination.clone(),
            is_doubtful: entry.ending().is_none(),
        };
        (item, Box::new(reading) as Reading)
    }))
}

fn import_in_order(
    job: &Job,
    items: impl Iterator<Item = (Item, Reading)>,
    count: impl Fn() -> usize,
) -> ImportReport {
    let stop = &job.progress.stop();
    // One more than the cores keeps them busy while a photo is being written.
    let at_once = thread::available_parallelism().map_or(1, usize::from).saturating_add(1).min(MOST_AT_ONCE);
    let (mut report, mut seen) = (ImportReport::default(), HashSet::new());
    thread::scope(|scope| {
        let mut started = items.zip(1..).map(|((item, reading), number)| {
            let (tell, fractions) = mpsc::channel();
            let go_on = move |fraction| tell.send(fraction).is_ok() && !stop.is_raised();
            (number, item, fractions, scope.spawn(move || reading(&go_on)))
        });
        let mut queue: VecDeque<_> = started.by_ref().take(at_once).collect();
        while let Some((number, Item { name, destination, is_doubtful }, fractions, reading)) =
            queue.pop_front()
        {
            let (first, collections) =
                (report.added.first().map(|info| info.id.clone()), report.collections.clone());
            job.progress.report(&PhotoInHand { number, count: count(), first, collections });
            let read =
                follow(job, fractions).and(reading.join().unwrap_or(Err(photo::Error::Damaged.into())));
            let name: String = name.chars().take(MAX_NAME_CHARS).collect();
            match read.and_then(|read| keep(job, read, &name, &destination)) {
                Err(Error::App(AppError::Cancelled)) => return,
                Ok(Kept::Postcard { slot }) if !seen.insert(slot.clone()) => report.repeats += 1,
                Ok(Kept::Postcard { slot }) => report.postcards.push(slot),
                Ok(Kept::Photo { info, .. }) if !seen.insert(info.id.clone()) => report.repeats += 1,
                Ok(Kept::Photo { info, was_known }) => {
                    report.added.push(info);
                    report.known += usize::from(was_known);
                }
                Ok(Kept::LeftOut) => report.left_out += 1,
                Err(Error::Photo(error)) if is_doubtful && !shows_a_picture(&error) => {
                    report.passed_over += 1
                }
                Err(error) => report.refused.push((name, error)),
            }
            let collection = destination.folders_collection().filter(|id| !report.collections.contains(id));
            report.collections.extend(collection);
            queue.extend(started.next());
        }
    });
    report
}

/// Says whether a refused file was, or may have been, a picture.
fn shows_a_picture(error: &photo::Error) -> bool {
    use photo::Error::{EmptyFile, FileTooLarge, NotAPicture, UnsupportedFormat, Video};
    !matches!(error, NotAPicture | EmptyFile | Video | FileTooLarge { .. } | UnsupportedFormat { .. })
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
