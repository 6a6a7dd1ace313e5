//! Coaches the Tower of Hanoi from any legal position.

mod course;
mod distances;
mod lesson;
mod shortest;
mod strict;

use games::hanoi::Hanoi;

pub(crate) use self::course::COURSE;
use self::distances::Distances;
use self::lesson::Wording;
use crate::coaching::{Coach, Way};
use crate::review::Judgement;
use crate::{Budget, Fault, Par, ParKind, StarScale};

impl Coach for Hanoi {
    fn solve(&self, _: &Budget) -> Way {
        Way { tips: shortest::hints(self), is_exact: true }
    }

    fn par_at_once(&self) -> Option<Par> {
        Some(Par { moves: Distances::at_once(self)?.to_goal(self).into(), kind: ParKind::Proved })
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
        Some(lesson::teach(self, Wording::OddOrEven))
    }

    fn fault(&self, notation: &str) -> Option<Fault> {
        shortest::fault(self, self.moves().find(|step| step.to_string() == notation)?)
    }

    fn prepare(&self, _: &Budget) {
        Distances::of(self);
    }
}
