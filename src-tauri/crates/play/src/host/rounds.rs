//! The daily round, the levels and the challenges, as their screens show them.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use coach::{Budget, Par};
use games::{Code, Kind, Size};
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::modes::{self, Challenge, Daily, Mode, Slot, daily};
use crate::{HostError, Result, Seat, Today, Win};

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
    /// The days among them on which the whole round was won.
    #[ts(type = "Array<string>")]
    pub complete_days: Vec<NaiveDate>,
}

/// One game of a round.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hole {
    pub game: Kind,
    pub code: String,
    /// A mean is rounded, as a scorecard has whole numbers.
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
    pub size: Size,
    /// The most earned; absent until it is won.
    pub stars: Option<u8>,
}

impl Host {
    pub fn today(&self) -> Today {
        Daily(self.clock.date_time().date_naive()).standing(&self.days().unwrap_or_default())
    }

    fn days(&self) -> Result<BTreeMap<NaiveDate, u8>> {
        let slots = self.profile.lock().store.read(|rows| rows.games_won(daily::PREFIX))?;
        Ok(slots.into_iter().filter_map(|(slot, won)| Some((Daily::parse(&slot)?.0, won))).collect())
    }

    /// Without a date, today's. A later day opens only if it has been begun. Slow.
    pub fn daily_round(&self, date: Option<&str>) -> Result<Round> {
        let days = self.days()?;
        let today = Daily(self.clock.date_time().date_naive()).standing(&days);
        let daily @ Daily(date) =
            date.map_or(Some(Daily(today.date)), Daily::on).ok_or(HostError::NoSuchRound)?;
        let holes: Vec<Hole> =
            daily.codes().iter().map(|code| self.hole(daily, code)).collect::<Result<_>>()?;
        if date > today.date && !holes.iter().any(|hole| hole.begun || hole.win.is_some()) {
            return Err(HostError::NoSuchRound.into());
        }
        let over_par = holes.iter().filter_map(|hole| hole.over_par).reduce(|total, over| total + over);
        let complete = days.iter().filter(|&(&day, &won)| Daily(day).is_complete(won));
        let complete_days = complete.map(|(&day, _)| day).collect();
        Ok(Round { today, date, slot: daily.name(), holes, over_par, days, complete_days })
    }

    fn hole(&self, daily: Daily, code: &Code) -> Result<Hole> {
        let seat = Seat { game: code.setup.kind(), slot: Slot::Daily(daily) };
        let par = Par::of(&coach::solve(&code.deal(), &Budget::unlimited())).moves.round() as u32;
        let (win, begun) =
            self.profile.lock().store.read(|rows| Ok((rows.first_win(&seat)?, rows.is_begun(&seat)?)))?;
        // Help earns no better than par.
        let best = |win: &Win| if win.assisted { 0 } else { i64::MIN };
        let over_par = win.as_ref().map(|win| (i64::from(win.moves) - i64::from(par)).max(best(win)));
        Ok(Hole { game: seat.game, code: code.to_string(), par, begun, win, over_par })
    }

    pub fn levels(&self, game: Kind) -> Result<Vec<Level>> {
        self.rungs(game, modes::Level::all().map(|level| (Slot::Level(level), level.code(game))))
    }

    /// None in a game that has none.
    pub fn challenges(&self, game: Kind) -> Result<Vec<Level>> {
        self.rungs(game, Challenge::all(game).filter_map(|one| Some((Slot::Challenge(one), one.code(game)?))))
    }

    fn rungs(&self, game: Kind, slots: impl Iterator<Item = (Slot, Code)>) -> Result<Vec<Level>> {
        self.profile.lock().store.read(|rows| {
            let rung = |(slot, code): (Slot, Code)| {
                let (name, stars) = (slot.mode().name(), rows.most_stars(&Seat { game, slot })?);
                Ok(Level { slot: name, code: code.to_string(), size: code.setup.size(), stars })
            };
            slots.map(rung).collect()
        })
    }
}
