//! Runs a beam search for joined Photo Swap, which keeps the boards with the fewest pieces.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use games::swap::{Joined, Move, Piece};
use games::{Game, Grid};

use super::joined::sending_home;
use crate::Budget;

/// This limits the width times the square of the cell count, which is about what a search costs.
const MOST_WORK: usize = 600_000;
const WIDENING: usize = 4;
/// Large pieces can block each other. After this many moves with no gain, the rest are simply sent home.
const MOST_MOVES_WITHOUT_GAIN: usize = 4;

/// Tries ever wider searches for a way shorter than `known`. The work is bounded, so it ends even with no
/// deadline.
pub(super) fn shorten(start: &Joined, mut known: Vec<Move>, budget: &Budget) -> Vec<Move> {
    let widest = (MOST_WORK / start.grid().cells().pow(2)).max(1);
    let mut widths: Vec<usize> = std::iter::successors(Some(widest), |width| Some(width / WIDENING))
        .take_while(|&width| width > 0)
        .collect();
    while let Some(width) = widths.pop().filter(|_| !budget.is_spent()) {
        known = shorter(known, search(start, width, budget));
    }
    known
}

pub(super) fn greedy(start: &Joined, known: Vec<Move>) -> Vec<Move> {
    shorter(known, search(start, 1, &Budget::untimed()))
}

fn shorter(known: Vec<Move>, found: Vec<Move>) -> Vec<Move> {
    if found.len() < known.len() { found } else { known }
}

#[derive(Clone)]
struct Node {
    board: Joined,
    moves: Vec<Move>,
    /// The board has this many fewer pieces than at the start.
    pieces_saved: i32,
}

fn search(start: &Joined, width: usize, budget: &Budget) -> Vec<Move> {
    let mut best = Node { board: start.clone(), moves: Vec::new(), pieces_saved: 0 };
    let (mut beam, mut seen) = (vec![best.clone()], HashSet::new());
    while !best.board.is_solved() && !budget.is_spent() {
        let pieces: Vec<Vec<Piece>> = beam.iter().map(|node| node.board.pieces()).collect();
        let mut choices = Vec::new();
        for (node, pieces) in beam.iter().zip(&pieces) {
            let mut scorer = MoveScorer::new(&node.board);
            for piece in pieces {
                let steps = scorer.promising_moves(piece);
                choices.extend(
                    steps
                        .into_iter()
                        .map(|step| (node.pieces_saved + scorer.gain(piece, step), node, piece, step)),
                );
            }
        }
        choices.sort_by_key(|&(saved, ..)| -saved);
        let children = choices.into_iter().filter_map(|(pieces_saved, node, piece, step)| {
            let mut board = node.board.clone();
            board.shift(piece, step);
            let is_new = seen.insert(BuildHasherDefault::<DefaultHasher>::default().hash_one(&board));
            is_new.then(|| Node { board, moves: [&node.moves[..], &[step]].concat(), pieces_saved })
        });
        beam = children.take(width).collect();
        match beam.iter().find(|node| node.board.is_solved()).or(beam.first()) {
            Some(leader) if leader.pieces_saved > best.pieces_saved || leader.board.is_solved() => {
                best = leader.clone()
            }
            Some(leader) if leader.moves.len() < best.moves.len() + MOST_MOVES_WITHOUT_GAIN => {}
            _ => break,
        }
    }
    [best.moves, sending_home(&best.board)].concat()
}

/// This scores the moves of one board, in a time that depends on the piece's size and not on the board's.
struct MoveScorer {
    grid: Grid,
    /// Cells are renumbered in rows twice as long, with a margin of empty cells. Two neighbours are then
    /// joined exactly when both have the same offset from their homes.
    stride: usize,
    spots: Vec<usize>,
    homes: Vec<i32>,
    /// For each home, this gives the cell that its tile is in.
    places: Vec<usize>,
    cell_homes: Vec<usize>,
    touched: Vec<usize>,
    is_touched: Vec<bool>,
}

const NOTHING: i32 = i32::MIN / 2;

impl MoveScorer {
    fn new(board: &Joined) -> Self {
        let (grid, cell_homes) = (board.grid(), Vec::from_iter(board.homes()));
        let stride = 2 * grid.columns();
        let spot = |cell| {
            let (column, row) = grid.locate(cell);
            (row + 1) * stride + column + 1
        };
        let spots: Vec<usize> = (0..grid.cells()).map(spot).collect();
        let (mut homes, mut places) = (vec![NOTHING; stride * (grid.rows() + 2)], vec![0; grid.cells()]);
        for (cell, &home) in cell_homes.iter().enumerate() {
            (homes[spots[cell]], places[home]) = (spots[home] as i32, cell);
        }
        let is_touched = vec![false; homes.len()];
        Self { grid, stride, spots, homes, places, cell_homes, touched: Vec::new(), is_touched }
    }

    /// Lists the moves that take the piece home, or next to a tile that fits it.
    fn promising_moves(&self, piece: &Piece) -> Vec<Move> {
        let (grid, first) = (self.grid, piece.cells()[0]);
        let mut targets = vec![self.cell_homes[first]];
        for &cell in piece.cells() {
            for (side, fitting) in grid.neighbours(self.cell_homes[cell]).into_iter().enumerate() {
                let landing = fitting.and_then(|home| grid.neighbours(self.places[home])[side ^ 1]);
                targets.extend(
                    landing.filter(|&to| piece.fits(grid, Move(cell, to))).map(|to| first + to - cell),
                );
            }
        }
        targets.sort_unstable();
        targets.dedup();
        targets.into_iter().filter(|&to| to != first).map(|to| Move(first, to)).collect()
    }

    /// Says by how many the move reduces the number of pieces.
    fn gain(&mut self, piece: &Piece, step: Move) -> i32 {
        for spot in piece.swaps(step).flat_map(|(cell, landing)| [self.spots[cell], self.spots[landing]]) {
            for corner in [spot, spot - 1, spot - self.stride, spot - self.stride - 1] {
                if !std::mem::replace(&mut self.is_touched[corner], true) {
                    self.touched.push(corner);
                }
            }
        }
        let before = self.joins();
        piece.swaps(step).for_each(|(cell, landing)| self.homes.swap(self.spots[cell], self.spots[landing]));
        let after = self.joins();
        piece
            .swaps(step)
            .rev()
            .for_each(|(cell, landing)| self.homes.swap(self.spots[cell], self.spots[landing]));
        self.touched.drain(..).for_each(|corner| self.is_touched[corner] = false);
        after - before
    }

    /// Counts joins less joined squares of four. By Euler's formula, the pieces are the tiles less this
    /// count, ignoring holes.
    fn joins(&self) -> i32 {
        let joins_at = |&spot: &usize| {
            let fits = |offset: usize| self.homes[spot + offset] == self.homes[spot] + offset as i32;
            let (right, down) = (fits(1), fits(self.stride));
            i32::from(right) + i32::from(down) - i32::from(right && down && fits(self.stride + 1))
        };
        self.touched.iter().map(joins_at).sum()
    }
}
