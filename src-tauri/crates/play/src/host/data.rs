//! The player's data as a whole: export, import and erase. All slow.

use std::fs::File;
use std::io::{Read, Seek, Write};

use chrono::DateTime;
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::archive::{self, Contents, Manifest};
use crate::{HostError, Result, Seat, Win, ledger};

/// What an imported archive held.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Merged {
    pub wins: usize,
    pub photos: usize,
}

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

    pub fn export_data(&self, file: impl Write + Seek) -> Result<()> {
        self.suspend();
        let contents = self.profile.lock().store.read(|rows| {
            // A save that cannot be read here would make the whole archive unreadable elsewhere.
            let saves = rows.save_ids()?.into_iter().filter_map(|id| rows.save(id).ok()?);
            Ok(Contents {
                manifest: Manifest::new(rows.changed_settings()?, rows.all_photos()?),
                saves: saves.filter(|saved| Seat::restore(saved).is_ok()).collect(),
                wins: rows.all_replays()?,
            })
        })?;
        archive::write(file, contents, &self.files).map_err(|error| HostError::writing(error).into())
    }

    /// Checks the whole archive before anything is kept.
    pub fn import_data(&self, file: impl Read + Seek) -> Result<Merged> {
        let mut reader = archive::Reader::open(file)?;
        let contents = reader.contents()?;
        let Contents { manifest, wins, .. } = &contents;
        let mut pictures = self.files.batch()?;
        for photo in &manifest.photos {
            pictures.add_stored(&photo.id, photo.size, &reader.picture(&photo.id)?)?;
        }
        pictures.keep()?;

        let mut profile = self.profile.lock();
        profile.pause_all_but(None, self.clock.now());
        profile.store.write(|rows| ledger::merge(rows, &contents))?;
        profile.reload();
        Ok(Merged { wins: wins.len(), photos: manifest.photos.iter().filter(|photo| !photo.removed).count() })
    }

    /// Every finished game, as CSV.
    pub fn export_records(&self, file: impl Write) -> Result<()> {
        let wins = self.profile.lock().store.read(|rows| rows.all_wins())?;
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

    pub fn erase_data(&self) -> Result<()> {
        self.cancel_import();
        let mut profile = self.profile.lock();
        profile.store.erase()?;
        profile.reload();
        self.files.delete_all().map_err(HostError::saving)?;
        Ok(crate::store::delete_set_aside(&self.folder).map_err(HostError::saving)?)
    }
}
