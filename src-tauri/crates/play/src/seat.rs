use games::Kind;

use crate::{HostError, Result};

const FREE_PLAY: &str = "free";
const MAX_SLOT_CHARS: usize = 64;

/// Where one game in progress is kept: a game and a slot.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Seat {
    pub(crate) game: Kind,
    pub(crate) slot: String,
}

impl Seat {
    pub fn free(game: Kind) -> Self {
        Self { game, slot: FREE_PLAY.into() }
    }

    pub fn parse(game: &str, slot: Option<&str>) -> Result<Self> {
        Self::new(game.parse()?, slot)
    }

    pub(crate) fn new(game: Kind, slot: Option<&str>) -> Result<Self> {
        let slot = slot.unwrap_or(FREE_PLAY);
        if slot.is_empty() || slot.chars().nth(MAX_SLOT_CHARS).is_some() {
            return Err(HostError::BadSlot { max: MAX_SLOT_CHARS }.into());
        }
        Ok(Self { game, slot: slot.into() })
    }
}
