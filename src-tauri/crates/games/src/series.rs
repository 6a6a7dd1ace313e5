//! Plays several boards of one game in a row, as a relay or a marathon.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::Dealing;
use crate::kinds::FirstSize;
use crate::options::Options;
use crate::seed::Dealer;
use crate::{Board, Error, Game, Kind, Pictures, Position, Setup, Size, Span, Step, Traits};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeriesSetup {
    pub(crate) boards: Vec<Setup>,
    /// In a relay each board is a size smaller than the one before. In a marathon they are all the same size.
    is_relay: bool,
}

/// Makes a series that begins with `first` if an option asks for one, and otherwise returns `first`.
pub(crate) fn parse(first: Setup, options: &mut Options) -> Result<Setup, Error> {
    let Some(span) = first.dealing().marathon() else { return Ok(first) };
    if options.flag("relay")? {
        return relay(first).ok_or(Error::BadRelay);
    }
    match options.name("marathon") {
        Some(boards) => Ok(marathon(first, span.parse(&boards, "marathon=5")?.into())),
        None => Ok(first),
    }
}

fn relay(first: Setup) -> Option<Setup> {
    let boards: Vec<Setup> = std::iter::successors(Some(first), |board| board.dealing().smaller()).collect();
    (boards.len() > 1).then_some(Setup::Series(SeriesSetup { boards, is_relay: true }))
}

pub(crate) fn marathon(first: Setup, boards: usize) -> Setup {
    Setup::Series(SeriesSetup { boards: vec![first; boards], is_relay: false })
}

/// Allows a marathon of two to `max` boards.
pub(crate) const fn boards_up_to(max: u8) -> Option<Span> {
    Some(Span { min: 2, max })
}

impl SeriesSetup {
    fn first(&self) -> &dyn Dealing {
        self.boards[0].dealing()
    }

    fn beginning_with(&self, first: Setup) -> Option<Setup> {
        if self.is_relay { relay(first) } else { Some(marathon(first, self.boards.len())) }
    }
}

impl Dealing for SeriesSetup {
    fn kind(&self) -> Kind {
        self.first().kind()
    }

    fn size(&self) -> Size {
        let series =
            |first| Size::Series(SeriesSize { first, relay: self.is_relay, boards: self.boards.len() });
        self.first().size().of_first_board().map_or_else(|| self.first().size(), series)
    }

    fn traits(&self) -> Traits {
        Traits { is_written: false, pictures: Pictures::None, ..self.first().traits() }
    }

    fn is_shuffled(&self) -> bool {
        self.first().is_shuffled()
    }

    fn deal(&self, dealer: &mut Dealer) -> Position {
        Series::of(self.boards.iter().map(|board| board.deal_unsolved(dealer)).collect())
    }

    fn restore(&self, mut layout: &[u8]) -> Result<Position, Error> {
        let restored = self.boards.iter().map(|setup| {
            let pieces = setup.dealing().deal(&mut Dealer::new(None)).layout().len();
            let board = setup.restore(layout.split_off(..pieces).ok_or(Error::BadLayout)?)?;
            if board.is_solved() { Err(Error::BadLayout) } else { Ok(board) }
        });
        let boards = restored.collect::<Result<_, _>>()?;
        layout.is_empty().then(|| Series::of(boards)).ok_or(Error::BadLayout)
    }

    fn record_class(&self) -> Setup {
        let boards = self.boards.iter().map(|board| board.dealing().record_class()).collect();
        Setup::Series(Self { boards, ..*self })
    }

    fn larger(&self) -> Option<Setup> {
        self.beginning_with(self.first().larger()?)
    }

    fn with_grid(&self, columns: usize, rows: usize) -> Result<Setup, Error> {
        self.beginning_with(self.first().with_grid(columns, rows)?).ok_or(Error::BadRelay)
    }
}

impl fmt::Display for SeriesSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_relay {
            true => write!(f, "{},relay", self.first()),
            false => write!(f, "{},marathon={}", self.first(), self.boards.len()),
        }
    }
}

/// In JSON, the size of a series also has the fields of its first board's size.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct SeriesSize {
    #[serde(flatten)]
    #[ts(skip)]
    first: FirstSize,
    relay: bool,
    boards: usize,
}

/// This is a relay or a marathon as the player chooses it in the options.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
pub struct SeriesChoice {
    /// This is true for a relay and false for a marathon.
    pub relay: bool,
    /// The number of boards in a marathon. A relay ignores it, because its first board decides its length.
    pub boards: usize,
}

impl SeriesChoice {
    /// Writes the choice as an option of a code, with its leading comma.
    pub(crate) fn to_code(self) -> String {
        if self.relay { ",relay".into() } else { format!(",marathon={}", self.boards) }
    }
}

/// This says which board of a series is in play, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Leg {
    pub number: usize,
    pub of: usize,
}

/// In a series, the move that solves one board brings up the next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Series {
    /// These are all the boards as they were dealt.
    boards: Arc<[Position]>,
    at: usize,
    current: Box<Position>,
}

impl Series {
    fn of(boards: Arc<[Position]>) -> Position {
        Position::Series(Self { current: Box::new(boards[0].clone()), boards, at: 0 })
    }

    /// Returns the board in play, and those after it.
    pub fn left(&self) -> impl Iterator<Item = &Position> {
        [&*self.current].into_iter().chain(&self.boards[self.at + 1..])
    }
}

impl Game for Series {
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let step = self.current.play(notation)?;
        let Some(next) = self.boards.get(self.at + 1).filter(|_| self.current.is_solved()) else {
            return Ok(step);
        };
        (*self.current, self.at) = (next.clone(), self.at + 1);
        Ok(step)
    }

    fn legal_moves(&self) -> Vec<String> {
        self.current.legal_moves()
    }

    fn is_solved(&self) -> bool {
        self.current.is_solved()
    }

    fn leg(&self) -> Option<Leg> {
        Some(Leg { number: self.at + 1, of: self.boards.len() })
    }

    fn board(&self) -> Board {
        self.current.board()
    }

    fn layout(&self) -> Vec<u8> {
        self.left().flat_map(|board| board.layout()).collect()
    }

    fn single_moves(&self, notation: &str) -> Vec<String> {
        self.current.single_moves(notation)
    }
}
