//! A postcard that has come: one deal, on a picture that is a surprise.

use super::{Mode, OWN_PICTURE_GAME, Purpose};

pub(crate) const PREFIX: &str = "postcard-";

/// With this id.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Postcard(pub String);

impl Postcard {
    pub fn parse(slot: &str) -> Option<Self> {
        slot.strip_prefix(PREFIX).map(|id| Self(id.into()))
    }
}

impl Mode for Postcard {
    fn name(&self) -> String {
        format!("{PREFIX}{}", self.0)
    }

    fn purpose(&self) -> Purpose {
        Purpose::Postcard
    }

    fn deals_again(&self) -> bool {
        false
    }

    fn previews_pictures(&self) -> bool {
        false
    }

    /// The sender chose the frame.
    fn crops_pictures(&self) -> bool {
        false
    }

    fn scores(&self, played: &games::Code) -> bool {
        played.setup.kind() == OWN_PICTURE_GAME
    }
}
