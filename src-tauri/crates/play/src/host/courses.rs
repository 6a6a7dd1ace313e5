//! The daily round and the levels, as their screens show them.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use coach::{Budget, Par};
use games::Kind;
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::course::{Course, DAILY_PREFIX, LEVELS};
use crate::{HostError, Result, Win};

/// How the daily rounds stand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Today {
    #[ts(type = "string")]
    pub date: NaiveDate,
    /// Of the four games.
    pub won: u8,
    /// Complete rounds on days in a row.
    pub streak: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Round {
    pub today: Today,
    #[ts(type = "string")]
    pub date: NaiveDate,
    pub slot: String,
    pub holes: Vec<Hole>,
    /// Over the games that have been won.
    pub over_par: Option<i64>,
    /// For the calendar: the games won on each day that has any.
    #[ts(type = "Record<string, number | undefined>")]
    pub days: BTreeMap<NaiveDate, u8>,
}

/// One game of a round.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hole {
    pub game: Kind,
    pub code: String,
    /// Memory's is rounded, as a scorecard has whole numbers.
    pub par: u32,
    pub begun: bool,
    /// The first win is the one that scores.
    pub win: Option<Win>,
    pub over_par: Option<i64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Level {
    pub slot: String,
    pub code: String,
    /// The most earned; absent until it is won.
    pub stars: Option<u8>,
}

fn standing(date: NaiveDate, days: &BTreeMap<NaiveDate, u8>) -> Today {
    let is_complete = |day: &NaiveDate| days.get(day).is_some_and(|&won| usize::from(won) == Kind::ALL.len());
    // It is alive until today ends. Days after today are there if the clock has been set back.
    let latest = days.keys().rev().copied().find(is_complete).filter(|&day| (date - day).num_days() <= 1);
    let streak = std::iter::successors(latest, NaiveDate::pred_opt).take_while(is_complete).count() as u32;
    Today { date, won: days.get(&date).copied().unwrap_or(0), streak }
}

impl Host {
    pub(super) fn today(&self) -> Today {
        standing(self.clock.date_time().date_naive(), &self.days().unwrap_or_default())
    }

    fn days(&self) -> Result<BTreeMap<NaiveDate, u8>> {
        let slots = self.table.lock().store.games_won(DAILY_PREFIX)?;
        let day = |(slot, won): (String, u8)| Some((slot.strip_prefix(DAILY_PREFIX)?.parse().ok()?, won));
        Ok(slots.into_iter().filter_map(day).collect())
    }

    /// Without a date, today's. A later day opens only if it has been begun. Slow.
    pub fn daily_round(&self, date: Option<&str>) -> Result<Round> {
        let days = self.days()?;
        let today = standing(self.clock.date_time().date_naive(), &days);
        let course =
            date.map_or(Some(Course::Daily(today.date)), |date| Course::of(&format!("{DAILY_PREFIX}{date}")));
        let Some(course @ Course::Daily(date)) = course else { return Err(HostError::NoSuchRound.into()) };
        let holes: Vec<Hole> =
            Kind::ALL.iter().map(|&game| self.hole(course, game)).collect::<Result<_>>()?;
        if date > today.date && !holes.iter().any(|hole| hole.begun || hole.win.is_some()) {
            return Err(HostError::NoSuchRound.into());
        }
        let over_par = holes.iter().filter_map(|hole| hole.over_par).reduce(|total, over| total + over);
        Ok(Round { today, date, slot: course.slot(), holes, over_par, days })
    }

    fn hole(&self, course: Course, game: Kind) -> Result<Hole> {
        let (code, seat) = (course.code(game), course.seat(game));
        let par = Par::of(&coach::solve(&code.deal(), &Budget::unlimited())).moves.round() as u32;
        let store = &self.table.lock().store;
        let win = store.first_win(&seat)?;
        let over_par = win.as_ref().map(|win| i64::from(win.moves) - i64::from(par));
        Ok(Hole { game, code: code.to_string(), par, begun: store.is_begun(&seat)?, win, over_par })
    }

    pub fn levels(&self, game: Kind) -> Result<Vec<Level>> {
        let store = &self.table.lock().store;
        let level = |course: Course| {
            let stars = store.most_stars(&course.seat(game))?;
            Ok(Level { slot: course.slot(), code: course.code(game).to_string(), stars })
        };
        (1..=LEVELS).map(Course::Level).map(level).collect()
    }
}
