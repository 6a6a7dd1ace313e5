//! Reviewing a sliding game, from the goal backwards.

use std::collections::HashMap;
use std::time::Duration;

use games::Game;
use games::sliding::Sliding;

use super::{beam, exact, manhattan, method, shelf};
use crate::coaching::Proof;
use crate::review::Judgement;
use crate::{Budget, Mark};

const TIME_FOR_A_PROOF: Duration = Duration::from_millis(700);
const TIME_FOR_AN_ESTIMATE: Duration = Duration::from_millis(60);
const ESTIMATES: usize = 30;

pub(super) fn from_the_goal(
    start: &Sliding,
    moves: &[String],
    budget: &Budget,
    mut report: impl FnMut(Mark),
) {
    let mut boards = vec![start.clone()];
    for notation in moves {
        let mut board = boards[boards.len() - 1].clone();
        if board.play(notation).is_err() {
            return;
        }
        boards.push(board);
    }
    report(Mark { step: moves.len(), distance: Some(0.0), exact: true, better: None });
    if shelf::tables(start.grid(), budget).is_some() {
        prove_each(&boards, budget, report);
    } else {
        mark_loops(&boards, moves, &mut report);
        estimate_some(&boards, budget, report);
    }
}

/// A slide changes the distance by exactly one, so one bounded search a move tells which way.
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
        let better = shorter.filter(|_| most < next_least).map(|path| path[0].letter().into());
        report(Mark { step, distance: Some(most as f64), exact, better });
    }
}

/// Where a board comes round again, the moves between were wasted, whatever the true distances are.
fn mark_loops(boards: &[Sliding], moves: &[String], report: &mut impl FnMut(Mark)) {
    let last_visits: HashMap<&Sliding, usize> = boards.iter().zip(0..).collect();
    let mut step = 0;
    while step < moves.len() {
        let last = last_visits[&boards[step]];
        if last > step {
            report(Mark { step, distance: None, exact: false, better: moves.get(last).cloned() });
        }
        step = last + 1;
    }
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
        report(Mark { step, distance: Some(distance as f64), exact, better: None });
    }
}
