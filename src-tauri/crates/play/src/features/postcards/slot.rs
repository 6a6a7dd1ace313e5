//! Each received postcard has a slot with one deal, whose picture is hidden until it is solved.

use games::Kind;

use crate::game_facts::ALBUM_GAMES;
use crate::state::{AlbumEntry, Purpose, SlotRules};

pub(super) const PREFIX: &str = "postcard-";

pub(crate) fn slot_of(id: &str) -> String {
    format!("{PREFIX}{id}")
}

/// Gives the postcard's id, if the slot is a postcard's.
pub(crate) fn id_in(slot: &str) -> Option<&str> {
    slot.strip_prefix(PREFIX)
}

pub(crate) fn slot_rules(game: Kind, slot: &str) -> Option<SlotRules> {
    Some(SlotRules {
        album_entry: Some(AlbumEntry::Postcard(id_in(slot)?.into())),
        previews_picture: false,
        allows_peek: false,
        scores: Box::new(move |_| ALBUM_GAMES.contains(&game)),
        ..SlotRules::single_deal(Purpose::Postcard)
    })
}
