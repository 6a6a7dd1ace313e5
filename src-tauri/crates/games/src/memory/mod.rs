//! Implements Memory, for one player or two.

mod deck;
mod rules;
mod setup;

pub use deck::{Deck, PAIRS};
pub use rules::{Card, Memory, MemoryBoard};
pub(crate) use setup::variants;
pub use setup::{MemoryChoice, MemorySize, Setup, Skill};
