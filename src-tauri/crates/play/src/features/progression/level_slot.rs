//! Each game's levels, from its smallest size to its largest.

use games::{Code, Grid, Kind, Pictures};

use super::number_in;
use crate::game_facts::fixed_code;
use crate::state::{DealSources, FirstDeal, Purpose, SlotRules};
use crate::values::PictureInfo;

pub(super) const PREFIX: &str = "level-";
/// The levels use only the first built-in pictures, which are wide like their grids.
const BUILT_IN_PICTURES: usize = 6;

#[rustfmt::skip]
fn sizes(game: Kind) -> &'static [&'static str] {
    match game {
        Kind::Hanoi => &[
            "3", "4", "4,scattered", "5", "6,pegs=4", "6,scattered",
            "6", "8,pegs=4", "7", "8", "12,pegs=4", "12",
        ],
        Kind::Sliding => &["2x2", "3x2", "3x3", "4x3", "4x4", "5x4", "5x5", "6x6", "7x7", "8x8", "9x9", "10x10"],
        Kind::Swap => &["2x2", "3x2", "3x3", "4x3", "5x4", "6x4", "6x5", "8x6", "9x7", "10x8", "12x9", "12x12"],
        Kind::Memory => &[
            "2,deck=pictures", "3,deck=pictures", "4", "6,deck=pictures", "6,deck=partners", "8",
            "10", "12,deck=partners", "15,deck=pictures", "18,deck=pictures", "24,deck=pictures", "32,deck=pictures",
        ],
        Kind::Jigsaw => &[],
    }
}

/// Lists each level's slot and size.
pub(super) fn all(game: Kind) -> impl Iterator<Item = (String, Code)> {
    (1..=sizes(game).len()).map(move |number| (name(number), code(game, number)))
}

pub(super) fn rules(game: Kind, slot: &str) -> Option<SlotRules> {
    let number = number_in(slot, PREFIX, sizes(game).len())?;
    let first_deal = move |sources: DealSources| {
        let code = code(game, number);
        Some(match code.setup.traits().pictures {
            Pictures::Needed(grid) => on_picture(game, number, grid, (sources.photos)()),
            Pictures::None
            | Pictures::Optional(_)
            | Pictures::Shaped(_)
            | Pictures::Photos(_)
            | Pictures::Faces(_) => code.into(),
        })
    };
    let scores = move |played: &Code| {
        let own = code(game, number);
        match own.setup.grid().zip(played.setup.grid()) {
            // An upright photo turns the grid, so only the number of cells must agree.
            Some((own, played)) => own.cells() == played.cells(),
            None => own.size() == played.size(),
        }
    };
    Some(SlotRules {
        first_deal: Box::new(first_deal),
        scores: Box::new(scores),
        ..SlotRules::plain(Purpose::Level { number })
    })
}

fn name(number: usize) -> String {
    format!("{PREFIX}{number}")
}

fn code(game: Kind, number: usize) -> Code {
    fixed_code(game, sizes(game)[number - 1])
}

/// Alternates the player's photos, the oldest first, with the built-in pictures.
fn on_picture(game: Kind, number: usize, grid: Grid, photos: Vec<PictureInfo>) -> FirstDeal {
    let mut own = photos.into_iter().rev();
    let built_in: Vec<PictureInfo> = PictureInfo::built_in().take(BUILT_IN_PICTURES).collect();
    let mut in_turn = built_in.into_iter().cycle().flat_map(|info| [Some(info), own.next()]).flatten();
    let info = in_turn.nth(number - 1).expect("the pictures go round");
    let (width, height) = info.turned_size();
    let (columns, rows) =
        if height > width { (grid.rows(), grid.columns()) } else { (grid.columns(), grid.rows()) };
    FirstDeal { code: fixed_code(game, &format!("{columns}x{rows}")), picture: Some(info.whole()) }
}
