//! The way a person solves a board: row by row, then the last two rows by columns.

use std::collections::VecDeque;

use games::sliding::{Direction, GAP, Sliding};

use super::Path;
use crate::{Reason, Tip};

/// A tile and the cell that it is wanted in.
type Goal = (u8, usize);

struct Step {
    reason: Reason,
    goals: Vec<Goal>,
    path: Path,
}

struct Pupil {
    board: Sliding,
    is_finished: Vec<bool>,
    steps: Vec<Step>,
}

pub(super) fn path(board: &Sliding) -> Path {
    steps(board).into_iter().flat_map(|step| step.path).collect()
}

/// The method's moves until one more tile, or pair of tiles, is home for good.
pub(super) fn next_placing(board: &Sliding) -> Path {
    let mut path = Path::new();
    for step in steps(board) {
        path.extend(step.path);
        if !path.is_empty() && matches!(step.reason, Reason::PlaceTile { .. } | Reason::TurnIn { .. }) {
            break;
        }
    }
    path
}

pub(crate) fn teach(board: &Sliding) -> Vec<Tip> {
    let tips = steps(board).into_iter().flat_map(|Step { reason, goals, path }| {
        let shown = goals.into_iter().filter(|&(tile, _)| tile != GAP);
        let (pieces, targets): (Vec<u8>, Vec<u8>) = shown.map(|(tile, cell)| (tile, cell as u8 + 1)).unzip();
        path.into_iter().map(move |direction| Tip {
            notation: direction.letter().into(),
            reason,
            pieces: pieces.clone(),
            targets: targets.clone(),
        })
    });
    tips.collect()
}

fn at_home(cell: usize) -> Goal {
    (cell as u8 + 1, cell)
}

fn steps(board: &Sliding) -> Vec<Step> {
    let grid = board.grid();
    let (columns, rows) = (grid.columns(), grid.rows());
    let mut pupil = Pupil { board: board.clone(), is_finished: vec![false; grid.cells()], steps: Vec::new() };
    for row in 0..rows - 2 {
        let corner = (row + 1) * columns - 1;
        for cell in row * columns..corner - 1 {
            pupil.reach(Reason::PlaceTile { tile: cell as u8 + 1, row: row as u8 + 1 }, &[at_home(cell)]);
            pupil.is_finished[cell] = true;
        }
        pupil.place_pair(corner - 1, corner, corner + columns);
    }
    let last_square = grid.cells() - columns - 2;
    for top in (rows - 2) * columns..last_square {
        pupil.place_pair(top + columns, top, top + 1);
    }
    // Three tiles can only circle, so one of them and the gap fix the rest.
    pupil.reach(Reason::LastSquare, &[at_home(last_square), (GAP, grid.cells() - 1)]);
    pupil.steps
}

impl Pupil {
    /// The first tile parks in the second's home, the second waits beside it, and they turn in together.
    fn place_pair(&mut self, first_home: usize, second_home: usize, waiting: usize) {
        let homes @ [(first, _), (second, _)] = [first_home, second_home].map(at_home);
        let is_in_row = first < second;
        let ready = [(first, second_home), (second, waiting)];
        let tiles = self.board.tiles();
        let is_turning_in = tiles[first_home] == first
            && (tiles[second_home] == second || (tiles[second_home] == GAP && tiles[waiting] == second));
        if !is_turning_in {
            let (park, bring) = if is_in_row {
                (Reason::ParkInRow { first, second }, Reason::BringBelow { first, second })
            } else {
                (Reason::ParkInColumn { first, second }, Reason::BringBeside { first, second })
            };
            self.reach(park, &ready[..1]);
            self.is_finished[second_home] = true;
            let is_brought = self.try_to_reach(bring, &ready[1..]);
            self.is_finished[second_home] = false;
            if !is_brought {
                self.reach(Reason::Untangle { first, second }, &ready);
            }
        }
        self.reach(Reason::TurnIn { first, second }, &homes);
        self.is_finished[first_home] = true;
        self.is_finished[second_home] = true;
    }

    fn reach(&mut self, reason: Reason, goals: &[Goal]) {
        assert!(self.try_to_reach(reason, goals), "each step of the method leaves room for the next");
    }

    fn try_to_reach(&mut self, reason: Reason, goals: &[Goal]) -> bool {
        let Some(path) = self.route(goals) else { return false };
        for &direction in &path {
            self.board.slide(direction).expect("a route is made of legal slides");
        }
        self.steps.push(Step { reason, goals: goals.to_vec(), path });
        true
    }

    /// The fewest slides that meet one or two goals and move no finished tile.
    fn route(&self, goals: &[Goal]) -> Option<Path> {
        let grid = self.board.grid();
        let cells = grid.cells();
        // The cells of the gap and of each goal's tile.
        type State = [usize; 3];
        let index = |state: State| state[..=goals.len()].iter().fold(0, |index, cell| index * cells + cell);
        let slid = |state: State, direction: Direction| {
            let source = direction.source(grid, state[0]).filter(|&cell| !self.is_finished[cell])?;
            Some(state.map(|cell| {
                if cell == source {
                    state[0]
                } else if cell == state[0] {
                    source
                } else {
                    cell
                }
            }))
        };

        let mut start = [self.board.gap(); 3];
        for (cell, &(tile, _)) in start[1..].iter_mut().zip(goals) {
            *cell = self.board.tiles().iter().position(|&other| other == tile)?;
        }
        let mut reached_by = vec![None; cells.pow(goals.len() as u32 + 1)];
        let mut queue = VecDeque::from([start]);
        let mut state = loop {
            let state = queue.pop_front()?;
            if goals.iter().zip(&state[1..]).all(|(&(_, wanted), &cell)| cell == wanted) {
                break state;
            }
            for direction in Direction::ALL {
                if let Some(next) = slid(state, direction).filter(|&next| reached_by[index(next)].is_none()) {
                    reached_by[index(next)] = Some(direction);
                    queue.push_back(next);
                }
            }
        };
        let mut path = Path::new();
        while state != start {
            let direction = reached_by[index(state)]?;
            path.push(direction);
            state = slid(state, direction.opposite())?;
        }
        path.reverse();
        Some(path)
    }
}
