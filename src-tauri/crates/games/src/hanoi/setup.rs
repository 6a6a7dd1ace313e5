//! Parses, writes and deals the set-ups of the Tower of Hanoi.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Hanoi, Rule};
use crate::game::Dealing;
use crate::options::Options;
use crate::seed::Dealer;
use crate::{Error, Kind, Pictures, Position, Size, Span, Traits, series};

pub const DISCS: Span = Span { min: 3, max: 12 };
/// The first lesson has two discs, so a code that spells out its start may have as few.
const FEWEST_AT_A_START: u8 = 2;
const CLASSIC_GOAL: u8 = 1;

/// A start gives each disc's peg, the smallest disc first.
type Start = [u8; DISCS.max as usize];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub(super) discs: u8,
    pub(super) pegs: u8,
    pub(super) goal: u8,
    pub(super) rule: Rule,
    pub(super) is_scattered: bool,
    start: Option<Start>,
}

impl Setup {
    pub(crate) fn parse(size: &str, options: &mut Options) -> Result<Self, Error> {
        let rule = options.choice("rule", &Rule::ALL.map(|rule| (rule.name(), rule)))?;
        let start = options.name("start");
        let min = if start.is_some() { FEWEST_AT_A_START } else { DISCS.min };
        let discs = Span { min, ..rule.discs() }.parse(size, Kind::Hanoi.classic())?;
        let pegs = options.choice("pegs", rule.pegs())?;
        let goal = options.choice("goal", &[("middle", CLASSIC_GOAL), ("right", pegs - 1)])?;
        let is_scattered = start.is_none() && options.flag("scattered")?;
        let setup = Self { discs, pegs, goal, rule, is_scattered, start: None };
        start.map_or(Ok(setup), |digits| setup.starting_at(&digits))
    }

    fn starting_at(self, digits: &str) -> Result<Self, Error> {
        let pegs: Vec<u8> = digits.bytes().map(|digit| digit.wrapping_sub(b'1')).collect();
        let bad = Error::BadStart { discs: self.discs, pegs: self.pegs };
        if self.restore(&pegs).or(Err(bad))?.is_solved() {
            return Err(Error::AlreadySolved);
        }
        let start = std::array::from_fn(|disc| pegs.get(disc).copied().unwrap_or_default());
        Ok(Self { start: Some(start), ..self })
    }

    fn start(&self) -> Option<&[u8]> {
        Some(&self.start.as_ref()?[..self.discs.into()])
    }

    /// Replaces a start that is spelt out with a scattered one.
    fn shuffled(self) -> Self {
        let is_scattered = self.is_scattered || self.start.is_some();
        Self { discs: self.discs.max(DISCS.min), is_scattered, start: None, ..self }
    }
}

pub(crate) fn variants() -> impl Iterator<Item = Setup> {
    let boards =
        Rule::ALL.into_iter().flat_map(|rule| rule.pegs().iter().map(move |&(_, pegs)| (rule, pegs)));
    let towers = boards.flat_map(|(rule, pegs)| [CLASSIC_GOAL, pegs - 1].map(|goal| (rule, pegs, goal)));
    towers.flat_map(|(rule, pegs, goal)| {
        [false, true].map(|is_scattered| Setup { discs: 4, pegs, goal, rule, is_scattered, start: None })
    })
}

impl Dealing for Setup {
    fn kind(&self) -> Kind {
        Kind::Hanoi
    }

    fn size(&self) -> Size {
        let Self { discs, pegs, goal, rule, is_scattered, start: _ } = *self;
        Size::Hanoi(HanoiSize {
            discs,
            pegs,
            goal_is_right: goal != CLASSIC_GOAL,
            rule,
            scattered: is_scattered,
        })
    }

    fn traits(&self) -> Traits {
        Traits {
            has_secrets: false,
            is_solo: true,
            is_written: false,
            counts_moves: true,
            pictures: Pictures::None,
        }
    }

    fn is_shuffled(&self) -> bool {
        self.is_scattered
    }

    fn deal(&self, dealer: &mut Dealer) -> Position {
        let peg = |_| if self.is_scattered { dealer.below(self.pegs) } else { 0 };
        let peg_of = self.start().map_or_else(|| (0..self.discs).map(peg).collect(), Vec::from);
        Position::Hanoi(Hanoi { setup: *self, peg_of })
    }

    fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        let fits = layout.len() == usize::from(self.discs) && layout.iter().all(|&peg| peg < self.pegs);
        fits.then(|| Position::Hanoi(Hanoi { setup: *self, peg_of: layout.to_vec() })).ok_or(Error::BadLayout)
    }

    fn larger(&self) -> Option<crate::Setup> {
        (self.discs < self.rule.discs().max)
            .then(|| crate::Setup::Hanoi(Self { discs: self.discs + 1, ..self.shuffled() }))
    }

    fn smaller(&self) -> Option<crate::Setup> {
        (self.discs > DISCS.min).then(|| crate::Setup::Hanoi(Self { discs: self.discs - 1, ..*self }))
    }

    /// The limit is low because ten of the largest towers take tens of thousands of moves.
    fn marathon(&self) -> Option<Span> {
        series::boards_up_to(10).filter(|_| self.start.is_none())
    }

    fn reshuffled(&self) -> Option<crate::Setup> {
        self.start.map(|_| crate::Setup::Hanoi(self.shuffled()))
    }

    fn record_class(&self) -> crate::Setup {
        let goal = match self.rule {
            Rule::Classic => CLASSIC_GOAL,
            // Under these rules one goal takes more moves than the other, so each has its own records.
            Rule::Cyclic | Rule::Adjacent => self.goal,
        };
        crate::Setup::Hanoi(Self { goal, ..self.shuffled() })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pegs = if self.pegs == 4 { ",pegs=4" } else { "" };
        let goal = if self.goal == CLASSIC_GOAL { "" } else { ",goal=right" };
        let rule =
            if self.rule == Rule::Classic { String::new() } else { format!(",rule={}", self.rule.name()) };
        let scattered = if self.is_scattered { ",scattered" } else { "" };
        write!(f, "{}{pegs}{goal}{rule}{scattered}", self.discs)?;
        let digits = |pegs: &[u8]| pegs.iter().map(|peg| char::from(b'1' + peg)).collect::<String>();
        self.start().map_or(Ok(()), |pegs| write!(f, ",start={}", digits(pegs)))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HanoiSize {
    pub discs: u8,
    pub pegs: u8,
    pub goal_is_right: bool,
    pub rule: Rule,
    pub scattered: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct HanoiSizeChoices {
    #[serde(flatten)]
    discs: Span,
    rules: Vec<RuleSizeChoices>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "HanoiRuleSizeChoices")]
struct RuleSizeChoices {
    rule: Rule,
    discs: Span,
    pegs: Vec<u8>,
}

impl Default for HanoiSizeChoices {
    fn default() -> Self {
        let choices = |rule: Rule| RuleSizeChoices {
            rule,
            discs: rule.discs(),
            pegs: rule.pegs().iter().map(|&(_, pegs)| pegs).collect(),
        };
        Self { discs: DISCS, rules: Rule::ALL.map(choices).into() }
    }
}

/// This is a tower as the player chooses it in the options. It has not been checked yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HanoiChoice {
    pub discs: usize,
    pub pegs: usize,
    pub goal_is_right: bool,
    pub rule: Rule,
    pub scattered: bool,
}

impl HanoiChoice {
    pub(crate) fn to_code(self) -> String {
        let Self { discs, pegs, goal_is_right, rule, scattered } = self;
        let goal = if goal_is_right { "right" } else { "middle" };
        let scattered = if scattered { ",scattered" } else { "" };
        format!("hanoi:{discs},pegs={pegs},goal={goal},rule={}{scattered}", rule.name())
    }
}
