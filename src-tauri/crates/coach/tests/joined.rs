//! Tests the coach on joined Photo Swap.

use coach::{Budget, Par, ParKind, StarScale};
use games::{Board, Code, Position};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

fn deal(code: &str) -> Position {
    code.parse::<Code>().unwrap().deal()
}

fn checked_length(start: &Position, budget: &Budget) -> (u32, bool) {
    let (plan, mut position) = (coach::solve(start, budget), start.clone());
    plan.tips.iter().for_each(|tip| drop(position.play(&tip.notation).unwrap()));
    assert!(position.is_solved());
    (plan.length(), plan.is_exact)
}

/// Returns the `number`th order of this many tiles.
fn layout(cells: u8, mut number: usize) -> Vec<u8> {
    let mut left: Vec<u8> = (1..=cells).collect();
    let take = |count: usize| {
        let at = number % count;
        number /= count;
        left.remove(at)
    };
    (1..=cells.into()).rev().map(take).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn par_on_small_boards_spreads_as_the_reference_says() {
    let table = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/reference/joined.tsv");
    let table = std::fs::read_to_string(table).unwrap();
    let rows: Vec<_> = table.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(rows.len(), 4);
    for (size, counts) in rows.iter().map(|row| row.split_once('\t').unwrap()) {
        let expected: Vec<usize> = counts.split(' ').map(|count| count.parse().unwrap()).collect();
        let setup = format!("swap:{size},joined").parse::<Code>().unwrap().setup;
        let (boards, cells) = (expected.iter().sum::<usize>(), setup.grid().unwrap().cells() as u8);
        // The test solves every board of the two smallest sizes, and an even sample of the others.
        let (step, mut found) = (if boards > 1000 { (boards / 400) | 1 } else { 1 }, vec![0; expected.len()]);
        let step = (step..).find(|step| (2..=9).all(|factor| step % factor != 0)).unwrap();
        for number in (0..boards).step_by(step) {
            let (length, is_exact) =
                checked_length(&setup.restore(&layout(cells, number)).unwrap(), &Budget::untimed());
            assert!(is_exact);
            found[length as usize] += step;
        }
        let tolerance = if step == 1 { 0 } else { boards / 20 };
        assert!(
            found.iter().zip(&expected).all(|(found, &known)| found.abs_diff(known) <= tolerance),
            "{size}: {found:?}"
        );
    }
}

#[test]
fn on_6x6_the_coach_takes_at_most_065_of_the_single_swaps() {
    let total = |form: &str| -> u32 {
        (0..20)
            .map(|seed| checked_length(&deal(&format!("swap:6x6{form}#{seed}")), &Budget::untimed()).0)
            .sum()
    };
    let (joined, single) = (total(",joined"), total(""));
    assert!(f64::from(joined) <= 0.65 * f64::from(single), "{joined} against {single}");
}

#[test]
fn every_size_is_solved_even_with_no_time() {
    for size in ["2x5", "4x3", "20x2", "2x20", "13x7", "20x20"] {
        let start = deal(&format!("swap:{size},joined#k3f9"));
        let hurried = checked_length(&start, &Budget::unlimited().within(std::time::Duration::ZERO));
        assert!(checked_length(&start, &Budget::untimed()).0 <= hurried.0, "{size}");
    }
}

#[test]
fn sending_pieces_home_in_any_order_earns_three_stars() {
    let rng = &mut ChaCha8Rng::seed_from_u64(5);
    for (size, seed) in
        ["2x2", "3x3", "4x5", "8x8"].into_iter().flat_map(|size| (0..50).map(move |seed| (size, seed)))
    {
        let start = deal(&format!("swap:{size},joined#{seed}"));
        let (mut position, mut moves) = (start.clone(), 0);
        while let (Board::Swap(board), false) = (position.board(), position.is_solved()) {
            let astray: Vec<_> = (1..).zip(board.tiles).filter(|(cell, home)| cell != home).collect();
            let (cell, home) = astray.choose(rng).unwrap();
            position.play(&format!("{cell}-{home}")).unwrap();
            moves += 1;
        }
        let (scale, par) = (StarScale::of(&start), Par { moves: 1.0, kind: ParKind::Found });
        assert_eq!([moves, 5 * moves + 3].map(|moves| scale.stars(par, moves)), [3, 1], "{size}#{seed}");
    }
}

#[test]
fn a_review_of_a_large_board_marks_only_the_move_that_did_nothing() {
    let start = deal("swap:5x5,joined#k3f9");
    let is_idle = |notation: &String| {
        let mut next = start.clone();
        next.play(notation).unwrap();
        next.progress() == start.progress() && notation.starts_with("1-")
    };
    let (slip, mut position) = (start.legal_moves().into_iter().find(is_idle).unwrap(), start.clone());
    position.play(&slip).unwrap();
    let rest = coach::solve(&position, &Budget::untimed()).tips.into_iter().map(|tip| tip.notation);
    let (moves, mut slips): (Vec<String>, _) = ([slip].into_iter().chain(rest).collect(), Vec::new());
    coach::review(&start, &moves, &Budget::untimed(), |mark| slips.extend(mark.better.map(|_| mark.step)));
    assert_eq!(slips, [0]);
}
