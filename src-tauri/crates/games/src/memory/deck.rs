//! Lists Memory's decks, and names the faces of their cards.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Span;

pub const PAIRS: Span = Span { min: 2, max: 32 };

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Deck {
    /// A pair is a numeral and a picture of that many things.
    Numbers,
    /// A pair is two identical pictures.
    Pictures,
    /// A pair is two things that belong together.
    Partners,
    /// A pair is two copies of one of the player's photos, which the app supplies.
    Photos,
    /// A pair is a drawing and its name.
    Words,
    /// The player made the faces, and the app supplies them.
    Own,
}

impl Deck {
    pub const ALL: [Self; 6] =
        [Self::Numbers, Self::Pictures, Self::Partners, Self::Photos, Self::Words, Self::Own];

    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Pictures => "pictures",
            Self::Partners => "partners",
            Self::Photos => "photos",
            Self::Words => "words",
            Self::Own => "own",
        }
    }

    /// Deals are drawn from this many pairs, so a change would change what codes mean.
    pub fn pairs(self) -> u8 {
        match self {
            Self::Numbers => 10,
            Self::Partners => 12,
            Self::Pictures | Self::Photos | Self::Words | Self::Own => PAIRS.max,
        }
    }

    /// Says whether the face with this name is one of the built-in drawings.
    pub fn has_drawing(name: &str) -> bool {
        let has = |deck: Self| (0..2 * deck.pairs()).any(|card| deck.face(card) == name);
        [Self::Numbers, Self::Pictures, Self::Partners].into_iter().any(has)
    }

    /// Names a card's face. Cards 2n and 2n + 1 of a deck make its pair n + 1.
    pub fn face(self, card: u8) -> String {
        let half = match self {
            Self::Numbers | Self::Partners | Self::Words | Self::Own => ["a", "b"][usize::from(card % 2)],
            Self::Pictures | Self::Photos => "",
        };
        format!("{}-{}{half}", self.name(), card / 2 + 1)
    }
}
