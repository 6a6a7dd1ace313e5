//! Chooses the refusal for a file that no decoder here reads. The format is named only if it could be saved
//! as a JPEG.

use infer::MatcherType;

use crate::Error;

/// These are the picture formats that the `infer` crate does not know.
const SIGNATURES: [(&[u8], &str); 16] = [
    (b"qoif", "QOI"),
    (b"v/1\x01", "EXR"),
    (b"#?RADIANCE", "HDR"),
    (b"#?RGBE", "HDR"),
    (b"DDS |", "DDS"),
    (b"\xabKTX", "KTX"),
    (b"gimp xcf", "XCF"),
    (b"icns\0", "ICNS"),
    (b"\xff\x4f\xff\x51", "JP2"),
    (b"\x8aMNG", "MNG"),
    (b"\x8bJNG", "JNG"),
    (b"\x59\xa6\x6a\x95", "RAS"),
    (b"\xd7\xcd\xc6\x9a", "WMF"),
    (b"\xc5\xd0\xd3\xc6", "EPS"),
    (b"/* XPM */", "XPM"),
    (b"SIMPLE  =", "FITS"),
];

pub(super) fn refusal(head: &[u8]) -> Error {
    let unsupported = |name: &str| Error::UnsupportedFormat { format: name.to_uppercase() };
    if let Some(name) = picture_name(head) {
        return unsupported(name);
    }
    match infer::get(head).map(|kind| (kind.extension(), kind.matcher_type())) {
        Some((_, MatcherType::Video)) => Error::Video,
        Some((name, MatcherType::Image) | (name @ ("pdf" | "ps" | "dcm"), _)) => unsupported(name),
        _ => Error::NotAPicture,
    }
}

fn picture_name(head: &[u8]) -> Option<&'static str> {
    match head {
        _ if is_svg(head) => Some("SVG"),
        [b'P', b'1'..=b'6', b'\n' | b'\r' | b' ', b'#' | b'\n' | b'0'..=b'9', ..] => Some("PNM"),
        [b'P', b'7', b'\n', ..] => Some("PAM"),
        [b'P', b'F' | b'f', b'\n', b'0'..=b'9', ..] => Some("PFM"),
        [10, 0 | 2..=5, 0 | 1, 1 | 2 | 4 | 8, ..] => Some("PCX"),
        [1, 0xda, 0 | 1, 1 | 2, ..] => Some("SGI"),
        [1, 0, 0, 0, ..] if head.get(40..44) == Some(b" EMF") => Some("EMF"),
        // TGA has no signature, so this matches its image types, with and without a palette, and its depths.
        [_, 0, 2 | 3 | 10 | 11, 0, 0, 0, 0, ..] | [_, 1, 1 | 9, _, _, _, _, 15 | 16 | 24 | 32, ..]
            if matches!(head.get(16), Some(8 | 15 | 16 | 24 | 32)) =>
        {
            Some("TGA")
        }
        _ => SIGNATURES.iter().find(|(start, _)| head.starts_with(start)).map(|&(_, name)| name),
    }
}

/// Checks only the first element, because a web page can contain an SVG too.
fn is_svg(head: &[u8]) -> bool {
    // This drops a byte order mark, and the zero bytes of UTF-16.
    let text: String =
        head.iter().filter(|byte| byte.is_ascii_graphic()).map(|&byte| char::from(byte)).collect();
    let mut rest = &text[..];
    while let Some(tag) = rest.strip_prefix('<') {
        let end = match tag.as_bytes() {
            [b'!', b'-', b'-', ..] => "-->",
            [b'?', ..] => "?>",
            _ => return tag.starts_with("svg") || tag.starts_with("!DOCTYPEsvg"),
        };
        rest = tag.split_once(end).unwrap_or_default().1;
    }
    false
}
