//! Tests that damage is noticed, and that only the damaged data is lost.

use std::fs;
use std::io::Cursor;

use games::Kind;
use play::features::{erase, game, home, photos, review, upkeep};
use play::{AppError, Error};

use crate::support::{self, Device, HANOI_3, at_rest, free};

const PAGE: usize = 4096;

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
        assert_eq!(home::startup(&device).notices, [AppError::SavesSetAside { name: name.clone() }.into()]);
        assert_eq!(fs::read(device.folder().join(name)).unwrap(), damaged);
        assert!(device.play_all(&device.deal("hanoi:3"), "1-2").saved);
    }
}

#[test]
fn one_broken_save_costs_no_other() {
    let mut device = Device::new();
    device.play_all(&device.deal("hanoi:5"), "1-2");
    let kept = at_rest(device.play_all(&device.deal("swap:4x4"), "1-3"));
    device.database().execute_batch("UPDATE moves SET notation = '3-2' WHERE notation = '1-2'").unwrap();
    device.relaunch();
    assert_eq!(home::startup(&device).notices, [AppError::GameSetAside.into()]);
    assert_eq!(game::view(&device, &free(Kind::Swap)), kept);
}

#[test]
fn a_first_launch_that_wrote_nothing_leaves_nothing_to_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("parfour.db"), []).unwrap();
    let app = play::launch(folder.path(), support::real_environment()).app();
    assert_eq!(home::startup(&app).notices, []);
    assert!(game::play(&app, &free(Kind::Hanoi), "1-2").unwrap().saved);
}

/// Makes a device with tables of several pages, a replay longer than a page, and a long game in progress.
fn well_used() -> Device {
    let device = Device::new();
    device.add_photo(10);
    for pace in 0..120 {
        device.win(&device.deal(["hanoi:3", "swap:3x3"][pace as usize % 2]), pace);
    }
    device.win(&device.deal("hanoi:9"), 100);
    device.play_all(&device.deal("swap:12x12"), &"1-2 2-3 ".repeat(400));
    home::change_setting(&device, "theme", "dark".into()).unwrap();
    device
}

#[test]
fn whichever_page_is_zeroed_the_player_is_told_and_all_that_is_left_is_carried_over() {
    let (mut sound, mut database) = (well_used(), Vec::new());
    sound.relaunch_after(|folder| database = fs::read(folder.join("parfour.db")).unwrap());
    let (photo, long_game) =
        (photos::pictures(&sound).unwrap().remove(0).id, game::view(&sound, &free(Kind::Swap)));
    let mut in_use = sound.database();
    let in_use = in_use.transaction().unwrap();
    let mut owners = in_use.prepare("SELECT pageno, name FROM dbstat").unwrap();
    let owners: Vec<(u32, String)> =
        owners.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect();
    assert!(owners.len() > 40);

    for (page, owner) in owners {
        let (mut device, mut damaged) = (Device::new(), database.clone());
        device.add_photo(10);
        damaged[(page as usize - 1) * PAGE..][..PAGE].fill(0);
        device.relaunch_after(|folder| fs::write(folder.join("parfour.db"), &damaged).unwrap());
        let (startup, at) = (home::startup(&device), format!("page {page}, of {owner}"));
        // The end of a long value has no structure to check, so its loss shows when it is read.
        let archive = device.export();
        let notices = [startup.notices, home::notices(&device)].concat();
        assert!(!notices.is_empty(), "{at}");
        if let Error::App(AppError::SavesSetAside { name }) = &notices[0] {
            assert_eq!(fs::read(device.folder().join(name)).unwrap(), damaged, "{at}");
        }

        assert_eq!((device.win_count(), &photos::pictures(&device).unwrap()[0].id), (121, &photo), "{at}");
        assert!(owner == "settings" || startup.settings == home::startup(&sound).settings, "{at}");
        let now = game::view(&device, &free(Kind::Swap));
        assert!(["saves", "moves"].contains(&&owner[..]) || now == long_game, "{at}");
        let wins = Device::new().import_data(Cursor::new(archive)).unwrap().added.wins;
        assert!(wins == 121 || (owner == "replays" && wins > 100), "{at}: {wins}");
        assert!(device.play_all(&device.deal("hanoi:3"), HANOI_3).saved, "{at}");
        erase::erase_data(&device).unwrap();
    }
}

#[test]
fn damage_during_a_run_is_mended_in_it_and_costs_no_move() {
    let mut device = well_used();
    device.relaunch();
    let key = &device.deal("hanoi:3");
    upkeep::suspend(&device);
    let root = "SELECT rootpage FROM sqlite_schema WHERE name = 'records_by_time'";
    let page: u32 = device.database().query_row(root, [], |row| row.get(0)).unwrap();
    let path = device.folder().join("parfour.db");
    let mut bytes = fs::read(&path).unwrap();
    bytes[(page as usize - 1) * PAGE..][..PAGE].fill(0);
    fs::write(path, bytes).unwrap();
    // A write by another connection makes the app's connection drop the pages that it has cached.
    device.database().execute_batch("INSERT INTO settings (name, value) VALUES ('sound', 'true')").unwrap();

    assert!(!device.play_all(key, HANOI_3).saved);
    upkeep::keep_up(&device);
    assert!(matches!(home::notices(&device)[..], [Error::App(AppError::SavesSetAside { .. })]));
    device.relaunch();
    assert_eq!((device.win_count(), game::view(&device, key).solved), (122, true));
}

#[test]
fn one_bad_byte_in_an_old_win_costs_a_backup_only_that_win_and_a_backup_mends_it() {
    for bad in ["'{'", "'2-1'", "CAST(x'ff' AS TEXT)"] {
        let device = Device::new();
        let wins = [(); 13].map(|()| device.win(&device.deal("hanoi:3"), 100).id);
        let backup = device.export();
        let mangle = format!("UPDATE replays SET game = replace(game, '1-2', {bad}) WHERE id = ?");
        device.database().execute(&mangle, [wins[0]]).unwrap();
        assert_eq!(Device::new().import_from(&device).wins, 12);
        assert_eq!(home::notices(&device), [AppError::LeftOutOfExport { games: 1, photos: 0 }.into()]);
        device.import_data(Cursor::new(backup)).unwrap();
        assert_eq!(review::replay(&device, wins[0]).unwrap().moves.join(" "), HANOI_3);
    }
}

#[test]
fn a_database_that_has_gone_is_told_of_once() {
    let mut device = Device::new();
    device.relaunch_after(|folder| std::fs::remove_file(folder.join("parfour.db")).unwrap());
    assert_eq!(home::startup(&device).notices, [play::AppError::SavesMissing.into()]);
    device.relaunch();
    assert_eq!(home::startup(&device).notices, []);
}

#[test]
fn the_game_that_home_shows_for_a_damaged_save_is_the_one_that_opens() {
    let mut device = Device::new();
    device.play_all(&device.deal("hanoi:5"), "1-3");
    device.play_all(&device.deal("hanoi:6"), "1-2");
    device.database().execute_batch("UPDATE moves SET notation = '3-2' WHERE notation = '1-2'").unwrap();
    device.relaunch();
    let on_home = home::overview(&device).views.remove(0).id;
    play::features::upkeep::keep_up(&device);
    assert_eq!(game::view(&device, &free(Kind::Hanoi)).id, on_home);
}
