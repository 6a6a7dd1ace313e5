//! Tests what the home screen leads with.

use games::Kind;
use play::features::home::{self, Lead};
use play::features::removal::Thing;
use play::features::{album, coaching, game};

use crate::support::{Device, key_in, photo_file, postcard_file};

fn lead(device: &Device) -> Lead {
    home::overview(device).lead.unwrap()
}

/// Gives the game and slot of the unfinished puzzle, and the picture that is shown for it.
fn unfinished(device: &Device) -> Option<(Kind, String, Option<String>)> {
    let Lead::Unfinished { game, slot, picture, .. } = lead(device) else { return None };
    Some((game, slot, picture.map(|info| info.id)))
}

fn make_a_move(device: &Device, game: Kind, slot: &str) {
    let key = key_in(game, slot);
    device.wait(1000);
    game::play(device, &key, &coaching::hint(device, &key).unwrap().tip.notation).unwrap();
}

#[test]
fn a_postcard_leads_until_it_is_solved_and_its_greeting_then_stays_in_the_album() {
    let device = Device::new();
    let slot = device.receive_postcard(&postcard_file(1, "Love from Gran"));
    let greeting = || album::album(&device).unwrap().postcards.remove(0).greeting;
    assert_eq!((lead(&device), greeting()), (Lead::Postcard { slot: slot.clone() }, None));
    device.win(&key_in(Kind::Swap, &slot), 100);
    game::new_game(&device, &key_in(Kind::Swap, &slot)).unwrap();
    assert!(matches!(lead(&device), Lead::Picture(_)));
    assert_eq!(greeting().as_deref(), Some("Love from Gran"));
}

#[test]
fn it_is_the_unfinished_puzzle_that_was_played_last() {
    let mut device = Device::new();
    make_a_move(&device, Kind::Hanoi, "level-2");
    make_a_move(&device, Kind::Sliding, "free");
    for passing in ["speed-1", "learn-two-watch", "child"] {
        make_a_move(&device, Kind::Hanoi, passing);
    }
    device.relaunch();
    assert_eq!(unfinished(&device), Some((Kind::Sliding, "free".into(), None)));
    game::new_game(&device, &key_in(Kind::Sliding, "free")).unwrap();
    assert_eq!(unfinished(&device), Some((Kind::Hanoi, "level-2".into(), None)));
    (0..14).for_each(|_| make_a_move(&device, Kind::Hanoi, "level-2"));
    assert_eq!(unfinished(&device), None);
}

#[test]
fn otherwise_it_is_todays_photo_and_then_one_that_is_not_done() {
    let device = Device::new();
    let photos = [10, 90].map(|shade| device.add_photo(shade).id);
    let mut suggested = Vec::new();
    for _ in 0..3 {
        let Lead::Picture(next) = lead(&device) else { panic!() };
        let opened = album::open_picture(&device, &next.picture.id).unwrap();
        device.win(&key_in(opened.game, &opened.slot), 10);
        suggested.push(next.picture.id);
    }
    assert!(photos.iter().all(|id| suggested[..2].contains(id)) && !photos.contains(&suggested[2]));
}

#[test]
fn it_shows_no_secret_picture_and_none_that_was_removed() {
    let device = Device::new();
    let photo = device.add_photo(10).id;
    let slot = album::open_picture(&device, &photo).unwrap().slot;
    make_a_move(&device, Kind::Swap, &slot);
    assert_eq!(unfinished(&device), Some((Kind::Swap, slot, Some(photo.clone()))));
    device.remove(Thing::Photo(photo));
    assert_eq!(unfinished(&device), None);

    let card = device.receive_postcard(&postcard_file(50, "Hello"));
    play::features::postcards::open_postcard(&device, &card).unwrap();
    make_a_move(&device, Kind::Swap, &card);
    assert_eq!(unfinished(&device), Some((Kind::Swap, card, None)));
}

#[test]
fn a_game_under_way_cannot_be_studied_in_its_picture() {
    let device = Device::new();
    for code in ["memory:6#k3f9", "sliding:4x4#k3f9"] {
        let key = device.deal(code);
        let dealt = game::view(&device, &key);
        make_a_move(&device, dealt.game, "free");
        assert_eq!(game::glimpse(&device, &key).board, dealt.board);
    }
}

#[test]
fn a_new_collection_is_offered_from_its_first_photo() {
    let device = Device::new();
    device.add_folder(
        "Summer",
        &[("a.png", photo_file(10)), ("b.png", photo_file(90)), ("c.png", photo_file(170))],
    );
    let Lead::Picture(next) = lead(&device) else { panic!() };
    assert_eq!(next.picture.id, device.collections()[0].pictures[0]);
}
