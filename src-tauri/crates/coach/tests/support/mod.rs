//! Provides the helpers that the coach's tests share.

#![allow(dead_code, reason = "each test file uses a part of it")]

use std::collections::{HashSet, VecDeque};

use coach::Plan;
use games::{Code, Position};

pub fn deal(code: &str) -> Position {
    code.parse::<Code>().unwrap().deal()
}

/// Plays the plan through the rules, and gives its length.
pub fn replayed(plan: &Plan) -> u32 {
    let mut position = plan.start.clone();
    let moves = plan.tips.iter().map(|tip| position.play(&tip.notation).unwrap().unwrap().count).sum();
    assert!(position.is_solved());
    assert_eq!(moves, plan.length());
    moves
}

/// Reads the rows of a table in `../shared/reference`, beside the repository.
pub fn reference(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../../../../shared/reference/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).expect("../shared/reference is there");
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    rows.map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// Lists every position with its distance, by breadth-first search through the rules alone.
pub fn all_distances(start: &Position, moves: &[String]) -> Vec<(Position, u32)> {
    let search = |from: &Position| {
        let mut found = HashSet::from([from.layout()]);
        let (mut queue, mut all) = (VecDeque::from([(from.clone(), 0)]), Vec::new());
        while let Some((position, distance)) = queue.pop_front() {
            for notation in moves {
                let mut next = position.clone();
                if next.play(notation).is_ok() && found.insert(next.layout()) {
                    queue.push_back((next, distance + 1));
                }
            }
            all.push((position, distance));
        }
        all
    };
    search(&search(start).into_iter().find(|(position, _)| position.is_solved()).unwrap().0)
}

pub fn slides() -> Vec<String> {
    ["U", "D", "L", "R"].map(String::from).into()
}

/// Lists each move between two of this many pegs or cells.
pub fn pairs(count: usize) -> Vec<String> {
    (0..count * count).map(|pair| format!("{}-{}", pair / count + 1, pair % count + 1)).collect()
}
