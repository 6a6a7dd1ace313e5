//! A course's drills. Each has three slots, one for each time that it is gone through.

use games::{Code, Kind};
use serde::Serialize;
use ts_rs::TS;

use super::{Mode, Purpose, SetDeal};
use crate::PictureInfo;

const PREFIX: &str = "learn-";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Watch,
    /// The same position, played with the lesson's marks.
    Marks,
    /// A fresh one.
    Alone,
}

impl Phase {
    const ALL: [Self; 3] = [Self::Watch, Self::Marks, Self::Alone];

    fn name(self) -> &'static str {
        match self {
            Self::Watch => "watch",
            Self::Marks => "marks",
            Self::Alone => "alone",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Drill {
    game: Kind,
    /// Its place in the game's course.
    at: usize,
    pub phase: Phase,
}

impl Drill {
    pub fn course(game: Kind) -> impl Iterator<Item = Self> {
        (0..coach::course(game).len()).map(move |at| Self { game, at, phase: Phase::Watch })
    }

    pub fn parse(slot: &str) -> Option<Self> {
        let (name, phase) = slot.strip_prefix(PREFIX)?.split_once('-')?;
        let drill = Kind::ALL.into_iter().flat_map(Self::course).find(|drill| drill.idea().name == name)?;
        Phase::ALL.into_iter().find(|other| other.name() == phase).map(|phase| drill.in_phase(phase))
    }

    pub fn in_phase(self, phase: Phase) -> Self {
        Self { phase, ..self }
    }

    pub fn idea(self) -> &'static coach::Drill {
        &coach::course(self.game)[self.at]
    }
}

impl Mode for Drill {
    fn name(&self) -> String {
        format!("{PREFIX}{}-{}", self.idea().name, self.phase.name())
    }

    fn purpose(&self) -> Purpose {
        Purpose::Drill {
            name: self.idea().name,
            phase: self.phase,
            phases: Phase::ALL.map(|phase| (phase, self.in_phase(phase).name())).into(),
            next: Self::course(self.game).nth(self.at + 1).map(|next| next.name()),
        }
    }

    fn set_deal(&self, game: Kind, _: &dyn Fn() -> Vec<PictureInfo>) -> Option<SetDeal> {
        let code = match self.phase {
            Phase::Watch | Phase::Marks => self.idea().example(),
            Phase::Alone => self.idea().deal(|choices| rand::random_range(0..choices)),
        };
        (game == self.game).then_some(SetDeal { code, picture: None })
    }

    fn deals_again(&self) -> bool {
        self.phase == Phase::Alone
    }

    fn scores(&self, played: &Code) -> bool {
        self.phase != Phase::Watch && played.setup.kind() == self.game
    }

    fn is_in_records(&self) -> bool {
        false
    }

    fn drill(&self) -> Option<Drill> {
        Some(*self)
    }
}
