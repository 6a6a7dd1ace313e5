//! All that the coach can say of a move. The page words it, and `tests/truth.rs` holds each to the board.

use serde::Serialize;
use ts_rs::TS;

/// Why a move is good, or the step of a lesson that it belongs to. The page words it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
pub enum Reason {
    DiscHome {
        disc: u8,
        peg: u8,
    },
    DiscAside {
        disc: u8,
        peg: u8,
        larger: u8,
    },
    /// For good.
    TileHome {
        tile: u8,
    },
    TileHomeForNow {
        tile: u8,
    },
    TileCloser {
        tile: u8,
    },
    /// The next tile to slide takes its cell, and gains by it.
    TileAside {
        tile: u8,
        other: u8,
    },
    SwapOneHome,
    SwapBothHome,
    PiecesJoin,
    PieceHome,
    /// Only a later move gains by it.
    PieceAside,
    NewCard,
    NewSecondCard,
    KnownPair,
    KnownPartner,
    /// A variant's rule forbids the direct way.
    RoundTheRule,

    FreeDisc {
        disc: u8,
        peg: u8,
    },
    MoveFreedDisc {
        disc: u8,
        peg: u8,
    },
    /// A whole tower sets out for `peg`, and so does its smallest disc.
    OddTower {
        discs: u8,
        peg: u8,
    },
    /// Its smallest disc goes to `spare`.
    EvenTower {
        discs: u8,
        peg: u8,
        spare: u8,
    },
    /// All that are smaller than `disc`, the largest that is not home, go to `peg`.
    Gather {
        disc: u8,
        peg: u8,
    },
    /// Of the two smallest discs, as is the next.
    TowerAside {
        peg: u8,
        larger: u8,
    },
    TowerOnTop {
        peg: u8,
    },
    SmallestRound {
        first: u8,
        second: u8,
        third: u8,
    },
    OnlyOtherMove,
    GapToCorner,
    PlaceTile {
        tile: u8,
        row: u8,
    },
    ParkInRow {
        first: u8,
        second: u8,
    },
    BringBelow {
        first: u8,
        second: u8,
    },
    ParkInColumn {
        first: u8,
        second: u8,
    },
    BringBeside {
        first: u8,
        second: u8,
    },
    Untangle {
        first: u8,
        second: u8,
    },
    TurnIn {
        first: u8,
        second: u8,
    },
    LastSquare,
    /// On the way to a position from which the tiles in hand go home directly.
    LineUp,
    /// Each slide from here on brings a tile nearer.
    StraightHome,
}

/// Why a move in a drill was wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
pub enum Fault {
    DiscWasHome { disc: u8 },
    BlocksPeg { disc: u8, peg: u8, larger: u8 },
    CoversDisc { disc: u8, larger: u8 },
    LongerWay,
    GapAway,
    TileWasFinished { tile: u8 },
    TileAway { tile: u8 },
    TileWasParked { first: u8, second: u8 },
    OtherWayRound,
}
