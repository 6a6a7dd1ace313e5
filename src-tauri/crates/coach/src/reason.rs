//! Lists all that the coach can say of a move. The page words it, and `tests/truth.rs` checks it against the
//! board.

use serde::Serialize;
use ts_rs::TS;

/// This says why a move is good, or which step of a lesson it belongs to.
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
    /// The tile goes home and will not move again.
    TileHome {
        tile: u8,
    },
    TileHomeForNow {
        tile: u8,
    },
    TileCloser {
        tile: u8,
    },
    /// The tile makes room for `other`, which slides next and gets nearer its home.
    TileAside {
        tile: u8,
        other: u8,
    },
    SwapOneHome,
    SwapBothHome,
    PiecesJoin,
    PieceHome,
    /// The move gains nothing now, but prepares a later one.
    PieceAside,
    StartWithCorner,
    NotUpright,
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
    /// A tower with an odd number of discs is going to `peg`, so its smallest disc goes there first.
    OddTower {
        discs: u8,
        peg: u8,
    },
    /// A tower with an even number of discs is going to `peg`, so its smallest disc goes to `spare` first.
    EvenTower {
        discs: u8,
        peg: u8,
        spare: u8,
    },
    /// `disc` is the largest that is not home, and all smaller discs must go to `peg`.
    Gather {
        disc: u8,
        peg: u8,
    },
    /// The discs smaller than `disc` must go to `peg`. `next` goes there first, and those above it make way.
    GatherInOrder {
        disc: u8,
        peg: u8,
        next: u8,
    },
    /// With four pegs, the two smallest discs wait on `peg` while larger ones move.
    TowerParked {
        peg: u8,
    },
    /// The two smallest discs move to `peg`, out of the way of `larger`.
    TowerAside {
        peg: u8,
        larger: u8,
    },
    /// The two smallest discs move to `peg`, on top of the third.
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
    /// The move leads to a position from which the tiles being placed can go straight home.
    LineUp,
    /// Each slide from here on brings a tile nearer.
    StraightHome,
}

/// This says why a move in a drill was wrong.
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
