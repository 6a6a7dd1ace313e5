//! Lists the games, and dispatches to them. Outside their own folders, only this file lists them.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::Dealing;
use crate::options::Options;
use crate::seed::Dealer;
use crate::series::{self, Series, SeriesChoice, SeriesSetup, SeriesSize};
use crate::text::{excerpt, tidy};
use crate::{Error, Game, Grid, Pictures, Span, Traits, hanoi, jigsaw, memory, sliding, swap};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Hanoi,
    Sliding,
    Swap,
    Memory,
    Jigsaw,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Hanoi, Self::Sliding, Self::Swap, Self::Memory, Self::Jigsaw];

    pub fn name(self) -> &'static str {
        match self {
            Self::Hanoi => "hanoi",
            Self::Sliding => "sliding",
            Self::Swap => "swap",
            Self::Memory => "memory",
            Self::Jigsaw => "jigsaw",
        }
    }

    /// Returns the code of the game's default form.
    pub fn classic(self) -> &'static str {
        match self {
            Self::Hanoi => "hanoi:3",
            Self::Sliding => "sliding:4x4",
            Self::Swap => "swap:4x4",
            Self::Memory => "memory:5",
            Self::Jigsaw => "jigsaw:6x4",
        }
    }

    /// Says how many boards a marathon may have, or returns `None` if the game has no marathons.
    pub fn marathon(self) -> Option<Span> {
        self.classic().parse::<crate::Code>().ok()?.setup.dealing().marathon()
    }

    /// Guesses the game of a code that does not name one.
    pub(crate) fn of_bare(text: &str) -> Option<Self> {
        sliding::is_position(text).then_some(Self::Sliding)
    }

    /// Lists each combination of the game's options, at a size that tests can search completely.
    pub fn variants(self) -> Vec<Setup> {
        let mut all: Vec<Setup> = match self {
            Self::Hanoi => hanoi::variants().map(Setup::Hanoi).collect(),
            Self::Sliding => sliding::variants().map(Setup::Sliding).collect(),
            Self::Swap => swap::variants().map(Setup::Swap).collect(),
            Self::Memory => memory::variants().map(Setup::Memory).collect(),
            Self::Jigsaw => jigsaw::variants().map(Setup::Jigsaw).collect(),
        };
        all.extend(
            all[0].dealing().marathon().map(|boards| series::marathon(all[0].clone(), boards.min.into())),
        );
        all
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = tidy(&excerpt(text.trim()));
        Self::ALL.into_iter().find(|kind| kind.name() == name).ok_or(Error::UnknownGame { name })
    }
}

/// This is a game with its size and options.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Setup {
    Hanoi(hanoi::Setup),
    Sliding(sliding::Setup),
    Swap(swap::Setup),
    Memory(memory::Setup),
    Jigsaw(jigsaw::Setup),
    Series(SeriesSetup),
}

impl Setup {
    pub(crate) fn parse(kind: Kind, size: &str, options: &mut Options) -> Result<Self, Error> {
        let first = match kind {
            Kind::Hanoi => Self::Hanoi(hanoi::Setup::parse(size, options)?),
            Kind::Sliding => Self::Sliding(sliding::Setup::parse(size, options)?),
            Kind::Swap => Self::Swap(swap::Setup::parse(size, options)?),
            Kind::Memory => Self::Memory(memory::Setup::parse(size, options)?),
            Kind::Jigsaw => Self::Jigsaw(jigsaw::Setup::parse(size, options)?),
        };
        series::parse(first, options)
    }

    /// Reads a list of slides from the solved board. Returns `None` if the text is something else.
    pub(crate) fn of_scramble(text: &str, shown: Option<&Self>) -> Option<Result<Self, Error>> {
        let grid =
            shown.map(Self::first_board).filter(|shown| shown.kind() == Kind::Sliding).and_then(Self::grid);
        Some(sliding::scrambled(text, grid)?.map(|position| Self::Sliding(sliding::Setup::Exact(position))))
    }

    fn first_board(&self) -> &Self {
        if let Self::Series(series) = self { &series.boards[0] } else { self }
    }

    /// Deals until the position is not solved, which keeps all unsolved deals equally likely.
    pub(crate) fn deal_unsolved(&self, dealer: &mut Dealer) -> Position {
        loop {
            let position = self.dealing().deal(dealer);
            if !(position.is_solved() && self.dealing().is_shuffled()) {
                return position;
            }
        }
    }

    pub(crate) fn dealing(&self) -> &dyn Dealing {
        match self {
            Self::Hanoi(setup) => setup,
            Self::Sliding(setup) => setup,
            Self::Swap(setup) => setup,
            Self::Memory(setup) => setup,
            Self::Jigsaw(setup) => setup,
            Self::Series(setup) => setup,
        }
    }

    pub fn kind(&self) -> Kind {
        self.dealing().kind()
    }

    pub fn size(&self) -> Size {
        self.dealing().size()
    }

    pub fn traits(&self) -> Traits {
        self.dealing().traits()
    }

    /// Returns the grid, if the game can show a picture on its tiles.
    pub fn grid(&self) -> Option<Grid> {
        match self.traits().pictures {
            Pictures::Optional(grid) | Pictures::Needed(grid) | Pictures::Shaped(grid) => Some(grid),
            Pictures::None | Pictures::Photos(_) | Pictures::Faces(_) => None,
        }
    }

    pub fn is_solo(&self) -> bool {
        self.traits().is_solo
    }

    pub fn larger(&self) -> Option<Self> {
        self.dealing().larger()
    }

    /// Returns the same game and options on another grid. It fails for a game that has no grid.
    pub fn with_grid(&self, columns: usize, rows: usize) -> Result<Self, Error> {
        self.dealing().with_grid(columns, rows)
    }

    /// Falls back on built-in pictures if the set-up needs more photos or pairs than the player has.
    pub fn for_library(self, photos: usize) -> Self {
        let is_short = matches!(self.traits().pictures, Pictures::Photos(needed) | Pictures::Faces(needed) if photos < needed);
        self.dealing().without_photos().filter(|_| is_short).unwrap_or(self)
    }

    /// Rebuilds a deal from its [`Game::layout`].
    pub fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        self.dealing().restore(layout)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.kind().name(), self.dealing())
    }
}

/// This is a legal position of any game. It dereferences to its [`Game`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Position {
    Hanoi(hanoi::Hanoi),
    Sliding(sliding::Sliding),
    Task(sliding::Task),
    Swap(swap::Swap),
    Memory(memory::Memory),
    Jigsaw(jigsaw::Jigsaw),
    Series(Series),
}

impl Deref for Position {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Hanoi(game) => game,
            Self::Sliding(game) => game,
            Self::Task(game) => game,
            Self::Swap(swap) => swap.game(),
            Self::Memory(game) => game,
            Self::Jigsaw(game) => game,
            Self::Series(game) => game,
        }
    }
}

impl DerefMut for Position {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Hanoi(game) => game,
            Self::Sliding(game) => game,
            Self::Task(game) => game,
            Self::Swap(swap) => swap.game_mut(),
            Self::Memory(game) => game,
            Self::Jigsaw(game) => game,
            Self::Series(game) => game,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum Board {
    Hanoi(hanoi::HanoiBoard),
    Sliding(sliding::SlidingBoard),
    Swap(swap::SwapBoard),
    Memory(memory::MemoryBoard),
    Jigsaw(jigsaw::JigsawBoard),
    JigsawChanges(jigsaw::JigsawChanges),
}

/// This gives a set-up as fields, so that the page need not parse a code.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum Size {
    Hanoi(hanoi::HanoiSize),
    Grid(Grid),
    Swap(swap::SwapSize),
    Memory(memory::MemorySize),
    Jigsaw(jigsaw::JigsawSize),
    Series(SeriesSize),
}

/// This is the size of a series' first board. It is separate from [`Size`], which serde cannot flatten into
/// itself.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum FirstSize {
    Hanoi(hanoi::HanoiSize),
    Grid(Grid),
}

impl Size {
    pub(crate) fn of_first_board(self) -> Option<FirstSize> {
        match self {
            Self::Hanoi(size) => Some(FirstSize::Hanoi(size)),
            Self::Grid(grid) => Some(FirstSize::Grid(grid)),
            Self::Swap(_) | Self::Memory(_) | Self::Jigsaw(_) | Self::Series(_) => None,
        }
    }
}

/// This lists the sizes and options that a player can choose from.
#[derive(Debug, Serialize, TS)]
pub struct SizeChoices {
    hanoi: hanoi::HanoiSizeChoices,
    sliding: Span,
    swap: Span,
    memory: Span,
    /// These games have relays and marathons. Each comes with the number of boards that a marathon may have.
    marathons: Vec<(Kind, Span)>,
    /// Each deck comes with the most pairs that it can deal.
    decks: Vec<(memory::Deck, u8)>,
}

impl Default for SizeChoices {
    fn default() -> Self {
        Self {
            hanoi: hanoi::HanoiSizeChoices::default(),
            sliding: sliding::SIDES,
            swap: swap::SIDES,
            memory: memory::PAIRS,
            marathons: Kind::ALL.into_iter().filter_map(|kind| Some((kind, kind.marathon()?))).collect(),
            decks: memory::Deck::ALL.map(|deck| (deck, deck.pairs())).into(),
        }
    }
}

/// This is a game with the size and options that the player chose, so that the page need not write a code.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Choice {
    Hanoi(hanoi::HanoiChoice),
    Sliding(sliding::SlidingChoice),
    Swap(swap::SwapChoice),
    Memory(memory::MemoryChoice),
    Jigsaw(jigsaw::JigsawChoice),
}

impl Choice {
    /// Checks the choice. It is written as a code and parsed, so both are refused for the same reasons.
    pub fn setup(self, series: Option<SeriesChoice>) -> Result<Setup, Error> {
        let board = match self {
            Self::Hanoi(choice) => choice.to_code(),
            Self::Sliding(choice) => choice.to_code(),
            Self::Swap(choice) => choice.to_code(),
            Self::Memory(choice) => choice.to_code(),
            Self::Jigsaw(choice) => choice.to_code(),
        };
        let series = series.map(SeriesChoice::to_code).unwrap_or_default();
        Ok(format!("{board}{series}").parse::<crate::Code>()?.setup)
    }
}
