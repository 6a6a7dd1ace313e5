//! Defines the two traits of a game: `Dealing` for its set-up, and `Game` for its positions.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use crate::seed::Dealer;
use crate::{Board, Error, Grid, Kind, Leg, Position, Setup, Size, Span};

/// Each game's set-up implements this. It displays as the part of a code between `:` and `#`.
pub(crate) trait Dealing: fmt::Display {
    fn kind(&self) -> Kind;

    fn size(&self) -> Size;

    fn traits(&self) -> Traits;

    /// Says whether the deal depends on a seed.
    fn is_shuffled(&self) -> bool;

    fn deal(&self, dealer: &mut Dealer) -> Position;

    /// Rebuilds a deal from its [`Game::layout`].
    fn restore(&self, layout: &[u8]) -> Result<Position, Error>;

    /// Returns the set-up under which records are kept. Equally hard set-ups return the same one.
    fn record_class(&self) -> Setup;

    /// Returns the next size up, with the same options.
    fn larger(&self) -> Option<Setup>;

    /// Returns the same game and options on another grid. A game with no grid refuses.
    fn with_grid(&self, _columns: usize, _rows: usize) -> Result<Setup, Error> {
        Err(Error::BadSize { example: self.kind().classic() })
    }

    /// Returns the next size down, which follows this one in a relay.
    fn smaller(&self) -> Option<Setup> {
        None
    }

    /// Says how many of these boards a marathon may have. Returns `None` if they cannot form a series.
    fn marathon(&self) -> Option<Span> {
        None
    }

    /// Returns a text that is the same for all set-ups that one seed turns into the same puzzle.
    fn puzzle(&self) -> String {
        self.to_string()
    }

    /// If this set-up spells out one position, returns the shuffled set-up that a new game should use.
    fn reshuffled(&self) -> Option<Setup> {
        None
    }

    /// Returns the set-up to deal instead when the player has too few photos or pairs of their own.
    fn without_photos(&self) -> Option<Setup> {
        None
    }
}

/// This is what the app must know of a set-up besides its rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Traits {
    /// Moves reveal hidden pieces, so they cannot be taken back.
    pub has_secrets: bool,
    pub is_solo: bool,
    /// Players exchange the game's positions and solutions as text. See [`Game::write_out`].
    pub is_written: bool,
    /// Fewer moves are better, so the game shows their count and can have a par, stars and a review.
    pub counts_moves: bool,
    pub pictures: Pictures,
}

/// This says which pictures the app must supply with a deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pictures {
    None,
    /// The player may choose one picture, which is cut into square tiles.
    Optional(Grid),
    /// The picture is the puzzle, and is shown whole before play.
    Needed(Grid),
    /// The picture is the puzzle, and all of it is cut into shaped pieces.
    Shaped(Grid),
    /// The game needs this many of the player's photos.
    Photos(usize),
    /// The game needs this many pairs from one of the player's own decks.
    Faces(usize),
}

impl Pictures {
    /// Says whether the game is to put a picture together, as tiles or as shaped pieces.
    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Needed(_) | Self::Shaped(_))
    }
}

/// Each game's position implements this. The app keeps the history, the clock and the save.
pub trait Game {
    /// Plays a move. A refused move leaves the position as it was, and a tap that the rules ignore gives
    /// `None`.
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error>;

    /// Lists every move of one piece that [`Game::play`] would accept.
    fn legal_moves(&self) -> Vec<String>;

    fn is_solved(&self) -> bool;

    /// Says how the game ended, or returns `None` while it goes on.
    fn outcome(&self) -> Option<Outcome> {
        self.is_solved().then_some(Outcome::Solved)
    }

    /// Says how much is solved, from 0 to 1, in a game where that can be measured.
    fn progress(&self) -> Option<f64> {
        None
    }

    /// Says which board of a series is in play. A single board returns `None`.
    fn leg(&self) -> Option<Leg> {
        None
    }

    /// Returns all that the player may see.
    fn board(&self) -> Board;

    /// Returns the board for a player who has seen an `earlier` one. A large board may give only what has changed.
    fn board_since(&self, _earlier: &Position) -> Board {
        self.board()
    }

    /// Returns the pieces of a new deal, in the form that [`crate::Setup::restore`] reads.
    fn layout(&self) -> Vec<u8>;

    /// Says how long after a move the app should call [`Game::settle`], if the position changes by itself.
    fn settles_after(&self) -> Option<Duration> {
        None
    }

    fn settle(&mut self) {}

    fn is_computers_turn(&self) -> bool {
        false
    }

    /// Splits a move that was played into moves of one piece each.
    fn single_moves(&self, notation: &str) -> Vec<String> {
        vec![notation.into()]
    }

    /// Writes this position, and `moves` from it, in the notation that players exchange.
    fn write_out(&self, _moves: Option<&[String]>) -> Option<Written> {
        None
    }
}

/// This is one move that was played, as the history keeps it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// This is the move in its standard spelling.
    pub notation: String,
    /// This is what the move adds to the move count.
    pub count: u32,
}

/// This says how a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Outcome {
    /// A player solved it alone.
    Solved,
    Draw,
    /// Players count from 1.
    PlayerWon {
        player: u8,
    },
    /// The only person at the table has won.
    ComputerBeaten,
    ComputerWon,
}

/// This is a game in the notation that speed-solvers use.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Written {
    pub position: String,
    pub solution: Option<String>,
}
