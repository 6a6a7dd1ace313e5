//! Each game's ladder of sizes.

use games::{Code, Grid, Kind, Pictures};
use photo::Frame;

use super::{Mode, Purpose, SetDeal, set_code};
use crate::PictureInfo;

const PREFIX: &str = "level-";
const LEVELS: usize = 12;
/// The first, which are as wide as the ladder's grids.
const BUILT_IN_PICTURES: usize = 6;

/// Counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Level(usize);

#[rustfmt::skip]
fn ladder(game: Kind) -> [&'static str; LEVELS] {
    match game {
        Kind::Hanoi => [
            "3", "4", "4,scattered", "5", "6,pegs=4", "6,scattered",
            "6", "8,pegs=4", "7", "8", "12,pegs=4", "12",
        ],
        Kind::Sliding => ["2x2", "3x2", "3x3", "4x3", "4x4", "5x4", "5x5", "6x6", "7x7", "8x8", "9x9", "10x10"],
        Kind::Swap => ["2x2", "3x2", "3x3", "4x3", "5x4", "6x4", "6x5", "8x6", "9x7", "10x8", "12x9", "12x12"],
        Kind::Memory => [
            "2,deck=pictures", "3,deck=pictures", "4", "6,deck=pictures", "6,deck=partners", "8",
            "10", "12,deck=partners", "15,deck=pictures", "18,deck=pictures", "24,deck=pictures", "32,deck=pictures",
        ],
    }
}

impl Level {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS).map(Self)
    }

    pub fn parse(slot: &str) -> Option<Self> {
        let number: usize = slot.strip_prefix(PREFIX)?.parse().ok()?;
        Self::all().find(|level| level.0 == number)
    }

    pub fn code(self, game: Kind) -> Code {
        set_code(game, ladder(game)[self.0 - 1])
    }

    /// The player's photos, oldest first, take turns with the built-in pictures.
    fn on_picture(self, game: Kind, grid: Grid, photos: Vec<PictureInfo>) -> SetDeal {
        let mut own = photos.into_iter().rev();
        let built_in: Vec<PictureInfo> = PictureInfo::built_in().take(BUILT_IN_PICTURES).collect();
        let mut in_turn = built_in.into_iter().cycle().flat_map(|info| [Some(info), own.next()]).flatten();
        let info = in_turn.nth(self.0 - 1).expect("the pictures go round");
        let (width, height) = info.turned_size();
        let (columns, rows) =
            if height > width { (grid.rows(), grid.columns()) } else { (grid.columns(), grid.rows()) };
        let frame = Frame::centred((width, height), columns as f64 / rows as f64);
        SetDeal { code: set_code(game, &format!("{columns}x{rows}")), picture: Some(info.cut(frame)) }
    }
}

impl Mode for Level {
    fn name(&self) -> String {
        format!("{PREFIX}{}", self.0)
    }

    fn purpose(&self) -> Purpose {
        Purpose::Level { number: self.0, next: Self::all().nth(self.0).map(|next| next.name()) }
    }

    fn set_deal(&self, game: Kind, photos: &dyn Fn() -> Vec<PictureInfo>) -> Option<SetDeal> {
        let code = self.code(game);
        Some(match code.setup.traits().pictures {
            Pictures::Needed(grid) => self.on_picture(game, grid, photos()),
            Pictures::None | Pictures::Optional(_) | Pictures::Photos(_) | Pictures::Faces(_) => {
                SetDeal { code, picture: None }
            }
        })
    }

    fn scores(&self, played: &Code) -> bool {
        let set = self.code(played.setup.kind());
        match set.setup.grid().zip(played.setup.grid()) {
            // An upright photo turns the grid.
            Some((set, played)) => set.cells() == played.cells(),
            None => set.size() == played.size(),
        }
    }
}
