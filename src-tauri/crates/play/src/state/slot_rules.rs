//! The rules of a slot: what it deals, what it offers, and what it scores. Each feature fills these in for its slots.

use coach::Pick;
use games::Code;
use serde::Serialize;
use ts_rs::TS;

use crate::values::{Cut, PictureInfo};

pub(crate) struct SlotRules {
    /// The page reads this to word the screen. No rule depends on it.
    pub purpose: Purpose,
    /// Gives the slot's first deal. If it gives none, the game's classic form is dealt.
    pub first_deal: Box<dyn Fn(DealSources) -> Option<FirstDeal> + Send + Sync>,
    pub new_game: NewGame,
    pub offers_new_game: bool,
    /// The player chooses the size and options.
    pub has_options: bool,
    /// The player chooses the picture from the game's toolbar.
    pub offers_picture: bool,
    /// The slot shows no other picture than this one, and the frame chosen here stays with that picture.
    pub own_picture: Option<String>,
    /// How the album lists the slot's puzzle, if it does.
    pub album_entry: Option<AlbumEntry>,
    /// A picture that is the puzzle is shown whole until the player taps it.
    pub previews_picture: bool,
    pub allows_peek: bool,
    pub stars: StarRule,
    /// Any code can be opened in any slot. This says which ones count towards the slot's own score.
    pub scores: Box<dyn Fn(&Code) -> bool + Send + Sync>,
    pub scores_only_first_win: bool,
    /// Its wins are listed in the records with the others of their size.
    pub is_in_records: bool,
    /// Help lasts through restarts, and not only for the attempt that had it.
    pub keeps_help: bool,
    /// Only the time counts: no par is searched for, and a solve that is left for another is given up.
    pub is_speed_session: bool,
    /// Lessons use this drill's words, and each move is judged by its method.
    pub drill: Option<&'static coach::Drill>,
}

impl SlotRules {
    /// The rules of a plain slot, which each feature then changes.
    pub fn plain(purpose: Purpose) -> Self {
        Self {
            purpose,
            first_deal: Box::new(|_| None),
            new_game: NewGame::Reshuffle,
            offers_new_game: true,
            has_options: false,
            offers_picture: false,
            own_picture: None,
            album_entry: None,
            previews_picture: true,
            allows_peek: true,
            stars: StarRule::NearPar,
            scores: Box::new(|_| false),
            scores_only_first_win: false,
            is_in_records: true,
            keeps_help: false,
            is_speed_session: false,
            drill: None,
        }
    }

    /// The rules of a slot that has just one deal.
    pub fn single_deal(purpose: Purpose) -> Self {
        Self { new_game: NewGame::Restart, offers_new_game: false, ..Self::plain(purpose) }
    }
}

/// What a slot may draw its first deal from.
pub(crate) struct DealSources<'a> {
    /// Lists the album's photos, the newest first.
    pub photos: &'a dyn Fn() -> Vec<PictureInfo>,
    pub pick: Pick<'a>,
}

pub(crate) struct FirstDeal {
    pub code: Code,
    pub picture: Option<Cut>,
}

impl From<Code> for FirstDeal {
    fn from(code: Code) -> Self {
        Self { code, picture: None }
    }
}

/// What New game does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NewGame {
    /// It deals the same size and options again.
    Reshuffle,
    Restart,
    /// It draws the slot's first deal afresh, and so does Restart.
    Redraw,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum AlbumEntry {
    /// The puzzle is listed under the picture that it shows.
    Picture,
    /// The puzzle is that of the postcard with this id.
    Postcard(String),
}

/// How an unaided win earns its stars. A win with help earns one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StarRule {
    /// The stars follow the game's own scale, which allows some moves over par.
    NearPar,
    /// Three stars need exactly par, so hints take the shortest way.
    ExactPar,
    /// Two stars, and a third for following the drill's method without a fault.
    ByMethod,
    AlwaysOne,
    Never,
}

/// What a slot is for, as the page sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Purpose {
    Free,
    Daily {
        date: String,
    },
    Level {
        number: usize,
    },
    Challenge {
        number: usize,
    },
    /// `phases` has the slot of each phase.
    Drill {
        name: &'static str,
        phase: Phase,
        phases: Vec<(Phase, String)>,
    },
    Album {
        picture: String,
    },
    Postcard,
    /// The photo came as a gift, and is hidden until it is solved.
    Wrapped,
    Child,
    Practice,
    Speed,
}

/// A drill is gone through three times.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Watch,
    /// The player plays the same position, with the lesson's marks on the board.
    Marks,
    /// The player plays a fresh position with no marks.
    Alone,
}
