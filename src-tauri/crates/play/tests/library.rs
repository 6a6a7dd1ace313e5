//! The player's photos and the built-in pictures.

mod support;

use std::fs;

use games::{Board, Kind};
use play::HostError;
use support::{Device, free, photo_file};

/// The look-alike flags of `Tiles::to_bytes`.
fn badges(tiles: &[u8]) -> &[u8] {
    &tiles[12..12 + usize::from(tiles[8])]
}

fn stored_files(device: &Device) -> usize {
    fs::read_dir(device.folder().join("pictures"))
        .unwrap()
        .flatten()
        .filter(|entry| entry.path().is_file())
        .count()
}

#[test]
fn built_in_pictures_have_no_look_alike_tiles() {
    let device = Device::new();
    let pictures = device.pictures().unwrap();
    assert!(pictures.len() >= 6);
    for picture in pictures {
        let seat = device.deal(&format!("swap:8x8,picture={}", picture.id));
        assert_eq!(badges(&device.tiles_of(&seat).unwrap()), [0; 64], "{}", picture.id);
    }
}

#[test]
fn a_bad_file_stops_no_other_and_a_twin_is_stored_once() {
    let device = Device::new();
    let files = [
        ("a.jpg", photo_file(1)),
        ("empty.jpg", Vec::new()),
        ("b.jpg", photo_file(200)),
        ("a again.jpg", photo_file(1)),
    ];
    let report = device.import(files.iter().map(|(name, bytes)| device.incoming(name, bytes)), |_| {});
    assert_eq!(report.added.iter().flat_map(|info| &info.name).collect::<Vec<_>>(), ["a.jpg", "b.jpg"]);
    assert_eq!(report.refused, [("empty.jpg".into(), photo::Error::EmptyFile.into())]);
    assert_eq!(stored_files(&device), 4);
}

#[test]
fn a_cancelled_batch_keeps_what_was_in() {
    let device = Device::new();
    let batch = [10, 100, 200].map(|shade| device.incoming("photo.jpg", &photo_file(shade)));
    let report = device.import(batch.into_iter(), |progress| {
        if progress.number == 2 {
            device.cancel_import();
        }
    });
    assert_eq!((report.added.len(), report.cancelled), (1, true));
}

#[test]
fn a_game_keeps_a_picture_that_is_turned_and_removed() {
    let mut device = Device::new();
    let (shown, unused) = (device.add_photo(10), device.add_photo(200));
    device.play_picture(&shown.id).unwrap();
    let tiles = device.tiles_of(&free(Kind::Swap));
    assert_eq!(device.rotate_photo(&shown.id).unwrap().turns, 1);
    for photo in [&shown, &unused] {
        device.set_photo_removed(&photo.id, true).unwrap();
    }
    device.relaunch();
    assert!(device.pictures().unwrap().iter().all(|info| info.name.is_none()));
    assert_eq!(device.tiles_of(&free(Kind::Swap)), Ok(tiles.unwrap()));
    assert_eq!(stored_files(&device), 2);
}

#[test]
fn a_missing_file_costs_that_picture_only() {
    let mut device = Device::new();
    let (lost, kept) = (device.add_photo(10), device.add_photo(200));
    device.play_picture(&lost.id).unwrap();
    device
        .relaunch_after(|folder| fs::remove_file(folder.join(format!("pictures/{}.jpg", lost.id))).unwrap());
    assert_eq!(device.tiles_of(&free(Kind::Swap)), Err(HostError::PictureMissing.into()));
    assert_eq!(device.play_all(&free(Kind::Swap), "1-2").moves, 1);
    assert!(device.preview(&kept.id, 100).is_ok());
}

#[test]
fn a_photo_deck_needs_a_photo_for_each_pair() {
    let device = Device::new();
    let deck = |code| match device.open_game(code, None).unwrap() {
        play::View { board: Board::Memory(board), pictures, .. } => (board.deck.name(), pictures.len()),
        _ => unreachable!(),
    };
    for shade in [10, 100, 200] {
        device.add_photo(shade);
    }
    assert_eq!(deck("memory:3,deck=photos"), ("photos", 3));
    assert_eq!(deck("memory:4,deck=photos"), ("pictures", 0));
}

#[test]
fn a_pictures_id_is_no_path() {
    let device = Device::new();
    fs::write(device.folder().join("outside.jpg"), photo_file(1)).unwrap();
    device.add_photo(10);
    for id in ["../outside", device.folder().join("outside").to_str().unwrap()] {
        assert_eq!(device.thumbnail(id), Err(HostError::PictureMissing.into()));
    }
}
