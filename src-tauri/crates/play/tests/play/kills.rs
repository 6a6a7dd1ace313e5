//! A process that plays and imports is killed at random moments.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use games::{Code, Kind};
use play::Running;
use play::features::album::Incoming;
use play::features::{album, game, home, photos};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::{free, real_environment};

const ROUNDS: u32 = 200;
const CODE: &str = "swap:12x12#a";
const FOLDER: &str = "FOLDER_OF_THE_PROCESS_TO_KILL";

fn nth_move(number: u32) -> String {
    format!("{}-{}", number % 61 + 1, number % 79 + 62)
}

/// Plays and imports until it is killed, and prints each result that the app has acknowledged.
fn play_and_import(running: &Running) {
    thread::scope(|scope| {
        scope.spawn(|| {
            loop {
                let [red, green, blue] = rand::random();
                let photo =
                    Incoming::Pixels { size: (64, 64), rgba: [red, green, blue, 255].repeat(64 * 64) };
                println!(
                    "photo {}",
                    album::import_photos(&running.job(), [photo].into_iter(), None).added[0].id
                );
            }
        });
        let app = running.app();
        for number in game::view(&app, &free(Kind::Swap)).moves.. {
            println!("moves {}", game::play(&app, &free(Kind::Swap), &nth_move(number)).unwrap().moves);
            thread::sleep(Duration::from_micros(200));
        }
    });
}

#[test]
fn every_acknowledged_move_and_photo_outlives_a_kill() {
    if let Some(folder) = env::var_os(FOLDER) {
        return play_and_import(&play::launch(folder.as_ref(), real_environment()));
    }
    let folder = tempfile::tempdir().unwrap();
    let open = || play::launch(folder.path(), real_environment()).job();
    let mut photos = Vec::new();
    let moments = &mut ChaCha8Rng::seed_from_u64(7);
    for round in 0..ROUNDS {
        // A new game now and then keeps each load short.
        let before = if round % 10 == 0 {
            game::open_game(&open(), CODE, None).unwrap()
        } else {
            game::view(&open(), &free(Kind::Swap))
        };
        let mut player = Command::new(env::current_exe().unwrap());
        let mut player = player
            .args(["--nocapture", "every_acknowledged_move_and_photo"])
            .env(FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(player.stdout.take().unwrap()).lines().map(Result::unwrap);
        // Most kills land in play, and the rest while the saves are being opened.
        let first = (round % 5 > 0).then(|| lines.find(|line| line.contains("moves "))).flatten();
        thread::sleep(Duration::from_micros(moments.random_range(0..20_000)));
        player.kill().unwrap();
        player.wait().unwrap();

        let mut acknowledged = before.moves;
        for line in first.into_iter().chain(lines) {
            acknowledged =
                line.split_once("moves ").map_or(acknowledged, |(_, moves)| moves.parse().unwrap());
            photos.extend(line.split_once("photo ").map(|(_, id)| id.to_owned()));
        }
        let job = open();
        let view = game::view(&job, &free(Kind::Swap));
        assert!((acknowledged..=acknowledged + 1).contains(&view.moves), "round {round}");
        let mut expected = CODE.parse::<Code>().unwrap().deal();
        (0..view.moves).for_each(|number| drop(expected.play(&nth_move(number))));
        assert_eq!((view.board, home::startup(&job).notices), (expected.board(), Vec::new()));
    }

    let job = open();
    let library = photos::pictures(&job).unwrap();
    assert!(!photos.is_empty() && photos.iter().all(|id| library.iter().any(|info| info.id == *id)));
    assert!(library.iter().all(|info| photos::preview(&job, &info.id, 16).is_ok()));
    for file in fs::read_dir(folder.path().join("pictures")).unwrap() {
        assert!(
            fs::read(file.unwrap().path()).unwrap().ends_with(&[0xff, 0xd9]),
            "a JPEG ends with its marker"
        );
    }
}
