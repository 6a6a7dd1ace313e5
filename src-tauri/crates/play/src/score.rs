//! What an attempt has earned.

use coach::{Par, ParKind, StarScale};
use games::Outcome;
use serde::Serialize;
use ts_rs::TS;

use crate::attempt::Attempt;

/// A kind of record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Best {
    Time,
    Moves,
    Par,
}

impl Best {
    pub(crate) const ALL: [Self; 3] = [Self::Time, Self::Moves, Self::Par];
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Score {
    pub par: Option<Par>,
    /// A win with help earns one, and a game for two none.
    pub stars: Option<u8>,
    /// Won unaided, in no more moves than a par that no search could lower.
    pub is_perfect: bool,
    /// Whether its win can set a record.
    pub counts: bool,
}

impl Score {
    pub fn of(attempt: &Attempt) -> Self {
        let (deal, moves) = (&attempt.deal, attempt.history().moves());
        let is_solved_alone = attempt.position().outcome() == Some(Outcome::Solved);
        let par = deal.par.map(|par| if is_solved_alone { par.after_win(moves) } else { par });
        let stars = |par| StarScale::of(&deal.position).stars(par, moves);
        let is_met = |par: Par| par.kind() != ParKind::Found && f64::from(moves) <= par.moves;
        Self {
            par,
            stars: if deal.aid.is_some() { Some(1) } else { par.map(stars) }.filter(|_| is_solved_alone),
            is_perfect: is_solved_alone && deal.aid.is_none() && par.is_some_and(is_met),
            counts: is_solved_alone && deal.aid.is_none() && attempt.is_fresh,
        }
    }
}
