//! A speed session: solve after solve, against the clock alone.

use games::Code;

use super::{Mode, Purpose};

pub(crate) const PREFIX: &str = "speed-";
const IMPORTED_PREFIX: &str = "speed-imported-";

/// Its solves are the wins and the given-up games of its slot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Speed {
    /// Counted from 1. The highest is the one in progress.
    Own(u32),
    /// Another device's session, named after one of its solves so that it mixes with none here.
    Imported(i64),
}

impl Speed {
    pub fn parse(slot: &str) -> Option<Self> {
        match slot.strip_prefix(IMPORTED_PREFIX) {
            Some(solve) => solve.parse().ok().map(Self::Imported),
            None => slot.strip_prefix(PREFIX)?.parse().ok().map(Self::Own),
        }
    }

    pub fn own_number(self) -> Option<u32> {
        match self {
            Self::Own(number) => Some(number),
            Self::Imported(_) => None,
        }
    }
}

impl Mode for Speed {
    fn name(&self) -> String {
        match self {
            Self::Own(number) => format!("{PREFIX}{number}"),
            Self::Imported(solve) => format!("{IMPORTED_PREFIX}{solve}"),
        }
    }

    fn purpose(&self) -> Purpose {
        Purpose::Speed
    }

    fn has_options(&self) -> bool {
        true
    }

    fn scores(&self, _: &Code) -> bool {
        true
    }

    fn is_a_race(&self) -> bool {
        true
    }
}
