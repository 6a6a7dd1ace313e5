//! Implements the jigsaw: its rules, and the shapes of its pieces.

mod board;
mod die;
mod notation;
mod rules;
mod setup;

pub use board::{JigsawBoard, JigsawChanges};
pub use die::{Curve, Die, Side, TAB_REACH};
pub use notation::{Destination, MOST_TRAYS, Move};
pub use rules::{CELL, Jigsaw, Place, Point};
pub(crate) use setup::variants;
pub use setup::{JigsawChoice, JigsawSize, MOST_PIECES, SIDES, Setup};
