//! What the page is told about a game.

use std::time::Duration;

use coach::{Fault, Par, ParKind};
use games::{Board, Code, Kind, Leg, Outcome, Pictures, Size};
use serde::Serialize;
use ts_rs::TS;

use super::score::{Score, shown_moves};
use super::{Attempt, ClockState, Deal, Purpose, SaveKey, SlotRules, StarRule};
use crate::values::{Aid, Best, Cut, DealtDeck, Desk, Room, millis};

/// All that the page needs to draw a game.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// This identifies the attempt. A new game or a restart has another id.
    pub id: i64,
    pub game: Kind,
    pub slot: String,
    pub purpose: Purpose,
    pub code: String,
    pub share: Share,
    pub size: Size,
    /// The size that a win of three stars leads on to.
    pub larger: Option<Size>,
    /// This is the shape of the space that `fit_room` laid the board out for.
    pub room: Option<Room>,
    pub offers: Offers,
    /// In a relay or a marathon, this says which board is in play.
    pub leg: Option<Leg>,
    pub moves: u32,
    pub solved: bool,
    pub outcome: Option<Outcome>,
    /// The game was won unaided, at a par that no search could lower.
    pub perfect: bool,
    pub elapsed_ms: i64,
    /// This and `won_at` are in milliseconds since 1970.
    pub begun_at: Option<i64>,
    pub won_at: Option<i64>,
    pub clock: ClockState,
    pub can_undo: bool,
    pub can_redo: bool,
    pub aid: Option<Aid>,
    /// This is absent until `find_par` has searched for it, and in a game for two.
    pub par: Option<Par>,
    /// Par as it is shown: a mean is rounded to whole moves.
    pub shown_par: Option<u32>,
    pub against_par: Option<AgainstPar>,
    /// This is known even in a game for two, since a hint gives the same kind of figure.
    pub par_kind: Option<ParKind>,
    /// The most moves that earn three stars, and two.
    pub star_limits: Option<[u32; 2]>,
    /// These are the stars that the win earned.
    pub stars: Option<u8>,
    /// In a drill, this says what was wrong with the last move.
    pub fault: Option<Fault>,
    /// The records that the win has just set.
    pub bests: Vec<Best>,
    /// The win is the first of its size, and so set its records by default.
    pub first_win: bool,
    /// The game waits for a tap to start. A picture is shown whole until then.
    pub previewing: bool,
    /// The board will change by itself after this time, and the page must then ask for the view again.
    pub settles_in_ms: Option<u64>,
    /// In calm play, the board stays as it is until the next move or a call to `settle`.
    pub waits_for_tap: bool,
    /// This has the picture on the tiles, or one for each pair of a photo deck. If they are removed, the game
    /// shows numbers.
    pub pictures: Vec<Cut>,
    /// These are the faces of a deck of the player's own, by pair. They do not reveal where the cards lie.
    pub deck: Option<DealtDeck>,
    /// There were too few photos, or the deck is gone, so drawings were dealt.
    pub deck_ran_short: bool,
    /// This is false while any move or win has not been saved.
    pub saved: bool,
    /// This is absent until the player arranges the screen around a table of pieces.
    pub desk: Option<Desk>,
    pub board: Board,
}

/// How the moves so far stand to par.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum AgainstPar {
    /// The game is not won yet, and has fewer moves than par.
    Open,
    Met,
    /// The win took more moves than par, or any win now would.
    Missed,
}

impl AgainstPar {
    fn of(par: u32, moves: u32, is_solved: bool) -> Self {
        match is_solved {
            true if moves <= par => Self::Met,
            false if moves < par => Self::Open,
            _ => Self::Missed,
        }
    }
}

/// What another player needs for the same puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Share {
    /// If the game shows a built-in picture, this code names it. The view's code leaves out the default
    /// picture, and the picture of a game saved in format 1.
    pub code: String,
    /// The game shows photos or a deck of the player's own, which no code can carry.
    pub lacks_photos: bool,
}

impl Share {
    fn of(deal: &Deal) -> Self {
        let picture = deal.pictures.first().filter(|_| deal.deck.is_none()).and_then(Cut::built_in_name);
        let lacks_photos = deal.deck.is_some() || (picture.is_none() && !deal.pictures.is_empty());
        Self { code: Code { picture, ..deal.code.clone() }.to_string(), lacks_photos }
    }
}

/// The controls that this game has, in this slot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Offers {
    pub undo: bool,
    pub lessons: bool,
    /// The aim is exactly par, so no hint follows a lesson's longer way.
    pub exact_par: bool,
    /// The `stages` command can review a win of this game.
    pub stages: bool,
    /// The game counts its moves, and has a coach and a review.
    pub coach: bool,
    /// The game has a par, stars and Show solution.
    pub par: bool,
    /// The player can peek at the whole picture.
    pub peek: bool,
    /// The player can lay the whole picture on the table, like the lid of a box.
    pub lid: bool,
    /// The picture is the puzzle, so choosing one is a main action.
    pub picture: bool,
    /// The player can choose the size and options.
    pub setup: bool,
    /// The game is reached from the album, and a win leads on to another of its pictures.
    pub album: bool,
    pub new_game: bool,
    /// The `write_out` command works for this game.
    pub notation: bool,
}

impl Offers {
    fn of(attempt: &Attempt, rules: &SlotRules) -> Self {
        let (traits, deal) = (attempt.traits(), &attempt.deal);
        let is_shaped = matches!(traits.pictures, Pictures::Shaped(_));
        let may_see_picture =
            rules.allows_peek && deal.code.setup.grid().is_some() && !deal.pictures.is_empty();
        Self {
            undo: !traits.has_secrets,
            lessons: coach::has_lessons(attempt.position()),
            exact_par: rules.stars == StarRule::ExactPar,
            stages: coach::has_stages(attempt.position()),
            coach: traits.counts_moves,
            par: traits.counts_moves && traits.is_solo && rules.drill.is_none() && !rules.is_speed_session,
            peek: may_see_picture && !is_shaped,
            lid: may_see_picture && is_shaped,
            picture: rules.offers_picture && matches!(traits.pictures, Pictures::Needed(_)),
            setup: rules.has_options,
            album: rules.has_options && traits.pictures.is_puzzle(),
            new_game: rules.offers_new_game,
            notation: traits.is_written,
        }
    }
}

impl View {
    /// Makes the view of an attempt, leaving out what only a loaded game knows, such as the preview.
    pub(crate) fn of(attempt: &Attempt, key: &SaveKey, now: Duration) -> Self {
        let (deal, history, position) = (&attempt.deal, attempt.history(), attempt.position());
        let (offers, score, solved) =
            (Offers::of(attempt, &key.rules), Score::of(attempt, &key.rules), position.is_solved());
        let par = score.par.filter(|_| offers.par);
        let larger = deal.larger().filter(|_| offers.setup && score.stars == Some(3));
        Self {
            id: attempt.id,
            game: key.game,
            slot: key.slot.clone(),
            purpose: key.rules.purpose.clone(),
            code: deal.code.to_string(),
            share: Share::of(deal),
            size: deal.code.setup.size(),
            larger: larger.map(|setup| setup.size()),
            room: deal.room,
            offers,
            leg: position.leg(),
            moves: history.moves(),
            solved,
            outcome: position.outcome(),
            perfect: score.is_perfect && offers.par,
            elapsed_ms: millis(attempt.elapsed(now)),
            begun_at: attempt.begun_at,
            won_at: attempt.won_at,
            clock: attempt.clock(),
            can_undo: offers.undo && !solved && !history.played().is_empty(),
            can_redo: history.played().len() < history.entries().len(),
            aid: attempt.aid,
            par,
            shown_par: par.map(shown_moves),
            against_par: par.map(|par| AgainstPar::of(shown_moves(par), history.moves(), solved)),
            par_kind: score.par.map(|par| par.kind),
            star_limits: par.map(|par| score.scale.limits(par)),
            stars: score.stars,
            fault: key.rules.drill.and_then(|_| {
                let (before, notation) = history.last_move().filter(|_| !solved)?;
                coach::fault(&before, notation)
            }),
            bests: Vec::new(),
            first_win: false,
            previewing: false,
            waits_for_tap: false,
            settles_in_ms: None,
            pictures: deal.pictures.clone(),
            deck: deal.deck.clone(),
            deck_ran_short: false,
            saved: true,
            desk: attempt.desk.clone(),
            board: position.board(),
        }
    }
}
