//! A collection that is sent as one file, and opens as wrapped puzzles.

use std::io::Cursor;

use games::Kind;
use play::features::collections::{GiftFile, GiftTaken};
use play::features::removal::Thing;
use play::features::transfer::{Choices, Contents, Imported};
use play::features::{album, collections, decks, game, home, photos};
use play::{AppError, Purpose};

use crate::support::{
    Device, HANOI_3, dated_photo_file, holders, key_in, packed, photo_file, unpacked, with_text,
};

/// Gives a device with much else on it, the id of its collection of two photos, and the ids of those.
fn sender() -> (Device, String, [String; 2]) {
    let device = Device::new();
    device.add_named_photo("private.jpg", 250);
    device.play_all(&device.deal("hanoi:3"), HANOI_3);
    home::change_setting(&device, "language", "pl".into()).unwrap();
    let files = [("IMG_1.jpg", dated_photo_file(10, "2024:08:01")), ("IMG_2.jpg", photo_file(90))];
    device.add_folder("Hospital", &files[..1]);
    let mut report = device.add_folder("Ella's year", &files);
    let photos = [0, 1].map(|at| report.added[at].id.clone());
    collections::set_caption(&device, &photos[0], "First steps").unwrap();
    photos::rotate_photo(&device, &photos[1], 1).unwrap();
    (device, report.collections.remove(0), photos)
}

fn described(device: &Device, file: &[u8]) -> GiftFile {
    let Contents::Gift(gift) = device.describe(file).unwrap() else { panic!("it is a gift") };
    gift
}

fn unwrap_photo(device: &Device, id: &str) {
    device.win(&key_in(Kind::Swap, &album::open_picture(device, id).unwrap().slot), 100);
}

fn listed(device: &Device, id: &str) -> album::AlbumPicture {
    album::album(device).unwrap().pictures.into_iter().find(|picture| picture.id == id).unwrap()
}

#[test]
fn the_file_holds_the_name_the_photos_their_captions_and_the_size_and_nothing_else() {
    let (device, id, photos) = sender();
    let files = unpacked(&device.gift_file(&id, Kind::Swap, 9));
    let names =
        [format!("pictures/{}.jpg", photos[0]), format!("pictures/{}.jpg", photos[1]), "parfour.json".into()];
    assert_eq!(Vec::from_iter(files.iter().map(|(name, _)| name.clone())), names);
    let manifest: serde_json::Value = serde_json::from_slice(&files[2].1).unwrap();
    let written_at = manifest["gift"]["writtenAt"].to_string();
    let files = [("parfour.json".into(), manifest.to_string().replacen(&written_at, "", 1).into_bytes())];
    let hospital = &device.collections()[1].id;
    for secret in ["IMG_", "2024", "2027", "18046", "SecretCam", "Hospital", hospital, &id, "language"] {
        assert_eq!(holders(&files, secret), [""; 0], "{secret}");
    }
}

#[test]
fn a_wrapped_photo_is_seen_nowhere_until_it_is_solved_at_the_senders_size() {
    let (from, id, [first, second]) = sender();
    for (game, pieces, code) in [(Kind::Swap, 9, "swap:3x3,joined#"), (Kind::Jigsaw, 6, "jigsaw:2x2#")] {
        let mut device = Device::new();
        assert_eq!(device.receive_gift(&from.gift_file(&id, game, pieces)).puzzles, 2);
        let other = Device::new();
        other.import_from(&device);
        for device in [&device, &other] {
            let (collection, picture) = (device.collections().remove(0), listed(device, &first));
            assert_eq!((collection.pictures, collection.cover), (vec![first.clone(), second.clone()], None));
            assert_eq!((picture.is_wrapped, picture.caption, device.photos()), (true, None, vec![]));
            assert_eq!(
                (
                    decks::list(device).unwrap().photos,
                    decks::collection_decks(device).unwrap().remove(0).collection
                ),
                (0, "built-in".into())
            );
            assert!(![&first, &second].contains(&&album::album(device).unwrap().today));
        }

        let view = album::open_picture(&device, &first).unwrap();
        assert!(view.code.starts_with(code) && view.purpose == Purpose::Wrapped, "{}", view.code);
        assert!(!(view.previewing || view.offers.peek || view.offers.lid || view.offers.setup));
        device.win(&key_in(game, &view.slot), 100);
        device.relaunch();
        other.import_from(&device);
        for device in [&device, &other] {
            let picture = listed(device, &first);
            assert_eq!(
                (picture.is_wrapped, picture.done, picture.caption.as_deref()),
                (false, true, Some("First steps"))
            );
            assert_eq!((device.photos().len(), device.collections()[0].done), (1, 1));
        }
        let next = album::next_picture(&device, &first, None).unwrap();
        assert_eq!((next.game, &next.pictures[0].picture, next.pictures[0].turns), (game, &second, 1));
        let hint = play::features::coaching::hint(&device, &key_in(game, &next.slot)).unwrap();
        game::play(&device, &key_in(game, &next.slot), &hint.tip.notation).unwrap();
        assert_eq!(listed(&device, &second).puzzle.map(|puzzle| puzzle.game), Some(game));
        assert_eq!(album::open_picture(&device, &second).unwrap().id, next.id);
    }
}

#[test]
fn a_gift_that_comes_again_adds_what_is_new_and_changes_nothing_of_the_players_own() {
    let ((from, id, [first, second]), device) = (sender(), Device::new());
    device.add_folder("Ella's year", &[("mine.jpg", photo_file(90))]);
    collections::set_caption(&device, &second, "Mine").unwrap();
    collections::set_caption(&from, &second, "Theirs").unwrap();
    let file = from.gift_file(&id, Kind::Swap, 9);
    let describe = |file: &[u8]| match device.describe(file).unwrap() {
        Contents::Gift(gift) => (gift.is_known, gift.removed_photos),
        other => panic!("{other:?}"),
    };
    assert_eq!(describe(&file), (false, 0));
    device.receive_gift(&file);
    let own = listed(&device, &second);
    assert_eq!(
        (own.is_wrapped, own.turns, own.caption.as_deref(), describe(&file)),
        (false, 0, Some("Mine"), (true, 0))
    );

    device.remove(Thing::Photo(first));
    from.add_folder("Ella's year", &[("IMG_3.jpg", photo_file(170))]);
    let longer = from.gift_file(&id, Kind::Swap, 9);
    assert_eq!((describe(&longer), device.receive_gift(&longer).puzzles), ((false, 1), 1));
    device.import_choosing(Cursor::new(&longer), Choices { bring_back: true, ..Choices::default() }).unwrap();
    let collections =
        device.collections().into_iter().map(|listed| (listed.name.unwrap(), listed.pictures.len()));
    assert_eq!(Vec::from_iter(collections), [("Ella's year (2)".into(), 3), ("Ella's year".into(), 1)]);
}

#[test]
fn a_damaged_gift_adds_nothing_and_an_edited_one_adds_only_wrapped_photos() {
    let ((from, id, _), device) = (sender(), Device::new());
    let file = from.gift_file(&id, Kind::Swap, 9);
    let edited = |old: &str, new: &str| with_text(&file, "parfour.json", |text| text.replace(old, new));
    let without_a_picture = packed(unpacked(&file).into_iter().skip(1));
    for bad in [
        edited("\"swap\"", "\"hanoi\""),
        edited(": 9\n", ": 0\n"),
        edited("First steps", &"x".repeat(81)),
        without_a_picture,
    ] {
        assert_eq!(
            device.import_choosing(Cursor::new(bad), Choices::default()),
            Err(AppError::ArchiveDamaged.into())
        );
        assert_eq!((device.collections(), device.picture_files()), (vec![], 0));
    }
    let own = collections::make_collection(&device, "Mine").unwrap();
    let settings = edited("\"settings\": {}", "\"settings\": {\"calm\": true}");
    let planted = with_text(&settings, "parfour.json", |text| {
        text.replace(
            "\"caption\"",
            &format!("\"collections\": {{\"{own}\": {{\"at\": 1, \"isIn\": true}}}}, \"caption\""),
        )
    });
    device.import_choosing(Cursor::new(planted), Choices { settings: true, ..Choices::default() }).unwrap();
    assert_eq!(Vec::from_iter(device.collections().iter().map(|listed| listed.pictures.len())), [2, 0]);
    assert!(!home::startup(&device).settings.calm && device.photos().is_empty());
}

#[test]
fn a_corrected_caption_outlasts_an_older_export_and_kept_photos_do_not_keep_the_gifts_name() {
    let ((from, id, [first, _]), device) = (sender(), Device::new());
    device.receive_gift(&from.gift_file(&id, Kind::Swap, 9));
    let older = device.export();
    collections::set_caption(&from, &first, "A first step").unwrap();
    from.wait(1000);
    let taken = device.receive_gift(&from.gift_file(&id, Kind::Swap, 9));
    device.import_data(Cursor::new(older)).unwrap();
    assert_eq!(collections::reward(&device, &first).unwrap().caption.as_deref(), Some("A first step"));
    device.remove(Thing::Collection(taken.collection.unwrap()));
    assert_eq!(holders(&unpacked(&device.export()), "Ella"), [""; 0]);
}

#[test]
fn the_senders_latest_caption_stays_in_any_order_of_opening_even_if_it_was_cleared() {
    let (from, id, [first, second]) = sender();
    collections::set_caption(&from, &second, "In hospital").unwrap();
    let older = from.gift_file(&id, Kind::Swap, 9);
    collections::set_caption(&from, &first, "A first step").unwrap();
    collections::set_caption(&from, &second, "").unwrap();
    from.wait(1000);
    let newer = from.gift_file(&id, Kind::Swap, 9);
    let orders = [[&older, &newer], [&newer, &older]];
    for (files, has_the_photo) in orders.into_iter().flat_map(|files| [(files, false), (files, true)]) {
        let device = Device::new();
        if has_the_photo {
            assert_eq!(device.add_photo(90).id, second);
        }
        files.into_iter().for_each(|file| drop(device.receive_gift(file)));
        let captions = [&first, &second].map(|photo| collections::reward(&device, photo).unwrap().caption);
        assert_eq!(captions, [Some("A first step".into()), None]);
    }
}

#[test]
fn a_collection_that_is_sent_again_after_an_import_is_still_the_same_gift() {
    let (earlier, from, device) = (Device::new(), Device::new(), Device::new());
    let files = [("1.jpg", photo_file(1))];
    earlier.add_folder("Ella", &files);
    from.wait(1000);
    let id = from.add_folder("Ella", &files).collections.remove(0);
    device.receive_gift(&from.gift_file(&id, Kind::Swap, 9));
    from.import_from(&earlier);
    assert_eq!(
        (device.receive_gift(&from.gift_file(&id, Kind::Swap, 9)).puzzles, device.collections().len()),
        (0, 1)
    );
}

#[test]
fn a_gift_can_be_todays_photo_from_the_day_after_it_is_solved() {
    let ((from, id, [first, _]), device) = (sender(), Device::new());
    device.receive_gift(&from.gift_file(&id, Kind::Swap, 9));
    device.set_wall_clock("2027-03-10T00:30:00+01:00");
    let before = album::album(&device).unwrap().today;
    unwrap_photo(&device, &first);
    assert_eq!(album::album(&device).unwrap().today, before);
    device.set_wall_clock("2027-03-11T00:30:00+01:00");
    assert_eq!(album::album(&device).unwrap().today, first);
}

#[test]
fn a_caption_that_another_sender_has_cleared_stays() {
    let ((from, id, [first, _]), other, device) = (sender(), Device::new(), Device::new());
    let theirs =
        other.add_folder("Work", &[("1.jpg", dated_photo_file(10, "2024:08:01"))]).collections.remove(0);
    for text in ["Draft", ""] {
        collections::set_caption(&other, &first, text).unwrap();
    }
    other.wait(1000);
    device.receive_gift(&from.gift_file(&id, Kind::Swap, 9));
    device.receive_gift(&other.gift_file(&theirs, Kind::Swap, 9));
    assert_eq!(collections::reward(&device, &first).unwrap().caption.as_deref(), Some("First steps"));
}

#[test]
fn a_gift_that_comes_again_is_described_by_what_it_changes() {
    let ((from, id, [first, _]), device) = (sender(), Device::new());
    let changes = || {
        from.wait(1000);
        let file = from.gift_file(&id, Kind::Swap, 9);
        let gift = described(&device, &file);
        device.receive_gift(&file);
        (gift.puzzles, gift.changed_captions, gift.is_known)
    };
    assert_eq!([changes(), changes()], [(2, 0, false), (0, 0, true)]);
    collections::set_caption(&from, &first, "A first step").unwrap();
    assert_eq!(changes(), (0, 1, false));
    from.add_folder("Ella's year", &[("IMG_3.jpg", photo_file(170))]);
    assert_eq!(changes(), (1, 0, false));
    device.remove(Thing::Photo(first));
    assert_eq!(changes(), (0, 0, true));
}

#[test]
fn an_old_caption_that_is_passed_on_does_not_undo_its_authors_correction() {
    let ((from, id, [first, _]), aunt, device) = (sender(), Device::new(), Device::new());
    aunt.add_folder("Mine", &[("1.jpg", dated_photo_file(10, "2024:08:01"))]);
    let hers = aunt.receive_gift(&from.gift_file(&id, Kind::Swap, 9)).collection.unwrap();
    collections::set_caption(&from, &first, "A first step").unwrap();
    from.wait(1000);
    aunt.wait(5000);
    device.receive_gift(&from.gift_file(&id, Kind::Swap, 9));
    device.receive_gift(&aunt.gift_file(&hers, Kind::Swap, 9));
    assert_eq!(collections::reward(&device, &first).unwrap().caption.as_deref(), Some("A first step"));
}

#[test]
fn only_the_photos_that_will_be_wrapped_are_counted_as_puzzles() {
    let ((from, id, _), device) = (sender(), Device::new());
    device.add_photo(90);
    let file = from.gift_file(&id, Kind::Swap, 9);
    let (gift, taken) = (described(&device, &file), device.receive_gift(&file));
    assert_eq!([gift.puzzles, gift.seen_photos, taken.puzzles, taken.seen_photos], [1; 4]);
}

#[test]
fn a_sender_can_turn_and_resize_a_photo_only_while_it_is_wrapped() {
    let ((from, id, [first, second]), device) = (sender(), Device::new());
    device.receive_gift(&from.gift_file(&id, Kind::Swap, 9));
    unwrap_photo(&device, &first);
    for photo in [&first, &second] {
        photos::rotate_photo(&from, photo, 1).unwrap();
    }
    let turned = from.gift_file(&id, Kind::Swap, 9);
    assert_eq!(described(&device, &turned).changed_puzzles, 1);
    device.receive_gift(&turned);
    assert_eq!(listed(&device, &first).turns, 0);
    assert_eq!(album::open_picture(&device, &second).unwrap().pictures[0].turns, 2);

    let larger = from.gift_file(&id, Kind::Swap, 16);
    assert!(!described(&device, &larger).is_known);
    let key = key_in(Kind::Swap, &album::open_picture(&device, &second).unwrap().slot);
    game::play(&device, &key, &play::features::coaching::hint(&device, &key).unwrap().tip.notation).unwrap();
    assert_eq!(described(&device, &larger).changed_puzzles, 0);
    unwrap_photo(&device, &second);
    assert!(described(&device, &larger).is_known);
}

#[test]
fn a_solved_photo_that_is_brought_back_comes_unwrapped_and_leaves_todays_photo_as_it_was() {
    let ((from, id, [first, _]), device) = (sender(), Device::new());
    let file = from.gift_file(&id, Kind::Swap, 9);
    device.receive_gift(&file);
    device.set_wall_clock("2027-03-10T12:00:00+01:00");
    unwrap_photo(&device, &first);
    device.remove(Thing::Photo(first.clone()));
    device.set_wall_clock("2027-03-12T12:00:00+01:00");
    let before = album::album(&device).unwrap().today;
    let taken =
        device.import_choosing(Cursor::new(&file), Choices { bring_back: true, ..Choices::default() });
    assert!(matches!(taken, Ok(Imported::Gift(GiftTaken { puzzles: 0, seen_photos: 1, .. }))), "{taken:?}");
    assert_eq!((listed(&device, &first).is_wrapped, album::album(&device).unwrap().today), (false, before));
}
