//! Tests that merging keeps every device's games, on any number of devices and in any order.

use std::collections::BTreeSet;
use std::io::Cursor;

use games::{Code, Kind};
use play::features::transfer::Counts;
use play::features::{daily, game, home, records, upkeep};
use play::{SaveKey, View};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::support::{Device, HANOI_3, free, key_in};

/// Makes devices whose clocks differ, as real ones do.
fn devices<const N: usize>() -> [Device; N] {
    std::array::from_fn(|number| {
        let device = Device::new();
        device.wait(7 * number as u64);
        device
    })
}

#[test]
fn the_further_copy_wins_however_long_the_other_was_left_open() {
    let [a, b] = devices();
    let key = &a.deal("swap:6x6");
    a.play_all(key, "1-2");
    b.import_from(&a);
    let far = b.play_all(key, &"3-4 4-5 ".repeat(100));
    game::resume(&a, key).unwrap();
    a.wait(3_600_000);
    assert_eq!(b.import_from(&a), Counts::default());
    assert_eq!(a.import_from(&b), Counts { unfinished: 1, ..Counts::default() });
    for device in [a, b] {
        assert_eq!(
            (game::view(&device, key).board, game::view(&device, key).moves),
            (far.board.clone(), 201)
        );
        assert!(game::earlier_games(&device, key).unwrap().iter().all(|game| game.moves == 0));
    }
}

#[test]
fn copies_that_went_different_ways_are_both_kept() {
    let [a, b] = devices();
    let key = &a.deal("swap:6x6");
    b.import_from(&a);
    let (ours, theirs) = (a.play_all(key, "1-2"), b.play_all(key, "3-4 5-6"));
    a.import_from(&b);
    assert_eq!(game::view(&a, key).board, ours.board);
    assert_eq!(game::bring_back(&a, key, None).unwrap().board, theirs.board);
}

#[test]
fn one_deal_won_on_two_devices_is_two_wins_and_the_better_stars() {
    let [a, b] = devices();
    let level = &key_in(Kind::Hanoi, "level-1");
    game::view(&a, level);
    b.import_from(&a);
    a.play_all(level, HANOI_3);
    b.play_all(level, &format!("{} {HANOI_3}", "1-3 3-1 ".repeat(5)));
    assert_eq!([b.import_from(&a).wins, a.import_from(&b).wins, b.import_from(&a).wins], [1, 1, 0]);
    for device in [a, b] {
        assert_eq!((device.win_count(), device.step(Kind::Hanoi, "level-1").unwrap().stars), (2, Some(3)));
    }
}

#[test]
fn imported_games_never_crowd_out_this_devices() {
    let [a, b] = devices();
    for device in [&a, &b] {
        (0..11).for_each(|_| drop(device.play_all(&device.deal("swap:4x4"), "1-2")));
    }
    a.add_photo(10);
    a.win(&a.deal("hanoi:3"), 100);
    assert_eq!(b.import_from(&a), Counts { wins: 1, photos: 1, unfinished: 11, ..Counts::default() });
    assert_eq!(b.import_from(&a), Counts::default());
    game::new_game(&b, &free(Kind::Swap)).unwrap();
    assert_eq!(
        game::earlier_games(&b, &free(Kind::Swap)).unwrap().iter().filter(|game| game.moves > 0).count(),
        22
    );
}

const SLOTS: [&str; 3] = ["free", "level-1", "daily-2027-03-10"];

/// A game that has moves in it, as an export has it. Ids are left out, since each device has its own.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Game {
    deal: (String, String, i64),
    moves: Vec<(String, i64)>,
    cursor: u64,
    won_at: Option<i64>,
}

fn games_in(archive: &[u8]) -> BTreeSet<Game> {
    let mut zip = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let text = ["saves.jsonl", "wins.jsonl"]
        .map(|name| std::io::read_to_string(zip.by_name(name).unwrap()).unwrap());
    let game = |line: &str| {
        let saved: Value = serde_json::from_str(line).unwrap();
        let times = saved["times"].as_array().unwrap().iter().map(|time| time.as_i64().unwrap());
        Game {
            deal: (saved["slot"].to_string(), saved["code"].to_string(), saved["deal"].as_i64().unwrap()),
            moves: saved["moves"].as_str().unwrap().split_whitespace().map(String::from).zip(times).collect(),
            cursor: saved["cursor"].as_u64().unwrap(),
            won_at: saved["wonAt"].as_i64(),
        }
    };
    text.concat().lines().map(game).filter(|game| !game.moves.is_empty()).collect()
}

/// What the screens say was achieved.
fn scores(device: &Device) -> (u32, Vec<Option<u8>>, Vec<Option<i64>>) {
    let stars = Kind::ALL.map(|game| device.step(game, "level-1")?.stars);
    let daily_games = daily::daily_round(device, Some("2027-03-10")).unwrap().games;
    (device.win_count(), stars.into(), daily_games.iter().map(|daily_game| daily_game.over_par).collect())
}

fn import_and_lose_nothing(device: &Device, archive: &[u8]) {
    let (before, scored) = (games_in(&device.export()), scores(device));
    device.import_data(Cursor::new(archive)).unwrap();
    let after = games_in(&device.export());
    for game in before.iter().chain(&games_in(archive)) {
        let goes_on = |kept: &Game| {
            kept.deal == game.deal && kept.moves.starts_with(&game.moves) && kept.cursor >= game.cursor
        };
        assert!(
            if game.won_at.is_some() { after.contains(game) } else { after.iter().any(goes_on) },
            "{game:?}"
        );
    }
    assert!(scored.1.iter().zip(scores(device).1).all(|(&before, after)| before <= after));

    let everything = || (games_in(&device.export()), scores(device), home::overview(device).views);
    let once = everything();
    assert_eq!(device.import_data(Cursor::new(archive)), Ok(Default::default()));
    assert_eq!(everything(), once);
}

/// Plays either a few moves of any kind, or the moves that win.
fn play_a_little(device: &Device, key: &SaveKey, rng: &mut ChaCha8Rng) {
    let is_keen = rng.random_bool(0.3);
    for _ in 0..if is_keen { 200 } else { rng.random_range(1..4) } {
        let View { code, id, solved, .. } = game::view(device, key);
        if solved {
            break;
        }
        let mut position = code.parse::<Code>().unwrap().deal();
        let database = device.database();
        let query = "SELECT notation FROM moves JOIN saves ON id = save WHERE id = ? AND number < cursor ORDER BY number";
        let mut played = database.prepare(query).unwrap();
        for notation in played.query_map([id], |row| row.get::<_, String>(0)).unwrap() {
            position.play(&notation.unwrap()).unwrap();
        }
        let moves = match is_keen {
            true => coach::solve(&position, &coach::Budget::untimed())
                .tips
                .into_iter()
                .map(|tip| tip.notation)
                .collect(),
            false => vec![position.legal_moves().choose(rng).unwrap().clone()],
        };
        for notation in moves {
            device.wait(rng.random_range(1..2000));
            game::play(device, key, &notation).unwrap();
        }
    }
}

#[test]
fn three_devices_that_play_export_and_import_at_random_lose_nothing_and_agree() {
    let mut parted = 0;
    for seed in 0..12 {
        let (rng, mut devices) = (&mut ChaCha8Rng::seed_from_u64(seed), devices::<3>());
        for (game, code) in
            [(Kind::Sliding, "sliding:3x2"), (Kind::Swap, "swap:3x2"), (Kind::Memory, "memory:3")]
        {
            for (device, slot) in devices.iter().flat_map(|device| [(device, "free"), (device, "level-1")]) {
                let code = if slot == "free" {
                    code.into()
                } else {
                    game::glimpse(device, &key_in(game, slot)).code.split('#').next().unwrap().to_owned()
                };
                game::open_game(device, &format!("{code}#{}", rng.random::<u32>()), Some(slot)).unwrap();
            }
        }
        for device in &devices {
            game::open_game(device, &format!("jigsaw:3x2#{}", rng.random::<u32>()), Some("free")).unwrap();
        }
        // There are only a few keys, so that the devices often play in the same slot.
        let keys = [(); 3].map(|()| match *Kind::ALL.choose(rng).unwrap() {
            Kind::Jigsaw => key_in(Kind::Jigsaw, "free"),
            game => key_in(game, SLOTS.choose(rng).unwrap()),
        });
        let mut archives = vec![devices[0].export()];
        for _ in 0..90 {
            let (device, key) = (&mut devices[rng.random_range(0..3)], keys.choose(rng).unwrap());
            match rng.random_range(0..16) {
                0..6 => play_a_little(device, key, rng),
                6 => drop(game::undo(device, key)),
                7 => drop(game::restart(device, key)),
                8 => drop(game::bring_back(device, key, None)),
                9 => device.relaunch(),
                10..13 => archives.push(device.export()),
                _ => import_and_lose_nothing(
                    device,
                    archives[archives.len().saturating_sub(3)..].choose(rng).unwrap(),
                ),
            }
            upkeep::keep_up(device);
        }

        let mut last = devices.each_ref().map(Device::export);
        let results = devices
            .iter()
            .chain([&Device::new()])
            .map(|device| {
                last.shuffle(rng);
                last.iter().for_each(|archive| import_and_lose_nothing(device, archive));
                (games_in(&device.export()), scores(device))
            })
            .collect::<Vec<_>>();
        assert!(results.iter().all(|result| *result == results[0]), "seed {seed}");
        let copies = "SELECT count(*) FROM saves WHERE origin IS NOT NULL";
        parted += devices[0].database().query_row(copies, [], |row| row.get::<_, u32>(0)).unwrap();
    }
    assert!(parted >= 10, "only {parted} games went different ways");
}

#[test]
fn an_old_backup_neither_displaces_the_current_game_nor_takes_back_an_undo() {
    let [device] = devices();
    let (hanoi, swap) = (&device.deal("hanoi:3"), &device.deal("swap:2x2"));
    device.play_all(hanoi, HANOI_3);
    let there_and_back = ["1-2 1-2", "1-3 1-3"].into_iter().find(|moves| {
        let mut position = game::view(&device, swap).code.parse::<Code>().unwrap().deal();
        position.play(&moves[..3]).is_ok() && !position.is_solved()
    });
    device.play_all(swap, there_and_back.unwrap());
    let backup = device.export();
    (0..12).for_each(|_| drop(device.play_all(&device.deal("hanoi:3"), HANOI_3)));
    device.deal("hanoi:9");
    game::undo(&device, swap).unwrap();
    device.import_data(Cursor::new(backup)).unwrap();
    assert_eq!(game::view(&device, hanoi).code, "hanoi:9");
    let won = device.win(swap, 100);
    assert_eq!(records::wins(&device, Kind::Swap, "swap:2x2", 0).unwrap().wins[0].all_moves, won.moves + 1);
}
