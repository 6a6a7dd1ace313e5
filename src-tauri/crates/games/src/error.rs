//! Lists the reasons for refusing a code or a move.

use serde::Serialize;
use ts_rs::TS;

/// This says why a code or a move was refused. Pegs, cells and cards count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
#[ts(rename = "RuleError")]
pub enum Error {
    #[error("the code is empty")]
    EmptyCode,
    #[error("a code has at most {max} characters")]
    CodeTooLong { max: usize },
    #[error("there is no game called “{name}”")]
    UnknownGame { name: String },
    #[error("the size is missing or unreadable; write it like {example}")]
    BadSize { example: &'static str },
    #[error("{size} is not between {min} and {max}")]
    SizeOutOfRange { size: String, min: u8, max: u8 },
    #[error("this game has no option “{name}”")]
    UnknownOption { name: String },
    #[error("the option “{name}” is given twice")]
    OptionTwice { name: String },
    #[error("the option “{name}” takes one of: {choices}")]
    BadOption { name: &'static str, choices: String },
    #[error("a seed is 1 to {max} letters, digits or hyphens")]
    BadSeed { max: usize },
    #[error("a start has a peg from 1 to {pegs} for each of {discs} discs")]
    BadStart { discs: u8, pegs: u8 },
    #[error("a relay starts from a square board or a tower that is larger than the smallest")]
    BadRelay,
    #[error("move {number} of the scramble has no tile to slide")]
    BadScramble { number: usize },
    #[error("the rows differ in length")]
    UnevenRows,
    #[error("{count} tiles make no square board; split the rows with slashes")]
    NotSquare { count: usize },
    #[error("“{tile}” is not a tile; tiles run from 0 to {max}")]
    BadTile { tile: String, max: usize },
    #[error("tile {tile} appears twice")]
    TileTwice { tile: u8 },
    #[error("this position cannot be solved")]
    Unsolvable,
    #[error("this position is already solved")]
    AlreadySolved,
    #[error("{count} pieces are more than the {max} that a jigsaw may have")]
    TooManyPieces { count: usize, max: usize },
    #[error("the saved position does not fit its game")]
    BadLayout,

    #[error("that is not a move; write it like {example}")]
    BadNotation { example: &'static str },
    /// The game's classic form would allow the move, but this variant does not.
    #[error("the rule “{rule}” does not allow that move")]
    AgainstRule { rule: &'static str },
    #[error("pegs run from 1 to {max}")]
    NoSuchPeg { max: usize },
    #[error("peg {peg} is empty")]
    EmptyPeg { peg: usize },
    #[error("disc {disc} lies under another disc")]
    DiscCovered { disc: u8 },
    #[error("the disc is on that peg already")]
    SamePeg,
    #[error("disc {disc} is too large to rest on disc {onto}")]
    DiscTooLarge { disc: u8, onto: u8 },
    #[error("no tile can slide that way")]
    NoTileThatWay,
    #[error("tile {tile} is not in the gap's row or column")]
    TileNotInLine { tile: u8 },
    #[error("cells run from 1 to {max}")]
    NoSuchCell { max: usize },
    #[error("a tile cannot be swapped with itself")]
    SameCell,
    #[error("cards run from 1 to {max}")]
    NoSuchCard { max: usize },
    #[error("pieces run from 1 to {max}")]
    NoSuchPiece { max: usize },
    #[error("trays run from 1 to {max}")]
    NoSuchTray { max: u8 },
    #[error("the piece is in its place, and stays there")]
    PieceFixed,
    #[error("only a piece on its own can be turned or put in a tray")]
    PieceJoined,
    #[error("the move puts piece {piece} down twice")]
    PieceTwice { piece: usize },
    #[error("a piece would be off the table")]
    OffTable,
}
