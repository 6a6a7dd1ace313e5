//! The slots whose deals are set in advance: the daily round and the levels.

use chrono::{Datelike, NaiveDate};
use games::{Code, Kind, Position};

use crate::Seat;

pub(crate) const DAILY_PREFIX: &str = "daily-";
pub(crate) const LEVEL_PREFIX: &str = "level-";
pub(crate) const LEVELS: usize = 12;

/// A list of its own, so that a new built-in picture changes no day's round.
const DAILY_PICTURES: [&str; 6] = ["harbour", "balloons", "reef", "forest", "orbit", "garden"];
const DAILY_DECKS: [&str; 3] = ["pictures", "partners", "numbers"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Course {
    Daily(NaiveDate),
    /// Counted from 1.
    Level(usize),
}

impl Course {
    pub fn of(slot: &str) -> Option<Self> {
        let course = match slot.strip_prefix(DAILY_PREFIX) {
            Some(date) => {
                Self::Daily(date.parse().ok().filter(|day: &NaiveDate| (1..=9999).contains(&day.year()))?)
            }
            None => Self::Level(
                slot.strip_prefix(LEVEL_PREFIX)?.parse().ok().filter(|n| (1..=LEVELS).contains(n))?,
            ),
        };
        (course.slot() == slot).then_some(course)
    }

    pub fn slot(self) -> String {
        match self {
            Self::Daily(date) => format!("{DAILY_PREFIX}{date}"),
            Self::Level(number) => format!("{LEVEL_PREFIX}{number}"),
        }
    }

    pub fn seat(self, game: Kind) -> Seat {
        Seat { game, slot: self.slot() }
    }

    pub fn code(self, game: Kind) -> Code {
        match self {
            Self::Daily(date) => daily(game, date),
            Self::Level(number) => code(game, ladder(game)[number - 1]),
        }
    }

    /// Any code can be opened in any slot, but only the set one counts for the course.
    pub fn admits(self, played: &Code) -> bool {
        let set = self.code(played.setup.kind());
        match (self, set.setup.grid().zip(played.setup.grid())) {
            (Self::Daily(_), _) => set == *played,
            // An upright photo turns the grid.
            (Self::Level(_), Some((set, played))) => set.cells() == played.cells(),
            (Self::Level(_), None) => set.size() == played.size(),
        }
    }
}

fn code(game: Kind, rest: &str) -> Code {
    format!("{}:{rest}", game.name()).parse().expect("the set codes are valid")
}

#[rustfmt::skip]
fn ladder(game: Kind) -> [&'static str; LEVELS] {
    match game {
        Kind::Hanoi => [
            "3", "4", "4,scattered", "5", "6,pegs=4", "6,scattered",
            "6", "8,pegs=4", "7", "8", "12,pegs=4", "12",
        ],
        Kind::Sliding => ["2x2", "3x2", "3x3", "4x3", "4x4", "5x4", "5x5", "6x6", "7x7", "8x8", "9x9", "10x10"],
        Kind::Swap => ["2x2", "3x2", "3x3", "4x3", "5x4", "6x4", "6x5", "8x6", "9x7", "10x8", "12x9", "12x12"],
        Kind::Memory => [
            "2,deck=pictures", "3,deck=pictures", "4", "6,deck=pictures", "6,deck=partners", "8",
            "10", "12,deck=partners", "15,deck=pictures", "18,deck=pictures", "24,deck=pictures", "32,deck=pictures",
        ],
    }
}

fn daily(game: Kind, date: NaiveDate) -> Code {
    let day = date.num_days_from_ce() as usize;
    let picture = |offset| DAILY_PICTURES[(day + offset) % DAILY_PICTURES.len()];
    let setup = match game {
        Kind::Hanoi => "5,scattered".into(),
        // Small enough for its par to be proved at once on any device.
        Kind::Sliding => format!("3x3,picture={}", picture(3)),
        Kind::Swap => format!("5x4,picture={}", picture(0)),
        Kind::Memory => format!("8,deck={}", DAILY_DECKS[day % DAILY_DECKS.len()]),
    };
    // With its largest disc at home, a scattered tower can be a move or two from solved.
    let is_worth_playing = |code: &Code| match code.deal() {
        Position::Hanoi(tower) => tower.peg_of().last() != Some(&(tower.goal() as u8)),
        _ => true,
    };
    (1..)
        .map(|draw| code(game, &format!("{setup}#{date}-{draw}")))
        .find(is_worth_playing)
        .expect("draws do not end")
}
