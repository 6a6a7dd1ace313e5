//! Checks everything that the coach says against the board, in every game, size and variant.

mod claims;
#[path = "../support/mod.rs"]
mod support;

use std::collections::HashSet;
use std::time::Duration;

use claims::{Claim, after, apart, assert_true, board, cell_of, from_home, peg_of, positions_of};
use coach::{Budget, Fault, Plan, Reason};
use games::{Code, Kind, Position};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use support::deal;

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
