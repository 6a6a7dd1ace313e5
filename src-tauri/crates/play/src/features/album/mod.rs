//! The album lists every picture with the progress of its puzzle, and chooses the next picture after a win.

mod adding;
mod slot;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chrono::{Datelike, NaiveDate};
use games::{Code, Kind};
use serde::Serialize;
use ts_rs::TS;

pub use self::adding::{ImportReport, Incoming, PhotoInHand, import_photos};
pub(crate) use self::slot::{slot_of, slot_rules};
use crate::app::{App, Job};
use crate::error::Result;
use crate::features::postcards::{self, AlbumPostcard};
use crate::features::{game, photos};
use crate::game_facts::{PICTURE_GAME, PIECES_GAME, picture_setup};
use crate::state::{AlbumEntry, Attempt, SaveKey, State, View};
use crate::values::{Cut, Room, SavedGame};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Album {
    /// The puzzles and wins that are listed are those of this game.
    pub game: Kind,
    /// The puzzles under way come first, the latest on top. Today's picture, the player's photos and the built-in ones follow.
    pub pictures: Vec<AlbumPicture>,
    /// The newest comes first.
    pub postcards: Vec<AlbumPostcard>,
    /// The id of today's picture.
    pub today: String,
    #[ts(type = "string")]
    pub date: NaiveDate,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AlbumPicture {
    pub id: String,
    pub turns: u8,
    /// The original file's name. A built-in picture has none.
    pub name: Option<String>,
    pub puzzle: Option<UnderWay>,
    /// The player has solved it from the album.
    pub done: bool,
    /// This is the id of the latest such win.
    pub win: Option<i64>,
}

/// A puzzle that is begun and not yet solved.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct UnderWay {
    /// This is either the picture's own slot or the slot of free play.
    pub slot: String,
    pub percent: u8,
}

pub fn album(job: &Job) -> Result<Album> {
    let game = job.with_state(|state| state.settings.album_game);
    let (date, won) = (job.clock().date_time().date_naive(), won_slots(job, game)?);
    let listed = |info: crate::values::PictureInfo| AlbumPicture {
        done: won.contains_key(&slot_of(&info.id)),
        win: won.get(&slot_of(&info.id)).copied(),
        name: info.name,
        id: info.id,
        turns: info.turns,
        puzzle: None,
    };
    let mut pictures: Vec<AlbumPicture> = photos::pictures(job)?.into_iter().map(listed).collect();
    let today = picture_of_the_day(&pictures, date);

    let places: HashMap<&String, usize> = pictures.iter().map(|picture| &picture.id).zip(0..).collect();
    let (mut first, mut percents) = (Vec::new(), HashMap::new());
    for (key, attempt) in puzzles_under_way(job, game)? {
        let (slot, percent) =
            (key.slot.clone(), (100.0 * attempt.position().progress().unwrap_or(0.0)) as u8);
        let place = attempt.deal.pictures.first().and_then(|cut| places.get(&cut.picture));
        match (&key.rules.album_entry, place) {
            (Some(AlbumEntry::Postcard(_)), _) => drop(percents.insert(slot, percent)),
            // A picture is listed twice if its own puzzle and that of free play are both under way.
            (Some(AlbumEntry::Picture), Some(&at)) => {
                first.push(AlbumPicture { puzzle: Some(UnderWay { slot, percent }), ..pictures[at].clone() });
            }
            (Some(AlbumEntry::Picture), None) | (None, _) => {}
        }
    }
    let mut postcards = postcards::list(job, game)?;
    postcards.iter_mut().for_each(|card| card.percent = percents.get(&card.slot).copied());
    let under_way: HashSet<&String> = first.iter().map(|picture| &picture.id).collect();
    // A finished picture of shaped pieces is kept to be looked at, so it stays listed while it is being played again.
    pictures.retain(|picture| !under_way.contains(&picture.id) || (game == PIECES_GAME && picture.done));
    pictures.sort_by_key(|picture| picture.id != today);
    first.append(&mut pictures);
    Ok(Album { game, pictures: first, postcards, today, date })
}

/// Gives the picture's puzzle if it is under way. Otherwise it deals one, with the grid and frame that the player chose
/// for the picture, or else at the usual size and framed for `room`.
pub fn open_picture(job: &Job, id: &str, room: Option<Room>) -> Result<View> {
    let (info, settings) =
        job.with_state(|state| state.picture(id).map(|info| (info, state.settings.clone())))?;
    let (key, chosen) =
        (job.slots().key(PICTURE_GAME, Some(&slot_of(id)))?, photos::chosen_framing(job, &info)?);
    if job.with_state(|state| goes_on(&state.game(&key).attempt, chosen.as_ref())) {
        return Ok(game::view(job, &key));
    }
    let usual =
        || photos::fitted(job, &info, (&picture_setup(settings.join_pieces), settings.usual_side), room);
    let (code, cut) = chosen.map_or_else(usual, Ok)?;
    game::set_up(job, &key, code, Some(cut))
}

/// Opens the next picture that is not done yet, or the very next one if all are done.
pub fn next_picture(job: &Job, after: &str, room: Option<Room>) -> Result<View> {
    let (mut all, won) = (photos::pictures(job)?, won_slots(job, PICTURE_GAME)?);
    let start = all.iter().position(|info| info.id == after).map_or(0, |at| at + 1);
    all.rotate_left(start);
    all.retain(|info| info.id != after);
    // The player's own photos come before the built-in pictures.
    let next = all.iter().min_by_key(|info| (won.contains_key(&slot_of(&info.id)), info.name.is_none()));
    open_picture(job, &next.expect("there are other built-in pictures").id, room)
}

/// The launch waits for this, so it replays no game of the album.
pub(crate) fn count_puzzles_under_way(state: &mut State) -> usize {
    let game = state.settings.album_game;
    let free = state.game(&state.slots.free(game)).attempt.deal.pictures.first().cloned();
    let is_listed = |key: &SaveKey| match &key.rules.album_entry {
        Some(AlbumEntry::Postcard(id)) => {
            state.database.read(|tables| tables.postcards.get(id)).is_ok_and(|card| card.is_some())
        }
        Some(AlbumEntry::Picture) => {
            let picture = key.rules.own_picture.as_ref().or(free.as_ref().map(|cut| &cut.picture));
            picture.is_some_and(|id| state.picture(id).is_ok())
        }
        None => false,
    };
    stored_under_way(state, game).unwrap_or_default().iter().filter(|(key, _)| is_listed(key)).count()
}

fn goes_on(attempt: &Attempt, chosen: Option<&(Code, Cut)>) -> bool {
    let deal = &attempt.deal;
    let is_as_chosen =
        |(code, cut): &(Code, Cut)| code.setup == deal.code.setup && deal.pictures.first() == Some(cut);
    (attempt.is_begun() || chosen.is_some_and(is_as_chosen))
        && !attempt.position().is_solved()
        && !deal.is_blank()
}

fn won_slots(app: &App, game: Kind) -> Result<HashMap<String, i64>> {
    app.read(|tables| tables.wins.latest_by_slot(game, slot::PREFIX))
}

/// Chooses a different one of the player's photos each day, or of the built-in pictures if there are no photos.
fn picture_of_the_day(pictures: &[AlbumPicture], date: NaiveDate) -> String {
    let has_photos = pictures.iter().any(|picture| picture.name.is_some());
    let candidates = pictures.iter().filter(|picture| picture.name.is_some() == has_photos);
    let mut ids: Vec<&String> = candidates.map(|picture| &picture.id).collect();
    ids.sort_unstable();
    ids[date.num_days_from_ce().unsigned_abs() as usize % ids.len()].clone()
}

/// Lists the album's slots whose stored game is under way, each with that game's id.
fn stored_under_way(state: &State, game: Kind) -> Result<Vec<(SaveKey, i64)>> {
    let slots = state.database.read(|tables| tables.saves.under_way(game))?;
    let keyed =
        slots.into_iter().filter_map(|(slot, id)| Some((state.slots.key(game, Some(&slot)).ok()?, id)));
    Ok(keyed.filter(|(key, _)| key.rules.album_entry.is_some()).collect())
}

/// Lists the latest first. A loaded game may be ahead of the disk, so it is preferred to its save.
fn puzzles_under_way(job: &Job, game: Kind) -> Result<Vec<(SaveKey, Attempt)>> {
    let (mut saves, stored) = job.with_state(|state| {
        let loaded =
            state.games.iter().filter(|(key, _)| key.game == game && key.rules.album_entry.is_some());
        let saves: Vec<SavedGame> = loaded.map(|(key, game)| game.attempt.to_saved(key, state.now)).collect();
        let stored = stored_under_way(state, game).map(|all| {
            Vec::from_iter(
                all.into_iter().filter(|(key, _)| !state.games.contains_key(key)).map(|(_, id)| id),
            )
        });
        (saves, stored)
    });
    for id in stored? {
        saves.extend(job.read(|tables| tables.saves.get(id))?);
    }
    saves.retain(|saved| saved.won_at.is_none() && !saved.times.is_empty());
    saves.sort_by_key(|saved| Reverse(saved.played_at));
    Ok(saves.iter().filter_map(|saved| job.slots().restore(saved).ok()).collect())
}
