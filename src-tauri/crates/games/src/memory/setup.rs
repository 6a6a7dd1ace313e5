//! Parses, writes and deals the set-ups of Memory.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Deck, Memory, PAIRS};
use crate::game::Dealing;
use crate::options::Options;
use crate::seed::Dealer;
use crate::{Error, Kind, Pictures, Position, Size, Traits};

/// This says how well the computer plays as the second player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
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

/// These numbers of pairs can be laid out in full rows.
const PAIRS_IN_FULL_ROWS: [u8; 12] = [3, 4, 5, 6, 8, 10, 12, 15, 18, 21, 24, 32];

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

    pub fn pairs(self) -> usize {
        self.pairs.into()
    }

    /// Gives none if no game has so few pairs.
    pub fn with_at_most(self, pairs: usize) -> Option<Self> {
        let pairs = self.pairs().min(pairs) as u8;
        (pairs >= PAIRS.min).then_some(Self { pairs, ..self })
    }

    /// Returns the chosen deck, or identical pictures if the chosen deck has too few pairs.
    fn dealt_deck(self) -> Deck {
        if self.pairs <= self.deck.pairs() { self.deck } else { Deck::Pictures }
    }

    fn lay_out(self, cards: Vec<u8>) -> Position {
        Position::Memory(Memory::new(self.dealt_deck(), cards, self.players, self.computer))
    }
}

pub(crate) fn variants() -> impl Iterator<Item = Setup> {
    let opponents = COMPUTERS.map(|(_, computer)| (2, computer));
    let sides = [(1, None)].into_iter().chain(opponents);
    // The player's own decks are left out, because a code alone cannot deal them.
    let decks = || Deck::ALL.into_iter().filter(|&deck| deck != Deck::Own);
    sides.flat_map(move |(players, computer)| {
        decks().map(move |deck| Setup { pairs: 3, players, computer, deck })
    })
}

impl Dealing for Setup {
    fn kind(&self) -> Kind {
        Kind::Memory
    }

    fn size(&self) -> Size {
        let Self { pairs, players, computer, deck } = *self;
        Size::Memory(MemorySize { pairs, deck, dealt_deck: self.dealt_deck(), players, computer })
    }

    fn traits(&self) -> Traits {
        let pictures = match self.deck {
            Deck::Photos => Pictures::Photos(self.pairs()),
            Deck::Own => Pictures::Faces(self.pairs()),
            Deck::Numbers | Deck::Pictures | Deck::Partners | Deck::Words => Pictures::None,
        };
        Traits {
            has_secrets: true,
            is_solo: self.players == 1,
            is_written: false,
            counts_moves: true,
            pictures,
        }
    }

    fn is_shuffled(&self) -> bool {
        true
    }

    fn deal(&self, dealer: &mut Dealer) -> Position {
        let pairs = match self.dealt_deck() {
            Deck::Numbers | Deck::Photos | Deck::Own => (0..self.pairs).collect(),
            deck @ (Deck::Pictures | Deck::Partners | Deck::Words) => dealer.shuffled(0..deck.pairs()),
        };
        self.lay_out(dealer.shuffled(pairs[..self.pairs()].iter().flat_map(|pair| [2 * pair, 2 * pair + 1])))
    }

    fn restore(&self, layout: &[u8]) -> Result<Position, Error> {
        let mut sorted = layout.to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        let is_pair = |two: &[u8]| two[0] ^ 1 == two[1] && two[0] / 2 < self.dealt_deck().pairs();
        let fits =
            layout.len() == 2 * self.pairs() && sorted.len() == layout.len() && sorted.chunks(2).all(is_pair);
        fits.then(|| self.lay_out(layout.to_vec())).ok_or(Error::BadLayout)
    }

    fn larger(&self) -> Option<crate::Setup> {
        let pairs = PAIRS_IN_FULL_ROWS.into_iter().find(|&pairs| pairs > self.pairs)?;
        Some(crate::Setup::Memory(Self { pairs, ..*self }))
    }

    fn record_class(&self) -> crate::Setup {
        crate::Setup::Memory(Self { deck: Deck::Numbers, ..*self })
    }

    /// The players are left out, because they do not affect the shuffle.
    fn puzzle(&self) -> String {
        let shuffled_as = match self.dealt_deck() {
            Deck::Numbers | Deck::Photos | Deck::Own => Deck::Numbers,
            deck @ (Deck::Pictures | Deck::Partners | Deck::Words) => deck,
        };
        format!("{},{}", self.pairs, shuffled_as.name())
    }

    fn without_photos(&self) -> Option<crate::Setup> {
        Some(crate::Setup::Memory(Self { deck: Deck::Pictures, ..*self }))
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
            None if self.players == 1 => Ok(()),
            None => write!(f, ",players={}", self.players),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MemorySize {
    pub pairs: u8,
    pub deck: Deck,
    /// This differs from `deck` if that deck has too few pairs.
    pub dealt_deck: Deck,
    pub players: u8,
    pub computer: Option<Skill>,
}

/// This is a game of Memory as the player chooses it in the options. It has not been checked yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
pub struct MemoryChoice {
    pub pairs: usize,
    pub deck: Deck,
    pub players: usize,
    /// A game against the computer has two players, even if `players` is 1.
    pub computer: Option<Skill>,
}

impl MemoryChoice {
    pub(crate) fn to_code(self) -> String {
        let Self { pairs, deck, players, computer } = self;
        let (computer, _) =
            COMPUTERS.into_iter().find(|&(_, skill)| skill == computer).expect("every skill is listed");
        format!("memory:{pairs},deck={},players={players},computer={computer}", deck.name())
    }
}
