//! Tests the reading of the bytes in a card's QR code.

use postcard::{CardData, Error};

/// This version 1 card is a joined 4x3 with a result, a bleed of 24, tiles of 300 by 256, the seed "ab", and
/// "Hi é".
const BODY: &[u8] = b"P4\x01\x05\x04\x03\x18\x2c\x01\x00\x01identity\x11\0\0\0\x32\x45\x01\0\x02abHi \xe9";

fn with_checksum(body: &[u8]) -> Vec<u8> {
    [body, &crc32fast::hash(body).to_le_bytes()].concat()
}

fn read_with(at: usize, byte: u8) -> Result<CardData, Error> {
    let mut body = BODY.to_vec();
    body[at] = byte;
    CardData::from_bytes(&with_checksum(&body))
}

#[test]
fn version_1_keeps_its_meaning() {
    let data = CardData::from_bytes(&with_checksum(BODY)).unwrap();
    assert_eq!(data.to_bytes(), with_checksum(BODY));
    let fields = format!("{data:?}");
    for field in ["is_joined: true", "tile: (300, 256)", "moves: 17, elapsed_ms: 83250", "\"Hi é\""] {
        assert!(fields.contains(field), "{field} in {fields}");
    }
}

#[test]
fn a_later_version_is_too_new() {
    assert_eq!(read_with(2, 2), Err(Error::PostcardTooNew));
}

#[test]
fn what_no_card_holds_is_unreadable() {
    let last = BODY.len() - 1;
    for (what, at, byte) in [
        ("magic", 0, b'Q'),
        ("flag", 3, 0x85),
        ("columns", 4, 13),
        ("rows", 5, 0),
        ("bleed", 6, 0),
        ("tile", 8, 0xff),
        ("seed's length", 27, 200),
        ("seed", 28, b'#'),
        ("control character", last, 0x85),
        ("half a character", last, 1),
    ] {
        assert_eq!(read_with(at, byte), Err(Error::PostcardUnreadable), "{what}");
    }
    let mut damaged = with_checksum(BODY);
    damaged[12] ^= 1;
    assert_eq!(CardData::from_bytes(&damaged), Err(Error::PostcardUnreadable));
}

#[test]
fn any_byte_anywhere_is_refused_or_written_back_alike() {
    for (at, byte) in (0..BODY.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        if let Ok(data) = read_with(at, byte) {
            assert_eq!(CardData::from_bytes(&data.to_bytes()), Ok(data));
        }
    }
}
