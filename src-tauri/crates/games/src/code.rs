use std::fmt;
use std::str::FromStr;

use crate::options::Options;
use crate::seed::Dealer;
use crate::text::tidy;
use crate::{Error, Kind, Position, Seed, Setup};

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

impl From<Setup> for Code {
    fn from(setup: Setup) -> Self {
        Self { setup, picture: None, seed: None }
    }
}

impl Code {
    /// Draws a seed if the deal needs one and has none.
    pub fn seeded(mut self, rng: &mut impl rand::Rng) -> Self {
        if self.setup.dealing().is_shuffled() {
            self.seed.get_or_insert_with(|| Seed::draw(rng));
        }
        self
    }

    /// The same size and options, ready for another shuffle.
    pub fn unseeded(self) -> Self {
        Self { setup: self.setup.dealing().reshuffled().unwrap_or(self.setup), seed: None, ..self }
    }

    /// Whether nobody can have studied its deal: it is yet to be shuffled, or is always the same.
    pub fn is_fresh(&self) -> bool {
        self.seed.is_none() && self.setup.dealing().reshuffled().is_none()
    }

    /// The code of all deals that are equally hard: no seed, picture, deck or choice of goal.
    pub fn size(&self) -> String {
        self.setup.dealing().record_class().to_string()
    }

    /// The same for all codes of one puzzle, whatever picture they show. None if it [`Code::is_fresh`].
    pub fn puzzle(&self) -> Option<String> {
        let seed = self.seed.as_ref().map(|seed| format!("#{seed}")).unwrap_or_default();
        (!self.is_fresh())
            .then(|| format!("{}:{}{seed}", self.setup.kind().name(), self.setup.dealing().puzzle()))
    }

    /// The deal that this code names. For a fresh one, call [`Code::seeded`] first.
    pub fn deal(&self) -> Position {
        let dealer = &mut Dealer::new(self.seed.as_ref());
        // Shuffling again keeps all the unsolved deals equally likely.
        loop {
            let position = self.setup.dealing().deal(dealer);
            if !(position.is_solved() && self.setup.dealing().is_shuffled()) {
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
        let setup = Setup::parse(kind, size, &mut options)?;
        let picture = setup.grid().and_then(|_| options.name("picture"));
        options.finish()?;
        Ok(Self { seed: seed.filter(|_| setup.dealing().is_shuffled()), setup, picture })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup.fmt(f)?;
        if let Some(picture) = &self.picture {
            write!(f, ",picture={picture}")?;
        }
        if let Some(seed) = &self.seed {
            write!(f, "#{seed}")?;
        }
        Ok(())
    }
}
