//! What the album knows of a photo besides its pixels. Each part has a rule by which two devices agree on it.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use games::Kind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game_facts::{ALBUM_GAMES, PIECE_COUNTS};

/// A wrapped photo is played in the slot that has this and its id, and a win there unwraps it.
pub(crate) const WRAPPED_SLOT_PREFIX: &str = "wrapped-";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Notes {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken_on: Option<NaiveDate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caption: Option<Caption>,
    /// A collection that the photo has left stays listed, so that the move reaches the player's other devices.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub collections: BTreeMap<String, Membership>,
    /// The photo came only as a gift, to be solved at this size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrapped: Option<PuzzleSize>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Caption {
    pub at: i64,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Membership {
    pub at: i64,
    pub is_in: bool,
}

/// Says in which game a picture is played, and with about how many tiles or pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PuzzleSize {
    pub game: Kind,
    pub pieces: u16,
}

impl Caption {
    /// A gift's captions count their versions from 0 in place of a time, so the player's own is always later.
    pub const FIRST_OWN_TIME: i64 = 1_000_000;
}

impl PuzzleSize {
    pub(crate) fn is_sound(self) -> bool {
        ALBUM_GAMES.contains(&self.game) && PIECE_COUNTS.contains(&self.pieces.into())
    }
}

impl Notes {
    /// Gives none if there is no caption, or it has been cleared.
    pub fn caption(&self) -> Option<&str> {
        self.caption.as_ref().map(|caption| &caption.text[..]).filter(|text| !text.is_empty())
    }

    /// Lists the collections that hold the photo, each with the time at which it was put there.
    pub fn held_by(&self) -> impl Iterator<Item = (&str, i64)> {
        self.collections.iter().filter(|(_, member)| member.is_in).map(|(id, member)| (&id[..], member.at))
    }

    /// The change counts as later than the last one, even if another device's clock was ahead.
    pub fn set_caption(&mut self, text: String, now: i64) {
        let at = now.max(Caption::FIRST_OWN_TIME).max(self.caption.as_ref().map_or(0, |last| last.at) + 1);
        self.caption = Some(Caption { at, text });
    }

    /// Puts the photo into a collection, or takes it out. The change counts as later than the last one.
    pub fn set_membership(&mut self, collection: &str, is_in: bool, now: i64) {
        let last = self.collections.get(collection);
        if last.is_some_and(|last| last.is_in) != is_in {
            let at = now.max(last.map_or(0, |last| last.at) + 1);
            self.collections.insert(collection.into(), Membership { at, is_in });
        }
    }

    /// The result does not depend on which is which. A photo that either device has as its own is not wrapped.
    pub fn joined_with(mut self, other: Self) -> Self {
        for (id, theirs) in other.collections {
            self.collections.entry(id).and_modify(|ours| *ours = theirs.max(*ours)).or_insert(theirs);
        }
        let easier = |(ours, theirs)| {
            std::cmp::min_by_key(ours, theirs, |size: &PuzzleSize| (size.pieces, size.game.name()))
        };
        Self {
            taken_on: self.taken_on.into_iter().chain(other.taken_on).min(),
            caption: self.caption.max(other.caption),
            collections: self.collections,
            wrapped: self.wrapped.zip(other.wrapped).map(easier),
        }
    }
}
