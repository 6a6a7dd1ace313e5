//! Speed sessions: their solves, splits and averages.

mod average;
mod slot;

use std::cmp::Reverse;

use games::{Code, Kind};
use serde::Serialize;
use ts_rs::TS;

use self::average::Time;
pub(crate) use self::average::average;
pub(crate) use self::slot::{PREFIX as SLOT_PREFIX, SessionName, slot_rules};
use crate::app::{App, Job};
use crate::error::{AppError, Result};
use crate::features::game::Finished;
use crate::state::{Materials, SaveKey, State, View};
use crate::storage::SaveSummary;
use crate::values::Win;

const AVERAGES: [usize; 4] = [5, 12, 50, 100];

/// The solves of one size.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Session {
    /// This has as many solves as were asked for, the latest first.
    pub solves: Vec<Solve>,
    pub count: usize,
    pub averages: Vec<Average>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Solve {
    pub id: i64,
    pub standing: Standing,
    pub elapsed_ms: i64,
    /// This includes undone moves.
    pub moves: u32,
    pub moves_a_second: Option<f64>,
    /// The time of each stage, or of each board of a series.
    pub splits_ms: Vec<i64>,
    #[serde(skip)]
    ended_at: i64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Counted,
    /// The fastest of those that are counted.
    Best,
    /// Its deal may have been studied, so it is left out of the averages.
    Uncounted,
    /// A helped solve counts as the worst time, and so does an abandoned one.
    Helped,
    #[default]
    Abandoned,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Average {
    pub of: usize,
    /// This is absent while there are too few solves, or too many of the latest were given up.
    pub current_ms: Option<i64>,
    pub has_enough: bool,
    pub best_ms: Option<i64>,
}

/// A won game as speed-solvers exchange it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct WrittenSolve {
    /// This is the position, or the deal's code if the game cannot write out positions.
    pub scramble: String,
    pub solution: String,
    /// The game's clock at each move, in milliseconds.
    pub times: Vec<i64>,
}

impl Solve {
    fn won(win: Win) -> Self {
        let standing = match (win.aid.is_some(), win.counts) {
            (true, _) => Standing::Helped,
            (false, true) => Standing::Counted,
            (false, false) => Standing::Uncounted,
        };
        let pace =
            Some(f64::from(win.all_moves) * 1000.0 / win.elapsed_ms as f64).filter(|pace| pace.is_finite());
        let Win { id, elapsed_ms, all_moves: moves, won_at: ended_at, .. } = win;
        Self { id, standing, elapsed_ms, moves, moves_a_second: pace, ended_at, splits_ms: Vec::new() }
    }

    fn abandoned(SaveSummary { id, moves, elapsed_ms, played_at, .. }: SaveSummary) -> Self {
        Self { id, elapsed_ms, moves, ended_at: played_at.unwrap_or_default(), ..Self::default() }
    }

    /// Gives none if the solve is left out of the averages.
    fn time(&self) -> Option<Time> {
        match self.standing {
            Standing::Counted | Standing::Best => Some(Some(self.elapsed_ms)),
            Standing::Helped | Standing::Abandoned => Some(None),
            Standing::Uncounted => None,
        }
    }
}

/// Gives the game of the session in progress, or of a new session at the size of the game before.
pub fn speed_session(app: &App, game: Kind, is_new: bool) -> Result<View> {
    game.marathon().ok_or(AppError::NotInThisGame)?;
    app.with_state(|state| {
        let (latest, slots) = (latest_number(state, game)?, state.slots);
        let key = |number| slots.own_key(game, &SessionName::Own(number).slot());
        let before = latest.map_or(slots.free(game), key);
        if latest.is_some() && !is_new {
            state.bring_up_to_date(&before);
            return Ok(state.view(&before));
        }
        let code = Code::from(state.game(&before).attempt.deal.code.setup.clone()).unseeded();
        let first = state.deal(code, Materials::default())?;
        Ok(state.replace(&key(latest.map_or(1, |number| number.saturating_add(1))), first))
    })
}

/// Gives the game of the session in progress without writing anything. If there is none yet, it uses session 1.
pub(crate) fn session_in_progress(state: &mut State, game: Kind) -> Option<View> {
    let number = game.marathon().and(latest_number(state, game).ok())?.unwrap_or(1);
    Some(state.view(&state.slots.own_key(game, &SessionName::Own(number).slot())))
}

fn latest_number(state: &State, game: Kind) -> Result<Option<u32>> {
    let slots = state.database.read(|tables| tables.saves.slots(game, SLOT_PREFIX))?;
    Ok(slots.iter().filter_map(|slot| SessionName::of_slot(slot)?.own_number()).max())
}

/// Gives the session's solves and averages, of the size that is in play.
pub fn session(job: &Job, key: &SaveKey, solves_wanted: usize) -> Result<Session> {
    let size = job.with_state(|state| state.game(key).attempt.deal.code.size());
    let (wins, saves) =
        job.read(|tables| Ok((tables.wins.scored_in(key, &size)?, tables.saves.summaries(key)?)))?;
    let is_abandoned = |save: &SaveSummary| {
        let is_of_size = || save.code.parse().is_ok_and(|code: Code| code.size() == size);
        save.is_fresh && save.is_given_up && is_of_size()
    };
    let abandoned = saves.into_iter().filter(is_abandoned).map(Solve::abandoned);
    let mut solves: Vec<Solve> = abandoned.chain(wins.into_iter().map(Solve::won)).collect();
    solves.sort_by_key(|solve| Reverse(solve.ended_at));

    let times: Vec<Time> = solves.iter().filter_map(Solve::time).collect();
    let averages = AVERAGES.map(|of| Average {
        of,
        current_ms: times.get(..of).and_then(average),
        has_enough: times.len() >= of,
        best_ms: times.windows(of).filter_map(average).min(),
    });
    let counted = solves.iter_mut().rev().filter(|solve| solve.standing == Standing::Counted);
    counted.min_by_key(|solve| solve.elapsed_ms).into_iter().for_each(|best| best.standing = Standing::Best);
    let count = solves.len();
    solves.truncate(solves_wanted);
    for solve in solves.iter_mut().filter(|solve| solve.standing != Standing::Abandoned) {
        solve.splits_ms = splits(job, solve.id).unwrap_or_default();
    }
    Ok(Session { solves, count, averages: averages.into() })
}

fn splits(job: &Job, id: i64) -> Result<Vec<i64>> {
    let finished = Finished::load(job, id)?;
    let ends = coach::stage_ends(&finished.attempt.deal.position, &finished.moves);
    let starts = [0].into_iter().chain(ends.clone());
    Ok(starts.zip(ends).map(|(start, end)| finished.time_after(end) - finished.time_after(start)).collect())
}

pub fn write_solve(job: &Job, id: i64) -> Result<WrittenSolve> {
    let Finished { attempt, moves, times, .. } = Finished::load(job, id)?;
    let (scramble, solution) = match attempt.deal.position.write_out(Some(&moves)) {
        Some(written) => (written.position, written.solution.unwrap_or_default()),
        None => (attempt.deal.code.to_string(), moves.join(" ")),
    };
    Ok(WrittenSolve { scramble, solution, times })
}
