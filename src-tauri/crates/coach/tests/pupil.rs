//! A pupil who knows only the words of Fifteen's course. It shares no code with the coach's method, and
//! wherever the words leave a choice it chooses at random.

mod support;

use std::collections::{HashSet, VecDeque};

use games::{Code, Kind, Position};
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use support::deal;

/// A cell is its column and its row.
type Cell = (usize, usize);

/// The words were enough for the position, or else the pupil did not know what to do.
type Outcome = Result<(), &'static str>;

struct Pupil<'a> {
    position: Position,
    moves: Vec<&'static str>,
    finished: Vec<Cell>,
    /// These are the drills whose words it has used.
    used: HashSet<&'static str>,
    rng: &'a mut ChaCha8Rng,
}

fn apart(one: Cell, other: Cell) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}

impl<'a> Pupil<'a> {
    fn play(start: &Position, rng: &'a mut ChaCha8Rng) -> Self {
        let (moves, finished, used) = Default::default();
        let mut pupil = Self { position: start.clone(), moves, finished, used, rng };
        let outcome = pupil.solve();
        assert!(pupil.position.is_solved(), "{outcome:?} in {:?}, from {start:?}", pupil.position);
        pupil
    }

    fn board(&self) -> &games::sliding::Sliding {
        match &self.position {
            Position::Sliding(board) => board,
            Position::Task(task) => task.sliding(),
            other => panic!("{other:?}"),
        }
    }

    fn cell_of(&self, tile: u8) -> Cell {
        self.board().grid().locate(self.board().tiles().iter().position(|&other| other == tile).unwrap())
    }

    fn tile_for(&self, (column, row): Cell) -> u8 {
        (row * self.board().grid().columns() + column + 1) as u8
    }

    fn is_done(&self, homes: &[Cell]) -> bool {
        homes.iter().all(|&home| self.cell_of(self.tile_for(home)) == home)
    }

    /// Lists the unfinished cells beside this one, in a random order.
    fn beside(&mut self, (column, row): Cell) -> Vec<Cell> {
        let grid = self.board().grid();
        let all = [
            (column.wrapping_sub(1), row),
            (column + 1, row),
            (column, row.wrapping_sub(1)),
            (column, row + 1),
        ];
        let is_open =
            |cell: &Cell| cell.0 < grid.columns() && cell.1 < grid.rows() && !self.finished.contains(cell);
        let mut cells: Vec<Cell> = all.into_iter().filter(is_open).collect();
        cells.shuffle(self.rng);
        cells
    }

    /// "When a tile slides one way, the gap goes the other."
    fn move_gap(&mut self, to: Cell) {
        let gap = self.cell_of(0);
        let ways = [(to.0 > gap.0, "L"), (to.0 < gap.0, "R"), (to.1 > gap.1, "U"), (to.1 < gap.1, "D")];
        let (_, slide) = ways.into_iter().find(|way| way.0).unwrap();
        if !self.position.is_solved() {
            assert_eq!(coach::fault(&self.position, slide), None, "{slide} in {:?}", self.position);
            self.position.play(slide).unwrap();
            self.moves.push(slide);
        }
    }

    /// Finds one of the gap's shortest ways round the cells that are `kept`.
    fn way_for_gap(&mut self, to: Cell, kept: &[Cell]) -> Option<Vec<Cell>> {
        let (mut ways, mut seen) = (VecDeque::from([vec![self.cell_of(0)]]), kept.to_vec());
        while let Some(way) = ways.pop_front() {
            let end = way[way.len() - 1];
            if end == to {
                return Some(way[1..].into());
            }
            if !seen.contains(&end) {
                seen.push(end);
                ways.extend(self.beside(end).into_iter().map(|next| [&way[..], &[next]].concat()));
            }
        }
        None
    }

    /// "Get the gap in front of the tile, and slide the tile in. Then circle the gap round it."
    /// It stops as soon as it sees that `is_enough`.
    fn lead(&mut self, tile: u8, to: Cell, kept: &[Cell], is_enough: &dyn Fn(&Self) -> bool) -> Outcome {
        self.used.insert("lead");
        while self.cell_of(tile) != to && !self.position.is_solved() {
            let at = self.cell_of(tile);
            let mut fronts = self.beside(at);
            fronts.retain(|front| apart(*front, to) < apart(at, to) && !kept.contains(front));
            let ways =
                fronts.into_iter().filter_map(|front| self.way_for_gap(front, &[kept, &[at]].concat()));
            for cell in
                ways.min_by_key(Vec::len).ok_or("the gap cannot get in front")?.into_iter().chain([at])
            {
                if is_enough(self) {
                    return Ok(());
                }
                self.move_gap(cell);
            }
        }
        Ok(())
    }

    /// "Park 3 in the corner, where 4 belongs. Bring 4 under it. Then turn both in together." The last two rows
    /// do the same sideways, with `(across, down)` pointing away from the corner.
    fn pair(
        &mut self,
        homes @ [home, corner]: [Cell; 2],
        (across, down): Cell,
        trap: &'static str,
    ) -> Outcome {
        let [first, second] = homes.map(|home| self.tile_for(home));
        let beyond = |cell: Cell, steps: usize| (cell.0 + across * steps, cell.1 + down * steps);
        let is_done = |pupil: &Self| pupil.is_done(&homes) || pupil.position.is_solved();
        // "From beside the parked 3, the 4 cannot get under it." The gap can only push it there, too.
        let is_trapped = |pupil: &Self| {
            pupil.cell_of(second) == home
                || (pupil.cell_of(0), pupil.cell_of(second)) == (home, beyond(home, 1))
        };
        self.lead(first, corner, &[], &is_done)?;
        if !is_done(self) && is_trapped(self) {
            // "Let 3 leave the corner, lead 4 two rows down, and park 3 again."
            self.used.insert(trap);
            let is_free =
                |pupil: &Self| is_done(pupil) || (pupil.cell_of(first) == corner && !is_trapped(pupil));
            self.lead(second, beyond(corner, 2), &[], &is_free)?;
            self.lead(first, corner, &[self.cell_of(second)], &is_done)?;
        }
        self.lead(second, beyond(corner, 1), &[corner], &is_done)?;
        if !is_done(self) {
            self.lead(first, home, &[beyond(corner, 1)], &is_done)?;
            self.move_gap(beyond(corner, 1));
        }
        self.finished.extend(homes);
        Ok(())
    }

    /// "The last three tiles can only circle. Turn them, the short way round, until they fit."
    fn last_square(&mut self, (left, top): Cell) {
        self.used.insert("square");
        let ring = [(left, top), (left + 1, top), (left + 1, top + 1), (left, top + 1)];
        let start = ring.iter().position(|&cell| cell == self.cell_of(0)).unwrap();
        let turning = |step: usize| {
            let mut tiles =
                ring.map(|(column, row)| self.board().tiles()[row * self.board().grid().columns() + column]);
            let mut way = Vec::new();
            while tiles[2] != 0 || tiles[0] != self.tile_for(ring[0]) {
                let gap = (start + step * way.len()) % 4;
                tiles.swap(gap, (gap + step) % 4);
                way.push(ring[(gap + step) % 4]);
            }
            way
        };
        std::cmp::min_by_key(turning(1), turning(3), Vec::len)
            .into_iter()
            .for_each(|cell| self.move_gap(cell));
    }

    /// "Two rows, each with its last two tiles together. Then two columns, and the last square."
    fn solve(&mut self) -> Outcome {
        let (columns, rows) = (self.board().grid().columns(), self.board().grid().rows());
        if matches!(&self.position, Position::Task(task) if task.upto() == 0) {
            self.way_for_gap((columns - 1, rows - 1), &[])
                .unwrap()
                .into_iter()
                .for_each(|cell| self.move_gap(cell));
        }
        for row in 0..rows - 2 {
            for home in (0..columns - 2).map(|column| (column, row)) {
                // "A tile that is finished never moves again."
                self.lead(self.tile_for(home), home, &[], &|_| false)?;
                self.finished.push(home);
            }
            self.pair([(columns - 2, row), (columns - 1, row)], (0, 1), "trap")?;
        }
        for column in 0..columns - 2 {
            self.pair([(column, rows - 1), (column, rows - 2)], (1, 0), "caught")?;
        }
        if !self.position.is_solved() {
            self.last_square((columns - 2, rows - 2));
        }
        Ok(())
    }
}

#[test]
fn the_pupil_wins_a_thousand_ordinary_deals_and_is_never_faulted() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    let taught: HashSet<&str> = coach::course(Kind::Sliding).iter().map(|drill| drill.name).collect();
    for (size, deals) in [("4x4", 1000), ("3x3", 1000), ("3x2", 200), ("4x3", 200), ("5x5", 50)] {
        let starts = (0..deals).map(|seed| deal(&format!("sliding:{size}#{seed}")));
        let used: HashSet<&str> = starts.flat_map(|start| Pupil::play(&start, rng).used).collect();
        assert!(used.contains("caught") && used.is_subset(&taught), "{size}: {used:?}");
    }
}

#[test]
fn the_pupil_earns_every_star_of_each_drill_with_what_it_has_been_taught() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    let mut taught = HashSet::from(["lead"]);
    for drill in coach::course(Kind::Sliding) {
        taught.insert(drill.name);
        // The words of the last two rows already say how to free a trapped tile there.
        taught.extend((drill.name == "rows").then_some("caught"));
        let mut codes: Vec<Code> =
            (0..300).map(|_| drill.deal(|choices| rng.random_range(0..choices))).collect();
        codes.push(drill.example());
        for code in codes {
            let Pupil { moves, used, .. } = Pupil::play(&code.deal(), rng);
            assert!(used.is_subset(&taught), "{code} needs {used:?}");
            assert!(coach::follows_method(&code.deal(), &moves), "{code} took {} moves", moves.len());
        }
    }
}

#[test]
fn wandering_and_undoing_the_methods_work_are_noticed() {
    let start = deal("sliding:1 2 7 3/13 5 0 8/6 4 9 12/14 10 11 15,upto=4");
    let lesson = coach::teach(&start).unwrap().tips;
    let right: Vec<&str> = lesson.iter().map(|tip| &tip.notation[..]).collect();
    assert!(coach::follows_method(&start, &right));
    assert!(!coach::follows_method(&start, &[&["L", "R"].repeat(right.len() + 3)[..], &right].concat()));
    let mut beside_parked = start.clone();
    beside_parked.play("D").unwrap();
    assert_eq!(coach::fault(&beside_parked, "L"), Some(coach::Fault::TileWasParked { first: 3, second: 4 }));
}
