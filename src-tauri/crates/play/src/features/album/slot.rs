//! Each picture of the album has a slot of its own. A photo that came as a gift has another, in which it is unwrapped.

use games::Kind;

use crate::features::photos;
use crate::game_facts::{ALBUM_GAMES, PIECES_GAME, picture_setup, pieces_setup};
use crate::state::{AlbumEntry, DealSources, FirstDeal, Purpose, SlotRules};
use crate::values::{PictureInfo, Settings, WRAPPED_SLOT_PREFIX};

pub(super) const PREFIX: &str = "picture-";

pub(crate) fn slot_of(picture: &str) -> String {
    format!("{PREFIX}{picture}")
}

pub(crate) fn slot_rules(game: Kind, slot: &str) -> Option<SlotRules> {
    let picture = slot.strip_prefix(PREFIX)?.to_owned();
    let (id, is_in_album) = (picture.clone(), ALBUM_GAMES.contains(&game));
    // This serves a slot that is reached by its route. The album itself deals at the player's usual size.
    let first_deal = move |sources: DealSources| {
        let info = PictureInfo::built_in().chain((sources.photos)()).find(|info| info.id == id)?;
        let setup = match game {
            PIECES_GAME => photos::with_pieces_near(
                &pieces_setup(),
                info.turned_size(),
                Settings::default().usual_pieces.into(),
            ),
            _ => picture_setup(true),
        };
        is_in_album.then(|| FirstDeal { code: setup.into(), picture: Some(info.whole()) })
    };
    Some(SlotRules {
        first_deal: Box::new(first_deal),
        has_options: true,
        own_picture: is_in_album.then(|| picture.clone()),
        album_entry: Some(AlbumEntry::Picture),
        // The album has just shown the picture.
        previews_picture: false,
        scores: Box::new(move |_| is_in_album),
        ..SlotRules::plain(Purpose::Album { picture })
    })
}

pub(crate) fn wrapped_slot_of(picture: &str) -> String {
    format!("{WRAPPED_SLOT_PREFIX}{picture}")
}

pub(crate) fn wrapped_slot_rules(game: Kind, slot: &str) -> Option<SlotRules> {
    Some(SlotRules {
        own_picture: Some(slot.strip_prefix(WRAPPED_SLOT_PREFIX)?.into()),
        album_entry: Some(AlbumEntry::Picture),
        previews_picture: false,
        allows_peek: false,
        scores: Box::new(move |_| ALBUM_GAMES.contains(&game)),
        ..SlotRules::single_deal(Purpose::Wrapped)
    })
}
