//! Defines the rules that say between which pegs a disc may move.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::DISCS;
use crate::Span;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "HanoiRule")]
pub enum Rule {
    /// A disc may go from any peg to any other.
    Classic,
    /// A disc may go only from peg 1 to 2, from 2 to 3, or from 3 to 1.
    Cyclic,
    /// A disc may go only to a neighbouring peg.
    Adjacent,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Cyclic, Self::Adjacent];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Cyclic => "cyclic",
            Self::Adjacent => "adjacent",
        }
    }

    /// Pegs count from 0.
    pub fn allows(self, from: usize, to: usize) -> bool {
        match self {
            Self::Classic => from != to,
            Self::Cyclic => to == (from + 1) % 3,
            Self::Adjacent => from.abs_diff(to) == 1,
        }
    }

    /// Under a stricter rule, eight discs already take thousands of moves.
    pub fn discs(self) -> Span {
        match self {
            Self::Classic => DISCS,
            Self::Cyclic | Self::Adjacent => Span { max: 8, ..DISCS },
        }
    }

    pub(super) fn pegs(self) -> &'static [(&'static str, u8)] {
        match self {
            Self::Classic => &[("3", 3), ("4", 4)],
            Self::Cyclic | Self::Adjacent => &[("3", 3)],
        }
    }
}
