//! Importing an export. It is checked whole, and then merged in short steps, between which moves are played.

use std::io::{Read, Seek};
use std::thread;
use std::time::Duration;

use parking_lot::MutexGuard;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::Host;
use super::signals::Transfer;
use crate::archive::{self, Manifest, Reader};
use crate::attempt::Saved;
use crate::decks::KeptDeck;
use crate::ledger::{Checked, Gain, Merge};
use crate::marks::DealMark;
use crate::picture_files::Batch;
use crate::store::{PostcardRow, Rows, Store};
use crate::{Error, HostError};

type Result<T, E = Error> = std::result::Result<T, E>;

/// Work is counted in bytes of the lists. A step of this many takes a few milliseconds.
const STEP_BYTES: u64 = 16_000;
/// Merging a list takes about so many times as long as checking it.
const MERGE_WEIGHT: u64 = 4;
const PHOTO_WORK: u64 = 1_000_000;
const PHOTOS_A_STEP: usize = 200;
const STEPS_BETWEEN_CHECKPOINTS: u32 = 32;
/// Nobody waits for a step, so another program's lock gets a second to pass.
const TRIES: u32 = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(40);

/// What an import added.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct Merged {
    pub wins: usize,
    pub photos: usize,
    /// New ones, and newer versions.
    pub decks: usize,
    pub postcards: usize,
    /// Games in progress that are new here, or have been played further.
    pub unfinished: usize,
    /// What was added until then stays, and importing the file again adds the rest.
    pub cancelled: bool,
}

enum Halt {
    Cancelled,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

struct Import<'a> {
    host: &'a Host,
    transfer: Transfer<'a>,
    /// For checkpoints.
    beside: Store,
    merge: Merge,
    merged: Merged,
    steps: u32,
}

impl Host {
    /// Nothing is kept of an archive that is damaged anywhere. Slow.
    pub fn import_data(&self, file: impl Read + Seek) -> Result<Merged> {
        self.check_saves()?;
        let transfer = self.signals.start_transfer();
        let (beside, (merge, merged)) = (Store::beside(&self.folder)?, Default::default());
        let mut import = Import { host: self, transfer, beside, merge, merged, steps: 0 };
        self.profile.lock().store.set_checkpoints_by_itself(false);
        let outcome = import.run(file);
        import.beside.checkpoint_aside();
        let mut profile = self.profile.lock();
        profile.store.set_checkpoints_by_itself(true);
        profile.read_settings();
        match outcome {
            Ok(()) => Ok(import.merged),
            Err(Halt::Cancelled) => Ok(Merged { cancelled: true, ..import.merged }),
            Err(Halt::Failed(error)) if import.merged == Merged::default() => Err(error),
            Err(Halt::Failed(error)) => Err(HostError::ImportCutShort { reason: error.to_string() }.into()),
        }
    }
}

fn checked_deck(kept: KeptDeck) -> Result<KeptDeck> {
    Ok(KeptDeck { deck: kept.deck.checked().map_err(archive::damaged)?, ..kept })
}

impl<'a> Import<'a> {
    fn run(&mut self, file: impl Read + Seek) -> Result<(), Halt> {
        let reader = &mut Reader::open(file)?;
        let manifest = reader.manifest()?;
        let pictures = self.check(reader, &manifest)?;

        // The files come first, so that the library never lists a picture that is not there.
        pictures.keep()?;
        for photos in manifest.photos.chunks(PHOTOS_A_STEP) {
            let added = self.step(0, |rows, _| {
                photos.iter().map(|photo| rows.merge_photo(photo)).collect::<rusqlite::Result<Vec<_>>>()
            })?;
            self.merged.photos += added.into_iter().filter(|&is_added| is_added).count();
        }
        if reader.has(archive::DECKS) {
            for line in reader.lines(archive::DECKS)? {
                let theirs = checked_deck(line?.0)?;
                let added = self.step(0, |rows, _| {
                    theirs.clone().merged_into(&rows.decks()?).map(|deck| rows.put_deck(&deck)).transpose()
                })?;
                self.merged.decks += added.iter().count();
            }
        }
        if reader.has(archive::POSTCARDS) {
            for line in reader.lines::<PostcardRow>(archive::POSTCARDS)? {
                let card = line?.0;
                self.merged.postcards += usize::from(self.step(0, |rows, _| rows.add_postcard(&card))?);
            }
        }
        if reader.has(archive::MARKS) {
            self.merge_list(reader, archive::MARKS, Ok, |_, rows, mark: &mut DealMark| {
                rows.add_mark(mark).map(|()| None)
            })?;
        }
        self.merge_list(reader, archive::WINS, |saved| Checked::new(&saved), Merge::add_win)?;
        self.merge_list(reader, archive::SAVES, |saved| Checked::new(&saved), Merge::add_save)?;
        self.step(0, |rows, _| {
            manifest.settings.iter().try_for_each(|(name, value)| rows.add_missing_setting(name, value))
        })
    }

    /// Plays every game through and decodes every picture.
    fn check(
        &mut self,
        reader: &mut Reader<impl Read + Seek>,
        manifest: &Manifest,
    ) -> Result<Batch<'a>, Halt> {
        let marks = if reader.has(archive::MARKS) { reader.bytes(archive::MARKS)? } else { 0 };
        let lists = marks + reader.bytes(archive::SAVES)? + reader.bytes(archive::WINS)?;
        self.transfer.total = lists * (1 + MERGE_WEIGHT) + PHOTO_WORK * manifest.photos.len() as u64;
        for name in [archive::SAVES, archive::WINS] {
            for line in reader.lines::<Saved>(name)? {
                let (saved, bytes) = line?;
                Checked::new(&saved).map_err(archive::damaged)?;
                self.go_on(bytes)?;
            }
        }
        if reader.has(archive::DECKS) {
            reader.lines(archive::DECKS)?.try_for_each(|line| checked_deck(line?.0).map(drop))?;
        }
        if reader.has(archive::POSTCARDS) {
            for line in reader.lines::<PostcardRow>(archive::POSTCARDS)? {
                line?.0.code.parse::<games::Code>().map_err(archive::damaged)?;
            }
        }
        if marks > 0 {
            reader.lines::<DealMark>(archive::MARKS)?.try_for_each(|line| self.go_on(line?.1))?;
        }
        let mut pictures = self.host.files.batch()?;
        for photo in &manifest.photos {
            pictures.add_stored(&photo.id, photo.size, &reader.picture(&photo.id)?)?;
            self.go_on(PHOTO_WORK)?;
        }
        Ok(pictures)
    }

    fn merge_list<Line: DeserializeOwned, Item>(
        &mut self,
        reader: &mut Reader<impl Read + Seek>,
        name: &str,
        prepare: impl Fn(Line) -> Result<Item>,
        add: impl Fn(&mut Merge, Rows, &mut Item) -> rusqlite::Result<Option<Gain>>,
    ) -> Result<(), Halt> {
        let mut lines = reader.lines(name)?.peekable();
        while lines.peek().is_some() {
            let (mut items, mut bytes) = (Vec::new(), 0);
            while bytes < STEP_BYTES
                && let Some(line) = lines.next()
            {
                let (line, length) = line?;
                items.push(prepare(line)?);
                bytes += length;
            }
            let gains = self.step(bytes * MERGE_WEIGHT, |rows, merge| {
                items.iter_mut().map(|item| add(merge, rows, item)).collect::<rusqlite::Result<Vec<_>>>()
            })?;
            let count = |wanted| gains.iter().filter(|&&gain| gain == Some(wanted)).count();
            self.merged.wins += count(Gain::Win);
            self.merged.unfinished += count(Gain::Unfinished);
        }
        Ok(())
    }

    /// One transaction, on a store that has all that was played until now.
    fn step<T>(
        &mut self,
        work: u64,
        mut change: impl FnMut(Rows, &mut Merge) -> rusqlite::Result<T>,
    ) -> Result<T, Halt> {
        self.go_on(work)?;
        self.steps += 1;
        let is_checkpoint_due = self.steps.is_multiple_of(STEPS_BETWEEN_CHECKPOINTS);
        if is_checkpoint_due {
            self.beside.checkpoint_aside();
        }
        let mut tries = 1..TRIES;
        loop {
            let mut profile = self.host.profile.lock();
            if is_checkpoint_due {
                // Only the moves since a moment ago are left, and with none left the log starts over.
                profile.store.checkpoint_aside();
            }
            let saved = profile.save_everything(self.host.clock.now());
            let written = saved.and_then(|()| profile.store.write(|rows| change(rows, &mut self.merge)));
            if written.is_ok() {
                profile.follow(&mut self.merge);
            }
            MutexGuard::unlock_fair(profile);
            match written {
                Err(_) if tries.next().is_some() => thread::sleep(BETWEEN_TRIES),
                written => return Ok(written?),
            }
        }
    }

    fn go_on(&mut self, work: u64) -> Result<(), Halt> {
        if self.transfer.advance(work) { Ok(()) } else { Err(Halt::Cancelled) }
    }
}
