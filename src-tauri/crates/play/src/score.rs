//! What an attempt has earned.

use coach::{Par, ParKind, StarScale};
use games::Outcome;
use serde::Serialize;
use ts_rs::TS;

use crate::Phase;
use crate::attempt::Attempt;
use crate::modes::Mode;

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
    pub scale: StarScale,
    /// A win with help earns one, and a game for two none.
    pub stars: Option<u8>,
    /// Won unaided, in no more moves than a par that no search could lower.
    pub is_perfect: bool,
    /// Whether its win can set a record.
    pub counts: bool,
}

impl Score {
    pub fn of(attempt: &Attempt, mode: &dyn Mode) -> Self {
        let (deal, moves) = (&attempt.deal, attempt.history().moves());
        let is_solved_alone = attempt.position().outcome() == Some(Outcome::Solved);
        let par = deal.par.map(|par| if is_solved_alone { par.after_win(moves) } else { par });
        let scale = if mode.asks_for_par() { StarScale::STRICT } else { StarScale::of(&deal.position) };
        let stars = || match mode.drill().map(|drill| drill.phase) {
            Some(Phase::Watch) => None,
            Some(Phase::Marks) => Some(1),
            _ if attempt.aid.is_some() => Some(1),
            Some(Phase::Alone) => Some(2 + u8::from(is_faultless(attempt))),
            None => par.map(|par| scale.stars(par, moves)),
        };
        // A mean is shown rounded, and the player's moves are compared with what is shown.
        let is_met = |par: Par| par.kind() != ParKind::Found && f64::from(moves) <= par.moves.round();
        Self {
            par,
            scale,
            stars: is_solved_alone.then(stars).flatten(),
            is_perfect: is_solved_alone && attempt.aid.is_none() && par.is_some_and(is_met),
            counts: is_solved_alone && attempt.aid.is_none() && attempt.is_fresh && mode.is_in_records(),
        }
    }
}

/// No move was wrong or taken back, and there were at most half as many again as the lesson takes, and a few.
fn is_faultless(attempt: &Attempt) -> bool {
    let (history, mut position) = (attempt.history(), attempt.deal.position.clone());
    let is_brisk =
        coach::teach(&position).is_some_and(|lesson| history.moves() <= lesson.length() * 3 / 2 + 4);
    let is_right =
        |notation: &str| coach::fault(&position, notation).is_none() && position.play(notation).is_ok();
    is_brisk
        && attempt.all_moves() == history.moves()
        && history.played().iter().map(|entry| &entry.notation[..]).all(is_right)
}
