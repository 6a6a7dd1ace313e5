//! What a slot is for. A mode has its deals, its list of games and its scoring.

pub(crate) mod album;
mod challenge;
pub(crate) mod daily;
mod drill;
mod free;
pub(crate) mod level;
pub(crate) mod postcard;
mod practice;
pub(crate) mod speed;

use games::{Code, Kind};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::album::Album;
pub(crate) use self::challenge::Challenge;
pub(crate) use self::daily::Daily;
pub(crate) use self::drill::Drill;
pub use self::drill::Phase;
pub(crate) use self::free::{
    Free, MOST_PAIRS, OWN_PICTURE_GAME, OWN_PICTURE_SIDES, Skill, is_drawing, is_joined, on_own_picture,
};
pub(crate) use self::level::Level;
pub(crate) use self::postcard::Postcard;
pub(crate) use self::practice::{Named, Practice, StageDrill};
pub(crate) use self::speed::Speed;
use crate::{Cut, HostError, PictureInfo, Result};

const MAX_SLOT_CHARS: usize = 64;

pub(crate) trait Mode {
    /// As it is stored, and as commands and routes give it.
    fn name(&self) -> String;

    fn purpose(&self) -> Purpose;

    /// What the slot opens with, if not the game's classic form. `photos` lists the library, newest first.
    fn set_deal(&self, _game: Kind, _photos: &dyn Fn() -> Vec<PictureInfo>) -> Option<SetDeal> {
        None
    }

    /// Whether New game gives another deal, and not the same one again.
    fn deals_again(&self) -> bool {
        true
    }

    /// Whether the player chooses the size.
    fn has_options(&self) -> bool {
        false
    }

    /// Whether a picture that is the puzzle shows whole until a tap.
    fn previews_pictures(&self) -> bool {
        true
    }

    /// Whether a picture may be cropped to fill the screen.
    fn crops_pictures(&self) -> bool {
        true
    }

    /// Any code can be opened in any slot, but only some count towards the mode's own score.
    fn scores(&self, _played: &Code) -> bool {
        false
    }

    fn scores_only_the_first_win(&self) -> bool {
        false
    }

    /// Whether its wins are listed with those of their size.
    fn is_in_records(&self) -> bool {
        true
    }

    /// Whether the aim is exactly par, so that hints take the shortest way and stars allow no slack.
    fn asks_for_par(&self) -> bool {
        false
    }

    /// Whether help lasts through restarts, and not only for the attempt that had it.
    fn keeps_help(&self) -> bool {
        false
    }

    /// Whether only the time counts, so that no search for par may take the processor.
    fn is_a_race(&self) -> bool {
        false
    }

    /// The drill whose words its lessons use, and by which each move is judged.
    fn drill(&self) -> Option<Drill> {
        None
    }
}

pub(crate) struct SetDeal {
    pub code: Code,
    pub picture: Option<Cut>,
}

/// A slot, as the page sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Purpose {
    Free,
    Daily {
        date: String,
    },
    /// `next` is the slot of the level after it.
    Level {
        number: usize,
        next: Option<String>,
    },
    Challenge {
        number: usize,
        next: Option<String>,
    },
    /// `phases` has the slot of each, and `next` that of the drill after it.
    Drill {
        name: &'static str,
        phase: Phase,
        phases: Vec<(Phase, String)>,
        next: Option<String>,
    },
    Album {
        picture: String,
    },
    Postcard,
    Practice,
    Speed,
}

/// The list of modes.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    Free(Free),
    Daily(Daily),
    Level(Level),
    Challenge(Challenge),
    Drill(Drill),
    Album(Album),
    Postcard(Postcard),
    Practice(Practice),
    StageDrill(StageDrill),
    Speed(Speed),
    Named(Named),
}

impl Slot {
    pub fn parse(name: &str) -> Result<Self> {
        if name.is_empty() || name.chars().nth(MAX_SLOT_CHARS).is_some() {
            return Err(HostError::BadSlot { max: MAX_SLOT_CHARS }.into());
        }
        let readings = [
            Some(Self::Free(Free)),
            Some(Self::Practice(Practice)),
            Some(Self::StageDrill(StageDrill)),
            Daily::parse(name).map(Self::Daily),
            Level::parse(name).map(Self::Level),
            Challenge::parse(name).map(Self::Challenge),
            Drill::parse(name).map(Self::Drill),
            Speed::parse(name).map(Self::Speed),
            Album::parse(name).map(Self::Album),
            Postcard::parse(name).map(Self::Postcard),
        ];
        // Each has one spelling, so `level-03` is a slot of its own.
        let slot = readings.into_iter().flatten().find(|slot| slot.mode().name() == name);
        Ok(slot.unwrap_or_else(|| Self::Named(Named(name.into()))))
    }

    pub fn mode(&self) -> &dyn Mode {
        match self {
            Self::Free(mode) => mode,
            Self::Daily(mode) => mode,
            Self::Level(mode) => mode,
            Self::Challenge(mode) => mode,
            Self::Drill(mode) => mode,
            Self::Album(mode) => mode,
            Self::Postcard(mode) => mode,
            Self::Practice(mode) => mode,
            Self::StageDrill(mode) => mode,
            Self::Speed(mode) => mode,
            Self::Named(mode) => mode,
        }
    }
}

fn set_code(game: Kind, rest: &str) -> Code {
    format!("{}:{rest}", game.name()).parse().expect("the set codes are valid")
}
