//! A won game in the parts that a person solves one after another.

use games::{Code, Position};

use crate::coaching::coach;
use crate::{Mark, Par};

#[derive(Debug, Clone, PartialEq)]
pub struct Stage {
    /// How many of the game's moves lead to its beginning.
    pub step: usize,
    pub moves: usize,
    /// The shortest way found from its beginning that leaves the earlier stages' work alone.
    pub way: Vec<String>,
    /// No such way is shorter.
    pub is_exact: bool,
    pub slips: Vec<Mark>,
    /// The stage as a puzzle of its own, unless it began finished.
    pub drill: Option<(Code, Par)>,
}

pub fn has_stages(position: &Position) -> bool {
    coach(position).has_stages()
}

/// After how many of `moves`, which lead from `start` to the goal a piece at a time, each stage ends.
pub fn stage_ends(start: &Position, moves: &[String]) -> Vec<usize> {
    coach(start).stage_ends(moves)
}

/// One of them, counted from 0. It takes a search, whose answer is always the same.
pub fn stage(start: &Position, moves: &[String], number: usize) -> Option<Stage> {
    coach(start).stage(moves, number)
}
