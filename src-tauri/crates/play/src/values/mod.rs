//! Plain data that is both stored and shown. Nothing here reads a file or plays a move.

pub(crate) mod built_in;
mod deck;
mod deck_versions;
mod desk;
mod notes;
mod picture;
mod room;
mod saved_game;
mod settings;
mod win;

use games::Kind;

pub use self::deck::{DealtDeck, Face, OwnDeck};
pub(crate) use self::deck::{
    MAX_PAIRS, MAX_WORD_CHARS, Pair, checked_line, is_too_long, numbered_name, one_line,
};
pub(crate) use self::deck_versions::{KeptDeck, OpenRuns, Relation, Versions, origin_of};
pub use self::desk::{Desk, DeskLimits};
pub use self::notes::PuzzleSize;
pub(crate) use self::notes::{Caption, Membership, Notes, WRAPPED_SLOT_PREFIX};
pub use self::picture::{Cut, PictureInfo};
pub(crate) use self::picture::{ID_DIGITS, MAX_NAME_CHARS, is_photo_id};
pub use self::room::Room;
pub use self::saved_game::Aid;
pub(crate) use self::saved_game::{PracticeStart, SavedGame, StoredPar, duration, has_no_faces, millis};
pub(crate) use self::settings::DEVICE_SETTINGS;
pub use self::settings::{AlbumOrder, ChildShelf, ChildSize, Settings, Theme};
pub use self::win::{Best, Win};

/// Ids and times stay below this, so that a JavaScript number holds them exactly.
pub(crate) const LARGEST_NUMBER: i64 = 1 << 48;

/// A game and one of its slots. Each has its own current save, and its own earlier ones.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct SlotId {
    pub(crate) game: Kind,
    /// The slot's name as it is stored, and as commands and routes give it.
    pub(crate) slot: String,
}

/// Ids must differ between devices, so they are random even when deals are seeded.
pub(crate) fn new_id() -> i64 {
    rand::random_range(1..LARGEST_NUMBER)
}

pub(crate) fn new_text_id() -> String {
    format!("{:x}", new_id())
}
