//! Nothing is lost: across a relaunch, or to a damaged file.

mod support;

use std::fs;
use std::path::Path;

use games::Kind;
use play::{Error, HostError};
use rusqlite::Connection;
use support::{Device, at_rest, free};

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
fn an_empty_garbage_or_cut_off_database_is_set_aside_whole() {
    let damages: [fn(Vec<u8>) -> Vec<u8>; 5] = [
        |_| Vec::new(),
        |file| vec![0x5a; file.len()],
        |file| file[..file.len() / 2].to_vec(),
        |file| file[..50].to_vec(),
        |file| [&file[..4096], &vec![0x5a; file.len() - 4096]].concat(),
    ];
    let mut device = Device::new();
    for (damage, number) in damages.into_iter().zip(1..) {
        device.play_all(&device.deal("hanoi:5"), "1-2");
        let mut damaged = Vec::new();
        device.relaunch_after(|folder| {
            damaged = damage(fs::read(folder.join("parfour.db")).unwrap());
            fs::write(folder.join("parfour.db"), &damaged).unwrap();
        });
        let name = format!("parfour-unreadable-{number}.db");
        assert_eq!(device.startup().notices, [HostError::SavesSetAside { name: name.clone() }.into()]);
        assert_eq!(fs::read(device.folder().join(name)).unwrap(), damaged);
        assert!(device.play_all(&free(Kind::Hanoi), "1-2").saved);
    }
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
fn one_broken_save_costs_no_other() {
    let mut device = Device::new();
    device.play_all(&device.deal("hanoi:5"), "1-2");
    let kept = at_rest(device.play_all(&device.deal("swap:4x4"), "1-3"));
    device
        .relaunch_after(|folder| execute(folder, "UPDATE moves SET notation = '3-2' WHERE notation = '1-2'"));
    assert_eq!(device.startup().notices, [HostError::GameSetAside.into()]);
    assert_eq!(device.view(&free(Kind::Swap)), kept);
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
