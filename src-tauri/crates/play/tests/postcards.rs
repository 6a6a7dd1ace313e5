//! Postcards, from one device to another.

mod support;

use std::io::Cursor;

use games::Kind;
use photo::Picture;
use play::Draft;
use play::features::transfer;
use support::{Device, seat};

#[test]
fn a_card_is_one_secret_puzzle_until_it_is_won() {
    let (sender, mut friend) = (Device::new(), Device::new());
    let own = &sender.deal("swap:3x3,joined,picture=reef#k3f9");
    let (dealt, won) = (sender.view(own), sender.win(own, 100));
    let draft = Draft { greeting: "<b>Hej</b> 友よ".into(), ..sender.draft_postcard_of(own).unwrap() };
    let card = sender.draw_postcard(draft).unwrap();

    let slot = friend.receive_postcard(&card);
    let view = friend.open_postcard(&slot).unwrap();
    assert!(view.board == dealt.board && !view.previewing && !view.offers.peek);
    assert_eq!(friend.receive_postcard(&Picture::from_jpeg(&card).unwrap().to_jpeg()), slot);
    friend.relaunch();
    assert_eq!(friend.open_postcard(&slot).unwrap().id, view.id);
    let listed = friend.album().unwrap().postcards;
    assert_eq!((listed.len(), &listed[0].picture, friend.pictures().unwrap().len()), (1, &None, 16));
    assert_eq!(friend.greeting(&slot), Ok(None));

    friend.win(&seat(Kind::Swap, &slot), 100);
    let (mut file, other) = (Cursor::new(Vec::new()), Device::new());
    transfer::export_data(&friend, &mut file).unwrap();
    assert_eq!(other.import_data(file).unwrap().added.postcards, 1);
    for device in [&friend, &other] {
        let greeting = device.greeting(&slot).unwrap().unwrap();
        assert_eq!((&greeting.text[..], greeting.result.unwrap().moves), ("<b>Hej</b> 友よ", won.moves));
        assert!(device.thumbnail(device.album().unwrap().postcards[0].picture.as_ref().unwrap()).is_ok());
    }
}

#[test]
fn a_grid_that_is_too_fine_for_a_card_is_dealt_anew() {
    let device = Device::new();
    let draft = device.draft_postcard_of(&device.deal("swap:20x10,joined#k3f9")).unwrap();
    assert!(draft.code.starts_with("swap:12x6,joined#") && device.draw_postcard(draft).is_ok());
}
