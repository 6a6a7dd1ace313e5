//! Reviews a game of Fifteen, from the goal backwards.

use std::collections::HashMap;
use std::time::Duration;

use games::Game;
use games::sliding::Sliding;

use super::{beam, exact, loaded, manhattan, method};
use crate::coaching::Proof;
use crate::review::Judgement;
use crate::{Budget, Mark, Slip};

const TIME_FOR_A_PROOF: Duration = Duration::from_millis(700);
const TIME_FOR_AN_ESTIMATE: Duration = Duration::from_millis(60);
const ESTIMATES: usize = 30;

pub(super) fn from_the_goal(
    start: &Sliding,
    moves: &[String],
    budget: &Budget,
    mut report: impl FnMut(Mark),
) {
    let boards: Vec<Sliding> = boards(start, moves).collect();
    if boards.len() <= moves.len() {
        return;
    }
    report(Mark::new(moves.len(), Some(0.0), true));
    if loaded::tables(start.grid(), budget).is_some() {
        prove_each(&boards, budget, report);
    } else {
        detours(&boards, moves).into_iter().for_each(&mut report);
        estimate_some(&boards, budget, report);
    }
}

/// Lists the boards before the first move and after each one. It stops at an illegal move.
pub(super) fn boards(start: &Sliding, moves: &[String]) -> impl Iterator<Item = Sliding> {
    let mut moves = moves.iter();
    std::iter::successors(Some(start.clone()), move |board| {
        let mut next = board.clone();
        next.play(moves.next()?).ok().map(|_| next)
    })
}

/// Proves each board's distance. A slide changes it by exactly one, so one bounded search for each move is
/// enough.
fn prove_each(boards: &[Sliding], budget: &Budget, mut report: impl FnMut(Mark)) {
    let (mut most, mut least) = (0, 0_usize);
    for (step, board) in boards.iter().enumerate().rev().skip(1).take_while(|_| !budget.is_spent()) {
        let next_least = least;
        most += 1;
        least = least.saturating_sub(1).max(manhattan(board));
        let proof = exact::shorter_than(board, most, &mut least, &budget.within(TIME_FOR_A_PROOF));
        let (exact, shorter) = match proof {
            Proof::OutOfTime => (false, None),
            Proof::NoneShorter => (true, None),
            Proof::Shortest(path) => (true, Some(path)),
        };
        most = shorter.as_ref().map_or(most, Vec::len);
        if exact {
            least = most;
        }
        let mark = Mark::new(step, Some(most as f64), exact);
        report(match shorter.filter(|_| most < next_least) {
            Some(path) => mark.slipped(Slip::Longer, Some(path[0].letter().into()), 2),
            None => mark,
        });
    }
}

/// Finds the boards that come up again. The moves in between were wasted, whatever the true distances are.
pub(super) fn detours(boards: &[Sliding], moves: &[String]) -> Vec<Mark> {
    let last_visits: HashMap<&Sliding, usize> = boards.iter().zip(0..).collect();
    let (mut detours, mut step) = (Vec::new(), 0);
    while step + 1 < boards.len() {
        let last = last_visits[&boards[step]];
        // If the player made this same move on the last visit, the detour begins after it.
        if moves.get(last) == moves.get(step) {
            step += 1;
            continue;
        }
        detours.push(Mark::new(step, None, false).slipped(
            Slip::Detour,
            moves.get(last).cloned(),
            (last - step) as u32,
        ));
        step = last;
    }
    detours
}

pub(super) fn estimate(board: &Sliding, budget: &Budget) -> Judgement {
    let mut path = method::path(board);
    beam::shorten(board, &mut path, &budget.within(TIME_FOR_AN_ESTIMATE));
    Judgement { distance: path.len() as f64, is_exact: path.len() == manhattan(board), best: None }
}

fn estimate_some(boards: &[Sliding], budget: &Budget, mut report: impl FnMut(Mark)) {
    let moves = boards.len() - 1;
    let (mut later, mut distance) = (moves, 0);
    for step in (0..moves).step_by(moves.div_ceil(ESTIMATES).max(1)).rev().take_while(|_| !budget.is_spent())
    {
        distance = (estimate(&boards[step], budget).distance as usize).min(distance + later - step);
        later = step;
        let exact = distance == manhattan(&boards[step]);
        report(Mark::new(step, Some(distance as f64), exact));
    }
}
