//! Photo Swap: any two tiles trade places.

mod rules;
mod setup;

pub use rules::{Move, Swap, SwapBoard};
pub use setup::{SIDES, Setup, of_grid};
pub(crate) use setup::{parse, variants};
