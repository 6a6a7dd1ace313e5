//! Coaches Fifteen. A human method finds a way, a beam search shortens it, and an exact search proves it if
//! it can.

mod batch;
mod beam;
pub(crate) mod cache;
mod cost;
mod course;
mod exact;
mod hints;
mod loaded;
mod method;
mod node;
mod order;
mod part;
mod pattern;
mod review;
mod route;
mod space;
mod stages;
mod table_file;
mod tables;
mod task;
mod view;

use std::time::Duration;

use games::sliding::{Direction, GAP, Sliding};
use games::{Grid, Position};

pub(crate) use self::course::COURSE;
use self::tables::Tables;
use crate::coaching::{Coach, Proof, Way};
use crate::review::Judgement;
use crate::{Budget, Fault, Mark, Par, Stage, StarScale, Tip};

/// Most 4x4 positions are proved well within this time, and then need no beam search.
const FIRST_TRY: Duration = Duration::from_millis(150);
/// On a board that may yet be proved, the beam search gets this share of the time that is left.
const BEAM_SHARE: f32 = 0.25;

type Path = Vec<Direction>;

/// Counts the steps between two cells.
fn steps(grid: Grid, from: usize, to: usize) -> usize {
    let ((from_column, from_row), (to_column, to_row)) = (grid.locate(from), grid.locate(to));
    from_column.abs_diff(to_column) + from_row.abs_diff(to_row)
}

/// Reads the move of a single tile.
fn direction(notation: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| notation.chars().eq([direction.letter()]))
}

/// Sums the tiles' distances from home. No solution is shorter than that.
fn manhattan(board: &Sliding) -> usize {
    let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP);
    tiles.map(|(cell, &tile)| steps(board.grid(), cell, board.home_of(tile))).sum()
}

impl Coach for Sliding {
    fn solve(&self, budget: &Budget) -> Way {
        let (path, is_exact) = search(self, budget);
        Way { tips: explain(self, &path, is_exact), is_exact }
    }

    fn explain(&self, moves: &[&str], is_exact: bool) -> Option<Vec<Tip>> {
        Some(explain(self, &hints::read(moves)?, is_exact))
    }

    fn par_at_once(&self) -> Option<Par> {
        None
    }

    /// The limits are generous because the method that lessons teach takes about twice par.
    fn star_scale(&self) -> StarScale {
        StarScale { three: 2.25, two: 3.5, slack: 2.0 }
    }

    fn judge(&self) -> Judgement {
        review::estimate(self, &Budget::unlimited())
    }

    fn has_lessons(&self) -> bool {
        true
    }

    fn teach(&self) -> Option<Way> {
        Some(Way { tips: method::teach(self).map(|(_, tip)| tip).collect(), is_exact: false })
    }

    fn fault(&self, notation: &str) -> Option<Fault> {
        method::fault(self, direction(notation)?)
    }

    fn has_stages(&self) -> bool {
        true
    }

    fn stage_ends(&self, moves: &[String]) -> Vec<usize> {
        stages::ends(self, moves)
    }

    fn stage(&self, moves: &[String], number: usize) -> Option<Stage> {
        stages::stage(self, moves, number)
    }

    fn prepare(&self, budget: &Budget) {
        loaded::tables(self.grid(), budget);
    }

    fn prove(&self, length: usize, budget: &Budget) -> Proof<Vec<Tip>> {
        exact::shorter_than(self, length, &mut manhattan(self), budget).map(|path| explain(self, &path, true))
    }

    fn review(&self, _: &Position, moves: &[String], budget: &Budget, report: &mut dyn FnMut(Mark)) {
        review::from_the_goal(self, moves, budget, report);
    }
}

fn search(board: &Sliding, budget: &Budget) -> (Path, bool) {
    let mut best = method::path(board);
    let mut least = manhattan(board);
    let can_be_proved = Tables::can_serve(board.grid());
    // The beam search is only needed if time runs out, so a search with no deadline goes straight for the
    // proof.
    let first_try = if budget.left().is_some() { budget.within(FIRST_TRY) } else { budget.clone() };
    if can_be_proved && exact::tighten(board, &mut best, &mut least, &first_try) {
        return (best, true);
    }
    let beam_budget = budget.within(Budget::HINT);
    beam::shorten(board, &mut best, &if can_be_proved { beam_budget.share(BEAM_SHARE) } else { beam_budget });
    let is_exact =
        best.len() == least || (can_be_proved && exact::tighten(board, &mut best, &mut least, budget));
    (best, is_exact)
}

/// A way is only ever replaced by a proved one. So it is final if it is proved, or if the board is too large
/// to prove.
fn explain(board: &Sliding, path: &[Direction], is_exact: bool) -> Vec<Tip> {
    hints::explain(board, path, is_exact || !Tables::can_serve(board.grid()))
}
