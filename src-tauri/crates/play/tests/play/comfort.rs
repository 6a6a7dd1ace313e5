//! Tests fitting a board to the screen, calm play, the offer of the next size, and codes to share.

use games::{Board, Kind};
use photo::Frame;
use play::features::{album, decks, game, home, photos, postcards};
use play::{Cut, Room, View};

use crate::support::{Device, HANOI_3, free, key_in, photo_face};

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
fn a_board_follows_its_room_until_the_first_move_and_its_picture_stays_whole() {
    let mut device = Device::new();
    let swap = device.deal("swap:4x4,picture=reef#k3f9");
    for room in [WIDE, UPRIGHT] {
        let view = game::fit_room(&device, &swap, room.into());
        assert_eq!((frame(&view), view.room), (Frame::whole((2000, 1500)), Some(Room::from(room))));
    }
    device.play_all(&swap, "1-2");
    device.relaunch();
    let other = Device::new();
    other.import_from(&device);
    for device in [device, other] {
        assert_eq!(game::fit_room(&device, &swap, WIDE.into()).room, Some(Room::from(UPRIGHT)));
    }
}

#[test]
fn a_photo_is_whole_wherever_it_was_not_framed() {
    let device = Device::new();
    let panorama =
        photo::Picture::from(image::RgbImage::from_fn(1500, 100, |x, y| [x as u8, y as u8, 0].into()));
    let id =
        album::import_photos(&device, [device.incoming("wide.jpg", &panorama.to_jpeg())].into_iter(), None)
            .added
            .remove(0)
            .id;
    let whole = Cut { picture: id.clone(), turns: 0, frame: Frame::whole((1500, 100)) };
    let sliding = game::set_up_game(&device, "sliding:3x3", Some(whole.clone()), None).unwrap();
    for view in [
        album::open_picture(&device, &id).unwrap(),
        game::play_picture(&device, &id).unwrap(),
        game::view(&device, &key_in(Kind::Swap, "level-2")),
        sliding,
        game::new_game(&device, &free(Kind::Sliding)).unwrap(),
    ] {
        assert_eq!(view.pictures[0], whole, "{}", view.code);
    }
    assert_eq!(postcards::draft_postcard(&device, &id).unwrap().cut, whole);
    let card = decks::face_photo(&device, &photo_face(&id)).unwrap();
    assert_eq!(photo::Picture::from_jpeg(&card).unwrap().size(), (720, 48));
}

#[test]
fn a_crop_that_the_player_chose_is_dealt_again_and_one_that_an_earlier_release_made_is_not() {
    let device = Device::new();
    let id = device.add_photo(1).id;
    let fitting = photos::Fitting { follows_shape: true, room: Some(UPRIGHT.into()) };
    let filled = photos::fit_grid(&device, &id, 4, fitting).unwrap();
    assert_eq!(
        (filled.columns, filled.rows, filled.frame),
        (3, 5, Frame { x: 32, y: 0, width: 56, height: 90 })
    );
    game::set_up_game(&device, "swap:3x5", Some(Cut { picture: id, turns: 0, frame: filled.frame }), None)
        .unwrap();
    assert_eq!(frame(&game::new_game(&device, &free(Kind::Swap)).unwrap()), filled.frame);
    device.database().execute("DELETE FROM framings", []).unwrap();
    assert_eq!(frame(&game::new_game(&device, &free(Kind::Swap)).unwrap()), Frame::whole((120, 90)));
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
    game::play_picture(&sender, "reef").unwrap();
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

    let own = game::play_picture(&sender, &sender.add_photo(1).id).unwrap();
    assert!(own.share.lacks_photos && !own.code.contains("picture"));
}
