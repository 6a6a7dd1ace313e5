//! A speed session: solve after solve, against the clock alone.

use games::Code;

use super::{Mode, Purpose};

pub(crate) const PREFIX: &str = "speed-";

/// Counted from 1. Its solves are the wins and the unfinished games of its slot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Speed(pub u32);

impl Speed {
    pub fn parse(slot: &str) -> Option<Self> {
        slot.strip_prefix(PREFIX)?.parse().ok().map(Self)
    }
}

impl Mode for Speed {
    fn name(&self) -> String {
        format!("{PREFIX}{}", self.0)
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
