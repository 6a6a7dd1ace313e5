//! A child's games have slots of their own, so they touch none of the parent's saves, stars or records.

use games::{Code, Kind};

use crate::game_facts::fixed_code;
use crate::state::{Purpose, SlotRules, StarRule};
use crate::values::{ChildSize, PuzzleSize};

/// A game that is not played on one chosen picture has this slot.
pub(super) const SLOT: &str = "child";
pub(super) const PREFIX: &str = "child-";

/// What a game is dealt as on the shelf.
pub(super) enum Dealt {
    Plain(Code),
    /// The tiles show one of the collection's pictures.
    OnAnyPicture(Code),
    OnChosenPicture(PuzzleSize),
    /// The second code serves if the collection has too few photos.
    FromCollection(Code, Code),
}

pub(crate) fn slot_of(picture: &str) -> String {
    format!("{PREFIX}{picture}")
}

pub(crate) fn slot_rules(_: Kind, slot: &str) -> Option<SlotRules> {
    let own_picture = slot.strip_prefix(PREFIX).map(String::from);
    (own_picture.is_some() || slot == SLOT).then(|| SlotRules {
        own_picture,
        previews_picture: false,
        stars: StarRule::Never,
        scores: Box::new(|_| true),
        is_in_records: false,
        ..SlotRules::plain(Purpose::Child)
    })
}

pub(super) fn dealt(game: Kind, size: ChildSize) -> Dealt {
    let step = size as usize;
    match game {
        Kind::Hanoi => Dealt::Plain(fixed_code(game, ["3,pegs=4", "3", "4"][step])),
        Kind::Sliding => Dealt::OnAnyPicture(fixed_code(game, ["2x2", "3x2", "3x3"][step])),
        Kind::Swap => Dealt::OnChosenPicture(PuzzleSize { game, pieces: [4, 9, 16][step] }),
        Kind::Jigsaw => Dealt::OnChosenPicture(PuzzleSize { game, pieces: [6, 12, 24][step] }),
        Kind::Memory => {
            let code = |deck| fixed_code(game, &format!("{},deck={deck}", [3, 6, 10][step]));
            Dealt::FromCollection(code("own"), code("pictures"))
        }
    }
}
