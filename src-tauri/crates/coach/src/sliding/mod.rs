//! Sliding boards: a method that always ends, a beam search that shortens it, and a proof where one is in reach.

mod beam;
mod cost;
mod exact;
mod method;
mod pattern;
mod review;
mod tables;

use std::time::Duration;

use games::Grid;
use games::sliding::{Direction, GAP, Sliding};

use self::tables::Tables;
use crate::{Budget, Reason, Tip};
pub(crate) use method::teach;
pub(crate) use review::review;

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

pub(crate) fn prepare(board: &Sliding, budget: &Budget) {
    Tables::for_grid(board.grid(), budget);
}

pub(crate) fn solve(board: &Sliding, budget: &Budget) -> (Vec<Tip>, bool) {
    let (path, is_exact) = search(board, budget);
    (explain(board, &path), is_exact)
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

/// None if there is no proof in time; otherwise a way shorter than `length`, if one exists.
pub(crate) fn prove(board: &Sliding, length: usize, budget: &Budget) -> Option<Option<Vec<Tip>>> {
    let shorter = exact::shorter_than(board, length, &mut manhattan(board), budget)?;
    Some(shorter.map(|path| explain(board, &path)))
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
