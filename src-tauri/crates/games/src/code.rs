//! Parses and writes the codes that name deals.

use std::fmt;
use std::str::FromStr;

use crate::options::Options;
use crate::seed::Dealer;
use crate::text::{tidy, unquoted};
use crate::{Error, Kind, Position, Seed, Setup};

/// The longest real code, a 10x10 position, has about 300.
const MAX_CODE_CHARS: usize = 2000;
const COLONS: [char; 2] = [':', '：'];

/// A code names a deal. It is written `game:size,option,option#seed`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Code {
    pub setup: Setup,
    /// This names a built-in picture, which the app looks up.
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

    /// Returns the same size and options without the seed, so that the game can be shuffled again.
    pub fn unseeded(self) -> Self {
        Self { setup: self.setup.dealing().reshuffled().unwrap_or(self.setup), seed: None, ..self }
    }

    /// Says whether the code leaves the shuffle open or names a game that always starts the same way. A
    /// player cannot have studied such a deal in advance.
    pub fn is_fresh(&self) -> bool {
        self.seed.is_none() && self.setup.dealing().reshuffled().is_none()
    }

    /// Returns the code that equally hard deals share. It leaves out the seed, the picture, the deck and any
    /// goal that makes no difference.
    pub fn size(&self) -> String {
        self.setup.dealing().record_class().to_string()
    }

    /// Returns a text that all codes of one puzzle share, whatever picture they show. Returns `None` if the
    /// code [`Code::is_fresh`].
    pub fn puzzle(&self) -> Option<String> {
        let seed = self.seed.as_ref().map(|seed| format!("#{seed}")).unwrap_or_default();
        (!self.is_fresh())
            .then(|| format!("{}:{}{seed}", self.setup.kind().name(), self.setup.dealing().puzzle()))
    }

    /// Deals the position that this code names. Call [`Code::seeded`] first if the code may lack its seed.
    pub fn deal(&self) -> Position {
        self.setup.deal_unsolved(&mut Dealer::new(self.seed.as_ref()))
    }

    /// Parses a code as [`str::parse`] does, but plays a scramble that names no size on the board of `shown`,
    /// if it fits. If the text is a copied solve, with a solution and times, only its first line is read.
    pub fn parse_beside(text: &str, shown: &Setup) -> Result<Self, Error> {
        let read = |text: &str| {
            let code: Self = text.parse()?;
            Ok(Setup::of_scramble(unquoted(&tidy(text)), Some(shown))
                .and_then(Result::ok)
                .map_or(code, Self::from))
        };
        let first_line = |(first, rest): (&str, &str)| match first.split_once(COLONS) {
            Some((_, unlabelled)) if rest.contains(COLONS) || unlabelled.contains(':') => {
                read(unlabelled).ok()
            }
            _ => Setup::of_scramble(&tidy(first), None).and_then(|_| read(first).ok()),
        };
        read(text)
            .or_else(|error| first_line(text.trim().split_once('\n').unwrap_or((text, ""))).ok_or(error))
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.chars().nth(MAX_CODE_CHARS).is_some() {
            return Err(Error::CodeTooLong { max: MAX_CODE_CHARS });
        }
        let text = tidy(text);
        let text = unquoted(&text);
        if text.is_empty() {
            return Err(Error::EmptyCode);
        }
        if let Some(scrambled) = Setup::of_scramble(text, None) {
            return scrambled.map(Self::from);
        }
        let (kind, rest) = match (text.split_once(':'), Kind::of_bare(text)) {
            // Players paste the game's name as the screen shows it, or the label over a copied position.
            (Some((name, rest)), _) if ["fifteen", "position", "scramble"].contains(&name.trim()) => {
                (Kind::Sliding, rest)
            }
            (Some((name, rest)), _) => (name.parse()?, rest),
            (None, Some(kind)) => (kind, text),
            (None, None) => (text.parse()?, ""),
        };
        let (rest, seed) = match rest.split_once('#') {
            Some((rest, seed)) => (rest, Some(seed.trim().parse::<Seed>()?)),
            None => (rest, None),
        };
        let (size, options) = split_at_options(rest);
        let mut options = Options::parse(options)?;
        let setup = Setup::parse(kind, size, &mut options)?;
        let picture = setup.grid().and_then(|_| options.name("picture"));
        options.finish()?;
        Ok(Self { seed: seed.filter(|_| setup.dealing().is_shuffled()), setup, picture })
    }
}

/// An option starts with a letter, so a size can be a list with commas.
fn split_at_options(text: &str) -> (&str, &str) {
    let mut commas = text.match_indices(',').map(|(at, _)| at);
    let first = commas.find(|at| text[at + 1..].trim_start().starts_with(char::is_alphabetic));
    let (size, options) = text.split_at(first.unwrap_or(text.len()));
    (size.trim_end_matches(|sign: char| sign == ',' || sign.is_whitespace()), options)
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
