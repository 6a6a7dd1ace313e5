//! Nothing is lost across a relaunch, or while the disk refuses it.

mod support;

use std::fs;
use std::io::Cursor;
use std::path::Path;

use games::Kind;
use play::features::{removal, transfer};
use play::{Error, HostError};
use rusqlite::Connection;
use support::{Device, HANOI_3, at_rest, free, photo_file};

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
    let seats = games.map(|(code, moves)| {
        let seat = device.deal(code);
        if device.play_all(&seat, moves).can_undo {
            device.undo(&seat).unwrap();
        }
        seat
    });
    let views = seats.map(|seat| at_rest(device.view(&seat)));
    device.relaunch();
    assert_eq!(device.overview().views, views);
    assert_eq!(device.redo(&free(Kind::Hanoi)).unwrap().moves, 3);
}

#[test]
fn settings_are_kept_and_checked() {
    let mut device = Device::new();
    let changed = device.change_setting("theme", "dark".into()).unwrap();
    for (name, value) in [("theme", "pink"), ("colour", "dark")] {
        assert_eq!(device.change_setting(name, value.into()), Err(HostError::BadSetting.into()));
    }
    device.relaunch();
    assert_eq!(device.startup().settings, changed);
}

#[test]
fn a_newer_releases_database_is_left_untouched() {
    let mut device = Device::new();
    let mut newer = Vec::new();
    device.relaunch_after(|folder| {
        execute(folder, "PRAGMA user_version = 999");
        newer = fs::read(folder.join("parfour.db")).unwrap();
    });
    assert_eq!(device.startup().notices, [HostError::SavesTooNew.into()]);
    assert_eq!(device.play_all(&free(Kind::Hanoi), "1-2").moves, 1);
    device.relaunch_after(|folder| assert_eq!(fs::read(folder.join("parfour.db")).unwrap(), newer));
}

#[test]
fn play_goes_on_while_saving_fails_and_catches_up_after() {
    let mut device = Device::new();
    let seat = &device.deal("hanoi:5");
    execute(
        device.folder(),
        "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'disk full'); END",
    );
    let unsaved = device.play_all(seat, "1-2 1-3");
    assert_eq!((unsaved.moves, unsaved.saved), (2, false));
    execute(device.folder(), "DROP TRIGGER full");
    let saved = device.play_all(seat, "2-3");
    device.relaunch();
    assert_eq!(device.view(seat), at_rest(saved));
}

#[test]
fn wins_and_settings_that_the_disk_refused_are_written_later_with_no_further_move() {
    let mut device = Device::new();
    let (seat, lock) = (&device.deal("hanoi:3"), device.database());
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    for _ in 0..3 {
        let won = device.play_all(seat, HANOI_3);
        assert!(!won.saved && !device.new_game(seat).unwrap().saved);
        assert_eq!(device.replay(won.id).unwrap().moves.len(), 7);
    }
    let unfinished = device.play_all(seat, "1-2 1-3");
    device.new_game(seat).unwrap();
    device.play_all(seat, "1-3");
    assert_eq!(device.bring_back(seat, None).unwrap().id, unfinished.id);
    assert!(device.change_setting("theme", "dark".into()).is_err());

    let elsewhere = Device::new();
    assert_eq!(elsewhere.import_from(&device).wins, 3);
    lock.execute_batch("ROLLBACK").unwrap();
    device.keep_up();
    assert!(device.view(seat).saved);
    let settings = device.startup().settings;
    device.relaunch();
    for device in [device, elsewhere] {
        assert_eq!((device.win_count(), device.startup().settings), (3, settings.clone()));
        assert_eq!((device.view(seat).id, device.earlier_games(seat).unwrap().len()), (unfinished.id, 4));
    }
}

#[test]
fn an_erase_that_meets_a_lock_erases_nothing_and_saving_goes_on() {
    let mut device = Device::new();
    let (seat, lock) = (&device.deal("hanoi:5"), device.database());
    device.add_photo(10);
    device.play_all(seat, "1-2");
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(matches!(removal::erase_data(&device), Err(Error::Host(HostError::NotErased { .. }))));
    drop(lock);
    assert!(device.play_all(seat, "1-3").saved);
    device.relaunch();
    assert_eq!((device.view(seat).moves, device.picture_files()), (2, 2));
}

#[test]
fn a_passing_read_error_costs_no_save() {
    let mut device = Device::new();
    let seat = &device.deal("hanoi:5");
    let played = at_rest(device.play_all(seat, "1-2 1-3"));
    device.relaunch();
    execute(device.folder(), "ALTER TABLE moves RENAME TO elsewhere");
    assert_eq!((device.view(seat).saved, device.startup().notices), (false, Vec::new()));
    assert!(matches!(device.bring_back(seat, None), Err(Error::Host(HostError::ReadingFailed { .. }))));
    execute(device.folder(), "ALTER TABLE elsewhere RENAME TO moves");
    device.keep_up();
    assert_eq!(device.view(seat), played);
}

#[test]
fn the_clock_is_saved_between_moves() {
    let mut device = Device::new();
    let seat = &device.deal("hanoi:5");
    device.play_all(seat, "1-2");
    device.wait(14_000);
    device.keep_up();
    device.relaunch();
    assert_eq!(device.view(seat).elapsed_ms, 14_000);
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
        let closed = Some(Error::from(HostError::SavesClosed));
        assert_eq!(transfer::export_data(&device, Cursor::new(Vec::new())).err(), closed);
        assert_eq!(transfer::export_records(&device, Vec::new()).err(), closed);
        assert_eq!(device.import_data(Cursor::new(&archive)).err(), closed);
        assert_eq!(removal::erase_data(&device).err(), closed);
        let report = device.import([device.incoming("new.jpg", &photo_file(200))].into_iter(), |_| {});
        assert_eq!(report.refused, [("new.jpg".into(), HostError::SavesClosed.into())]);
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
    device.overview();
    device.play_all(&free(Kind::Hanoi), HANOI_3);
    drop(lock);
    device.keep_up();
    assert_eq!((device.win_count(), device.view(&free(Kind::Swap))), (1, untouched));
    assert_eq!(device.earlier_games(&free(Kind::Hanoi)).unwrap()[0].id, before.id);
}

#[test]
fn an_unfinished_game_stays_until_the_player_removes_it() {
    let device = Device::new();
    let seat = &device.deal("hanoi:3");
    for moves in ["1-2", HANOI_3].repeat(30) {
        device.play_all(seat, moves);
        device.new_game(seat).unwrap();
    }
    let unfinished =
        || device.earlier_games(seat).unwrap().into_iter().filter(|game| !game.solved).map(|game| game.id);
    assert_eq!((unfinished().count(), device.earlier_games(seat).unwrap().len()), (30, 40));
    let oldest: Vec<i64> = unfinished().skip(20).chain([device.view(seat).id]).collect();
    device.forget_games(seat, &oldest).unwrap();
    assert_eq!((unfinished().count(), device.win_count()), (20, 30));
    assert!(device.play_all(seat, "1-2").saved);
}

#[test]
fn an_unusable_folder_is_reported_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let host = play::Host::open(&file.path().join("under-a-file"), play::SystemClock::new());
    assert!(matches!(host.startup().notices[..], [Error::Host(HostError::SavingFailed { .. })]));
    assert_eq!(host.play(&free(Kind::Hanoi), "1-2").unwrap().moves, 1);
}

#[test]
fn a_game_of_50_000_moves_returns_whole() {
    let mut device = Device::new();
    let seat = &device.deal("swap:12x12");
    let played = device.play_all(seat, &"1-2 2-3 ".repeat(25_000));
    device.relaunch();
    assert_eq!(played.moves, 50_000);
    assert_eq!(device.view(seat), at_rest(played));
}
