//! The album: each picture has a puzzle of its own.

use games::Kind;

use super::{Mode, OWN_PICTURE_GAME, Purpose, SetDeal, set_code};
use crate::PictureInfo;

pub(crate) const PREFIX: &str = "picture-";

/// Of the picture with this id.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Album(pub String);

impl Album {
    pub fn parse(slot: &str) -> Option<Self> {
        slot.strip_prefix(PREFIX).map(|picture| Self(picture.into()))
    }
}

impl Mode for Album {
    fn name(&self) -> String {
        format!("{PREFIX}{}", self.0)
    }

    fn purpose(&self) -> Purpose {
        Purpose::Album { picture: self.0.clone() }
    }

    /// For a slot that is reached by its address. The album itself deals at the player's usual size.
    fn set_deal(&self, game: Kind, photos: &dyn Fn() -> Vec<PictureInfo>) -> Option<SetDeal> {
        let info = PictureInfo::built_in().chain(photos()).find(|info| info.id == self.0)?;
        (game == OWN_PICTURE_GAME)
            .then(|| SetDeal { code: set_code(game, "4x4,joined"), picture: Some(info.whole()) })
    }

    fn has_options(&self) -> bool {
        true
    }

    /// The album has just shown it.
    fn previews_pictures(&self) -> bool {
        false
    }

    fn scores(&self, played: &games::Code) -> bool {
        played.setup.kind() == OWN_PICTURE_GAME
    }
}
