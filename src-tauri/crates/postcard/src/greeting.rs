//! Cleans and packs the greeting. UTF-8 would make the QR code too fine for Indic scripts and emoji.

use unicode_segmentation::UnicodeSegmentation;

use crate::{Error, MAX_GREETING_CHARS};

/// This is enough for sixty emoji of a family of four, or sixty Indic syllables of seven code points.
const MAX_PACKED_BYTES: usize = 432;

const LAST_PLANE: u8 = 16;
/// These join and vary emoji. Each packs into one byte above `LAST_PLANE`, and does not change the current
/// block.
const JOINERS: [char; 8] =
    ['\u{200c}', '\u{200d}', '\u{fe0f}', '\u{1f3fb}', '\u{1f3fc}', '\u{1f3fd}', '\u{1f3fe}', '\u{1f3ff}'];
/// A block is the 128 code points that differ only in these bits.
const IN_BLOCK: u32 = 0x7f;

/// Makes the text one trimmed line without control characters. It fails if the result is too long.
pub fn checked(text: &str) -> Result<String, Error> {
    let plain: String = text.chars().filter_map(plain).collect();
    let plain = plain.trim();
    if plain.graphemes(true).count() > MAX_GREETING_CHARS || pack(plain).len() > MAX_PACKED_BYTES {
        return Err(Error::GreetingTooLong { max: MAX_GREETING_CHARS });
    }
    Ok(plain.to_owned())
}

fn plain(sign: char) -> Option<char> {
    match sign {
        '\n' | '\t' | '\u{2028}' | '\u{2029}' => Some(' '),
        // These would reverse the text that follows the greeting on screen.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(sign).filter(|sign| !sign.is_control()),
    }
}

pub fn pack(text: &str) -> Vec<u8> {
    let (mut bytes, mut block) = (Vec::new(), 0x80);
    for sign in text.chars() {
        let point = u32::from(sign);
        if let Some(joiner) = JOINERS.iter().position(|&joiner| joiner == sign) {
            bytes.push(LAST_PLANE + 1 + joiner as u8);
        } else if (' '..='~').contains(&sign) {
            bytes.push(point as u8);
        } else if point & !IN_BLOCK == block {
            bytes.push(0x80 | point as u8);
        } else {
            bytes.extend(&point.to_be_bytes()[1..]);
            block = point & !IN_BLOCK;
        }
    }
    bytes
}

fn unpack(bytes: &[u8]) -> Option<String> {
    let (mut text, mut block) = (String::new(), 0x80);
    let mut bytes = bytes.iter().copied();
    while let Some(byte) = bytes.next() {
        text.push(match byte {
            0..=LAST_PLANE => {
                let point = u32::from_be_bytes([0, byte, bytes.next()?, bytes.next()?]);
                block = point & !IN_BLOCK;
                char::from_u32(point)?
            }
            b' '..=b'~' => byte.into(),
            0x80.. => char::from_u32(block | u32::from(byte) & IN_BLOCK)?,
            _ => *JOINERS.get(usize::from(byte - LAST_PLANE - 1))?,
        });
    }
    Some(text)
}

/// Unpacks and checks a received greeting. Its length is judged in bytes, because Unicode revises what makes
/// a character.
pub fn received(bytes: &[u8]) -> Option<String> {
    let text = unpack(bytes).filter(|_| bytes.len() <= MAX_PACKED_BYTES)?;
    text.chars().all(|sign| plain(sign) == Some(sign)).then_some(text)
}
