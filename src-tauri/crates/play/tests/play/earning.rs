//! Help belongs to one attempt, except in the daily round.

use games::Kind;
use play::features::{coaching, daily, game, home, progression, upkeep};
use play::{Aid, SaveKey, View};

use crate::support::{self, Device, key_in};

fn daily(game: Kind) -> SaveKey {
    key_in(game, "daily-2027-03-10")
}

/// Wins the game as a player who knows every card would.
fn match_every_pair(device: &Device, key: &SaveKey) -> View {
    let cards = game::view(device, key).code.parse::<games::Code>().unwrap().deal().layout();
    let mut places: Vec<usize> = (1..=cards.len()).collect();
    places.sort_by_key(|place| cards[place - 1]);
    device.play_all(key, &places.iter().map(|place| format!("{place} ")).collect::<String>())
}

#[test]
fn cards_seen_before_a_restart_count_as_help_in_the_daily_round_and_for_a_pasted_code() {
    let mut device = Device::new();
    for key in [&daily(Kind::Memory), &device.deal("memory:6#k3f9")] {
        let first = device.play_all(key, "1 2 3 4");
        assert_eq!(first.aid, None);
        (0..2).for_each(|_| assert_eq!(game::restart(&device, key).unwrap().code, first.code));
        device.relaunch();
        let won = match_every_pair(&device, key);
        assert_eq!((won.aid, won.stars, won.perfect), (Some(Aid::Seen), Some(1), false));
    }
    let daily_game = daily::daily_round(&device, None).unwrap().games.remove(3);
    assert_eq!((daily_game.over_par, daily_game.win.unwrap().aid), (Some(0), Some(Aid::Seen)));
}

#[test]
fn any_other_restart_deals_the_cards_anew_and_can_earn_everything() {
    let device = Device::new();
    for key in [&device.deal("memory:6"), &key_in(Kind::Memory, "level-6")] {
        let first = device.play_all(key, "1 2 3 4");
        coaching::hint(&device, key).unwrap();
        let second = game::restart(&device, key).unwrap();
        assert!(second.code != first.code && second.size == first.size);
        let won = match_every_pair(&device, key);
        assert_eq!((won.aid, won.stars, won.perfect, won.bests.len()), (None, Some(3), true, 3));
    }
}

#[test]
fn a_challenge_earns_every_star_after_a_hint_in_an_earlier_attempt_and_after_its_review() {
    let mut device = Device::new();
    for game in [Kind::Hanoi, Kind::Sliding] {
        let challenge = &key_in(game, "challenge-20");
        coaching::hint(&device, challenge).unwrap();
        let helped = device.win(challenge, 100);
        assert_eq!((helped.aid, helped.stars), (Some(Aid::Coach), Some(1)));
        assert_eq!(game::try_from(&device, helped.id, 1).unwrap().aid, Some(Aid::Coach));
        game::new_game(&device, challenge).unwrap();
        device.relaunch();
        let won = device.win(challenge, 100);
        assert_eq!((won.aid, won.stars, won.perfect), (None, Some(3), true));
        assert_eq!(device.step(game, "challenge-20").unwrap().stars, Some(3));
    }
}

#[test]
fn a_restart_after_a_hint_can_earn_every_star_and_no_record() {
    let device = Device::new();
    let key = &device.deal("swap:3x3");
    coaching::hint(&device, key).unwrap();
    game::restart(&device, key).unwrap();
    let won = device.win(key, 100);
    assert_eq!((won.aid, won.stars, won.bests), (None, Some(3), vec![]));
}

#[test]
fn help_in_the_daily_round_lasts_through_every_way_to_another_attempt() {
    let mut device = Device::new();
    let key = &daily(Kind::Swap);
    let first = device.play_all(key, "1-2");
    game::restart(&device, key).unwrap();
    coaching::hint(&device, key).unwrap();
    assert!(game::new_game(&device, key).unwrap().aid.is_some());
    device.relaunch();
    assert!(game::open_game(&device, &first.code, Some(&first.slot)).unwrap().aid.is_some());
    assert!(game::bring_back(&device, key, Some(first.id)).unwrap().aid.is_some());
    assert!(game::view(&device, &support::key_in(Kind::Swap, "daily-2027-03-09")).aid.is_none());
}

#[test]
fn a_drill_that_the_coach_played_is_not_done_alone() {
    let device = Device::new();
    let alone = &key_in(Kind::Hanoi, "learn-two-alone");
    let is_learnt = || progression::path(&device, Kind::Hanoi).unwrap().steps[0].done;
    coaching::lesson(&device, alone).unwrap();
    device.win(alone, 100);
    assert!(!is_learnt());
    game::new_game(&device, alone).unwrap();
    device.win(alone, 100);
    assert!(is_learnt());
}

#[test]
fn a_win_is_perfect_when_it_meets_the_mean_as_that_is_shown() {
    // The means are 7.6 and 9.2 moves, which are shown as 8 and 9.
    for (pairs, shown) in [(5, 8), (6, 9)] {
        for moves in [shown, shown + 1] {
            let device = Device::new();
            let key = &device.deal(&format!("memory:{pairs}"));
            let View { code, par, .. } = game::view(&device, key);
            assert_eq!(par.unwrap().moves.round(), f64::from(shown));
            let cards = code.parse::<games::Code>().unwrap().deal().layout();
            let place = |card| cards.iter().position(|&other| other == card).unwrap() + 1;
            device.play_all(key, &format!("{} {} ", place(0), place(2)).repeat((moves - pairs) as usize));
            let won = match_every_pair(&device, key);
            assert_eq!((won.moves, won.perfect), (moves, moves == shown));
        }
    }
}

#[test]
fn a_first_attempt_brought_back_counts_only_if_its_restart_was_not_played() {
    for (code, first_move) in [("swap:4x4", "1-2"), ("swap:3x3", "1-2")] {
        for is_restart_won in [false, true] {
            let device = Device::new();
            let key = &device.deal(code);
            let first = device.play_all(key, first_move);
            game::restart(&device, key).unwrap();
            if is_restart_won {
                device.win(key, 100);
            }
            game::bring_back(&device, key, Some(first.id)).unwrap();
            if first.offers.undo {
                game::undo(&device, key).unwrap();
            }
            assert_eq!(device.win(key, 100).bests.is_empty(), is_restart_won, "{code}");
        }
    }
}

#[test]
fn nothing_done_in_another_slot_counts_against_an_attempt() {
    let mut device = Device::new();
    for daily_game in daily::daily_round(&device, None).unwrap().games {
        let key = device.deal(&daily_game.code);
        game::play(&device, &key, &coaching::hint(&device, &key).unwrap().tip.notation).unwrap();
    }
    device.relaunch();
    assert_eq!(Kind::ALL.map(|game| game::view(&device, &daily(game)).aid), [None; 5]);
}

#[test]
fn a_win_made_while_the_saves_were_locked_is_judged_when_they_open() {
    let mut device = Device::new();
    device.play_all(&daily(Kind::Memory), "1 2 3 4");
    let mut lock = None;
    device.relaunch_after(|folder| {
        let other = rusqlite::Connection::open(folder.join("parfour.db")).unwrap();
        other.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();
        lock = Some(other);
    });
    assert!(!match_every_pair(&device, &daily(Kind::Memory)).saved);
    drop((lock, home::notices(&device)));
    upkeep::keep_up(&device);
    assert_eq!(home::notices(&device), [play::AppError::SavesBack.into()]);
    let win = daily::daily_round(&device, None).unwrap().games.remove(3).win.unwrap();
    assert_eq!((win.aid, win.stars, win.counts), (Some(Aid::Seen), Some(1), false));
}
