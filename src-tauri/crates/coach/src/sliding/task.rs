//! Coaches a board on which only the first tiles must come home.

use games::sliding::{Direction, GAP, Task};
use games::{Game, Position};

use super::review::{boards, detours};
use super::route::route;
use super::{Path, direction, hints, method, part, steps};
use crate::coaching::{Coach, Way};
use crate::review::Judgement;
use crate::{Budget, Fault, Mark, Par, Reason, StarScale, Tip};

impl Coach for Task {
    fn solve(&self, _: &Budget) -> Way {
        let (path, is_exact) = search(self);
        Way { tips: hints::explain(self.sliding(), &path, false), is_exact }
    }

    fn explain(&self, moves: &[&str], _: bool) -> Option<Vec<Tip>> {
        Some(hints::explain(self.sliding(), &hints::read(moves)?, false))
    }

    fn par_at_once(&self) -> Option<Par> {
        None
    }

    fn star_scale(&self) -> StarScale {
        self.sliding().star_scale()
    }

    /// The distance is that of the human method, because a search of each position would be slow.
    fn judge(&self) -> Judgement {
        Judgement { distance: method_for(self).count() as f64, is_exact: self.is_solved(), best: None }
    }

    fn review(&self, _: &Position, moves: &[String], budget: &Budget, report: &mut dyn FnMut(Mark)) {
        let boards: Vec<_> = boards(self.sliding(), moves).collect();
        let mut detours = detours(&boards, moves).into_iter().peekable();
        for (step, board) in boards.into_iter().enumerate().take_while(|_| !budget.is_spent()) {
            let Judgement { distance, is_exact, .. } = Task::new(board, self.upto()).judge();
            let mark = Mark::new(step, Some(distance.min((moves.len() - step) as f64)), is_exact);
            let detour = detours.next_if(|detour| detour.step == step);
            report(detour.map_or(mark.clone(), |detour| Mark { distance: mark.distance, ..detour }));
        }
    }

    fn has_lessons(&self) -> bool {
        true
    }

    fn teach(&self) -> Option<Way> {
        Some(Way { tips: method_for(self).map(|(_, tip)| tip).collect(), is_exact: false })
    }

    fn fault(&self, notation: &str) -> Option<Fault> {
        let board = self.sliding();
        if self.upto() > 0 {
            return board.fault(notation);
        }
        let cells = [board.gap(), direction(notation)?.source(board.grid(), board.gap())?];
        let [was, is] = cells.map(|gap| steps(board.grid(), gap, board.home_of(GAP)));
        (is > was).then_some(Fault::GapAway)
    }
}

/// Lists the human method's slides as far as the task's goal.
pub(super) fn method_for(task: &Task) -> impl Iterator<Item = (Direction, Tip)> {
    let (board, mut walked) = (task.sliding(), task.clone());
    let slides: Box<dyn Iterator<Item = _>> = match task.upto() {
        0 => {
            let corner = board.home_of(GAP);
            let tip =
                move |way: Direction| Tip::new(way.letter(), Reason::GapToCorner, Vec::new(), Vec::new());
            let (path, _) = route(board, |_| false, &[], |[gap, ..]| gap == corner).unwrap_or_default();
            Box::new(path.into_iter().map(move |direction| (direction, tip(direction))))
        }
        _ => Box::new(method::teach(board)),
    };
    slides.take_while(move |(_, tip)| !walked.is_solved() && walked.play(&tip.notation).is_ok())
}

/// Finds a short way that leaves finished rows alone. If there are any, the way is not proved to be the
/// shortest.
fn search(task: &Task) -> (Path, bool) {
    let (board, known) = (task.sliding(), method_for(task).map(|(direction, _)| direction).collect());
    if task.upto() == 0 || task.is_solved() {
        return (known, true);
    }
    let columns = board.grid().columns();
    let finished = (board.first_tiles_home() / columns).min(board.grid().rows() - 2) * columns;
    let (path, is_exact) = part::shorten(board, finished as u8 + 1..=task.upto(), known);
    (path, is_exact && finished == 0)
}
