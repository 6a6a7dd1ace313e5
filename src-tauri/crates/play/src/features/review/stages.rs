//! A won game stage by stage, and one of its stages as a puzzle of its own.

use coach::Mark;
use games::Kind;
use serde::Serialize;
use ts_rs::TS;

use crate::app::Job;
use crate::error::{AppError, Result};
use crate::features::game::Finished;
use crate::state::{Materials, Purpose, SlotRules, StarRule, View};

const DRILL_SLOT: &str = "stage-drill";

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stage {
    pub moves: usize,
    /// The fewest moves from where the stage began that leave the finished rows alone.
    pub par: usize,
    /// That number is proved to be the fewest.
    pub exact: bool,
    pub slips: usize,
    pub elapsed_ms: i64,
    /// How many of the replay's moves lead to the stage's beginning.
    pub step: usize,
    /// The moves that reach its par.
    pub way: Vec<String>,
    /// Each slip has a mark.
    pub marks: Vec<Mark>,
}

pub(crate) fn slot_rules(_: Kind, slot: &str) -> Option<SlotRules> {
    (slot == DRILL_SLOT).then(|| SlotRules {
        stars: StarRule::ExactPar,
        is_in_records: false,
        ..SlotRules::single_deal(Purpose::Practice)
    })
}

pub fn stages(job: &Job, id: i64) -> Result<Vec<Stage>> {
    let finished = Finished::load(job, id)?;
    if !coach::has_stages(finished.attempt.position()) {
        return Err(AppError::NotInThisGame.into());
    }
    let shown = |coach::Stage { step, moves, way, is_exact, slips, .. }| Stage {
        moves,
        par: way.len(),
        exact: is_exact,
        slips: slips.len(),
        elapsed_ms: finished.time_after(step + moves) - finished.time_after(step),
        step,
        way,
        marks: slips,
    };
    Ok(job.search(|_| (0..).map_while(|number| judge(&finished, number)).map(shown).collect()))
}

/// Deals one stage, counted from 0, as a puzzle of its own.
pub fn drill_stage(job: &Job, id: i64, stage: usize) -> Result<View> {
    let finished = Finished::load(job, id)?;
    let stage = job.search(|_| judge(&finished, stage)).ok_or(AppError::NotInThisGame)?;
    let ((code, par), way) = (stage.drill.ok_or(AppError::AlreadyWon)?, stage.way.join(" "));
    let key = job.slots().own_key(finished.key.game, DRILL_SLOT);
    job.with_state(|state| {
        let mut game = state.deal(code, Materials::default())?;
        (game.attempt.deal.par, game.attempt.deal.way) = (Some(par), Some(way));
        Ok(state.replace(&key, game))
    })
}

fn judge(finished: &Finished, number: usize) -> Option<coach::Stage> {
    coach::stage(&finished.attempt.deal.position, &finished.moves, number)
}
