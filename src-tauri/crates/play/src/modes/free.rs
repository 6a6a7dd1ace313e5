//! Free play: any deal of any game.

pub(crate) use games::memory::Skill;
use games::{Code, Kind, Setup, Span};

use super::{Mode, Purpose};
use crate::Result;

/// The game that a photo starts when the player hands one to the app.
pub(crate) const OWN_PICTURE_GAME: Kind = Kind::Swap;
pub(crate) const OWN_PICTURE_SIDES: Span = games::swap::SIDES;

pub(crate) fn on_own_picture(columns: u8, rows: u8, is_joined: bool) -> Result<Code> {
    let of_grid = if is_joined { games::swap::joined_of_grid } else { games::swap::of_grid };
    Ok(of_grid(columns.into(), rows.into())?.into())
}

/// The most pairs that one game is dealt.
pub(crate) const MOST_PAIRS: usize = games::memory::PAIRS.max as usize;

pub(crate) fn is_drawing(name: &str) -> bool {
    games::memory::Deck::has_drawing(name)
}

pub(crate) fn is_joined(setup: &Setup) -> bool {
    matches!(setup, Setup::Joined(_))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Free;

impl Mode for Free {
    fn name(&self) -> String {
        "free".into()
    }

    fn purpose(&self) -> Purpose {
        Purpose::Free
    }

    fn has_options(&self) -> bool {
        true
    }
}
