//! Reads a whole export before anything is stored, to check it, count it and decide what to leave out.

use std::collections::{HashMap, HashSet};
use std::io::{Read, Seek};

use games::{Code, Pictures};

use super::ExportContents;
use super::sessions::Sessions;
use super::soundness::{bounded, check, checked_collection, checked_deck, checked_photo};
use crate::app::{FolderLock, Job};
use crate::error::Result;
use crate::features::postcards;
use crate::features::removal::{DeckIndex, came_enclosed, slots_of_photo};
use crate::game_facts::PICTURE_GAME;
use crate::state::Slots;
use crate::state::save_policy::Checked;
use crate::storage::archive::{self, Archive, Manifest, damaged};
use crate::storage::{
    CollectionRow, Database, FramingRow, PhotoRow, PostcardRow, Removed, SettingRow, Tables,
};
use crate::values::{
    DEVICE_SETTINGS, DealtDeck, KeptDeck, Pair, PictureInfo, Relation, SavedGame, Settings, Versions,
    origin_of,
};

const LISTS: [&str; 6] = [
    archive::COLLECTIONS,
    archive::POSTCARDS,
    archive::DECKS,
    archive::FRAMINGS,
    archive::WINS,
    archive::SAVES,
];

pub(super) fn list_bytes(archive: &mut Archive<impl Read + Seek>) -> Result<u64> {
    LISTS.into_iter().map(|list| archive.bytes(list)).sum()
}

/// Says why something in the file is not imported.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Absence {
    /// An export of format 1 still held what had been removed where it was made.
    RemovedThere,
    RemovedHere,
}

#[derive(Default)]
pub(super) struct Survey {
    pub contents: ExportContents,
    /// This field and the next four hold the rows that have passed the checks and will be imported.
    pub photos: Vec<PhotoRow>,
    pub collections: Vec<CollectionRow>,
    pub postcards: Vec<PostcardRow>,
    pub framings: Vec<FramingRow>,
    pub settings: Vec<SettingRow>,
    /// The pairs that decks here lost with photos which are now brought back, each with its deck's origin and its place.
    pub returning_pairs: Vec<(String, usize, Pair)>,
    returning_photos: HashSet<String>,
    is_format_1: bool,
    brings_back: bool,
    absent_pictures: HashMap<String, Absence>,
    /// The slots of the photos and postcards that stay out.
    absent_slots: HashMap<String, Absence>,
    /// These are the decks that are left out, by their ids in the file.
    absent_decks: HashSet<String>,
    /// For an export of format 1, this indexes every deck in the file or on this device.
    older_decks: DeckIndex,
    /// These are the versions of the decks that this device will have once the file is merged.
    versions: Versions,
    /// These are the enclosed pictures that an imported postcard, deck or game shows.
    shown: HashSet<String>,
    sessions: Sessions,
}

impl Survey {
    /// Plays every game through. The pictures are checked later, as they are read.
    pub fn of(
        lock: &FolderLock,
        archive: &mut Archive<impl Read + Seek>,
        manifest: Manifest,
        brings_back: bool,
    ) -> Result<Self> {
        check(archive.has(archive::SAVES) && archive.has(archive::WINS))?;
        lock.with_state(|state| state.write_pending()).ok();
        let (job, database): (&Job, _) = (lock, lock.side_database()?);
        let is_setting = |row: &SettingRow| {
            !DEVICE_SETTINGS.contains(&&row.name[..])
                && Settings::default().with(&row.name, row.value.clone()).is_some()
        };
        let settings = manifest.settings().into_iter().filter(is_setting);
        let settings =
            settings.map(|row| SettingRow { changed_at: bounded(row.changed_at), ..row }).collect();
        let mut survey = Self { settings, is_format_1: manifest.format == 1, brings_back, ..Self::default() };
        survey.contents.has_settings = !survey.settings.is_empty();

        for line in archive.lines::<PostcardRow>(archive::POSTCARDS)? {
            let (card, bytes) = line?;
            check(card.is_sound() && survey.postcards.len() < archive::MAX_FILES)?;
            // Format 1 listed them oldest first, with no time.
            let added_at = bounded(card.added_at).max(survey.postcards.len() as i64 + 1);
            survey.postcards.push(PostcardRow { added_at, ..card });
            job.progress.advance(bytes)?;
        }
        survey.read_collections(&database, job, archive)?;
        survey.read_photos(&database, job, archive, manifest.photos)?;
        survey.sift_postcards(&database)?;
        survey.read_decks(&database, job, archive)?;
        survey.read_framings(&database, job, archive)?;
        survey.read_games(&database, job, archive)?;
        survey.photos.retain(|photo| !photo.enclosed || survey.shown.contains(&photo.id));
        Ok(survey)
    }

    fn read_collections(
        &mut self,
        database: &Database,
        job: &Job,
        archive: &mut Archive<impl Read + Seek>,
    ) -> Result<()> {
        for line in archive.lines(archive::COLLECTIONS)? {
            let (row, bytes) = line?;
            check(self.contents.holds.collections < archive::MAX_FILES)?;
            let row = checked_collection(row)?;
            let (here, stays_out) = database.read(|tables| {
                Ok((tables.collections.get(&row.id)?, self.stays_out(tables, Removed::Collection(&row.id))?))
            })?;
            self.contents.holds.collections += 1;
            self.contents.removed_here.collections += usize::from(stays_out);
            self.contents.changes_pictures |= here.is_some_and(|here| {
                here.name != row.name && (here.named_at, &here.name) < (row.named_at, &row.name)
            });
            self.collections.extend((!stays_out).then_some(row));
            job.progress.advance(bytes)?;
        }
        Ok(())
    }

    fn read_photos(
        &mut self,
        database: &Database,
        job: &Job,
        archive: &mut Archive<impl Read + Seek>,
        photos: Vec<PhotoRow>,
    ) -> Result<()> {
        let in_postcards: HashSet<String> =
            self.postcards.iter().map(|card| card.cut.picture.clone()).collect();
        let mut in_decks = HashSet::new();
        if self.is_format_1 && photos.iter().any(|photo| photo.enclosed) {
            for line in archive.lines::<KeptDeck>(archive::DECKS)? {
                in_decks.extend(line?.0.deck.photos().map(String::from));
                job.progress.advance(0)?;
            }
        }
        let collections: HashSet<String> = self.collections.iter().map(|row| row.id.clone()).collect();
        let mut listed = HashSet::new();
        for (photo, number) in
            photos.into_iter().zip(1..).filter(|(photo, _)| listed.insert(photo.id.clone()))
        {
            let mut photo = checked_photo(photo)?;
            photo.notes.collections.retain(|id, _| collections.contains(id));
            let (here, was_removed) = database.read(|tables| {
                Ok((tables.photos.get(&photo.id)?, tables.removals.has(Removed::Photo(&photo.id))?))
            })?;
            let is_here = here.is_some();
            let is_left_over = self.is_format_1
                && photo.enclosed
                && !came_enclosed(&photo, in_postcards.contains(&photo.id), in_decks.contains(&photo.id));
            self.contents.holds.photos += usize::from(!photo.enclosed);
            if is_left_over {
                self.absent_pictures.extend((!is_here).then_some((photo.id, Absence::RemovedThere)));
            } else if was_removed && !is_here && !self.brings_back {
                self.contents.removed_here.photos += 1;
                self.absent_pictures.insert(photo.id, Absence::RemovedHere);
            } else {
                self.contents.changes_pictures |= here.is_some_and(|here| here.is_changed_by(&photo));
                self.returning_photos.extend((was_removed && !is_here).then(|| photo.id.clone()));
                let added_at = if self.is_format_1 { number } else { photo.added_at };
                self.photos.push(PhotoRow { added_at, ..photo });
            }
        }
        for (picture, &absence) in &self.absent_pictures {
            self.absent_slots.extend(slots_of_photo(picture).map(|slot| (slot, absence)));
        }
        Ok(())
    }

    fn sift_postcards(&mut self, database: &Database) -> Result<()> {
        let in_file: HashSet<String> = self.photos.iter().map(|photo| photo.id.clone()).collect();
        for card in std::mem::take(&mut self.postcards) {
            self.contents.holds.postcards += 1;
            let is_absent = database.read(|tables| self.is_postcard_absent(tables, &card.id))?
                || self.absent_pictures.contains_key(&card.cut.picture);
            if is_absent {
                self.contents.removed_here.postcards += 1;
                self.absent_slots.insert(postcards::slot_of(&card.id), Absence::RemovedHere);
                self.absent_pictures.insert(card.cut.picture, Absence::RemovedHere);
            } else if in_file.contains(&card.cut.picture) {
                // An export leaves out a picture that is damaged, and its postcard is no use without it.
                self.shown.insert(card.cut.picture.clone());
                self.postcards.push(card);
            }
        }
        Ok(())
    }

    fn is_postcard_absent(&self, tables: Tables, id: &str) -> rusqlite::Result<bool> {
        Ok(!self.brings_back
            && tables.removals.has(Removed::Postcard(id))?
            && tables.postcards.get(id)?.is_none())
    }

    fn read_decks(
        &mut self,
        database: &Database,
        job: &Job,
        archive: &mut Archive<impl Read + Seek>,
    ) -> Result<()> {
        let here = database.read(|tables| tables.decks.all())?;
        here.iter().filter(|_| self.is_format_1).for_each(|kept| self.older_decks.add(kept));
        self.versions = Versions::of(&here);
        for (line, number) in archive.lines(archive::DECKS)?.zip(1..) {
            let (kept, bytes) = line?;
            job.progress.advance(bytes)?;
            self.contents.holds.decks += 1;
            if self.is_format_1 {
                self.older_decks.add(&kept);
            }
            let mut theirs = self.prepared_deck(kept, number)?;
            let is_absent = !self.brings_back
                && self.versions.relation(&theirs) == Relation::Separate
                && database.read(|tables| tables.removals.has(Removed::Deck(theirs.origin())))?;
            if is_absent {
                self.contents.removed_here.decks += 1;
                self.absent_decks.insert(theirs.deck.id);
            } else if let Some(replaced) = self.versions.admit(&mut theirs) {
                self.contents.newer_decks += usize::from(!replaced.is_empty());
                self.shown.extend(theirs.deck.photos().map(String::from));
            } else {
                self.note_returning_pairs(&theirs);
            }
        }
        Ok(())
    }

    fn note_returning_pairs(&mut self, theirs: &KeptDeck) {
        for (place, pair) in theirs.deck.pairs.iter().enumerate() {
            let photos = || pair.iter().filter_map(|face| face.photo());
            if photos().any(|id| self.returning_photos.contains(id)) {
                self.shown.extend(photos().map(String::from));
                self.returning_pairs.push((theirs.origin().into(), place, pair.clone()));
            }
        }
    }

    fn prepared_deck(&self, kept: KeptDeck, number: i64) -> Result<KeptDeck> {
        let kept = checked_deck(kept)?.without_photos(|id| self.absent_pictures.contains_key(id));
        Ok(if self.is_format_1 { KeptDeck { added_at: number, ..kept } } else { kept })
    }

    /// Prepares the file's deck with this number, counted from 1, for import. Gives none if it is left out.
    pub fn deck(&self, kept: KeptDeck, number: i64) -> Result<Option<KeptDeck>> {
        Ok(Some(self.prepared_deck(kept, number)?).filter(|kept| !self.absent_decks.contains(&kept.deck.id)))
    }

    fn read_framings(
        &mut self,
        database: &Database,
        job: &Job,
        archive: &mut Archive<impl Read + Seek>,
    ) -> Result<()> {
        let in_file: HashSet<&String> = self.photos.iter().map(|photo| &photo.id).collect();
        for line in archive.lines::<FramingRow>(archive::FRAMINGS)? {
            let (framing, bytes) = line?;
            let (code, cut): (Code, _) = (framing.code.parse().map_err(damaged)?, &framing.cut);
            let fits =
                matches!(code.setup.traits().pictures, Pictures::Needed(grid) if cut.has_room_for(grid));
            check(fits && cut.turns < 4 && code.setup.kind() == PICTURE_GAME && code.is_fresh())?;
            check(code.picture.is_none())?;
            let is_here = PictureInfo::named(&cut.picture).is_ok()
                || database.read(|tables| tables.photos.get(&cut.picture))?.is_some();
            let ours = database.read(|tables| tables.framings.get(&cut.picture))?;
            let gives_way = |ours: FramingRow| {
                ours.chosen_at <= framing.chosen_at
                    && (ours.code, ours.cut) != (framing.code.clone(), cut.clone())
            };
            self.contents.changes_pictures |= is_here && ours.is_none_or(gives_way);
            if is_here || in_file.contains(&cut.picture) {
                self.framings.push(FramingRow { chosen_at: bounded(framing.chosen_at), ..framing });
            }
            job.progress.advance(bytes)?;
        }
        Ok(())
    }

    fn read_games(
        &mut self,
        database: &Database,
        job: &Job,
        archive: &mut Archive<impl Read + Seek>,
    ) -> Result<()> {
        for list in [archive::WINS, archive::SAVES] {
            for line in archive.lines::<SavedGame>(list)? {
                let (saved, bytes) = line?;
                let Checked { key, attempt, .. } = Checked::new(job.slots(), &saved).map_err(damaged)?;
                let is_under_way = attempt.is_begun() && attempt.won_at.is_none() && !attempt.is_given_up;
                self.contents.holds.wins += usize::from(list == archive::WINS);
                self.contents.holds.unfinished += usize::from(is_under_way);
                database.read(|tables| self.sessions.note(tables, &key, &attempt))?;
                match database.read(|tables| self.absence_of(tables, &saved))? {
                    Some(Absence::RemovedHere) => {
                        self.contents.removed_here.unfinished += usize::from(is_under_way)
                    }
                    Some(Absence::RemovedThere) => {}
                    None => self.shown.extend(saved.pictures.into_iter().map(|cut| cut.picture)),
                }
                job.progress.advance(bytes)?;
            }
        }
        database.read(|tables| self.sessions.place(tables))
    }

    /// Says why a game's pictures or deck are left out, or why the unfinished game itself is.
    fn absence_of(&self, tables: Tables, saved: &SavedGame) -> rusqlite::Result<Option<Absence>> {
        let mut absence = self.absent_slots.get(&saved.slot).copied();
        for cut in &saved.pictures {
            absence = absence.max(self.absent_pictures.get(&cut.picture).copied());
        }
        if let Some(id) = postcards::id_in(&saved.slot) {
            absence = absence.max(self.is_postcard_absent(tables, id)?.then_some(Absence::RemovedHere));
        }
        absence = absence.max(self.absence_of_deck(tables, saved)?);
        let is_forgotten = saved.won_at.is_none()
            && self.stays_out(tables, Removed::Game(saved.origin()))?
            && tables.saves.slot_of_copy(saved.origin())?.is_none();
        Ok(absence.max(is_forgotten.then_some(Absence::RemovedHere)))
    }

    fn absence_of_deck(&self, tables: Tables, saved: &SavedGame) -> rusqlite::Result<Option<Absence>> {
        let Some(dealt) = &saved.deck else { return Ok(None) };
        let relabelled = self.relabelled(dealt);
        let id = &relabelled.as_ref().unwrap_or(dealt).deck.id;
        let was_deleted_here = self.absent_decks.contains(id)
            || (!self.versions.has_origin(origin_of(id))
                && self.stays_out(tables, Removed::Deck(origin_of(id)))?);
        Ok(if was_deleted_here {
            Some(Absence::RemovedHere)
        } else {
            relabelled.is_none().then_some(Absence::RemovedThere)
        })
    }

    fn relabelled(&self, dealt: &DealtDeck) -> Option<DealtDeck> {
        if self.is_format_1 { self.older_decks.relabelled(dealt) } else { Some(dealt.clone()) }
    }

    fn stays_out(&self, tables: Tables, thing: Removed) -> rusqlite::Result<bool> {
        Ok(!self.brings_back && tables.removals.has(thing)?)
    }

    /// Prepares a game of the file for import: it gets its slot on this device, and loses any pictures or pairs
    /// that are left out. Gives none if the whole game is left out.
    pub fn game(
        &self,
        tables: Tables,
        slots: Slots,
        list: &str,
        saved: SavedGame,
    ) -> rusqlite::Result<Option<Checked>> {
        let absence = self.absence_of(tables, &saved)?;
        let Ok(mut game) = Checked::new(slots, &saved) else { return Ok(None) };
        let Checked { key, attempt, .. } = &mut game;
        attempt.is_given_up |= self.is_format_1 && self.sessions.was_given_up(key, attempt);
        attempt.is_given_up &= key.rules.is_speed_session;
        // In format 1, an attempt with no move could only have inherited its help from an earlier attempt.
        if self.is_format_1
            && !attempt.is_begun()
            && !key.rules.keeps_help
            && attempt.deal.practice_start.is_none()
        {
            attempt.aid = None;
        }
        attempt.deal.deck = saved.deck.as_ref().and_then(|dealt| self.relabelled(dealt));
        if let Some(absence) = absence {
            let is_finished = attempt.won_at.is_some() || attempt.is_given_up;
            let has_own_slot =
                self.absent_slots.contains_key(&saved.slot) || postcards::id_in(&saved.slot).is_some();
            let goes_on = is_finished || (absence == Absence::RemovedThere && attempt.is_begun());
            if list == archive::SAVES && (has_own_slot || !goes_on) {
                return Ok(None);
            }
            let keeps_deck = self.absence_of_deck(tables, &saved)?.is_none();
            attempt.deal.deck = attempt.deal.deck.take().filter(|_| keeps_deck).map(DealtDeck::without_pairs);
            attempt.deal.pictures.clear();
        }
        let here = self.sessions.slot_here(key).and_then(|slot| slots.key(key.game, Some(&slot)).ok());
        Ok(here.map(|key| Checked { key, ..game }))
    }
}
