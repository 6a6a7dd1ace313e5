//! Writing the player's data out. It is read through a second connection, so that no move waits.

use std::collections::HashSet;
use std::io::{Seek, Write};

use chrono::DateTime;
use serde::Serialize;

use crate::app::Job;
use crate::error::{AppError, Error, Result};
use crate::features::upkeep;
use crate::storage::Tables;
use crate::storage::archive::{self, Writer};
use crate::values::{DEVICE_SETTINGS, SavedGame, Win};

/// Exporting a photo takes about as long as exporting this many games.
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

/// Writes an export, including what has not been saved yet. Damaged items are left out, and a notice counts them.
pub fn export_data(job: &Job, file: impl Write + Seek) -> Result<()> {
    upkeep::check_for_damage(job);
    upkeep::check_saves(job)?;
    let lock = job.lock_folder();
    let mut database = lock.side_database()?;
    // The snapshot is taken under the lock, so each game is either in it or among the unsaved ones.
    let snapshot = &mut database;
    let (unsaved, unsaved_settings) = job.with_state(move |state| {
        state.pause_all_but(None);
        state.write_pending().ok();
        let games = state.unsaved_games().map(|(key, game)| game.attempt.to_saved(key, state.now));
        snapshot.freeze().map(|()| (Vec::from_iter(games), state.pending.settings.clone()))
    })?;
    let (photos, mut saves, wins) =
        database.read(|tables| Ok((tables.photos.present()?, tables.saves.ids()?, tables.wins.ids()?)))?;
    let superseded: HashSet<i64> = unsaved.iter().map(|saved| saved.id).collect();
    saves.retain(|id| !superseded.contains(id));
    job.progress.expect(PHOTO_WORK * photos.len() as u64 + (saves.len() + wins.len()) as u64);
    let mut writer =
        Writer::new(file, photos.iter().map(|photo| job.pictures().bytes_with_detail(&photo.id)).sum())?;

    let (mut shown, mut lost_games) = (HashSet::new(), 0);
    let mut add_games =
        |list, ids: Vec<i64>, read: fn(Tables, i64) -> rusqlite::Result<Option<SavedGame>>| {
            writer.start_list(list)?;
            for id in ids {
                // A game that cannot be replayed is left out, or an import would refuse the whole archive.
                match database
                    .read(|tables| read(tables, id))?
                    .filter(|saved| job.slots().restore(saved).is_ok())
                {
                    Some(saved) => {
                        writer.add_line(&saved)?;
                        shown.extend(saved.pictures.into_iter().map(|cut| cut.picture));
                    }
                    None => lost_games += 1,
                }
                job.progress.advance(1)?;
            }
            Ok::<_, Error>(())
        };
    add_games(archive::WINS, wins, |tables, id| tables.wins.replay(id))?;
    add_games(archive::SAVES, saves, |tables, id| tables.saves.get(id))?;
    unsaved.iter().try_for_each(|saved| writer.add_line(saved))?;
    shown.extend(unsaved.into_iter().flat_map(|saved| saved.pictures).map(|cut| cut.picture));

    writer.start_list(archive::DECKS)?;
    for kept in database.read(|tables| tables.decks.all())?.iter().rev() {
        writer.add_line(kept)?;
        shown.extend(kept.deck.photos().map(String::from));
    }
    writer.start_list(archive::POSTCARDS)?;
    for card in database
        .read(|tables| tables.postcards.all())?
        .into_iter()
        .rev()
        .filter(|card| job.pictures().has(&card.cut.picture))
    {
        writer.add_line(&card)?;
        shown.insert(card.cut.picture);
    }
    writer.start_list(archive::FRAMINGS)?;
    database.read(|tables| tables.framings.all())?.iter().try_for_each(|framing| writer.add_line(framing))?;
    writer.start_list(archive::COLLECTIONS)?;
    database.read(|tables| tables.collections.all())?.iter().try_for_each(|row| writer.add_line(row))?;

    let mut lost_photos = 0;
    // An enclosed picture whose pair was taken out of its deck stays on the disk until the next launch.
    for photo in photos.into_iter().filter(|photo| !photo.enclosed || shown.contains(&photo.id)) {
        match job.pictures().read_stored(&photo.id) {
            Ok(stored) => {
                if let Some(detail) = job.pictures().stored_detail(&photo.id) {
                    writer.add_detail(&photo.id, &detail)?;
                }
                writer.add_photo(photo, &stored)?;
            }
            Err(_) => lost_photos += usize::from(!photo.enclosed),
        }
        job.progress.advance(PHOTO_WORK)?;
    }
    let all_settings = database.read(|tables| tables.settings.changed())?.into_iter().chain(unsaved_settings);
    writer.finish_export(all_settings.filter(|row| !DEVICE_SETTINGS.contains(&&row.name[..])))?;
    if lost_games + lost_photos > 0 {
        job.with_state(|state| {
            state.notices.push(AppError::LeftOutOfExport { games: lost_games, photos: lost_photos })
        });
    }
    Ok(())
}

/// Writes every finished game as CSV.
pub fn export_records(job: &Job, file: impl Write) -> Result<()> {
    upkeep::check_for_damage(job);
    upkeep::check_saves(job)?;
    let wins = job.lock_folder().side_database()?.read(|tables| tables.wins.all())?;
    let zone = job.clock().date_time().timezone();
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
        par_proved: win.par.map(|par| par.kind == coach::ParKind::Proved),
        stars: win.stars,
        assisted: win.aid.is_some(),
        counts_for_records: win.counts,
    };
    // The header is written apart, so that a file with no games has one too.
    let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(file);
    csv.write_record(CSV_HEADER.split(',')).map_err(AppError::writing)?;
    wins.into_iter().try_for_each(|win| csv.serialize(row(win))).map_err(AppError::writing)?;
    Ok(csv.flush().map_err(AppError::writing)?)
}
