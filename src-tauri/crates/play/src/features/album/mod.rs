//! The album lists every picture with the progress of its puzzle, and chooses the next picture after a win.

mod adding;
mod decoding;
mod destination;
mod filing;
mod folder;
mod opening;
mod slot;
mod today;
mod under_way;

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use games::Kind;
use serde::Serialize;
use ts_rs::TS;

pub use self::adding::{ImportReport, Incoming, PhotoInHand, import_photos};
pub use self::folder::{PHOTO_ENDINGS, PhotoFolder};
pub use self::opening::{next_picture, open_picture};
pub(crate) use self::slot::{slot_of, slot_rules, wrapped_slot_of, wrapped_slot_rules};
pub use self::today::SuggestedPicture;
pub(crate) use self::today::{keep_todays_picture, suggest_picture};
use crate::app::{App, Job};
use crate::error::Result;
use crate::features::collections::{Listing, Photo};
use crate::features::postcards::{self, AlbumPostcard};
use crate::game_facts::PIECES_GAME;
use crate::state::AlbumEntry;
use crate::values::{PictureInfo, WRAPPED_SLOT_PREFIX};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Album {
    /// The puzzles and wins that are listed are those of this game. A gift is in the game that its sender chose.
    pub game: Kind,
    /// The puzzles under way come first, the latest on top. Today's picture, the player's photos and the built-in ones follow.
    pub pictures: Vec<AlbumPicture>,
    /// The newest comes first, and that of the built-in pictures last.
    pub collections: Vec<AlbumCollection>,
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
    /// A wrapped photo keeps this secret.
    pub caption: Option<String>,
    #[ts(type = "string | null")]
    pub taken_on: Option<NaiveDate>,
    /// It came as a gift, and is not shown until it has been solved.
    pub is_wrapped: bool,
    /// It is in no collection.
    pub is_loose: bool,
    pub puzzle: Option<UnderWay>,
    /// The player has solved it from the album.
    pub done: bool,
    /// This is the id of the latest such win in the album's game.
    pub win: Option<i64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct AlbumCollection {
    pub id: String,
    /// The collection of the built-in pictures has none.
    pub name: Option<String>,
    /// These are the ids of its pictures, in their order.
    pub pictures: Vec<String>,
    pub done: usize,
    /// This is its first picture that is not wrapped.
    pub cover: Option<PictureInfo>,
}

/// A puzzle that is begun and not yet solved.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct UnderWay {
    pub game: Kind,
    /// This is one of the picture's own slots, or the slot of free play.
    pub slot: String,
    pub percent: u8,
}

/// The wins that make pictures count as done in one game.
struct Wins {
    latest: HashMap<String, i64>,
    unwrapped: HashMap<String, i64>,
}

impl Wins {
    fn read(app: &App, game: Kind) -> Result<Self> {
        app.read(|tables| {
            let mut latest = tables.wins.latest_by_slot(game, slot::PREFIX)?;
            latest.extend(tables.wins.latest_by_slot(game, WRAPPED_SLOT_PREFIX)?);
            Ok(Self { latest, unwrapped: tables.wins.unwrapped_photos()? })
        })
    }

    fn of(&self, picture: &str) -> Option<i64> {
        [slot_of(picture), wrapped_slot_of(picture)].iter().find_map(|slot| self.latest.get(slot).copied())
    }

    /// A gift that has been unwrapped is done in either game.
    fn is_done(&self, picture: &str) -> bool {
        self.of(picture).is_some() || self.unwrapped.contains_key(picture)
    }
}

pub fn album(job: &Job) -> Result<Album> {
    let (game, now) = (job.with_state(|state| state.settings.album_game), job.clock().date_time());
    let (listing, wins) = (Listing::read(job)?, Wins::read(job, game)?);
    let today = today::picture_of_the_day(job, &listing.photos, now)?;
    let listed = |photo @ Photo { info, notes, is_wrapped, .. }: &Photo| AlbumPicture {
        id: info.id.clone(),
        turns: info.turns,
        name: info.name.clone(),
        caption: notes.caption().filter(|_| !is_wrapped).map(String::from),
        taken_on: notes.taken_on,
        is_wrapped: *is_wrapped,
        is_loose: listing.home_of(photo).is_none(),
        puzzle: None,
        done: wins.is_done(&info.id),
        win: wins.of(&info.id),
    };
    let mut pictures: Vec<AlbumPicture> = listing.photos.iter().map(listed).collect();

    let places: HashMap<&String, usize> = pictures.iter().map(|picture| &picture.id).zip(0..).collect();
    let (mut first, mut percents) = (Vec::new(), HashMap::new());
    for (key, attempt) in under_way::puzzles(job, game)? {
        let (slot, percent) =
            (key.slot.clone(), (100.0 * attempt.position().progress().unwrap_or(0.0)) as u8);
        let place = attempt.deal.pictures.first().and_then(|cut| places.get(&cut.picture));
        match (&key.rules.album_entry, place) {
            (Some(AlbumEntry::Postcard(_)), _) => drop(percents.insert(slot, percent)),
            // A picture is listed twice if its own puzzle and that of free play are both under way.
            (Some(AlbumEntry::Picture), Some(&at)) => {
                first.push(AlbumPicture {
                    puzzle: Some(UnderWay { game: key.game, slot, percent }),
                    ..pictures[at].clone()
                });
            }
            (Some(AlbumEntry::Picture), None) | (None, _) => {}
        }
    }
    let mut postcards = postcards::list(job, game)?;
    postcards.iter_mut().for_each(|card| card.percent = percents.get(&card.slot).copied());
    let under_way: HashSet<&String> = first.iter().map(|picture| &picture.id).collect();
    // A finished picture of shaped pieces is kept to be looked at, so it stays listed while it is being played again.
    pictures
        .retain(|picture| !under_way.contains(&picture.id) || (game == PIECES_GAME && picture.win.is_some()));
    pictures.sort_by_key(|picture| picture.id != today);
    first.append(&mut pictures);
    Ok(Album {
        game,
        pictures: first,
        collections: collections_of(&listing, &wins),
        postcards,
        today,
        date: now.date_naive(),
    })
}

fn collections_of(listing: &Listing, wins: &Wins) -> Vec<AlbumCollection> {
    let listed = |(id, name): (&str, Option<&str>)| AlbumCollection {
        id: id.into(),
        name: name.map(String::from),
        pictures: listing.of(id).map(|photo| photo.info.id.clone()).collect(),
        done: listing.of(id).filter(|photo| wins.is_done(&photo.info.id)).count(),
        cover: listing.seen_in(id).next().map(|photo| photo.info.clone()),
    };
    listing.names().map(listed).collect()
}
