//! The figures of a finished game.

use coach::Par;
use serde::Serialize;
use ts_rs::TS;

use super::Aid;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Win {
    pub id: i64,
    pub code: String,
    /// This is in milliseconds since 1970.
    pub won_at: i64,
    pub elapsed_ms: i64,
    pub moves: u32,
    /// Records count the undone moves too.
    pub all_moves: u32,
    pub par: Option<Par>,
    pub stars: Option<u8>,
    pub aid: Option<Aid>,
    /// It was an unaided first attempt at a fresh deal, so it can set a record.
    pub counts: bool,
}

/// A kind of record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Best {
    Time,
    Moves,
    Par,
}

impl Best {
    /// Lists the records that a game has.
    pub(crate) fn kinds(counts_moves: bool) -> &'static [Self] {
        if counts_moves { &[Self::Time, Self::Moves, Self::Par] } else { &[Self::Time] }
    }
}
