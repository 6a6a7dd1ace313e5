//! Defines a position of the Tower of Hanoi, and checks and plays its moves.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use super::{Rule, Setup};
use crate::{Board, Error, Game, Step, text};

/// A move takes the top disc of one peg to another. Pegs count from 0.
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

/// A position stores only each disc's peg, so a disc can never be recorded on top of a smaller one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hanoi {
    pub(super) setup: Setup,
    pub(super) peg_of: Vec<u8>,
}

impl Hanoi {
    pub fn pegs(&self) -> usize {
        self.setup.pegs.into()
    }

    pub fn goal(&self) -> usize {
        self.setup.goal.into()
    }

    pub fn rule(&self) -> Rule {
        self.setup.rule
    }

    /// Returns each disc's peg, the smallest disc first.
    pub fn peg_of(&self) -> &[u8] {
        &self.peg_of
    }

    /// Lists the discs on a peg, top first. Disc 1 is the smallest.
    pub fn discs_on(&self, peg: usize) -> impl DoubleEndedIterator<Item = u8> {
        (1..=self.setup.discs).filter(move |disc| usize::from(self.peg_of[usize::from(disc - 1)]) == peg)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.ways().filter(|&step| self.check(step).is_ok())
    }

    /// Lists the moves between pegs that the rule allows, wherever the discs are.
    fn ways(&self) -> impl Iterator<Item = Move> {
        let pegs = self.pegs();
        let pairs = (0..pegs * pegs).map(move |pair| Move { from: pair / pegs, to: pair % pegs });
        pairs.filter(|step| self.rule().allows(step.from, step.to))
    }

    pub fn apply(&mut self, step: Move) -> Result<(), Error> {
        let disc = self.check(step)?;
        self.peg_of[usize::from(disc - 1)] = step.to as u8;
        Ok(())
    }

    fn top_disc(&self, peg: usize) -> Result<u8, Error> {
        self.discs_on(peg).next().ok_or(Error::EmptyPeg { peg: peg + 1 })
    }

    fn refusal_to_lift(&self, disc: u8) -> Option<Error> {
        let peg = self.peg_of[usize::from(disc - 1)];
        (self.top_disc(peg.into()) != Ok(disc)).then_some(Error::DiscCovered { disc })
    }

    /// Checks a move, and returns the disc that it would lift.
    fn check(&self, Move { from, to }: Move) -> Result<u8, Error> {
        if from.max(to) >= self.pegs() {
            return Err(Error::NoSuchPeg { max: self.pegs() });
        }
        let disc = self.top_disc(from)?;
        if from == to {
            return Err(Error::SamePeg);
        }
        if !self.rule().allows(from, to) {
            return Err(Error::AgainstRule { rule: self.rule().name() });
        }
        if let Some(onto) = self.discs_on(to).next().filter(|&onto| onto < disc) {
            return Err(Error::DiscTooLarge { disc, onto });
        }
        Ok(disc)
    }
}

impl Game for Hanoi {
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let (from, to) = text::notation(notation, "1-2", text::index_pair)?;
        self.apply(Move { from, to })?;
        Ok(Some(Step { notation: Move { from, to }.to_string(), count: 1 }))
    }

    fn legal_moves(&self) -> Vec<String> {
        self.moves().map(|step| step.to_string()).collect()
    }

    fn is_solved(&self) -> bool {
        self.peg_of.iter().all(|&peg| peg == self.setup.goal)
    }

    fn board(&self) -> Board {
        let ways = match self.rule() {
            Rule::Classic => None,
            Rule::Cyclic | Rule::Adjacent => {
                Some(self.ways().map(|way| (way.from + 1, way.to + 1)).collect())
            }
        };
        Board::Hanoi(HanoiBoard {
            ways,
            pegs: (0..self.pegs()).map(|peg| self.discs_on(peg).rev().collect()).collect(),
            goal: self.goal() + 1,
            peg_refusals: (0..self.pegs()).map(|peg| self.top_disc(peg).err()).collect(),
            disc_refusals: (1..=self.setup.discs).map(|disc| self.refusal_to_lift(disc)).collect(),
        })
    }

    fn layout(&self) -> Vec<u8> {
        self.peg_of.clone()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HanoiBoard {
    /// This lists each peg's discs, bottom first. Disc 1 is the smallest.
    pub pegs: Vec<Vec<u8>>,
    /// This is the goal peg, counted from 1.
    pub goal: usize,
    /// For each peg, this says why nothing can be lifted from it, if that is so.
    pub peg_refusals: Vec<Option<Error>>,
    /// For each disc, smallest first, this says why it cannot be lifted, if that is so.
    pub disc_refusals: Vec<Option<Error>>,
    /// This lists the pegs from and to which a disc may go, counted from 1. It is absent under the classic
    /// rule.
    pub ways: Option<Vec<(usize, usize)>>,
}
