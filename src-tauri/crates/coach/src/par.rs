use games::{Code, Kind, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Plan;
use crate::coaching::coach;

/// The fewest moves for a deal; where luck plays a part, the mean for a perfect player.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Par {
    pub moves: f64,
    /// Whether it is proved that no game is shorter.
    pub exact: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ParKind {
    Proved,
    /// The best that a search found in its time.
    Found,
    Mean,
}

impl Par {
    pub fn of(plan: &Plan) -> Self {
        match coach(&plan.start).expectation() {
            Some(expectation) => Self { moves: expectation.mean_moves, exact: false },
            None => Self { moves: plan.length().into(), exact: plan.is_exact },
        }
    }

    /// Where a formula gives it.
    pub fn without_search(position: &Position) -> Option<Self> {
        coach(position).par_at_once()
    }

    /// As it was stored. The first release marked a mean as exact.
    pub fn restored(self) -> Self {
        Self { exact: self.kind() == ParKind::Proved, ..self }
    }

    /// A way has a whole number of moves, and a mean has not.
    pub fn kind(self) -> ParKind {
        match (self.moves.fract() == 0.0, self.exact) {
            (false, _) => ParKind::Mean,
            (true, true) => ParKind::Proved,
            (true, false) => ParKind::Found,
        }
    }

    /// A win in fewer moves than the best found is the new best found.
    pub fn after_win(self, moves: u32) -> Self {
        match self.kind() {
            ParKind::Found => Self { moves: self.moves.min(moves.into()), ..self },
            ParKind::Proved | ParKind::Mean => self,
        }
    }

    /// The most moves that earn three stars, and two, in the game's classic form.
    pub fn star_limits(self, game: Kind) -> [u32; 2] {
        StarScale::classic(game).limits(self)
    }

    /// In the game's classic form.
    pub fn stars(self, game: Kind, moves: u32) -> u8 {
        StarScale::classic(game).stars(self, moves)
    }
}

/// How far over par a win may be. Any win earns one star.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct StarScale {
    /// Times par.
    pub(crate) three: f64,
    pub(crate) two: f64,
    /// Moves on top of that: once for three stars, and twice for two.
    pub(crate) slack: f64,
}

impl StarScale {
    /// For a puzzle that is to be solved in exactly par.
    pub const STRICT: Self = Self { three: 1.0, two: 1.5, slack: 0.0 };

    pub fn of(position: &Position) -> Self {
        coach(position).star_scale()
    }

    fn classic(game: Kind) -> Self {
        Self::of(&game.classic().parse::<Code>().expect("the classic codes are valid").deal())
    }

    /// The most moves that earn three stars, and two.
    pub fn limits(self, par: Par) -> [u32; 2] {
        [(self.three, self.slack), (self.two, 2.0 * self.slack)]
            .map(|(factor, slack)| (par.moves * factor + slack) as u32)
    }

    pub fn stars(self, par: Par, moves: u32) -> u8 {
        1 + self.limits(par).iter().filter(|&&limit| moves <= limit).count() as u8
    }
}
