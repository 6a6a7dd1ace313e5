//! The daily round: deals that are the same for everyone on a date.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use games::{Code, Kind, Position};
use serde::Serialize;
use ts_rs::TS;

use super::{Mode, Purpose, SetDeal, set_code};
use crate::PictureInfo;

pub(crate) const PREFIX: &str = "daily-";

/// A list of its own, so that a new built-in picture changes no day's round.
const PICTURES: [&str; 6] = ["harbour", "balloons", "reef", "forest", "orbit", "garden"];
const DECKS: [&str; 3] = ["pictures", "partners", "numbers"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Daily(pub NaiveDate);

/// How the daily rounds stand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Today {
    #[ts(type = "string")]
    pub date: NaiveDate,
    pub won: u8,
    /// How many the round has.
    pub games: u8,
    /// Complete rounds on days in a row.
    pub streak: u32,
}

impl Daily {
    pub fn parse(slot: &str) -> Option<Self> {
        Self::on(slot.strip_prefix(PREFIX)?)
    }

    pub fn on(date: &str) -> Option<Self> {
        date.parse().ok().filter(|day: &NaiveDate| (1..=9999).contains(&day.year())).map(Self)
    }

    /// A day's list never changes. Another game joins from some date on, so that past rounds stay complete.
    fn setups(self) -> Vec<(Kind, String)> {
        let day = self.0.num_days_from_ce() as usize;
        let picture = |offset| PICTURES[(day + offset) % PICTURES.len()];
        vec![
            (Kind::Hanoi, "5,scattered".into()),
            // Small enough for its par to be proved at once on any device.
            (Kind::Sliding, format!("3x3,picture={}", picture(3))),
            (Kind::Swap, format!("5x4,picture={}", picture(0))),
            (Kind::Memory, format!("8,deck={}", DECKS[day % DECKS.len()])),
        ]
    }

    pub fn codes(self) -> Vec<Code> {
        self.setups().iter().map(|(game, setup)| self.draw(*game, setup)).collect()
    }

    fn code(self, game: Kind) -> Option<Code> {
        self.setups().iter().find(|(other, _)| *other == game).map(|(_, setup)| self.draw(game, setup))
    }

    fn draw(self, game: Kind, setup: &str) -> Code {
        // With its largest disc at home, a scattered tower can be a move or two from solved.
        let is_too_short = |code: &Code| matches!(code.deal(), Position::Hanoi(tower) if tower.peg_of().last() == Some(&(tower.goal() as u8)));
        let mut draws = (1..).map(|draw| set_code(game, &format!("{setup}#{}-{draw}", self.0)));
        draws.find(|code| !is_too_short(code)).expect("draws do not end")
    }

    /// `won` counts the games of its own list.
    pub fn is_complete(self, won: u8) -> bool {
        usize::from(won) == self.setups().len()
    }

    /// `days` has the games won on each day.
    pub fn standing(self, days: &BTreeMap<NaiveDate, u8>) -> Today {
        let date = self.0;
        let is_complete = |day: &NaiveDate| days.get(day).is_some_and(|&won| Self(*day).is_complete(won));
        let run = |from: NaiveDate, step: fn(&NaiveDate) -> Option<NaiveDate>| {
            std::iter::successors(Some(from), step).take_while(is_complete).count() as u32
        };
        // It is alive until today ends. A later day counts only if the clock was set back before them all.
        let past = days.range(..=date).map(|(&day, _)| day).rfind(is_complete);
        let within = past
            .or_else(|| days.keys().copied().find(is_complete))
            .filter(|&day| (date - day).num_days() <= 1);
        let streak =
            within.map_or(0, |day| run(day, NaiveDate::pred_opt) + run(day, NaiveDate::succ_opt) - 1);
        Today { date, won: days.get(&date).copied().unwrap_or(0), games: self.setups().len() as u8, streak }
    }
}

impl Mode for Daily {
    fn name(&self) -> String {
        format!("{PREFIX}{}", self.0)
    }

    fn purpose(&self) -> Purpose {
        Purpose::Daily { date: self.0.to_string() }
    }

    fn set_deal(&self, game: Kind, _: &dyn Fn() -> Vec<PictureInfo>) -> Option<SetDeal> {
        Some(SetDeal { code: self.code(game)?, picture: None })
    }

    fn deals_again(&self) -> bool {
        false
    }

    /// Everyone gets the same tiles.
    fn crops_pictures(&self) -> bool {
        false
    }

    fn keeps_help(&self) -> bool {
        true
    }

    fn scores_only_the_first_win(&self) -> bool {
        true
    }

    fn scores(&self, played: &Code) -> bool {
        self.code(played.setup.kind()).as_ref() == Some(played)
    }
}
