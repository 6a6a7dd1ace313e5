//! Judges a finished game move by move.

use games::Position;
use serde::Serialize;
use ts_rs::TS;

use crate::Budget;
use crate::coaching::coach;

/// A mark holds what a review found out about one position of a game.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Mark {
    /// This many of the game's moves lead to the position.
    pub step: usize,
    /// This is the distance from the goal, if it was worked out.
    pub distance: Option<f64>,
    /// This is false if the distance is an estimate.
    pub exact: bool,
    /// This is the move to play here, if the one that was played was wasted.
    pub better: Option<String>,
    /// This says what was wrong with the move that was played.
    pub slip: Option<Slip>,
    /// The move that was played is known to have cost this many extra moves.
    pub wasted: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    /// Another move leads to the goal sooner.
    Longer,
    /// The move begins a detour that comes back to this position.
    Detour,
    BrokenRow,
    /// The move neither joins a piece nor takes one home.
    NoGain,
    MissedPair,
    /// The player turned a card that was known not to match.
    SeenCard,
}

impl Mark {
    pub(crate) fn new(step: usize, distance: Option<f64>, exact: bool) -> Self {
        Self { step, distance, exact, better: None, slip: None, wasted: 0 }
    }

    pub(crate) fn slipped(self, slip: Slip, better: Option<String>, wasted: u32) -> Self {
        Self { slip: Some(slip), better, wasted, ..self }
    }
}

/// A judgement gives a position's distance from the goal and its best move.
pub(crate) struct Judgement {
    pub distance: f64,
    pub is_exact: bool,
    pub best: Option<String>,
}

/// Reports marks as they are found, in any order. `moves` lead from `start` to the goal, a piece at a time.
pub fn review(start: &Position, moves: &[String], budget: &Budget, mut report: impl FnMut(Mark)) {
    coach(start).review(start, moves, budget, &mut report);
}

/// Reviews a game by comparing the distances before and after each move. The distances must be exact.
pub(crate) fn judge_each(start: &Position, moves: &[String], budget: &Budget, report: &mut dyn FnMut(Mark)) {
    let mut position = start.clone();
    let mut here = coach(&position).judge();
    for (step, notation) in moves.iter().enumerate() {
        if budget.is_spent() || position.play(notation).is_err() {
            return;
        }
        let next = coach(&position).judge();
        let mark = Mark::new(step, Some(here.distance), here.is_exact);
        report(match (next.distance + 1.0 - here.distance) as u32 {
            0 => mark,
            wasted => mark.slipped(Slip::Longer, here.best, wasted),
        });
        here = next;
    }
    report(Mark::new(moves.len(), Some(here.distance), here.is_exact));
}
