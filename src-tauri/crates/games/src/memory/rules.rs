//! Defines a position of Memory, and plays its turns.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use super::setup::Table;
use super::{Deck, Skill};
use crate::{Board, Error, Game, Outcome, Step, text};

const TURN_BACK: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Unseen,
    Seen,
    /// The player who found the pair is counted from 0.
    Matched {
        by: usize,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Memory {
    deck: Deck,
    cards: Vec<u8>,
    states: Vec<State>,
    /// These unmatched cards are face up. There are none, the first of a turn, or two that did not match.
    open: Vec<usize>,
    scores: Vec<u8>,
    turn: usize,
    table: Table,
}

impl Memory {
    pub(super) fn new(deck: Deck, cards: Vec<u8>, table: Table) -> Self {
        let (states, scores) = (vec![State::Unseen; cards.len()], vec![0; table.players.into()]);
        Self { deck, cards, states, open: Vec::new(), scores, turn: 0, table }
    }

    /// Returns the computer's skill if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Skill> {
        self.table
            .computer
            .filter(|_| self.table.computers().contains(&(self.turn as u8 + 1)) && !self.is_solved())
    }

    pub fn is_solo(&self) -> bool {
        self.scores.len() == 1
    }

    /// Returns the first card of the turn in progress.
    pub fn first_card(&self) -> Option<usize> {
        match self.open[..] {
            [first] => Some(first),
            _ => None,
        }
    }

    /// Lists what a player who forgets nothing would know: each unmatched card, with its pair if it has been
    /// seen.
    pub fn knowledge(&self) -> impl Iterator<Item = (usize, Option<u8>)> {
        self.states.iter().enumerate().filter_map(|(card, state)| match state {
            State::Unseen => Some((card, None)),
            State::Seen => Some((card, Some(self.cards[card] / 2))),
            State::Matched { .. } => None,
        })
    }

    fn finish_turn(&mut self, first: usize, second: usize) {
        if self.cards[first] / 2 == self.cards[second] / 2 {
            self.states[first] = State::Matched { by: self.turn };
            self.states[second] = State::Matched { by: self.turn };
            self.scores[self.turn] += 1;
            self.open.clear();
        } else {
            self.open.push(second);
            self.turn = (self.turn + 1) % self.scores.len();
        }
    }
}

impl Game for Memory {
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let card = text::notation(notation, "5", text::index)?;
        let &state = self.states.get(card).ok_or(Error::NoSuchCard { max: self.cards.len() })?;
        let first = self.first_card();
        if matches!(state, State::Matched { .. }) || first == Some(card) {
            return Ok(None);
        }
        self.states[card] = State::Seen;
        match first {
            Some(first) => self.finish_turn(first, card),
            None => self.open = vec![card],
        }
        Ok(Some(Step { notation: (card + 1).to_string(), count: first.is_some().into() }))
    }

    fn legal_moves(&self) -> Vec<String> {
        let cards = self.knowledge().map(|(card, _)| card).filter(|&card| Some(card) != self.first_card());
        cards.map(|card| (card + 1).to_string()).collect()
    }

    fn is_solved(&self) -> bool {
        self.knowledge().next().is_none()
    }

    fn outcome(&self) -> Option<Outcome> {
        let (most, computers) = (self.scores.iter().max(), self.table.computers());
        let leaders: Vec<u8> = (1..)
            .zip(&self.scores)
            .filter(|&(_, score)| Some(score) == most)
            .map(|(player, _)| player)
            .collect();
        self.is_solved().then_some(match leaders[..] {
            _ if self.is_solo() => Outcome::Solved,
            _ if leaders.iter().all(|player| computers.contains(player)) => Outcome::ComputerWon,
            [_] if computers.len() + 1 == self.scores.len() => Outcome::ComputerBeaten,
            [player] => Outcome::PlayerWon { player },
            _ => Outcome::Draw,
        })
    }

    fn is_computers_turn(&self) -> bool {
        self.computer_to_move().is_some()
    }

    fn board(&self) -> Board {
        let finder = |state: &State| if let State::Matched { by } = state { Some(by + 1) } else { None };
        let card = |at: usize| {
            let matched = finder(&self.states[at]).is_some();
            Card {
                face: (matched || self.open.contains(&at)).then(|| self.deck.face(self.cards[at])),
                matched,
            }
        };
        Board::Memory(MemoryBoard {
            cards: (0..self.cards.len()).map(card).collect(),
            finders: self.states.iter().map(finder).collect(),
            deck: self.deck,
            scores: self.scores.clone(),
            turn: self.turn + 1,
            computer: self.table.computer,
            computers: self.table.computers(),
        })
    }

    fn layout(&self) -> Vec<u8> {
        self.cards.clone()
    }

    fn settles_after(&self) -> Option<Duration> {
        (self.open.len() == 2).then_some(TURN_BACK)
    }

    fn settle(&mut self) {
        if self.open.len() == 2 {
            self.open.clear();
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct MemoryBoard {
    pub cards: Vec<Card>,
    /// For each card, this is the player who found its pair, counted from 1.
    pub finders: Vec<Option<usize>>,
    pub deck: Deck,
    /// This counts the pairs that each player has found.
    pub scores: Vec<u8>,
    /// This is the player whose turn it is, counted from 1.
    pub turn: usize,
    /// This is present if the computer plays.
    pub computer: Option<Skill>,
    /// These are the players that the computer plays, counted from 1.
    pub computers: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Card {
    /// The face is absent while the card is face down.
    pub face: Option<String>,
    pub matched: bool,
}
