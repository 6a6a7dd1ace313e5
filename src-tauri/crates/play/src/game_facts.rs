//! What this crate must know about particular games. Apart from a slot's own deals, no other file names a game.

use std::ops::RangeInclusive;

pub(crate) use games::jigsaw::{Jigsaw as PieceTable, MOST_TRAYS, Point};
pub(crate) use games::memory::{MOST_PLAYERS, Skill};
use games::{Code, Kind, Position, Setup, Span};

/// These games have a card on the home screen, and levels.
pub(crate) const HOME_GAMES: [Kind; 4] = [Kind::Hanoi, Kind::Sliding, Kind::Swap, Kind::Memory];

/// A picture of the album, or a postcard, can be played in either of these. Each has a save of its own.
pub(crate) const ALBUM_GAMES: [Kind; 2] = [PICTURE_GAME, PIECES_GAME];
/// This game has shaped pieces, and no par.
pub(crate) const PIECES_GAME: Kind = Kind::Jigsaw;
/// This game has tiles, and a postcard is sent as a deal of it.
pub(crate) const PICTURE_GAME: Kind = Kind::Swap;
pub(crate) const PICTURE_GAME_SIDES: Span = games::swap::SIDES;

/// A picture can be cut into this many tiles or pieces.
pub(crate) const PIECE_COUNTS: RangeInclusive<usize> = 4..=games::jigsaw::MOST_PIECES;

/// The most pairs of cards that one game is dealt.
pub(crate) const MOST_PAIRS: usize = games::memory::PAIRS.max as usize;

/// The picture game's options as the album's setting gives them. The caller then chooses the grid.
pub(crate) fn picture_setup(join_pieces: bool) -> Setup {
    games::swap::setup(4, 4, join_pieces).expect("the classic size is valid")
}

/// The pieces game without options. The caller then chooses the grid.
pub(crate) fn pieces_setup() -> Setup {
    fixed_code(PIECES_GAME, "2x2").setup
}

pub(crate) fn piece_table(position: &Position) -> Option<&PieceTable> {
    if let Position::Jigsaw(table) = position { Some(table) } else { None }
}

/// Gives a game of cards with no more than this many pairs, if there is so small a game.
pub(crate) fn with_at_most(setup: &Setup, pairs: usize) -> Option<Setup> {
    if let Setup::Memory(cards) = setup { cards.with_at_most(pairs).map(Setup::Memory) } else { None }
}

pub(crate) fn is_drawing(name: &str) -> bool {
    games::memory::Deck::has_drawing(name)
}

/// Reads a code that is written in this crate's source, without its game's name.
pub(crate) fn fixed_code(game: Kind, rest: &str) -> Code {
    format!("{}:{rest}", game.name()).parse().expect("the fixed codes are valid")
}
