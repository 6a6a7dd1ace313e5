//! Each game has one path, on which its drills, levels and challenges follow each other.

mod challenge_slot;
mod drill_slot;
mod level_slot;
mod path;

use games::Kind;

pub use self::path::{Path, PathStep, StarCount, Topic, next_step, path};
use crate::state::SlotRules;

pub(crate) fn slot_rules(game: Kind, slot: &str) -> Option<SlotRules> {
    [level_slot::rules, challenge_slot::rules, drill_slot::rules]
        .into_iter()
        .find_map(|rules| rules(game, slot))
}

/// Reads the number in a slot's name. Each slot has one spelling, so `level-03` is not the third level.
fn number_in(slot: &str, prefix: &str, most: usize) -> Option<usize> {
    let digits = slot.strip_prefix(prefix)?;
    digits.parse().ok().filter(|number| (1..=most).contains(number) && number.to_string() == digits)
}
