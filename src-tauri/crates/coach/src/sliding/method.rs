//! Solves a board as a person does: row by row, and then the last two rows column by column.
//!
//! Each step follows from the board alone, so a lesson can begin anywhere.

use games::sliding::{Direction, GAP, Sliding};
use games::{Game, Grid};

use super::route::{Cells, cell_of, distance, route, within};
use super::{Path, manhattan, steps};
use crate::{Fault, Reason, Tip};

/// Two tiles that are this few slides from home need no parking.
const SLIDES_TO_TURN_IN: usize = 3;
/// A board is nearly solved if it can go straight home in this many slides, or in as many as it takes to
/// cross it.
const NEARLY_SOLVED: usize = 6;
/// With fewer slides than this, the last square's tiles do not seem to go round in a circle.
const SLIDES_THAT_CIRCLE: usize = 3;

/// A job is the tile or tiles that the method puts home for good at one time. Each number is a cell.
#[derive(Clone, Copy, PartialEq)]
enum Job {
    Tile(usize),
    /// The first tile parks in the second's home, the second waits beside it, and they turn in together.
    Pair {
        first: usize,
        second: usize,
        waiting: usize,
    },
    /// The number is the top left cell of the last square.
    LastSquare(usize),
}

fn jobs(grid: Grid) -> impl Iterator<Item = Job> {
    let (columns, last_rows) = (grid.columns(), (grid.rows() - 2) * grid.columns());
    let last_square = last_rows + columns - 2;
    let in_rows = (0..last_rows).filter_map(move |cell| match columns - cell % columns {
        1 => Some(Job::Pair { first: cell - 1, second: cell, waiting: cell + columns }),
        2 => None,
        _ => Some(Job::Tile(cell)),
    });
    let by_columns = (last_rows..last_square).map(move |top| Job::Pair {
        first: top + columns,
        second: top,
        waiting: top + 1,
    });
    in_rows.chain(by_columns).chain([Job::LastSquare(last_square)])
}

fn tile_of(home: usize) -> u8 {
    home as u8 + 1
}

struct Step {
    reason: Reason,
    tiles: Vec<u8>,
    /// These are the cells in which the step leaves its tiles. The list is empty if the step names none.
    cells: Vec<usize>,
    path: Path,
}

/// This holds a board, the method's current job on it, and the cells that are finished.
struct Progress {
    board: Sliding,
    job: Job,
    is_finished: Vec<bool>,
}

impl Progress {
    fn new(board: Sliding) -> Self {
        let mut is_finished = vec![false; board.grid().cells()];
        let is_undone = |job: &Job| {
            let homes = match *job {
                Job::Tile(cell) => [cell; 2],
                Job::Pair { first, second, .. } => [first, second],
                Job::LastSquare(_) => return true,
            };
            let is_done = homes.iter().all(|&home| board.tiles()[home] == tile_of(home));
            homes.iter().for_each(|&home| is_finished[home] = is_done);
            !is_done
        };
        let job = jobs(board.grid()).find(is_undone).expect("the last square is always left");
        Self { board, job, is_finished }
    }

    fn route(&self, tiles: &[u8], is_goal: impl Fn(Cells) -> bool) -> (Path, Cells) {
        route(&self.board, |cell| self.is_finished[cell], tiles, is_goal)
            .expect("each step leaves room for the next")
    }

    fn next_step(&self) -> Step {
        self.shortcut().unwrap_or_else(|| match self.job {
            Job::Tile(home) => {
                let (tile, row) = (tile_of(home), self.board.grid().locate(home).1 as u8 + 1);
                let (path, _) = self.route(&[tile], |[_, cell, _]| cell == home);
                Step { reason: Reason::PlaceTile { tile, row }, tiles: vec![tile], cells: vec![home], path }
            }
            Job::Pair { first, second, waiting } => self.step_for_pair([first, second], waiting),
            // Three tiles can only circle, so one of them and the gap fix the rest.
            Job::LastSquare(home) => {
                let last = self.board.home_of(GAP);
                let (path, _) = self.route(&[tile_of(home)], |[gap, cell, _]| (gap, cell) == (last, home));
                if path.len() < SLIDES_THAT_CIRCLE {
                    return straight_home(path);
                }
                Step { reason: Reason::LastSquare, tiles: vec![tile_of(home)], cells: vec![home], path }
            }
        })
    }

    fn step_for_pair(&self, homes @ [first_home, corner]: [usize; 2], waiting: usize) -> Step {
        let tiles @ [first, second] = homes.map(tile_of);
        let (park, bring) = match first < second {
            true => (Reason::ParkInRow { first, second }, Reason::BringBelow { first, second }),
            false => (Reason::ParkInColumn { first, second }, Reason::BringBeside { first, second }),
        };
        let way_out = first_home + waiting - corner;
        let is_trapped = |gap, cell| is_trapped(homes, waiting, gap, cell);

        let (parking, [gap, ..]) = self.route(&[first], |[_, cell, _]| cell == corner);
        let (reason, tile, cell, path) = match cell_of(&after(&self.board, &parking), second) {
            cell if is_trapped(gap, cell) => {
                // With the second tile in this cell, the first can circle into the corner without moving it.
                let away = 2 * waiting - corner;
                let is_apart = |[gap, one, other]: Cells| {
                    (gap, other) == (waiting, away) && [first_home, way_out].contains(&one)
                };
                let is_parked = |[gap, one, other]: Cells| one == corner && !is_trapped(gap, other);
                match self.route(&tiles, |cells| is_apart(cells) || is_parked(cells)) {
                    (path, cells) if is_parked(cells) => (park, first, corner, path),
                    (path, _) => (Reason::Untangle { first, second }, second, away, path),
                }
            }
            _ if !parking.is_empty() => (park, first, corner, parking),
            cell if cell != waiting => {
                let is_fixed = |cell| cell == corner || self.is_finished[cell];
                let found = route(&self.board, is_fixed, &[second], |[_, cell, _]| cell == waiting);
                (bring, second, waiting, found.expect("it is not trapped").0)
            }
            _ => return turn_in(homes, self.route(&tiles, |[_, one, other]| [one, other] == homes).0),
        };
        Step { reason, tiles: vec![tile], cells: vec![cell], path }
    }

    /// Returns a direct step if the board, or the current pair, is so near home that the usual steps would be
    /// wasteful.
    fn shortcut(&self) -> Option<Step> {
        let straight = match self.job {
            Job::Tile(_) | Job::Pair { .. } => self.way_straight_home(),
            Job::LastSquare(_) => None,
        };
        if let Job::Pair { first, second, .. } = self.job {
            let tiles = [first, second].map(tile_of);
            let places_both = |path: &Path| distance(&after(&self.board, path), &tiles) == 0;
            let way = |most: usize| match &straight {
                Some(path) => path.get(..most).map(Vec::from).filter(places_both),
                None => within(&self.board, &self.is_finished, &tiles, most),
            };
            let are_both_astray = tiles.iter().all(|&tile| distance(&self.board, &[tile]) > 0);
            match (1..=SLIDES_TO_TURN_IN).find_map(way) {
                Some(path) if are_both_astray => return Some(turn_in([first, second], path)),
                Some(path) if straight.is_none() => {
                    return Some(Step {
                        reason: Reason::LineUp,
                        tiles: tiles.into(),
                        cells: Vec::new(),
                        path,
                    });
                }
                _ => {}
            }
        }
        straight.map(straight_home)
    }

    fn way_straight_home(&self) -> Option<Path> {
        let (board, grid, slides) = (&self.board, self.board.grid(), manhattan(&self.board));
        (slides <= NEARLY_SOLVED.max(grid.columns() + grid.rows() - 2)).then_some(())?;
        let astray = (0..grid.cells() - 1).filter(|&home| board.tiles()[home] != tile_of(home));
        within(board, &self.is_finished, &astray.map(tile_of).collect::<Vec<_>>(), slides)
    }
}

/// Says whether a pair's second tile, in `cell`, is trapped while the first is parked. With the corner taken,
/// the first tile's home is a dead end with one way out.
fn is_trapped([first_home, corner]: [usize; 2], waiting: usize, gap: usize, cell: usize) -> bool {
    cell == first_home || (gap, cell) == (first_home, first_home + waiting - corner)
}

fn after(board: &Sliding, path: &[Direction]) -> Sliding {
    let mut board = board.clone();
    for &direction in path {
        board.slide(direction).expect("a route is made of legal slides");
    }
    board
}

fn straight_home(path: Path) -> Step {
    Step { reason: Reason::StraightHome, tiles: Vec::new(), cells: Vec::new(), path }
}

fn turn_in(homes: [usize; 2], path: Path) -> Step {
    let tiles @ [first, second] = homes.map(tile_of);
    Step { reason: Reason::TurnIn { first, second }, tiles: tiles.into(), cells: homes.into(), path }
}

/// Lists the method's steps, each with its job. A step ends early as soon as a shortcut is possible.
fn lesson(board: &Sliding) -> impl Iterator<Item = (Job, Step)> {
    let mut progress = Progress::new(board.clone());
    std::iter::from_fn(move || {
        let (job, mut step) = (!progress.board.is_solved()).then(|| (progress.job, progress.next_step()))?;
        let is_direct = matches!(step.reason, Reason::TurnIn { .. } | Reason::StraightHome | Reason::LineUp);
        let last = step.path.iter().position(|&direction| {
            progress = Progress::new(after(&progress.board, &[direction]));
            !is_direct && (progress.job != job || progress.shortcut().is_some())
        });
        step.path.truncate(last.map_or(usize::MAX, |last| last + 1));
        // A step that ended early must not name a cell that its tile never reaches.
        let is_done =
            step.tiles.iter().zip(&step.cells).all(|(&tile, &cell)| progress.board.tiles()[cell] == tile);
        if !is_done {
            (step.reason, step.cells) = (Reason::LineUp, Vec::new());
        }
        Some((job, step))
    })
}

pub(super) fn path(board: &Sliding) -> Path {
    lesson(board).flat_map(|(_, step)| step.path).collect()
}

/// Returns the method's moves until one more tile, or pair of tiles, is home for good.
pub(super) fn next_placing(board: &Sliding) -> Path {
    let job = Progress::new(board.clone()).job;
    lesson(board).take_while(|(served, _)| *served == job).flat_map(|(_, step)| step.path).collect()
}

/// Lists the method's slides, each with its tip.
pub(super) fn teach(board: &Sliding) -> impl Iterator<Item = (Direction, Tip)> {
    lesson(board).flat_map(|(_, Step { reason, tiles, cells, path })| {
        let targets: Vec<u8> = cells.into_iter().map(|cell| cell as u8 + 1).collect();
        let tip =
            move |direction: Direction| Tip::new(direction.letter(), reason, tiles.clone(), targets.clone());
        path.into_iter().map(move |direction| (direction, tip(direction)))
    })
}

/// Says what is wrong with a slide. Only undoing the course's plain steps is wrong, so a learner need not take
/// the fewest slides or see a shortcut. A lesson's own slide is never wrong.
pub(super) fn fault(board: &Sliding, direction: Direction) -> Option<Fault> {
    let (progress, mut after) = (Progress::new(board.clone()), board.clone());
    let tile = after.slide(direction).ok()?;
    if progress.is_finished[after.gap()] {
        return Some(Fault::TileWasFinished { tile });
    }
    let strays =
        |target: usize| steps(board.grid(), board.gap(), target) > steps(board.grid(), after.gap(), target);
    let fault = match progress.job {
        Job::Tile(home) => (tile == tile_of(home) && strays(home)).then_some(Fault::TileAway { tile }),
        Job::Pair { first, second: corner, waiting } => {
            let [parked, coming] = [first, corner].map(tile_of);
            let cell = cell_of(board, coming);
            if cell_of(board, parked) != corner || is_trapped([first, corner], waiting, board.gap(), cell) {
                None
            } else if tile == parked {
                (cell != waiting).then_some(Fault::TileWasParked { first: parked, second: coming })
            } else {
                (tile == coming && strays(waiting)).then_some(Fault::TileAway { tile })
            }
        }
        Job::LastSquare(_) => (path(&after).len() > path(board).len()).then_some(Fault::OtherWayRound),
    };
    fault.filter(|_| progress.next_step().path.first() != Some(&direction))
}
