//! Par, hints and lessons. All slow: each search runs with no lock held, and stops when its position is gone.

use std::time::Duration;

use coach::{Budget, Par, Plan, Tip};
use games::{Position, sliding};
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::session::Session;
use crate::{HostError, Result, Seat, View};

/// Nobody waits for par, so a hard deal gets longer than a hint does.
const TIME_FOR_PAR: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Hint {
    #[serde(flatten)]
    pub tip: Tip,
    /// Moves to the goal, this one included.
    pub remaining: u32,
    /// Whether that is proved least.
    pub exact: bool,
}

/// A Fifteen game as speed-solvers write it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Written {
    pub position: String,
    pub solution: Option<String>,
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
        let (deal, budget) = self.with_session(seat, |session| {
            (session.deal.clone(), Budget::unlimited().until(session.advice.deal_stop.clone()))
        });
        if deal.par.is_some() {
            return Ok(self.view(seat));
        }
        coach::prepare(&deal.position, &budget);
        let plan = coach::solve(&deal.position, &budget.within(TIME_FOR_PAR));
        self.change(seat, |session, _| {
            if budget.is_stopped() {
                return Err(HostError::PositionGone.into());
            }
            improve_par(session, &plan);
            session.advice.plan.get_or_insert(plan);
            Ok(())
        })
    }

    pub fn hint(&self, seat: &Seat) -> Result<Hint> {
        Hint::first_of(self.best_plan(seat)?)
    }

    /// The next move by the method that a person can learn.
    pub fn lesson(&self, seat: &Seat) -> Result<Hint> {
        let teach =
            |position: &Position, known: Option<Plan>, _: &Budget| known.or_else(|| coach::teach(position));
        Hint::first_of(self.advise(seat, |session| &mut session.advice.lesson, teach)?)
    }

    /// A won game gives its deal and the player's own solution; any other its position, and the coach's if asked.
    pub fn write_out(&self, seat: &Seat, asks_coach: bool) -> Result<Written> {
        let (position, played) = self.with_session(seat, |session| {
            let played = session.history().played().iter().map(|entry| entry.step.notation.clone());
            match session.position().is_solved() {
                true => (session.deal.position.clone(), Some(played.collect::<Vec<_>>())),
                false => (session.position().clone(), None),
            }
        });
        let Position::Sliding(board) = position else { return Err(HostError::NotInThisGame.into()) };
        let (board, moves) = match (played, asks_coach) {
            (None, true) => match self.best_plan(seat)? {
                Plan { start: Position::Sliding(board), tips, .. } => {
                    (board, Some(tips.into_iter().map(|tip| tip.notation).collect()))
                }
                _ => unreachable!("a seat keeps its game"),
            },
            (played, _) => (board, played),
        };
        Ok(Written {
            position: board.to_string(),
            solution: moves.map(|moves| sliding::write_solution(&moves)),
        })
    }

    fn best_plan(&self, seat: &Seat) -> Result<Plan> {
        let search = |position: &Position, known: Option<Plan>, budget: &Budget| {
            Some(known.map_or_else(|| coach::solve(position, budget), |plan| plan.proved_if_quick(budget)))
        };
        self.advise(seat, |session| &mut session.advice.plan, search)
    }

    /// `search` is given what is left of the kept plan, if the position lies on it. Its answer marks the deal as assisted.
    fn advise(
        &self,
        seat: &Seat,
        kept: impl Fn(&mut Session) -> &mut Option<Plan>,
        search: impl FnOnce(&Position, Option<Plan>, &Budget) -> Option<Plan>,
    ) -> Result<Plan> {
        let (position, known, stop) = self.with_session(seat, |session| {
            (session.position().clone(), kept(session).clone(), session.advice.position_stop.clone())
        });
        if position.is_solved() {
            return Err(HostError::AlreadyWon.into());
        }
        let budget = Budget::unlimited().within(Budget::HINT).until(stop);
        let known = known.and_then(|plan| plan.rest_from(&position));
        let plan = search(&position, known, &budget).ok_or(HostError::NotInThisGame)?;
        self.change(seat, |session, _| {
            if budget.is_stopped() {
                return Err(HostError::PositionGone.into());
            }
            session.deal.is_assisted = true;
            if session.deal.par.is_some() {
                improve_par(session, &plan);
            }
            *kept(session) = Some(plan.clone());
            Ok(())
        })?;
        Ok(plan)
    }
}

/// So that no hint at the deal shows a shorter way than its par.
fn improve_par(session: &mut Session, plan: &Plan) {
    let found = Par::of(plan);
    let is_better = |par: Par| !par.exact && found.moves <= par.moves;
    if plan.start == session.deal.position && session.deal.par.is_none_or(is_better) {
        session.deal.par = Some(found);
    }
}
