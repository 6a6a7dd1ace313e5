//! Finished games, played again and judged by the coach.

mod analysis;
mod stages;

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

pub use self::analysis::{Findings, JudgedStep, review};
pub(crate) use self::stages::slot_rules;
pub use self::stages::{Stage, drill_stage, stages};
use crate::app::Job;
use crate::error::Result;
use crate::features::game::Finished;
use crate::state::View;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Replay {
    /// The game at its win.
    pub view: View,
    /// Each move shifts one piece.
    pub moves: Vec<String>,
    /// The game's clock at each move, in milliseconds.
    pub times: Vec<i64>,
}

pub fn replay(job: &Job, id: i64) -> Result<Replay> {
    let Finished { key, attempt, moves, times } = Finished::load(job, id)?;
    Ok(Replay { view: View::of(&attempt, &key, Duration::ZERO), moves, times })
}

/// Gives the game after `step` of its replay's moves, and then after the moves `along` another way.
pub fn replay_view(job: &Job, id: i64, step: usize, along: &[String]) -> Result<View> {
    let finished = Finished::load(job, id)?;
    let mut attempt = finished.until(step)?;
    for notation in along {
        attempt.play(notation, Duration::ZERO)?;
    }
    attempt.aid = finished.attempt.aid;
    Ok(View { id, ..View::of(&attempt, &finished.key, Duration::ZERO) })
}
