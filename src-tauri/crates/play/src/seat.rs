use games::Kind;

use crate::Result;
use crate::attempt::{Attempt, Saved};
use crate::modes::{Free, Mode, Slot};

/// Where one game in progress is kept: a game and a slot.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Seat {
    pub(crate) game: Kind,
    pub(crate) slot: Slot,
}

impl Seat {
    pub fn free(game: Kind) -> Self {
        Self { game, slot: Slot::Free(Free) }
    }

    pub fn parse(game: &str, slot: Option<&str>) -> Result<Self> {
        Self::new(game.parse()?, slot)
    }

    pub(crate) fn new(game: Kind, slot: Option<&str>) -> Result<Self> {
        slot.map_or(Ok(Self::free(game)), |slot| Ok(Self { game, slot: Slot::parse(slot)? }))
    }

    /// A saved game, and where it belongs.
    pub(crate) fn restore(saved: &Saved) -> Result<(Self, Attempt)> {
        let attempt = Attempt::restore(saved)?;
        Ok((Self::new(attempt.deal.code.setup.kind(), Some(&saved.slot))?, attempt))
    }

    pub(crate) fn mode(&self) -> &dyn Mode {
        self.slot.mode()
    }
}
