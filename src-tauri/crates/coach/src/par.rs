use games::{Kind, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Plan, hanoi, memory, swap};

/// The fewest moves for a deal; in Memory, the mean for a player who forgets nothing.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Par {
    pub moves: f64,
    /// False for the best found, which is not proved least.
    pub exact: bool,
}

impl Par {
    pub fn of(plan: &Plan) -> Self {
        match &plan.start {
            Position::Memory(cards) => Self { moves: memory::mean_turns(cards), exact: true },
            _ => Self { moves: plan.length().into(), exact: plan.is_exact },
        }
    }

    /// Where a formula gives it.
    pub fn without_search(position: &Position) -> Option<Self> {
        let moves = match position {
            Position::Hanoi(tower) if tower.pegs() == 3 => hanoi::Distances::ThreePegs.to_goal(tower).into(),
            Position::Swap(picture) => swap::swaps(picture).count() as f64,
            Position::Memory(cards) => memory::mean_turns(cards),
            Position::Hanoi(_) | Position::Sliding(_) => return None,
        };
        Some(Self { moves, exact: true })
    }

    /// A win in fewer moves than the best found is the new best found.
    pub fn after_win(self, moves: u32) -> Self {
        if self.exact { self } else { Self { moves: self.moves.min(moves.into()), ..self } }
    }

    /// The most moves that earn three stars, and two. Any win earns one.
    pub fn star_limits(self, game: Kind) -> [u32; 2] {
        let (three, two, slack) = match game {
            Kind::Hanoi => (1.1, 1.6, 1.0),
            // The method that Teach me shows takes about twice par.
            Kind::Sliding => (2.25, 3.5, 2.0),
            Kind::Swap => (1.15, 1.6, 1.0),
            Kind::Memory => (1.35, 2.0, 1.0),
        };
        [(three, slack), (two, 2.0 * slack)].map(|(factor, slack)| (self.moves * factor + slack) as u32)
    }

    pub fn stars(self, game: Kind, moves: u32) -> u8 {
        1 + self.star_limits(game).iter().filter(|&&limit| moves <= limit).count() as u8
    }
}
