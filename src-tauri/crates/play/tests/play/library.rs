//! The player's photos and the built-in pictures.

use std::fs;

use games::{Board, Kind};
use play::features::{album, erase, game, home, photos, upkeep};
use play::{AppError, Error};

use crate::support::{Device, free, photo_file};

/// Gives the look-alike flags from the output of `Tiles::to_bytes`.
fn badges(tiles: &[u8]) -> &[u8] {
    &tiles[12..12 + usize::from(tiles[8])]
}

#[test]
fn built_in_pictures_have_no_look_alike_tiles() {
    let device = Device::new();
    let pictures = photos::pictures(&device).unwrap();
    assert!(pictures.len() >= 6);
    for picture in pictures {
        let key = device.deal(&format!("swap:8x8,picture={}", picture.id));
        assert_eq!(badges(&device.tiles_of(&key).unwrap()), [0; 64], "{}", picture.id);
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
    let report =
        album::import_photos(&device, files.iter().map(|(name, bytes)| device.incoming(name, bytes)), None);
    assert_eq!(report.added.iter().flat_map(|info| &info.name).collect::<Vec<_>>(), ["a.jpg", "b.jpg"]);
    assert_eq!(report.refused, [("empty.jpg".into(), photo::Error::EmptyFile.into())]);
    assert_eq!((report.repeats, device.picture_files()), (1, 4));
}

#[test]
fn a_cancelled_batch_keeps_what_was_in() {
    let device = Device::new();
    let batch = [10, 100, 200].map(|shade| device.incoming("photo.jpg", &photo_file(shade)));
    let job =
        device.job_cancelled_when(|report| report.detail.as_ref().is_some_and(|photo| photo["number"] == 2));
    let end = job.end(Ok(album::import_photos(&job, batch.into_iter(), None))).unwrap();
    assert_eq!((end.result.unwrap().added.len(), end.cancelled, device.photos().len()), (1, true, 1));
}

#[test]
fn a_cancellation_stops_only_its_own_job_and_is_not_reported_once_the_work_is_done() {
    let device = Device::new();
    let batch = || [device.incoming("photo.jpg", &photo_file(10))].into_iter();
    let ((finished, reports), other) = (device.watched_job(), device.running().job());
    let report = album::import_photos(&finished, batch(), None);
    assert_eq!(reports.lock().unwrap().last().unwrap().percent, Some(100));
    device.cancel(reports.lock().unwrap()[0].job);
    assert!(!finished.end(Ok(report)).unwrap().cancelled);
    assert_eq!(album::import_photos(&other, batch(), None).added.len(), 1);
}

#[test]
fn a_game_keeps_a_picture_that_is_turned() {
    let mut device = Device::new();
    let shown = device.add_photo(10);
    game::play_picture(&device, &shown.id).unwrap();
    let tiles = device.tiles_of(&free(Kind::Swap));
    assert_eq!(photos::rotate_photo(&device, &shown.id, 1).unwrap().turns, 1);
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
    upkeep::keep_up(&device);
    assert_eq!(device.picture_files(), 120);
    device.relaunch_after(|_| fs::remove_file(&set_aside).unwrap());
    upkeep::keep_up(&device);
    assert_eq!(device.picture_files(), 2);
}

#[test]
fn photos_whose_database_has_gone_return_to_the_library() {
    let mut device = Device::new();
    let photo = device.add_photo(10);
    device.relaunch_after(|folder| fs::remove_file(folder.join("parfour.db")).unwrap());
    assert_eq!(
        photos::pictures(&device).unwrap()[0],
        play::PictureInfo { name: Some(String::new()), ..photo }
    );
}

#[test]
fn an_erase_that_could_not_delete_every_file_says_so_and_is_finished_at_the_next_launch() {
    let mut device = Device::new();
    device.add_photo(10);
    // A folder under this name cannot be deleted as a file.
    let set_aside = device.folder().join("parfour-unreadable-1.db");
    fs::create_dir(&set_aside).unwrap();
    assert!(matches!(erase::erase_data(&device), Err(Error::App(AppError::PartlyErased { .. }))));
    let kept = device.add_photo(200);
    device.relaunch_after(|folder| {
        fs::remove_dir(&set_aside).unwrap();
        fs::write(&set_aside, "garbage").unwrap();
        fs::write(folder.join("pictures/0123abcd.jpg"), photo_file(10)).unwrap();
    });
    assert_eq!((set_aside.exists(), device.picture_files()), (false, 2));
    assert!(photos::preview(&device, &kept.id, 16).is_ok());
}

#[test]
fn an_erase_during_an_import_leaves_no_photo_without_its_file() {
    let device = Device::new();
    for round in 0..30 {
        let batch: Vec<_> =
            (0..20).map(|shade| device.incoming("photo.jpg", &photo_file(10 * shade))).collect();
        let (started, has_started) = std::sync::mpsc::channel();
        let job = device.running().reporting_job(move |report| {
            started.send(report.detail.and_then(|photo| photo["number"].as_u64()).unwrap_or(0)).ok();
        });
        std::thread::scope(|scope| {
            scope.spawn(move || album::import_photos(&job, batch.into_iter(), None));
            has_started.iter().find(|&number| number > round % 5);
            erase::erase_data(&device).unwrap();
        });
        assert_eq!((photos::pictures(&device).unwrap()[0].name.clone(), device.picture_files()), (None, 0));
    }
}

#[test]
fn a_missing_file_costs_that_picture_only() {
    let mut device = Device::new();
    let (lost, kept) = (device.add_photo(10), device.add_photo(200));
    game::play_picture(&device, &lost.id).unwrap();
    device
        .relaunch_after(|folder| fs::remove_file(folder.join(format!("pictures/{}.jpg", lost.id))).unwrap());
    assert_eq!(device.tiles_of(&free(Kind::Swap)), Err(AppError::PictureMissing.into()));
    assert_eq!(device.play_all(&free(Kind::Swap), "1-2").moves, 1);
    assert!(photos::preview(&device, &kept.id, 100).is_ok());
}

#[test]
fn a_photo_deck_needs_a_photo_for_each_pair() {
    let device = Device::new();
    let deck = |code| match game::open_game(&device, code, None).unwrap() {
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
    home::change_setting(&device, "calm", true.into()).unwrap();
    for shade in [10, 70, 130, 190] {
        device.add_photo(shade);
    }
    let key = &device.deal("memory:3,deck=photos");
    device.relaunch();
    assert!(device.win(key, 100).larger.is_some());
    assert_eq!(game::larger_game(&device, key).unwrap().pictures.len(), 4);
    assert_eq!(device.win(key, 100).larger, None);
}

#[test]
fn a_frame_too_narrow_for_its_grid_is_refused_and_never_cut() {
    let device = Device::new();
    let frame = photo::Frame { x: 0, y: 0, width: 12, height: 1500 };
    let cut = play::Cut { picture: "reef".into(), turns: 0, frame };
    assert_eq!(
        game::set_up_game(&device, "swap:20x20", Some(cut.clone()), None),
        Err(AppError::FrameTooNarrow.into())
    );
    assert!(photos::tiles(&device, &cut, 20, 20, 400).is_ok());
    // A code takes the picture of the game before, whatever grid that was framed for.
    game::set_up_game(&device, "swap:2x20", Some(cut), None).unwrap();
    assert_eq!(game::open_game(&device, "swap:20x20", None).unwrap().pictures[0].frame.width, 20);
}

#[test]
fn a_pictures_id_is_no_path() {
    let device = Device::new();
    fs::write(device.folder().join("outside.jpg"), photo_file(1)).unwrap();
    device.add_photo(10);
    for id in ["../outside", device.folder().join("outside").to_str().unwrap()] {
        assert_eq!(photos::thumbnail(&device, id), Err(AppError::PictureMissing.into()));
    }
}
