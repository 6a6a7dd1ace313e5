//! What the album knows of a photo besides its pixels. Each part has a rule by which two devices agree on it.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use games::Kind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game_facts::{ALBUM_GAMES, PIECE_COUNTS};

/// A wrapped photo's slot is named with this prefix and the photo's id. A win there unwraps it.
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Membership {
    /// This is the time of the photo's latest move into or out of the collection.
    pub at: i64,
    pub is_in: bool,
    /// A photo that has moved more than once keeps the time of its first move here, and so its place in the order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_at: Option<i64>,
    /// If a folder put the photo into the collection, this is a hash of the folder's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<u32>,
}

/// Says in which game a picture is played, and with about how many tiles or pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PuzzleSize {
    pub game: Kind,
    pub pieces: u16,
}

impl Caption {
    /// A gift's caption is timed in seconds and the player's own in milliseconds, so their own is always later.
    const FIRST_OWN_TIME: i64 = 100_000_000_000;

    /// The sender's own caption loses its time. One that came in a gift keeps it, so that passing it on cannot
    /// undo its author's later correction.
    pub fn for_gift(self) -> Self {
        Self { at: if self.at < Self::FIRST_OWN_TIME { self.at } else { 0 }, ..self }
    }

    /// Times a caption from a gift that was written so many seconds after the start of 1970.
    pub fn received(self, written_at: i64) -> Self {
        let at = if self.at > 0 { self.at.min(written_at) } else { written_at };
        Self { at: at.clamp(0, Self::FIRST_OWN_TIME - 1), ..self }
    }
}

impl Membership {
    /// A collection's photos are in the order of this.
    pub fn place(self) -> i64 {
        self.first_at.unwrap_or(self.at)
    }

    fn joined_with(self, other: Self) -> Self {
        let latest = Self { folder: None, ..self }.max(Self { folder: None, ..other });
        Self { folder: self.folder.max(other.folder), ..latest }
    }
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

    /// Lists the collections that hold the photo.
    pub fn held_by(&self) -> impl Iterator<Item = (&str, Membership)> {
        self.collections.iter().filter(|(_, member)| member.is_in).map(|(id, &member)| (&id[..], member))
    }

    /// The change counts as later than the last one, even if another device's clock was ahead.
    pub fn set_caption(&mut self, text: String, now: i64) {
        let at = now.max(Caption::FIRST_OWN_TIME).max(self.caption.as_ref().map_or(0, |last| last.at) + 1);
        self.caption = Some(Caption { at, text });
    }

    /// Puts the photo into a collection, or takes it out. The change counts as later than the last one.
    pub fn set_membership(&mut self, collection: &str, is_in: bool, now: i64) {
        let last = self.collections.get(collection).copied();
        if last.is_some_and(|last| last.is_in) != is_in {
            let (first_at, last) = (last.map(Membership::place), last.unwrap_or_default());
            let moved = Membership { at: now.max(last.at + 1), is_in, first_at, ..last };
            self.collections.insert(collection.into(), moved);
        }
    }

    /// The result does not depend on which is which. A photo that either device has as its own is not wrapped.
    pub fn joined_with(mut self, other: Self) -> Self {
        for (id, theirs) in other.collections {
            self.collections.entry(id).and_modify(|ours| *ours = ours.joined_with(theirs)).or_insert(theirs);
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
