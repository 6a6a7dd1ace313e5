//! Fifteen, on any board from 2x2 to 10x10.

mod notation;
mod rules;
mod setup;

pub use notation::{Direction, Move, write_solution};
pub use rules::{GAP, Sliding, SlidingBoard};
pub(crate) use setup::variants;
pub use setup::{SIDES, Setup};
