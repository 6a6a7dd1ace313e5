//! Parses, writes and deals the set-ups of Memory.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Deck, Memory, PAIRS};
use crate::game::Dealing;
use crate::options::Options;
use crate::seed::Dealer;
use crate::{Error, Kind, Pictures, Position, Size, Traits};

/// This says how well the computer plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    Medium,
    Hard,
}

pub const MOST_PLAYERS: usize = 4;

const SKILLS: [(&str, Option<Skill>); 4] = [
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
    table: Table,
    pub deck: Deck,
}

/// Says who plays. At least one player is a person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Table {
    pub players: u8,
    /// This is absent if all the players are people.
    pub computer: Option<Skill>,
    /// Bit 0 is set if the first player is the computer, and so on.
    computer_seats: u8,
}

impl Table {
    /// The computer takes the last seat.
    fn new(players: u8, computer: Option<Skill>) -> Self {
        let players = if computer.is_some() { players.max(2) } else { players };
        Self { players, computer, computer_seats: computer.map_or(0, |_| 1 << (players - 1)) }
    }

    fn parse(options: &mut Options) -> Result<Self, Error> {
        let players = options.choice("players", &[("1", 1), ("2", 2), ("3", 3), ("4", 4)])?;
        let usual = Self::new(players, options.choice("computer", &SKILLS)?);
        let skilled = Self::new(players, usual.computer.or(Some(Skill::Medium)));
        let others = (1..(1 << skilled.players) - 1).map(|computer_seats| Self { computer_seats, ..skilled });
        let named: Vec<(String, Self)> = others.map(|table| (digits(table.computers()), table)).collect();
        let choices =
            [("last", usual)].into_iter().chain(named.iter().map(|(name, table)| (&name[..], *table)));
        options.choice("computers", &choices.collect::<Vec<_>>())
    }

    /// Lists the players that the computer plays, counted from 1.
    pub fn computers(self) -> Vec<u8> {
        (1..=self.players).filter(|player| self.computer_seats >> (player - 1) & 1 == 1).collect()
    }
}

fn digits(players: impl IntoIterator<Item = impl ToString>) -> String {
    players.into_iter().map(|player| player.to_string()).collect()
}

impl Setup {
    pub(crate) fn parse(size: &str, options: &mut Options) -> Result<Self, Error> {
        let pairs = PAIRS.parse(size, Kind::Memory.classic())?;
        let deck = options.choice("deck", &Deck::ALL.map(|deck| (deck.name(), deck)))?;
        Ok(Self { pairs, deck, table: Table::parse(options)? })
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
        Position::Memory(Memory::new(self.dealt_deck(), cards, self.table))
    }
}

pub(crate) fn variants() -> impl Iterator<Item = Setup> {
    let opponents = SKILLS.map(|(_, computer)| Table::new(2, computer));
    let full = Table { computer_seats: 0b1010, ..Table::new(4, Some(Skill::Easy)) };
    let tables = [Table::new(1, None), Table::new(3, None), full].into_iter().chain(opponents);
    // The player's own decks are left out, because a code alone cannot deal them.
    let decks = || Deck::ALL.into_iter().filter(|&deck| deck != Deck::Own);
    tables.flat_map(move |table| decks().map(move |deck| Setup { pairs: 3, table, deck }))
}

impl Dealing for Setup {
    fn kind(&self) -> Kind {
        Kind::Memory
    }

    fn size(&self) -> Size {
        let Self { pairs, table: table @ Table { players, computer, .. }, deck } = *self;
        let (dealt_deck, computers) = (self.dealt_deck(), table.computers());
        Size::Memory(MemorySize { pairs, deck, dealt_deck, players, computer, computers })
    }

    fn traits(&self) -> Traits {
        let pictures = match self.deck {
            Deck::Photos => Pictures::Photos(self.pairs()),
            Deck::Own => Pictures::Faces(self.pairs()),
            Deck::Numbers | Deck::Pictures | Deck::Partners | Deck::Words => Pictures::None,
        };
        Traits {
            has_secrets: true,
            is_solo: self.table.players == 1,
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
        let table @ Table { players, computer, .. } = self.table;
        if players != Table::new(1, computer).players {
            write!(f, ",players={players}")?;
        }
        if let Some((name, _)) = SKILLS[1..].iter().find(|(_, skill)| *skill == computer) {
            write!(f, ",computer={name}")?;
        }
        if table != Table::new(players, computer) {
            write!(f, ",computers={}", digits(table.computers()))?;
        }
        Ok(())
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
    /// These are the players that the computer plays, counted from 1.
    pub computers: Vec<u8>,
}

/// This is a game of Memory as the player chooses it in the options. It has not been checked yet.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
pub struct MemoryChoice {
    pub pairs: usize,
    pub deck: Deck,
    pub players: usize,
    /// A game against the computer has two players, even if `players` is 1.
    pub computer: Option<Skill>,
    /// These are the players that the computer plays, counted from 1. If none is listed, it plays the last.
    #[serde(default)]
    pub computers: BTreeSet<u8>,
}

impl MemoryChoice {
    pub(crate) fn to_code(&self) -> String {
        let Self { pairs, deck, players, computer, computers } = self;
        let (computer, _) =
            SKILLS.into_iter().find(|(_, skill)| skill == computer).expect("every skill is listed");
        let code = format!("memory:{pairs},deck={},players={players},computer={computer}", deck.name());
        if computers.is_empty() { code } else { format!("{code},computers={}", digits(computers)) }
    }
}
