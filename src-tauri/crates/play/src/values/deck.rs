//! Decks of the player's own making.

use photo::Frame;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::Cut;
use crate::error::{AppError, Result};
use crate::game_facts;

pub(crate) const MAX_PAIRS: usize = 2000;
/// This limits a word, a caption or a name, and leaves room for a short sentence.
pub(crate) const MAX_WORD_CHARS: usize = 80;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Face {
    Word {
        text: String,
    },
    Drawing {
        name: String,
    },
    /// Without a frame it shows the whole picture.
    Photo {
        picture: String,
        turns: u8,
        frame: Option<Frame>,
    },
}

pub type Pair = [Face; 2];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OwnDeck {
    pub id: String,
    pub name: String,
    pub pairs: Vec<Pair>,
}

/// A game's own copy of the pairs that it was dealt, which no edit reaches.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct DealtDeck {
    #[serde(flatten)]
    pub deck: OwnDeck,
    /// How many pairs the deck could deal.
    pub most: usize,
}

/// Puts the text on one line, with single spaces.
pub(crate) fn one_line(text: &str) -> String {
    let words = text.split(|sign: char| sign.is_whitespace() || sign.is_control() || sign == '\u{feff}');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn is_too_long(word: &str) -> bool {
    word.chars().nth(MAX_WORD_CHARS).is_some()
}

/// Puts a word, a caption or a name on one line, and refuses one that is too long.
pub(crate) fn checked_line(text: &str) -> Result<String> {
    let line = one_line(text);
    if is_too_long(&line) { Err(AppError::WordTooLong { max: MAX_WORD_CHARS }.into()) } else { Ok(line) }
}

fn check_word(word: &mut String) -> Result<()> {
    checked_line(word).map(|line| *word = line)
}

impl DealtDeck {
    /// Keeps only which deck it was, for a game that showed a photo which has been removed.
    pub(crate) fn without_pairs(self) -> Self {
        Self { deck: OwnDeck { pairs: Vec::new(), ..self.deck }, ..self }
    }
}

impl Face {
    /// The id of the photo or built-in picture that it shows.
    pub(crate) fn photo(&self) -> Option<&str> {
        match self {
            Self::Photo { picture, .. } => Some(picture),
            Self::Word { .. } | Self::Drawing { .. } => None,
        }
    }

    fn check(&mut self) -> Result<()> {
        let is_sound = match self {
            Self::Word { text } => check_word(text).map(|()| !text.is_empty())?,
            Self::Drawing { name } => game_facts::is_drawing(name),
            Self::Photo { picture, turns, .. } => *turns < 4 && !is_too_long(picture),
        };
        if is_sound { Ok(()) } else { Err(AppError::BadDeck.into()) }
    }
}

impl OwnDeck {
    /// Checks the deck against the limits, and tidies its words.
    pub(crate) fn checked(mut self) -> Result<Self> {
        if self.pairs.len() > MAX_PAIRS {
            return Err(AppError::TooManyPairs { max: MAX_PAIRS }.into());
        }
        [&mut self.id, &mut self.name].into_iter().try_for_each(check_word)?;
        self.pairs.iter_mut().flatten().try_for_each(Face::check)?;
        Ok(self)
    }

    pub(crate) fn drop_pairs_showing(&mut self, is_dropped: impl Fn(&str) -> bool) {
        self.pairs.retain(|pair| !pair.iter().filter_map(Face::photo).any(&is_dropped));
    }

    pub(crate) fn photos(&self) -> impl Iterator<Item = &str> {
        self.pairs.iter().flatten().filter_map(Face::photo)
    }

    /// Gives a hash of the deck's name and pairs.
    pub(crate) fn digest(&self) -> String {
        let content = serde_json::to_vec(&(&self.name, &self.pairs)).expect("a deck is plain data");
        format!("{:.16x}", Sha256::digest(content))
    }

    /// Lists the deck's photos in the form that a game lists its pictures.
    pub(crate) fn cuts(&self) -> Vec<Cut> {
        let cut = |face: &Face| match face {
            Face::Photo { picture, turns, frame } => Some(Cut {
                picture: picture.clone(),
                turns: *turns,
                frame: frame.unwrap_or(Frame::whole((1, 1))),
            }),
            Face::Word { .. } | Face::Drawing { .. } => None,
        };
        self.pairs.iter().flatten().filter_map(cut).collect()
    }
}

/// Tells apart things of one name. The first keeps the name, and the second gets "(2)" after it.
pub(crate) fn numbered_name(name: &str, number: usize) -> String {
    let stem: String = name.chars().take(MAX_WORD_CHARS - " (999)".len()).collect();
    if number == 1 { name.into() } else { format!("{stem} ({number})") }
}
