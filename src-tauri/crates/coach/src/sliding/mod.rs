//! Sliding boards: a method that always ends, a beam search that shortens it, and a proof where one is in reach.

mod beam;
mod cost;
mod exact;
mod method;
mod pattern;
mod review;
mod shelf;
mod tables;

use std::time::Duration;

use games::sliding::{Direction, GAP, Sliding};
use games::{Grid, Position};

use self::tables::Tables;
use crate::coaching::{Coach, Proof, Way};
use crate::review::Judgement;
use crate::{Budget, Mark, Par, Reason, StarScale, Tip};

/// Most 4x4 positions are proved well within this, and then need no beam.
const FIRST_TRY: Duration = Duration::from_millis(150);
/// Of what time is left, the beam takes this much on a board that may yet be proved.
const BEAM_SHARE: f32 = 0.25;

type Path = Vec<Direction>;

/// How many slides apart two cells are.
fn steps(grid: Grid, from: usize, to: usize) -> usize {
    let ((from_column, from_row), (to_column, to_row)) = (grid.locate(from), grid.locate(to));
    from_column.abs_diff(to_column) + from_row.abs_diff(to_row)
}

/// No solution is shorter.
fn manhattan(board: &Sliding) -> usize {
    let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP);
    tiles.map(|(cell, &tile)| steps(board.grid(), cell, board.home_of(tile))).sum()
}

impl Coach for Sliding {
    fn solve(&self, budget: &Budget) -> Way {
        let (path, is_exact) = search(self, budget);
        Way { tips: explain(self, &path), is_exact }
    }

    fn par_at_once(&self) -> Option<Par> {
        None
    }

    /// The method that Teach me shows takes about twice par.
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
        Some(Way { tips: method::teach(self), is_exact: false })
    }

    fn prepare(&self, budget: &Budget) {
        shelf::tables(self.grid(), budget);
    }

    fn prove(&self, length: usize, budget: &Budget) -> Proof<Vec<Tip>> {
        exact::shorter_than(self, length, &mut manhattan(self), budget).map(|path| explain(self, &path))
    }

    fn review(&self, _: &Position, moves: &[String], budget: &Budget, report: &mut dyn FnMut(Mark)) {
        review::from_the_goal(self, moves, budget, report);
    }
}

fn search(board: &Sliding, budget: &Budget) -> (Path, bool) {
    let mut best = method::path(board);
    let mut least = manhattan(board);
    let can_be_proved = Tables::can_serve(board.grid());
    // The beam is insurance against running out of time, so a search with no deadline needs none.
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

fn explain(board: &Sliding, path: &[Direction]) -> Vec<Tip> {
    let mut board = board.clone();
    let slides: Vec<(u8, usize, usize)> = path
        .iter()
        .map(|&direction| {
            let to = board.gap();
            let tile = board.slide(direction).expect("a search finds legal slides");
            let [before, after] =
                [board.gap(), to].map(|cell| steps(board.grid(), cell, board.home_of(tile)));
            (tile, before, after)
        })
        .collect();
    let tip = |(at, &(tile, before, after)): (usize, &(u8, usize, usize))| {
        let gains = |&&(other, before, after): &&(u8, usize, usize)| other != tile && after < before;
        let reason = match after {
            0 => Reason::TileHome { tile },
            _ if after < before => Reason::TileCloser { tile },
            _ => Reason::TileAside {
                tile,
                other: slides[at..].iter().find(gains).map_or(tile, |slide| slide.0),
            },
        };
        Tip { notation: path[at].letter().into(), reason, pieces: vec![tile], targets: Vec::new() }
    };
    slides.iter().enumerate().map(tip).collect()
}
