//! A child's shelf holds one collection and the games that a parent chose, at a child's sizes.

mod slot;

use games::{Code, Kind};
use rand::seq::IndexedRandom;
use serde::Serialize;
use ts_rs::TS;

use self::slot::Dealt;
pub(crate) use self::slot::{slot_of, slot_rules};
use crate::app::{App, Job};
use crate::error::{AppError, Result};
use crate::features::collections::{BUILT_IN, Listing};
use crate::features::{decks, game, photos};
use crate::state::{Attempt, Materials, View};
use crate::values::{ChildShelf, DealtDeck, PictureInfo};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Shelf {
    pub games: Vec<ShelfGame>,
    pub pictures: Vec<PictureInfo>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShelfGame {
    pub game: Kind,
    /// The child chooses a picture before this game begins.
    pub asks_for_picture: bool,
    /// These are the ids of the pictures that the child has solved in it.
    pub done: Vec<String>,
}

pub fn shelf(job: &Job) -> Result<Shelf> {
    let (chosen, pictures) = contents(job)?;
    let listed = |game| {
        let won = job.read(|tables| tables.wins.latest_by_slot(game, slot::PREFIX))?;
        let done =
            pictures.iter().map(|info| info.id.clone()).filter(|id| won.contains_key(&slot_of(id))).collect();
        Ok(ShelfGame {
            game,
            asks_for_picture: matches!(slot::dealt(game, chosen.size), Dealt::OnChosenPicture(_)),
            done,
        })
    };
    Ok(Shelf { games: chosen.games.iter().copied().map(listed).collect::<Result<_>>()?, pictures })
}

/// Goes on with the child's game if it still suits the shelf, and otherwise deals one.
pub fn open_for_child(job: &Job, game: Kind, picture: Option<&str>) -> Result<View> {
    let (chosen, pictures) = contents(job)?;
    if !chosen.games.contains(&game) {
        return Err(AppError::NotInThisGame.into());
    }
    let whole = |info: Option<&PictureInfo>| Materials::of_picture(info.map(PictureInfo::whole));
    let (slot, (code, materials)) = match slot::dealt(game, chosen.size) {
        Dealt::Plain(code) => (slot::SLOT.into(), (code, Materials::default())),
        Dealt::OnAnyPicture(code) => {
            (slot::SLOT.into(), (code, whole(pictures.choose(&mut job.with_state(|state| state.fork_rng())))))
        }
        Dealt::OnChosenPicture(size) => {
            let info =
                pictures.iter().find(|info| Some(&info.id[..]) == picture).ok_or(AppError::PhotoRemoved)?;
            (slot_of(&info.id), (photos::code_at(job, info, size)?, whole(Some(info))))
        }
        Dealt::FromCollection(code, of_drawings) => {
            let of_photos = game::from_deck(job, code, &decks::photo_deck_id(&chosen.collection))?;
            (slot::SLOT.into(), of_photos.unwrap_or((of_drawings, Materials::default())))
        }
    };
    let key = job.slots().own_key(game, &slot);
    match job.with_state(|state| goes_on(&state.game(&key).attempt, &code, &materials, &pictures)) {
        true => Ok(game::view(job, &key)),
        false => game::deal(job, &key, code, materials),
    }
}

/// A collection whose photos have gone, as after a restore from a backup, gives way to the built-in pictures.
fn contents(app: &App) -> Result<(ChildShelf, Vec<PictureInfo>)> {
    let chosen = app.with_state(|state| state.settings.child_shelf.clone()).ok_or(AppError::NotInThisGame)?;
    let listing = Listing::read(app)?;
    let collection =
        if listing.seen_in(&chosen.collection).next().is_some() { &chosen.collection } else { BUILT_IN };
    let pictures = listing.seen_in(collection).map(|photo| photo.info.clone()).collect();
    Ok((chosen, pictures))
}

/// A game from an earlier shelf may have another size, or photos or a deck that the child is no longer meant to see.
fn goes_on(attempt: &Attempt, code: &Code, materials: &Materials, pictures: &[PictureInfo]) -> bool {
    let (deal, deck_of) = (&attempt.deal, |dealt: &DealtDeck| dealt.deck.id.clone());
    attempt.is_begun()
        && !attempt.position().is_solved()
        && deal.code.setup == code.setup
        && deal.deck.as_ref().map(deck_of) == materials.deck.as_ref().map(deck_of)
        && deal.pictures.iter().all(|cut| pictures.iter().any(|info| info.id == cut.picture))
}
