//! Judging a finished game move by move.

use games::Position;
use serde::Serialize;
use ts_rs::TS;

use crate::Budget;
use crate::coaching::coach;

/// What is known of one position of a game.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Mark {
    /// How many of the game's moves lead to it.
    pub step: usize,
    /// From the goal; absent where it was not worked out.
    pub distance: Option<f64>,
    /// False for an estimate.
    pub exact: bool,
    /// The move to play here, if the one that was played was wasted.
    pub better: Option<String>,
}

/// How a position stands, whatever was played in it.
pub(crate) struct Judgement {
    pub distance: f64,
    pub is_exact: bool,
    /// Where the distance is not exact, only a move that it is a mistake to miss.
    pub best: Option<String>,
}

impl Judgement {
    fn mark(self, step: usize, is_wasted: impl FnOnce(&String) -> bool) -> Mark {
        Mark {
            step,
            distance: Some(self.distance),
            exact: self.is_exact,
            better: self.best.filter(is_wasted),
        }
    }
}

/// Reports marks as they are found, in any order. `moves` lead from `start` to the goal, a piece at a time.
pub fn review(start: &Position, moves: &[String], budget: &Budget, mut report: impl FnMut(Mark)) {
    coach(start).review(start, moves, budget, &mut report);
}

pub(crate) fn judge_each(start: &Position, moves: &[String], budget: &Budget, report: &mut dyn FnMut(Mark)) {
    let mut position = start.clone();
    let mut here = coach(&position).judge();
    for (step, notation) in moves.iter().enumerate() {
        if budget.is_spent() || position.play(notation).is_err() {
            return;
        }
        let next = coach(&position).judge();
        let is_no_closer = here.is_exact.then_some(next.distance >= here.distance);
        report(here.mark(step, |best| is_no_closer.unwrap_or(best != notation)));
        here = next;
    }
    report(here.mark(moves.len(), |_| false));
}
