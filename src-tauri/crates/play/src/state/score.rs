//! What an attempt has earned.

use coach::{Par, ParKind, StarScale};
use games::Outcome;

use super::{Attempt, SlotRules, StarRule};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Score {
    pub par: Option<Par>,
    pub scale: StarScale,
    /// A game for two earns none.
    pub stars: Option<u8>,
    /// It was won unaided, in no more moves than a par that no search could lower.
    pub is_perfect: bool,
    /// Its win can set a record.
    pub counts: bool,
}

/// A mean is shown as a whole number, and the player's moves are compared with what is shown.
pub(crate) fn shown_moves(par: Par) -> u32 {
    par.moves.round() as u32
}

impl Score {
    pub fn of(attempt: &Attempt, rules: &SlotRules) -> Self {
        let (deal, moves) = (&attempt.deal, attempt.history().moves());
        let is_solved_alone = attempt.position().outcome() == Some(Outcome::Solved);
        let is_unaided_win = is_solved_alone && attempt.aid.is_none();
        let par = deal.par.map(|par| if is_solved_alone { par.after_win(moves) } else { par });
        let scale =
            if rules.stars == StarRule::ExactPar { StarScale::STRICT } else { StarScale::of(&deal.position) };
        let stars = || match rules.stars {
            StarRule::Never => None,
            _ if !attempt.traits().counts_moves => None,
            StarRule::AlwaysOne => Some(1),
            _ if attempt.aid.is_some() => Some(1),
            StarRule::ByMethod => Some(2 + u8::from(is_faultless(attempt))),
            StarRule::NearPar | StarRule::ExactPar => par.map(|par| scale.stars(par, moves)),
        };
        let is_met = |par: Par| par.kind != ParKind::Found && moves <= shown_moves(par);
        Self {
            par,
            scale,
            stars: is_solved_alone.then(stars).flatten(),
            is_perfect: is_unaided_win && par.is_some_and(is_met),
            counts: is_unaided_win && attempt.is_fresh && rules.is_in_records,
        }
    }
}

/// The moves follow the method, and none was taken back.
fn is_faultless(attempt: &Attempt) -> bool {
    let history = attempt.history();
    let played: Vec<&str> = history.played().iter().map(|entry| &entry.notation[..]).collect();
    attempt.all_moves() == history.moves() && coach::follows_method(&attempt.deal.position, &played)
}
