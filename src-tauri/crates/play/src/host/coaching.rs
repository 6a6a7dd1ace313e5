//! Par, hints and lessons. All slow: each search runs with no lock held, and stops when its position is gone.

use std::time::Duration;

use coach::{Budget, Par, ParKind, Plan, Tip};
use games::{Position, Written};
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::attempt::Deal;
use crate::live::{Advice, LiveGame};
use crate::{Aid, HostError, Result, Seat, View};

/// Nobody waits for par, so a hard deal gets longer than a hint does.
pub(crate) const TIME_FOR_PAR: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Hint {
    #[serde(flatten)]
    pub tip: Tip,
    /// Moves to the goal, this one included.
    pub remaining: u32,
    /// Whether that is proved least.
    pub exact: bool,
}

impl Hint {
    fn first_of(plan: Plan) -> Result<Self> {
        let (remaining, exact) = plan.remaining();
        Ok(Self { tip: plan.tips.into_iter().next().ok_or(HostError::AlreadyWon)?, remaining, exact })
    }
}

impl Host {
    /// The view, once its par has been worked out.
    pub fn find_par(&self, seat: &Seat) -> Result<View> {
        let (deal, budget) = self.with_game(seat, |game| {
            (game.attempt.deal.clone(), Budget::unlimited().until(game.advice.deal_stop.clone()))
        });
        if deal.par.is_some() {
            return Ok(self.view(seat));
        }
        let _awaited = self.signals.await_search();
        coach::prepare(&deal.position, &budget);
        let plan = coach::solve(&deal.position, &budget.within(TIME_FOR_PAR));
        self.change(seat, |game, _| {
            if budget.is_stopped() {
                return Err(HostError::PositionGone.into());
            }
            // A hint may have found a shorter way meanwhile.
            for plan in [Some(&plan), game.advice.plan.as_ref()].into_iter().flatten() {
                improve_par(&mut game.attempt.deal, plan);
            }
            game.advice.plan.get_or_insert(plan);
            Ok(())
        })
    }

    pub fn hint(&self, seat: &Seat) -> Result<Hint> {
        Hint::first_of(self.best_plan(seat)?)
    }

    /// The next move by the method that a person can learn.
    pub fn lesson(&self, seat: &Seat) -> Result<Hint> {
        let drill = seat.mode().drill();
        let teach = |position: &Position| {
            drill.map_or_else(|| coach::teach(position), |drill| drill.idea().teach(position))
        };
        let search = |position: &Position, known: Option<Plan>, _: &Budget| known.or_else(|| teach(position));
        Hint::first_of(self.advise(seat, |game| &mut game.advice.lesson, search)?)
    }

    /// A won game gives its deal and the player's own solution; any other its position, and the coach's if asked.
    pub fn write_out(&self, seat: &Seat, asks_coach: bool) -> Result<Written> {
        let (position, played) = self.with_game(seat, |LiveGame { attempt, .. }| {
            let played = attempt.history().played().iter().map(|entry| entry.notation.clone());
            match attempt.position().is_solved() {
                true => (attempt.deal.position.clone(), Some(played.collect::<Vec<_>>())),
                false => (attempt.position().clone(), None),
            }
        });
        let written = position.write_out(played.as_deref()).ok_or(HostError::NotInThisGame)?;
        if written.solution.is_some() || !asks_coach {
            return Ok(written);
        }
        let Plan { start, tips, .. } = self.best_plan(seat)?;
        let moves: Vec<String> = tips.into_iter().map(|tip| tip.notation).collect();
        Ok(start.write_out(Some(&moves)).ok_or(HostError::NotInThisGame)?)
    }

    fn best_plan(&self, seat: &Seat) -> Result<Plan> {
        let deal = self.with_game(seat, |game| game.attempt.deal.clone());
        let search = |position: &Position, known: Option<Plan>, budget: &Budget| {
            // So that a hint shows no other figure than par does.
            let of_par = deal.plan().and_then(|plan| plan.rest_from(position));
            let known = known.into_iter().chain(of_par).min_by_key(Plan::length);
            Some(known.map_or_else(|| coach::solve(position, budget), |plan| plan.proved_if_quick(budget)))
        };
        self.advise(seat, |game| &mut game.advice.plan, search)
    }

    /// `search` is given what is left of the kept plan, if the position lies on it. Its answer marks the attempt as helped.
    fn advise(
        &self,
        seat: &Seat,
        kept: impl Fn(&mut LiveGame) -> &mut Option<Plan>,
        search: impl FnOnce(&Position, Option<Plan>, &Budget) -> Option<Plan>,
    ) -> Result<Plan> {
        let (position, known, budget) = self.with_game(seat, |game| {
            let Advice { position_stop, deal_stop, .. } = &game.advice;
            let budget =
                Budget::unlimited().until(position_stop.clone()).wanting_tables_until(deal_stop.clone());
            (game.attempt.position().clone(), kept(game).clone(), budget)
        });
        if position.is_solved() {
            return Err(HostError::AlreadyWon.into());
        }
        let (budget, _awaited) = (budget.within(Budget::HINT), self.signals.await_search());
        let known = known.and_then(|plan| plan.rest_from(&position));
        let plan = search(&position, known, &budget).ok_or(HostError::NotInThisGame)?;
        self.change(seat, |game, _| {
            if budget.is_stopped() {
                return Err(HostError::PositionGone.into());
            }
            game.attempt.aid = Some(Aid::Coach);
            if game.attempt.deal.par.is_some() {
                improve_par(&mut game.attempt.deal, &plan);
            }
            *kept(game) = Some(plan.clone());
            Ok(())
        })?;
        Ok(plan)
    }
}

/// So that no hint at the deal shows a shorter way than its par.
fn improve_par(deal: &mut Deal, plan: &Plan) {
    let found = Par::of(plan);
    let is_better = |par: Par| par.kind() == ParKind::Found && found.moves <= par.moves;
    if plan.start == deal.position && deal.par.is_none_or(is_better) {
        let moves: Vec<&str> = plan.tips.iter().map(|tip| &tip.notation[..]).collect();
        (deal.par, deal.way) = (Some(found), Some(moves.join(" ")));
    }
}
