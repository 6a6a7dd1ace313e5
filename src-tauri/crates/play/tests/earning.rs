//! Help belongs to one attempt, except in the daily round.

mod support;

use games::Kind;
use play::{Aid, Seat, View};
use support::{Device, seat};

fn daily(game: Kind) -> Seat {
    seat(game, "daily-2027-03-10")
}

/// As a player who has seen every card.
fn match_every_pair(device: &Device, seat: &Seat) -> View {
    let cards = device.view(seat).code.parse::<games::Code>().unwrap().deal().layout();
    let mut places: Vec<usize> = (1..=cards.len()).collect();
    places.sort_by_key(|place| cards[place - 1]);
    device.play_all(seat, &places.iter().map(|place| format!("{place} ")).collect::<String>())
}

#[test]
fn cards_seen_before_a_restart_count_as_help_in_the_daily_round_and_for_a_pasted_code() {
    let mut device = Device::new();
    for seat in [&daily(Kind::Memory), &device.deal("memory:6#k3f9")] {
        let first = device.play_all(seat, "1 2 3 4");
        assert_eq!(first.aid, None);
        (0..2).for_each(|_| assert_eq!(device.restart(seat).unwrap().code, first.code));
        device.relaunch();
        let won = match_every_pair(&device, seat);
        assert_eq!((won.assisted, won.aid, won.stars, won.perfect), (true, Some(Aid::Seen), Some(1), false));
    }
    let hole = device.daily_round(None).unwrap().holes.remove(3);
    assert_eq!((hole.over_par, hole.win.unwrap().aid), (Some(0), Some(Aid::Seen)));
}

#[test]
fn any_other_restart_deals_the_cards_anew_and_can_earn_everything() {
    let device = Device::new();
    for seat in [&device.deal("memory:6"), &seat(Kind::Memory, "level-6")] {
        let first = device.play_all(seat, "1 2 3 4");
        device.hint(seat).unwrap();
        let second = device.restart(seat).unwrap();
        assert!(second.code != first.code && second.size == first.size);
        let won = match_every_pair(&device, seat);
        assert_eq!((won.aid, won.stars, won.perfect, won.bests.len()), (None, Some(3), true, 3));
    }
}

#[test]
fn a_challenge_earns_every_star_after_a_hint_in_an_earlier_attempt_and_after_its_review() {
    let mut device = Device::new();
    for game in [Kind::Hanoi, Kind::Sliding] {
        let challenge = &seat(game, "challenge-20");
        device.hint(challenge).unwrap();
        let helped = device.win(challenge, 100);
        assert_eq!((helped.aid, helped.stars), (Some(Aid::Coach), Some(1)));
        assert_eq!(device.try_from(helped.id, 1).unwrap().aid, Some(Aid::Coach));
        device.new_game(challenge).unwrap();
        device.relaunch();
        let won = device.win(challenge, 100);
        assert_eq!((won.aid, won.stars, won.perfect), (None, Some(3), true));
        assert_eq!(device.challenges(game).unwrap()[19].stars, Some(3));
    }
}

#[test]
fn a_restart_after_a_hint_can_earn_every_star_and_no_record() {
    let device = Device::new();
    let seat = &device.deal("swap:3x3");
    device.hint(seat).unwrap();
    device.restart(seat).unwrap();
    let won = device.win(seat, 100);
    assert_eq!((won.aid, won.stars, won.bests), (None, Some(3), vec![]));
}

#[test]
fn help_in_the_daily_round_lasts_through_every_way_to_another_attempt() {
    let mut device = Device::new();
    let seat = &daily(Kind::Swap);
    let first = device.play_all(seat, "1-2");
    device.restart(seat).unwrap();
    device.hint(seat).unwrap();
    assert!(device.new_game(seat).unwrap().assisted);
    device.relaunch();
    assert!(device.open_game(&first.code, Some(&first.slot)).unwrap().assisted);
    assert!(device.bring_back(seat, Some(first.id)).unwrap().assisted);
    assert!(!device.view(&support::seat(Kind::Swap, "daily-2027-03-09")).assisted);
}

#[test]
fn a_drill_that_the_coach_played_is_not_done_alone() {
    let device = Device::new();
    let alone = &seat(Kind::Hanoi, "learn-two-alone");
    let is_learnt = || device.course(Kind::Hanoi).unwrap().drills[0].learnt;
    device.lesson(alone).unwrap();
    device.win(alone, 100);
    assert!(!is_learnt());
    device.new_game(alone).unwrap();
    device.win(alone, 100);
    assert!(is_learnt());
}

#[test]
fn a_win_is_perfect_when_it_meets_the_mean_as_that_is_shown() {
    // The means are 7.6 and 9.2 moves, which are shown as 8 and 9.
    for (pairs, shown) in [(5, 8), (6, 9)] {
        for moves in [shown, shown + 1] {
            let device = Device::new();
            let seat = &device.deal(&format!("memory:{pairs}"));
            let View { code, par, .. } = device.view(seat);
            assert_eq!(par.unwrap().moves.round(), f64::from(shown));
            let cards = code.parse::<games::Code>().unwrap().deal().layout();
            let place = |card| cards.iter().position(|&other| other == card).unwrap() + 1;
            device.play_all(seat, &format!("{} {} ", place(0), place(2)).repeat((moves - pairs) as usize));
            let won = match_every_pair(&device, seat);
            assert_eq!((won.moves, won.perfect), (moves, moves == shown));
        }
    }
}

#[test]
fn a_first_attempt_brought_back_counts_only_if_its_restart_was_not_played() {
    for (code, first_move) in [("swap:4x4", "1-2"), ("swap:3x3", "1-2")] {
        for is_restart_won in [false, true] {
            let device = Device::new();
            let seat = &device.deal(code);
            let first = device.play_all(seat, first_move);
            device.restart(seat).unwrap();
            if is_restart_won {
                device.win(seat, 100);
            }
            device.bring_back(seat, Some(first.id)).unwrap();
            if first.offers.undo {
                device.undo(seat).unwrap();
            }
            assert_eq!(device.win(seat, 100).bests.is_empty(), is_restart_won, "{code}");
        }
    }
}

#[test]
fn nothing_done_in_another_slot_counts_against_an_attempt() {
    let mut device = Device::new();
    for hole in device.daily_round(None).unwrap().holes {
        let seat = device.deal(&hole.code);
        device.play(&seat, &device.hint(&seat).unwrap().tip.notation).unwrap();
    }
    device.relaunch();
    assert_eq!(Kind::ALL.map(|game| device.view(&daily(game)).aid), [None; 4]);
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
    drop((lock, device.notices()));
    device.keep_up();
    assert_eq!(device.notices(), [play::HostError::SavesBack.into()]);
    let win = device.daily_round(None).unwrap().holes.remove(3).win.unwrap();
    assert_eq!((win.aid, win.stars, win.counts), (Some(Aid::Seen), Some(1), false));
}
