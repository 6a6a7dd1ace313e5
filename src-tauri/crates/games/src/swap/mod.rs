//! Implements Photo Swap, in its classic and joined forms.

mod classic;
mod joined;
mod rules;
mod setup;

pub use classic::Classic;
pub use joined::{Joined, Piece};
pub use rules::{Move, Swap, SwapBoard};
pub(crate) use setup::variants;
pub use setup::{SIDES, Setup, SwapChoice, SwapSize, setup};
