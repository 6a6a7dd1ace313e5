//! Defines a plan, which is a way to the goal with a reason for each move.

use std::time::Duration;

use games::Position;
use serde::Serialize;
use ts_rs::TS;

use crate::coaching::{Proof, Way, coach};
use crate::{Budget, Reason};

/// A hint on a known way must feel instant, so this is all that it spends on looking for a better one.
const TIME_TO_IMPROVE: Duration = Duration::from_millis(60);

/// A plan is a way from a position to the goal.
#[derive(Debug, Clone)]
pub struct Plan {
    pub start: Position,
    pub tips: Vec<Tip>,
    /// No shorter way exists.
    pub is_exact: bool,
}

/// A tip is one move of a plan, with its reason.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Tip {
    pub notation: String,
    pub reason: Reason,
    /// These are the discs, tiles, cells or cards that the reason mentions, counted from 1. Any past 255 are
    /// left out.
    pub pieces: Vec<u8>,
    /// These are the pegs or cells that the pieces are going to, counted from 1.
    pub targets: Vec<u8>,
    /// In a lesson, these are the later goals that the move serves, farthest first. Each is a piece and its
    /// target.
    pub serves: Vec<(u8, u8)>,
}

impl Tip {
    pub(crate) fn new(notation: impl ToString, reason: Reason, pieces: Vec<u8>, targets: Vec<u8>) -> Self {
        Self { notation: notation.to_string(), reason, pieces, targets, serves: Vec::new() }
    }
}

impl Plan {
    pub(crate) fn new(start: &Position, Way { tips, is_exact }: Way) -> Self {
        Self { start: start.clone(), tips, is_exact }
    }

    /// Rebuilds a plan from the moves of an earlier search. Returns `None` unless they lead to the goal.
    pub fn along(start: &Position, moves: &[&str], is_exact: bool) -> Option<Self> {
        let mut walked = start.clone();
        moves.iter().try_for_each(|notation| walked.play(notation).ok()?.map(drop))?;
        let tips = coach(start).explain(moves, is_exact).filter(|_| walked.is_solved())?;
        Some(Self::new(start, Way { tips, is_exact }))
    }

    /// Returns the length in moves, as the game counts them.
    pub fn length(&self) -> u32 {
        coach(&self.start).count_moves(&self.tips)
    }

    /// Returns the number of moves left to tell the player, and whether it is proved to be the least.
    pub fn remaining(&self) -> (u32, bool) {
        match coach(&self.start).expectation() {
            // The plan's own length would give away what is hidden.
            Some(expectation) => (expectation.mean_moves.round() as u32, expectation.is_certain),
            None => (self.length(), self.is_exact),
        }
    }

    /// Returns the rest of the plan, if `position` lies on it. Hints keep to one plan, so they never go in
    /// circles.
    pub fn rest_from(&self, position: &Position) -> Option<Self> {
        let mut walked = self.start.clone();
        for (done, tip) in self.tips.iter().enumerate() {
            if walked == *position {
                return Some(Self {
                    start: walked,
                    tips: self.tips[done..].to_vec(),
                    is_exact: self.is_exact,
                });
            }
            walked.play(&tip.notation).ok()?;
        }
        None
    }

    /// Replaces an unproved plan with a proved one, if that is quick. The plan never grows longer.
    pub fn proved_if_quick(self, budget: &Budget) -> Self {
        if self.is_exact {
            return self;
        }
        match coach(&self.start).prove(self.tips.len(), &budget.within(TIME_TO_IMPROVE)) {
            Proof::OutOfTime => self,
            Proof::NoneShorter => Self { is_exact: true, ..self },
            Proof::Shortest(tips) => Self { tips, is_exact: true, ..self },
        }
    }
}
