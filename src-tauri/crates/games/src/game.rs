//! The two halves of a game: its set-up, which deals, and its rules, which play.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use crate::seed::Dealer;
use crate::{Board, Error, Grid, Kind, Leg, Position, Setup, Size, Span};

/// A game with its size and options. It displays as the part of a code between `:` and `#`.
pub(crate) trait Dealing: fmt::Display {
    fn kind(&self) -> Kind;

    fn size(&self) -> Size;

    fn traits(&self) -> Traits;

    /// Whether its deal depends on a seed.
    fn is_shuffled(&self) -> bool;

    fn deal(&self, dealer: &mut Dealer) -> Position;

    /// Rebuilds a deal from its [`Game::layout`].
    fn restore(&self, layout: &[u8]) -> Result<Position, Error>;

    /// The set-up that stands for all that are equally hard, and so share their records.
    fn record_class(&self) -> Setup;

    /// The next size up, with the same options.
    fn larger(&self) -> Option<Setup>;

    /// Returns the same game and options on another grid. A game with no grid refuses.
    fn with_grid(&self, _columns: usize, _rows: usize) -> Result<Setup, Error> {
        Err(Error::BadSize { example: self.kind().classic() })
    }

    /// The next in a relay.
    fn smaller(&self) -> Option<Setup> {
        None
    }

    /// How many such boards a marathon may have. None if there is no series of them.
    fn marathon(&self) -> Option<Span> {
        None
    }

    /// The same for set-ups that one seed turns into the same puzzle.
    fn puzzle(&self) -> String {
        self.to_string()
    }

    /// What a new game is dealt from, if this set-up spells out one position.
    fn reshuffled(&self) -> Option<Setup> {
        None
    }

    /// What takes over from [`Pictures::Photos`] when the player has too few.
    fn without_photos(&self) -> Option<Setup> {
        None
    }
}

/// What a host must know of a set-up besides its rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Traits {
    /// Play uncovers what the deal hides, so a move cannot be taken back.
    pub has_secrets: bool,
    pub is_solo: bool,
    /// Players exchange its positions and solutions as text: see [`Game::write_out`].
    pub is_written: bool,
    pub pictures: Pictures,
}

/// The pictures that a host deals along with the pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pictures {
    None,
    /// One, if the player wants it, cut into square tiles.
    Optional(Grid),
    /// The picture is the puzzle, and is shown whole before play.
    Needed(Grid),
    /// So many of the player's photos.
    Photos(usize),
    /// So many pairs from a deck of the player's own.
    Faces(usize),
}

/// What the host needs from a position. History, clock and saving are the host's.
pub trait Game {
    /// Plays a move, or leaves the position as it was. `None` is a tap that the rules ignore.
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error>;

    /// Every move that [`Game::play`] would play, a piece at a time.
    fn legal_moves(&self) -> Vec<String>;

    fn is_solved(&self) -> bool;

    /// None until the game is over.
    fn outcome(&self) -> Option<Outcome> {
        self.is_solved().then_some(Outcome::Solved)
    }

    /// How much of it is done, from 0 to 1, in a game where that shows.
    fn progress(&self) -> Option<f64> {
        None
    }

    /// None unless it is one of a series of boards.
    fn leg(&self) -> Option<Leg> {
        None
    }

    /// All that the player may see.
    fn board(&self) -> Board;

    /// The pieces of a fresh deal, as [`crate::Setup::restore`] reads them back.
    fn layout(&self) -> Vec<u8>;

    /// How long after a move the position changes by itself, through [`Game::settle`].
    fn settles_after(&self) -> Option<Duration> {
        None
    }

    fn settle(&mut self) {}

    fn is_computers_turn(&self) -> bool {
        false
    }

    /// A move that was played, as moves of one piece each.
    fn single_moves(&self, notation: &str) -> Vec<String> {
        vec![notation.into()]
    }

    /// This position, and `moves` from it, as players write them.
    fn write_out(&self, _moves: Option<&[String]>) -> Option<Written> {
        None
    }
}

/// A move that was played: one step of history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// The move in its standard spelling.
    pub notation: String,
    /// What it adds to the move count.
    pub count: u32,
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Outcome {
    /// By a player alone.
    Solved,
    Draw,
    /// Counted from 1.
    PlayerWon {
        player: u8,
    },
    ComputerBeaten,
    ComputerWon,
}

/// A game as speed-solvers write it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Written {
    pub position: String,
    pub solution: Option<String>,
}
