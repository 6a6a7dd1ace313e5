//! Tests hints, par and replays through the app's commands.

use games::Kind;
use play::AppError;
use play::features::{coaching, game, review};

use crate::support::{Device, HANOI_3, free};

#[test]
fn following_hints_wins_every_game_from_any_position() {
    let device = Device::new();
    for (code, detour) in [
        ("hanoi:5,pegs=4", "1-3 1-4"),
        ("sliding:4x3#a", ""),
        ("sliding:5x5#a", ""),
        ("swap:4x3#a", "1-2"),
        ("memory:6#a", "5 9 2"),
    ] {
        let view = game::open_game(&device, code, None).unwrap();
        let key = free(view.game);
        device.play_all(&key, detour);
        let mut remaining = u32::MAX;
        while !game::view(&device, &key).solved {
            let hint = coaching::hint(&device, &key).unwrap();
            assert!(hint.remaining < remaining || view.game == Kind::Memory, "{code}");
            remaining = hint.remaining;
            game::play(&device, &key, &hint.tip.notation).unwrap();
        }
        assert_eq!(coaching::hint(&device, &key), Err(AppError::AlreadyWon.into()));
        assert_eq!(coaching::find_par(&device, &key).unwrap().stars, Some(1));
    }
}

#[test]
fn help_marks_the_attempt_through_a_relaunch() {
    let mut device = Device::new();
    let key = device.deal("hanoi:4");
    device.play_all(&key, "1-2");
    game::undo(&device, &key).unwrap();
    assert!(coaching::find_par(&device, &key).unwrap().aid.is_none());
    coaching::lesson(&device, &key).unwrap();
    device.relaunch();
    assert!(game::view(&device, &key).aid.is_some());
    assert!(game::new_game(&device, &key).unwrap().aid.is_none());
}

#[test]
fn a_par_that_is_not_proved_says_so() {
    let device = Device::new();
    let par = |code| coaching::find_par(&device, &device.deal(code)).unwrap().par.unwrap();
    assert_eq!(par("sliding:8 6 7/2 5 4/3 0 1"), coach::Par { moves: 31.0, kind: coach::ParKind::Proved });
    assert_eq!(par("sliding:7x7#a").kind, coach::ParKind::Found);
}

#[test]
fn a_win_is_replayed_at_its_pace_and_can_be_tried_from_any_move() {
    let device = Device::new();
    let key = device.deal("hanoi:3");
    let won = device.play_all(&key, HANOI_3);
    let replay = review::replay(&device, won.id).unwrap();
    assert_eq!((replay.moves.join(" "), replay.times[6]), (HANOI_3.into(), 6000));
    let retry = game::try_from(&device, won.id, 3).unwrap();
    assert_eq!(retry.board, review::replay_view(&device, won.id, 3, &[]).unwrap().board);
    assert_eq!((retry.moves, retry.aid.is_some()), (3, true));
    assert_eq!(game::view(&device, &key), won);
}

#[test]
fn a_fifteen_game_is_written_as_speed_solvers_do() {
    let device = Device::new();
    let key = device.deal("sliding:1 2 3/0 5 6/4 7 8");
    let written = coaching::write_out(&device, &key, true).unwrap();
    assert_eq!((&written.position[..], written.solution.as_deref()), ("1 2 3/0 5 6/4 7 8", Some("UL2")));
}

/// Counts the moves of twenty games in which the player turns cards at random.
fn moves_against_computer(skill: &str) -> u32 {
    let device = Device::new();
    let game = |seed| {
        let key = device.deal(&format!("memory:10,computer={skill}#{seed}"));
        for card in (0_u32..).map(|turn| (turn.wrapping_mul(2_654_435_761) >> 16) % 20 + 1) {
            let view = game::view(&device, &key);
            let games::Board::Memory(board) = view.board else { unreachable!() };
            if view.solved {
                return view.moves;
            } else if board.turn == 2 {
                assert_eq!(game::play(&device, &key, "1"), Err(AppError::ComputersTurn.into()));
                device.wait(view.settles_in_ms.unwrap());
            } else {
                game::play(&device, &key, &card.to_string()).unwrap();
            }
        }
        unreachable!()
    };
    (0..20).map(game).sum()
}

#[test]
fn a_better_computer_ends_a_game_sooner() {
    let [easy, medium, hard] = ["easy", "medium", "hard"].map(moves_against_computer);
    assert!(easy > medium && medium > hard, "{easy} {medium} {hard}");
}
