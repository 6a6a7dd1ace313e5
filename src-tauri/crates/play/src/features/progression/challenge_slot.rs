//! A challenge is a short puzzle that is to be solved in exactly par.

use games::{Code, Kind};

use super::number_in;
use crate::state::{Purpose, SlotRules, StarRule};

pub(super) const PREFIX: &str = "challenge-";

/// Lists each challenge's slot.
pub(super) fn all(game: Kind) -> impl Iterator<Item = String> {
    (1..=coach::challenges(game).count()).map(name)
}

pub(super) fn rules(game: Kind, slot: &str) -> Option<SlotRules> {
    slot.strip_prefix(PREFIX)?;
    let most = Kind::ALL.into_iter().map(|game| coach::challenges(game).count()).max()?;
    let number = number_in(slot, PREFIX, most)?;
    let code = move || coach::challenges(game).nth(number - 1)?.parse::<Code>().ok();
    Some(SlotRules {
        first_deal: Box::new(move |_| code().map(Into::into)),
        stars: StarRule::ExactPar,
        scores: Box::new(move |played| code().as_ref() == Some(played)),
        is_in_records: false,
        ..SlotRules::single_deal(Purpose::Challenge { number })
    })
}

fn name(number: usize) -> String {
    format!("{PREFIX}{number}")
}
