//! The child's shelf.

use games::Kind;
use play::features::removal::Thing;
use play::features::{album, child, game, home, records};
use play::{AppError, View};
use serde_json::json;

use crate::support::{Device, free, key_in, photo_file};

fn hand_over(device: &Device, collection: &str, games: &[Kind], size: &str) {
    home::change_setting(
        device,
        "childShelf",
        json!({ "collection": collection, "games": games, "size": size }),
    )
    .unwrap();
    home::change_setting(device, "lockedTo", "#/shelf".into()).unwrap();
}

fn add_collection(device: &Device, name: &str, shades: [u8; 3]) -> (String, Vec<String>) {
    let files = Vec::from_iter(["1.jpg", "2.jpg", "3.jpg"].into_iter().zip(shades.map(photo_file)));
    let mut report = device.add_folder(name, &files);
    (report.collections.remove(0), report.added.into_iter().map(|info| info.id).collect())
}

#[test]
fn every_game_at_every_size_shows_only_the_collection_and_touches_nothing_of_the_parents() {
    let mut device = Device::new();
    let ((pets, photos), (_, private)) =
        (add_collection(&device, "Pets", [0, 50, 100]), add_collection(&device, "Private", [150, 200, 250]));
    let parents = |device: &Device| {
        let records = Kind::ALL.map(|game| records::records(device, game, None).unwrap());
        (Kind::ALL.map(|game| game::view(device, &free(game)).code), records, album::album(device).unwrap())
    };
    let before = parents(&device);
    let is_of_pets = |view: &View| view.pictures.iter().all(|cut| photos.contains(&cut.picture));
    for size in ["tiny", "small", "bigger"] {
        hand_over(&device, &pets, &Kind::ALL, size);
        for game in Kind::ALL {
            let view = child::open_for_child(&device, game, Some(&photos[0])).unwrap();
            assert!(
                is_of_pets(&view) && view.pictures.is_empty() == (game == Kind::Hanoi) && !view.offers.setup
            );
            let key = key_in(game, &view.slot);
            assert_eq!(device.win(&key, 100).stars, None);
            assert!(is_of_pets(&game::new_game(&device, &key).unwrap()));
        }
    }
    assert_eq!(
        child::open_for_child(&device, Kind::Swap, Some(&private[0])),
        Err(AppError::PhotoRemoved.into())
    );
    device.relaunch();
    assert_eq!(parents(&device), before);
    let shelf = child::shelf(&device).unwrap();
    assert_eq!(Vec::from_iter(shelf.pictures.into_iter().map(|info| info.id)), photos);
    assert_eq!(shelf.games.iter().filter(|listed| listed.done == photos[..1]).count(), 2);
    let other = Device::new();
    other.import_from(&device);
    let settings = home::startup(&other).settings;
    assert_eq!((settings.locked_to, settings.child_shelf), (None, None));
}

#[test]
fn a_game_goes_on_after_a_relaunch_but_not_on_a_shelf_with_other_photos() {
    let mut device = Device::new();
    let ((pets, photos), (trips, _)) =
        (add_collection(&device, "Pets", [0, 50, 100]), add_collection(&device, "Trips", [150, 200, 250]));
    hand_over(&device, &pets, &[Kind::Memory], "tiny");
    assert_eq!(child::open_for_child(&device, Kind::Hanoi, None), Err(AppError::NotInThisGame.into()));
    let open = |device: &Device| child::open_for_child(device, Kind::Memory, None).unwrap();
    let first = open(&device);
    device.play_all(&key_in(Kind::Memory, &first.slot), "1");
    device.relaunch();
    assert_eq!(open(&device).id, first.id);
    // The same photos in another collection are another deck, and New game must not draw on the first.
    let safe = play::features::collections::make_collection(&device, "Safe").unwrap();
    play::features::collections::move_photos(&device, &photos, None, Some(&safe)).unwrap();
    hand_over(&device, &safe, &[Kind::Memory], "tiny");
    assert!(open(&device).deck.unwrap().deck.id.ends_with(&safe));
    hand_over(&device, &trips, &[Kind::Memory], "tiny");
    assert!(open(&device).pictures.iter().all(|cut| !photos.contains(&cut.picture)));
    device.remove(Thing::Collection(trips));
    assert!(open(&device).pictures.is_empty());
    assert!(child::shelf(&device).unwrap().pictures.iter().all(|info| info.name.is_none()));
}
