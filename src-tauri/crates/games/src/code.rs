use std::fmt;
use std::str::FromStr;

use crate::options::Options;
use crate::seed::Dealer;
use crate::text::tidy;
use crate::{Error, Grid, Kind, Position, Seed, hanoi, memory, sliding, swap};

/// The longest real code, a 10x10 position, has about 300.
const MAX_CODE_CHARS: usize = 2000;

/// Names a deal: `game:size,option,option#seed`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Code {
    pub setup: Setup,
    /// The name of a built-in picture, which the host looks up.
    pub picture: Option<String>,
    pub seed: Option<Seed>,
}

/// A game with its size and options.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Setup {
    Hanoi(hanoi::Setup),
    Sliding(sliding::Setup),
    Swap(Grid),
    Memory(memory::Setup),
}

impl Setup {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Hanoi(_) => Kind::Hanoi,
            Self::Sliding(_) => Kind::Sliding,
            Self::Swap(_) => Kind::Swap,
            Self::Memory(_) => Kind::Memory,
        }
    }

    /// The grid of a game that can show a picture on its tiles.
    pub fn grid(&self) -> Option<Grid> {
        match self {
            Self::Sliding(setup) => Some(setup.grid()),
            Self::Swap(grid) => Some(*grid),
            Self::Hanoi(_) | Self::Memory(_) => None,
        }
    }

    pub fn is_solo(&self) -> bool {
        !matches!(self, Self::Memory(setup) if !setup.is_solo())
    }

    fn is_shuffled(&self) -> bool {
        match self {
            Self::Hanoi(setup) => setup.is_scattered(),
            Self::Sliding(setup) => matches!(setup, sliding::Setup::Shuffled(_)),
            Self::Swap(_) | Self::Memory(_) => true,
        }
    }

    /// Rebuilds a deal from its [`crate::Game::layout`].
    pub fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        Ok(match self {
            Self::Hanoi(setup) => Position::Hanoi(setup.restore(layout)?),
            Self::Sliding(setup) => Position::Sliding(sliding::Sliding::new(setup.grid(), layout.to_vec())?),
            Self::Swap(grid) => Position::Swap(swap::Swap::new(*grid, layout.to_vec())?),
            Self::Memory(setup) => Position::Memory(setup.restore(layout)?),
        })
    }
}

impl Code {
    /// Draws a seed if the deal needs one and has none.
    pub fn seeded(mut self, rng: &mut impl rand::Rng) -> Self {
        if self.setup.is_shuffled() {
            self.seed.get_or_insert_with(|| Seed::draw(rng));
        }
        self
    }

    /// The same size and options, ready for another shuffle.
    pub fn unseeded(mut self) -> Self {
        if let Setup::Sliding(setup) = &mut self.setup {
            *setup = sliding::Setup::Shuffled(setup.grid());
        }
        Self { seed: None, ..self }
    }

    /// Whether nobody can have studied its deal: it is yet to be shuffled, or is Hanoi's plain tower.
    pub fn is_fresh(&self) -> bool {
        self.seed.is_none() && !matches!(self.setup, Setup::Sliding(sliding::Setup::Exact(_)))
    }

    /// The code of all deals that are equally hard: no seed, picture, deck or choice of goal.
    pub fn size(&self) -> String {
        let setup = match self.clone().unseeded().setup {
            Setup::Hanoi(setup) => Setup::Hanoi(setup.with_classic_goal()),
            Setup::Memory(setup) => Setup::Memory(setup.with_deck(memory::Deck::Numbers)),
            other => other,
        };
        Self { setup, picture: None, seed: None }.to_string()
    }

    /// The deal that this code names. For a fresh one, call [`Code::seeded`] first.
    pub fn deal(&self) -> Position {
        let dealer = &mut Dealer::new(self.seed.as_ref());
        // Shuffling again keeps all the unsolved deals equally likely.
        loop {
            let position = match &self.setup {
                Setup::Hanoi(setup) => Position::Hanoi(setup.deal(dealer)),
                Setup::Sliding(setup) => Position::Sliding(setup.deal(dealer)),
                Setup::Swap(grid) => Position::Swap(swap::Swap::deal(*grid, dealer)),
                Setup::Memory(setup) => Position::Memory(setup.deal(dealer)),
            };
            if !(position.is_solved() && self.setup.is_shuffled()) {
                return position;
            }
        }
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.chars().nth(MAX_CODE_CHARS).is_some() {
            return Err(Error::CodeTooLong { max: MAX_CODE_CHARS });
        }
        let text = tidy(text);
        if text.is_empty() {
            return Err(Error::EmptyCode);
        }
        let (name, rest) = text.split_once(':').unwrap_or((&text, ""));
        let kind: Kind = name.parse()?;
        let (rest, seed) = match rest.split_once('#') {
            Some((rest, seed)) => (rest, Some(seed.trim().parse::<Seed>()?)),
            None => (rest, None),
        };
        let (size, options) = rest.split_once(',').unwrap_or((rest, ""));
        let mut options = Options::parse(options)?;
        let setup = match kind {
            Kind::Hanoi => Setup::Hanoi(hanoi::Setup::parse(size, &mut options)?),
            Kind::Sliding => Setup::Sliding(sliding::Setup::parse(size)?),
            Kind::Swap => Setup::Swap(Grid::parse(size, swap::SIDES, kind.classic())?),
            Kind::Memory => Setup::Memory(memory::Setup::parse(size, &mut options)?),
        };
        let picture = setup.grid().and_then(|_| options.name("picture"));
        options.finish()?;
        Ok(Self { seed: seed.filter(|_| setup.is_shuffled()), setup, picture })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup: &dyn fmt::Display = match &self.setup {
            Setup::Hanoi(setup) => setup,
            Setup::Sliding(setup) => setup,
            Setup::Swap(grid) => grid,
            Setup::Memory(setup) => setup,
        };
        write!(f, "{}:{setup}", self.setup.kind().name())?;
        if let Some(picture) = &self.picture {
            write!(f, ",picture={picture}")?;
        }
        if let Some(seed) = &self.seed {
            write!(f, "#{seed}")?;
        }
        Ok(())
    }
}
