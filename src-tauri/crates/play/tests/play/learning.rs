//! Tests drills, challenges and stages through the app's commands.

use coach::Fault;
use games::Kind;
use play::features::progression::Topic;
use play::features::{coaching, game, progression, review};
use play::{AppError, SaveKey, View};

use crate::support::{Device, HANOI_3, key_in};

fn follow_lesson(device: &Device, key: &SaveKey) -> View {
    loop {
        let view = game::play(device, key, &coaching::lesson(device, key).unwrap().tip.notation).unwrap();
        assert_eq!(view.fault, None);
        if view.solved {
            return view;
        }
    }
}

/// Plays the lesson's moves. They come straight from the coach, so the app does not count them as help.
fn do_alone(device: &Device, key: &SaveKey) -> View {
    let start = game::view(device, key).code.parse::<games::Code>().unwrap().deal();
    let moves: Vec<String> = coach::teach(&start).unwrap().tips.into_iter().map(|tip| tip.notation).collect();
    device.play_all(key, &moves.join(" "))
}

#[test]
fn each_drill_is_watched_then_done_with_marks_and_then_alone() {
    let (device, other) = (Device::new(), Device::new());
    for game in [Kind::Hanoi, Kind::Sliding] {
        for (at, drill) in progression::path(&device, game).unwrap().steps.into_iter().enumerate() {
            let Topic::Drill { name } = drill.topic else { continue };
            let listed = || progression::path(&device, game).unwrap().steps.remove(at);
            let phase = |phase| key_in(game, &format!("learn-{name}-{phase}"));
            assert_eq!(key_in(game, &drill.slot), phase("watch"));
            let watched = follow_lesson(&device, &phase("watch"));
            assert_eq!((watched.stars, listed().stars), (None, None));
            let marked = follow_lesson(&device, &phase("marks"));
            assert_eq!((&marked.code, listed().stars, listed().done), (&watched.code, Some(1), false));
            let alone = do_alone(&device, &key_in(game, &listed().slot));
            assert_ne!(alone.code, watched.code);
            assert_eq!((alone.stars, listed().stars, listed().done), (Some(3), Some(3), true));
        }
        other.import_from(&device);
        assert_eq!(progression::path(&other, game), progression::path(&device, game));
    }
    assert_eq!(device.win_count(), 0);
    assert!(game::open_game(&device, "hanoi:3", None).unwrap().aid.is_none());
}

#[test]
fn a_wrong_move_is_answered_at_once_and_can_be_taken_back() {
    let mut device = Device::new();
    let alone = key_in(Kind::Hanoi, "learn-tower-alone");
    game::open_game(&device, "hanoi:3,start=111", Some("learn-tower-alone")).unwrap();
    let fault = Some(Fault::BlocksPeg { disc: 1, peg: 3, larger: 2 });
    assert_eq!(game::play(&device, &alone, "1-3").unwrap().fault, fault);
    device.relaunch();
    assert_eq!(game::view(&device, &alone).fault, fault);
    assert_eq!(game::undo(&device, &alone).unwrap().fault, None);
    assert_eq!(device.play_all(&alone, HANOI_3).stars, Some(2));

    game::new_game(&device, &alone).unwrap();
    assert_eq!(follow_lesson(&device, &alone).stars, Some(1));
    // There are so few such towers that the helped one comes round again.
    for _ in 0..20 {
        assert!(game::new_game(&device, &alone).unwrap().aid.is_none());
    }
    assert_eq!(progression::path(&device, Kind::Hanoi).unwrap().steps[1].stars, Some(2));
}

#[test]
fn a_challenge_earns_three_stars_only_at_par() {
    let device = Device::new();
    for game in [Kind::Hanoi, Kind::Sliding] {
        let last = key_in(game, "challenge-60");
        let code = game::view(&device, &last).code;
        let par = coaching::find_par(&device, &last).unwrap().par.unwrap().moves as u32;
        assert_eq!(game::view(&device, &last).star_limits.unwrap()[0], par);
        assert_eq!(device.win(&last, 100).stars, Some(3));
        assert_eq!(game::new_game(&device, &last).unwrap().code, code);
        assert_eq!(progression::path(&device, game).unwrap().stars.earned, 3);
    }
    assert_eq!(device.win_count(), 0);
}

#[test]
fn a_path_has_every_drill_level_and_challenge_once_and_in_their_own_order() {
    let device = Device::new();
    for game in [Kind::Hanoi, Kind::Sliding, Kind::Swap, Kind::Memory] {
        let (mut drills, mut levels, mut challenges) = (Vec::new(), Vec::new(), Vec::new());
        for step in progression::path(&device, game).unwrap().steps {
            match step.topic {
                Topic::Drill { name } => drills.push(name),
                Topic::Level { number, .. } => levels.push(number),
                Topic::Challenge { number } => challenges.push(number),
            }
        }
        assert_eq!(drills, Vec::from_iter(coach::course(game).iter().map(|drill| drill.name)));
        assert_eq!(
            (levels, challenges),
            ((1..=12).collect(), (1..=coach::challenges(game).count()).collect())
        );
    }
}

#[test]
fn the_next_step_follows_the_latest_win_and_passes_over_what_is_done() {
    let (device, game) = (Device::new(), Kind::Hanoi);
    let next = || {
        progression::path(&device, game).map(|mut path| path.steps.remove(path.next.unwrap()).slot).unwrap()
    };
    let after = |slot| progression::next_step(&device, game, slot).unwrap().unwrap();
    assert_eq!(next(), "learn-two-watch");
    for (won, expected) in [
        ("challenge-2", "challenge-3"),
        ("level-3", "challenge-1"),
        ("challenge-1", "challenge-3"),
        ("challenge-60", "learn-two-watch"),
    ] {
        device.win(&key_in(game, won), 100);
        assert_eq!((next(), after(won)), (expected.into(), expected.into()), "{won}");
    }
    follow_lesson(&device, &key_in(game, "learn-two-alone"));
    assert_eq!((next(), after("learn-two-alone")), ("learn-two-alone".into(), "learn-tower-watch".into()));
}

#[test]
fn stages_have_their_moves_pars_slips_and_times() {
    let device = Device::new();
    let id = device.play_all(&device.deal("sliding:1 2 0/4 5 3/7 8 6"), "U R2 L2 U").id;
    let stages = review::stages(&device, id).unwrap();
    let figures: Vec<_> =
        stages.iter().map(|stage| (stage.moves, stage.par, stage.slips, stage.elapsed_ms)).collect();
    assert_eq!(figures, [(1, 1, 0, 0), (5, 1, 1, 3000)]);
    assert!(review::replay_view(&device, id, stages[1].step, &stages[1].way).unwrap().solved);

    let drill = review::drill_stage(&device, id, 0).unwrap();
    let won = game::play(&device, &key_in(Kind::Sliding, &drill.slot), "U").unwrap();
    assert_eq!((won.solved, won.stars, device.win_count()), (true, Some(3), 1));

    let tower = device.play_all(&device.deal("hanoi:3"), HANOI_3);
    assert_eq!(review::stages(&device, tower.id), Err(AppError::NotInThisGame.into()));
    assert_eq!(review::stages(&device, 1), Err(AppError::NoSuchReplay.into()));
}

#[test]
fn a_practice_restarts_at_its_chosen_move() {
    let mut device = Device::new();
    let won = device.play_all(&device.deal("hanoi:3"), HANOI_3);
    let begun = game::try_from(&device, won.id, 3).unwrap();
    let practice = key_in(Kind::Hanoi, &begun.slot);
    game::undo(&device, &practice).unwrap();
    game::play(&device, &practice, "2-1").unwrap();
    device.relaunch();
    let again = game::restart(&device, &practice).unwrap();
    assert_eq!((again.moves, again.board), (3, begun.board));
}

#[test]
fn a_hint_at_the_deal_shows_the_figure_that_par_does() {
    let mut device = Device::new();
    for code in ["sliding:8x8#a", "swap:7x7,joined#a"] {
        let key = device.deal(code);
        coaching::hint(&device, &key).unwrap();
        coaching::find_par(&device, &key).unwrap();
        for _ in 0..2 {
            assert_eq!(
                f64::from(coaching::hint(&device, &key).unwrap().remaining),
                game::view(&device, &key).par.unwrap().moves
            );
            game::restart(&device, &key).unwrap();
            device.relaunch();
        }
    }
}
