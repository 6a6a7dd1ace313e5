//! Hanoi from any legal position.

mod distances;
mod strict;

use games::hanoi::{Hanoi, Move};

use self::distances::Distances;
use crate::coaching::{Coach, Way};
use crate::review::Judgement;
use crate::{Budget, Par, Reason, StarScale, Tip};

impl Coach for Hanoi {
    fn solve(&self, _: &Budget) -> Way {
        Way { tips: solve(self), is_exact: true }
    }

    fn par_at_once(&self) -> Option<Par> {
        Some(Par { moves: Distances::at_once(self)?.to_goal(self).into(), exact: true })
    }

    fn star_scale(&self) -> StarScale {
        StarScale { three: 1.1, two: 1.6, slack: 1.0 }
    }

    fn judge(&self) -> Judgement {
        let distances = Distances::of(self);
        let best = distances.best_move(self).map(|step| step.to_string());
        Judgement { distance: distances.to_goal(self).into(), is_exact: true, best }
    }

    fn has_lessons(&self) -> bool {
        true
    }

    fn teach(&self) -> Option<Way> {
        Some(Way { tips: teach(self), is_exact: self.pegs() == 3 })
    }

    fn prepare(&self, _: &Budget) {
        Distances::of(self);
    }
}

#[derive(Clone, Copy)]
struct Carry {
    disc: u8,
    step: Move,
}

impl Carry {
    fn peg(self) -> u8 {
        self.step.to as u8 + 1
    }
}

/// The shortest way. Each move comes with the later, larger ones that it serves, the largest first.
fn explain(tower: &Hanoi, tip: impl Fn(Carry, &[Carry]) -> (Reason, Carry)) -> Vec<Tip> {
    let distances = Distances::of(tower);
    let mut tower = tower.clone();
    let carries: Vec<Carry> = std::iter::from_fn(|| {
        let step = distances.best_move(&tower)?;
        let disc = tower.discs_on(step.from).next()?;
        tower.apply(step).ok().map(|()| Carry { disc, step })
    })
    .collect();

    let mut served: Vec<Carry> = Vec::new();
    let backwards = carries.into_iter().rev().map(|carry| {
        served.retain(|later| later.disc > carry.disc);
        let (reason, subject) = tip(carry, &served);
        served.push(carry);
        Tip {
            notation: carry.step.to_string(),
            reason,
            pieces: vec![subject.disc],
            targets: vec![subject.peg()],
        }
    });
    let mut tips: Vec<Tip> = backwards.collect();
    tips.reverse();
    tips
}

fn solve(tower: &Hanoi) -> Vec<Tip> {
    explain(tower, |carry @ Carry { disc, .. }, served| {
        let reason = match served.last() {
            Some(larger) => Reason::DiscAside { disc, peg: carry.peg(), larger: larger.disc },
            None if carry.step.to == tower.goal() => Reason::DiscHome { disc, peg: carry.peg() },
            None => Reason::RoundTheRule,
        };
        (reason, carry)
    })
}

/// Free the largest disc that is not home, move it, and go on with the next.
fn teach(tower: &Hanoi) -> Vec<Tip> {
    explain(tower, |carry, served| match served.first() {
        Some(&largest) => (Reason::FreeDisc { disc: largest.disc, peg: largest.peg() }, largest),
        None => (Reason::MoveFreedDisc { disc: carry.disc, peg: carry.peg() }, carry),
    })
}
