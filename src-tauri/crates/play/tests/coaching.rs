//! Hints, par and replays, through the host.

mod support;

use games::Kind;
use play::{HostError, Seat};
use support::{Device, HANOI_3};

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
        let view = device.open_game(code, None).unwrap();
        let seat = Seat::free(view.game);
        device.play_all(&seat, detour);
        let mut remaining = u32::MAX;
        while !device.view(&seat).solved {
            let hint = device.hint(&seat).unwrap();
            assert!(hint.remaining < remaining || view.game == Kind::Memory, "{code}");
            remaining = hint.remaining;
            device.play(&seat, &hint.tip.notation).unwrap();
        }
        assert_eq!(device.hint(&seat), Err(HostError::AlreadyWon.into()));
        assert_eq!(device.find_par(&seat).unwrap().stars, Some(1));
    }
}

#[test]
fn help_marks_the_attempt_through_a_relaunch() {
    let mut device = Device::new();
    let seat = device.deal("hanoi:4");
    device.play_all(&seat, "1-2");
    device.undo(&seat).unwrap();
    assert!(!device.find_par(&seat).unwrap().assisted);
    device.lesson(&seat).unwrap();
    device.relaunch();
    assert!(device.view(&seat).assisted);
    assert!(!device.new_game(&seat).unwrap().assisted);
}

#[test]
fn a_par_that_is_not_proved_says_so() {
    let device = Device::new();
    let par = |code| device.find_par(&device.deal(code)).unwrap().par.unwrap();
    assert_eq!(par("sliding:8 6 7/2 5 4/3 0 1"), coach::Par { moves: 31.0, exact: true });
    assert!(!par("sliding:7x7#a").exact);
}

#[test]
fn a_win_is_replayed_at_its_pace_and_can_be_tried_from_any_move() {
    let device = Device::new();
    let seat = device.deal("hanoi:3");
    let won = device.play_all(&seat, HANOI_3);
    let replay = device.replay(won.id).unwrap();
    assert_eq!((replay.moves.join(" "), replay.times[6]), (HANOI_3.into(), 6000));
    let retry = device.try_from(won.id, 3).unwrap();
    assert_eq!(retry.board, device.replay_view(won.id, 3).unwrap().board);
    assert_eq!((retry.moves, retry.assisted), (3, true));
    assert_eq!(device.view(&seat), won);
}

#[test]
fn a_fifteen_game_is_written_as_speed_solvers_do() {
    let device = Device::new();
    let seat = device.deal("sliding:1 2 3/0 5 6/4 7 8");
    let written = device.write_out(&seat, true).unwrap();
    assert_eq!((&written.position[..], written.solution.as_deref()), ("1 2 3/0 5 6/4 7 8", Some("UL2")));
}

/// Over twenty games, for a player who turns cards at random.
fn moves_against_computer(skill: &str) -> u32 {
    let device = Device::new();
    let game = |seed| {
        let seat = device.deal(&format!("memory:10,computer={skill}#{seed}"));
        for card in (0_u32..).map(|turn| (turn.wrapping_mul(2_654_435_761) >> 16) % 20 + 1) {
            let view = device.view(&seat);
            let games::Board::Memory(board) = view.board else { unreachable!() };
            if view.solved {
                return view.moves;
            } else if board.turn == 2 {
                assert_eq!(device.play(&seat, "1"), Err(HostError::ComputersTurn.into()));
                device.wait(view.settles_in_ms.unwrap());
            } else {
                device.play(&seat, &card.to_string()).unwrap();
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
