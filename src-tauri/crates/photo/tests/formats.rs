//! Tests that one chart gives the same picture in every format that `make-charts.sh` saves it in.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use photo::{Error, Picture};

const COLOURS: [[u8; 3]; 4] = [[200, 80, 70], [90, 160, 100], [70, 100, 170], [230, 210, 130]];

fn charts(kind: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/charts").join(kind);
    let paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 5);
    paths
}

fn chart(name: &str) -> Vec<u8> {
    fs::read(charts("colour")[0].with_file_name(name)).unwrap()
}

fn import(bytes: &[u8]) -> Result<Picture, Error> {
    photo::import(Cursor::new(bytes), &|_| true)
}

fn assert_quarters(kind: &str, expected: [[u8; 3]; 4]) {
    let fault = |path: &PathBuf| {
        let picture = match import(&fs::read(path).unwrap()) {
            Ok(picture) if picture.size() == (96, 64) => picture,
            other => return Some(format!("{path:?}: {:?}", other.map(|picture| picture.size()))),
        };
        let quarters = [(24, 16), (72, 16), (24, 48), (72, 48)].map(|(x, y)| picture.pixels()[(x, y)].0);
        let mut pairs = quarters.as_flattened().iter().zip(expected.as_flattened());
        pairs.any(|(found, &wanted)| found.abs_diff(wanted) > 5).then(|| format!("{path:?}: {quarters:?}"))
    };
    let faults: Vec<String> = charts(kind).iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_format_and_orientation_is_upright_in_the_right_colours() {
    assert_quarters("colour", COLOURS);
}

#[test]
fn grey_stays_grey() {
    assert_quarters("grey", [0, 85, 170, 255].map(|level| [level; 3]));
}

#[test]
fn transparency_is_flattened_onto_white() {
    assert_quarters("clear", [COLOURS[0], [255; 3], [127; 3], COLOURS[3]]);
}

#[test]
fn a_motion_photo_is_its_still() {
    let still = chart("baseline.jpg");
    let motion = [&still[..], b"\0\0\0\x18ftypmp42\0\0\0\0isommp42", &[7; 5000]].concat();
    assert_eq!(import(&motion), Ok(import(&still).unwrap()));
}

#[test]
fn the_stored_copy_has_no_metadata() {
    let has_exif = |file: &[u8]| file.windows(4).any(|bytes| bytes == b"Exif");
    let original = chart("orientation-6.jpg");
    let (stored, thumbnail) = import(&original).unwrap().to_stored();
    assert_eq!([&original, &stored, &thumbnail].map(|file| has_exif(file)), [true, false, false]);
}

#[test]
fn a_cut_off_file_says_so() {
    // An animation's first frame can be whole in a cut-off file.
    let is_still =
        |path: &PathBuf| !["animated", "pages"].contains(&path.file_stem().unwrap().to_str().unwrap());
    let mut faults = Vec::new();
    for path in charts("colour").into_iter().filter(is_still) {
        let file = fs::read(&path).unwrap();
        // Past its pixels a file may hold only metadata, whose loss does not matter.
        let outcome = import(&file[..file.len() * 2 / 3]);
        if outcome != Err(Error::CutOff) && outcome != import(&file) {
            faults.push(format!("{path:?}: {:?}", outcome.map(|picture| picture.size())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_size_past_the_limits_is_refused_from_the_header() {
    let claiming = |name: &str, marker: u8, width: u16, height: u16| {
        let mut file = chart(name);
        let frame = file.windows(2).position(|bytes| bytes == [0xff, marker]).unwrap();
        file[frame + 5..frame + 9].copy_from_slice([height, width].map(u16::to_be_bytes).as_flattened());
        import(&file).unwrap_err()
    };
    let baseline = |width, height| claiming("baseline.jpg", 0xc0, width, height);
    assert_eq!(baseline(16, 16), Error::TooSmall { width: 16, height: 16, min: 48 });
    assert_eq!(baseline(60_000, 100), Error::SideTooLong { width: 60_000, height: 100, max: 40_000 });
    assert_eq!(baseline(20_000, 20_000), Error::TooManyPixels { width: 20_000, height: 20_000, max: 260 });
    assert_eq!(
        claiming("progressive.jpg", 0xc2, 12_000, 12_000),
        Error::TooManyPixels { width: 12_000, height: 12_000, max: 44 }
    );
}

#[test]
fn pasted_pixels_count_as_held_whole() {
    let refusal = Error::TooManyPixels { width: 10_000, height: 8000, max: 75 };
    assert_eq!(photo::import_rgba(photo::Resolution::Usual, (10_000, 8000), &[]), Err(refusal));
}
