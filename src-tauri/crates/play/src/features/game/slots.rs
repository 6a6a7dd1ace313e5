//! The rules of free play, and of practice.

use games::Kind;

use crate::state::{AlbumEntry, FREE_SLOT, Purpose, SlotRules};

/// A practice plays on from a move of a finished game. Routes and saves know its slot by this name.
pub(super) const PRACTICE_SLOT: &str = "retry";

pub(crate) fn slot_rules(_: Kind, slot: &str) -> Option<SlotRules> {
    (slot == FREE_SLOT).then(|| SlotRules {
        has_options: true,
        offers_picture: true,
        album_entry: Some(AlbumEntry::Picture),
        ..SlotRules::plain(Purpose::Free)
    })
}

/// These rules also apply to any slot that no feature recognises.
pub(crate) fn practice_rules() -> SlotRules {
    SlotRules { offers_new_game: false, ..SlotRules::plain(Purpose::Practice) }
}
