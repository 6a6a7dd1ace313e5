//! Splits a won game into the stages that a person solves one after another.

use games::{Code, Position};

use crate::coaching::coach;
use crate::{Mark, Par};

#[derive(Debug, Clone, PartialEq)]
pub struct Stage {
    /// This many of the game's moves come before the stage.
    pub step: usize,
    pub moves: usize,
    /// This is the shortest way found through the stage that leaves the earlier stages' tiles alone.
    pub way: Vec<String>,
    /// No such way is shorter.
    pub is_exact: bool,
    pub slips: Vec<Mark>,
    /// This is the stage as a puzzle of its own. It is absent if the stage was finished from the start.
    pub drill: Option<(Code, Par)>,
}

pub fn has_stages(position: &Position) -> bool {
    coach(position).has_stages()
}

/// Says after how many moves each stage ends. `moves` must lead from `start` to the goal, one piece at a
/// time.
pub fn stage_ends(start: &Position, moves: &[String]) -> Vec<usize> {
    coach(start).stage_ends(moves)
}

/// Analyses one stage, counted from 0. This runs a search, whose answer is always the same.
pub fn stage(start: &Position, moves: &[String], number: usize) -> Option<Stage> {
    coach(start).stage(moves, number)
}
