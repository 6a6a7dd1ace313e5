//! Tests fitting a board to the screen, calm play, the offer of the next size, and codes to share.

use games::{Board, Kind};
use photo::Frame;
use play::features::{game, home};
use play::{Cut, Room, View};

use crate::support::{Device, HANOI_3, free, key_in};

const UPRIGHT: f64 = 0.62;
const WIDE: f64 = 1.46;

fn frame(view: &View) -> Frame {
    view.pictures[0].frame
}

fn open_cards(view: &View) -> usize {
    let Board::Memory(board) = &view.board else { panic!("not cards") };
    board.cards.iter().filter(|card| card.face.is_some() && !card.matched).count()
}

#[test]
fn a_picture_is_whole_unless_it_is_to_fill_the_screen_and_then_follows_the_room_until_the_first_move() {
    let mut device = Device::new();
    let swap = device.deal("swap:4x4,picture=reef#k3f9");
    let whole = frame(&game::fit_room(&device, &swap, 0.5.into()));
    assert_eq!(whole, Frame::whole((2000, 1500)));
    home::change_setting(&device, "fillScreen", true.into()).unwrap();
    assert_eq!(frame(&game::fit_room(&device, &swap, UPRIGHT.into())).width, 1081);
    assert_eq!(frame(&game::fit_room(&device, &swap, WIDE.into())), whole);
    let upright = frame(&game::fit_room(&device, &swap, UPRIGHT.into()));
    device.play_all(&swap, "1-2");
    device.relaunch();
    let turned = game::fit_room(&device, &swap, WIDE.into());
    assert_eq!((frame(&turned), turned.room), (upright, Some(Room::from(UPRIGHT))));
    let other = Device::new();
    other.import_from(&device);
    assert_eq!(game::fit_room(&other, &swap, WIDE.into()).room, turned.room);
}

#[test]
fn a_chosen_frame_a_wide_grid_and_the_daily_picture_are_not_cropped() {
    let device = Device::new();
    home::change_setting(&device, "fillScreen", true.into()).unwrap();
    let stays = |key| {
        assert_eq!(frame(&game::view(&device, &key)), frame(&game::fit_room(&device, &key, UPRIGHT.into())))
    };
    let zoomed = Frame { x: 100, y: 100, width: 1200, height: 900 };
    game::set_up_game(
        &device,
        "swap:4x4",
        Some(Cut { picture: "reef".into(), turns: 0, frame: zoomed }),
        None,
    )
    .unwrap();
    stays(free(Kind::Swap));
    stays(device.deal("swap:5x4,picture=reef"));
    let daily = key_in(Kind::Swap, "daily-2027-03-10");
    assert_eq!(frame(&game::fit_room(&device, &daily, 4.0.into())).height, 1500);
    home::change_setting(&device, "fillScreen", false.into()).unwrap();
    stays(device.deal("swap:4x4,picture=reef"));
}

#[test]
fn in_calm_play_a_mismatch_waits_for_a_tap_and_so_does_the_computer() {
    let device = Device::new();
    home::change_setting(&device, "calm", true.into()).unwrap();
    let memory = device.deal("memory:8,computer=easy#k3f9");
    assert_eq!(open_cards(&device.play_all(&memory, "1 2")), 2);
    device.wait(60_000);
    let waiting = game::view(&device, &memory);
    assert_eq!((open_cards(&waiting), waiting.waits_for_tap, waiting.settles_in_ms), (2, true, None));
    let settled = game::settle(&device, &memory).unwrap();
    assert_eq!((open_cards(&settled), settled.waits_for_tap, settled.moves), (0, false, 1));
    device.wait(settled.settles_in_ms.unwrap());
    assert_eq!(open_cards(&game::view(&device, &memory)), 1);
}

#[test]
fn three_stars_lead_on_to_the_next_size_with_the_same_options() {
    let device = Device::new();
    let hanoi = device.deal("hanoi:3");
    assert_eq!(device.play_all(&hanoi, &format!("1-3 3-1 1-3 3-1 {HANOI_3}")).larger, None);
    game::new_game(&device, &hanoi).unwrap();
    let offered = device.play_all(&hanoi, HANOI_3).larger;
    let next = game::larger_game(&device, &hanoi).unwrap();
    assert_eq!((Some(next.size), &next.code[..]), (offered, "hanoi:4"));
    for (code, next) in [
        ("hanoi:7,rule=cyclic", Some("hanoi:8,rule=cyclic")),
        ("hanoi:8,rule=cyclic", None),
        ("sliding:1 2/0 3,picture=reef", Some("sliding:3x3,picture=reef#")),
        ("sliding:10x4", Some("sliding:10x5#")),
        ("sliding:10x10", None),
        ("memory:6,deck=partners", Some("memory:8,deck=partners#")),
    ] {
        let dealt = game::larger_game(&device, &device.deal(code)).ok().map(|view| view.code);
        assert_eq!(dealt.as_deref().and_then(|code| code.split_inclusive('#').next()), next);
    }
}

#[test]
fn only_the_first_win_of_a_size_is_called_so() {
    let device = Device::new();
    assert!(device.win(&device.deal("hanoi:3"), 900).first_win);
    let faster = device.win(&device.deal("hanoi:3"), 500);
    assert_eq!((faster.first_win, faster.bests), (false, vec![play::Best::Time]));
}

#[test]
fn a_code_names_its_built_in_picture_and_says_when_photos_stay_behind() {
    let (sender, friend) = (Device::new(), Device::new());
    game::play_picture(&sender, "reef", None).unwrap();
    let sent = game::new_game(&sender, &free(Kind::Swap)).unwrap();
    assert_eq!((&sent.share.code, sent.share.lacks_photos), (&sent.code, false));
    let received = game::open_game(&friend, &sent.code, None).unwrap();
    assert_eq!((received.board, &received.pictures[0].picture[..]), (sent.board, "reef"));

    assert_eq!(
        game::open_game(&friend, &game::view(&Device::new(), &free(Kind::Swap)).share.code, None)
            .unwrap()
            .pictures[0]
            .picture,
        "harbour"
    );

    let own = game::play_picture(&sender, &sender.add_photo(1).id, None).unwrap();
    assert!(own.share.lacks_photos && !own.code.contains("picture"));
}
