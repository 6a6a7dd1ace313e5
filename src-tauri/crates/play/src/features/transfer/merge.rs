//! Merging an export that has been checked. It goes in short steps, between which moves are played.

use std::io::{Read, Seek};
use std::thread;
use std::time::Duration;

use parking_lot::MutexGuard;
use serde::de::DeserializeOwned;

use super::survey::{self, Survey};
use super::{Choices, Counts, Merged};
use crate::decks::Versions;
use crate::jobs::signals::Transfer;
use crate::ledger::{Gain, Merge};
use crate::storage::archive::{self, Archive, Manifest};
use crate::storage::{PostcardRow, Removed, Rows, Store};
use crate::{Error, Host, HostError, Result};

/// Work is counted in bytes of the lists. A step of this many takes a few milliseconds.
const STEP_BYTES: u64 = 16_000;
/// Merging a list takes about so many times as long as checking it.
const MERGE_WEIGHT: u64 = 4;
const PHOTO_WORK: u64 = 1_000_000;
const ROWS_A_STEP: usize = 200;
const STEPS_BETWEEN_CHECKPOINTS: u32 = 32;
/// Nobody waits for a step, so another program's lock gets a second to pass.
const TRIES: u32 = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(40);

struct Import<'a> {
    host: &'a Host,
    transfer: Transfer<'a>,
    /// For checkpoints, and for reading that holds up no move.
    beside: &'a Store,
    merge: Merge,
    merged: Merged,
    steps: u32,
}

pub(super) fn merge(
    host: &Host,
    transfer: Transfer,
    archive: &mut Archive<impl Read + Seek>,
    manifest: Manifest,
    choices: Choices,
) -> Result<Merged> {
    let (beside, (merge, merged)) = (&Store::beside(&host.folder)?, Default::default());
    let mut import = Import { host, transfer, beside, merge, merged, steps: 0 };
    host.profile.lock().store.set_checkpoints_by_itself(false);
    let outcome = import.run(archive, manifest, choices);
    beside.checkpoint_aside();
    let mut profile = host.profile.lock();
    profile.store.set_checkpoints_by_itself(true);
    let settings = profile.settings.clone();
    profile.read_settings();
    import.merged.has_other_changes |= profile.settings != settings;
    match outcome {
        Ok(()) => Ok(import.merged),
        Err(Error::Host(HostError::TransferCancelled)) => Ok(Merged { cancelled: true, ..import.merged }),
        Err(error) if import.merged.added == Counts::default() => Err(error),
        Err(error) => Err(HostError::ImportCutShort { reason: error.to_string() }.into()),
    }
}

fn count_true(flags: Vec<bool>) -> usize {
    flags.into_iter().filter(|&flag| flag).count()
}

/// Says whether the card is new here. Two devices can each have read their own copy of it, and keep the earlier.
fn merge_postcard(host: &Host, rows: Rows, theirs: &PostcardRow) -> rusqlite::Result<bool> {
    rows.forget_removal(Removed::Postcard(&theirs.id))?;
    let ours = rows.postcard(&theirs.id)?.filter(|ours| host.files.has(&ours.cut.picture));
    let gives_way = |ours: &PostcardRow| {
        (&ours.code, &ours.greeting, ours.result) == (&theirs.code, &theirs.greeting, theirs.result)
            && (theirs.added_at, &theirs.cut.picture) < (ours.added_at, &ours.cut.picture)
    };
    if ours.as_ref().is_none_or(gives_way) {
        rows.put_postcard(theirs)?;
    }
    Ok(ours.is_none())
}

impl Import<'_> {
    fn run(
        &mut self,
        archive: &mut Archive<impl Read + Seek>,
        manifest: Manifest,
        choices: Choices,
    ) -> Result<()> {
        let (host, beside) = (self.host, self.beside);
        self.transfer.total =
            survey::list_bytes(archive)? * (1 + MERGE_WEIGHT) + PHOTO_WORK * manifest.photos.len() as u64;
        let survey = Survey::of(host, &mut self.transfer, archive, manifest, choices.bring_back)?;
        self.merged.has_left_out = survey.removed_here != Counts::default();
        let mut pictures = host.files.batch()?;
        for photo in &survey.photos {
            pictures.add_stored(&photo.id, photo.size, &archive.picture(&photo.id)?, photo.enclosed)?;
            self.transfer.advance(PHOTO_WORK)?;
        }

        // The files come first, so that no row lists a picture that is not there.
        pictures.keep()?;
        let turned = self.merge_rows(&survey.photos, |rows, photo| {
            let turns = |rows: Rows| Ok::<_, rusqlite::Error>(rows.photo(&photo.id)?.map(|info| info.turns));
            let before = turns(rows)?;
            rows.forget_removal(Removed::Photo(&photo.id))?;
            Ok((rows.merge_photo(photo)?, before.is_some() && turns(rows)? != before))
        })?;
        for (photo, (is_added, is_turned)) in survey.photos.iter().zip(turned) {
            self.merged.added.photos += usize::from(is_added);
            self.merged.has_other_changes |= is_turned;
            if is_turned || (is_added && photo.turns > 0) {
                host.files.delete_thumbnail(&photo.id);
            }
        }
        let framed = self.merge_rows(&survey.framings, |rows, framing| rows.merge_framing(framing))?;
        self.merged.has_other_changes |= framed.contains(&true);
        let cards = self.merge_rows(&survey.postcards, |rows, card| merge_postcard(host, rows, card))?;
        self.merged.added.postcards += count_true(cards);

        let (mut versions, mut number) = (Versions::of(&beside.read(|rows| rows.decks())?), 0);
        let admit = |kept| {
            number += 1;
            let taken = survey.deck(kept, number)?;
            Ok(taken.and_then(|mut kept| versions.admit(&mut kept).map(|replaced| (kept, replaced))))
        };
        self.merge_list(archive, archive::DECKS, admit, |_, rows, (kept, replaced)| {
            replaced.iter().try_for_each(|id| rows.delete_deck(id))?;
            // A newer version of one that is here does not bring back another version that was deleted.
            if replaced.is_empty() {
                rows.forget_removal(Removed::Deck(kept.origin()))?;
            }
            rows.put_deck(kept).map(|()| Some(Gain::Deck))
        })?;
        let game = |list| {
            let survey = &survey;
            move |saved| beside.read(|rows| survey.game(rows, list, saved))
        };
        self.merge_list(archive, archive::WINS, game(archive::WINS), Merge::add_win)?;
        self.merge_list(archive, archive::SAVES, game(archive::SAVES), Merge::add_save)?;
        let settings = if choices.settings { &survey.settings[..] } else { &[] };
        self.merge_rows(settings, |rows, setting| rows.merge_setting(setting)).map(drop)
    }

    fn merge_rows<Row, T>(
        &mut self,
        all: &[Row],
        add: impl Fn(Rows, &Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut outcomes = Vec::new();
        for some in all.chunks(ROWS_A_STEP) {
            outcomes.append(&mut self.step(0, |rows, _| some.iter().map(|row| add(rows, row)).collect())?);
        }
        Ok(outcomes)
    }

    /// `prepare` runs with no lock held, and gives nothing for a line that stays out.
    fn merge_list<Line: DeserializeOwned, Item>(
        &mut self,
        archive: &mut Archive<impl Read + Seek>,
        name: &str,
        mut prepare: impl FnMut(Line) -> Result<Option<Item>>,
        add: impl Fn(&mut Merge, Rows, &mut Item) -> rusqlite::Result<Option<Gain>>,
    ) -> Result<()> {
        let mut lines = archive.lines(name)?.peekable();
        while lines.peek().is_some() {
            let (mut items, mut bytes) = (Vec::new(), 0);
            while bytes < STEP_BYTES
                && let Some(line) = lines.next()
            {
                let (line, length) = line?;
                items.extend(prepare(line)?);
                bytes += length;
            }
            let gains = self.step(bytes * MERGE_WEIGHT, |rows, merge| {
                items.iter_mut().map(|item| add(merge, rows, item)).collect::<rusqlite::Result<Vec<_>>>()
            })?;
            let Counts { wins, unfinished, decks, .. } = &mut self.merged.added;
            for gain in gains.into_iter().flatten() {
                *match gain {
                    Gain::Win => &mut *wins,
                    Gain::Unfinished => &mut *unfinished,
                    Gain::Deck => &mut *decks,
                } += 1;
            }
        }
        Ok(())
    }

    /// One transaction, on a store that has all that was played until now.
    fn step<T>(
        &mut self,
        work: u64,
        mut change: impl FnMut(Rows, &mut Merge) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.transfer.advance(work)?;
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
                profile.unload(&std::mem::take(&mut self.merge.written));
            }
            MutexGuard::unlock_fair(profile);
            match written {
                Err(_) if tries.next().is_some() => thread::sleep(BETWEEN_TRIES),
                written => return written,
            }
        }
    }
}
