//! Merges an export that has been checked. It works in short steps, so that moves can be played between them.

use std::collections::HashSet;
use std::io::{Read, Seek};
use std::thread;
use std::time::Duration;

use serde::de::DeserializeOwned;

use super::survey::{self, Survey};
use super::{Choices, Counts, Merged};
use crate::app::FolderLock;
use crate::error::{AppError, Error, Result};
use crate::features::{album, collections};
use crate::state::save_policy::{Gain, Merge};
use crate::storage::archive::{self, Archive, Manifest};
use crate::storage::{PostcardRow, Removed, SideDatabase, Tables};
use crate::values::{Pair, Versions};

/// Work is counted in bytes of the lists. A step of this many takes a few milliseconds.
const STEP_BYTES: u64 = 16_000;
/// Merging a list takes about this many times as long as checking it.
const MERGE_WEIGHT: u64 = 4;
const PHOTO_WORK: u64 = 1_000_000;
const ROWS_A_STEP: usize = 200;
const STEPS_BETWEEN_CHECKPOINTS: u32 = 32;
/// Nobody waits for a step, so it is retried for about a second if another program has locked the database.
const TRIES: u32 = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(40);

struct Import<'a> {
    lock: &'a FolderLock<'a>,
    /// This second connection makes the checkpoints and the long reads, so that they hold up no move.
    side: &'a SideDatabase,
    merge: Merge,
    merged: Merged,
    steps: u32,
}

pub(super) fn merge(
    lock: &FolderLock,
    archive: &mut Archive<impl Read + Seek>,
    manifest: Manifest,
    choices: Choices,
) -> Result<Merged> {
    let (side, (merge, merged)) = (&lock.side_database()?, Default::default());
    let mut import = Import { lock, side, merge, merged, steps: 0 };
    lock.with_state(|state| state.database.set_checkpoints_by_itself(false));
    let outcome = import.run(archive, manifest, choices);
    side.checkpoint_gently();
    import.merged.has_other_changes |= lock.with_state(|state| {
        state.database.set_checkpoints_by_itself(true);
        let before = state.settings.clone();
        state.read_settings();
        state.settings != before
    });
    match outcome {
        Ok(()) | Err(Error::App(AppError::Cancelled)) => Ok(import.merged),
        Err(error) if import.merged.added == Counts::default() => Err(error),
        Err(error) => Err(AppError::ImportCutShort { reason: error.to_string() }.into()),
    }
}

/// Says whether the card is new here. If two devices each opened their own copy of it, the earlier copy is kept.
fn merge_postcard(
    pictureless: &HashSet<String>,
    tables: Tables,
    theirs: &PostcardRow,
) -> rusqlite::Result<bool> {
    tables.removals.forget(Removed::Postcard(&theirs.id))?;
    let ours = tables.postcards.get(&theirs.id)?.filter(|ours| !pictureless.contains(&ours.id));
    let gives_way = |ours: &PostcardRow| {
        (&ours.code, &ours.greeting, ours.result) == (&theirs.code, &theirs.greeting, theirs.result)
            && (theirs.added_at, &theirs.cut.picture) < (ours.added_at, &ours.cut.picture)
    };
    if ours.as_ref().is_none_or(gives_way) {
        tables.postcards.put(theirs)?;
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
        let (lock, side) = (self.lock, self.side);
        lock.progress.expect(
            survey::list_bytes(archive)? * (1 + MERGE_WEIGHT) + PHOTO_WORK * manifest.photos.len() as u64,
        );
        let survey = Survey::of(lock, archive, manifest, choices.bring_back)?;
        self.merged.has_left_out = survey.contents.removed_here != Counts::default();
        let (mut pictures, mut has_new_detail) = (lock.pictures().batch()?, false);
        for photo in &survey.photos {
            pictures.add_stored(&photo.id, photo.size, &archive.picture(&photo.id)?, photo.enclosed)?;
            if !lock.pictures().has_detail(&photo.id)
                && let Some(detail) = archive.detail(&photo.id)?
                && pictures.add_detail(&photo.id, photo.size, &detail)?
            {
                has_new_detail |= lock.pictures().has(&photo.id);
            }
            lock.progress.advance(PHOTO_WORK)?;
        }

        // The files come first, so that no row lists a picture that is not there.
        pictures.keep()?;
        album::keep_todays_picture(lock);
        self.merged.has_other_changes |= has_new_detail;
        let collections = self.merge_rows(&survey.collections, |tables, row| {
            let before = tables.collections.get(&row.id)?;
            tables.removals.forget(Removed::Collection(&row.id))?;
            tables.collections.merge(row)?;
            Ok((
                before.is_none(),
                before.is_some()
                    && tables.collections.get(&row.id)?.map(|row| row.name) != before.map(|row| row.name),
            ))
        })?;
        let photos = self.merge_rows(&survey.photos, |tables, photo| {
            let is_changed = tables.photos.get(&photo.id)?.is_some_and(|here| here.is_changed_by(photo));
            tables.removals.forget(Removed::Photo(&photo.id))?;
            Ok((tables.photos.merge(photo)?, is_changed))
        })?;
        let count_added = |rows: &[(bool, bool)]| rows.iter().filter(|(is_added, _)| *is_added).count();
        self.merged.added.collections += count_added(&collections);
        self.merged.added.photos += count_added(&photos);
        self.merged.has_other_changes |= collections.iter().chain(&photos).any(|&(_, is_changed)| is_changed);
        let framed = self.merge_rows(&survey.framings, |tables, framing| tables.framings.merge(framing))?;
        self.merged.has_other_changes |= framed.contains(&true);
        // A phone that was restored from a backup has cards with no picture, and any copy replaces those.
        let mut here = side.read(|tables| tables.postcards.all())?;
        here.retain(|card| !lock.pictures().has(&card.cut.picture));
        let pictureless: HashSet<String> = here.into_iter().map(|card| card.id).collect();
        let cards =
            self.merge_rows(&survey.postcards, |tables, card| merge_postcard(&pictureless, tables, card))?;
        self.merged.added.postcards += cards.into_iter().filter(|&is_new| is_new).count();

        let (mut versions, mut number) = (Versions::of(&side.read(|tables| tables.decks.all())?), 0);
        let admit = |kept| {
            number += 1;
            let taken = survey.deck(kept, number)?;
            Ok(taken.and_then(|mut kept| versions.admit(&mut kept).map(|replaced| (kept, replaced))))
        };
        self.merge_list(archive, archive::DECKS, admit, |_, tables, (kept, replaced)| {
            replaced.iter().try_for_each(|id| tables.decks.delete(id))?;
            // Updating one version of a deck must not clear the record that another version was deleted.
            if replaced.is_empty() {
                tables.removals.forget(Removed::Deck(kept.origin()))?;
            }
            tables
                .decks
                .put(kept)
                .map(|()| Some(if replaced.is_empty() { Gain::NewDeck } else { Gain::NewerDeck }))
        })?;
        return_pairs(lock, &survey.returning_pairs)?;
        let game = |list| {
            let survey = &survey;
            move |saved| side.read(|tables| survey.game(tables, lock.slots(), list, saved))
        };
        self.merge_list(archive, archive::WINS, game(archive::WINS), Merge::add_win)?;
        self.merge_list(archive, archive::SAVES, game(archive::SAVES), Merge::add_save)?;
        collections::follow_captions(lock)?;
        let settings = if choices.settings { &survey.settings[..] } else { &[] };
        self.merge_rows(settings, |tables, setting| tables.settings.merge(setting)).map(drop)
    }

    fn merge_rows<Row: Sync, T>(
        &mut self,
        all: &[Row],
        add: impl Fn(Tables, &Row) -> rusqlite::Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let mut outcomes = Vec::new();
        for some in all.chunks(ROWS_A_STEP) {
            outcomes
                .append(&mut self.step(0, |tables, _| some.iter().map(|row| add(tables, row)).collect())?);
        }
        Ok(outcomes)
    }

    /// `prepare` runs with no lock held, and gives nothing for a line that stays out.
    fn merge_list<Line: DeserializeOwned, Item: Send>(
        &mut self,
        archive: &mut Archive<impl Read + Seek>,
        name: &str,
        mut prepare: impl FnMut(Line) -> Result<Option<Item>>,
        add: impl Fn(&mut Merge, Tables, &mut Item) -> rusqlite::Result<Option<Gain>> + Sync,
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
            let gains = self.step(bytes * MERGE_WEIGHT, |tables, merge| {
                items.iter_mut().map(|item| add(merge, tables, item)).collect::<rusqlite::Result<Vec<_>>>()
            })?;
            let Merged { added: Counts { wins, unfinished, decks, .. }, newer_decks, .. } = &mut self.merged;
            for gain in gains.into_iter().flatten() {
                *match gain {
                    Gain::Win => &mut *wins,
                    Gain::Unfinished => &mut *unfinished,
                    Gain::NewDeck => &mut *decks,
                    Gain::NewerDeck => &mut *newer_decks,
                } += 1;
            }
        }
        Ok(())
    }

    /// Saves everything that has been played so far, and then runs `change` as one transaction.
    fn step<T>(
        &mut self,
        work: u64,
        mut change: impl FnMut(Tables, &mut Merge) -> rusqlite::Result<T> + Send,
    ) -> Result<T> {
        self.lock.progress.advance(work)?;
        self.steps += 1;
        let is_checkpoint_due = self.steps.is_multiple_of(STEPS_BETWEEN_CHECKPOINTS);
        if is_checkpoint_due {
            self.side.checkpoint_gently();
        }
        let (mut tries, merge) = (1..TRIES, &mut self.merge);
        loop {
            let written = self.lock.with_state(|state| {
                if is_checkpoint_due {
                    // Only the latest moves are still in the log, so this is quick, and it lets SQLite restart the log.
                    state.database.checkpoint_gently();
                }
                state.save_everything()?;
                let written = state.database.write(|tables| change(tables, merge))?;
                state.unload(&std::mem::take(&mut merge.written));
                Ok(written)
            });
            match written {
                Err(_) if tries.next().is_some() => thread::sleep(BETWEEN_TRIES),
                written => return written,
            }
        }
    }
}

/// Puts the pairs of photos that were brought back into their decks, as an edit.
fn return_pairs(lock: &FolderLock, pairs: &[(String, usize, Pair)]) -> Result<()> {
    let decks = if pairs.is_empty() {
        Vec::new()
    } else {
        lock.side_database()?.read(|tables| tables.decks.all())?
    };
    for kept in decks {
        let mut deck = kept.deck.clone();
        for (_, place, pair) in pairs.iter().filter(|(origin, ..)| origin == kept.origin()) {
            if !deck.pairs.contains(pair) {
                deck.pairs.insert((*place).min(deck.pairs.len()), pair.clone());
            }
        }
        if let Some(deck) = deck.checked().ok().filter(|deck| *deck != kept.deck) {
            lock.with_state(|state| {
                state.database.write(|tables| tables.decks.put(&kept.edited_to(deck, &mut state.open_runs)))
            })?;
        }
    }
    Ok(())
}
