//! Checks everything that the coach says against the board, in every game, size and variant.

mod support;

use std::collections::HashSet;
use std::time::Duration;

use coach::{Budget, Fault, Plan, Reason, Tip};
use games::hanoi::{Hanoi, Rule};
use games::sliding::Sliding;
use games::swap::Swap;
use games::{Code, Kind, Position};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use support::deal;

/// A claim is a tip and those after it, with the positions from there to the goal.
struct Claim<'a> {
    tips: &'a [Tip],
    positions: &'a [Position],
}

fn tower(position: &Position) -> &Hanoi {
    let Position::Hanoi(tower) = position else { panic!("{position:?}") };
    tower
}

fn board(position: &Position) -> &Sliding {
    match position {
        Position::Sliding(board) => board,
        Position::Task(task) => task.sliding(),
        _ => panic!("{position:?}"),
    }
}

fn peg_of(position: &Position, disc: u8) -> u8 {
    tower(position).peg_of()[usize::from(disc) - 1] + 1
}

fn cell_of(position: &Position, tile: u8) -> usize {
    board(position).tiles().iter().position(|&other| other == tile).unwrap()
}

fn apart(position: &Position, one: usize, other: usize) -> usize {
    let [(x, y), (other_x, other_y)] = [one, other].map(|cell| board(position).grid().locate(cell));
    x.abs_diff(other_x) + y.abs_diff(other_y)
}

fn from_home(position: &Position, tile: u8) -> usize {
    apart(position, cell_of(position, tile), board(position).home_of(tile))
}

fn homes(position: &Position) -> Vec<usize> {
    match position {
        Position::Swap(Swap::Classic(picture)) => picture.homes().collect(),
        Position::Swap(Swap::Joined(picture)) => picture.homes().collect(),
        _ => panic!("{position:?}"),
    }
}

fn after(position: &Position, notation: &str) -> Position {
    let mut next = position.clone();
    next.play(notation).unwrap();
    next
}

impl Claim<'_> {
    /// Returns the two pegs or cells of a move, counted from 1.
    fn ends(&self, at: usize) -> (usize, usize) {
        let (from, to) = self.tips[at].notation.split_once('-').unwrap();
        (from.parse().unwrap(), to.parse().unwrap())
    }

    fn disc_moved(&self, at: usize) -> u8 {
        tower(&self.positions[at]).discs_on(self.ends(at).0 - 1).next().unwrap()
    }

    fn next_move_of(&self, disc: u8) -> usize {
        (0..self.tips.len()).find(|&at| self.disc_moved(at) == disc).unwrap()
    }

    /// Says whether the disc, after this many moves, blocks the next move of `larger`.
    fn blocks(&self, disc: u8, moves: usize, larger: u8) -> bool {
        let (from, to) = self.ends(self.next_move_of(larger));
        disc < larger && [from, to].contains(&peg_of(&self.positions[moves], disc).into())
    }

    /// Returns the position just before a disc larger than `discs` moves, or the goal if none does.
    fn after_run_of(&self, discs: u8) -> &Position {
        &self.positions[(0..self.tips.len()).take_while(|&at| self.disc_moved(at) <= discs).count()]
    }

    fn is_tower_bound_for(&self, discs: u8, peg: u8) -> bool {
        (1..=discs).all(|disc| peg_of(self.after_run_of(discs), disc) == peg)
    }

    fn is_whole_tower(&self, discs: u8) -> bool {
        self.disc_moved(0) == 1
            && (1..=discs).all(|disc| usize::from(peg_of(&self.positions[0], disc)) == self.ends(0).0)
    }

    fn tile_moved(&self, at: usize) -> u8 {
        board(&self.positions[at + 1]).tiles()[board(&self.positions[at]).gap()]
    }

    fn gains(&self, at: usize) -> bool {
        let tile = self.tile_moved(at);
        from_home(&self.positions[at + 1], tile) < from_home(&self.positions[at], tile)
    }

    fn step_ends_with(&self, goals: &[(u8, usize)]) -> bool {
        let length = self.tips.iter().take_while(|tip| tip.reason == self.tips[0].reason).count();
        goals.iter().all(|&(tile, cell)| cell_of(&self.positions[length], tile) == cell)
    }

    fn knowledge(&self, card: usize) -> (Option<u8>, Vec<u8>) {
        let Position::Memory(cards) = &self.positions[0] else { panic!() };
        let others = cards.knowledge().filter(|&(other, _)| other != card).filter_map(|(_, pair)| pair);
        (cards.knowledge().find(|&(other, _)| other == card).unwrap().1, others.collect())
    }

    fn is_true(&self) -> bool {
        let (now, next, tip) = (&self.positions[0], &self.positions[1], &self.tips[0]);
        let carries = |disc, peg| self.disc_moved(0) == disc && peg_of(next, disc) == peg;
        let home = |tile: u8| usize::from(tile) - 1;
        let stays_home =
            |cell: usize| self.positions[1..].iter().all(|later| homes(later)[cell - 1] == cell - 1);
        let card = || self.knowledge(tip.notation.parse::<usize>().unwrap() - 1);
        let first_card = || match now {
            Position::Memory(cards) => cards.first_card().map(|first| self.knowledge(first)),
            _ => panic!(),
        };
        let is_known =
            |(pair, others): (Option<u8>, Vec<u8>)| pair.is_some_and(|pair| others.contains(&pair));
        if let (Position::Jigsaw(now), Position::Jigsaw(next)) = (now, next) {
            let piece = tip.notation.split(['@', 'r']).next().unwrap().parse::<usize>().unwrap() - 1;
            return match tip.reason {
                Reason::StartWithCorner => piece == 0 && next.is_fixed(0),
                Reason::NotUpright => now.turns(piece) != 0 && tip.notation.ends_with('r'),
                Reason::PieceHome => next.is_fixed(piece),
                Reason::PiecesJoin => next.members(piece).count() > now.members(piece).count(),
                _ => false,
            };
        }
        let serves_truly =
            tip.serves.iter().all(|&(disc, peg)| self.ends(self.next_move_of(disc)).1 == usize::from(peg));
        serves_truly
            && match tip.reason {
                Reason::DiscHome { disc, peg } => {
                    carries(disc, peg) && self.positions[1..].iter().all(|later| peg_of(later, disc) == peg)
                }
                Reason::DiscAside { disc, peg, larger } => {
                    carries(disc, peg) && self.blocks(disc, 0, larger) && !self.blocks(disc, 1, larger)
                }
                Reason::RoundTheRule => tower(now).rule() != Rule::Classic,
                Reason::MoveFreedDisc { disc, peg } => carries(disc, peg),
                Reason::FreeDisc { disc, peg } => {
                    (1..disc).any(|smaller| self.blocks(smaller, 0, disc))
                        && self.ends(self.next_move_of(disc)).1 == usize::from(peg)
                }
                Reason::OddTower { discs, peg } => {
                    discs % 2 == 1
                        && self.is_whole_tower(discs)
                        && self.is_tower_bound_for(discs, peg)
                        && carries(1, peg)
                }
                Reason::EvenTower { discs, peg, spare } => {
                    discs % 2 == 0
                        && self.is_whole_tower(discs)
                        && self.is_tower_bound_for(discs, peg)
                        && spare != peg
                        && carries(1, spare)
                }
                Reason::TowerAside { peg, larger } => {
                    self.is_tower_bound_for(2, peg) && (1..=2).any(|disc| self.blocks(disc, 0, larger))
                }
                Reason::Gather { disc, peg } => {
                    let is_largest = (0..self.tips.len()).all(|at| self.disc_moved(at) <= disc);
                    is_largest
                        && usize::from(peg_of(now, disc)) != tower(now).goal() + 1
                        && self.is_tower_bound_for(disc - 1, peg)
                        && self.ends(0).1 == usize::from(peg)
                }
                Reason::GatherInOrder { disc, peg, next } => {
                    self.is_tower_bound_for(disc - 1, peg)
                        && (next + 1..disc).all(|larger| peg_of(now, larger) == peg)
                        && self.ends(self.next_move_of(next)).1 == usize::from(peg)
                        && self.disc_moved(0) < next
                }
                Reason::TowerParked { peg } => {
                    self.is_tower_bound_for(2, peg) && !self.after_run_of(2).is_solved()
                }
                Reason::TowerOnTop { peg } => {
                    self.is_tower_bound_for(2, peg) && peg_of(self.after_run_of(2), 3) == peg
                }
                Reason::SmallestRound { first, second, third } => {
                    let round = [first, second, third].map(usize::from);
                    let mut its_moves = (0..self.tips.len()).step_by(2).zip(1..);
                    its_moves.all(|(at, turn)| self.disc_moved(at) == 1 && self.ends(at).1 == round[turn % 3])
                }
                Reason::OnlyOtherMove => {
                    let leaves_it = |notation: &String| peg_of(&after(now, notation), 1) == peg_of(now, 1);
                    now.legal_moves().into_iter().filter(leaves_it).eq([tip.notation.clone()])
                }

                Reason::TileHome { tile } => {
                    self.tile_moved(0) == tile
                        && self.positions[1..].iter().all(|later| from_home(later, tile) == 0)
                }
                Reason::TileHomeForNow { tile } => self.tile_moved(0) == tile && from_home(next, tile) == 0,
                Reason::TileCloser { tile } => self.tile_moved(0) == tile && self.gains(0),
                Reason::TileAside { tile, other } => {
                    self.tile_moved(0) == tile
                        && cell_of(&self.positions[2], other) == cell_of(now, tile)
                        && self.gains(1)
                }
                Reason::GapToCorner => from_home(next, 0) < from_home(now, 0),
                Reason::LineUp => {
                    let is_direct = |reason| {
                        matches!(reason, Reason::LineUp | Reason::StraightHome | Reason::TurnIn { .. })
                    };
                    tip.pieces.iter().all(|&tile| from_home(next, tile) == 0)
                        || self.tips.get(1).is_none_or(|tip| is_direct(tip.reason))
                }
                Reason::StraightHome => (0..self.tips.len()).all(|at| self.gains(at)),
                Reason::PlaceTile { tile, row } => {
                    let is_in_row = home(tile) / board(now).grid().columns() + 1 == usize::from(row);
                    is_in_row
                        && board(next).first_tiles_home() >= home(tile)
                        && self.step_ends_with(&[(tile, home(tile))])
                }
                Reason::ParkInRow { first, second } | Reason::ParkInColumn { first, second } => {
                    self.step_ends_with(&[(first, home(second))])
                }
                Reason::BringBelow { first, second } => {
                    self.step_ends_with(&[(second, home(second) + board(now).grid().columns())])
                        && cell_of(next, first) == home(second)
                }
                Reason::BringBeside { first, second } => {
                    self.step_ends_with(&[(second, home(second) + 1)]) && cell_of(next, first) == home(second)
                }
                Reason::Untangle { first, second } => {
                    let step = if first < second { board(now).grid().columns() } else { 1 };
                    self.step_ends_with(&[(second, home(second) + 2 * step)])
                }
                Reason::TurnIn { first, second } => {
                    self.step_ends_with(&[(first, home(first)), (second, home(second))])
                }
                Reason::LastSquare => {
                    let (last, columns) = (board(now).home_of(0), board(now).grid().columns());
                    let square = [last, last - 1, last - columns, last - columns - 1];
                    (1..=last as u8).all(|tile| from_home(now, tile) == 0 || square.contains(&home(tile)))
                }

                Reason::SwapOneHome => {
                    stays_home(self.ends(0).1) && homes(next)[self.ends(0).0 - 1] != self.ends(0).0 - 1
                }
                Reason::SwapBothHome => stays_home(self.ends(0).0) && stays_home(self.ends(0).1),
                Reason::PieceHome => stays_home(self.ends(0).1),
                Reason::PiecesJoin => {
                    let size = |position: &Position, cell: usize| match position {
                        Position::Swap(Swap::Joined(picture)) => picture.piece_at(cell - 1).cells().len(),
                        _ => panic!(),
                    };
                    size(next, self.ends(0).1) > size(now, self.ends(0).0)
                }
                Reason::StartWithCorner | Reason::NotUpright => false,
                Reason::PieceAside => self.tips.len() > 1,

                Reason::NewCard => {
                    let (pair, seen) = card();
                    pair.is_none()
                        && first_card().is_none()
                        && seen.iter().collect::<HashSet<_>>().len() == seen.len()
                }
                Reason::NewSecondCard => card().0.is_none() && !is_known(first_card().unwrap()),
                Reason::KnownPair => first_card().is_none() && is_known(card()),
                Reason::KnownPartner => card().0.is_some() && card().0 == first_card().unwrap().0,
            }
    }
}

fn positions_of(plan: &Plan) -> Vec<Position> {
    let mut positions = vec![plan.start.clone()];
    plan.tips.iter().for_each(|tip| positions.push(after(positions.last().unwrap(), &tip.notation)));
    positions
}

fn assert_true(plan: &Plan) {
    let positions = positions_of(plan);
    assert!(positions.last().unwrap().is_solved());
    for at in 0..plan.tips.len() {
        let claim = Claim { tips: &plan.tips[at..], positions: &positions[at..] };
        assert!(claim.is_true(), "{:?} in {:?}, from {:?}", plan.tips[at], positions[at], plan.start);
    }
}

/// Lists positions of every variant at several sizes, as dealt and after a few random moves.
fn positions(seeds: usize) -> Vec<Position> {
    let grown = |setup| std::iter::successors(Some(setup), games::Setup::larger).take(3);
    let variants = Kind::ALL.into_iter().flat_map(Kind::variants).flat_map(grown).map(Code::from);
    let sizes = (2..=10).flat_map(|columns| (2..=10).map(move |rows| format!("sliding:{columns}x{rows}")));
    let others = sizes.chain(
        [
            "hanoi:3",
            "hanoi:3,pegs=4",
            "hanoi:9",
            "hanoi:9,pegs=4",
            "memory:32",
            "swap:8x8,joined",
            "jigsaw:7x5,rotation",
        ]
        .map(String::from),
    );
    let codes: Vec<Code> = variants.chain(others.map(|code| code.parse().unwrap())).collect();
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut all = Vec::new();
    for (code, seed) in codes.iter().flat_map(|code| (0..seeds).map(move |seed| (code, seed))) {
        let mut position = code.clone().seeded(rng).deal();
        for _ in 0..3 * seed {
            position.clone().legal_moves().choose(rng).inspect(|notation| drop(position.play(notation)));
        }
        // A series is coached board by board, so its boards are checked one by one.
        let boards: Vec<Position> = match &position {
            Position::Series(series) => series.left().cloned().collect(),
            _ => vec![position],
        };
        all.extend(boards.into_iter().filter(|board| !board.is_solved()));
    }
    all
}

#[test]
fn every_hint_is_true() {
    for position in positions(3) {
        // The large tables are left unbuilt, so the unproved ways are checked too.
        let mut no_tables = coach::Stop::default();
        let budget = Budget::unlimited().wanting_tables_until(no_tables.clone());
        if position.layout().len() > 12 {
            no_tables.raise();
        }
        assert_true(&coach::solve(&position, &budget.within(Duration::from_millis(15))));
    }
}

/// Checks that a lesson is true, that none of its moves is a fault, and that it never repeats a position.
fn assert_sound_lesson(lesson: &Plan) {
    assert_true(lesson);
    let positions = positions_of(lesson);
    assert_eq!(
        positions.iter().map(|one| one.layout()).collect::<HashSet<_>>().len(),
        positions.len(),
        "{:?}",
        lesson.start
    );
    // Finding a fault takes a step's search, so a large board is sampled.
    for (position, tip) in positions.iter().zip(&lesson.tips).step_by(1 + lesson.tips.len() / 200 * 20) {
        assert_eq!(coach::fault(position, &tip.notation), None, "{tip:?} in {position:?}");
    }
}

#[test]
fn every_lesson_is_true() {
    let small = ["2x2", "3x2", "2x3", "4x2", "2x4", "3x3", "4x4"];
    let many =
        small.into_iter().flat_map(|size| (0..400).map(move |seed| deal(&format!("sliding:{size}#{seed}"))));
    positions(3)
        .into_iter()
        .chain(many)
        .filter_map(|position| coach::teach(&position))
        .for_each(|lesson| assert_sound_lesson(&lesson));
}

#[test]
fn every_drill_is_true_and_deals_fresh_positions() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    for drill in Kind::ALL.into_iter().flat_map(coach::course) {
        let dealt: Vec<Code> = (0..20).map(|_| drill.deal(|choices| rng.random_range(0..choices))).collect();
        assert!(
            dealt.iter().any(|code| *code != dealt[0]) && !dealt.contains(&drill.example()),
            "{}",
            drill.name
        );
        for code in dealt.into_iter().chain([drill.example()]) {
            assert_sound_lesson(&drill.teach(&code.deal()).unwrap());
        }
    }
}

#[test]
fn every_fault_is_true() {
    let mut kinds = HashSet::new();
    let drills = Kind::ALL.into_iter().flat_map(coach::course).map(|drill| drill.example().deal());
    let starts = drills.chain(positions(2).into_iter().filter(|position| position.layout().len() <= 5));
    for now in starts.filter_map(|start| coach::teach(&start)).flat_map(|lesson| positions_of(&lesson)) {
        for notation in now.legal_moves().into_iter().filter(|_| !now.is_solved()) {
            let Some(fault) = coach::fault(&now, &notation) else { continue };
            let (next, lesson) = (after(&now, &notation), coach::teach(&now).unwrap());
            let positions = positions_of(&lesson);
            let right = Claim { tips: &lesson.tips, positions: &positions };
            let is_longer = || coach::teach(&next).unwrap().length() >= lesson.length();
            let is_in_last_rows = |cell| board(&now).grid().locate(cell).1 + 2 >= board(&now).grid().rows();
            let is_true = match fault {
                Fault::DiscWasHome { disc } => {
                    is_longer() && positions.iter().all(|later| peg_of(later, disc) == peg_of(&now, disc))
                }
                Fault::BlocksPeg { disc, peg, larger } => {
                    is_longer()
                        && peg_of(&next, disc) == peg
                        && right.ends(right.next_move_of(larger)).1 == usize::from(peg)
                }
                Fault::CoversDisc { disc, larger } => {
                    is_longer()
                        && peg_of(&next, disc) == peg_of(&next, larger)
                        && right.next_move_of(larger) < lesson.tips.len()
                }
                Fault::LongerWay | Fault::GapAway | Fault::OtherWayRound => is_longer(),
                Fault::TileWasFinished { tile } => {
                    from_home(&next, tile) == 1 && positions.iter().all(|later| from_home(later, tile) == 0)
                }
                Fault::TileAway { tile } => {
                    // A tile goes to its home, or else next to the partner that is parked there.
                    let (home, columns) = (board(&now).home_of(tile), board(&now).grid().columns());
                    let target = match board(&now).tiles()[home] {
                        parked
                            if usize::from(parked) == usize::from(tile) + columns
                                && is_in_last_rows(home) =>
                        {
                            home + 1
                        }
                        parked if parked + 1 == tile && (home + 1) % columns == 0 => home + columns,
                        _ => home,
                    };
                    apart(&next, cell_of(&next, tile), target) > apart(&now, cell_of(&now, tile), target)
                }
                Fault::TileWasParked { first, second } => {
                    cell_of(&now, first) + 1 == usize::from(second)
                        && cell_of(&next, first) != cell_of(&now, first)
                }
            };
            assert!(is_true, "{fault:?} of {notation} in {now:?}");
            kinds.insert(std::mem::discriminant(&fault));
        }
    }
    assert_eq!(kinds.len(), 9);
}

#[test]
fn a_lesson_changes_its_sentence_with_each_sub_goal() {
    let tips = coach::teach(&deal("hanoi:6")).unwrap().tips;
    assert!(tips.chunk_by(|one, next| one.reason == next.reason).all(|step| step.len() <= 3));
    assert_eq!(tips[0].reason, Reason::EvenTower { discs: 6, peg: 2, spare: 3 });
    assert_eq!(
        (tips[1].reason, &tips[1].serves[..]),
        (Reason::TowerAside { peg: 2, larger: 3 }, &[(6, 2), (5, 3), (4, 2), (3, 3)][..])
    );
}

#[test]
fn a_nearly_solved_board_is_finished_directly() {
    let start = deal("sliding:1 2 3 4/5 6 7 8/9 10 11 12/13 _ 14 15");
    assert!(coach::teach(&start).unwrap().tips.iter().all(|tip| tip.reason == Reason::StraightHome));
    let mut layer = vec![after(&start, "L2")];
    for moves in 1..=6 {
        let onward = layer
            .iter()
            .flat_map(|from| from.legal_moves().into_iter().map(|notation| after(from, &notation)));
        layer = onward.collect();
        assert!(layer.iter().all(|position| coach::teach(position).unwrap().length() <= moves));
    }
}

#[test]
fn each_example_shows_the_idea_of_its_drill() {
    let steps = |game, name: &str| {
        let drill = coach::course(game).iter().find(|drill| drill.name == name).unwrap();
        let tips = drill.teach(&drill.example().deal()).unwrap().tips;
        let named =
            tips.chunk_by(|one, next| one.reason == next.reason).map(|step| format!("{:?}", step[0].reason));
        named.map(|name| name.split(' ').next().unwrap().to_owned()).collect::<Vec<_>>().join(" ")
    };
    let (row, column) = ("ParkInRow BringBelow TurnIn", "ParkInColumn BringBeside TurnIn");
    for (name, expected) in [
        ("first", "PlaceTile PlaceTile".into()),
        ("pair", row.into()),
        ("trap", format!("Untangle {row}")),
        ("rows", format!("{column} {column} LastSquare")),
        ("caught", format!("Untangle {column} Untangle {column} StraightHome")),
        ("square", "LastSquare".into()),
        ("three", format!("PlaceTile {row} {column} LastSquare")),
        ("four", format!("PlaceTile PlaceTile {row} PlaceTile PlaceTile {row} {column} {column} LastSquare")),
    ] {
        assert_eq!(steps(Kind::Sliding, name), expected, "{name}");
    }
    assert_eq!(
        steps(Kind::Hanoi, "pegs"),
        "TowerParked MoveFreedDisc MoveFreedDisc MoveFreedDisc TowerOnTop"
    );
    assert!(
        steps(Kind::Hanoi, "scattered").starts_with("GatherInOrder")
            && steps(Kind::Hanoi, "six").contains("SmallestRound")
    );
}

#[test]
fn the_taught_move_is_not_judged_against_a_shortcut() {
    for (position, slide) in [
        ("1 2 3 4/5 6 7 8/12 0 15 14/9 13 11 10", "U"),
        ("1 3 7/8 2 0/4 6 5", "R"),
        ("1 2 3/5 0 6/4 7 8", "U"),
    ] {
        assert_eq!(coach::fault(&deal(&format!("sliding:{position}")), slide), None, "{position}");
    }
}

#[test]
fn a_lesson_on_four_pegs_names_one_disc_for_each_step() {
    for (discs, goal) in (4..=8).flat_map(|discs| ["middle", "right"].map(|goal| (discs, goal))) {
        let tips = coach::teach(&deal(&format!("hanoi:{discs},pegs=4,goal={goal}"))).unwrap().tips;
        for pair in tips.windows(2).filter(|pair| pair[0].pieces == [1, 2] && pair[1].pieces == [1, 2]) {
            assert_eq!(pair[0].reason, pair[1].reason, "{discs} discs");
        }
    }
}
