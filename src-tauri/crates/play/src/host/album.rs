//! The album: every picture with how its puzzle stands, and the way from one to the next.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chrono::{Datelike, NaiveDate};
use games::Code;
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::attempt::{Attempt, Deal, Saved};
use crate::live::LiveGame;
use crate::modes::{self, Mode, OWN_PICTURE_GAME, Slot, album, postcard};
use crate::{Cut, Result, Room, Seat, View};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Album {
    /// The puzzles under way, the latest first. Then today's picture, the player's photos and the built-in ones.
    pub pictures: Vec<AlbumPicture>,
    /// The newest first.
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
    /// As in [`crate::PictureInfo`].
    pub name: Option<String>,
    /// Present while a puzzle of it is under way.
    pub puzzle: Option<UnderWay>,
    /// It has been solved from the album.
    pub done: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct AlbumPostcard {
    pub slot: String,
    /// Absent until it has been solved.
    pub picture: Option<String>,
    /// Present while its puzzle is under way.
    pub percent: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct UnderWay {
    /// The picture's own, or that of free play.
    pub slot: String,
    pub percent: u8,
}

fn seat_of(picture: &str) -> Seat {
    Seat { game: OWN_PICTURE_GAME, slot: Slot::Album(modes::Album(picture.into())) }
}

fn is_listed(slot: &str) -> bool {
    [album::PREFIX, postcard::PREFIX].iter().any(|prefix| slot.starts_with(prefix))
        || slot == modes::Free.name()
}

/// Each of the player's photos has its day in turn, or each built-in picture if there are none.
fn of_the_day(pictures: &[AlbumPicture], date: NaiveDate) -> String {
    let has_photos = pictures.iter().any(|picture| picture.name.is_some());
    let mut ids: Vec<&String> = pictures
        .iter()
        .filter(|picture| picture.name.is_some() == has_photos)
        .map(|picture| &picture.id)
        .collect();
    ids.sort_unstable();
    ids[date.num_days_from_ce().unsigned_abs() as usize % ids.len()].clone()
}

impl Host {
    /// From the slots' names alone, since the launch waits for it.
    pub(super) fn count_puzzles_under_way(&self) -> usize {
        let free = self.view(&Seat::free(OWN_PICTURE_GAME)).pictures.pop().map(|cut| cut.picture);
        let profile = self.profile.lock();
        let slots = profile.store.read(|rows| rows.under_way(OWN_PICTURE_GAME)).unwrap_or_default();
        let has_picture = |slot: &str| {
            slot.strip_prefix(album::PREFIX).or(free.as_deref()).is_some_and(|id| profile.picture(id).is_ok())
        };
        let is_shown = |slot: &str| match slot.strip_prefix(postcard::PREFIX) {
            Some(id) => profile.store.read(|rows| rows.postcard(id)).is_ok_and(|card| card.is_some()),
            None => is_listed(slot) && has_picture(slot),
        };
        slots.iter().filter(|(slot, _)| is_shown(slot)).count()
    }

    /// Slow.
    pub fn album(&self) -> Result<Album> {
        let (library, date) = (self.pictures()?, self.clock.date_time().date_naive());
        let won = self.profile.lock().store.read(|rows| rows.games_won(album::PREFIX))?;
        let won: HashSet<&str> =
            won.iter().filter_map(|(slot, _)| slot.strip_prefix(album::PREFIX)).collect();
        let mut pictures: Vec<AlbumPicture> = library
            .into_iter()
            .map(|info| AlbumPicture {
                done: won.contains(&info.id[..]),
                name: info.name,
                id: info.id,
                turns: info.turns,
                puzzle: None,
            })
            .collect();
        let today = of_the_day(&pictures, date);

        let places: HashMap<&String, usize> = pictures.iter().map(|picture| &picture.id).zip(0..).collect();
        let (mut first, mut percents) = (Vec::new(), HashMap::new());
        for (slot, attempt) in self.puzzles_under_way()? {
            let percent = (100.0 * attempt.position().progress().unwrap_or(0.0)) as u8;
            let place = attempt.deal.pictures.first().and_then(|cut| places.get(&cut.picture));
            if slot.starts_with(postcard::PREFIX) {
                percents.insert(slot, percent);
            } else if let Some(&at) = place {
                // A picture shows twice only if its own puzzle and free play's are both under way.
                first.push(AlbumPicture { puzzle: Some(UnderWay { slot, percent }), ..pictures[at].clone() });
            }
        }
        let mut postcards = self.album_postcards()?;
        postcards.iter_mut().for_each(|card| card.percent = percents.get(&card.slot).copied());
        let under_way: HashSet<&String> = first.iter().map(|picture| &picture.id).collect();
        pictures.retain(|picture| !under_way.contains(&picture.id));
        pictures.sort_by_key(|picture| picture.id != today);
        first.append(&mut pictures);
        Ok(Album { pictures: first, postcards, today, date })
    }

    /// Without those whose picture a restored phone lacks.
    fn album_postcards(&self) -> Result<Vec<AlbumPostcard>> {
        let (cards, won) = self
            .profile
            .lock()
            .store
            .read(|rows| Ok((rows.postcards()?, rows.games_won(postcard::PREFIX)?)))?;
        let won: HashSet<String> = won.into_iter().map(|(slot, _)| slot).collect();
        let cards = cards.into_iter().filter(|card| self.files.has(&card.cut.picture));
        let listed = cards.map(|card| {
            let slot = card.slot();
            let picture = won.contains(&slot).then_some(card.cut.picture);
            AlbumPostcard { slot, picture, percent: None }
        });
        Ok(listed.collect())
    }

    /// With their slots, the latest first. The loaded games may be ahead of the disk.
    fn puzzles_under_way(&self) -> Result<Vec<(String, Attempt)>> {
        let (mut saves, stored) = {
            let (profile, now) = (self.profile.lock(), self.clock.now());
            let loaded = profile.games.iter().filter(|(seat, _)| seat.game == OWN_PICTURE_GAME);
            let loaded =
                loaded.map(|(seat, game)| (seat.mode().name(), game)).filter(|(slot, _)| is_listed(slot));
            let loaded: Vec<Saved> = loaded.map(|(slot, game)| game.attempt.to_saved(slot, now)).collect();
            (loaded, profile.store.read(|rows| rows.under_way(OWN_PICTURE_GAME))?)
        };
        let loaded: HashSet<String> = saves.iter().map(|saved| saved.slot.clone()).collect();
        for (_, id) in stored.into_iter().filter(|(slot, _)| is_listed(slot) && !loaded.contains(slot)) {
            saves.extend(self.profile.lock().store.read(|rows| rows.save(id))?);
        }
        saves.retain(|saved| saved.won_at.is_none() && !saved.times.is_empty());
        saves.sort_by_key(|saved| Reverse(saved.played_at));
        Ok(saves
            .into_iter()
            .filter_map(|saved| Some((saved.slot.clone(), Attempt::restore(&saved).ok()?)))
            .collect())
    }

    /// The picture's puzzle under way, or else a new one. That has the grid and frame that the player chose for
    /// the picture, or else the usual size, framed for `room`. Slow.
    pub fn open_picture(&self, id: &str, room: Option<Room>) -> Result<View> {
        let (info, seat) = (self.profile.lock().picture(id)?, seat_of(id));
        let chosen = self.chosen_framing(&info)?;
        let goes_on = |LiveGame { attempt, .. }: &mut LiveGame| {
            let Deal { code, pictures, .. } = &attempt.deal;
            let is_as_chosen =
                |(its_code, cut): &(Code, Cut)| its_code.setup == code.setup && pictures.first() == Some(cut);
            (attempt.is_begun() || chosen.as_ref().is_some_and(is_as_chosen))
                && !attempt.position().is_solved()
                && !pictures.is_empty()
        };
        if self.with_game(&seat, goes_on) {
            return Ok(self.view(&seat));
        }
        if let Some((code, cut)) = chosen {
            return self.set_up(code, Some(cut), Some(&seat.mode().name()));
        }
        let settings = self.profile.lock().settings.clone();
        let (code, cut) = self.fitted(&info, settings.usual_side, settings.join_pieces, room)?;
        self.set_up(code, cut, Some(&seat.mode().name()))
    }

    /// Opens the next picture of the library that is not done yet, or the very next if all are. Slow.
    pub fn next_picture(&self, after: &str, room: Option<Room>) -> Result<View> {
        let mut library = self.pictures()?;
        let start = library.iter().position(|info| info.id == after).map_or(0, |at| at + 1);
        library.rotate_left(start);
        library.retain(|info| info.id != after);
        let won = self.profile.lock().store.read(|rows| rows.games_won(album::PREFIX))?;
        let won: HashSet<String> = won.into_iter().map(|(slot, _)| slot).collect();
        // The player's own come before the built-in ones.
        let next = library
            .iter()
            .min_by_key(|info| (won.contains(&seat_of(&info.id).mode().name()), info.name.is_none()));
        self.open_picture(&next.expect("there are other built-in pictures").id, room)
    }
}
