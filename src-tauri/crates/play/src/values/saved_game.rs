//! A game as the database and an export hold it.

use std::time::Duration;

use coach::{Par, ParKind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cut, DealtDeck, Desk, LARGEST_NUMBER, Room};

/// Why a win is not the player's own work.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    /// The player saw the hidden cards before a restart.
    Seen,
    Coach,
}

/// The win that a practice plays on from, and how many of its moves come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PracticeStart {
    pub win: i64,
    pub step: usize,
}

/// A par in the form that every release has stored.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredPar {
    pub moves: f64,
    pub exact: bool,
}

impl From<Par> for StoredPar {
    fn from(Par { moves, kind }: Par) -> Self {
        Self { moves, exact: kind == ParKind::Proved }
    }
}

impl From<StoredPar> for Par {
    /// Only a mean has a fraction. The first release marked means as exact, so the fraction is looked at first.
    fn from(StoredPar { moves, exact }: StoredPar) -> Self {
        let kind = match (moves.fract() == 0.0, exact) {
            (false, _) => ParKind::Mean,
            (true, true) => ParKind::Proved,
            (true, false) => ParKind::Found,
        };
        Self { moves, kind }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SavedGame {
    pub id: i64,
    /// The id that the attempt was dealt with. It is written only where it differs from `id`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<i64>,
    pub slot: String,
    /// An id that all attempts at one deal share.
    pub deal: i64,
    pub code: String,
    pub layout: Vec<u8>,
    pub pictures: Vec<Cut>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<DealtDeck>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub photos_available: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Room>,
    pub par: Option<StoredPar>,
    /// The moves that reach par, split by spaces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub way: Option<String>,
    #[serde(rename = "source", default, skip_serializing_if = "Option::is_none")]
    pub practice_start: Option<PracticeStart>,
    #[serde(flatten, with = "aid_as_flags")]
    pub aid: Option<Aid>,
    /// It is a further win in a slot that scores only its first.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub repeat: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub given_up: bool,
    pub fresh: bool,
    /// The moves, split by spaces.
    pub moves: String,
    /// The game's clock at each move, in milliseconds.
    pub times: Vec<i64>,
    /// How many of the moves are played. The rest can be redone.
    pub cursor: u32,
    pub undone: u32,
    pub elapsed_ms: i64,
    /// This, `played_at` and `begun_at` are in milliseconds since 1970.
    pub won_at: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_at: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun_at: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub desk: Option<Desk>,
}

/// Says whether a game has no picture and no card of the player's own, as after their removal.
pub(crate) fn has_no_faces(pictures: &[Cut], deck: Option<&DealtDeck>) -> bool {
    pictures.is_empty() && deck.is_none_or(|dealt| dealt.deck.pairs.is_empty())
}

impl SavedGame {
    pub fn origin(&self) -> i64 {
        self.origin.unwrap_or(self.id)
    }

    /// Says whether the game shows no picture and no card of the player's own.
    pub fn is_blank(&self) -> bool {
        has_no_faces(&self.pictures, self.deck.as_ref())
    }
}

/// Replays and exports hold the aid as two flags.
mod aid_as_flags {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Aid;

    #[derive(Serialize, Deserialize)]
    struct Flags {
        assisted: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        seen: bool,
    }

    pub fn serialize<S: Serializer>(aid: &Option<Aid>, serializer: S) -> Result<S::Ok, S::Error> {
        Flags { assisted: aid.is_some(), seen: *aid == Some(Aid::Seen) }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Aid>, D::Error> {
        let Flags { assisted, seen } = Flags::deserialize(deserializer)?;
        Ok(assisted.then_some(if seen { Aid::Seen } else { Aid::Coach }))
    }
}

pub(crate) fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}

pub(crate) fn duration(milliseconds: i64) -> Duration {
    Duration::from_millis(milliseconds.clamp(0, LARGEST_NUMBER) as u64)
}
