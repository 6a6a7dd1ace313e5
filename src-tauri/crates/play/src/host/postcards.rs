//! Sending a puzzle as a postcard, and playing one that has come.

use games::{Code, Pictures};
use postcard::{Feat, MOST_A_SIDE, Message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Host;
use super::dealing::Supply;
use crate::modes::{self, Mode, OWN_PICTURE_GAME};
use crate::storage::PostcardRow;
use crate::{Cut, HostError, Result, Seat, View};

/// A card is never finer than this unless the sender has solved it so, since a friend may be new to the game.
const FINEST_UNSOLVED_SIDE: u8 = 6;

/// A postcard before it is drawn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Draft {
    pub cut: Cut,
    pub code: String,
    pub result: Option<Feat>,
    pub greeting: String,
}

/// What a postcard says once it is solved.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Greeting {
    pub text: String,
    pub result: Option<Feat>,
}

impl PostcardRow {
    pub(crate) fn slot(&self) -> String {
        modes::Postcard(self.id.clone()).name()
    }
}

impl Host {
    /// Of a new deal on a whole picture. Slow.
    pub fn draft_postcard(&self, picture: &str) -> Result<Draft> {
        let (info, settings) = {
            let profile = self.profile.lock();
            (profile.picture(picture)?, profile.settings.clone())
        };
        let side = settings.usual_side.min(FINEST_UNSOLVED_SIDE);
        let photo::Fit { columns, rows, frame } =
            photo::Fit::new(info.turned_size(), side, 2..=MOST_A_SIDE as u8);
        let code = modes::on_own_picture(columns, rows, settings.join_pieces)?.seeded(&mut rand::rng());
        Ok(Draft { cut: info.cut(frame), code: code.to_string(), result: None, greeting: String::new() })
    }

    /// Of the seat's own deal, with its result if it was won unaided. One too fine for a card gets a new deal. Slow.
    pub fn draft_postcard_of(&self, seat: &Seat) -> Result<Draft> {
        let View { code, mut pictures, solved, assisted, moves, elapsed_ms, .. } = self.view(seat);
        let setup = code.parse::<Code>()?.setup;
        let Pictures::Needed(grid) = setup.traits().pictures else {
            return Err(HostError::NotInThisGame.into());
        };
        let cut = pictures.pop().ok_or(HostError::PhotoRemoved)?;
        let longest = grid.columns().max(grid.rows());
        if longest <= MOST_A_SIDE {
            let result = (solved && !assisted)
                .then(|| Feat { moves, elapsed_ms: elapsed_ms.try_into().unwrap_or(u32::MAX) });
            return Ok(Draft { cut, code, result, greeting: String::new() });
        }
        let [columns, rows] =
            [grid.columns(), grid.rows()].map(|side| (side * MOST_A_SIDE / longest).max(2) as u8);
        let code = modes::on_own_picture(columns, rows, modes::is_joined(&setup))?.seeded(&mut rand::rng());
        Ok(Draft { cut, code: code.to_string(), result: None, greeting: String::new() })
    }

    /// A JPEG. Slow.
    pub fn draw_postcard(&self, Draft { cut, code, result, greeting }: Draft) -> Result<Vec<u8>> {
        let picture = self.files.read(&cut.picture)?.turned(cut.turns);
        Ok(postcard::make(&picture, cut.frame, &Message { code: code.parse()?, result, greeting })?)
    }

    /// Its puzzle as the player left it.
    pub fn open_postcard(&self, slot: &str) -> Result<View> {
        let (card, seat) = (self.postcard(slot)?, Seat::new(OWN_PICTURE_GAME, Some(slot))?);
        let (view, code): (View, Code) = (self.view(&seat), card.code.parse()?);
        if view.code.parse::<Code>()?.puzzle() == code.puzzle()
            && view.pictures.iter().any(|cut| self.files.has(&cut.picture))
        {
            return Ok(view);
        }
        self.replace(&seat, |profile, now| profile.deal(code, Supply::of_picture(Some(card.cut)), now))
    }

    /// None until its puzzle is solved.
    pub fn greeting(&self, slot: &str) -> Result<Option<Greeting>> {
        let PostcardRow { greeting, result, .. } = self.postcard(slot)?;
        let is_solved = self.view(&Seat::new(OWN_PICTURE_GAME, Some(slot))?).solved;
        Ok(is_solved.then_some(Greeting { text: greeting, result }))
    }

    fn postcard(&self, slot: &str) -> Result<PostcardRow> {
        let id = modes::Postcard::parse(slot).ok_or(HostError::PhotoRemoved)?.0;
        Ok(self.read(|rows| rows.postcard(&id))?.ok_or(HostError::PhotoRemoved)?)
    }
}
