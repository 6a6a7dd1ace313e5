//! Tower of Hanoi on three or four pegs.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::options::Options;
use crate::seed::Dealer;
use crate::{Board, Error, Game, Kind, Span, Step, text};

pub const DISCS: Span = Span { min: 3, max: 12 };
const CLASSIC_GOAL: u8 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    discs: u8,
    pegs: u8,
    goal: u8,
    is_scattered: bool,
}

impl Setup {
    pub(crate) fn parse(size: &str, options: &mut Options) -> Result<Self, Error> {
        let discs = DISCS.parse(size, Kind::Hanoi.classic())?;
        let pegs = options.choice("pegs", &[("3", 3), ("4", 4)])?;
        let goal = options.choice("goal", &[("middle", CLASSIC_GOAL), ("right", pegs - 1)])?;
        Ok(Self { discs, pegs, goal, is_scattered: options.flag("scattered")? })
    }

    pub(crate) fn is_scattered(self) -> bool {
        self.is_scattered
    }

    pub(crate) fn with_classic_goal(self) -> Self {
        Self { goal: CLASSIC_GOAL, ..self }
    }

    pub(crate) fn deal(self, dealer: &mut Dealer) -> Hanoi {
        let peg = |_| if self.is_scattered { dealer.below(self.pegs) } else { 0 };
        Hanoi { setup: self, peg_of: (0..self.discs).map(peg).collect() }
    }

    pub(crate) fn restore(self, layout: &[u8]) -> Result<Hanoi, Error> {
        let fits = layout.len() == usize::from(self.discs) && layout.iter().all(|&peg| peg < self.pegs);
        fits.then(|| Hanoi { setup: self, peg_of: layout.to_vec() }).ok_or(Error::BadLayout)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pegs = if self.pegs == 4 { ",pegs=4" } else { "" };
        let goal = if self.goal == CLASSIC_GOAL { "" } else { ",goal=right" };
        let scattered = if self.is_scattered { ",scattered" } else { "" };
        write!(f, "{}{pegs}{goal}{scattered}", self.discs)
    }
}

/// The top disc of one peg to another. Pegs count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub from: usize,
    pub to: usize,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from + 1, self.to + 1)
    }
}

/// Holds each disc's peg, so a disc can never be recorded on top of a smaller one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hanoi {
    setup: Setup,
    peg_of: Vec<u8>,
}

impl Hanoi {
    pub fn pegs(&self) -> usize {
        self.setup.pegs.into()
    }

    pub fn goal(&self) -> usize {
        self.setup.goal.into()
    }

    /// Each disc's peg, the smallest disc first.
    pub fn peg_of(&self) -> &[u8] {
        &self.peg_of
    }

    /// The discs on a peg, top first, 1 the smallest.
    pub fn discs_on(&self, peg: usize) -> impl DoubleEndedIterator<Item = u8> {
        (1..=self.setup.discs).filter(move |disc| usize::from(self.peg_of[usize::from(disc - 1)]) == peg)
    }

    pub fn apply(&mut self, Move { from, to }: Move) -> Result<(), Error> {
        if from.max(to) >= self.pegs() {
            return Err(Error::NoSuchPeg { max: self.pegs() });
        }
        let disc = self.discs_on(from).next().ok_or(Error::EmptyPeg { peg: from + 1 })?;
        if from == to {
            return Err(Error::SamePeg);
        }
        if let Some(onto) = self.discs_on(to).next().filter(|&onto| onto < disc) {
            return Err(Error::DiscTooLarge { disc, onto });
        }
        self.peg_of[usize::from(disc - 1)] = to as u8;
        Ok(())
    }
}

impl Game for Hanoi {
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let (from, to) = text::notation(notation, "1-2", text::index_pair)?;
        self.apply(Move { from, to })?;
        let inverse = Some(Move { from: to, to: from }.to_string());
        Ok(Some(Step { notation: Move { from, to }.to_string(), inverse, count: 1 }))
    }

    fn is_solved(&self) -> bool {
        self.peg_of.iter().all(|&peg| peg == self.setup.goal)
    }

    fn board(&self) -> Board {
        Board::Hanoi(HanoiBoard {
            pegs: (0..self.pegs()).map(|peg| self.discs_on(peg).rev().collect()).collect(),
            goal: self.goal() + 1,
            scattered: self.setup.is_scattered,
        })
    }

    fn layout(&self) -> Vec<u8> {
        self.peg_of.clone()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct HanoiBoard {
    /// For each peg its discs, bottom first, 1 the smallest.
    pub pegs: Vec<Vec<u8>>,
    /// The goal peg, counted from 1.
    pub goal: usize,
    pub scattered: bool,
}
