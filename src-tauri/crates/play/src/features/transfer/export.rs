//! Writing the player's data out. All slow, and read through a connection of their own.

use std::collections::HashSet;
use std::fs::File;
use std::io::{Seek, Write};

use chrono::DateTime;
use serde::Serialize;

use crate::attempt::Saved;
use crate::storage::archive::{self, Writer};
use crate::storage::{Rows, Store};
use crate::{Host, HostError, Result, Seat, Win, settings};

/// A photo takes about as long as so many games.
const PHOTO_WORK: u64 = 50;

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

/// A nameless file for an export on its way out. The data folder is tried first, as Android has no other.
pub fn scratch_file(host: &Host) -> Result<File> {
    let file = tempfile::tempfile_in(&host.folder).or_else(|_| tempfile::tempfile());
    Ok(file.map_err(HostError::writing)?)
}

/// It includes what the disk has refused so far. What is damaged is left out, and a notice says how much.
pub fn export_data(host: &Host, file: impl Write + Seek) -> Result<()> {
    host.check_store();
    host.check_saves()?;
    let mut transfer = host.signals.start_transfer();
    let store = Store::beside(&host.folder)?;
    let (unsaved, unsaved_settings) = {
        let mut profile = host.profile.lock();
        let now = host.clock.now();
        profile.pause_all_but(None, now);
        profile.save_backlog(now);
        store.freeze()?;
        let games =
            profile.unsaved_games().map(|(seat, game)| game.attempt.to_saved(seat.mode().name(), now));
        (games.collect::<Vec<_>>(), profile.backlog.settings.clone())
    };
    let (photos, mut saves, wins) =
        store.read(|rows| Ok((rows.present_photos()?, rows.save_ids()?, rows.win_ids()?)))?;
    let superseded: HashSet<i64> = unsaved.iter().map(|saved| saved.id).collect();
    saves.retain(|id| !superseded.contains(id));
    transfer.total = PHOTO_WORK * photos.len() as u64 + (saves.len() + wins.len()) as u64;
    let mut writer = Writer::new(file, photos.iter().map(|photo| host.files.bytes(&photo.id)).sum())?;

    let (mut shown, mut lost_games) = (HashSet::new(), 0);
    let mut add_games = |list, ids: Vec<i64>, read: fn(Rows, i64) -> rusqlite::Result<Option<Saved>>| {
        writer.start_list(list)?;
        for id in ids {
            // One that cannot be played here would have the whole archive refused elsewhere.
            match store.read(|rows| read(rows, id))?.filter(|saved| Seat::restore(saved).is_ok()) {
                Some(saved) => {
                    writer.add_line(&saved)?;
                    shown.extend(saved.pictures.into_iter().map(|cut| cut.picture));
                }
                None => lost_games += 1,
            }
            transfer.advance(1)?;
        }
        Ok::<_, crate::Error>(())
    };
    add_games(archive::WINS, wins, |rows, id| rows.replay(id))?;
    add_games(archive::SAVES, saves, |rows, id| rows.save(id))?;
    unsaved.iter().try_for_each(|saved| writer.add_line(saved))?;
    shown.extend(unsaved.into_iter().flat_map(|saved| saved.pictures).map(|cut| cut.picture));

    writer.start_list(archive::DECKS)?;
    for kept in store.read(|rows| rows.decks())?.iter().rev() {
        writer.add_line(kept)?;
        shown.extend(kept.deck.photos().map(String::from));
    }
    writer.start_list(archive::POSTCARDS)?;
    for card in store
        .read(|rows| rows.postcards())?
        .into_iter()
        .rev()
        .filter(|card| host.files.has(&card.cut.picture))
    {
        writer.add_line(&card)?;
        shown.insert(card.cut.picture);
    }
    writer.start_list(archive::FRAMINGS)?;
    store.read(|rows| rows.framings())?.iter().try_for_each(|framing| writer.add_line(framing))?;

    let mut lost_photos = 0;
    // An enclosed picture whose pair was taken out of its deck stays on the disk until the next launch.
    for photo in photos.into_iter().filter(|photo| !photo.enclosed || shown.contains(&photo.id)) {
        match host.files.read_stored(&photo.id) {
            Ok(stored) => writer.add_photo(photo, &stored)?,
            Err(_) => lost_photos += usize::from(!photo.enclosed),
        }
        transfer.advance(PHOTO_WORK)?;
    }
    let all_settings = store.read(|rows| rows.changed_settings())?.into_iter().chain(unsaved_settings);
    writer.finish_export(all_settings.filter(|row| row.name != settings::LOCK))?;
    if lost_games + lost_photos > 0 {
        host.profile
            .lock()
            .notices
            .push(HostError::LeftOutOfExport { games: lost_games, photos: lost_photos });
    }
    Ok(())
}

/// Every finished game, as CSV.
pub fn export_records(host: &Host, file: impl Write) -> Result<()> {
    host.check_store();
    host.check_saves()?;
    let _turn = host.signals.folder.lock();
    let wins = Store::beside(&host.folder)?.read(|rows| rows.all_wins())?;
    let zone = host.clock.date_time().timezone();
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
