//! The player's photos and the built-in pictures.

mod support;

use std::fs;

use games::{Board, Kind};
use play::features::removal;
use play::{Error, HostError};
use support::{Device, free, photo_file};

/// The look-alike flags of `Tiles::to_bytes`.
fn badges(tiles: &[u8]) -> &[u8] {
    &tiles[12..12 + usize::from(tiles[8])]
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
    assert_eq!((report.repeats, device.picture_files()), (1, 4));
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
fn a_game_keeps_a_picture_that_is_turned() {
    let mut device = Device::new();
    let shown = device.add_photo(10);
    device.play_picture(&shown.id).unwrap();
    let tiles = device.tiles_of(&free(Kind::Swap));
    assert_eq!(device.rotate_photo(&shown.id).unwrap().turns, 1);
    device.relaunch();
    assert_eq!(device.tiles_of(&free(Kind::Swap)), Ok(tiles.unwrap()));
}

#[test]
fn files_that_no_row_lists_are_swept_unless_a_database_was_set_aside() {
    let mut device = Device::new();
    for shade in 0..60 {
        device.add_photo(4 * shade);
    }
    device.database().execute_batch("DELETE FROM photos WHERE rowid > 1").unwrap();
    let set_aside = device.folder().join("parfour-unreadable-1.db");
    device.relaunch_after(|_| fs::write(&set_aside, "garbage").unwrap());
    device.keep_up();
    assert_eq!(device.picture_files(), 120);
    device.relaunch_after(|_| fs::remove_file(&set_aside).unwrap());
    device.keep_up();
    assert_eq!(device.picture_files(), 2);
}

#[test]
fn photos_whose_database_has_gone_return_to_the_library() {
    let mut device = Device::new();
    let photo = device.add_photo(10);
    device.relaunch_after(|folder| fs::remove_file(folder.join("parfour.db")).unwrap());
    assert_eq!(device.pictures().unwrap()[0], play::PictureInfo { name: Some(String::new()), ..photo });
}

#[test]
fn an_erase_that_could_not_delete_every_file_says_so_and_is_finished_at_the_next_launch() {
    let mut device = Device::new();
    device.add_photo(10);
    // A folder under this name cannot be deleted as a file.
    let set_aside = device.folder().join("parfour-unreadable-1.db");
    fs::create_dir(&set_aside).unwrap();
    assert!(matches!(removal::erase_data(&device), Err(Error::Host(HostError::PartlyErased { .. }))));
    let kept = device.add_photo(200);
    device.relaunch_after(|folder| {
        fs::remove_dir(&set_aside).unwrap();
        fs::write(&set_aside, "garbage").unwrap();
        fs::write(folder.join("pictures/0123abcd.jpg"), photo_file(10)).unwrap();
    });
    assert_eq!((set_aside.exists(), device.picture_files()), (false, 2));
    assert!(device.preview(&kept.id, 16).is_ok());
}

#[test]
fn an_erase_during_an_import_leaves_no_photo_without_its_file() {
    let device = Device::new();
    for round in 0..30 {
        let batch = (0..20).map(|shade| device.incoming("photo.jpg", &photo_file(10 * shade)));
        let (started, has_started) = std::sync::mpsc::channel();
        std::thread::scope(|scope| {
            scope.spawn(|| device.import(batch, move |progress| started.send(progress.number).unwrap_or(())));
            has_started.iter().find(|&number| number > round % 5);
            removal::erase_data(&device).unwrap();
        });
        assert_eq!((device.pictures().unwrap()[0].name.clone(), device.picture_files()), (None, 0));
    }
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
        play::View { board: Board::Memory(board), pictures, deck_ran_short, .. } => {
            (board.deck.name(), pictures.len(), deck_ran_short)
        }
        _ => unreachable!(),
    };
    for shade in [10, 100, 200] {
        device.add_photo(shade);
    }
    assert_eq!(deck("memory:3,deck=photos"), ("photos", 3, false));
    assert_eq!(deck("memory:4,deck=photos"), ("pictures", 0, true));
}

#[test]
fn a_win_on_photos_leads_on_only_to_a_size_that_the_album_has_the_photos_for() {
    let mut device = Device::new();
    device.change_setting("calm", true.into()).unwrap();
    for shade in [10, 70, 130, 190] {
        device.add_photo(shade);
    }
    let seat = &device.deal("memory:3,deck=photos");
    device.relaunch();
    assert!(device.win(seat, 100).larger.is_some());
    assert_eq!(device.larger_game(seat).unwrap().pictures.len(), 4);
    assert_eq!(device.win(seat, 100).larger, None);
}

#[test]
fn a_frame_too_narrow_for_its_grid_is_refused_and_never_cut() {
    let device = Device::new();
    let frame = photo::Frame { x: 0, y: 0, width: 12, height: 1500 };
    let cut = play::Cut { picture: "reef".into(), turns: 0, frame };
    assert_eq!(
        device.set_up_game("swap:20x20", Some(cut.clone()), None),
        Err(HostError::FrameTooNarrow.into())
    );
    assert!(device.tiles(&cut, 20, 20, 400).is_ok());
    // A code takes the picture of the game before, whatever grid that was framed for.
    device.set_up_game("swap:2x20", Some(cut), None).unwrap();
    assert_eq!(device.open_game("swap:20x20", None).unwrap().pictures[0].frame.width, 20);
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
