//! Opening a picture's puzzle, and choosing the picture that follows it.

use games::Code;

use super::{Wins, slot_of, wrapped_slot_of};
use crate::app::Job;
use crate::error::Result;
use crate::features::collections::{BUILT_IN, Listing, Photo};
use crate::features::{game, photos};
use crate::game_facts::{ALBUM_GAMES, PICTURE_GAME, picture_setup};
use crate::state::{Attempt, View};
use crate::values::{Cut, PictureInfo, PuzzleSize};

/// Gives the picture's puzzle if it is under way. Otherwise it deals one, with the grid and frame that the player chose
/// for the picture, or else whole and at the usual size. A wrapped photo has the game and size that its sender chose.
pub fn open_picture(job: &Job, id: &str) -> Result<View> {
    let (info, settings) =
        job.with_state(|state| state.picture(id).map(|info| (info, state.settings.clone())))?;
    let (photo, unwrapped) =
        job.read(|tables| Ok((tables.photos.get(id)?, tables.wins.unwrapped_photos()?)))?;
    if let Some(size) = photo.and_then(|photo| photo.notes.wrapped).filter(|_| !unwrapped.contains_key(id)) {
        return open_wrapped(job, &info, size);
    }
    let (key, chosen) =
        (job.slots().key(PICTURE_GAME, Some(&slot_of(id)))?, photos::chosen_framing(job, &info)?);
    if job.with_state(|state| goes_on(&state.game(&key).attempt, chosen.as_ref())) {
        return Ok(game::view(job, &key));
    }
    let usual = || photos::fitted(job, &info, &picture_setup(settings.join_pieces), settings.usual_side);
    let (code, cut) = chosen.map_or_else(usual, Ok)?;
    game::set_up(job, &key, code, Some(cut))
}

/// Opens the collection's next picture that is not done yet, or its very next one if all are done. If `collection`
/// does not hold the picture, the one that last received it is used.
pub fn next_picture(job: &Job, after: &str, collection: Option<&str>) -> Result<View> {
    let (listing, wins) = (Listing::read(job)?, Wins::read(job, PICTURE_GAME)?);
    let is_last = |photo: &&Photo| photo.info.id == after;
    let home = listing.photos.iter().find(is_last).and_then(|photo| listing.home_of(photo));
    let mut all: Vec<&Photo> =
        match collection.filter(|id| listing.of(id).any(|photo| is_last(&photo))).or(home) {
            Some(collection) => listing.of(collection).collect(),
            None => listing.photos.iter().filter(|photo| listing.home_of(photo).is_none()).collect(),
        };
    let start = all.iter().position(is_last).map_or(0, |at| at + 1);
    all.rotate_left(start);
    if home.is_none() {
        // The photos that are in no collection lead on to the built-in pictures.
        all.retain(|photo| !is_last(photo));
        all.extend(listing.of(BUILT_IN));
    }
    let next = all.iter().min_by_key(|photo| (is_last(photo), wins.is_done(&photo.info.id)));
    open_picture(job, &next.expect("the list has this picture or the built-in ones").info.id)
}

fn open_wrapped(job: &Job, info: &PictureInfo, size: PuzzleSize) -> Result<View> {
    let key_in = |game| job.slots().own_key(game, &wrapped_slot_of(&info.id));
    // The gift may have come again in the other game, and a puzzle under way is kept.
    let is_under_way = |key: &_| job.with_state(|state| goes_on(&state.game(key).attempt, None));
    match ALBUM_GAMES.map(key_in).into_iter().find(is_under_way) {
        Some(key) => Ok(game::view(job, &key)),
        None => game::set_up(job, &key_in(size.game), photos::code_at(job, info, size)?, Some(info.whole())),
    }
}

fn goes_on(attempt: &Attempt, chosen: Option<&(Code, Cut)>) -> bool {
    let deal = &attempt.deal;
    let is_as_chosen =
        |(code, cut): &(Code, Cut)| code.setup == deal.code.setup && deal.pictures.first() == Some(cut);
    (attempt.is_begun() || chosen.is_some_and(is_as_chosen))
        && !attempt.position().is_solved()
        && !deal.is_blank()
}
