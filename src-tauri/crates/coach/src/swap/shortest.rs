//! Finds the shortest way on a small joined board, by breadth-first search.

use std::collections::HashSet;

use games::Game;
use games::swap::{Joined, Move};

/// Finds a move that wins at once. Only a move that takes a piece home can do that.
pub(super) fn last_move(board: &Joined) -> Option<Move> {
    let homeward = |piece: &games::swap::Piece| Move(piece.cells()[0], board.home_of(piece.cells()[0]));
    board.pieces().iter().find_map(|piece| {
        let (step, mut next) = (homeward(piece), board.clone());
        next.shift(piece, step);
        (step.0 != step.1 && next.is_solved()).then_some(step)
    })
}

/// Each board is checked for a winning move as soon as it is found, so the widest layer is never stored.
pub(super) fn way(start: &Joined) -> Vec<Move> {
    if start.is_solved() {
        return Vec::new();
    }
    if let Some(last) = last_move(start) {
        return vec![last];
    }
    let (grid, mut seen) = (start.grid(), HashSet::from([start.clone()]));
    let mut layer = vec![(start.clone(), Vec::new())];
    loop {
        for (board, moves) in std::mem::take(&mut layer) {
            for piece in board.pieces() {
                let steps = (0..grid.cells()).map(|to| Move(piece.cells()[0], to));
                for step in steps.filter(|&step| piece.fits(grid, step)) {
                    let mut next = board.clone();
                    next.shift(&piece, step);
                    if !seen.insert(next.clone()) {
                        continue;
                    }
                    match last_move(&next) {
                        Some(last) => return [&moves[..], &[step, last]].concat(),
                        None => layer.push((next, [&moves[..], &[step]].concat())),
                    }
                }
            }
        }
    }
}
