//! Writing the player's data out. All slow, and read through a connection of their own.

use std::collections::HashSet;
use std::fs::File;
use std::io::{Seek, Write};

use chrono::DateTime;
use serde::Serialize;

use super::Host;
use super::signals::Transfer;
use crate::archive::{self, Writer};
use crate::attempt::Saved;
use crate::store::{Rows, Store};
use crate::{HostError, Result, Seat, Win};

/// A photo takes about as long as so many games.
const PHOTO_WORK: u64 = 50;
const MARKS_AT_A_TIME: u32 = 1000;

#[derive(Serialize)]
struct CsvRow {
    finished: String,
    /// Like a code, it starts with the game's name, so no spreadsheet takes it for a formula, a date or a number.
    size: String,
    code: String,
    seconds: f64,
    moves: u32,
    moves_with_undone: u32,
    par: Option<f64>,
    par_proved: Option<bool>,
    stars: Option<u8>,
    assisted: bool,
    counts_for_records: bool,
}

const CSV_HEADER: &str =
    "finished,size,code,seconds,moves,moves_with_undone,par,par_proved,stars,assisted,counts_for_records";

impl Host {
    /// A nameless file for an export on its way out. The data folder is tried first, as Android has no other.
    pub fn scratch_file(&self) -> Result<File> {
        let file = tempfile::tempfile_in(&self.folder).or_else(|_| tempfile::tempfile());
        Ok(file.map_err(HostError::writing)?)
    }

    /// Whether there is anything to export from, import to or erase. Those commands check it too.
    pub fn check_saves(&self) -> Result<()> {
        self.mend_store();
        self.profile.lock().store.check_open()
    }

    /// How far the export or import in hand has got, in percent.
    pub fn transfer_progress(&self) -> Option<u8> {
        *self.signals.transfer_progress.lock()
    }

    pub fn cancel_transfer(&self) {
        self.signals.transfers.cancel();
    }

    /// It includes what the disk has refused so far. What is damaged is left out, and a notice says how much.
    pub fn export_data(&self, file: impl Write + Seek) -> Result<()> {
        self.check_store();
        self.check_saves()?;
        let mut transfer = self.signals.start_transfer();
        let store = Store::beside(&self.folder)?;
        let (unsaved, unsaved_marks, unsaved_settings) = {
            let mut profile = self.profile.lock();
            let now = self.clock.now();
            profile.pause_all_but(None, now);
            profile.save_backlog(now);
            store.freeze()?;
            let games =
                profile.unsaved_games().map(|(seat, game)| game.attempt.to_saved(seat.mode().name(), now));
            (games.collect::<Vec<_>>(), profile.backlog.marks.clone(), profile.backlog.settings.clone())
        };
        let (photos, mut saves, wins) =
            store.read(|rows| Ok((rows.all_photos()?, rows.save_ids()?, rows.win_ids()?)))?;
        let superseded: HashSet<i64> = unsaved.iter().map(|saved| saved.id).collect();
        saves.retain(|id| !superseded.contains(id));
        transfer.total = PHOTO_WORK * photos.len() as u64 + (saves.len() + wins.len()) as u64;

        let mut writer = Writer::new(file, photos.iter().map(|photo| self.files.bytes(&photo.id)).sum())?;
        let mut lost_photos = 0;
        for photo in photos {
            match self.files.read_stored(&photo.id) {
                Ok(stored) => writer.add_photo(photo, &stored)?,
                Err(_) => lost_photos += usize::from(!photo.removed),
            }
            go_on(&mut transfer, PHOTO_WORK)?;
        }
        let mut lost_games = 0;
        let mut add_games =
            |writer: &mut Writer<_>,
             ids: Vec<i64>,
             read: fn(&Rows, i64) -> rusqlite::Result<Option<Saved>>| {
                for id in ids {
                    // One that cannot be played here would have the whole archive refused elsewhere.
                    match store.read(|rows| read(&rows, id))?.filter(|saved| Seat::restore(saved).is_ok()) {
                        Some(saved) => writer.add_line(&saved)?,
                        None => lost_games += 1,
                    }
                    go_on(&mut transfer, 1)?;
                }
                Ok::<_, crate::Error>(())
            };
        writer.start_list(archive::WINS)?;
        add_games(&mut writer, wins, |rows, id| rows.replay(id))?;
        writer.start_list(archive::SAVES)?;
        add_games(&mut writer, saves, |rows, id| rows.save(id))?;
        unsaved.iter().try_for_each(|saved| writer.add_line(saved))?;

        writer.start_list(archive::DECKS)?;
        store.read(|rows| rows.decks())?.iter().rev().try_for_each(|deck| writer.add_line(deck))?;
        writer.start_list(archive::POSTCARDS)?;
        let cards = store.read(|rows| rows.postcards())?;
        let mut whole = cards.iter().rev().filter(|card| self.files.bytes(&card.cut.picture) > 0);
        whole.try_for_each(|card| writer.add_line(card))?;
        writer.start_list(archive::MARKS)?;
        let mut marks = store.read(|rows| rows.marks_after(None, MARKS_AT_A_TIME))?;
        while !marks.is_empty() {
            marks.iter().try_for_each(|mark| writer.add_line(mark))?;
            marks = store.read(|rows| rows.marks_after(marks.last(), MARKS_AT_A_TIME))?;
        }
        unsaved_marks.iter().try_for_each(|mark| writer.add_line(mark))?;
        let settings = store.read(|rows| rows.changed_settings())?.into_iter().chain(unsaved_settings);
        // A child's lock is for this device alone.
        writer.finish(settings.filter(|(name, _)| name != "lockedTo").collect())?;
        if lost_games + lost_photos > 0 {
            self.profile
                .lock()
                .notices
                .push(HostError::LeftOutOfExport { games: lost_games, photos: lost_photos });
        }
        Ok(())
    }

    /// Every finished game, as CSV.
    pub fn export_records(&self, file: impl Write) -> Result<()> {
        self.check_store();
        self.check_saves()?;
        let _turn = self.signals.folder.lock();
        let wins = Store::beside(&self.folder)?.read(|rows| rows.all_wins())?;
        let zone = self.clock.date_time().timezone();
        let row = |win: Win| CsvRow {
            finished: DateTime::from_timestamp_millis(win.won_at)
                .unwrap_or_default()
                .with_timezone(&zone)
                .to_rfc3339_opts(chrono::SecondsFormat::Secs, false),
            size: win.code.parse().map(|code: games::Code| code.size()).unwrap_or_default(),
            code: win.code,
            seconds: win.elapsed_ms as f64 / 1000.0,
            moves: win.moves,
            moves_with_undone: win.all_moves,
            par: win.par.map(|par| (par.moves * 100.0).round() / 100.0),
            par_proved: win.par.map(|par| par.exact),
            stars: win.stars,
            assisted: win.assisted,
            counts_for_records: win.counts,
        };
        // The header is written apart, so that a file with no games has one too.
        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(file);
        csv.write_record(CSV_HEADER.split(',')).map_err(HostError::writing)?;
        wins.into_iter().try_for_each(|win| csv.serialize(row(win))).map_err(HostError::writing)?;
        Ok(csv.flush().map_err(HostError::writing)?)
    }
}

fn go_on(transfer: &mut Transfer, work: u64) -> Result<()> {
    if transfer.advance(work) { Ok(()) } else { Err(HostError::ExportCancelled.into()) }
}
