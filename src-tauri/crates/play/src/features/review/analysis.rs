//! Judging a finished game move by move, and adding up what the coach finds.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use coach::{Mark, Par, ParKind};
use serde::Serialize;
use ts_rs::TS;

use crate::app::Job;
use crate::error::{AppError, Result};
use crate::features::game::Finished;

/// The page is told of new findings about every second frame.
const REPORT_INTERVAL: Duration = Duration::from_millis(30);

/// What the coach has found in a game. A report of progress lists only the steps that have changed since the last.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    pub steps: Vec<JudgedStep>,
    /// The moves that all slips have cost together.
    pub wasted: u32,
    /// Some distances are estimates.
    pub is_estimate: bool,
    /// On an estimated board only moves that go round in a circle are found, so finding no slip there proves nothing.
    pub has_verdict: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct JudgedStep {
    #[serde(flatten)]
    pub mark: Mark,
    /// The distance as a whole number of moves.
    pub moves_left: Option<u32>,
}

/// Reports findings as they come, and gives them all at the end.
pub fn review(job: &Job, id: i64) -> Result<Findings> {
    let Finished { attempt, moves, .. } = Finished::load(job, id)?;
    if !attempt.traits().counts_moves {
        return Err(AppError::NotInThisGame.into());
    }
    let (mut marks, mut changed, mut reported) = (BTreeMap::new(), Vec::new(), Instant::now());
    let par = attempt.deal.par;
    let take = |mark: Mark| {
        changed.push(mark.step);
        add(&mut marks, mark, par);
        if reported.elapsed() > REPORT_INTERVAL {
            job.progress.report(&findings(&marks, changed.drain(..), par));
            reported = Instant::now();
        }
    };
    job.search(|budget| {
        coach::review(&attempt.deal.position, &moves, &budget.until(job.progress.stop()), take)
    });
    job.progress.check()?;
    Ok(findings(&marks, marks.keys().copied(), par))
}

/// The coach can mark a step twice. The later mark has the better distance, but a slip that was found stays.
fn add(marks: &mut BTreeMap<usize, Mark>, mut mark: Mark, par: Option<Par>) {
    // The search for par had more time than an estimate gets, so it may have found a shorter way.
    if let Some(par) = par.filter(|par| par.kind == ParKind::Found && mark.step == 0 && !mark.exact) {
        mark.distance = mark.distance.map(|distance| distance.min(par.moves));
    }
    match marks.get_mut(&mark.step).filter(|known| known.slip.is_some()) {
        Some(known) => (known.distance, known.exact) = (mark.distance, mark.exact),
        None => drop(marks.insert(mark.step, mark)),
    }
}

fn findings(marks: &BTreeMap<usize, Mark>, steps: impl Iterator<Item = usize>, par: Option<Par>) -> Findings {
    let is_mean = par.is_some_and(|par| par.kind == ParKind::Mean);
    let is_estimate = !is_mean && marks.values().any(|mark| !mark.exact);
    let judged = |mark: &Mark| JudgedStep {
        moves_left: mark.distance.map(|distance| distance.round() as u32),
        mark: mark.clone(),
    };
    Findings {
        steps: steps.map(|step| judged(&marks[&step])).collect(),
        wasted: marks.values().map(|mark| mark.wasted).sum(),
        is_estimate,
        has_verdict: !is_estimate || marks.values().any(|mark| mark.slip.is_some()),
    }
}
