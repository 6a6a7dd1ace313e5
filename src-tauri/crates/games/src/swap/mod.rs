//! Photo Swap. In the classic form any two tiles trade places. In the joined form, tiles that fit move together.

mod classic;
mod joined;
mod rules;
mod setup;

pub use classic::Classic;
pub use joined::{Joined, Piece};
pub use rules::{Move, Swap, SwapBoard};
pub(crate) use setup::variants;
pub use setup::{SIDES, Setup, SwapChoice, SwapSize, setup};
