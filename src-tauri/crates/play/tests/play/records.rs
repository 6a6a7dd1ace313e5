//! What sets a record, the daily round and the levels.

use games::Kind;
use play::features::{coaching, daily, game, home, progression, records, upkeep};
use play::{AppError, Best};

use crate::support::{Device, HANOI_3, free, key_in};

fn counted(device: &Device, game: Kind) -> usize {
    records::records(device, game, None).unwrap().progress.len()
}

fn play_round(device: &Device, date: &str) {
    for game in Kind::ALL {
        device.win(&key_in(game, &format!("daily-{date}")), 100);
    }
}

#[test]
fn only_an_unaided_win_sets_a_record_and_only_once() {
    let mut device = Device::new();
    let hanoi = device.deal("hanoi:3");
    device.play_all(&hanoi, "1-2 1-3");
    game::new_game(&device, &hanoi).unwrap();
    coaching::hint(&device, &hanoi).unwrap();
    assert_eq!(device.play_all(&hanoi, HANOI_3).bests, []);
    assert_eq!(counted(&device, Kind::Hanoi), 0);

    game::new_game(&device, &hanoi).unwrap();
    assert_eq!(device.play_all(&hanoi, HANOI_3).bests, [Best::Time, Best::Moves, Best::Par]);
    device.relaunch();
    game::resume(&device, &hanoi).unwrap();
    assert_eq!(counted(&device, Kind::Hanoi), 1);
    assert_eq!(
        records::records(&device, Kind::Hanoi, None)
            .unwrap()
            .sizes
            .iter()
            .map(|size| (&size.code[..], size.wins))
            .collect::<Vec<_>>(),
        [("hanoi:3", 2)]
    );
}

#[test]
fn a_pasted_code_or_a_restarted_shuffle_is_not_fresh_but_a_tower_is() {
    let device = Device::new();
    device.win(&device.deal("swap:3x3#a"), 100);
    let swap = device.deal("swap:3x3");
    game::restart(&device, &swap).unwrap();
    device.win(&swap, 100);
    assert_eq!(counted(&device, Kind::Swap), 0);
    device.win(&device.deal("swap:3x3"), 100);
    assert_eq!(counted(&device, Kind::Swap), 1);

    let hanoi = device.deal("hanoi:3");
    game::restart(&device, &hanoi).unwrap();
    device.win(&hanoi, 100);
    assert_eq!(counted(&device, Kind::Hanoi), 1);
}

#[test]
fn a_record_for_moves_counts_the_undone_ones() {
    let device = Device::new();
    let hanoi = device.deal("hanoi:3");
    device.play_all(&hanoi, "1-3");
    game::undo(&device, &hanoi).unwrap();
    assert_eq!(device.play_all(&hanoi, HANOI_3).moves, 7);
    assert_eq!(records::records(&device, Kind::Hanoi, None).unwrap().holders[1].win.all_moves, 8);
    assert!(device.win(&device.deal("hanoi:3"), 5000).bests.contains(&Best::Moves));
}

#[test]
fn an_average_drops_the_best_and_the_worst() {
    let device = Device::new();
    for pace in [9000, 100, 1000, 2000, 6000, 50_000] {
        device.win(&device.deal("hanoi:3"), pace);
    }
    let records = records::records(&device, Kind::Hanoi, None).unwrap();
    // The clock starts with the first of seven moves.
    assert_eq!((records.average_of_5_ms, records.average_of_12_ms), (Some(6 * 3000), None));
    assert_eq!(records.holders[0].win.elapsed_ms, 600);
}

#[test]
fn each_days_deals_are_pinned() {
    let device = Device::new();
    let deals = |date| {
        let daily_games = daily::daily_round(&device, Some(date)).unwrap().games;
        daily_games
            .iter()
            .map(|daily_game| format!("{} {}", daily_game.code, daily_game.par))
            .collect::<Vec<_>>()
    };
    let days = ["2026-01-01", "2026-12-31", "2027-03-10"].map(deals).concat();
    assert_eq!(
        days,
        [
            "hanoi:5,scattered#2026-01-01-1 25",
            "sliding:3x3,picture=harbour#2026-01-01-1 21",
            "swap:5x4,picture=forest#2026-01-01-1 14",
            "memory:8,deck=pictures#2026-01-01-1 12",
            "hanoi:5,scattered#2026-12-31-1 21",
            "sliding:3x3,picture=orbit#2026-12-31-1 24",
            "swap:5x4,picture=balloons#2026-12-31-1 15",
            "memory:8,deck=partners#2026-12-31-1 12",
            "hanoi:5,scattered#2027-03-10-2 29",
            "sliding:3x3,picture=balloons#2027-03-10-1 21",
            "swap:5x4,picture=orbit#2027-03-10-1 15",
            "memory:8,deck=partners#2027-03-10-1 12"
        ]
    );
}

#[test]
fn a_round_is_scored_against_par_and_leaves_free_play_alone() {
    let device = Device::new();
    let in_progress = device.play_all(&device.deal("swap:4x4"), "1-2");
    play_round(&device, "2027-03-10");
    let round = daily::daily_round(&device, None).unwrap();
    assert_eq!(
        round.games[..3].iter().map(|daily_game| daily_game.over_par).collect::<Vec<_>>(),
        [Some(0); 3]
    );
    assert_eq!((round.over_par, round.today.won), (round.games[3].over_par, 4));
    assert_eq!(game::view(&device, &free(Kind::Swap)).board, in_progress.board);
    assert_eq!(daily::daily_round(&device, Some("2027-03-11")), Err(AppError::NoSuchRound.into()));
}

#[test]
fn midnight_a_new_time_zone_and_a_clock_set_back_lose_nothing() {
    let device = Device::new();
    play_round(&device, "2027-03-09");
    device.set_wall_clock("2027-03-10T23:59:59+01:00");
    play_round(&device, "2027-03-10");
    let standing = || {
        let today = home::overview(&device).today;
        (today.date.to_string(), today.won, today.streak)
    };
    assert_eq!(standing(), ("2027-03-11".into(), 0, 2));
    device.set_wall_clock("2027-03-10T15:05:00-08:00");
    assert_eq!(standing(), ("2027-03-10".into(), 4, 2));
    device.set_wall_clock("2020-01-01T00:00:00+00:00");
    assert_eq!(
        (standing().2, daily::daily_round(&device, Some("2027-03-10")).unwrap().games[0].over_par),
        (2, Some(0))
    );
    device.set_wall_clock("2027-03-12T00:00:00+01:00");
    assert_eq!(standing().2, 0);
}

#[test]
fn a_round_finished_under_a_later_date_does_not_pin_the_streak() {
    let device = Device::new();
    for date in ["2031-01-01", "2027-03-08", "2027-03-09", "2027-03-10"] {
        play_round(&device, date);
    }
    assert_eq!(home::overview(&device).today.streak, 3);
    device.set_wall_clock("2027-03-12T12:00:00+01:00");
    assert_eq!(home::overview(&device).today.streak, 0);
}

#[test]
fn the_first_win_of_a_round_scores_even_if_the_clock_is_then_set_back() {
    let (device, other) = (Device::new(), Device::new());
    let daily = &key_in(Kind::Swap, "daily-2027-03-10");
    device.play_all(daily, "1-2 1-2");
    device.win(daily, 100);
    device.set_wall_clock("2027-03-10T08:00:00+01:00");
    game::restart(&device, daily).unwrap();
    device.win(daily, 100);
    other.import_from(&device);
    for device in [device, other] {
        assert_eq!(daily::daily_round(&device, None).unwrap().games[2].over_par, Some(2));
    }
}

#[test]
fn a_win_made_before_par_was_known_gets_its_stars() {
    let mut device = Device::new();
    let level = &key_in(Kind::Sliding, "level-3");
    let position = game::view(&device, level).code.parse::<games::Code>().unwrap().deal();
    for tip in coach::solve(&position, &coach::Budget::untimed()).tips {
        assert_eq!(game::play(&device, level, &tip.notation).unwrap().stars, None);
    }
    game::new_game(&device, level).unwrap();
    device.relaunch();
    upkeep::keep_up(&device);
    assert_eq!(device.step(Kind::Sliding, "level-3").unwrap().stars, Some(3));
}

#[test]
fn every_level_deals_and_a_win_keeps_its_best_stars() {
    let device = Device::new();
    let photo = device.add_photo(10);
    for game in Kind::ALL {
        for level in progression::path(&device, game).unwrap().steps {
            assert!(!game::view(&device, &key_in(game, &level.slot)).solved);
        }
    }
    assert_eq!(game::view(&device, &key_in(Kind::Swap, "level-2")).pictures[0].picture, photo.id);
    let first = key_in(Kind::Hanoi, "level-1");
    device.win(&first, 100);
    game::new_game(&device, &first).unwrap();
    coaching::hint(&device, &first).unwrap();
    device.win(&first, 100);
    assert_eq!(
        home::overview(&device).stars,
        progression::StarCount { earned: 3, total: 3 * (17 + 48 + 120) }
    );
}
