//! Implements Fifteen, on any board from 2x2 to 10x10.

mod notation;
mod pasted;
mod rules;
mod scramble;
mod setup;
mod task;

pub use notation::{Direction, Move, write_solution};
pub(crate) use pasted::is_position;
pub use rules::{GAP, Sliding, SlidingBoard};
pub(crate) use scramble::scrambled;
pub(crate) use setup::variants;
pub use setup::{SIDES, Setup, SlidingChoice};
pub use task::Task;
