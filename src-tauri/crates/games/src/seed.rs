//! Defines seeds, and a shuffle that gives the same deal for a seed on every system and in every release.

use std::fmt;
use std::str::FromStr;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};

use crate::Error;

const MAX_LENGTH: usize = 32;
const DRAWN_LENGTH: usize = 8;
/// There are no vowels, so a drawn seed spells no word. There is no 0, 1 or l, because people misread them.
const DRAWN_ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";

/// This is the part of a code after `#`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    pub fn draw(rng: &mut impl Rng) -> Self {
        let letter = |_| char::from(DRAWN_ALPHABET[rng.random_range(0..DRAWN_ALPHABET.len())]);
        Self((0..DRAWN_LENGTH).map(letter).collect())
    }
}

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_valid = (1..=MAX_LENGTH).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        is_valid.then(|| Self(text.to_ascii_lowercase())).ok_or(Error::BadSeed { max: MAX_LENGTH })
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The dealer takes only raw ChaCha8 words from `rand`, whose own ranges and shuffles may change with a
/// release.
pub(crate) struct Dealer(ChaCha8Rng);

impl Dealer {
    /// The seed, padded with zeros, is the cipher's key.
    pub fn new(seed: Option<&Seed>) -> Self {
        let mut key = [0; MAX_LENGTH];
        if let Some(Seed(text)) = seed {
            key[..text.len()].copy_from_slice(text.as_bytes());
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Uses the cipher's second stream, so that a jigsaw's shapes have no bearing on the order of its pieces.
    pub fn for_cut(seed: Option<&Seed>) -> Self {
        let mut dealer = Self::new(seed);
        dealer.0.set_stream(1);
        dealer
    }

    pub fn below(&mut self, bound: u8) -> u8 {
        self.word_below(bound.into()) as u8
    }

    /// Words past the last whole multiple of `bound` are drawn again, as they would favour small results.
    fn word_below(&mut self, bound: u32) -> u32 {
        let fair_limit = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < fair_limit {
                return word % bound;
            }
        }
    }

    /// Shuffles by Fisher–Yates, from the last item down.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.word_below(last as u32 + 1) as usize);
        }
        items
    }
}
