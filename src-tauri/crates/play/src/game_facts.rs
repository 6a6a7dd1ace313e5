//! What this crate must know about particular games. Apart from a slot's own deals, no other file names a game.

pub(crate) use games::memory::Skill;
use games::{Code, Kind, Setup, Span};

/// The game that a picture of the album, or a postcard, is played in.
pub(crate) const PICTURE_GAME: Kind = Kind::Swap;
pub(crate) const PICTURE_GAME_SIDES: Span = games::swap::SIDES;

/// The most pairs of cards that one game is dealt.
pub(crate) const MOST_PAIRS: usize = games::memory::PAIRS.max as usize;

/// The picture game's options as the album's setting gives them. The caller then chooses the grid.
pub(crate) fn picture_setup(join_pieces: bool) -> Setup {
    games::swap::setup(4, 4, join_pieces).expect("the classic size is valid")
}

pub(crate) fn is_drawing(name: &str) -> bool {
    games::memory::Deck::has_drawing(name)
}

/// Reads a code that is written in this crate's source, without its game's name.
pub(crate) fn fixed_code(game: Kind, rest: &str) -> Code {
    format!("{}:{rest}", game.name()).parse().expect("the fixed codes are valid")
}
