//! Each speed session has a slot. Its solves are that slot's wins and given-up games.

use games::Kind;

use crate::state::{Purpose, SlotRules};

pub(crate) const PREFIX: &str = "speed-";
const IMPORTED_PREFIX: &str = "speed-imported-";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum SessionName {
    /// This device's sessions are counted from 1. The highest is the one in progress.
    Own(u32),
    /// Another device's session is named after one of its solves, so that it cannot collide with a session here.
    Imported(i64),
}

impl SessionName {
    pub fn of_slot(slot: &str) -> Option<Self> {
        let name = match slot.strip_prefix(IMPORTED_PREFIX) {
            Some(solve) => Self::Imported(solve.parse().ok()?),
            None => Self::Own(slot.strip_prefix(PREFIX)?.parse().ok()?),
        };
        (name.slot() == slot).then_some(name)
    }

    pub fn slot(self) -> String {
        match self {
            Self::Own(number) => format!("{PREFIX}{number}"),
            Self::Imported(solve) => format!("{IMPORTED_PREFIX}{solve}"),
        }
    }

    pub fn own_number(self) -> Option<u32> {
        match self {
            Self::Own(number) => Some(number),
            Self::Imported(_) => None,
        }
    }
}

pub(crate) fn slot_rules(_: Kind, slot: &str) -> Option<SlotRules> {
    SessionName::of_slot(slot).map(|_| SlotRules {
        has_options: true,
        is_speed_session: true,
        scores: Box::new(|_| true),
        ..SlotRules::plain(Purpose::Speed)
    })
}
