//! Postcards, from one device to another.

use std::io::Cursor;

use games::Kind;
use photo::Picture;
use play::features::postcards::Draft;
use play::features::transfer;
use play::features::{album, game, photos, postcards};

use crate::support::{Device, key_in};

#[test]
fn a_card_is_one_secret_puzzle_until_it_is_won() {
    let (sender, mut friend) = (Device::new(), Device::new());
    let own = &sender.deal("swap:3x3,joined,picture=reef#k3f9");
    let (dealt, won) = (game::view(&sender, own), sender.win(own, 100));
    let draft =
        Draft { greeting: "<b>Hej</b> 友よ".into(), ..postcards::draft_postcard_of(&sender, own).unwrap() };
    let card = postcards::draw_postcard(&sender, draft).unwrap();

    let slot = friend.receive_postcard(&card);
    let view = postcards::open_postcard(&friend, &slot).unwrap();
    assert!(view.board == dealt.board && !view.previewing && !view.offers.peek);
    assert_eq!(friend.receive_postcard(&Picture::from_jpeg(&card).unwrap().to_jpeg()), slot);
    friend.relaunch();
    assert_eq!(postcards::open_postcard(&friend, &slot).unwrap().id, view.id);
    let listed = album::album(&friend).unwrap().postcards;
    assert_eq!((listed.len(), &listed[0].picture, photos::pictures(&friend).unwrap().len()), (1, &None, 16));
    assert_eq!(postcards::greeting(&friend, &slot), Ok(None));

    friend.win(&key_in(Kind::Swap, &slot), 100);
    let (mut file, other) = (Cursor::new(Vec::new()), Device::new());
    transfer::export_data(&friend, &mut file).unwrap();
    assert_eq!(other.import_data(file).unwrap().added.postcards, 1);
    for device in [&friend, &other] {
        let greeting = postcards::greeting(device, &slot).unwrap().unwrap();
        assert_eq!((&greeting.text[..], greeting.result.unwrap().moves), ("<b>Hej</b> 友よ", won.moves));
        assert!(
            photos::thumbnail(device, album::album(device).unwrap().postcards[0].picture.as_ref().unwrap())
                .is_ok()
        );
    }
}

#[test]
fn a_grid_that_is_too_fine_for_a_card_is_dealt_anew() {
    let device = Device::new();
    let draft = postcards::draft_postcard_of(&device, &device.deal("swap:20x10,joined#k3f9")).unwrap();
    assert!(draft.code.starts_with("swap:12x6,joined#") && postcards::draw_postcard(&device, draft).is_ok());
}
