//! Par, hints and lessons. Each search runs with no lock held, and stops when the game leaves its position.

use std::time::Duration;

use coach::{Budget, Par, ParKind, Plan, Tip};
use games::{Position, Written};
use serde::Serialize;
use ts_rs::TS;

use crate::app::Job;
use crate::error::{AppError, Result};
use crate::state::{Advice, Deal, LoadedGame, SaveKey, View};
use crate::values::Aid;

/// The player does not wait for par, so a hard deal gets longer than a hint does.
const TIME_FOR_PAR: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Hint {
    #[serde(flatten)]
    pub tip: Tip,
    /// The moves to the goal, this one included.
    pub remaining: u32,
    /// That number is proved to be the fewest.
    pub exact: bool,
}

impl Hint {
    fn first_of(plan: Plan) -> Result<Self> {
        let (remaining, exact) = plan.remaining();
        Ok(Self { tip: plan.tips.into_iter().next().ok_or(AppError::AlreadyWon)?, remaining, exact })
    }
}

/// Works out the deal's par unless it is known, and gives the view with it.
pub fn find_par(job: &Job, key: &SaveKey) -> Result<View> {
    let (deal, stop) = job.with_state(|state| {
        let game = state.game(key);
        (game.attempt.deal.clone(), game.advice.deal_stop.clone())
    });
    if deal.par.is_some() || !deal.code.setup.traits().counts_moves {
        return Ok(job.with_state(|state| state.view(key)));
    }
    let plan = job.search(|budget| search_for_par(&deal.position, &budget.until(stop.clone())));
    let keep = |game: &mut LoadedGame, _| {
        if stop.is_raised() {
            return Err(AppError::PositionGone.into());
        }
        // A hint may have found a shorter way meanwhile.
        for plan in [Some(&plan), game.advice.plan.as_ref()].into_iter().flatten() {
            improve_par(&mut game.attempt.deal, plan);
        }
        game.advice.plan.get_or_insert(plan);
        Ok(())
    };
    job.with_state(|state| state.change(key, keep))
}

/// Gives the next move of the shortest way that is known.
pub fn hint(job: &Job, key: &SaveKey) -> Result<Hint> {
    Hint::first_of(best_plan(job, key)?)
}

/// Gives the next move by the method that a person can learn.
pub fn lesson(job: &Job, key: &SaveKey) -> Result<Hint> {
    let teach = |position: &Position| {
        key.rules.drill.map_or_else(|| coach::teach(position), |drill| drill.teach(position))
    };
    let search = |position: &Position, known: Option<Plan>, _: &Budget| known.or_else(|| teach(position));
    Hint::first_of(advise(job, key, |advice| &mut advice.lesson, search)?)
}

/// Writes a won game as its deal and the player's solution. Any other is its position, with the coach's solution if asked.
pub fn write_out(job: &Job, key: &SaveKey, asks_coach: bool) -> Result<Written> {
    let (position, played) = job.with_state(|state| {
        let attempt = &state.game(key).attempt;
        let played = attempt.history().played().iter().map(|entry| entry.notation.clone());
        match attempt.position().is_solved() {
            true => (attempt.deal.position.clone(), Some(played.collect::<Vec<_>>())),
            false => (attempt.position().clone(), None),
        }
    });
    let written = position.write_out(played.as_deref()).ok_or(AppError::NotInThisGame)?;
    if written.solution.is_some() || !asks_coach {
        return Ok(written);
    }
    let Plan { start, tips, .. } = best_plan(job, key)?;
    let moves: Vec<String> = tips.into_iter().map(|tip| tip.notation).collect();
    Ok(start.write_out(Some(&moves)).ok_or(AppError::NotInThisGame)?)
}

/// The time limit starts once the tables for this size are ready.
pub(crate) fn search_for_par(deal: &Position, budget: &Budget) -> Plan {
    coach::prepare(deal, budget);
    coach::solve(deal, &budget.within(TIME_FOR_PAR))
}

fn best_plan(job: &Job, key: &SaveKey) -> Result<Plan> {
    let deal = job.with_state(|state| state.game(key).attempt.deal.clone());
    let search = |position: &Position, known: Option<Plan>, budget: &Budget| {
        // While the player follows the solution that gave par, a hint must show the same figure as par does.
        let of_par = deal.plan().and_then(|plan| plan.rest_from(position));
        let known = known.into_iter().chain(of_par).min_by_key(Plan::length);
        Some(known.map_or_else(|| coach::solve(position, budget), |plan| plan.proved_if_quick(budget)))
    };
    advise(job, key, |advice| &mut advice.plan, search)
}

/// Runs `search`, keeps its plan, and marks the attempt as helped. `search` gets what is left of the plan kept before.
fn advise(
    job: &Job,
    key: &SaveKey,
    kept: fn(&mut Advice) -> &mut Option<Plan>,
    search: impl FnOnce(&Position, Option<Plan>, &Budget) -> Option<Plan>,
) -> Result<Plan> {
    let (position, known, position_stop, deal_stop) = job.with_state(|state| {
        let LoadedGame { attempt, advice, .. } = state.game(key);
        (
            attempt.position().clone(),
            kept(advice).clone(),
            advice.position_stop.clone(),
            advice.deal_stop.clone(),
        )
    });
    if position.is_solved() {
        return Err(AppError::AlreadyWon.into());
    }
    let plan = job.search(|budget| {
        let budget = budget.until(position_stop.clone()).wanting_tables_until(deal_stop).within(Budget::HINT);
        search(&position, known.and_then(|plan| plan.rest_from(&position)), &budget)
    });
    let plan = plan.ok_or(AppError::NotInThisGame)?;
    let keep = |game: &mut LoadedGame, _| {
        if position_stop.is_raised() {
            return Err(AppError::PositionGone.into());
        }
        game.attempt.aid = Some(Aid::Coach);
        if game.attempt.deal.par.is_some() {
            improve_par(&mut game.attempt.deal, &plan);
        }
        *kept(&mut game.advice) = Some(plan.clone());
        Ok(())
    };
    job.with_state(|state| state.change(key, keep)).map(|_| plan)
}

/// Lowers an unproved par to a plan's length, so that no hint at the deal shows a shorter way than par.
fn improve_par(deal: &mut Deal, plan: &Plan) {
    let found = Par::of(plan);
    let is_better = |par: Par| par.kind == ParKind::Found && found.moves <= par.moves;
    if plan.start == deal.position && deal.par.is_none_or(is_better) {
        let moves: Vec<&str> = plan.tips.iter().map(|tip| &tip.notation[..]).collect();
        (deal.par, deal.way) = (Some(found), Some(moves.join(" ")));
    }
}
