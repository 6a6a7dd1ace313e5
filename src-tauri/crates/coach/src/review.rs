//! Judging a finished game move by move.

use games::Position;
use serde::Serialize;
use ts_rs::TS;

use crate::{Budget, hanoi, memory, sliding, swap};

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

/// Reports marks as they are found, in any order. `moves` lead from `start` to the goal, a tile at a time.
pub fn review(start: &Position, moves: &[String], budget: &Budget, mut report: impl FnMut(Mark)) {
    if let Position::Sliding(board) = start {
        return sliding::review(board, moves, budget, report);
    }
    let mut position = start.clone();
    let mut here = judge(&position);
    for (step, notation) in moves.iter().enumerate() {
        if budget.is_spent() || position.play(notation).is_err() {
            return;
        }
        let next = judge(&position);
        let is_wasted =
            |best: &String| if here.exact { next.distance >= here.distance } else { best != notation };
        report(Mark { step, better: here.better.clone().filter(is_wasted), ..here });
        here = next;
    }
    report(Mark { step: moves.len(), ..here });
}

/// The distance, and in `better` the best move.
fn judge(position: &Position) -> Mark {
    let (distance, exact, better) = match position {
        Position::Hanoi(tower) => {
            let distances = hanoi::Distances::of(tower);
            (distances.to_goal(tower).into(), true, distances.best_move(tower).map(|step| step.to_string()))
        }
        Position::Swap(picture) => {
            let best = swap::swaps(picture).next().map(|(step, _)| step.to_string());
            (swap::swaps(picture).count() as f64, true, best)
        }
        // Luck moves the mean, so only a missed partner is a mistake.
        Position::Memory(cards) => (
            memory::mean_turns(cards),
            false,
            memory::known_partner(cards).map(|card| (card + 1).to_string()),
        ),
        Position::Sliding(_) => unreachable!("sliding games are judged from the goal backwards"),
    };
    Mark { step: 0, distance: Some(distance), exact, better }
}
