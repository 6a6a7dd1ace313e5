//! Tests what every variant of every game must do. The list comes from the games, so it covers any new variant.

use std::collections::HashMap;
use std::io::Cursor;

use coach::{Budget, Par, ParKind};
use games::{Code, Kind, Position, Setup};
use play::features::transfer;
use play::features::{coaching, game, review};
use play::{AppError, SaveKey, View};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::support::{Device, at_rest};

fn every_variant() -> impl Iterator<Item = Setup> {
    Kind::ALL.into_iter().flat_map(Kind::variants)
}

fn code_of(setup: &Setup) -> Code {
    format!("{setup}#k3f9").parse().unwrap()
}

/// Makes a device with enough photos for any variant.
fn device() -> Device {
    let device = Device::new();
    for shade in [10, 100, 200] {
        device.add_photo(shade);
    }
    device
}

fn after(position: &Position, notation: &str) -> Position {
    let mut next = position.clone();
    next.play(notation).unwrap().expect("a legal move is no ignored tap");
    next
}

/// Plays up to `moves` random legal moves, none of which ends the game.
fn wander(start: &Position, moves: usize) -> Vec<(String, Position)> {
    let rng = &mut ChaCha8Rng::seed_from_u64(7);
    let mut step = |position: &Position| {
        let steps = position.legal_moves().into_iter().map(|notation| {
            let next = after(position, &notation);
            (notation, next)
        });
        let open: Vec<_> = steps.filter(|(_, next)| !next.is_solved()).collect();
        open.choose(rng).filter(|_| !position.is_computers_turn()).cloned()
    };
    let mut position = start.clone();
    std::iter::from_fn(|| step(&position).inspect(|(_, next)| position = next.clone())).take(moves).collect()
}

/// Each position that the rules can reach, with its fewest moves to the goal. Moves need not be reversible.
fn distances(start: &Position) -> Vec<(Position, u32)> {
    let (mut positions, mut numbers) = (vec![start.clone()], HashMap::from([(start.layout(), 0)]));
    let mut ways_in: HashMap<usize, Vec<usize>> = HashMap::new();
    for from in 0.. {
        let Some(position) = positions.get(from).cloned() else { break };
        for next in position.legal_moves().iter().map(|notation| after(&position, notation)) {
            let to = *numbers.entry(next.layout()).or_insert(positions.len());
            positions.extend((to == positions.len()).then_some(next));
            ways_in.entry(to).or_default().push(from);
        }
    }
    let mut layer: Vec<usize> = (0..positions.len()).filter(|&at| positions[at].is_solved()).collect();
    let mut found = vec![None; positions.len()];
    for distance in 0.. {
        layer.retain(|&at| found[at].is_none() && found[at].replace(distance).is_none());
        if layer.is_empty() {
            break;
        }
        layer = layer.iter().flat_map(|to| ways_in[to].clone()).collect();
    }
    positions
        .into_iter()
        .zip(found)
        .map(|(position, found)| (position, found.expect("it is solvable")))
        .collect()
}

/// Follows the hints, and waits for the computer. Gives the won view.
fn win_by_hints(device: &Device, key: &SaveKey) -> View {
    for _ in 0..10_000 {
        let view = game::view(device, key);
        if view.solved {
            return view;
        }
        match game::play(device, key, &coaching::hint(device, key).unwrap().tip.notation) {
            Err(error) if error == AppError::ComputersTurn.into() => device.wait(view.settles_in_ms.unwrap()),
            played => drop(played.unwrap()),
        }
    }
    panic!("the hints go round in circles");
}

#[test]
fn its_code_deals_one_unsolved_position_that_its_layout_restores() {
    let device = device();
    for setup in every_variant() {
        let code = code_of(&setup);
        let (position, view) = (code.deal(), game::open_game(&device, &code.to_string(), None).unwrap());
        assert_eq!(code.setup, setup);
        assert_eq!((view.code, view.size, view.board), (code.to_string(), setup.size(), position.board()));
        assert_eq!((view.solved, view.outcome, view.moves), (false, None, 0), "{code}");
        assert_eq!(setup.restore(&position.layout()), Ok(position.clone()));
        assert_eq!(view.offers.lessons, coach::teach(&position).is_some(), "{code}");
        assert_eq!(view.offers.notation, position.write_out(None).is_some(), "{code}");
    }
}

#[test]
fn undo_and_redo_restore_every_position_of_a_long_game() {
    let device = device();
    for code in every_variant().map(|setup| code_of(&setup)) {
        let key = &device.deal(&code.to_string());
        let (mut views, mut before) = (vec![game::view(&device, key)], code.deal());
        for (notation, position) in wander(&code.deal(), 200) {
            let moved = game::play(&device, key, &notation).unwrap().board;
            assert_eq!(
                moved,
                position.board_since(&std::mem::replace(&mut before, position.clone())),
                "{code}"
            );
            views.push(game::view(&device, key));
            assert_eq!(views[views.len() - 1].board, position.board(), "{code}");
        }
        if !views[0].offers.undo {
            assert_eq!(game::undo(&device, key), Err(AppError::NoUndo.into()), "{code}");
            continue;
        }
        assert_eq!(views.len(), 201, "{code}");
        let state = |view: &View| (view.board.clone(), view.moves);
        for expected in views.iter().rev().skip(1).chain(&views[..1]) {
            assert_eq!(state(&game::undo(&device, key).unwrap()), state(expected), "{code}");
        }
        for expected in &views[1..100] {
            assert_eq!(state(&game::redo(&device, key).unwrap()), state(expected), "{code}");
        }
        // Other moves from here replace what could be redone, and are undone in their turn.
        let from_here = wander(&wander(&code.deal(), 99)[98].1, 70);
        from_here
            .iter()
            .for_each(|(notation, _)| assert!(!game::play(&device, key, notation).unwrap().can_redo));
        for (_, position) in from_here.iter().rev().skip(1) {
            assert_eq!(game::undo(&device, key).unwrap().board, position.board(), "{code}");
        }
    }
}

#[test]
fn a_game_in_progress_outlives_a_relaunch_and_an_export() {
    let mut device = device();
    for code in every_variant().map(|setup| code_of(&setup)) {
        let key = &device.deal(&code.to_string());
        wander(&code.deal(), 9).iter().for_each(|(notation, _)| drop(device.play_all(key, notation)));
        if game::view(&device, key).offers.undo {
            game::undo(&device, key).unwrap();
        }
        game::pause(&device, key).unwrap();
        device.wait(1000);
        let paused = View { settles_in_ms: None, ..game::view(&device, key) };
        device.relaunch();
        assert_eq!(at_rest(game::view(&device, key)), paused, "{code}");

        let (mut archive, other) = (Cursor::new(Vec::new()), Device::new());
        transfer::export_data(&device, &mut archive).unwrap();
        other.import_data(archive).unwrap();
        assert_eq!(game::view(&other, key), paused, "{code}");
    }
}

#[test]
fn hints_win_from_a_detour_and_the_win_can_be_reviewed() {
    let device = device();
    for code in every_variant().map(|setup| code_of(&setup)) {
        let key = &device.deal(&code.to_string());
        let detour = wander(&code.deal(), 5);
        detour.iter().for_each(|(notation, _)| drop(game::play(&device, key, notation).unwrap()));
        let won = win_by_hints(&device, key);
        assert!(won.outcome.is_some() && won.aid.is_some() && !won.perfect, "{code}");

        let replay = review::replay(&device, won.id).unwrap();
        assert_eq!(review::replay_view(&device, won.id, replay.moves.len(), &[]).unwrap().board, won.board);
        if !won.offers.coach {
            continue;
        }
        let marks: Vec<_> =
            review::review(&device, won.id).unwrap().steps.into_iter().map(|step| step.mark).collect();
        assert_eq!(marks.len(), replay.moves.len() + 1, "{code}");
        let mut hinted = marks.iter().filter(|mark| mark.step >= detour.len());
        assert!(!won.offers.par || hinted.all(|mark| mark.better.is_none()), "{code}");
    }
}

#[test]
fn par_and_lessons_agree_with_a_breadth_first_search_from_every_position() {
    for code in every_variant()
        .filter(|setup| setup.traits().counts_moves && !setup.traits().has_secrets)
        .map(|setup| code_of(&setup))
    {
        for (position, distance) in distances(&code.deal()) {
            let least = Par { moves: distance.into(), kind: ParKind::Proved };
            assert_eq!(Par::of(&coach::solve(&position, &Budget::untimed())), least, "{position:?}");
            assert!(Par::without_search(&position).is_none_or(|par| par == least), "{position:?}");
            if let Some(lesson) = coach::teach(&position) {
                let end = lesson.tips.iter().fold(position, |position, tip| after(&position, &tip.notation));
                assert!(end.is_solved() && (!lesson.is_exact || lesson.length() == distance), "{code}");
            }
        }
    }
}

#[test]
fn where_luck_plays_a_part_par_is_a_mean_that_no_win_lowers() {
    let device = device();
    for setup in every_variant().filter(|setup| setup.traits().has_secrets && setup.is_solo()) {
        let view = game::open_game(&device, &setup.to_string(), None).unwrap();
        let par = view.par.unwrap();
        assert_eq!(
            (view.par_kind, par.kind, par.after_win(1)),
            (Some(ParKind::Mean), ParKind::Mean, par),
            "{setup}"
        );
    }
}
