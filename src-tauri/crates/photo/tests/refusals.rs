//! Tests that a file that cannot be opened is refused for the right reason.

use std::io::Cursor;

use photo::Error;

fn refusal(start: &[u8]) -> Error {
    photo::import(Cursor::new([start, &[0; 300]].concat()), &|_| true).unwrap_err()
}

fn unsupported(format: &str) -> Error {
    Error::UnsupportedFormat { format: format.into() }
}

fn patched(file: &[u8], from: &[u8], to: &[u8]) -> Vec<u8> {
    let at = file.windows(from.len()).position(|bytes| bytes == from).unwrap();
    [&file[..at], to, &file[at + to.len()..]].concat()
}

fn mp4(brand: &[u8], tracks: &[&[u8]]) -> Vec<u8> {
    let boxed =
        |name: &[u8], content: &[u8]| [&(content.len() as u32 + 8).to_be_bytes(), name, content].concat();
    let track = |kind: &&[u8]| boxed(b"trak", &boxed(b"mdia", &boxed(b"hdlr", &[&[0; 8], *kind].concat())));
    let movie: Vec<u8> = tracks.iter().flat_map(track).collect();
    [boxed(b"ftyp", &[brand, b"\0\0\0\0isom"].concat()), boxed(b"mdat", &[7; 20_000]), boxed(b"moov", &movie)]
        .concat()
}

#[test]
fn what_could_not_be_saved_as_a_jpeg_is_no_picture() {
    assert_eq!(photo::import(Cursor::new([]), &|_| true), Err(Error::EmptyFile));
    let starts: [&[u8]; 7] = [
        b"Dear diary",
        b"BMW service history, 2019 to 2024",
        b"PK\x03\x04",
        b"\x1f\x8b\x08",
        b"ID3\x04",
        b"<?xml version='1.0'?><gpx/>",
        b"<!DOCTYPE html><svg/>",
    ];
    for start in starts {
        assert_eq!(refusal(start), Error::NotAPicture, "{}", start.escape_ascii());
    }
}

#[test]
fn sound_is_not_a_video() {
    assert_eq!(refusal(&mp4(b"M4A ", &[])), Error::NotAPicture);
    assert_eq!(refusal(&mp4(b"mp42", &[b"soun"])), Error::NotAPicture);
    assert_eq!(refusal(&mp4(b"mp42", &[b"soun", b"vide"])), Error::Video);
    assert_eq!(refusal(&mp4(b"qt  ", &[])), Error::Video);
}

#[test]
fn a_camera_raw_is_named() {
    for start in [&b"II*\0\x10\0\0\0CR\x02\0"[..], &mp4(b"crx ", &[b"vide"]), b"FUJIFILMCCD-RAW 0201"] {
        assert_eq!(refusal(start), Error::CameraRaw);
    }
}

#[test]
fn a_picture_in_another_format_is_named() {
    let commented = format!("\u{feff}<?xml version='1.0'?>\n<!-- {} -->\n<svg/>", "<licence> ".repeat(200));
    let named: [(&[u8], &str); 8] = [
        (b"%PDF-1.7\n", "PDF"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "SVG"),
        (b"<?xml version='1.0'?><!DOCTYPE svg PUBLIC ''><svg/>", "SVG"),
        (commented.as_bytes(), "SVG"),
        (b"8BPS", "PSD"),
        (b"P6\n96 64\n255\n", "PNM"),
        (b"qoif", "QOI"),
        (b"\0\0\x02\0\0\0\0\0\0\0\0\0\x60\0\x40\0\x18", "TGA"),
    ];
    for (start, format) in named {
        assert_eq!(refusal(start), unsupported(format));
    }
}

#[test]
fn a_rare_kind_is_not_called_damaged() {
    let bmp = include_bytes!("charts/colour/24-bit.bmp");
    let jpeg = include_bytes!("charts/colour/baseline.jpg");
    let fax = include_bytes!("charts/odd/fax-3.tif");
    let lzw = include_bytes!("charts/colour/lzw.tif");
    let files = [
        // These are from OS/2: both lengths of its second header, an array, and an icon.
        ("BMP", patched(bmp, b"\x28\0\0\0", b"\x40")),
        ("BMP", patched(bmp, b"\x28\0\0\0", b"\x10")),
        ("BMP", [&b"BA\x28\0\0\0\0\0\0\0\0\0\0\0"[..], bmp].concat()),
        ("BMP", patched(bmp, b"BM", b"CI")),
        // This bitmap holds a PNG.
        ("BMP", patched(bmp, b"\x01\0\x18\0", b"\x01\0\0\0\x05")),
        ("TIFF", fax.to_vec()),
        // These use old-style JPEG, and LZW from before TIFF 6.
        ("TIFF", patched(fax, b"\x03\x01\x03\0\x01\0\0\0", b"\x03\x01\x03\0\x01\0\0\0\x06")),
        ("TIFF", [&lzw[..8], b"\0\x01\xff\xff", &lzw[12..]].concat()),
        // These are 12-bit JPEG, hierarchical JPEG, and JPEG-LS.
        ("JPEG", patched(jpeg, b"\xff\xc0", b"\xff\xc1\0\x11\x0c")),
        ("JPEG", patched(jpeg, b"\xff\xc0", b"\xff\xc5")),
        ("JPEG", patched(jpeg, b"\xff\xc0", b"\xff\xf7")),
        ("PNG", b"\x89PNG\r\n\x1a\n\0\0\0\x04CgBI".to_vec()),
        ("HEIF", mp4(b"msf1", &[b"pict"])),
    ];
    for (number, (format, file)) in files.into_iter().enumerate() {
        assert_eq!(refusal(&file), Error::RareVariant { format }, "file {number}");
    }
}
