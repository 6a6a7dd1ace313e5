//! What holds in every game: the clock, history, restarts and refusals.

use games::{Board, Kind, Outcome};
use play::features::{game, upkeep};
use play::{AppError, ClockState, Purpose, View};

use crate::support::{Device, HANOI_3, at_rest, free, key_in};

#[test]
fn the_clock_runs_from_the_first_move_to_the_winning_one() {
    let device = Device::new();
    let key = &device.deal("hanoi:3");
    device.wait(5000);
    assert_eq!(game::view(&device, key).clock, ClockState::Waiting);
    let won = device.play_all(key, HANOI_3);
    assert_eq!((won.solved, won.moves, won.elapsed_ms), (true, 7, 6000));
    device.wait(5000);
    assert_eq!(game::view(&device, key), won);
    assert_eq!(game::play(&device, key, "2-1"), Err(AppError::AlreadyWon.into()));
    assert_eq!(game::undo(&device, key), Err(AppError::AlreadyWon.into()));
}

#[test]
fn no_time_passes_while_paused_suspended_or_in_another_game() {
    let device = Device::new();
    let key = &device.deal("hanoi:3");
    let leaves: [&dyn Fn(); 3] = [&|| drop(game::pause(&device, key)), &|| upkeep::suspend(&device), &|| {
        drop(game::play(&device, &free(Kind::Memory), "1"))
    }];
    for (leave, notation) in leaves.into_iter().zip(HANOI_3.split(' ')) {
        let before = game::play(&device, key, notation).unwrap();
        assert_eq!(before.clock, ClockState::Running);
        leave();
        device.wait(60_000);
        assert_eq!(game::view(&device, key), at_rest(before));
    }
}

#[test]
fn undo_restores_the_count_but_not_the_clock() {
    let device = Device::new();
    let key = &device.deal("sliding:1 2 3/4 5 6/7 0 8");
    let dealt = game::view(&device, key);
    let played = device.play_all(key, "D2 R");
    assert_eq!(played.moves, 3);
    assert_eq!([(); 3].map(|()| game::undo(&device, key).unwrap().moves), [2, 0, 0]);
    let undone = game::view(&device, key);
    assert_eq!((undone.board, undone.elapsed_ms), (dealt.board, 1000));
    game::redo(&device, key).unwrap();
    assert_eq!(game::redo(&device, key), Ok(played));
}

#[test]
fn a_refused_code_or_move_changes_nothing() {
    let device = Device::new();
    let key = &device.deal("sliding:4x4#k3f9");
    let before = game::view(&device, key);
    for code in ["sliding:1 2 3/4 5 6/8 7 0", "sliding:4x4,picture=none", "", &"9".repeat(1 << 20)] {
        assert!(game::open_game(&device, code, None).is_err());
    }
    for notation in ["L9", "1-2", ""] {
        assert!(game::play(&device, key, notation).is_err());
    }
    assert_eq!(game::view(&device, key), before);
}

#[test]
fn a_restart_is_the_same_deal_at_zero() {
    let device = Device::new();
    let key = &device.deal("swap:3x3");
    let dealt = game::view(&device, key);
    device.play_all(key, "1-2 3-4");
    assert_eq!(View { id: dealt.id, ..game::restart(&device, key).unwrap() }, dealt);
}

#[test]
fn a_replaced_game_comes_back_after_many_new_ones() {
    let mut device = Device::new();
    let key = &device.deal("swap:5x3");
    let played = device.play_all(key, "1-2 3-4");
    for _ in 0..30 {
        assert!(game::new_game(&device, key).unwrap().code.starts_with("swap:5x3#"));
    }
    device.relaunch();
    assert_eq!(game::bring_back(&device, key, Some(played.id)), Ok(at_rest(played)));
}

#[test]
fn a_slot_has_a_save_of_its_own() {
    let device = Device::new();
    let before = device.play_all(&device.deal("hanoi:4"), "1-2");
    game::open_game(&device, "hanoi:9", Some("other")).unwrap();
    assert_eq!(game::view(&device, &free(Kind::Hanoi)), before);
    assert_eq!(game::view(&device, &key_in(Kind::Hanoi, "other")).code, "hanoi:9");
}

#[test]
fn the_view_says_what_a_slot_is_for() {
    let device = Device::new();
    let purpose = |slot| game::view(&device, &key_in(Kind::Swap, slot)).purpose;
    assert_eq!(purpose("free"), Purpose::Free);
    assert_eq!(purpose("daily-2027-03-10"), Purpose::Daily { date: "2027-03-10".into() });
    assert_eq!(purpose("level-11"), Purpose::Level { number: 11 });
    assert_eq!(purpose("level-12"), Purpose::Level { number: 12 });
    for other in ["retry", "level-13", "level-03", "daily-2027-3-10", "Free"] {
        assert_eq!(purpose(other), Purpose::Practice, "{other}");
    }
}

#[test]
fn the_view_says_who_won() {
    let device = Device::new();
    for (code, first_turn, outcome) in [
        ("memory:2#a", None, Outcome::Solved),
        ("memory:2,players=2#a", None, Outcome::PlayerWon { player: 1 }),
        ("memory:2,players=2#a", Some([0, 2]), Outcome::PlayerWon { player: 2 }),
        ("memory:2,players=4#a", Some([0, 2]), Outcome::PlayerWon { player: 2 }),
        ("memory:2,players=3,computer=easy#a", None, Outcome::PlayerWon { player: 1 }),
        ("memory:2,players=4,computers=234#a", None, Outcome::ComputerBeaten),
        ("memory:2,computer=easy#a", None, Outcome::ComputerBeaten),
    ] {
        let cards = code.parse::<games::Code>().unwrap().deal().layout();
        let place = |card| (cards.iter().position(|&other| other == card).unwrap() + 1).to_string();
        let moves: Vec<String> = first_turn.into_iter().flatten().chain(0..4).map(place).collect();
        assert_eq!(device.play_all(&device.deal(code), &moves.join(" ")).outcome, Some(outcome), "{code}");
    }
    assert!(device.play_all(&device.deal("hanoi:3"), HANOI_3).perfect);
    assert!(!device.play_all(&device.deal("hanoi:3"), &format!("1-3 3-1 {HANOI_3}")).perfect);
}

#[test]
fn a_mismatch_turns_back_after_one_second() {
    let device = Device::new();
    let key = &device.deal("memory:8#k3f9");
    let open = || match game::view(&device, key).board {
        Board::Memory(board) => board.cards.iter().filter(|card| card.face.is_some()).count(),
        _ => unreachable!(),
    };
    assert_eq!(device.play_all(key, "1 2").settles_in_ms, Some(1000));
    device.wait(999);
    assert_eq!(open(), 2);
    device.wait(1);
    assert_eq!(open(), 0);
    assert_eq!(game::undo(&device, key), Err(AppError::NoUndo.into()));
}

#[test]
fn the_computer_plays_its_own_seats_at_a_table_of_four_and_each_pair_knows_its_finder() {
    let device = Device::new();
    let key = device.deal("memory:6,players=4,computer=hard,computers=13#k3f9");
    assert_eq!(game::play(&device, &key, "1").err(), Some(play::AppError::ComputersTurn.into()));
    assert!(game::view(&device, &key).previewing && !game::resume(&device, &key).unwrap().previewing);
    let mut people = std::collections::BTreeSet::new();
    let board = loop {
        device.wait(2000);
        let view = game::view(&device, &key);
        let games::Board::Memory(board) = view.board else { panic!("not cards") };
        if view.solved {
            break board;
        } else if !board.computers.contains(&(board.turn as u8)) {
            people.insert(board.turn);
            let unmatched = (1..).zip(&board.cards).filter(|(_, card)| card.face.is_none());
            game::play(
                &device,
                &key,
                &unmatched.map(|(place, _): (usize, _)| place).last().unwrap().to_string(),
            )
            .unwrap();
        }
    };
    let found = |player| board.finders.iter().filter(|&&finder| finder == Some(player)).count() as u8 / 2;
    assert_eq!((Vec::from_iter(people), &board.scores[..]), (vec![2, 4], &[1, 2, 3, 4].map(found)[..]));
}
