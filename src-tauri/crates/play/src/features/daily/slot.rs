//! Each day's deals, and the rules of its slot. Players compare their rounds, so no day's deals may ever change.

use chrono::{Datelike, NaiveDate};
use games::{Code, Kind, Position};

use crate::game_facts::fixed_code;
use crate::state::{Purpose, SlotRules};

pub(super) const PREFIX: &str = "daily-";

/// The round has its own list, so that a new built-in picture changes no day's deals.
const PICTURES: [&str; 6] = ["harbour", "balloons", "reef", "forest", "orbit", "garden"];
const DECKS: [&str; 3] = ["pictures", "partners", "numbers"];

#[derive(Debug, Clone, Copy)]
pub(super) struct Day(pub NaiveDate);

pub(crate) fn slot_rules(game: Kind, slot: &str) -> Option<SlotRules> {
    let day = Day::of_slot(slot).filter(|day| day.slot() == slot)?;
    Some(SlotRules {
        first_deal: Box::new(move |_| day.code(game).map(Into::into)),
        keeps_help: true,
        scores: Box::new(move |played| day.code(game).as_ref() == Some(played)),
        scores_only_first_win: true,
        ..SlotRules::single_deal(Purpose::Daily { date: day.0.to_string() })
    })
}

impl Day {
    pub fn parse(date: &str) -> Option<Self> {
        date.parse().ok().filter(|day: &NaiveDate| (1..=9999).contains(&day.year())).map(Self)
    }

    pub fn of_slot(slot: &str) -> Option<Self> {
        Self::parse(slot.strip_prefix(PREFIX)?)
    }

    pub fn slot(self) -> String {
        format!("{PREFIX}{}", self.0)
    }

    pub fn game_count(self) -> u8 {
        self.setups().len() as u8
    }

    pub fn codes(self) -> Vec<Code> {
        self.setups().iter().map(|(game, setup)| self.draw(*game, setup)).collect()
    }

    fn code(self, game: Kind) -> Option<Code> {
        self.setups().iter().find(|(other, _)| *other == game).map(|(_, setup)| self.draw(game, setup))
    }

    /// A new game must join only from some date on, so that past rounds stay complete.
    fn setups(self) -> Vec<(Kind, String)> {
        let day = self.0.num_days_from_ce() as usize;
        let picture = |offset| PICTURES[(day + offset) % PICTURES.len()];
        vec![
            (Kind::Hanoi, "5,scattered".into()),
            // This is small enough for its par to be proved at once on any device.
            (Kind::Sliding, format!("3x3,picture={}", picture(3))),
            (Kind::Swap, format!("5x4,picture={}", picture(0))),
            (Kind::Memory, format!("8,deck={}", DECKS[day % DECKS.len()])),
        ]
    }

    fn draw(self, game: Kind, setup: &str) -> Code {
        // A scattered tower whose largest disc is already on the goal can be only a move or two from solved.
        let is_too_short = |code: &Code| match code.deal() {
            Position::Hanoi(tower) => tower.peg_of().last() == Some(&(tower.goal() as u8)),
            _ => false,
        };
        let mut draws = (1..).map(|draw| fixed_code(game, &format!("{setup}#{}-{draw}", self.0)));
        draws.find(|code| !is_too_short(code)).expect("draws do not end")
    }
}
