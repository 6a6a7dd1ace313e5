use coach::Par;
use games::{Board, Kind};
use serde::Serialize;
use ts_rs::TS;

use crate::{Best, Cut};

/// All that the page needs to draw a game.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Names this attempt; a new game or a restart has another.
    pub id: i64,
    pub game: Kind,
    pub code: String,
    pub moves: u32,
    pub solved: bool,
    pub elapsed_ms: i64,
    pub clock: ClockState,
    pub can_undo: bool,
    pub can_redo: bool,
    pub assisted: bool,
    /// Absent until `find_par` has searched for it, and in a game for two.
    pub par: Option<Par>,
    /// The most moves that earn three stars, and two.
    pub star_limits: Option<[u32; 2]>,
    /// Earned by the win.
    pub stars: Option<u8>,
    /// The records that the win has just set.
    pub bests: Vec<Best>,
    /// The whole picture is to be shown, until a tap starts the puzzle.
    pub previewing: bool,
    /// The board will change by itself then, so the page asks again.
    pub settles_in_ms: Option<u64>,
    /// The picture on the tiles, or one for each pair of a photo deck.
    pub pictures: Vec<Cut>,
    /// False while the disk refuses this game's moves.
    pub saved: bool,
    pub board: Board,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ClockState {
    /// For the first move.
    Waiting,
    Running,
    Paused,
    /// By the winning move.
    Stopped,
}
