//! Implements the Tower of Hanoi, on three or four pegs.

mod rules;
mod setup;
mod ways;

pub use rules::{Hanoi, HanoiBoard, Move};
pub(crate) use setup::variants;
pub use setup::{DISCS, HanoiChoice, HanoiSize, HanoiSizeChoices, Setup};
pub use ways::Rule;
