use std::time::Duration;

use coach::{Fault, Par, ParKind};
use games::{Board, Code, Kind, Leg, Outcome, Pictures, Size};
use serde::Serialize;
use ts_rs::TS;

use crate::attempt::{Attempt, Deal, millis};
use crate::score::Score;
use crate::{Aid, Best, ClockState, Cut, DealtDeck, Purpose, Room, Seat};

/// All that the page needs to draw a game.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Names this attempt; a new game or a restart has another.
    pub id: i64,
    pub game: Kind,
    pub slot: String,
    pub purpose: Purpose,
    pub code: String,
    pub share: Share,
    pub size: Size,
    /// The size that a win of three stars leads on to.
    pub larger: Option<Size>,
    /// What the board was laid out for, by `fit_room`.
    pub room: Option<Room>,
    pub offers: Offers,
    /// In a relay or a marathon.
    pub leg: Option<Leg>,
    pub moves: u32,
    pub solved: bool,
    pub outcome: Option<Outcome>,
    /// Won unaided, at a par that no search could lower.
    pub perfect: bool,
    pub elapsed_ms: i64,
    pub clock: ClockState,
    pub can_undo: bool,
    pub can_redo: bool,
    pub assisted: bool,
    pub aid: Option<Aid>,
    /// Absent until `find_par` has searched for it, and in a game for two.
    pub par: Option<Par>,
    /// Known in a game for two as well, since it is also the kind of figure that a hint gives.
    pub par_kind: Option<ParKind>,
    /// The most moves that earn three stars, and two.
    pub star_limits: Option<[u32; 2]>,
    /// Earned by the win.
    pub stars: Option<u8>,
    /// In a drill, what was wrong with the last move.
    pub fault: Option<Fault>,
    /// The records that the win has just set.
    pub bests: Vec<Best>,
    /// It set them as the first of its size.
    pub first_win: bool,
    /// The whole picture is to be shown, until a tap starts the puzzle.
    pub previewing: bool,
    /// The board will change by itself then, so the page asks again.
    pub settles_in_ms: Option<u64>,
    /// In calm play it changes at the next move, or at `settle`.
    pub waits_for_tap: bool,
    /// The picture on the tiles, or one for each pair of a photo deck. Once they are removed, it shows numbers.
    pub pictures: Vec<Cut>,
    /// The faces of a deck of the player's own, by pair. Where they lie stays a secret.
    pub deck: Option<DealtDeck>,
    /// There were too few photos, or the deck is gone, so drawings were dealt.
    pub deck_ran_short: bool,
    /// False while the disk lacks any move or win.
    pub saved: bool,
    pub board: Board,
}

/// What another player needs for the same puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Share {
    /// It always names a built-in picture. The view's own leaves out the default one, and any saved in format 1.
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
    /// `stages` answers for its win.
    pub stages: bool,
    /// Par, stars and a played solution.
    pub par: bool,
    /// A look at the whole picture.
    pub peek: bool,
    /// The picture is the puzzle, so choosing one is a main action.
    pub picture: bool,
    /// Size and options.
    pub setup: bool,
    /// A win leads on to the album's next picture.
    pub album: bool,
    pub new_game: bool,
    /// `write_out` answers.
    pub notation: bool,
}

impl Offers {
    fn of(attempt: &Attempt, seat: &Seat) -> Self {
        let (traits, purpose) = (attempt.traits(), seat.mode().purpose());
        Self {
            undo: !traits.has_secrets,
            lessons: coach::has_lessons(attempt.position()),
            exact_par: seat.mode().asks_for_par(),
            stages: coach::has_stages(attempt.position()),
            par: traits.is_solo && seat.mode().drill().is_none() && !seat.mode().is_a_race(),
            peek: purpose != Purpose::Postcard
                && attempt.deal.code.setup.grid().is_some()
                && !attempt.deal.pictures.is_empty(),
            picture: purpose == Purpose::Free && matches!(traits.pictures, Pictures::Needed(_)),
            setup: seat.mode().has_options(),
            album: seat.mode().has_options() && matches!(traits.pictures, Pictures::Needed(_)),
            new_game: seat.mode().deals_again() && purpose != Purpose::Practice,
            notation: traits.is_written,
        }
    }
}

impl View {
    /// As it stands when nothing is about to happen in it.
    pub(crate) fn of(attempt: &Attempt, seat: &Seat, now: Duration) -> Self {
        let (deal, history, position) = (&attempt.deal, attempt.history(), attempt.position());
        let (offers, score, solved) =
            (Offers::of(attempt, seat), Score::of(attempt, seat.mode()), position.is_solved());
        let par = score.par.filter(|_| offers.par);
        let larger = deal.larger().filter(|_| offers.setup && score.stars == Some(3));
        Self {
            id: attempt.id,
            game: seat.game,
            slot: seat.mode().name(),
            purpose: seat.mode().purpose(),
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
            clock: attempt.clock(),
            can_undo: offers.undo && !solved && !history.played().is_empty(),
            can_redo: history.played().len() < history.entries().len(),
            assisted: attempt.aid.is_some(),
            aid: attempt.aid,
            par,
            par_kind: score.par.map(Par::kind),
            star_limits: par.map(|par| score.scale.limits(par)),
            stars: score.stars,
            fault: seat.mode().drill().and_then(|_| {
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
            board: position.board(),
        }
    }
}
