//! Each picture of the album has a slot of its own.

use games::Kind;

use crate::game_facts::{PICTURE_GAME, picture_setup};
use crate::state::{AlbumEntry, DealSources, FirstDeal, Purpose, SlotRules};
use crate::values::PictureInfo;

pub(super) const PREFIX: &str = "picture-";

pub(crate) fn slot_of(picture: &str) -> String {
    format!("{PREFIX}{picture}")
}

pub(crate) fn slot_rules(game: Kind, slot: &str) -> Option<SlotRules> {
    let picture = slot.strip_prefix(PREFIX)?.to_owned();
    let id = picture.clone();
    // This serves a slot that is reached by its route. The album itself deals at the player's usual size.
    let first_deal = move |sources: DealSources| {
        let info = PictureInfo::built_in().chain((sources.photos)()).find(|info| info.id == id)?;
        (game == PICTURE_GAME)
            .then(|| FirstDeal { code: picture_setup(true).into(), picture: Some(info.whole()) })
    };
    Some(SlotRules {
        first_deal: Box::new(first_deal),
        has_options: true,
        own_picture: (game == PICTURE_GAME).then(|| picture.clone()),
        album_entry: Some(AlbumEntry::Picture),
        // The album has just shown the picture.
        previews_picture: false,
        scores: Box::new(move |_| game == PICTURE_GAME),
        ..SlotRules::plain(Purpose::Album { picture })
    })
}
