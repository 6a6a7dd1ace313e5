//! Photo Swap: any two tiles trade places, or, joined, tiles that fit move as one piece.

mod joined;
mod rules;
mod setup;

pub use joined::{Joined, JoinedBoard, Piece};
pub use rules::{Move, Swap, SwapBoard};
pub use setup::{JoinedSetup, JoinedSize, SIDES, Setup, joined_of_grid, of_grid};
pub(crate) use setup::{parse, variants};
