//! Explains each slide of a way that a search found.

use games::sliding::{Direction, Sliding};

use super::{Path, direction, steps};
use crate::{Reason, Tip};

pub(super) fn read(moves: &[&str]) -> Option<Path> {
    moves.iter().map(|notation| direction(notation)).collect()
}

/// Gives each slide a reason. Unless `is_final`, another way may replace this one, so no tile is called home
/// for good.
pub(super) fn explain(board: &Sliding, path: &[Direction], is_final: bool) -> Vec<Tip> {
    let mut board = board.clone();
    let slide = |&direction: &Direction| {
        let to = board.gap();
        let tile = board.slide(direction).expect("a search finds legal slides");
        let [before, after] = [board.gap(), to].map(|cell| steps(board.grid(), cell, board.home_of(tile)));
        (tile, after < before, after == 0)
    };
    let slides: Vec<(u8, bool, bool)> = path.iter().map(slide).collect();
    let tip = |(at, &(tile, gains, is_home)): (usize, &(u8, bool, bool))| {
        let later = &slides[at + 1..];
        let reason = match later.first() {
            _ if is_home && is_final && later.iter().all(|slide| slide.0 != tile) => {
                Reason::TileHome { tile }
            }
            _ if is_home => Reason::TileHomeForNow { tile },
            _ if gains => Reason::TileCloser { tile },
            Some(&(other, true, _)) if other != tile => Reason::TileAside { tile, other },
            _ => Reason::PieceAside,
        };
        Tip::new(path[at].letter(), reason, vec![tile], Vec::new())
    };
    slides.iter().enumerate().map(tip).collect()
}
