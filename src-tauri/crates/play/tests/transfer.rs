//! Export, import and erasing.

mod support;

use std::io::{Cursor, Read, Write};

use games::Kind;
use play::{HostError, Records, View};
use support::{Device, at_rest, free};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

fn played() -> Device {
    let device = Device::new();
    device.play_picture(&device.add_photo(10).id).unwrap();
    device.play_all(&free(Kind::Swap), "1-2 3-4");
    device.undo(&free(Kind::Swap)).unwrap();
    for code in ["hanoi:3", "hanoi:4", "sliding:3x3", "memory:4"] {
        device.win(&device.deal(code), 300);
    }
    device.change_setting("theme", "dark".into()).unwrap();
    device
}

fn export(device: &Device) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    device.export_data(&mut file).unwrap();
    file.into_inner()
}

fn everything(device: &Device) -> (Vec<(View, Records)>, impl PartialEq + std::fmt::Debug + use<>) {
    let game = |game| {
        (View { bests: Vec::new(), ..at_rest(device.view(&free(game))) }, device.records(game, None).unwrap())
    };
    (
        Kind::ALL.map(game).into(),
        (device.pictures(), device.startup().settings, device.tiles_of(&free(Kind::Swap))),
    )
}

/// The archive unpacked, changed and packed again.
fn repacked(archive: &[u8], change: impl Fn(String, Vec<u8>) -> Vec<(String, Vec<u8>)>) -> Vec<u8> {
    let (mut old, mut new) =
        (ZipArchive::new(Cursor::new(archive)).unwrap(), ZipWriter::new(Cursor::new(Vec::new())));
    for at in 0..old.len() {
        let (mut entry, mut bytes) = (old.by_index(at).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        for (name, bytes) in change(entry.name().unwrap().into(), bytes) {
            new.start_file(name, SimpleFileOptions::default()).unwrap();
            new.write_all(&bytes).unwrap();
        }
    }
    new.finish().unwrap().into_inner()
}

fn with_text(archive: &[u8], entry: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    repacked(archive, |name, bytes| {
        let bytes = if name == entry { change(str::from_utf8(&bytes).unwrap()).into() } else { bytes };
        vec![(name, bytes)]
    })
}

#[test]
fn an_export_gives_an_empty_profile_the_same_games_and_records_however_often_it_is_imported() {
    let (first, second) = (played(), Device::new());
    let archive = export(&first);
    second.overview();
    for device in [&second, &second, &first] {
        device.import_data(Cursor::new(&archive)).unwrap();
        assert_eq!(everything(&second), everything(&first));
    }
}

#[test]
fn an_import_adds_to_what_is_here_and_keeps_the_game_in_progress() {
    let (first, second) = (played(), played());
    let in_progress = second.view(&free(Kind::Swap)).id;
    second.import_data(Cursor::new(export(&first))).unwrap();
    assert_eq!(second.records(Kind::Memory, None).unwrap().sizes[0].1, 2);
    assert_eq!(second.pictures(), first.pictures());
    assert_eq!(second.view(&free(Kind::Swap)).id, in_progress);
    let theirs = first.view(&free(Kind::Swap)).id;
    assert!(second.earlier_games(&free(Kind::Swap)).unwrap().iter().any(|game| game.id == theirs));
}

#[test]
fn an_archive_that_a_person_unpacked_and_packed_again_opens() {
    let (first, second) = (played(), Device::new());
    let in_a_folder = repacked(&export(&first), |name, bytes| {
        vec![(format!("__MACOSX/backup/._{name}"), vec![0, 5, 22, 7]), (format!("backup/{name}"), bytes)]
    });
    second.import_data(Cursor::new(in_a_folder)).unwrap();
    assert_eq!(everything(&second), everything(&first));
}

#[test]
fn a_bad_archive_is_refused_whole() {
    let first = played();
    let (archive, photo) = (export(&first), first.pictures().unwrap().remove(0).id);
    let escaping = repacked(&archive, |name, bytes| {
        let bytes = String::from_utf8(bytes)
            .map_or_else(|raw| raw.into_bytes(), |text| text.replace(&photo, "../../x").into());
        vec![(name.replace(&photo, "../../x"), bytes)]
    });
    let device = Device::new();
    let before = everything(&device);
    for (file, error) in [
        (Vec::new(), HostError::ArchiveDamaged),
        (archive[..archive.len() / 2].to_vec(), HostError::ArchiveDamaged),
        (escaping, HostError::ArchiveDamaged),
        (with_text(&archive, "wins.jsonl", |text| text.replace("1-2", "2-1")), HostError::ArchiveDamaged),
        (repacked(&archive, |name, bytes| vec![(name + ".txt", bytes)]), HostError::NotAnArchive),
        (with_text(&archive, "parfour.json", |_| r#"{"format": 2}"#.into()), HostError::ArchiveTooNew),
        (
            with_text(&archive, "parfour.json", |_| " ".repeat(20_000_001)),
            HostError::ArchiveTooLarge { max: 20 },
        ),
    ] {
        assert_eq!(device.import_data(Cursor::new(file)), Err(error.into()));
        assert_eq!(everything(&device), before);
    }
    assert!(!device.folder().join("x.jpg").exists());
}

#[test]
fn no_cell_of_the_csv_is_a_formula_and_a_code_stays_in_one() {
    let device = played();
    device.win(&device.deal("hanoi:3,pegs=4,scattered#-1-2"), 100);
    let mut file = Vec::new();
    device.export_records(&mut file).unwrap();
    let rows: Vec<_> = csv::Reader::from_reader(&file[..]).into_records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[4][2]), (5, "hanoi:3,pegs=4,scattered#-1-2"));
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn erasing_leaves_nothing() {
    let mut device = played();
    device.erase_data().unwrap();
    device.relaunch();
    assert!(Kind::ALL.iter().all(|&game| device.view(&free(game)).moves == 0));
    assert_eq!(device.records(Kind::Hanoi, None), Ok(Records::default()));
    assert_eq!(device.startup().settings, play::Settings::default());
    assert_eq!(device.pictures(), Device::new().pictures());
    assert!(!device.folder().join("pictures").exists());
}

#[test]
fn a_mangled_archive_is_refused_or_gives_games_that_open() {
    use rand::{RngExt, SeedableRng};
    let (archive, device) = (export(&played()), Device::new());
    let rng = &mut rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let mut refused = 0;
    for entry in ["saves.jsonl", "wins.jsonl", "parfour.json"].repeat(100) {
        let (at, added): (usize, _) =
            (rng.random_range(0..5000), ["9", "0", "-", "999999999999", "\"", ""][rng.random_range(0..6)]);
        let mangled = with_text(&archive, entry, |text| {
            let digits: Vec<usize> = text.match_indices(char::is_numeric).map(|(at, _)| at).collect();
            let at = digits[at % digits.len()];
            [&text[..at], added, &text[at + 1..]].concat()
        });
        refused += usize::from(device.import_data(Cursor::new(mangled)).is_err());
        assert_eq!(device.startup().notices, []);
    }
    assert!((50..300).contains(&refused), "{refused}");
}
