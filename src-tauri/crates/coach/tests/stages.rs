//! Tests the review of a game by stages.

mod support;

use std::collections::HashSet;

use coach::{Slip, Stage};
use games::Position;
use support::deal;

fn stages(start: &Position, moves: &[String]) -> Vec<Stage> {
    (0..).map_while(|number| coach::stage(start, moves, number)).collect()
}

fn lesson(start: &Position) -> Vec<String> {
    coach::teach(start).unwrap().tips.into_iter().map(|tip| tip.notation).collect()
}

fn spelt(moves: &str) -> Vec<String> {
    moves.chars().map(String::from).collect()
}

fn walk(start: &Position, moves: &[String]) -> Position {
    let mut position = start.clone();
    moves.iter().for_each(|notation| drop(position.play(notation).unwrap()));
    position
}

/// Finds the fewest moves breadth first, through the rules alone, without moving the tiles before `first`.
fn fewest(start: &Position, first: usize, last: usize) -> usize {
    let key = |position: &Position| -> Vec<u8> {
        position.layout().iter().map(|&tile| tile.min(last as u8 + 1)).collect()
    };
    let is_home =
        |position: &Position, tiles: usize| position.layout()[..tiles].iter().copied().eq(1..=tiles as u8);
    let (mut layer, mut seen) = (vec![start.clone()], HashSet::from([key(start)]));
    for depth in 0.. {
        if layer.iter().any(|position| is_home(position, last)) {
            return depth;
        }
        let onward = layer
            .iter()
            .flat_map(|from| from.legal_moves().into_iter().map(|notation| walk(from, &[notation])));
        layer = onward.filter(|next| is_home(next, first) && seen.insert(key(next))).collect();
    }
    unreachable!()
}

#[test]
fn up_to_4x4_each_par_is_the_fewest_moves() {
    for (columns, rows, seed) in
        [(4, 4, 0), (4, 4, 1), (3, 4, 2), (4, 3, 3), (3, 3, 4), (4, 2, 5), (2, 2, 6), (2, 4, 7)]
    {
        let start = deal(&format!("sliding:{columns}x{rows}#{seed}"));
        let moves = lesson(&start);
        let stages = stages(&start, &moves);
        assert_eq!((stages.len(), stages.iter().map(|stage| stage.moves).sum()), (rows - 1, moves.len()));
        for (number, stage) in stages.iter().enumerate() {
            let last = if number == rows - 2 { rows * columns - 1 } else { (number + 1) * columns };
            let par = fewest(&walk(&start, &moves[..stage.step]), number * columns, last);
            assert_eq!((stage.way.len(), stage.is_exact), (par, true));
        }
    }
}

#[test]
fn the_lesson_has_no_slip_and_each_shorter_way_solves_its_drill() {
    for size in ["2x5", "3x3", "4x4", "5x3", "5x5", "7x6", "10x10"] {
        let start = deal(&format!("sliding:{size}#a"));
        let stages = stages(&start, &lesson(&start));
        for Stage { moves, way, slips, drill, .. } in &stages {
            assert!(slips.is_empty() && way.len() <= *moves, "{size}");
            assert!(drill.as_ref().map_or(way.is_empty(), |(code, _)| walk(&code.deal(), way).is_solved()));
        }
        assert!(stages.iter().any(|stage| stage.way.len() < stage.moves), "{size}");
    }
}

#[test]
fn a_stage_lasts_until_its_row_is_left_alone() {
    let start = deal("sliding:1 2 0/4 5 3/7 8 6");
    let shown = |moves| {
        let slips = |stage: &Stage| {
            stage.slips.iter().map(|slip| (slip.step, slip.slip.unwrap(), slip.wasted)).collect()
        };
        stages(&start, &spelt(moves))
            .iter()
            .map(|stage| (stage.moves, stage.way.len(), slips(stage)))
            .collect::<Vec<(_, _, Vec<_>)>>()
    };
    assert_eq!(shown("UU"), [(1, 1, vec![]), (1, 1, vec![])]);
    assert_eq!(shown("UDUU"), [(3, 1, vec![(1, Slip::Detour, 2)]), (1, 1, vec![])]);
    assert_eq!(shown("URRLLU"), [(1, 1, vec![]), (5, 1, vec![(1, Slip::Detour, 4)])]);
    assert_eq!(shown("URDLURDLURDLUU"), [(13, 1, vec![(1, Slip::Detour, 12)]), (1, 1, vec![])]);
}

#[test]
fn breaking_a_finished_row_is_a_slip() {
    let start = deal("sliding:1 2 3/0 4 6/7 5 8");
    let opening = spelt("DLLUURRDLLUR");
    let moves = [opening.clone(), lesson(&walk(&start, &opening))].concat();
    let first = &stages(&start, &moves)[0];
    assert_eq!((first.slips[0].step, first.slips[0].slip, first.way.len()), (0, Some(Slip::BrokenRow), 0));
}
