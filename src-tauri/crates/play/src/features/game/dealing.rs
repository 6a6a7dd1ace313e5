//! The commands that give a slot a new deal. They are slow, since choosing cards looks at the photos.

use games::{Choice, Code, Grid, Pictures, SeriesChoice, Setup};

use super::restart;
use crate::app::{App, Job};
use crate::error::{AppError, Result};
use crate::features::{decks, photos};
use crate::game_facts::{PICTURE_GAME, PIECES_GAME, with_at_most};
use crate::state::{Deal, Materials, NewGame, SaveKey, View};
use crate::values::{Cut, DealtDeck, PictureInfo, Room};

/// Gives the code for what the player chose in a game's options.
pub fn code_of(choice: Choice, series: Option<SeriesChoice>) -> Result<String> {
    Ok(choice.setup(series)?.to_string())
}

/// Opens the deal that `code` names, ready for its first move.
pub fn open_game(job: &Job, code: &str, slot: Option<&str>) -> Result<View> {
    let code: Code = code.parse()?;
    open_in(job, &job.slots().key(code.setup.kind(), slot)?, code)
}

/// Opens what was pasted while `shown` was on screen. It goes to free play, or stays in that game's speed session.
pub fn open_pasted(job: &Job, text: &str, shown: &SaveKey) -> Result<View> {
    let code = Code::parse_beside(text, &current_deal(job, shown).code.setup)?;
    let stays = shown.rules.is_speed_session && shown.game == code.setup.kind();
    open_in(job, &if stays { shown.clone() } else { job.slots().free(code.setup.kind()) }, code)
}

/// Deals cards from one of the player's own decks or collections.
pub fn set_up_deck(job: &Job, code: &str, deck: &str, slot: Option<&str>) -> Result<View> {
    let code: Code = code.parse()?;
    let key = job.slots().key(code.setup.kind(), slot)?;
    let (code, materials) = from_deck(job, code, deck)?.ok_or(AppError::DeckTooSmall)?;
    deal(job, &key, code, materials)
}

/// Deals what the player chose in a game's options, with `picture` on its tiles.
pub fn set_up_game(job: &Job, code: &str, picture: Option<Cut>, slot: Option<&str>) -> Result<View> {
    let code: Code = code.parse()?;
    let (key, setup) = (job.slots().key(code.setup.kind(), slot)?, code.setup.clone());
    let view = set_up(job, &key, code, picture)?;
    // Free play starts on a built-in picture that the player did not pick, so a size chosen there is not kept for it.
    let is_of_picture = |cut: &&Cut| {
        key.rules.own_picture.as_ref().map_or(cut.built_in_name().is_none(), |own| *own == cut.picture)
    };
    if let Some(cut) =
        view.pictures.first().filter(|_| view.offers.album && key.game == PICTURE_GAME).filter(is_of_picture)
    {
        // The deal stands even if the disk refuses this, and its view already says that it is not saved.
        photos::keep_framing(job, &setup, cut.clone()).ok();
    }
    Ok(view)
}

/// Deals a picture in free play: as the player framed it, or else with the options and about the size of the last game.
pub fn play_picture(job: &Job, id: &str) -> Result<View> {
    let key = job.slots().free(PICTURE_GAME);
    let (last, info) = (current_deal(job, &key).code.setup, job.picture(id)?);
    let like_last = || photos::fitted(job, &info, &last, last.grid().map_or(0, side_of));
    let (code, cut) = photos::chosen_framing(job, &info)?.map_or_else(like_last, Ok)?;
    set_up(job, &key, code, Some(cut))
}

/// Does what the slot's rules say. Usually that is another deal of the same size, options and picture.
pub fn new_game(job: &Job, key: &SaveKey) -> Result<View> {
    match key.rules.new_game {
        NewGame::Restart | NewGame::Redraw => restart(job, key),
        NewGame::Reshuffle => {
            let Deal { code, pictures, deck, .. } = current_deal(job, key);
            deal_after(job, key, code, pictures, deck)
        }
    }
}

/// Deals the next size up, with the same options and picture.
pub fn larger_game(job: &Job, key: &SaveKey) -> Result<View> {
    let Deal { code, pictures, deck, .. } = current_deal(job, key);
    let setup = code.setup.larger().filter(|_| key.rules.has_options).ok_or(AppError::NotInThisGame)?;
    deal_after(job, key, Code { setup, ..code }, pictures, deck)
}

/// Lays a game out for the room that it has on screen. From its first move on, it keeps that layout.
pub fn fit_room(app: &App, key: &SaveKey, room: Room) -> View {
    app.with_state(|state| {
        let attempt = &mut state.game(key).attempt;
        if attempt.deal.room.is_none_or(|laid_out| !attempt.is_begun() && laid_out != room) {
            attempt.deal.room = Some(room);
            state.save(key);
        }
        state.view(key)
    })
}

/// Deals `code` with a preview of its picture, once that has been checked.
pub(crate) fn set_up(job: &Job, key: &SaveKey, code: Code, picture: Option<Cut>) -> Result<View> {
    let confined = |cut: Cut| {
        let info = job.picture(&cut.picture);
        info.map(|info| PictureInfo { turns: cut.turns % 4, ..info }.cut(cut.frame))
    };
    let picture = picture.map(confined).transpose()?;
    check_picture(key, picture.as_ref())?;
    if picture.as_ref().zip(code.setup.grid()).is_some_and(|(cut, grid)| !cut.has_room_for(grid)) {
        return Err(AppError::FrameTooNarrow.into());
    }
    let materials = gather(job, &code.setup, picture)?;
    deal_with_preview(job, key, code, materials)
}

/// Deals the size and options of a game whose picture or deck has been removed. `deck` is its deck, if that stays.
pub(crate) fn deal_like(job: &Job, key: &SaveKey, code: Code, deck: Option<DealtDeck>) -> Result<View> {
    deal_after(job, key, code, Vec::new(), deck)
}

fn current_deal(job: &Job, key: &SaveKey) -> Deal {
    job.with_state(|state| state.game(key).attempt.deal.clone())
}

fn open_in(job: &Job, key: &SaveKey, code: Code) -> Result<View> {
    let materials = gather(job, &code.setup, None)?;
    deal(job, key, code, materials)
}

pub(crate) fn deal(job: &Job, key: &SaveKey, code: Code, materials: Materials) -> Result<View> {
    job.with_state(|state| state.deal(code, materials).map(|game| state.replace(key, game)))
}

fn deal_with_preview(job: &Job, key: &SaveKey, code: Code, materials: Materials) -> Result<View> {
    job.with_state(|state| state.deal(code, materials).map(|game| state.replace(key, game.with_preview(key))))
}

/// Reshuffles `code`, and shows the last deal's picture or deck on it if that is still there.
fn deal_after(
    job: &Job,
    key: &SaveKey,
    code: Code,
    pictures: Vec<Cut>,
    deck: Option<DealtDeck>,
) -> Result<View> {
    let last = pictures.into_iter().next().filter(|_| code.setup.grid().is_some());
    let (code, picture) = with_picture_again(job, key, code.unseeded(), last)?;
    check_picture(key, picture.as_ref())?;
    let (code, materials) = match deck {
        Some(dealt) => from_deck(job, code.clone(), &dealt.deck.id)?.unwrap_or((code, Materials::default())),
        None => gather(job, &code.setup, picture).map(|materials| (code, materials))?,
    };
    deal_with_preview(job, key, code, materials)
}

/// Draws a game's pairs from a deck. A deck with too few gives a smaller game, or none if it is too small for any.
pub(crate) fn from_deck(job: &Job, code: Code, deck: &str) -> Result<Option<(Code, Materials)>> {
    let Some(fair) = decks::dealable_deck(job, deck)? else { return Ok(None) };
    let Some(setup) = with_at_most(&code.setup, fair.pairs.len()) else { return Ok(None) };
    let Pictures::Faces(count) = setup.traits().pictures else { return Err(AppError::NotInThisGame.into()) };
    Ok(Some((Code { setup, ..code }, Materials::of_deck(decks::draw_pairs(job, fair, count)))))
}

/// Keeps the `last` cut, unless its picture has been turned or removed since. Then the picture is fitted afresh.
fn with_picture_again(
    job: &Job,
    key: &SaveKey,
    code: Code,
    last: Option<Cut>,
) -> Result<(Code, Option<Cut>)> {
    let info = last.as_ref().and_then(|cut| job.picture(&cut.picture).ok());
    let chosen = info.as_ref().map(|info| photos::chosen_framing(job, info)).transpose()?.flatten();
    // Earlier releases cropped a photo unasked, and its next deal makes it whole again.
    let is_unasked = |info: &PictureInfo, cut: &Cut| {
        key.game == PICTURE_GAME && info.name.is_some() && chosen.is_none() && *cut != info.whole()
    };
    if info
        .as_ref()
        .zip(last.as_ref())
        .is_some_and(|(info, cut)| info.turns == cut.turns && !is_unasked(info, cut))
    {
        return Ok((code, last));
    }
    let Some(grid) = code.setup.grid().filter(|_| code.setup.traits().pictures.is_puzzle()) else {
        return Ok((code, info.map(|info| info.whole())));
    };
    let info = info.unwrap_or_else(PictureInfo::first);
    let (code, cut) = if key.game == PIECES_GAME {
        let size = photos::sharp_size(job, &info.whole())?;
        (photos::with_pieces_near(&code.setup, size, grid.cells()).into(), info.whole())
    } else if !key.rules.has_options {
        (code, info.whole())
    } else if let Some(chosen) = chosen.filter(|_| key.rules.own_picture.is_some()) {
        chosen
    } else {
        photos::fitted(job, &info, &code.setup, side_of(grid))?
    };
    Ok((code, Some(cut)))
}

/// Draws the photos that a set-up needs, or else gives it `picture`.
fn gather(job: &Job, setup: &Setup, picture: Option<Cut>) -> Result<Materials> {
    Ok(match setup.traits().pictures {
        Pictures::Photos(count) => Materials {
            pictures: decks::draw_photos(job, count)?,
            photos_available: Some(decks::count_distinct_photos(job)? as u8),
            deck: None,
        },
        Pictures::Faces(_) => Materials::default(),
        Pictures::None | Pictures::Optional(_) | Pictures::Needed(_) | Pictures::Shaped(_) => {
            Materials::of_picture(picture)
        }
    })
}

/// A win in a picture's own slot marks that picture as done, so no other picture may be dealt there.
fn check_picture(key: &SaveKey, cut: Option<&Cut>) -> Result<()> {
    let is_other = key.rules.own_picture.as_ref().zip(cut).is_some_and(|(own, cut)| cut.picture != *own);
    if is_other { Err(AppError::PhotoRemoved.into()) } else { Ok(()) }
}

/// Gives the side of the square grid that has about as many tiles.
fn side_of(grid: Grid) -> u8 {
    (grid.cells() as f64).sqrt().round() as u8
}
