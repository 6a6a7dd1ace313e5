//! The daily round: four deals that are the same for everyone on a date, with their scorecard and calendar.

mod slot;

use std::collections::BTreeMap;

use chrono::NaiveDate;
use coach::{Par, ParKind};
use games::{Code, Kind};
use serde::Serialize;
use ts_rs::TS;

use self::slot::Day;
pub(crate) use self::slot::slot_rules;
use crate::app::{App, Job};
use crate::error::{AppError, Result};
use crate::state::shown_moves;
use crate::values::Win;

/// How the daily rounds stand today.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Today {
    #[ts(type = "string")]
    pub date: NaiveDate,
    pub won: u8,
    /// How many games the round has.
    pub games: u8,
    pub is_complete: bool,
    /// How many days in a row have a complete round.
    pub streak: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Round {
    pub today: Today,
    #[ts(type = "string")]
    pub date: NaiveDate,
    pub slot: String,
    pub games: Vec<DailyGame>,
    /// The sum over the games that have been won.
    pub over_par: Option<i64>,
    /// How many games were won on each day that has any, for the calendar.
    #[ts(type = "Record<string, number | undefined>")]
    pub days: BTreeMap<NaiveDate, u8>,
    /// The days on which the whole round was won.
    #[ts(type = "Array<string>")]
    pub complete_days: Vec<NaiveDate>,
}

/// One game of a round.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DailyGame {
    pub game: Kind,
    pub code: String,
    pub par: u32,
    pub par_kind: ParKind,
    pub begun: bool,
    /// The first win is the one that scores.
    pub win: Option<Win>,
    pub over_par: Option<i64>,
}

pub fn today(app: &App) -> Today {
    standing(app, &games_won(app).unwrap_or_default())
}

/// Gives the round of a date, or today's. A future day opens only if it was begun before the clock was set back.
pub fn daily_round(job: &Job, date: Option<&str>) -> Result<Round> {
    let days = games_won(job)?;
    let today = standing(job, &days);
    let day = date.map_or(Some(Day(today.date)), Day::parse).ok_or(AppError::NoSuchRound)?;
    let games: Vec<DailyGame> =
        day.codes().iter().map(|code| daily_game(job, day, code)).collect::<Result<_>>()?;
    if day.0 > today.date && !games.iter().any(|game| game.begun || game.win.is_some()) {
        return Err(AppError::NoSuchRound.into());
    }
    let over_par = games.iter().filter_map(|game| game.over_par).reduce(|total, over| total + over);
    let complete_days = days.keys().copied().filter(|date| is_complete(&days, date)).collect();
    Ok(Round { today, date: day.0, slot: day.slot(), games, over_par, days, complete_days })
}

fn daily_game(job: &Job, day: Day, code: &Code) -> Result<DailyGame> {
    let key = job.slots().own_key(code.setup.kind(), &day.slot());
    let found = Par::of(&job.search(|budget| coach::solve(&code.deal(), &budget)));
    let (par, par_kind) = (shown_moves(found), found.kind);
    let (win, begun) = job.read(|tables| Ok((tables.wins.first_in(&key)?, tables.saves.is_begun(&key)?)))?;
    // A win with help scores par at best.
    let best = |win: &Win| if win.aid.is_some() { 0 } else { i64::MIN };
    let over_par = win.as_ref().map(|win| (i64::from(win.moves) - i64::from(par)).max(best(win)));
    Ok(DailyGame { game: key.game, code: code.to_string(), par, par_kind, begun, win, over_par })
}

/// Counts the games that were won on each day.
fn games_won(app: &App) -> Result<BTreeMap<NaiveDate, u8>> {
    let slots = app.read(|tables| tables.wins.games_won(slot::PREFIX))?;
    Ok(slots.into_iter().filter_map(|(slot, won)| Some((Day::of_slot(&slot)?.0, won))).collect())
}

fn is_complete(days: &BTreeMap<NaiveDate, u8>, date: &NaiveDate) -> bool {
    days.get(date) == Some(&Day(*date).game_count())
}

fn standing(app: &App, days: &BTreeMap<NaiveDate, u8>) -> Today {
    let date = app.clock().date_time().date_naive();
    let is_complete = |date: &NaiveDate| is_complete(days, date);
    let run = |from: NaiveDate, step: fn(&NaiveDate) -> Option<NaiveDate>| {
        std::iter::successors(Some(from), step).take_while(is_complete).count() as u32
    };
    // Today's round can extend a streak until midnight. Future days count only if no complete day is in the past.
    let past = days.range(..=date).map(|(&day, _)| day).rfind(is_complete);
    let within =
        past.or_else(|| days.keys().copied().find(is_complete)).filter(|&day| (date - day).num_days() <= 1);
    Today {
        date,
        won: days.get(&date).copied().unwrap_or(0),
        games: Day(date).game_count(),
        is_complete: is_complete(&date),
        streak: within.map_or(0, |day| run(day, NaiveDate::pred_opt) + run(day, NaiveDate::succ_opt) - 1),
    }
}
