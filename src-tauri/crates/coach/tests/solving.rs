//! Plays plans through the rules, and checks the exact ones against known distances.

mod support;

use std::time::Duration;

use coach::{Budget, Par, Stop};
use support::{all_distances, deal, pairs, reference, replayed, slides};

fn exact_length(code: &str) -> u32 {
    let plan = coach::solve(&deal(code), &Budget::unlimited());
    assert!(plan.is_exact, "{code}");
    replayed(&plan)
}

#[test]
fn distances_agree_with_breadth_first_search() {
    for (code, moves, every) in [
        ("sliding:2x2#a", slides(), 1),
        ("sliding:3x2#a", slides(), 1),
        ("sliding:2x3#a", slides(), 1),
        ("sliding:4x2#a", slides(), 13),
        ("sliding:2x4#a", slides(), 13),
        ("sliding:3x3#a", slides(), 61),
        ("hanoi:6", pairs(3), 1),
        ("hanoi:5,goal=right", pairs(3), 1),
        ("hanoi:5,pegs=4", pairs(4), 1),
        ("hanoi:4,pegs=4,goal=right", pairs(4), 1),
        ("swap:3x2#a", pairs(6), 1),
    ] {
        for (position, distance) in all_distances(&deal(code), &moves).into_iter().rev().step_by(every) {
            let plan = coach::solve(&position, &Budget::unlimited());
            assert_eq!((replayed(&plan), plan.is_exact), (distance, true), "{position:?}");
        }
    }
}

#[test]
#[ignore = "needs ../shared; `./run test` runs it where that is present"]
fn korfs_hundred_are_solved_in_the_fewest_moves() {
    for row in reference("korf100") {
        assert_eq!(exact_length(&row[2]).to_string(), row[1], "{}", row[2]);
    }
}

#[test]
#[ignore = "needs ../shared; `./run test` runs it where that is present"]
fn towers_take_the_known_moves() {
    for row in reference("hanoi").into_iter().filter(|row| (3..=12).contains(&row[0].parse().unwrap())) {
        let lengths = [3, 4].map(|pegs| exact_length(&format!("hanoi:{},pegs={pegs}", row[0])).to_string());
        assert_eq!(lengths, row[1..]);
    }
}

#[test]
#[ignore = "needs ../shared; `./run test` runs it where that is present"]
fn towers_under_the_stricter_rules_take_the_known_moves() {
    let rows = reference("hanoi-rules");
    assert_eq!(rows.len(), 24);
    for row in rows {
        assert_eq!(exact_length(&row[0]).to_string(), row[1], "{}", row[0]);
        assert_eq!(
            Par::without_search(&deal(&row[0])),
            Some(Par { moves: row[1].parse().unwrap(), kind: coach::ParKind::Proved })
        );
    }
}

#[test]
#[ignore = "needs ../shared; `./run test` runs it where that is present"]
fn memorys_par_is_the_known_mean() {
    for row in reference("memory").into_iter().filter(|row| (2..=32).contains(&row[0].parse().unwrap())) {
        let par = Par::without_search(&deal(&format!("memory:{}#a", row[0]))).unwrap();
        assert!((par.moves - row[1].parse::<f64>().unwrap()).abs() < 1e-6, "{row:?}");
    }
}

#[test]
fn memorys_par_is_told_from_a_proved_one_at_every_size() {
    for pairs in 2..=32 {
        let par = Par::without_search(&deal(&format!("memory:{pairs}#a"))).unwrap();
        assert_eq!(par.kind, coach::ParKind::Mean);
    }
}

#[test]
fn memorys_hints_see_no_hidden_card_and_average_par() {
    let plans: Vec<_> = (0..3000)
        .map(|seed| coach::solve(&deal(&format!("memory:8#{seed}")), &Budget::unlimited()))
        .collect();
    for plan in &plans {
        assert_eq!([&plan.tips[0].notation, &plan.tips[1].notation], ["1", "2"]);
        assert_eq!(plan.remaining(), plans[0].remaining());
    }
    let mean = f64::from(plans.iter().map(replayed).sum::<u32>()) / plans.len() as f64;
    assert!((mean - Par::of(&plans[0]).moves).abs() < 0.05, "{mean}");
}

fn every_size() -> impl Iterator<Item = String> {
    (2..=10).flat_map(|columns| (2..=10).map(move |rows| format!("sliding:{columns}x{rows}")))
}

#[test]
fn every_size_gets_a_solution_however_little_time_there_is() {
    // The largest tables take seconds to build, so only one size of them is tested.
    let needs_large_tables = |size: &String| ["2x7", "7x2", "2x8", "8x2", "3x5", "5x3"].contains(&&size[8..]);
    for size in every_size().filter(|size| !needs_large_tables(size)) {
        for milliseconds in [0, 40] {
            let budget = Budget::unlimited().within(Duration::from_millis(milliseconds));
            assert!(replayed(&coach::solve(&deal(&format!("{size}#a")), &budget)) > 0);
        }
    }
}

#[test]
fn a_stopped_search_claims_no_proof() {
    let mut stop = Stop::default();
    let budget = Budget::unlimited().until(stop.clone());
    stop.raise();
    let plan = coach::solve(&deal("sliding:0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"), &budget);
    assert!(replayed(&plan) >= 80 && !plan.is_exact);
}

#[test]
fn the_method_solves_every_size_and_each_step_does_what_it_says() {
    for code in every_size().flat_map(|size| (0..4).map(move |seed| format!("{size}#{seed}"))) {
        let plan = coach::teach(&deal(&code)).unwrap();
        replayed(&plan);
        let mut position = plan.start.clone();
        for step in plan.tips.chunk_by(|a, b| a.reason == b.reason) {
            for tip in step {
                position.play(&tip.notation).unwrap();
            }
            for (&tile, &cell) in step[0].pieces.iter().zip(&step[0].targets) {
                assert_eq!(position.layout()[usize::from(cell) - 1], tile, "{code}");
            }
        }
    }
}

#[test]
fn the_method_earns_three_stars_more_often_than_not() {
    let earns_three = |seed: &u32| {
        let position = deal(&format!("sliding:4x4#{seed}"));
        let par = Par::of(&coach::solve(&position, &Budget::unlimited()));
        coach::StarScale::of(&position).stars(par, coach::teach(&position).unwrap().length()) == 3
    };
    let count = (0..30).filter(earns_three).count();
    assert!(count > 20, "{count}");
}
