//! Tests that nothing is lost across a relaunch, or while writes to the disk fail.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use games::Kind;
use play::features::transfer;
use play::features::{album, erase, game, home, review, upkeep};
use play::{AppError, Error};
use rusqlite::Connection;

use crate::support::{self, Device, HANOI_3, at_rest, free, photo_file};

fn execute(folder: &Path, statements: &str) {
    Connection::open(folder.join("parfour.db")).unwrap().execute_batch(statements).unwrap();
}

#[test]
fn every_game_returns_with_its_history_and_clock() {
    let mut device = Device::new();
    let games = [
        ("hanoi:5,pegs=4", "1-2 1-3 1-4"),
        ("sliding:1 2 3/4 5 6/7 0 8,picture=reef", "D2 R U"),
        ("swap:4x4", "1-2 3-4 5-6"),
        ("memory:8", "1 2 3"),
    ];
    let keys = games.map(|(code, moves)| {
        let key = device.deal(code);
        if device.play_all(&key, moves).can_undo {
            game::undo(&device, &key).unwrap();
        }
        key
    });
    let views = keys.map(|key| at_rest(game::view(&device, &key)));
    device.relaunch();
    assert_eq!(home::overview(&device).views, views);
    assert_eq!(game::redo(&device, &free(Kind::Hanoi)).unwrap().moves, 3);
}

#[test]
fn settings_are_kept_and_checked() {
    let mut device = Device::new();
    let changed = home::change_setting(&device, "theme", "dark".into()).unwrap();
    for (name, value) in [("theme", "pink"), ("colour", "dark")] {
        assert_eq!(home::change_setting(&device, name, value.into()), Err(AppError::BadSetting.into()));
    }
    device.relaunch();
    assert_eq!(home::startup(&device).settings, changed);
}

#[test]
fn a_newer_releases_database_is_left_untouched() {
    let mut device = Device::new();
    let mut newer = Vec::new();
    device.relaunch_after(|folder| {
        execute(folder, "PRAGMA user_version = 999");
        newer = fs::read(folder.join("parfour.db")).unwrap();
    });
    assert_eq!(home::startup(&device).notices, [AppError::SavesTooNew.into()]);
    assert_eq!(device.play_all(&free(Kind::Hanoi), "1-2").moves, 1);
    device.relaunch_after(|folder| assert_eq!(fs::read(folder.join("parfour.db")).unwrap(), newer));
}

#[test]
fn play_goes_on_while_saving_fails_and_catches_up_after() {
    let mut device = Device::new();
    let key = &device.deal("hanoi:5");
    execute(
        device.folder(),
        "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'disk full'); END",
    );
    let unsaved = device.play_all(key, "1-2 1-3");
    assert_eq!((unsaved.moves, unsaved.saved), (2, false));
    execute(device.folder(), "DROP TRIGGER full");
    let saved = device.play_all(key, "2-3");
    device.relaunch();
    assert_eq!(game::view(&device, key), at_rest(saved));
}

#[test]
fn wins_and_settings_that_the_disk_refused_are_written_later_with_no_further_move() {
    let mut device = Device::new();
    let (key, lock) = (&device.deal("hanoi:3"), device.database());
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    for _ in 0..3 {
        let won = device.play_all(key, HANOI_3);
        assert!(!won.saved && !game::new_game(&device, key).unwrap().saved);
        assert_eq!(review::replay(&device, won.id).unwrap().moves.len(), 7);
    }
    let unfinished = device.play_all(key, "1-2 1-3");
    game::new_game(&device, key).unwrap();
    device.play_all(key, "1-3");
    assert_eq!(game::bring_back(&device, key, None).unwrap().id, unfinished.id);
    assert!(home::change_setting(&device, "theme", "dark".into()).is_err());

    let elsewhere = Device::new();
    assert_eq!(elsewhere.import_from(&device).wins, 3);
    lock.execute_batch("ROLLBACK").unwrap();
    upkeep::keep_up(&device);
    assert!(game::view(&device, key).saved);
    let settings = home::startup(&device).settings;
    device.relaunch();
    for device in [device, elsewhere] {
        assert_eq!((device.win_count(), home::startup(&device).settings), (3, settings.clone()));
        assert_eq!(
            (game::view(&device, key).id, game::earlier_games(&device, key).unwrap().len()),
            (unfinished.id, 4)
        );
    }
}

#[test]
fn an_erase_that_meets_a_lock_erases_nothing_and_saving_goes_on() {
    let mut device = Device::new();
    let (key, lock) = (&device.deal("hanoi:5"), device.database());
    device.add_photo(10);
    device.play_all(key, "1-2");
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(matches!(erase::erase_data(&device), Err(Error::App(AppError::NotErased { .. }))));
    drop(lock);
    assert!(device.play_all(key, "1-3").saved);
    device.relaunch();
    assert_eq!((game::view(&device, key).moves, device.picture_files()), (2, 2));
}

#[test]
fn a_passing_read_error_costs_no_save() {
    let mut device = Device::new();
    let key = &device.deal("hanoi:5");
    let played = at_rest(device.play_all(key, "1-2 1-3"));
    device.relaunch();
    execute(device.folder(), "ALTER TABLE moves RENAME TO elsewhere");
    assert_eq!((game::view(&device, key).saved, home::startup(&device).notices), (false, Vec::new()));
    assert!(matches!(game::bring_back(&device, key, None), Err(Error::App(AppError::ReadingFailed { .. }))));
    execute(device.folder(), "ALTER TABLE elsewhere RENAME TO moves");
    upkeep::keep_up(&device);
    assert_eq!(game::view(&device, key), played);
}

#[test]
fn the_clock_is_saved_between_moves() {
    let mut device = Device::new();
    let key = &device.deal("hanoi:5");
    device.play_all(key, "1-2");
    device.wait(14_000);
    upkeep::keep_up(&device);
    device.relaunch();
    assert_eq!(game::view(&device, key).elapsed_ms, 14_000);
}

#[test]
fn saves_that_cannot_be_opened_give_no_false_success() {
    let archive = Device::new().export();
    for obstacle in ["PRAGMA user_version = 999", "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"] {
        let (mut device, mut other_program) = (Device::new(), None);
        device.add_photo(10);
        device.relaunch_after(|folder| {
            other_program
                .insert(Connection::open(folder.join("parfour.db")).unwrap())
                .execute_batch(obstacle)
                .unwrap();
        });
        let closed = Some(Error::from(AppError::SavesClosed));
        assert_eq!(transfer::export_data(&device, Cursor::new(Vec::new())).err(), closed);
        assert_eq!(transfer::export_records(&device, Vec::new()).err(), closed);
        assert_eq!(device.import_data(Cursor::new(&archive)).err(), closed);
        assert_eq!(erase::erase_data(&device).err(), closed);
        let report =
            album::import_photos(&device, [device.incoming("new.jpg", &photo_file(200))].into_iter(), None);
        assert_eq!(report.refused, [("new.jpg".into(), AppError::SavesClosed.into())]);
        assert!(!device.play_all(&free(Kind::Hanoi), "1-2").saved);
        assert_eq!(device.picture_files(), 2);
    }
}

#[test]
fn what_is_played_before_the_saves_can_be_opened_joins_them() {
    let (mut device, mut lock) = (Device::new(), None);
    let before = device.play_all(&device.deal("hanoi:5"), "1-2");
    let untouched = at_rest(device.play_all(&device.deal("swap:3x3"), "1-2"));
    device.relaunch_after(|folder| {
        let other_program = lock.insert(Connection::open(folder.join("parfour.db")).unwrap());
        other_program.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();
    });
    home::overview(&device);
    device.play_all(&free(Kind::Hanoi), HANOI_3);
    drop(lock);
    upkeep::keep_up(&device);
    assert_eq!((device.win_count(), game::view(&device, &free(Kind::Swap))), (1, untouched));
    assert_eq!(game::earlier_games(&device, &free(Kind::Hanoi)).unwrap()[0].id, before.id);
}

#[test]
fn an_unfinished_game_stays_until_the_player_removes_it() {
    let device = Device::new();
    let key = &device.deal("hanoi:3");
    for moves in ["1-2", HANOI_3].repeat(30) {
        device.play_all(key, moves);
        game::new_game(&device, key).unwrap();
    }
    let unfinished = || {
        game::earlier_games(&device, key).unwrap().into_iter().filter(|game| !game.solved).map(|game| game.id)
    };
    assert_eq!((unfinished().count(), game::earlier_games(&device, key).unwrap().len()), (30, 40));
    let oldest: Vec<i64> = unfinished().skip(20).chain([game::view(&device, key).id]).collect();
    game::forget_games(&device, key, &oldest).unwrap();
    assert_eq!((unfinished().count(), device.win_count()), (20, 30));
    assert!(device.play_all(key, "1-2").saved);
}

#[test]
fn an_unusable_folder_is_reported_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let app = play::launch(&file.path().join("under-a-file"), support::real_environment()).app();
    assert!(matches!(home::startup(&app).notices[..], [Error::App(AppError::SavingFailed { .. })]));
    assert_eq!(game::play(&app, &free(Kind::Hanoi), "1-2").unwrap().moves, 1);
}

#[test]
fn a_game_of_50_000_moves_returns_whole() {
    let mut device = Device::new();
    let key = &device.deal("swap:12x12");
    let played = device.play_all(key, &"1-2 2-3 ".repeat(25_000));
    device.relaunch();
    assert_eq!(played.moves, 50_000);
    assert_eq!(game::view(&device, key), at_rest(played));
}
