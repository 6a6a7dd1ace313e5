//! Drills, challenges and stages, through the host.

mod support;

use coach::Fault;
use games::Kind;
use play::{HostError, Seat, View};
use support::{Device, HANOI_3, seat};

fn follow_lesson(device: &Device, seat: &Seat) -> View {
    loop {
        let view = device.play(seat, &device.lesson(seat).unwrap().tip.notation).unwrap();
        assert_eq!(view.fault, None);
        if view.solved {
            return view;
        }
    }
}

/// By the lesson, found apart from the host.
fn do_alone(device: &Device, seat: &Seat) -> View {
    let start = device.view(seat).code.parse::<games::Code>().unwrap().deal();
    let moves: Vec<String> = coach::teach(&start).unwrap().tips.into_iter().map(|tip| tip.notation).collect();
    device.play_all(seat, &moves.join(" "))
}

#[test]
fn each_drill_is_watched_then_done_with_marks_and_then_alone() {
    let (device, other) = (Device::new(), Device::new());
    for game in [Kind::Hanoi, Kind::Sliding] {
        for (at, drill) in device.course(game).unwrap().drills.into_iter().enumerate() {
            let listed = || device.course(game).unwrap().drills.remove(at);
            let phase = |phase| seat(game, &format!("learn-{}-{phase}", drill.name));
            assert_eq!(seat(game, &drill.slot), phase("watch"));
            let watched = follow_lesson(&device, &phase("watch"));
            assert_eq!((watched.stars, listed().stars), (None, None));
            let marked = follow_lesson(&device, &phase("marks"));
            assert_eq!((&marked.code, listed().stars, listed().learnt), (&watched.code, Some(1), false));
            let alone = do_alone(&device, &seat(game, &listed().slot));
            assert_ne!(alone.code, watched.code);
            assert_eq!((alone.stars, listed().stars, listed().learnt), (Some(3), Some(3), true));
        }
        other.import_from(&device);
        assert_eq!(other.course(game), device.course(game));
    }
    assert_eq!(device.win_count(), 0);
    assert!(!device.open_game("hanoi:3", None).unwrap().assisted);
}

#[test]
fn a_wrong_move_is_answered_at_once_and_can_be_taken_back() {
    let mut device = Device::new();
    let alone = seat(Kind::Hanoi, "learn-tower-alone");
    device.open_game("hanoi:3,start=111", Some("learn-tower-alone")).unwrap();
    let fault = Some(Fault::BlocksPeg { disc: 1, peg: 3, larger: 2 });
    assert_eq!(device.play(&alone, "1-3").unwrap().fault, fault);
    device.relaunch();
    assert_eq!(device.view(&alone).fault, fault);
    assert_eq!(device.undo(&alone).unwrap().fault, None);
    assert_eq!(device.play_all(&alone, HANOI_3).stars, Some(2));

    device.new_game(&alone).unwrap();
    assert_eq!(follow_lesson(&device, &alone).stars, Some(1));
    // There are so few such towers that the helped one comes round again.
    for _ in 0..20 {
        assert!(!device.new_game(&alone).unwrap().assisted);
    }
    assert_eq!(device.course(Kind::Hanoi).unwrap().drills[1].stars, Some(2));
}

#[test]
fn a_challenge_earns_three_stars_only_at_par() {
    let device = Device::new();
    for game in [Kind::Hanoi, Kind::Sliding] {
        let challenges = device.challenges(game).unwrap();
        let last = seat(game, &challenges[59].slot);
        let par = device.find_par(&last).unwrap().par.unwrap().moves as u32;
        assert_eq!(device.view(&last).star_limits.unwrap()[0], par);
        assert_eq!(device.win(&last, 100).stars, Some(3));
        assert_eq!(device.new_game(&last).unwrap().code, challenges[59].code);
        let stars: Vec<u8> = device.challenges(game).unwrap().iter().filter_map(|one| one.stars).collect();
        assert_eq!(stars, [3]);
    }
    assert_eq!((device.win_count(), device.challenges(Kind::Swap)), (0, Ok(vec![])));
}

#[test]
fn stages_have_their_moves_pars_slips_and_times() {
    let device = Device::new();
    let id = device.play_all(&device.deal("sliding:1 2 0/4 5 3/7 8 6"), "U R2 L2 U").id;
    let stages = device.stages(id).unwrap();
    let figures: Vec<_> =
        stages.iter().map(|stage| (stage.moves, stage.par, stage.slips, stage.elapsed_ms)).collect();
    assert_eq!(figures, [(1, 1, 0, 0), (5, 1, 1, 3000)]);
    assert!(device.replay_view_along(id, stages[1].step, &stages[1].way).unwrap().solved);

    let drill = device.drill_stage(id, 0).unwrap();
    let won = device.play(&seat(Kind::Sliding, &drill.slot), "U").unwrap();
    assert_eq!((won.solved, won.stars, device.win_count()), (true, Some(3), 1));

    let tower = device.play_all(&device.deal("hanoi:3"), HANOI_3);
    assert_eq!(device.stages(tower.id), Err(HostError::NotInThisGame.into()));
    assert_eq!(device.stages(1), Err(HostError::NoSuchReplay.into()));
}

#[test]
fn a_practice_restarts_at_its_chosen_move() {
    let mut device = Device::new();
    let won = device.play_all(&device.deal("hanoi:3"), HANOI_3);
    let begun = device.try_from(won.id, 3).unwrap();
    let practice = seat(Kind::Hanoi, &begun.slot);
    device.undo(&practice).unwrap();
    device.play(&practice, "2-1").unwrap();
    device.relaunch();
    let again = device.restart(&practice).unwrap();
    assert_eq!((again.moves, again.board), (3, begun.board));
}

#[test]
fn a_hint_at_the_deal_shows_the_figure_that_par_does() {
    let mut device = Device::new();
    for code in ["sliding:8x8#a", "swap:7x7,joined#a"] {
        let seat = device.deal(code);
        device.hint(&seat).unwrap();
        device.find_par(&seat).unwrap();
        for _ in 0..2 {
            assert_eq!(
                f64::from(device.hint(&seat).unwrap().remaining),
                device.view(&seat).par.unwrap().moves
            );
            device.restart(&seat).unwrap();
            device.relaunch();
        }
    }
}
