//! Tests oblong boards that are too large to search completely, on positions whose distance is known.

mod support;

use std::collections::HashSet;

use coach::Budget;
use games::Position;
use support::{deal, replayed, slides};

fn goal(columns: usize, rows: usize) -> Position {
    let plan = coach::teach(&deal(&format!("sliding:{columns}x{rows}#a"))).unwrap();
    let mut position = plan.start;
    plan.tips.iter().for_each(|tip| drop(position.play(&tip.notation).unwrap()));
    position
}

/// Searches breadth first through the rules alone, and returns the first large layer with its distance.
fn far_layer(goal: Position) -> (Vec<Position>, u32) {
    let (mut found, mut layer, mut distance) = (HashSet::from([goal.layout()]), vec![goal], 0);
    let slides = slides();
    while layer.len() < 20_000 {
        let next = layer.iter().flat_map(|position| {
            slides.iter().filter_map(|notation| {
                let mut next = position.clone();
                next.play(notation).is_ok().then_some(next)
            })
        });
        layer = next.filter(|next| found.insert(next.layout())).collect();
        distance += 1;
    }
    (layer, distance)
}

fn check_near_the_goal(columns: usize, rows: usize) {
    let (layer, distance) = far_layer(goal(columns, rows));
    for position in layer.iter().step_by(200) {
        let plan = coach::solve(position, &Budget::unlimited());
        assert_eq!((replayed(&plan), plan.is_exact), (distance, true), "{position:?}");
    }
}

#[test]
fn boards_of_ten_and_twelve_cells_are_solved_in_the_fewest_moves() {
    for (columns, rows) in [(2, 5), (5, 2), (2, 6), (6, 2), (3, 4), (4, 3)] {
        check_near_the_goal(columns, rows);
    }
}

#[test]
#[ignore = "builds the tables of six large sizes"]
fn larger_boards_are_solved_in_the_fewest_moves() {
    for (columns, rows) in [(2, 7), (7, 2), (3, 5), (5, 3), (2, 8), (8, 2)] {
        check_near_the_goal(columns, rows);
    }
}

#[test]
fn threads_that_share_a_search_find_as_short_a_way_as_one() {
    for seed in 0..30 {
        let position = deal(&format!("sliding:6x2#{seed}"));
        let [alone, shared] = [1, 3]
            .map(|threads| replayed(&coach::solve(&position, &Budget::unlimited().on_threads(threads))));
        assert_eq!(alone, shared, "{position:?}");
    }
}
