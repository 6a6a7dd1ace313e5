//! Defines par, and the stars that a win earns against it.

use games::Position;
use serde::Serialize;
use ts_rs::TS;

use crate::Plan;
use crate::coaching::coach;

/// Par is the fewest moves known for a deal. In a game of luck, it is the mean for a perfect player.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct Par {
    pub moves: f64,
    pub kind: ParKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ParKind {
    /// No shorter game exists.
    Proved,
    /// This is the shortest game that a search found in its time.
    Found,
    /// Luck plays a part, and this is the mean for a perfect player.
    Mean,
}

impl Par {
    pub fn of(plan: &Plan) -> Self {
        match coach(&plan.start).expectation() {
            Some(expectation) => Self { moves: expectation.mean_moves, kind: ParKind::Mean },
            None => Self::of_length(plan.length(), plan.is_exact),
        }
    }

    pub(crate) fn of_length(moves: u32, is_proved: bool) -> Self {
        Self { moves: moves.into(), kind: if is_proved { ParKind::Proved } else { ParKind::Found } }
    }

    /// Returns par if it can be had without a search.
    pub fn without_search(position: &Position) -> Option<Self> {
        coach(position).par_at_once()
    }

    /// Lowers an unproved par if the player has won in fewer moves.
    pub fn after_win(self, moves: u32) -> Self {
        match self.kind {
            ParKind::Found => Self { moves: self.moves.min(moves.into()), ..self },
            ParKind::Proved | ParKind::Mean => self,
        }
    }
}

/// This says how far over par a win may be for three stars and for two. Any win earns one star.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct StarScale {
    /// This and `two` are multiples of par.
    pub(crate) three: f64,
    pub(crate) two: f64,
    /// This many more moves are allowed for three stars, and twice as many for two.
    pub(crate) slack: f64,
}

impl StarScale {
    /// This scale gives three stars only for a win in par.
    pub const STRICT: Self = Self { three: 1.0, two: 1.5, slack: 0.0 };

    pub fn of(position: &Position) -> Self {
        coach(position).star_scale()
    }

    /// Returns the most moves that earn three stars, and the most that earn two.
    pub fn limits(self, par: Par) -> [u32; 2] {
        [(self.three, self.slack), (self.two, 2.0 * self.slack)]
            .map(|(factor, slack)| (par.moves * factor + slack) as u32)
    }

    pub fn stars(self, par: Par, moves: u32) -> u8 {
        1 + self.limits(par).iter().filter(|&&limit| moves <= limit).count() as u8
    }
}
