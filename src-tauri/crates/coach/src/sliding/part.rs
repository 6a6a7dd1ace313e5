//! Finds a short way to bring some tiles home without moving the finished rows.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::RangeInclusive;

use games::Grid;
use games::sliding::{Direction, GAP, Sliding};

use super::route::cell_of;
use super::{Path, steps};

/// A search with up to this many states is complete. The first row of a 4x4 board has 524,160.
const MOST_STATES: f64 = 600_000.0;
/// A larger search keeps only this many of the most promising states at each depth.
const WIDTH: usize = 600;

struct Node {
    /// This holds the cell of the gap, and then that of each tile that must come home.
    cells: Vec<u8>,
    estimate: usize,
    parent: u32,
    direction: Direction,
}

/// Returns a way for `tiles` that is no longer than `known`, and whether it is the shortest. Earlier tiles
/// stay put.
pub(super) fn shorten(board: &Sliding, tiles: RangeInclusive<u8>, known: Path) -> (Path, bool) {
    let (grid, first_open) = (board.grid(), board.home_of(*tiles.start()));
    let start: Vec<u8> = [GAP].into_iter().chain(tiles).map(|tile| cell_of(board, tile) as u8).collect();
    let states: f64 = (0..start.len()).map(|taken| (grid.cells() - first_open - taken) as f64).product();
    let width = if states <= MOST_STATES { usize::MAX } else { WIDTH };

    let hash = |cells: &[u8]| BuildHasherDefault::<DefaultHasher>::default().hash_one(cells);
    let mut seen = HashSet::from([hash(&start)]);
    let (mut links, mut is_exact) = (Vec::new(), true);
    if judge(grid, first_open, &start).0 == 0 {
        return (Path::new(), true);
    }
    let mut layer = vec![Node { cells: start, estimate: 0, parent: 0, direction: Direction::Up }];
    for depth in 1..known.len() {
        let mut children = Vec::new();
        for (node, parent) in layer.iter().zip(0..) {
            for (direction, cells) in slides(grid, first_open, &node.cells) {
                let (least, estimate) = judge(grid, first_open, &cells);
                if least == 0 {
                    return (retrace(&links, parent, direction), is_exact);
                }
                if depth + least < known.len() && seen.insert(hash(&cells)) {
                    children.push(Node { cells, estimate, parent, direction });
                }
            }
        }
        if children.len() > width {
            children.sort_by_key(|child| child.estimate);
            children.truncate(width);
            is_exact = false;
        }
        links.push(children.iter().map(|child| (child.parent, child.direction)).collect());
        layer = children;
    }
    (known, is_exact)
}

fn slides(grid: Grid, first_open: usize, cells: &[u8]) -> impl Iterator<Item = (Direction, Vec<u8>)> {
    Direction::ALL.into_iter().filter_map(move |direction| {
        let source = direction.source(grid, cells[0].into()).filter(|&cell| cell >= first_open)? as u8;
        let mut after: Vec<u8> =
            cells.iter().map(|&cell| if cell == source { cells[0] } else { cell }).collect();
        after[0] = source;
        Some((direction, after))
    })
}

/// Returns a lower bound on the slides that are left, and an estimate by which boards are ranked.
fn judge(grid: Grid, first_open: usize, cells: &[u8]) -> (usize, usize) {
    let (mut least, mut guess, mut nearest) = (0, 0, usize::MAX);
    for (&cell, home) in
        cells[1..].iter().zip(first_open..).filter(|&(&cell, home)| usize::from(cell) != home)
    {
        let distance = steps(grid, cell.into(), home);
        least += distance;
        // A step costs about four slides, and the farthest tiles are best fetched first.
        guess += distance * (16 + distance);
        nearest = nearest.min(steps(grid, cell.into(), cells[0].into()));
    }
    (least, guess.saturating_add(nearest.saturating_mul(4)))
}

fn retrace(links: &[Vec<(u32, Direction)>], mut parent: u32, last: Direction) -> Path {
    let mut path = vec![last];
    for layer in links.iter().rev() {
        let direction;
        (parent, direction) = layer[parent as usize];
        path.push(direction);
    }
    path.reverse();
    path
}
