//! Naming a save: a game, a slot, and the rules that follow from them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use games::Kind;

use super::{Attempt, SlotRules};
use crate::error::{AppError, Result};
use crate::values::{SavedGame, SlotId};

/// The slot that a command uses when it names none.
pub(crate) const FREE_SLOT: &str = "free";
const MAX_SLOT_CHARS: usize = 64;

/// Says where one game in progress is kept, and by which rules it is played.
#[derive(Clone)]
pub struct SaveKey {
    id: SlotId,
    pub(crate) rules: Arc<SlotRules>,
}

/// Finds the rules for a slot's name. The features own those rules, so the launch hands this function down.
#[derive(Clone, Copy)]
pub(crate) struct Slots(pub fn(Kind, &str) -> SlotRules);

impl Slots {
    pub fn key(self, game: Kind, slot: Option<&str>) -> Result<SaveKey> {
        let slot = slot.unwrap_or(FREE_SLOT);
        if slot.is_empty() || slot.chars().nth(MAX_SLOT_CHARS).is_some() {
            return Err(AppError::BadSlot { max: MAX_SLOT_CHARS }.into());
        }
        Ok(SaveKey { id: SlotId { game, slot: slot.into() }, rules: self.0(game, slot).into() })
    }

    /// Makes the key of a slot whose name the app itself has written.
    pub fn own_key(self, game: Kind, slot: &str) -> SaveKey {
        self.key(game, Some(slot)).expect("the app's own slot names are short")
    }

    pub fn free(self, game: Kind) -> SaveKey {
        self.own_key(game, FREE_SLOT)
    }

    /// Replays a saved game, and says where it belongs.
    pub fn restore(self, saved: &SavedGame) -> Result<(SaveKey, Attempt)> {
        let attempt = Attempt::restore(saved)?;
        Ok((self.key(attempt.deal.code.setup.kind(), Some(&saved.slot))?, attempt))
    }
}

impl Deref for SaveKey {
    type Target = SlotId;

    fn deref(&self) -> &SlotId {
        &self.id
    }
}

impl PartialEq for SaveKey {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for SaveKey {}

impl Hash for SaveKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

impl fmt::Debug for SaveKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}
