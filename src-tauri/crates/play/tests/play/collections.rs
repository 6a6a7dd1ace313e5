//! Collections, captions and dates: on one device, across several, and after their removal.

use std::io::Cursor;

use games::Kind;
use play::features::removal::{self, Thing};
use play::features::transfer::{Choices, Contents};
use play::features::{album, collections, decks, game, home};
use play::{AppError, Face};

use crate::support::{
    Device, dated_photo_file, files_in, free, holders, key_in, photo_face, photo_file, unpacked,
};

/// Gives a device with a collection of three photos, that collection's id, and the ids of its photos.
fn with_summer() -> (Device, String, [String; 3]) {
    let device = Device::new();
    let files = [
        ("a.jpg", dated_photo_file(10, "2024:08:01")),
        ("b.jpg", photo_file(90)),
        ("c.jpg", dated_photo_file(170, "2023:06:30")),
    ];
    let mut report = device.add_folder("Summer", &files);
    (device, report.collections.remove(0), [0, 1, 2].map(|at| report.added[at].id.clone()))
}

fn win(device: &Device, picture: &str) {
    device.win(&key_in(Kind::Swap, &album::open_picture(device, picture).unwrap().slot), 100);
}

/// Gives all that the album shows of collections and captions, in an order that no device's own history affects.
fn seen(device: &Device) -> String {
    let mut pictures = album::album(device).unwrap().pictures;
    pictures.sort_by(|one, other| one.id.cmp(&other.id));
    format!("{:?} {pictures:?}", device.collections())
}

#[test]
fn a_collection_is_made_renamed_and_filled_and_shows_its_progress_and_cover() {
    let (mut device, summer, [a, b, c]) = with_summer();
    assert_eq!(collections::make_collection(&device, " \u{200b}"), Err(AppError::NameMissing.into()));
    assert_eq!(
        collections::make_collection(&device, "SUMMER "),
        Err(AppError::NameTaken { name: "Summer".into() }.into())
    );
    let best = collections::make_collection(&device, "Best").unwrap();
    collections::rename_collection(&device, &best, "best <b>").unwrap();
    assert_ne!(collections::make_collection(&device, "Best").unwrap(), best);
    collections::move_photos(&device, std::slice::from_ref(&a), Some(&summer), Some(&best)).unwrap();
    assert_eq!(
        collections::move_photos(&device, std::slice::from_ref(&b), Some(&summer), Some("0f")),
        Err(AppError::CollectionRemoved.into())
    );
    win(&device, &c);
    device.relaunch();
    let listed = device
        .collections()
        .into_iter()
        .map(|it| (it.name.unwrap(), it.pictures, it.done, it.cover.map(|info| info.id)));
    assert_eq!(
        Vec::from_iter(listed),
        [
            ("Best".into(), vec![], 0, None),
            ("best <b>".into(), vec![a.clone()], 0, Some(a)),
            ("Summer".into(), vec![b.clone(), c], 1, Some(b))
        ]
    );
}

#[test]
fn only_the_date_is_kept_of_the_metadata_and_next_photo_follows_the_order_within_its_collection() {
    let (device, summer, [a, b, c]) = with_summer();
    let taken_on = |id| collections::reward(&device, id).unwrap().taken_on.map(|date| date.to_string());
    assert_eq!([taken_on(&a), taken_on(&b)], [Some("2024-08-01".into()), None]);
    let unset =
        device.add_folder("Unset", &[("x.jpg", dated_photo_file(250, "0000:00:00"))]).added.remove(0).id;
    assert_eq!(taken_on(&unset), None);
    for files in [files_in(device.folder()), unpacked(&device.export())] {
        assert_eq!([holders(&files, "SecretCam"), holders(&files, "12:34")], [[""; 0]; 2]);
    }

    let next = |after: &str, collection| {
        album::next_picture(&device, after, collection).unwrap().pictures.remove(0).picture
    };
    for (order, expected) in [("oldest", [&c, &a, &b]), ("newest", [&a, &c, &b]), ("added", [&a, &b, &c])] {
        home::change_setting(&device, "albumOrder", order.into()).unwrap();
        assert_eq!(device.collections()[1].pictures, expected.map(String::clone));
        assert_eq!(expected.map(|id| next(id, None)), [1, 2, 0].map(|at| expected[at].clone()));
    }
    [&a, &b, &c].into_iter().for_each(|id| win(&device, id));
    let other = device.add_folder("Other", &[("b.jpg", photo_file(90)), ("d.jpg", photo_file(220))]);
    assert_eq!(
        [next(&b, Some(&summer)), next(&b, None), next(&unset, None)],
        [c, other.added[1].id.clone(), unset]
    );
    assert_eq!(next("reef", Some(&summer)), "forest");
}

#[test]
fn any_order_of_imports_gives_the_same_collections_and_captions_even_if_a_clock_is_behind() {
    let (one, summer, [a, b, c]) = with_summer();
    collections::set_caption(&one, &a, "First try").unwrap();
    let (two, three) = (Device::new(), with_summer().0);
    two.import_from(&one);
    two.set_wall_clock("2020-01-01T12:00:00+01:00");
    collections::set_caption(&two, &a, "").unwrap();
    collections::rename_collection(&two, &summer, "July").unwrap();
    let best = collections::make_collection(&two, "Best").unwrap();
    collections::move_photos(&two, std::slice::from_ref(&b), Some(&summer), Some(&best)).unwrap();
    collections::set_caption(&three, &c, "=At the lake").unwrap();

    let files = [&one, &two, &three].map(Device::export);
    let merged = [[0, 1, 2], [2, 1, 0], [1, 0, 2], [1, 2, 0]].map(|order| {
        let device = Device::new();
        order.into_iter().for_each(|at| _ = device.import_data(Cursor::new(&files[at])).unwrap());
        assert_eq!(device.import_data(Cursor::new(&files[order[0]])).unwrap(), Default::default());
        device
    });
    assert!(merged.iter().all(|device| seen(device) == seen(&merged[0])));
    let listed = merged[0].collections().into_iter().map(|listed| (listed.name.unwrap(), listed.pictures));
    assert_eq!(
        Vec::from_iter(listed),
        [("Best".into(), vec![b]), ("July".into(), vec![a.clone(), c.clone()])]
    );
    assert_eq!(
        [a, c].map(|id| collections::reward(&merged[0], &id).unwrap().caption),
        [None, Some("=At the lake".into())]
    );
    assert!(matches!(one.describe(&files[1]), Ok(Contents::Export(contents)) if contents.changes_pictures));
}

#[test]
fn a_removed_collection_leaves_no_name_or_caption_behind_and_comes_back_only_when_asked_for() {
    let (device, summer, photos) = with_summer();
    collections::rename_collection(&device, &summer, "Zanzibar").unwrap();
    for (id, caption) in photos.iter().zip(["Quokka", "Narwhal", "Axolotl"]) {
        collections::set_caption(&device, id, caption).unwrap();
    }
    let deck = decks::collection_decks(&device).unwrap().remove(0).captions.id;
    game::set_up_deck(&device, "memory:3,deck=own", &deck, None).unwrap();
    device.win(&free(Kind::Memory), 100);
    let (before, backup) = (seen(&device), device.export());
    let things =
        [Thing::Collection(summer.clone()), Thing::Photo(photos[0].clone()), Thing::Photo(photos[1].clone())];
    removal::undo_removal(&device, removal::remove(&device, &things).unwrap().id).unwrap();
    assert_eq!(seen(&device), before);

    assert_eq!(removal::remove(&device, &things).unwrap().losses.collections, 1);
    removal::finish_removals(&device, None).unwrap();
    for files in [files_in(device.folder()), unpacked(&device.export())] {
        for mark in ["Zanzibar", "Quokka", "Narwhal", "2024-08-01", &photos[0], &photos[1]] {
            assert_eq!(holders(&files, mark), [""; 0], "{mark}");
        }
        assert_ne!(holders(&files, "Axolotl"), [""; 0]);
    }
    assert!(device.import_data(Cursor::new(&backup)).unwrap().has_left_out);
    assert_eq!((device.collections(), device.photos().len()), (vec![], 1));
    device.import_choosing(Cursor::new(&backup), Choices { bring_back: true, ..Choices::default() }).unwrap();
    assert_eq!(seen(&device), before);
}

#[test]
fn a_collection_is_a_deck_of_its_own_photos_or_of_their_captions() {
    let (device, _, [a, b, c]) = with_summer();
    device.add_photo(250);
    collections::set_caption(&device, &a, "Ann").unwrap();
    let listed = || decks::collection_decks(&device).unwrap().remove(0);
    assert_eq!(
        game::set_up_deck(&device, "memory:8,deck=own", &listed().captions.id, None),
        Err(AppError::DeckTooSmall.into())
    );
    collections::set_caption(&device, &c, "Carl").unwrap();
    assert_eq!((listed().photos.pairs, listed().captions.pairs), (3, 2));
    let faces = |view: play::View| {
        let name = |face| match face {
            Face::Photo { picture, .. } => picture,
            Face::Word { text } | Face::Drawing { name: text } => text,
        };
        std::collections::BTreeSet::from_iter(
            view.deck.unwrap().deck.pairs.into_iter().map(|pair| pair.map(name)),
        )
    };
    let deal = |deck: String| faces(game::set_up_deck(&device, "memory:8,deck=own", &deck, None).unwrap());
    assert_eq!(deal(listed().photos.id), [&a, &b, &c].map(|id| [id.clone(), id.clone()]).into());
    assert_eq!(deal(listed().captions.id), [[a.clone(), "Ann".into()], [c.clone(), "Carl".into()]].into());
    collections::set_caption(&device, &c, "Karl").unwrap();
    assert_eq!(
        faces(game::new_game(&device, &free(Kind::Memory)).unwrap()),
        [[a, "Ann".into()], [c, "Karl".into()]].into()
    );
}

#[test]
fn collections_and_captions_outlive_the_rebuilding_of_a_damaged_database() {
    let (mut device, _, [a, ..]) = with_summer();
    collections::set_caption(&device, &a, "Ann").unwrap();
    let before = seen(&device);
    device.relaunch_after(|folder| {
        let mut bytes = std::fs::read(folder.join("parfour.db")).unwrap();
        bytes[..4096].fill(0);
        std::fs::write(folder.join("parfour.db"), bytes).unwrap();
    });
    assert_eq!((home::notices(&device).len(), seen(&device)), (1, before));
}

#[test]
fn a_cleared_caption_leaves_the_games_that_were_dealt_with_it_and_an_older_export_does_not_bring_it_back() {
    let (device, _, [a, b, _]) = with_summer();
    collections::set_caption(&device, &a, "In hospital").unwrap();
    collections::set_caption(&device, &b, "Ben").unwrap();
    let deck = decks::collection_decks(&device).unwrap().remove(0).captions.id;
    game::set_up_deck(&device, "memory:2,deck=own", &deck, None).unwrap();
    device.win(&free(Kind::Memory), 100);
    game::new_game(&device, &free(Kind::Memory)).unwrap();
    let turned = game::play(&device, &free(Kind::Memory), "1").unwrap();
    let older = device.export();
    assert_eq!(holders(&unpacked(&older), "In hospital").len(), 3);

    collections::set_caption(&device, &a, "").unwrap();
    let view = game::view(&device, &free(Kind::Memory));
    assert_eq!((view.id, &view.board), (turned.id, &turned.board));
    assert!(view.deck.unwrap().deck.pairs.contains(&[photo_face(&a), photo_face(&a)]));
    let other = Device::new();
    other.import_from(&device);
    for device in [&device, &other] {
        device.import_data(Cursor::new(&older)).unwrap();
        assert_eq!(holders(&unpacked(&device.export()), "In hospital"), [""; 0]);
    }
    collections::set_caption(&device, &a, "At home").unwrap();
    let pairs = game::view(&device, &free(Kind::Memory)).deck.unwrap().deck.pairs;
    assert!(pairs.contains(&[photo_face(&a), Face::Word { text: "At home".into() }]));
}

#[test]
fn a_photo_that_is_moved_out_and_back_keeps_its_place() {
    let (device, summer, photos) = with_summer();
    collections::move_photos(&device, &photos[..1], Some(&summer), None).unwrap();
    device.wait(1000);
    collections::move_photos(&device, &photos[..1], None, Some(&summer)).unwrap();
    assert_eq!(device.collections()[0].pictures, photos);
}

#[test]
fn two_collections_that_meet_with_one_name_are_numbered_alike_on_both_devices() {
    let (one, other) = (Device::new(), Device::new());
    for device in [&one, &other] {
        collections::make_collection(device, "Ella").unwrap();
    }
    one.wait(1000);
    collections::make_collection(&one, "Ella (2)").unwrap();
    one.import_from(&other);
    other.import_from(&one);
    let names = Vec::from_iter(one.collections().into_iter().flat_map(|listed| listed.name));
    assert_eq!(
        (names, one.collections()),
        (vec!["Ella (2)".into(), "Ella (3)".into(), "Ella".into()], other.collections())
    );
}

#[test]
fn the_built_in_pictures_are_a_deck_too() {
    let device = Device::new();
    let deck = decks::collection_decks(&device).unwrap().remove(0).photos.id;
    assert_eq!(
        game::set_up_deck(&device, "memory:4,deck=own", &deck, None).unwrap().deck.unwrap().deck.pairs.len(),
        4
    );
}
