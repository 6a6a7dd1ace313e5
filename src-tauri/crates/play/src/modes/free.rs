//! Free play: any deal of any game.

use games::{Code, Kind, Span};

use super::{Mode, Purpose};
use crate::Result;

/// The game that a photo starts when the player hands one to the app.
pub(crate) const OWN_PICTURE_GAME: Kind = Kind::Swap;
pub(crate) const OWN_PICTURE_SIDES: Span = games::swap::SIDES;

pub(crate) fn on_own_picture(columns: u8, rows: u8) -> Result<Code> {
    Ok(games::swap::of_grid(columns.into(), rows.into())?.into())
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
}
