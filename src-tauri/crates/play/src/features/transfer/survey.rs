//! Reading an export through before anything is kept: checking it, counting it, and deciding what stays out.

use std::collections::{HashMap, HashSet};
use std::io::{Read, Seek};

use games::{Code, Pictures};

use super::Counts;
use super::sessions::Sessions;
use crate::attempt::{LARGEST_NUMBER, Saved};
use crate::decks::{KeptDeck, Relation, Versions, origin_of};
use crate::features::removal::{came_enclosed, is_deck_among, own_slots};
use crate::host::MAX_NAME_CHARS;
use crate::jobs::signals::Transfer;
use crate::ledger::Checked;
use crate::modes::{self, Mode, OWN_PICTURE_GAME};
use crate::pictures::files::is_photo_id;
use crate::storage::archive::{self, Archive, Manifest, damaged};
use crate::storage::{FramingRow, PhotoRow, PostcardRow, Removed, Rows, SettingRow, Store};
use crate::{Host, HostError, PictureInfo, Result, Seat, Settings, settings};

const LISTS: [&str; 5] =
    [archive::POSTCARDS, archive::DECKS, archive::FRAMINGS, archive::WINS, archive::SAVES];

pub(super) fn list_bytes(archive: &mut Archive<impl Read + Seek>) -> Result<u64> {
    LISTS.into_iter().map(|list| archive.bytes(list)).sum()
}

/// Why something of the file stays out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Absence {
    /// An export of format 1 still held what had been removed where it was made.
    RemovedThere,
    RemovedHere,
}

#[derive(Default)]
pub(super) struct Survey {
    pub holds: Counts,
    pub removed_here: Counts,
    /// These four hold what is to be taken, and has passed the checks.
    pub photos: Vec<PhotoRow>,
    pub postcards: Vec<PostcardRow>,
    pub framings: Vec<FramingRow>,
    pub settings: Vec<SettingRow>,
    is_format_1: bool,
    brings_back: bool,
    absent_pictures: HashMap<String, Absence>,
    /// The slots of the photos and postcards that stay out.
    absent_slots: HashMap<String, Absence>,
    /// By their ids in the file.
    absent_decks: HashSet<String>,
    /// Of every deck in the file or here.
    deck_origins_and_names: HashSet<String>,
    /// The origins of the decks that are here once the file is merged.
    versions: Versions,
    /// The enclosed pictures that something which is taken shows.
    shown: HashSet<String>,
    sessions: Sessions,
}

fn check(is_sound: bool) -> Result<()> {
    if is_sound { Ok(()) } else { Err(HostError::ArchiveDamaged.into()) }
}

fn check_time(time: i64) -> Result<()> {
    check((0..LARGEST_NUMBER).contains(&time))
}

fn checked_deck(kept: KeptDeck) -> Result<KeptDeck> {
    check_time(kept.added_at)?;
    check(!kept.origin().is_empty())?;
    Ok(KeptDeck { deck: kept.deck.checked().map_err(damaged)?, ..kept })
}

impl Survey {
    /// Plays every game through. The pictures are checked later, as they are read.
    pub fn of(
        host: &Host,
        transfer: &mut Transfer,
        archive: &mut Archive<impl Read + Seek>,
        manifest: Manifest,
        brings_back: bool,
    ) -> Result<Self> {
        check(archive.has(archive::SAVES) && archive.has(archive::WINS))?;
        host.profile.lock().save_backlog(host.clock.now());
        let store = Store::beside(&host.folder)?;
        let is_setting = |row: &SettingRow| {
            row.name != settings::LOCK
                && check_time(row.changed_at).is_ok()
                && Settings::default().with(&row.name, row.value.clone()).is_some()
        };
        let settings = manifest.settings().filter(is_setting).collect();
        let mut survey = Self { settings, is_format_1: manifest.format == 1, brings_back, ..Self::default() };

        for line in archive.lines::<PostcardRow>(archive::POSTCARDS)? {
            let (card, bytes) = line?;
            check(card.is_sound()).and(check_time(card.added_at))?;
            // Format 1 listed them oldest first, with no time.
            let added_at = card.added_at.max(survey.postcards.len() as i64 + 1);
            survey.postcards.push(PostcardRow { added_at, ..card });
            transfer.advance(bytes)?;
        }
        survey.read_photos(&store, transfer, archive, manifest.photos)?;
        survey.sift_postcards(&store)?;
        survey.read_decks(&store, transfer, archive)?;
        survey.read_framings(&store, transfer, archive)?;
        survey.read_games(&store, transfer, archive)?;
        survey.photos.retain(|photo| !photo.enclosed || survey.shown.contains(&photo.id));
        Ok(survey)
    }

    fn read_photos(
        &mut self,
        store: &Store,
        transfer: &mut Transfer,
        archive: &mut Archive<impl Read + Seek>,
        photos: Vec<PhotoRow>,
    ) -> Result<()> {
        let in_postcards: HashSet<String> =
            self.postcards.iter().map(|card| card.cut.picture.clone()).collect();
        let mut in_decks = HashSet::new();
        if self.is_format_1 && photos.iter().any(|photo| photo.enclosed) {
            for line in archive.lines::<KeptDeck>(archive::DECKS)? {
                in_decks.extend(line?.0.deck.photos().map(String::from));
                transfer.advance(0)?;
            }
        }
        let mut listed = HashSet::new();
        for (photo, number) in
            photos.into_iter().zip(1..).filter(|(photo, _)| listed.insert(photo.id.clone()))
        {
            check(is_photo_id(&photo.id) && photo.turns < 4)?;
            [photo.added_at, photo.turned_at].into_iter().try_for_each(check_time)?;
            let (is_here, was_removed) = store.read(|rows| {
                Ok((rows.photo_row(&photo.id)?.is_some(), rows.was_removed(Removed::Photo(&photo.id))?))
            })?;
            let is_left_over = self.is_format_1
                && photo.enclosed
                && !came_enclosed(&photo, in_postcards.contains(&photo.id), in_decks.contains(&photo.id));
            self.holds.photos += usize::from(!photo.enclosed);
            if is_left_over {
                self.absent_pictures.extend((!is_here).then_some((photo.id, Absence::RemovedThere)));
            } else if was_removed && !is_here && !self.brings_back {
                self.removed_here.photos += usize::from(!photo.enclosed);
                self.absent_pictures.insert(photo.id, Absence::RemovedHere);
            } else {
                let name = photo.name.chars().take(MAX_NAME_CHARS).collect();
                let added_at = if self.is_format_1 { number } else { photo.added_at };
                self.photos.push(PhotoRow { name, added_at, ..photo });
            }
        }
        for (picture, &absence) in &self.absent_pictures {
            self.absent_slots
                .extend(own_slots([picture].into_iter(), [].into_iter()).into_iter().zip([absence]));
        }
        Ok(())
    }

    fn sift_postcards(&mut self, store: &Store) -> Result<()> {
        let in_file: HashSet<String> = self.photos.iter().map(|photo| photo.id.clone()).collect();
        for card in std::mem::take(&mut self.postcards) {
            self.holds.postcards += 1;
            let is_absent = store.read(|rows| self.is_postcard_absent(rows, &card.id))?
                || self.absent_pictures.contains_key(&card.cut.picture);
            if is_absent {
                self.removed_here.postcards += 1;
                self.absent_slots.insert(card.slot(), Absence::RemovedHere);
                self.absent_pictures.insert(card.cut.picture, Absence::RemovedHere);
            } else if in_file.contains(&card.cut.picture) {
                // An export leaves out a picture that is damaged, and its postcard is no use without it.
                self.shown.insert(card.cut.picture.clone());
                self.postcards.push(card);
            }
        }
        Ok(())
    }

    fn is_postcard_absent(&self, rows: Rows, id: &str) -> rusqlite::Result<bool> {
        Ok(!self.brings_back && rows.was_removed(Removed::Postcard(id))? && rows.postcard(id)?.is_none())
    }

    fn read_decks(
        &mut self,
        store: &Store,
        transfer: &mut Transfer,
        archive: &mut Archive<impl Read + Seek>,
    ) -> Result<()> {
        let here = store.read(|rows| rows.decks())?;
        let names = |kept: &KeptDeck| [kept.origin().to_owned(), kept.deck.name.clone()];
        self.deck_origins_and_names.extend(here.iter().flat_map(names));
        self.versions = Versions::of(&here);
        for (line, number) in archive.lines(archive::DECKS)?.zip(1..) {
            let (kept, bytes) = line?;
            transfer.advance(bytes)?;
            self.holds.decks += 1;
            self.deck_origins_and_names.extend(names(&kept));
            let mut theirs = self.prepared_deck(kept, number)?;
            let is_absent = !self.brings_back
                && self.versions.relation(&theirs) == Relation::Separate
                && store.read(|rows| rows.was_removed(Removed::Deck(theirs.origin())))?;
            if is_absent {
                self.removed_here.decks += 1;
                self.absent_decks.insert(theirs.deck.id);
            } else if self.versions.admit(&mut theirs).is_some() {
                self.shown.extend(theirs.deck.photos().map(String::from));
            }
        }
        Ok(())
    }

    fn prepared_deck(&self, kept: KeptDeck, number: i64) -> Result<KeptDeck> {
        let kept = checked_deck(kept)?.without_photos(|id| self.absent_pictures.contains_key(id));
        Ok(if self.is_format_1 { KeptDeck { added_at: number, ..kept } } else { kept })
    }

    /// The file's deck with this number, counted from 1, as it is taken. None if it stays out.
    pub fn deck(&self, kept: KeptDeck, number: i64) -> Result<Option<KeptDeck>> {
        Ok(Some(self.prepared_deck(kept, number)?).filter(|kept| !self.absent_decks.contains(&kept.deck.id)))
    }

    fn read_framings(
        &mut self,
        store: &Store,
        transfer: &mut Transfer,
        archive: &mut Archive<impl Read + Seek>,
    ) -> Result<()> {
        let in_file: HashSet<&String> = self.photos.iter().map(|photo| &photo.id).collect();
        for line in archive.lines::<FramingRow>(archive::FRAMINGS)? {
            let (framing, bytes) = line?;
            let (code, cut): (Code, _) = (framing.code.parse().map_err(damaged)?, &framing.cut);
            let fits =
                matches!(code.setup.traits().pictures, Pictures::Needed(grid) if cut.has_room_for(grid));
            check(fits && cut.turns < 4 && code.setup.kind() == OWN_PICTURE_GAME && code.is_fresh())?;
            check(code.picture.is_none()).and(check_time(framing.chosen_at))?;
            let has_picture = in_file.contains(&cut.picture)
                || PictureInfo::named(&cut.picture).is_ok()
                || store.read(|rows| rows.photo_row(&cut.picture))?.is_some();
            self.framings.extend(has_picture.then_some(framing));
            transfer.advance(bytes)?;
        }
        Ok(())
    }

    fn read_games(
        &mut self,
        store: &Store,
        transfer: &mut Transfer,
        archive: &mut Archive<impl Read + Seek>,
    ) -> Result<()> {
        for list in [archive::WINS, archive::SAVES] {
            for line in archive.lines::<Saved>(list)? {
                let (saved, bytes) = line?;
                let Checked { seat, attempt, .. } = Checked::new(&saved).map_err(damaged)?;
                let is_under_way = attempt.is_begun() && attempt.won_at.is_none() && !attempt.is_given_up;
                self.holds.wins += usize::from(list == archive::WINS);
                self.holds.unfinished += usize::from(is_under_way);
                store.read(|rows| self.sessions.note(rows, &seat, &attempt))?;
                match store.read(|rows| self.absence_of(rows, &saved))? {
                    Some(Absence::RemovedHere) => self.removed_here.unfinished += usize::from(is_under_way),
                    Some(Absence::RemovedThere) => {}
                    None => self.shown.extend(saved.pictures.into_iter().map(|cut| cut.picture)),
                }
                transfer.advance(bytes)?;
            }
        }
        store.read(|rows| self.sessions.place(rows))
    }

    /// Why what a game shows stays out, or the unfinished game itself.
    fn absence_of(&self, rows: Rows, saved: &Saved) -> rusqlite::Result<Option<Absence>> {
        let stays_out = |thing| Ok::<_, rusqlite::Error>(!self.brings_back && rows.was_removed(thing)?);
        let mut absence = self.absent_slots.get(&saved.slot).copied();
        for cut in &saved.pictures {
            absence = absence.max(self.absent_pictures.get(&cut.picture).copied());
        }
        if let Some(modes::Postcard(id)) = modes::Postcard::parse(&saved.slot) {
            absence = absence.max(self.is_postcard_absent(rows, &id)?.then_some(Absence::RemovedHere));
        }
        if let Some(deck) = saved.deck.as_ref().map(|dealt| &dealt.deck) {
            let origin = origin_of(&deck.id);
            if self.absent_decks.contains(&deck.id)
                || (!self.versions.has_origin(origin) && stays_out(Removed::Deck(origin))?)
            {
                absence = Some(Absence::RemovedHere);
            } else if self.is_format_1 && !is_deck_among(deck, &self.deck_origins_and_names) {
                absence = absence.max(Some(Absence::RemovedThere));
            }
        }
        let is_forgotten = saved.won_at.is_none()
            && stays_out(Removed::Game(saved.origin()))?
            && rows.slot_of_copy(saved.origin())?.is_none();
        Ok(absence.max(is_forgotten.then_some(Absence::RemovedHere)))
    }

    /// A game of the file as it is taken: in its slot here, and without what stays out. None if it stays out whole.
    pub fn game(&self, rows: Rows, list: &str, saved: Saved) -> rusqlite::Result<Option<Checked>> {
        let absence = self.absence_of(rows, &saved)?;
        let Ok(mut game) = Checked::new(&saved) else { return Ok(None) };
        let Checked { seat, attempt, .. } = &mut game;
        attempt.is_given_up |= self.is_format_1 && self.sessions.was_left(seat, attempt);
        attempt.is_given_up &= seat.mode().is_a_race();
        // In format 1, an attempt with no move had only inherited its help.
        if self.is_format_1
            && !attempt.is_begun()
            && !seat.mode().keeps_help()
            && attempt.deal.source.is_none()
        {
            attempt.aid = None;
        }
        if let Some(absence) = absence {
            let is_finished = attempt.won_at.is_some() || attempt.is_given_up;
            let has_own_slot = self.absent_slots.contains_key(&saved.slot)
                || modes::Postcard::parse(&saved.slot).is_some_and(|slot| slot.name() == saved.slot);
            let goes_on = is_finished || (absence == Absence::RemovedThere && attempt.is_begun());
            if list == archive::SAVES && (has_own_slot || !goes_on) {
                return Ok(None);
            }
            (attempt.deal.pictures, attempt.deal.deck) = (Vec::new(), None);
        }
        let here = self.sessions.slot_here(seat).and_then(|slot| Seat::new(seat.game, Some(&slot)).ok());
        Ok(here.map(|seat| Checked { seat, ..game }))
    }
}
