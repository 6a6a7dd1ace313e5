//! Finds a tower's shortest way, and uses it to explain hints and wrong moves.

use games::hanoi::{Hanoi, Move, Rule};

use super::distances::Distances;
use crate::{Fault, Reason, Tip};

#[derive(Clone, Copy)]
pub(super) struct DiscMove {
    pub disc: u8,
    pub step: Move,
}

impl DiscMove {
    /// Returns the peg that the disc goes to, counted from 1.
    pub fn peg(self) -> u8 {
        self.step.to as u8 + 1
    }

    /// Says whether a smaller disc on `peg` would block this move.
    pub fn needs(self, peg: usize) -> bool {
        self.step.from == peg || self.step.to == peg
    }
}

pub(super) fn way(tower: &Hanoi) -> impl Iterator<Item = DiscMove> {
    let (distances, mut tower) = (Distances::of(tower), tower.clone());
    std::iter::from_fn(move || {
        let step = distances.best_move(&tower)?;
        let disc = tower.discs_on(step.from).next()?;
        tower.apply(step).ok().map(|()| DiscMove { disc, step })
    })
}

pub(super) fn hints(tower: &Hanoi) -> Vec<Tip> {
    let moves: Vec<DiscMove> = way(tower).collect();
    let hint = |(at, &moved): (usize, &DiscMove)| {
        let (disc, peg, later) = (moved.disc, moved.peg(), &moves[at + 1..]);
        let rest = later.iter().position(|other| other.disc == disc).map(|until| &later[..until]);
        let is_let_through = |other: &&DiscMove| other.disc > disc && other.needs(moved.step.from);
        let reason = match (rest.map(|rest| rest.iter().find(is_let_through)), tower.rule()) {
            (None, _) => Reason::DiscHome { disc, peg },
            (Some(Some(larger)), _) => Reason::DiscAside { disc, peg, larger: larger.disc },
            (Some(None), Rule::Classic) => Reason::PieceAside,
            (Some(None), Rule::Cyclic | Rule::Adjacent) => Reason::RoundTheRule,
        };
        Tip::new(moved.step, reason, vec![disc], vec![peg])
    };
    moves.iter().enumerate().map(hint).collect()
}

/// Says what is wrong with a move. Returns `None` if the move is on a shortest way.
pub(super) fn fault(tower: &Hanoi, step: Move) -> Option<Fault> {
    let (distances, disc, mut after) =
        (Distances::of(tower), tower.discs_on(step.from).next()?, tower.clone());
    after.apply(step).ok()?;
    if distances.to_goal(&after) < distances.to_goal(tower) {
        return None;
    }
    if tower.peg_of()[usize::from(disc - 1)..].iter().all(|&peg| usize::from(peg) == tower.goal()) {
        return Some(Fault::DiscWasHome { disc });
    }
    // With a fourth peg, the larger disc could go elsewhere.
    Some(match way(tower).find(|moved| moved.disc > disc).filter(|_| tower.pegs() == 3) {
        Some(next) if next.step.from == step.to => Fault::CoversDisc { disc, larger: next.disc },
        Some(next) if next.step.to == step.to => {
            Fault::BlocksPeg { disc, peg: next.peg(), larger: next.disc }
        }
        _ => Fault::LongerWay,
    })
}
