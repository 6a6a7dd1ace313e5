//! A score is earned: help, or a look at the cards, marks the deal in every slot.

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
fn cards_seen_before_a_restart_earn_no_score() {
    let mut device = Device::new();
    for seat in [&daily(Kind::Memory), &seat(Kind::Memory, "level-6")] {
        assert_eq!(device.play_all(seat, "1 2 3 4").aid, None);
        device.restart(seat).unwrap();
        device.relaunch();
        let won = match_every_pair(&device, seat);
        assert_eq!((won.assisted, won.aid, won.stars, won.perfect), (true, Some(Aid::Seen), Some(1), false));
    }
    let hole = device.daily_round(None).unwrap().holes.remove(3);
    assert_eq!((hole.over_par, hole.win.unwrap().aid), (Some(0), Some(Aid::Seen)));
    assert_eq!(device.levels(Kind::Memory).unwrap()[5].stars, Some(1));
}

#[test]
fn cards_seen_in_a_game_for_two_or_on_another_device_count_as_seen() {
    let (device, other) = (Device::new(), Device::new());
    let code = device.view(&daily(Kind::Memory)).code;
    other.view(&daily(Kind::Memory));
    device.play_all(&device.deal(&code.replace('#', ",players=2#")), "1");
    other.import_from(&device);
    for device in [device, other] {
        assert_eq!(device.view(&daily(Kind::Memory)).aid, Some(Aid::Seen));
    }
}

#[test]
fn a_first_attempt_brought_back_counts_only_if_its_restart_was_not_played() {
    for (code, first_move) in [("memory:6", "1"), ("swap:3x3", "1-2")] {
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
fn a_hint_on_the_dailys_code_in_free_play_marks_the_daily() {
    for is_daily_open in [false, true] {
        let mut device = Device::new();
        for hole in device.daily_round(None).unwrap().holes {
            assert!(!is_daily_open || !device.view(&daily(hole.game)).assisted);
            // The picture is no part of the puzzle.
            let seat = device.deal(&hole.code.replace("picture=orbit", "picture=reef"));
            device.hint(&seat).unwrap();
            assert!(!is_daily_open || device.view(&daily(hole.game)).assisted);
            // Nor does the mark need the save that made it.
            (0..3).for_each(|_| drop(device.new_game(&seat)));
        }
        device.relaunch();
        assert_eq!(Kind::ALL.map(|game| device.view(&daily(game)).aid), [Some(Aid::Coach); 4]);
        assert!(!device.view(&seat(Kind::Hanoi, "daily-2027-03-09")).assisted);
    }
}

#[test]
fn a_hint_on_a_copied_position_marks_its_deal() {
    let device = Device::new();
    let position = device.write_out(&daily(Kind::Sliding), false).unwrap().position;
    device.hint(&device.deal(&format!("sliding:{position}"))).unwrap();
    assert!(device.view(&daily(Kind::Sliding)).assisted);
}

#[test]
fn a_towers_mark_outlasts_the_attempt_that_was_helped_and_no_other_tower_has_it() {
    let mut device = Device::new();
    let seat = &device.deal("hanoi:4");
    let first = device.play_all(seat, "1-2");
    device.restart(seat).unwrap();
    device.hint(seat).unwrap();
    (0..3).for_each(|_| assert!(!device.new_game(seat).unwrap().assisted));
    device.relaunch();
    assert!(device.bring_back(seat, Some(first.id)).unwrap().assisted);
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
