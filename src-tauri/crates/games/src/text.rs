//! Reads text as people type and paste it.

use std::num::IntErrorKind;

use serde::Serialize;
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use crate::Error;

/// This is far longer than the longest move of one piece, `2000@-6400,-3100`.
const MAX_NOTATION_BYTES: usize = 64;
/// Keyboards and word processors give any of these for a hyphen or a minus sign.
pub(crate) const DASHES: [char; 4] = ['-', '‐', '–', '−'];

/// Folds away case, full-width letters, no-break spaces and the invisible marks that chats add.
pub fn tidy(text: &str) -> String {
    let is_invisible = |c: &char| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let folded: String = text.nfkc().filter(|c| !is_invisible(c)).collect();
    folded.trim().to_lowercase()
}

pub(crate) fn is_quote(sign: char) -> bool {
    "\"'`“”„‟‘’‚«»‹›「」『』".contains(sign)
}

/// Strips the quotes, emphasis, code fence and punctuation that a chat message puts around a code.
pub(crate) fn unquoted(text: &str) -> &str {
    let is_language = |word: &str| word.trim_end().chars().all(|sign| sign.is_ascii_alphabetic());
    let fenced = text.strip_prefix("```").and_then(|rest| rest.split_once('\n'));
    let text = fenced.filter(|(first, _)| is_language(first)).map_or(text, |(_, rest)| rest);
    text.trim_matches(|sign: char| sign.is_whitespace() || is_quote(sign) || "*<>,!.。".contains(sign))
}

/// Keeps just enough of the player's text to recognise it in an error message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

/// Reads a number. A huge one saturates, so that it is reported as too large rather than unreadable.
pub(crate) fn number(text: &str) -> Option<usize> {
    match text.trim().parse() {
        Ok(number) => Some(number),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(usize::MAX),
    }
}

/// Turns a number that counts from 1 into an index.
pub(crate) fn index(text: &str) -> Option<usize> {
    // 0 wraps to an index that no board has.
    number(text).map(|number| number.wrapping_sub(1))
}

/// Reads `3-7` as two indices.
pub(crate) fn index_pair(text: &str) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(DASHES)?;
    Some((index(first)?, index(second)?))
}

/// Tidies the text of a move and parses it with `read`. A refusal shows `example`.
pub(crate) fn notation<T>(
    text: &str,
    example: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, Error> {
    (text.len() <= MAX_NOTATION_BYTES)
        .then(|| read(&tidy(text)))
        .flatten()
        .ok_or(Error::BadNotation { example })
}

/// A span is a range of sizes that includes both ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Span {
    pub min: u8,
    pub max: u8,
}

impl Span {
    pub(crate) fn check(self, size: usize) -> Result<u8, Error> {
        let Self { min, max } = self;
        u8::try_from(size)
            .ok()
            .filter(|size| (min..=max).contains(size))
            .ok_or_else(|| Error::SizeOutOfRange { size: size.to_string(), min, max })
    }

    pub(crate) fn parse(self, text: &str, example: &'static str) -> Result<u8, Error> {
        let size = number(text).ok_or(Error::BadSize { example })?;
        let Self { min, max } = self;
        self.check(size).or(Err(Error::SizeOutOfRange { size: excerpt(text.trim()), min, max }))
    }
}
