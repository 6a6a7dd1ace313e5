//! Speed sessions, relays, marathons and scrambles.

use games::{Code, Error, Kind};
use play::features::speed::Average;
use play::features::speed::Session;
use play::features::speed::Standing;
use play::features::{coaching, game, records, review, speed};
use play::{SaveKey, View};

use crate::support::{Device, HANOI_3, at_rest, key_in};

fn session_of(device: &Device, game: Kind, is_new: bool) -> SaveKey {
    key_in(game, &speed::speed_session(device, game, is_new).unwrap().slot)
}

/// Solves three discs in `time` milliseconds, or gives up if there is no time, and then deals again.
fn solve(device: &Device, key: &SaveKey, time: Option<u64>) {
    device.wait(1000);
    for (at, notation) in HANOI_3.split(' ').enumerate().take(if time.is_some() { 7 } else { 2 }) {
        device.wait(time.filter(|_| at == 6).unwrap_or(0));
        game::play(device, key, notation).unwrap();
    }
    game::new_game(device, key).unwrap();
}

fn by_lesson(device: &Device, key: &SaveKey, moves: std::ops::Range<usize>) -> View {
    let lesson = coach::teach(&game::view(device, key).code.parse::<Code>().unwrap().deal()).unwrap();
    let moves: Vec<&str> =
        lesson.tips.iter().take(moves.end).skip(moves.start).map(|tip| &tip.notation[..]).collect();
    device.play_all(key, &moves.join(" "))
}

#[test]
fn averages_drop_a_twentieth_at_each_end_and_an_abandoned_solve_is_the_worst() {
    let mut device = Device::new();
    let key = session_of(&device, Kind::Hanoi, false);
    let after = |times: &[Option<u64>], of: usize| {
        times.iter().for_each(|&time| solve(&device, &key, time));
        let averages = speed::session(&device, &key, 0).unwrap().averages;
        let Average { current_ms, best_ms, has_enough, .. } =
            averages.into_iter().find(|one| one.of == of).unwrap();
        (current_ms, best_ms, has_enough)
    };
    assert_eq!(after(&[Some(1001), Some(2002), None, Some(3003)], 5), (None, None, false));
    assert_eq!(after(&[Some(4004)], 5), (Some(3003), Some(3003), true));
    assert_eq!(after(&[None], 5), (None, Some(3003), true));
    // The last 50 are then 1 to 44 ms, the four above and two given up. The average drops three at each end.
    let fast: Vec<_> = (1..=44).map(Some).collect();
    assert_eq!(after(&fast, 50).0, Some(159), "6,990 / 44 is 158.9");
    assert_eq!(after(&[Some(100); 50], 100).0, Some(78), "6,976 / 90 is 77.5");
    assert_eq!(after(&[], 12), (Some(100), Some(7), true), "2 to 11 ms average 6.5");

    let before = speed::session(&device, &key, 200).unwrap();
    device.relaunch();
    assert_eq!(speed::session(&device, &session_of(&device, Kind::Hanoi, false), 200).as_ref(), Ok(&before));
    let other = Device::new();
    other.import_from(&device);
    assert_eq!(speed::session(&other, &session_of(&other, Kind::Hanoi, false), 200), Ok(before));
    assert_eq!(speed::session(&device, &session_of(&device, Kind::Hanoi, true), 5).unwrap().count, 0);
}

#[test]
fn a_solve_has_its_pace_and_splits_and_copies_out() {
    let device = Device::new();
    device.deal("sliding:3x3,picture=reef#a");
    let key = session_of(&device, Kind::Sliding, false);
    let won = by_lesson(&device, &key, 0..999);
    assert!(won.code.starts_with("sliding:3x3#") && !won.offers.par);
    game::open_pasted(&device, "R", &key).unwrap();
    game::play(&device, &key, "D").unwrap();
    game::open_pasted(&device, "D2", &key).unwrap();
    let pasted = device.play_all(&key, "U U");
    game::new_game(&device, &key).unwrap();
    coaching::hint(&device, &key).unwrap();
    by_lesson(&device, &key, 0..999);

    let Session { solves, .. } = speed::session(&device, &key, 9).unwrap();
    let standings: Vec<Standing> = solves.iter().map(|solve| solve.standing).collect();
    assert_eq!(standings, [Standing::Helped, Standing::Uncounted, Standing::Best]);
    assert_eq!((solves[1].moves_a_second, &solves[1].splits_ms[..]), (Some(2.0), &[0, 1000][..]));
    assert_eq!(solves[2].splits_ms.iter().sum::<i64>(), won.elapsed_ms);
    let written = speed::write_solve(&device, pasted.id).unwrap();
    assert_eq!(
        (&written.scramble[..], &written.solution[..], written.times),
        ("1 2 0/4 5 3/7 8 6", "U2", vec![0, 1000])
    );
}

#[test]
fn a_relay_and_a_marathon_run_on_one_clock_and_resume() {
    for (code, boards) in [
        ("sliding:4x4,relay", 3),
        ("sliding:3x2,marathon=4", 4),
        ("hanoi:5,relay", 3),
        ("hanoi:3,marathon=2", 2),
    ] {
        let mut device = Device::new();
        let slot =
            speed::speed_session(&device, code.parse::<Code>().unwrap().setup.kind(), false).unwrap().slot;
        let key = key_in(game::open_game(&device, code, Some(&slot)).unwrap().game, &slot);
        let mut played = 0;
        while by_lesson(&device, &key, played..played + 1).leg.unwrap().number == 1 {
            played += 1;
        }
        assert_eq!(game::undo(&device, &key).unwrap().leg.unwrap().number, 1);
        let midway = game::redo(&device, &key).unwrap();
        device.relaunch();
        assert_eq!(game::view(&device, &key), at_rest(midway));
        game::resume(&device, &key).unwrap();
        let won = by_lesson(&device, &key, played + 1..999);
        assert_eq!(
            (won.solved, won.leg.unwrap().number, won.elapsed_ms),
            (true, boards, i64::from(won.moves - 1) * 1000)
        );

        let splits = speed::session(&device, &key, 1).unwrap().solves.remove(0).splits_ms;
        assert_eq!(
            (splits.len(), splits[0], splits.iter().sum()),
            (boards, played as i64 * 1000, won.elapsed_ms)
        );
        let records = records::records(&device, won.game, None).unwrap();
        assert_eq!((&records.size[..], records.holders[0].win.id), (code, won.id));
        assert_eq!(review::replay_view(&device, won.id, played + 1, &[]).unwrap().leg.unwrap().number, 2);
        let steps = review::review(&device, won.id).unwrap().steps;
        assert!(steps.iter().map(|step| step.mark.step).eq(0..=won.moves as usize), "{code}");
    }
}

#[test]
fn a_series_refuses_what_it_cannot_be() {
    let refusal = |code: &str| code.parse::<Code>().unwrap_err();
    for code in ["sliding:4x3,relay", "sliding:2x2,relay", "hanoi:3,relay"] {
        assert_eq!(refusal(code), Error::BadRelay);
    }
    assert!(matches!(refusal("sliding:4x4,marathon=51"), Error::SizeOutOfRange { max: 50, .. }));
    for code in ["memory:5,relay", "sliding:4x4,relay,marathon=2", "sliding:1 2/0 3,marathon=2"] {
        assert!(matches!(refusal(code), Error::UnknownOption { .. }), "{code}");
    }
}

#[test]
fn a_scramble_is_read_as_people_write_it() {
    let read = |text: &str| text.parse::<Code>().map(|code| code.to_string());
    let forms = [
        "R2D2LU",
        "r2 d2 l u",
        "1. R2-D2-L-U (6)",
        "R2D2LU 3x3 [6 moves]",
        "R, R, D, D, L, U",
        "3x3 R2D2LU",
        "Scramble: 3×3: R2 D2\r\nL U",
        "sliding:3x3,scramble=RRDDLU",
        "“Ｒ2D2LU”",
    ];
    for text in forms {
        assert_eq!(read(text).as_deref(), Ok("sliding:2 5 3/1 0 6/4 7 8"), "{text}");
    }
    for code in ["sliding:4x4#r2d2", "hanoi:4,scattered#d", "swap:4x4#ur"] {
        assert_eq!(read(code).as_deref(), Ok(code));
    }
    for text in ["(RD)2", "R2 D2 L U 6", "3R 2D"] {
        assert!(matches!(read(text), Err(Error::BadNotation { .. })), "{text}");
    }
    assert_eq!(read("R D L2"), Err(Error::BadScramble { number: 3 }));
    assert_eq!(read("2x2 R2"), Err(Error::BadScramble { number: 1 }));
    assert_eq!(read("R99999999999999999999999"), Err(Error::BadScramble { number: 1 }));
    assert_eq!(read("R L"), Err(Error::AlreadySolved));

    let device = Device::new();
    let shown = device.deal("sliding:5x5,relay");
    let pasted = |text: &str| game::open_pasted(&device, text, &shown).map(|view| view.code);
    assert_eq!(pasted("R\n12.345").map(|code| code.split('/').count()), Ok(5));
    let times = "0 120 ".repeat(900);
    assert_eq!(
        pasted(&format!("Mélange : 1 2/0 3\nSolution : L\nms : {times}")).as_deref(),
        Ok("sliding:1 2/0 3")
    );
    assert_eq!(pasted("打乱：sliding:4x4,relay#abc").as_deref(), Ok("sliding:4x4,relay#abc"));
    assert!(pasted("sliding:1 2 4 3\n5 6 7").is_err());
    device.deal("sliding:3x2");
    assert_eq!(game::open_pasted(&device, "R", &shown).unwrap().code, "sliding:1 2 3/4 0 5");
    assert_eq!(game::open_pasted(&device, "R2D2LU", &shown).unwrap().code, "sliding:2 5 3/1 0 6/4 7 8");
}

fn standings(device: &Device, key: &SaveKey) -> Vec<Standing> {
    speed::session(device, key, 99).unwrap().solves.into_iter().map(|solve| solve.standing).collect()
}

#[test]
fn a_given_up_solve_stays_so_whatever_is_done_with_it() {
    let (mut device, other) = (Device::new(), Device::new());
    let key = &session_of(&device, Kind::Hanoi, false);
    let left = device.play_all(key, "1-2 1-3");
    other.import_from(&device);
    device.relaunch();
    game::open_game(&device, "hanoi:3", Some(&left.slot)).unwrap();
    game::forget_games(&device, key, &[left.id]).unwrap();
    assert_eq!(game::bring_back(&device, key, Some(left.id)).unwrap().board, left.board);
    device.play_all(key, &HANOI_3[8..]);
    assert_eq!(standings(&device, key), [Standing::Uncounted, Standing::Abandoned]);
    other.play_all(key, &HANOI_3[8..]);
    device.import_from(&other);
    assert!(standings(&device, key).contains(&Standing::Abandoned));
}

#[test]
fn an_import_neither_mixes_sessions_nor_ends_the_one_in_progress() {
    let (mine, theirs) = (Device::new(), Device::new());
    let [my_seat, their_key] = [&mine, &theirs].map(|device| session_of(device, Kind::Hanoi, false));
    solve(&mine, &my_seat, Some(5000));
    [Some(1000), None].into_iter().for_each(|time| solve(&theirs, &their_key, time));
    session_of(&theirs, Kind::Hanoi, true);
    let before =
        (speed::speed_session(&mine, Kind::Hanoi, false).unwrap(), speed::session(&mine, &my_seat, 9));
    for _ in 0..2 {
        mine.import_from(&theirs);
        solve(&theirs, &their_key, Some(2000));
        assert_eq!(
            (speed::speed_session(&mine, Kind::Hanoi, false).unwrap(), speed::session(&mine, &my_seat, 9)),
            before
        );
    }
    // When their session comes back in my export, it merges with their own copy.
    let whole = speed::session(&theirs, &their_key, 9);
    assert_eq!((theirs.import_from(&mine).wins, speed::session(&theirs, &their_key, 9)), (1, whole));
    assert_eq!(session_of(&mine, Kind::Hanoi, true), key_in(Kind::Hanoi, "speed-2"));
}
