//! Implements Memory, for one to four players.

mod deck;
mod rules;
mod setup;

pub use deck::{Deck, PAIRS};
pub use rules::{Card, Memory, MemoryBoard};
pub(crate) use setup::variants;
pub use setup::{MOST_PLAYERS, MemoryChoice, MemorySize, Setup, Skill};
