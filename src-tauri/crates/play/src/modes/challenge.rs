//! Short puzzles that are to be solved in exactly par.

use games::{Code, Kind};

use super::{Mode, Purpose, SetDeal};
use crate::PictureInfo;

const PREFIX: &str = "challenge-";

/// Counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Challenge(usize);

impl Challenge {
    pub fn all(game: Kind) -> impl Iterator<Item = Self> {
        (1..=coach::challenges(game).count()).map(Self)
    }

    fn numbered(number: usize) -> Option<Self> {
        Kind::ALL.into_iter().flat_map(Self::all).find(|challenge| challenge.0 == number)
    }

    pub fn parse(slot: &str) -> Option<Self> {
        Self::numbered(slot.strip_prefix(PREFIX)?.parse().ok()?)
    }

    pub fn code(self, game: Kind) -> Option<Code> {
        coach::challenges(game).nth(self.0 - 1)?.parse().ok()
    }
}

impl Mode for Challenge {
    fn name(&self) -> String {
        format!("{PREFIX}{}", self.0)
    }

    fn purpose(&self) -> Purpose {
        Purpose::Challenge { number: self.0, next: Self::numbered(self.0 + 1).map(|next| next.name()) }
    }

    fn set_deal(&self, game: Kind, _: &dyn Fn() -> Vec<PictureInfo>) -> Option<SetDeal> {
        Some(SetDeal { code: self.code(game)?, picture: None })
    }

    fn deals_again(&self) -> bool {
        false
    }

    fn scores(&self, played: &Code) -> bool {
        self.code(played.setup.kind()).as_ref() == Some(played)
    }

    fn is_in_records(&self) -> bool {
        false
    }

    fn asks_for_par(&self) -> bool {
        true
    }
}
