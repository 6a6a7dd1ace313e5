//! Defines a position of Memory, and plays its turns.

use std::cmp::Ordering;
use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use super::{Deck, Skill};
use crate::{Board, Error, Game, Outcome, Step, text};

const TURN_BACK: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Unseen,
    Seen,
    Matched,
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
    computer: Option<Skill>,
}

impl Memory {
    pub(super) fn new(deck: Deck, cards: Vec<u8>, players: u8, computer: Option<Skill>) -> Self {
        let (states, scores) = (vec![State::Unseen; cards.len()], vec![0; players.into()]);
        Self { deck, cards, states, open: Vec::new(), scores, turn: 0, computer }
    }

    /// Returns the computer's skill if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Skill> {
        self.computer.filter(|_| self.turn == 1 && !self.is_solved())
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
            State::Matched => None,
        })
    }

    fn finish_turn(&mut self, first: usize, second: usize) {
        if self.cards[first] / 2 == self.cards[second] / 2 {
            self.states[first] = State::Matched;
            self.states[second] = State::Matched;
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
        if state == State::Matched || first == Some(card) {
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
        self.states.iter().all(|&state| state == State::Matched)
    }

    fn outcome(&self) -> Option<Outcome> {
        let lead = self.scores.get(1).map(|second| self.scores[0].cmp(second));
        self.is_solved().then_some(match (lead, self.computer) {
            (None, _) => Outcome::Solved,
            (Some(Ordering::Equal), _) => Outcome::Draw,
            (Some(Ordering::Greater), None) => Outcome::PlayerWon { player: 1 },
            (Some(Ordering::Less), None) => Outcome::PlayerWon { player: 2 },
            (Some(Ordering::Greater), Some(_)) => Outcome::ComputerBeaten,
            (Some(Ordering::Less), Some(_)) => Outcome::ComputerWon,
        })
    }

    fn is_computers_turn(&self) -> bool {
        self.computer_to_move().is_some()
    }

    fn board(&self) -> Board {
        let card = |at: usize| {
            let matched = self.states[at] == State::Matched;
            Card {
                face: (matched || self.open.contains(&at)).then(|| self.deck.face(self.cards[at])),
                matched,
            }
        };
        Board::Memory(MemoryBoard {
            cards: (0..self.cards.len()).map(card).collect(),
            deck: self.deck,
            scores: self.scores.clone(),
            turn: self.turn + 1,
            computer: self.computer,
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
    pub deck: Deck,
    /// This counts the pairs that each player has found.
    pub scores: Vec<u8>,
    /// This is the player whose turn it is, counted from 1.
    pub turn: usize,
    /// This is present if the computer is the second player.
    pub computer: Option<Skill>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Card {
    /// The face is absent while the card is face down.
    pub face: Option<String>,
    pub matched: bool,
}
