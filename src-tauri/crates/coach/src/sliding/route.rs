//! Finds the fewest slides that take one or two tiles somewhere, ignoring what happens to the others.

use std::collections::VecDeque;

use games::sliding::{Direction, Sliding};

use super::{Path, steps};

/// This holds the cells of the gap and of up to two tiles.
pub(super) type Cells = [usize; 3];

/// Searches breadth first until `is_goal` accepts the cells of the gap and `tiles`. No tile leaves a cell
/// that `is_fixed`.
pub(super) fn route(
    board: &Sliding,
    is_fixed: impl Fn(usize) -> bool,
    tiles: &[u8],
    is_goal: impl Fn(Cells) -> bool,
) -> Option<(Path, Cells)> {
    let grid = board.grid();
    let index =
        |state: Cells| state[..=tiles.len()].iter().fold(0, |index, cell| index * grid.cells() + cell);
    let slid = |state: Cells, direction: Direction| {
        let (gap, source) = (state[0], direction.source(grid, state[0]).filter(|&cell| !is_fixed(cell))?);
        Some(state.map(|cell| {
            if cell == source {
                gap
            } else if cell == gap {
                source
            } else {
                cell
            }
        }))
    };

    let mut start = [board.gap(); 3];
    start[1..].iter_mut().zip(tiles).for_each(|(cell, &tile)| *cell = cell_of(board, tile));
    let mut reached_by = vec![None; grid.cells().pow(tiles.len() as u32 + 1)];
    let mut queue = VecDeque::from([start]);
    let end = loop {
        let state = queue.pop_front()?;
        if is_goal(state) {
            break state;
        }
        for direction in Direction::ALL {
            if let Some(next) = slid(state, direction).filter(|&next| reached_by[index(next)].is_none()) {
                reached_by[index(next)] = Some(direction);
                queue.push_back(next);
            }
        }
    };
    let (mut path, mut state) = (Path::new(), end);
    while state != start {
        let direction = reached_by[index(state)]?;
        path.push(direction);
        state = slid(state, direction.opposite())?;
    }
    path.reverse();
    Some((path, end))
}

pub(super) fn cell_of(board: &Sliding, tile: u8) -> usize {
    board.tiles().iter().position(|&other| other == tile).expect("a board has each of its tiles")
}

/// Searches depth first for at most `slides` that bring `tiles` home. It is quick only with few slides to
/// spare.
pub(super) fn within(board: &Sliding, is_fixed: &[bool], tiles: &[u8], slides: usize) -> Option<Path> {
    let needed = distance(board, tiles);
    if needed == 0 || needed > slides {
        return (needed == 0).then(Path::new);
    }
    Direction::ALL.into_iter().find_map(|direction| {
        let mut next = board.clone();
        next.slide(direction).ok().filter(|_| !is_fixed[next.gap()])?;
        Some([vec![direction], within(&next, is_fixed, tiles, slides - 1)?].concat())
    })
}

/// Sums the distances of these tiles from their homes.
pub(super) fn distance(board: &Sliding, tiles: &[u8]) -> usize {
    tiles.iter().map(|&tile| steps(board.grid(), cell_of(board, tile), board.home_of(tile))).sum()
}
