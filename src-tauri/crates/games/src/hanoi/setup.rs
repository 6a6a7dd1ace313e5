use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use super::{Hanoi, Rule};
use crate::game::Dealing;
use crate::options::Options;
use crate::seed::Dealer;
use crate::{Error, Kind, Pictures, Position, Size, Span, Traits};

pub const DISCS: Span = Span { min: 3, max: 12 };
const CLASSIC_GOAL: u8 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub(super) discs: u8,
    pub(super) pegs: u8,
    pub(super) goal: u8,
    pub(super) rule: Rule,
    pub(super) is_scattered: bool,
}

impl Setup {
    pub(crate) fn parse(size: &str, options: &mut Options) -> Result<Self, Error> {
        let rule = options.choice("rule", &Rule::ALL.map(|rule| (rule.name(), rule)))?;
        let discs = rule.discs().parse(size, Kind::Hanoi.classic())?;
        let pegs = options.choice("pegs", rule.pegs())?;
        let goal = options.choice("goal", &[("middle", CLASSIC_GOAL), ("right", pegs - 1)])?;
        Ok(Self { discs, pegs, goal, rule, is_scattered: options.flag("scattered")? })
    }
}

pub(crate) fn variants() -> impl Iterator<Item = Setup> {
    let boards =
        Rule::ALL.into_iter().flat_map(|rule| rule.pegs().iter().map(move |&(_, pegs)| (rule, pegs)));
    let towers = boards.flat_map(|(rule, pegs)| [CLASSIC_GOAL, pegs - 1].map(|goal| (rule, pegs, goal)));
    towers.flat_map(|(rule, pegs, goal)| {
        [false, true].map(|is_scattered| Setup { discs: 4, pegs, goal, rule, is_scattered })
    })
}

impl Dealing for Setup {
    fn kind(&self) -> Kind {
        Kind::Hanoi
    }

    fn size(&self) -> Size {
        let Self { discs, pegs, goal, rule, is_scattered } = *self;
        Size::Hanoi(HanoiSize {
            discs,
            pegs,
            goal_is_right: goal != CLASSIC_GOAL,
            rule,
            scattered: is_scattered,
        })
    }

    fn traits(&self) -> Traits {
        Traits { has_secrets: false, is_solo: true, is_written: false, pictures: Pictures::None }
    }

    fn is_shuffled(&self) -> bool {
        self.is_scattered
    }

    fn deal(&self, dealer: &mut Dealer) -> Position {
        let peg = |_| if self.is_scattered { dealer.below(self.pegs) } else { 0 };
        Position::Hanoi(Hanoi { setup: *self, peg_of: (0..self.discs).map(peg).collect() })
    }

    fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        let fits = layout.len() == usize::from(self.discs) && layout.iter().all(|&peg| peg < self.pegs);
        fits.then(|| Position::Hanoi(Hanoi { setup: *self, peg_of: layout.to_vec() })).ok_or(Error::BadLayout)
    }

    fn larger(&self) -> Option<crate::Setup> {
        (self.discs < self.rule.discs().max)
            .then(|| crate::Setup::Hanoi(Self { discs: self.discs + 1, ..*self }))
    }

    fn record_class(&self) -> crate::Setup {
        let goal = match self.rule {
            Rule::Classic => CLASSIC_GOAL,
            // The far peg is farther.
            Rule::Cyclic | Rule::Adjacent => self.goal,
        };
        crate::Setup::Hanoi(Self { goal, ..*self })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pegs = if self.pegs == 4 { ",pegs=4" } else { "" };
        let goal = if self.goal == CLASSIC_GOAL { "" } else { ",goal=right" };
        let rule =
            if self.rule == Rule::Classic { String::new() } else { format!(",rule={}", self.rule.name()) };
        let scattered = if self.is_scattered { ",scattered" } else { "" };
        write!(f, "{}{pegs}{goal}{rule}{scattered}", self.discs)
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
pub struct HanoiOffer {
    #[serde(flatten)]
    discs: Span,
    rules: Vec<RuleOffer>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "HanoiRuleOffer")]
struct RuleOffer {
    rule: Rule,
    discs: Span,
    pegs: Vec<u8>,
}

impl Default for HanoiOffer {
    fn default() -> Self {
        let offer = |rule: Rule| RuleOffer {
            rule,
            discs: rule.discs(),
            pegs: rule.pegs().iter().map(|&(_, pegs)| pegs).collect(),
        };
        Self { discs: DISCS, rules: Rule::ALL.map(offer).into() }
    }
}
