//! Coaches joined Photo Swap. Small boards are solved exactly, and the rest by a beam search.

use games::swap::{Joined, Move};
use games::{Game, Position};

use super::{beam, shortest, tip};
use crate::coaching::{Coach, Way};
use crate::review::{self, Judgement};
use crate::{Budget, Mark, Par, Reason, Slip, StarScale, Tip};

const MOST_PROVED_CELLS: usize = 9;
/// A review searches from each position of a board up to this size. A larger one is judged by sending pieces home.
const MOST_SEARCHED_IN_REVIEW: usize = 100;

impl Coach for Joined {
    fn solve(&self, budget: &Budget) -> Way {
        let (moves, is_exact) = match is_small(self) {
            true => (shortest::way(self), true),
            false => {
                let moves = beam::shorten(self, sending_home(self), budget);
                let is_exact = moves.len() <= 1 || (moves.len() == 2 && shortest::last_move(self).is_none());
                (moves, is_exact)
            }
        };
        Way { tips: explain(self, &moves), is_exact }
    }

    fn explain(&self, moves: &[&str], _: bool) -> Option<Vec<Tip>> {
        let moves = moves.iter().map(|notation| Move::parse(notation, self.grid()).ok());
        Some(explain(self, &moves.collect::<Option<Vec<_>>>()?))
    }

    fn par_at_once(&self) -> Option<Par> {
        None
    }

    /// People send pieces home one by one, which takes far more moves than par, and should still earn three
    /// stars. Each such move brings at least one more tile home, and the last brings two.
    fn star_scale(&self) -> StarScale {
        let astray = self.homes().enumerate().filter(|(cell, home)| cell != home).count();
        StarScale { three: 0.0, two: 0.0, slack: astray.saturating_sub(1) as f64 }
    }

    fn judge(&self) -> Judgement {
        let way = match self.grid().cells() {
            ..=MOST_PROVED_CELLS => shortest::way(self),
            cells if cells <= MOST_SEARCHED_IN_REVIEW => beam::greedy(self, sending_home(self)),
            _ => sending_home(self),
        };
        let is_exact = is_small(self) || way.len() <= 1;
        Judgement { distance: way.len() as f64, is_exact, best: way.first().map(Move::to_string) }
    }

    fn review(&self, start: &Position, moves: &[String], budget: &Budget, report: &mut dyn FnMut(Mark)) {
        match is_small(self) {
            true => review::judge_each(start, moves, budget, report),
            false => estimate_each(self, moves, budget, report),
        }
    }
}

fn is_small(board: &Joined) -> bool {
    board.grid().cells() <= MOST_PROVED_CELLS
}

fn explain(start: &Joined, moves: &[Move]) -> Vec<Tip> {
    let mut board = start.clone();
    let mut tips: Vec<Tip> = Vec::new();
    // These tips sent a piece home. Each comes with the cell of its tile, in case a later move displaces it.
    let mut homings: Vec<(usize, usize)> = Vec::new();
    for &step in moves {
        let reason = play(&mut board, step);
        for (left, _) in homings.extract_if(.., |(_, cell)| board.home_of(*cell) != *cell) {
            tips[left].reason = Reason::PieceAside;
        }
        homings.extend((reason == Reason::PieceHome).then_some((tips.len(), step.1)));
        tips.push(tip(step, reason));
    }
    tips
}

/// Plays a legal move, and says what it did.
fn play(board: &mut Joined, step @ Move(from, to): Move) -> Reason {
    let piece = board.piece_at(from);
    board.shift(&piece, step);
    match (board.piece_at(to).cells().len() > piece.cells().len(), board.home_of(to) == to) {
        (true, _) => Reason::PiecesJoin,
        (false, true) => Reason::PieceHome,
        (false, false) => Reason::PieceAside,
    }
}

/// Sends the pieces home in reading order. It never moves a tile that is already placed, so it always ends.
pub(super) fn sending_home(start: &Joined) -> Vec<Move> {
    let mut board = start.clone();
    let step = |cell| {
        let from = board.homes().position(|home| home == cell).filter(|&from| from != cell)?;
        board.shift(&board.piece_at(from), Move(from, cell));
        Some(Move(from, cell))
    };
    (0..start.grid().cells()).filter_map(step).collect()
}

/// Reviews a board that is too large to prove. A move is a slip only if it joined nothing and took nothing
/// home.
fn estimate_each(start: &Joined, moves: &[String], budget: &Budget, report: &mut dyn FnMut(Mark)) {
    let mut board = start.clone();
    for (step, notation) in moves.iter().enumerate().take_while(|_| !budget.is_spent()) {
        let Ok(played) = Move::parse(notation, board.grid()) else { return };
        let Judgement { distance, best, .. } = board.judge();
        let is_slip = play(&mut board, played) == Reason::PieceAside;
        let distance = distance.min((moves.len() - step) as f64);
        let mark = Mark::new(step, Some(distance), false);
        // The search's own best move may gain nothing at once, and must not be called a slip.
        report(if is_slip && best.as_ref() != Some(notation) {
            mark.slipped(Slip::NoGain, best, 1)
        } else {
            mark
        });
    }
    if board.is_solved() {
        report(Mark::new(moves.len(), Some(0.0), true));
    }
}
