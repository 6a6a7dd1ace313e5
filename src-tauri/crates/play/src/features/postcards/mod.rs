//! Sending a puzzle as a postcard, and playing one that has come.

mod slot;

use games::{Code, Kind, Pictures};
use postcard::{MOST_A_SIDE, Message, SendersResult};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::slot::{id_in, slot_of, slot_rules};
use crate::app::{App, FolderLock, Job};
use crate::error::{AppError, Result};
use crate::game_facts::{ALBUM_GAMES, PICTURE_GAME, picture_setup};
use crate::state::{Materials, SaveKey, View};
use crate::storage::{PhotoRow, PostcardRow, Removed, Tables};
use crate::values::Cut;

/// A friend may be new to the game, so a card has a finer grid than this only if it is of the sender's own game.
const FINEST_UNSOLVED_SIDE: u8 = 6;

/// A postcard before it is drawn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Draft {
    pub cut: Cut,
    pub code: String,
    pub result: Option<SendersResult>,
    pub greeting: String,
    /// This is a PNG of the words that are printed on the card, in black on white. The page draws it.
    pub lettering: Option<Vec<u8>>,
}

/// What a postcard says once it is solved.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Greeting {
    pub text: String,
    pub result: Option<SendersResult>,
}

/// A postcard as the album lists it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct AlbumPostcard {
    pub slot: String,
    /// The picture is kept secret until the puzzle has been solved.
    pub picture: Option<String>,
    /// The greeting is kept secret until the puzzle has been solved.
    pub greeting: Option<String>,
    /// How far its puzzle has got, while that is under way.
    pub percent: Option<u8>,
    /// This is the id of its latest win in the album's game.
    pub win: Option<i64>,
}

/// Drafts a card of a new deal on a whole picture.
pub fn draft_postcard(app: &App, picture: &str) -> Result<Draft> {
    let (info, settings) =
        app.with_state(|state| state.picture(picture).map(|info| (info, state.settings.clone())))?;
    let side = settings.usual_side.min(FINEST_UNSOLVED_SIDE);
    let (columns, rows) = info.whole().frame.fitting_grid(side, 2..=MOST_A_SIDE as u8);
    let setup = picture_setup(settings.join_pieces).with_grid(columns.into(), rows.into())?;
    Ok(draft_of_new_deal(app, setup.into(), info.whole()))
}

/// Drafts a card of the slot's own deal, with its result if it was won unaided. A grid too fine for a card is dealt anew.
pub fn draft_postcard_of(app: &App, key: &SaveKey) -> Result<Draft> {
    let View { code, mut pictures, solved, aid, moves, elapsed_ms, .. } =
        app.with_state(|state| state.view(key));
    let setup = code.parse::<Code>()?.setup;
    let Pictures::Needed(grid) = setup.traits().pictures else {
        return Err(AppError::NotInThisGame.into());
    };
    let (cut, longest) = (pictures.pop().ok_or(AppError::PhotoRemoved)?, grid.columns().max(grid.rows()));
    if longest <= MOST_A_SIDE {
        let result = SendersResult { moves, elapsed_ms: elapsed_ms.try_into().unwrap_or(u32::MAX) };
        return Ok(Draft {
            cut,
            code,
            result: (solved && aid.is_none()).then_some(result),
            greeting: String::new(),
            lettering: None,
        });
    }
    let [columns, rows] = [grid.columns(), grid.rows()].map(|side| (side * MOST_A_SIDE / longest).max(2));
    Ok(draft_of_new_deal(app, setup.with_grid(columns, rows)?.into(), cut))
}

/// Gives the width and height that a draft's lettering should have.
pub fn lettering_size(Draft { cut, code, .. }: &Draft) -> Result<photo::Size> {
    let grid =
        code.parse::<Code>()?.setup.grid().filter(|grid| grid.columns().max(grid.rows()) <= MOST_A_SIDE);
    Ok(postcard::lettering_size(cut.frame, grid.ok_or(postcard::Error::NotForPostcard)?))
}

/// Gives the card as a JPEG.
pub fn draw_postcard(job: &Job, Draft { cut, code, result, greeting, lettering }: Draft) -> Result<Vec<u8>> {
    let picture = job.pictures().read(&cut.picture)?.turned(cut.turns);
    let lettering = lettering.map(|file| photo::import(std::io::Cursor::new(file), &|_| true)).transpose()?;
    let message = Message { code: code.parse()?, result, greeting };
    Ok(postcard::make(&picture, cut.frame, &message, lettering.as_ref())?)
}

/// Gives the card's puzzle as the player left it, and deals it if this is the first time.
pub fn open_postcard(job: &Job, slot: &str) -> Result<View> {
    let (card, key) = (find(job, slot)?, job.slots().key(PICTURE_GAME, Some(slot))?);
    let (view, code): (View, Code) = (job.with_state(|state| state.view(&key)), card.code.parse()?);
    let is_dealt = view.code.parse::<Code>()?.puzzle() == code.puzzle();
    if is_dealt && view.pictures.iter().any(|cut| job.pictures().has(&cut.picture)) {
        return Ok(view);
    }
    let materials = Materials::of_picture(Some(card.cut));
    job.with_state(|state| state.deal(code, materials).map(|game| state.replace(&key, game)))
}

/// Gives none until the card's puzzle is solved, in either game.
pub fn greeting(app: &App, slot: &str) -> Result<Option<Greeting>> {
    let PostcardRow { greeting, result, .. } = find(app, slot)?;
    let is_solved = |game| {
        app.with_state(|state| state.game(&state.slots.own_key(game, slot)).attempt.position().is_solved())
    };
    let was_solved = app.read(|tables| tables.wins.slots_won(slot::PREFIX))?.contains(slot);
    Ok((was_solved || ALBUM_GAMES.into_iter().any(is_solved)).then_some(Greeting { text: greeting, result }))
}

/// Gives the part of its picture that a card's puzzle shows.
pub(crate) fn cut_of(app: &App, slot: &str) -> Result<Cut> {
    find(app, slot).map(|card| card.cut)
}

/// Lists the cards, the newest first, with no progress. A restored phone may lack a card's picture, and that card is left out.
pub(crate) fn list(job: &Job, game: Kind) -> Result<Vec<AlbumPostcard>> {
    let (cards, solved, wins) = job.read(|Tables { postcards, wins, .. }| {
        Ok((postcards.all()?, wins.slots_won(slot::PREFIX)?, wins.latest_by_slot(game, slot::PREFIX)?))
    })?;
    let listed = |card: PostcardRow| {
        let slot = slot_of(&card.id);
        let (picture, win) = (solved.contains(&slot).then_some(card.cut.picture), wins.get(&slot).copied());
        let greeting = Some(card.greeting).filter(|text| picture.is_some() && !text.is_empty());
        AlbumPostcard { picture, greeting, slot, percent: None, win }
    };
    Ok(cards.into_iter().filter(|card| job.pictures().has(&card.cut.picture)).map(listed).collect())
}

/// Gives the slot of the newest postcard that is unsolved. One that has lain for a week is no longer news.
pub(crate) fn newly_arrived(app: &App) -> Result<Option<String>> {
    let since = app.clock().timestamp() - chrono::TimeDelta::weeks(1).num_milliseconds();
    let (cards, solved) =
        app.read(|tables| Ok((tables.postcards.all()?, tables.wins.slots_won(slot::PREFIX)?)))?;
    let is_new = |card: &&PostcardRow| card.added_at > since && !solved.contains(&slot_of(&card.id));
    Ok(cards.iter().filter(is_new).max_by_key(|card| card.added_at).map(|card| slot_of(&card.id)))
}

/// Keeps a card whose mended picture is already on the disk, and gives its slot.
pub(crate) fn keep(lock: &FolderLock, id: u64, message: Message, picture: PhotoRow) -> Result<String> {
    let (id, now) = (text_id(id), lock.clock().timestamp());
    // A card that is already stored stays as it is, unless its picture is missing, as after a restore from a backup.
    let is_here = lock
        .read(|tables| tables.postcards.get(&id))?
        .is_some_and(|here| lock.pictures().has(&here.cut.picture));
    let cut = Cut { picture: picture.id.clone(), turns: 0, frame: photo::Frame::whole(picture.size) };
    let Message { code, result, greeting } = message;
    lock.write(|tables| {
        tables.photos.merge(&PhotoRow { enclosed: true, ..picture })?;
        tables.removals.forget(Removed::Postcard(&id))?;
        let added_at = now.max(tables.postcards.last_added_at()? + 1);
        let card = PostcardRow { id: id.clone(), cut, code: code.to_string(), greeting, result, added_at };
        if is_here { Ok(()) } else { tables.postcards.put(&card) }
    })?;
    Ok(slot_of(&id))
}

pub(crate) fn text_id(id: u64) -> String {
    format!("{id:016x}")
}

fn draft_of_new_deal(app: &App, code: Code, cut: Cut) -> Draft {
    let code = code.seeded(&mut app.with_state(|state| state.fork_rng())).to_string();
    Draft { cut, code, result: None, greeting: String::new(), lettering: None }
}

fn find(app: &App, slot: &str) -> Result<PostcardRow> {
    let id = id_in(slot).ok_or(AppError::PhotoRemoved)?;
    Ok(app.read(|tables| tables.postcards.get(id))?.ok_or(AppError::PhotoRemoved)?)
}
