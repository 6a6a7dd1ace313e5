use std::ops::{Deref, DerefMut};
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::{excerpt, tidy};
use crate::{Error, hanoi, memory, sliding, swap};

/// What the host needs from a game. History, clock and saving are the host's.
pub trait Game {
    /// Plays a move, or leaves the position as it was. `None` is a tap that the rules ignore.
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error>;

    fn is_solved(&self) -> bool;

    /// All that the player may see.
    fn board(&self) -> Board;

    /// The pieces of a fresh deal, as [`crate::Setup::restore`] reads them back.
    fn layout(&self) -> Vec<u8>;

    /// How long after a move the position changes by itself, through [`Game::settle`].
    fn settles_after(&self) -> Option<Duration> {
        None
    }

    fn settle(&mut self) {}
}

/// A move that was played: one step of history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// The move in its standard spelling.
    pub notation: String,
    /// The move that takes it back, in a game that has undo.
    pub inverse: Option<String>,
    /// What it adds to the move count.
    pub count: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Hanoi,
    Sliding,
    Swap,
    Memory,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Hanoi, Self::Sliding, Self::Swap, Self::Memory];

    pub fn name(self) -> &'static str {
        match self {
            Self::Hanoi => "hanoi",
            Self::Sliding => "sliding",
            Self::Swap => "swap",
            Self::Memory => "memory",
        }
    }

    /// The code of the game's default form.
    pub fn classic(self) -> &'static str {
        match self {
            Self::Hanoi => "hanoi:3",
            Self::Sliding => "sliding:4x4",
            Self::Swap => "swap:4x4",
            Self::Memory => "memory:5",
        }
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = tidy(&excerpt(text.trim()));
        Self::ALL.into_iter().find(|kind| kind.name() == name).ok_or(Error::UnknownGame { name })
    }
}

/// A legal position of any game. It dereferences to its [`Game`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Position {
    Hanoi(hanoi::Hanoi),
    Sliding(sliding::Sliding),
    Swap(swap::Swap),
    Memory(memory::Memory),
}

impl Deref for Position {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Hanoi(game) => game,
            Self::Sliding(game) => game,
            Self::Swap(game) => game,
            Self::Memory(game) => game,
        }
    }
}

impl DerefMut for Position {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Hanoi(game) => game,
            Self::Sliding(game) => game,
            Self::Swap(game) => game,
            Self::Memory(game) => game,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum Board {
    Hanoi(hanoi::HanoiBoard),
    Sliding(sliding::SlidingBoard),
    Swap(swap::SwapBoard),
    Memory(memory::MemoryBoard),
}
