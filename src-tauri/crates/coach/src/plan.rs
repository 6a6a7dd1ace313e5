use std::time::Duration;

use games::Position;
use serde::Serialize;
use ts_rs::TS;

use crate::coaching::{Proof, Way, coach};
use crate::{Budget, Reason};

/// A hint on a known way must feel instant, so this is all that it spends on looking for a better one.
const SECOND_LOOK: Duration = Duration::from_millis(60);

/// A way from a position to the goal.
#[derive(Debug, Clone)]
pub struct Plan {
    pub start: Position,
    pub tips: Vec<Tip>,
    /// No shorter way exists.
    pub is_exact: bool,
}

/// One move of a plan.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Tip {
    pub notation: String,
    pub reason: Reason,
    /// The discs, tiles, cells or cards that the reason speaks of, counted from 1. None past 255.
    pub pieces: Vec<u8>,
    /// The pegs or cells that they are bound for, counted from 1.
    pub targets: Vec<u8>,
    /// In a lesson, the later goals that this move serves, the farthest first: each a piece and its target.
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

    /// A way that an earlier search found, with its reasons. None unless `moves` lead to the goal.
    pub fn along(start: &Position, moves: &[&str], is_exact: bool) -> Option<Self> {
        let mut walked = start.clone();
        moves.iter().try_for_each(|notation| walked.play(notation).ok()?.map(drop))?;
        let tips = coach(start).explain(moves, is_exact).filter(|_| walked.is_solved())?;
        Some(Self::new(start, Way { tips, is_exact }))
    }

    /// In moves as the game counts them.
    pub fn length(&self) -> u32 {
        coach(&self.start).count_moves(&self.tips)
    }

    /// The moves left as a player may be told them, and whether that is proved least.
    pub fn remaining(&self) -> (u32, bool) {
        match coach(&self.start).expectation() {
            // The plan's own length would give away what is hidden.
            Some(expectation) => (expectation.mean_moves.round() as u32, expectation.is_certain),
            None => (self.length(), self.is_exact),
        }
    }

    /// What is left of the plan, if `position` lies on it. Keeping to one plan is why hints never circle.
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

    /// Swaps an unproved plan for a proved one, where that is quick. It never grows longer.
    pub fn proved_if_quick(self, budget: &Budget) -> Self {
        if self.is_exact {
            return self;
        }
        match coach(&self.start).prove(self.tips.len(), &budget.within(SECOND_LOOK)) {
            Proof::OutOfTime => self,
            Proof::NoneShorter => Self { is_exact: true, ..self },
            Proof::Shortest(tips) => Self { tips, is_exact: true, ..self },
        }
    }
}
