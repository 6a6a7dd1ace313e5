//! Memory, for one player or two.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use crate::options::Options;
use crate::seed::Dealer;
use crate::{Board, Error, Game, Kind, Span, Step, text};

pub const PAIRS: Span = Span { min: 2, max: 32 };
const TURN_BACK: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Deck {
    /// A numeral and a picture of that many things.
    Numbers,
    /// Identical pictures.
    Pictures,
    /// Things that belong together.
    Partners,
    /// The player's photos, which the host supplies.
    Photos,
}

impl Deck {
    pub const ALL: [Self; 4] = [Self::Numbers, Self::Pictures, Self::Partners, Self::Photos];

    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Pictures => "pictures",
            Self::Partners => "partners",
            Self::Photos => "photos",
        }
    }

    /// Deals are drawn from this many pairs, so a change would change what codes mean.
    pub fn pairs(self) -> u8 {
        match self {
            Self::Numbers => 10,
            Self::Partners => 12,
            Self::Pictures | Self::Photos => PAIRS.max,
        }
    }

    /// Cards 2n and 2n + 1 of a deck are its pair n + 1.
    pub fn face(self, card: u8) -> String {
        let half = match self {
            Self::Numbers | Self::Partners => ["a", "b"][usize::from(card % 2)],
            Self::Pictures | Self::Photos => "",
        };
        format!("{}-{}{half}", self.name(), card / 2 + 1)
    }
}

/// How well the computer plays as the second player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    Medium,
    Hard,
}

const COMPUTERS: [(&str, Option<Skill>); 4] = [
    ("none", None),
    ("easy", Some(Skill::Easy)),
    ("medium", Some(Skill::Medium)),
    ("hard", Some(Skill::Hard)),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pairs: u8,
    players: u8,
    computer: Option<Skill>,
    pub deck: Deck,
}

impl Setup {
    pub(crate) fn parse(size: &str, options: &mut Options) -> Result<Self, Error> {
        let pairs = PAIRS.parse(size, Kind::Memory.classic())?;
        let deck = options.choice("deck", &Deck::ALL.map(|deck| (deck.name(), deck)))?;
        let players = options.choice("players", &[("1", 1), ("2", 2)])?;
        let computer = options.choice("computer", &COMPUTERS)?;
        Ok(Self { pairs, deck, players: if computer.is_some() { 2 } else { players }, computer })
    }

    pub(crate) fn with_deck(self, deck: Deck) -> Self {
        Self { deck, ..self }
    }

    pub(crate) fn is_solo(self) -> bool {
        self.players == 1
    }

    pub fn pairs(self) -> usize {
        self.pairs.into()
    }

    /// Identical pictures take over where the chosen deck has too few.
    fn dealt_deck(self) -> Deck {
        if self.pairs <= self.deck.pairs() { self.deck } else { Deck::Pictures }
    }

    pub(crate) fn deal(self, dealer: &mut Dealer) -> Memory {
        let pairs = match self.dealt_deck() {
            Deck::Numbers | Deck::Photos => (0..self.pairs).collect(),
            deck @ (Deck::Pictures | Deck::Partners) => dealer.shuffled(0..deck.pairs()),
        };
        self.lay_out(dealer.shuffled(pairs[..self.pairs()].iter().flat_map(|pair| [2 * pair, 2 * pair + 1])))
    }

    pub(crate) fn restore(self, layout: &[u8]) -> Result<Memory, Error> {
        let mut sorted = layout.to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        let is_pair = |two: &[u8]| two[0] ^ 1 == two[1] && two[0] / 2 < self.dealt_deck().pairs();
        let fits =
            layout.len() == 2 * self.pairs() && sorted.len() == layout.len() && sorted.chunks(2).all(is_pair);
        fits.then(|| self.lay_out(layout.to_vec())).ok_or(Error::BadLayout)
    }

    fn lay_out(self, cards: Vec<u8>) -> Memory {
        Memory {
            deck: self.dealt_deck(),
            states: vec![State::Unseen; cards.len()],
            cards,
            open: Vec::new(),
            scores: vec![0; self.players.into()],
            turn: 0,
            computer: self.computer,
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.pairs)?;
        if self.deck != Deck::Numbers {
            write!(f, ",deck={}", self.deck.name())?;
        }
        match COMPUTERS[1..].iter().find(|(_, computer)| *computer == self.computer) {
            Some((name, _)) => write!(f, ",computer={name}"),
            None if self.is_solo() => Ok(()),
            None => write!(f, ",players={}", self.players),
        }
    }
}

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
    /// Unmatched cards that are face up: none, the first of a turn, or a mismatch.
    open: Vec<usize>,
    scores: Vec<u8>,
    turn: usize,
    computer: Option<Skill>,
}

impl Memory {
    /// The computer's skill, while it is its turn.
    pub fn computer_to_move(&self) -> Option<Skill> {
        self.computer.filter(|_| self.turn == 1 && !self.is_solved())
    }

    /// The first card of the turn in progress.
    pub fn first_card(&self) -> Option<usize> {
        match self.open[..] {
            [first] => Some(first),
            _ => None,
        }
    }

    /// What a player who forgets nothing knows: each unmatched card, with its pair if it has been seen.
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
        Ok(Some(Step { notation: (card + 1).to_string(), inverse: None, count: first.is_some().into() }))
    }

    fn is_solved(&self) -> bool {
        self.states.iter().all(|&state| state == State::Matched)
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
    /// The pairs that each player has found.
    pub scores: Vec<u8>,
    /// Whose turn it is, counted from 1.
    pub turn: usize,
    /// Present if the computer is the second player.
    pub computer: Option<Skill>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Card {
    /// Absent while the card is face down.
    pub face: Option<String>,
    pub matched: bool,
}
