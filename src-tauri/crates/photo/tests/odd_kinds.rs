//! Tests unusual kinds of file that the colour chart alone does not cover.

use std::io::Cursor;
use std::path::Path;

use moxcms::{ColorProfile, ProfileText};
use photo::{Error, Picture};
use png::chunk::ChunkType;

const BUSY_JPEGS: [&str; 5] =
    ["busy", "busy-restarts", "busy-three-scans", "busy-progressive", "busy-progressive-restarts"];

fn chart(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/charts").join(name)).unwrap()
}

fn import(bytes: &[u8]) -> Result<Picture, Error> {
    photo::import(Cursor::new(bytes), &|_| true)
}

fn quarters(file: &[u8]) -> [[u8; 3]; 4] {
    let picture = import(file).unwrap();
    let (width, height) = picture.size();
    [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(x, y)| picture.pixels()[(x * width / 4, y * height / 4)].0)
}

#[track_caller]
fn assert_alike(file: &[u8], right: &[u8]) {
    let (found, wanted) = (quarters(file), quarters(right));
    let mut pairs = found.as_flattened().iter().zip(wanted.as_flattened());
    assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 6), "{found:?} is not {wanted:?}");
}

/// Writes the same pixels as a PNG that has these chunks before them.
fn with_chunks(png: &[u8], chunks: &[(&[u8; 4], &[u8])]) -> Vec<u8> {
    let picture = import(png).unwrap();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.size().0, picture.size().1);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().unwrap();
    for (name, content) in chunks {
        writer.write_chunk(ChunkType(**name), content).unwrap();
    }
    writer.write_image_data(picture.pixels()).unwrap();
    writer.finish().unwrap();
    file
}

fn with_profile(name: &str, profile: &ColorProfile) -> Vec<u8> {
    let picture = import(&chart(name)).unwrap();
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 100);
    encoder.add_icc_profile(&profile.encode().unwrap()).unwrap();
    encoder.encode(picture.pixels(), 96, 64, jpeg_encoder::ColorType::Rgb).unwrap();
    file
}

#[test]
fn a_whole_jpeg_needs_no_end_marker() {
    let noise: Vec<u8> = (0..5000u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    let another_picture = [&b"\0\0\x01\x0a"[..], &chart("colour/progressive.jpg")].concat();
    let trailers = [&[][..], &[0xff], &[0; 100], b"\0\0SEFH\0\0\0\0SEFT", &noise, &another_picture];
    for name in BUSY_JPEGS {
        let file = chart(&format!("odd/{name}.jpg"));
        for (number, trailer) in trailers.iter().enumerate() {
            let outcome = import(&[&file[..file.len() - 2], trailer].concat());
            assert!(outcome == Ok(import(&file).unwrap()), "{name}, trailer {number}: {:?}", outcome.err());
        }
    }
}

#[test]
fn a_jpeg_that_lacks_pixels_is_cut_off_wherever_it_ends() {
    for name in BUSY_JPEGS {
        let file = chart(&format!("odd/{name}.jpg"));
        let last_restart = file.windows(2).rposition(|bytes| matches!(bytes, [0xff, 0xd0..=0xd7]));
        // Cut later than this, a progressive JPEG lacks only the last digit of its last few blocks.
        let end = match name {
            "busy-progressive" => file.len() - 24,
            "busy-progressive-restarts" => last_restart.unwrap(),
            _ => file.len() - 3,
        };
        let is_missed = |&length: &usize| import(&file[..length]) != Err(Error::CutOff);
        assert_eq!(Vec::from_iter((4..end).filter(is_missed)), [0; 0], "{name}");
    }
}

#[test]
fn png_primaries_and_gamma_count_unless_something_better_is_there() {
    let plain = chart("colour/plain.png");
    let numbers = |numbers: &[u32]| Vec::from_iter(numbers.iter().flat_map(|number| number.to_be_bytes()));
    let adobe = numbers(&[31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000]);
    let (usual, linear) = (numbers(&[45455]), numbers(&[100_000]));
    let calibrated = with_chunks(&plain, &[(b"gAMA", &usual), (b"cHRM", &adobe)]);
    assert_alike(&calibrated, &with_profile("colour/plain.png", &ColorProfile::new_adobe_rgb()));
    let unchanged: [&[(&[u8; 4], &[u8])]; 4] = [
        &[(b"gAMA", &usual)],
        &[(b"gAMA", &[0; 4]), (b"cHRM", &[0; 32])],
        &[(b"gAMA", &linear), (b"cHRM", &adobe), (b"sRGB", &[0])],
        &[(b"gAMA", &linear), (b"cHRM", &adobe), (b"cICP", &[1, 13, 0, 1])],
    ];
    for chunks in unchanged {
        assert!(import(&with_chunks(&plain, chunks)) == import(&plain), "{chunks:?}");
    }
}

#[test]
fn pq_is_tone_mapped_however_it_is_declared() {
    let right = chart("odd/pq.avif");
    assert_alike(&chart("odd/pq.jxl"), &right);
    assert_alike(&chart("odd/pq-lossy.jxl"), &right);
    let mut by_curve = ColorProfile::new_bt2020_pq();
    (by_curve.cicp, by_curve.description) = (None, None);
    assert_alike(&with_profile("odd/muted.png", &by_curve), &right);
    let mut by_name = ColorProfile::new_bt2020();
    (by_name.cicp, by_name.description) = (None, Some(ProfileText::PlainString("ITUR_2100_PQ_FULL".into())));
    assert_alike(&with_profile("odd/muted.png", &by_name), &right);
}

#[test]
fn a_grid_is_laid_on_white_wherever_its_alpha_is() {
    assert_alike(&chart("odd/alpha-grid.avif"), &chart("clear/plain.png"));
    assert_alike(&chart("odd/alpha-per-tile.avif"), &chart("clear/plain.png"));
}

#[test]
fn a_fax_opens_in_either_order_of_bits() {
    let fax = chart("odd/fax-4.tif");
    assert_eq!([quarters(&fax)[2], quarters(&fax)[3]], [[0; 3], [255; 3]]);
    assert!(import(&chart("odd/fax-4-low-bit-first.tif")) == import(&fax));
}

#[test]
fn a_lossy_jpeg_xl_with_alpha_may_be_wider_than_a_tile() {
    assert_alike(&chart("odd/wide-and-clear.jxl"), &chart("clear/plain.png"));
}

#[test]
fn a_large_jpeg_xl_is_put_together_from_its_tiles_and_can_be_cancelled_between_them() {
    let file = chart("odd/several-tiles.jxl");
    assert_alike(&file, &chart("colour/plain.png"));
    assert_eq!(photo::import(Cursor::new(file), &|fraction| fraction == 0.0), Err(Error::Cancelled));
}

fn date_of(file: &[u8]) -> Option<photo::Date> {
    photo::import_dated(Cursor::new(file), &|_| true).unwrap().1
}

#[test]
fn a_jpeg_xl_has_its_date_whether_or_not_its_exif_is_compressed() {
    for name in ["odd/compressed-exif.jxl", "odd/plain-exif.jxl"] {
        assert_eq!(date_of(&chart(name)), Some(photo::Date { year: 2024, month: 7, day: 15 }), "{name}");
    }
}

/// Says whether a JPEG XL gets a date from a box whose Brotli stream is `start` and then its last, empty block.
fn is_dated_by(start: &[u8]) -> bool {
    let body = [b"brobExif", start, &[0x03]].concat();
    let size = (body.len() as u32 + 4).to_be_bytes();
    date_of(&[&chart("colour/container.jxl")[..], &size, &body].concat()).is_some()
}

fn exif_box(padding: u32) -> Vec<u8> {
    let dated = chart("odd/plain-exif.jxl");
    let tiff = &dated[dated.windows(4).position(|bytes| bytes == b"Exif").unwrap() + 8..];
    [&padding.to_be_bytes()[..], &vec![0; padding as usize], tiff].concat()
}

#[test]
fn a_jpeg_xl_opens_without_a_date_if_its_compressed_exif_is_damaged_or_asks_for_a_gigabyte() {
    let exif = exif_box(0);
    // These headers of Brotli are followed by bytes that are stored as they are.
    let length = exif.len() as u32 - 1;
    let usual = (length << 4 | 1 << 20).to_le_bytes()[..3].to_vec();
    let large_window = [&[0x11][..], &(30 | length << 9 | 1 << 25).to_le_bytes()].concat();
    let has_date =
        [usual, large_window, vec![0xff; 4]].map(|header| is_dated_by(&[&header[..], &exif].concat()));
    assert_eq!(has_date, [true, false, false]);
}

#[test]
fn only_the_first_megabyte_of_a_jpeg_xls_compressed_exif_is_read() {
    let has_date = [1_000_000, 1_100_000].map(|padding| {
        let exif = exif_box(padding);
        // Each block stores its bytes as they are. The first also has the stream's one bit of header.
        is_dated_by(&Vec::from_iter(exif.chunks(1 << 16).zip(0..).flat_map(|(block, at)| {
            let header = ((block.len() as u32 - 1) << 3 | 1 << 19) << u32::from(at == 0);
            [&header.to_le_bytes()[..3], block].concat()
        })))
    });
    assert_eq!(has_date, [true, false]);
}
