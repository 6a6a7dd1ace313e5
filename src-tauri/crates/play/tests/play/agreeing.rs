//! Three devices edit every kind of stored thing, change some edits back, and swap exports at random.
//! Any order of imports then gives the same result. `merging.rs` does the same for the games themselves.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use games::Kind;
use play::features::speed::Standing;
use play::features::{album, game, home, photos, speed};
use play::{Cut, OwnDeck};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Device, HANOI_3, key_in, photo_face, postcard_file, unpacked, word, word_deck};

fn lines(archive: &[u8], list: &str) -> Vec<Value> {
    let (_, bytes) = unpacked(archive).into_iter().find(|(name, _)| name == list).unwrap();
    str::from_utf8(&bytes).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Lists each speed session's solves, without the name that the session has on this device.
fn sessions(device: &Device) -> BTreeSet<Vec<(i64, bool)>> {
    let archive = device.export();
    let games = [lines(&archive, "saves.jsonl"), lines(&archive, "wins.jsonl")].concat();
    let slots =
        games.iter().map(|game| game["slot"].as_str().unwrap()).filter(|slot| slot.starts_with("speed"));
    let solves = |slot| {
        let solves = speed::session(device, &key_in(Kind::Hanoi, slot), 999).unwrap().solves;
        let mut solves: Vec<_> =
            solves.iter().map(|one| (one.id, one.standing == Standing::Abandoned)).collect();
        solves.sort();
        solves
    };
    slots.collect::<BTreeSet<_>>().into_iter().map(solves).filter(|solves| !solves.is_empty()).collect()
}

/// Gives the stored things as a player sees them, in order. Decks' ids are left out, since devices differ in them.
fn things(device: &Device) -> Value {
    let decks = Vec::from_iter(device.own_decks().into_iter().map(|deck| (deck.name, deck.pairs)));
    let archive = device.export();
    json!({
        "photos": device.photos(), "decks": decks, "framings": lines(&archive, "framings.jsonl"),
        "postcards": lines(&archive, "postcards.jsonl"), "sessions": sessions(device),
    })
}

/// Values come from short lists, so that many edits change an earlier one back, or match another device's.
fn edit(device: &Device, cards: &[Vec<u8>], rng: &mut ChaCha8Rng) {
    let photo = device.photos().choose(rng).map(|info| info.id.clone());
    let deck = device.own_decks().choose(rng).cloned();
    match (rng.random_range(0..12), photo, deck) {
        (0, ..) => drop(
            device.add_named_photo(["", "a.jpg", "b.jpg"].choose(rng).unwrap(), 60 * rng.random_range(0..4)),
        ),
        (1 | 2, Some(id), _) => drop(photos::rotate_photo(device, &id, *[1, 3].choose(rng).unwrap())),
        (3, Some(id), _) => {
            let (own, side) = (album::open_picture(device, &id).unwrap(), rng.random_range(2..4));
            let cut = Cut { frame: photo::Frame::whole((30 * side, 90)), ..own.pictures[0].clone() };
            game::set_up_game(device, &format!("swap:{side}x3"), Some(cut), Some(&own.slot)).unwrap();
        }
        (4, ..) => drop(device.save_deck(word_deck("List", &[["dog", "chien"]]))),
        (5 | 6, _, Some(deck)) => {
            drop(device.save_deck(OwnDeck { name: ["List", "Other"][rng.random_range(0..2)].into(), ..deck }))
        }
        (7, Some(id), Some(mut deck)) => {
            match deck.pairs.len() {
                1 => deck.pairs.push([photo_face(&id), word("Ann")]),
                _ => deck.pairs.truncate(1),
            }
            device.save_deck(deck);
        }
        (8, ..) => drop(device.receive_postcard(cards.choose(rng).unwrap())),
        (9, ..) => {
            drop(home::change_setting(device, "theme", ["system", "dark"][rng.random_range(0..2)].into()))
        }
        (10 | 11, ..) => {
            let session = key_in(
                Kind::Hanoi,
                &speed::speed_session(device, Kind::Hanoi, rng.random_bool(0.3)).unwrap().slot,
            );
            // Another device may hold the same untouched deal.
            game::new_game(device, &session).unwrap();
            device.play_all(&session, ["", "1-2", HANOI_3].choose(rng).unwrap());
            game::new_game(device, &session).unwrap();
        }
        _ => {}
    }
}

#[test]
fn any_order_of_imports_gives_the_same_photos_frames_decks_postcards_sessions_and_settings() {
    let first = postcard_file(90, "Hello");
    let resaved = photo::Picture::from_jpeg(&first).unwrap().to_jpeg();
    let cards = [first, resaved, postcard_file(200, "")];
    let mut kinds_seen = BTreeMap::new();
    for seed in 0..10 {
        let (rng, mut devices) = (&mut ChaCha8Rng::seed_from_u64(seed), [(); 3].map(|()| Device::new()));
        devices[2].set_wall_clock("2026-01-01T12:00:00+00:00");
        let mut archives = vec![devices[0].export()];
        for _ in 0..90 {
            let device = &mut devices[rng.random_range(0..3)];
            device.wait(rng.random_range(0..3));
            match rng.random_range(0..10) {
                0..6 => edit(device, &cards, rng),
                6 => device.relaunch(),
                7 => archives.push(device.export()),
                _ => assert!(device.import_data(Cursor::new(archives.choose(rng).unwrap())).is_ok()),
            }
        }

        let latest_decks = Vec::from_iter(devices.iter().flat_map(Device::own_decks));
        archives.extend(devices.iter().map(Device::export));
        let fresh = [(); 2].map(|()| Device::new());
        let results = Vec::from_iter(devices.iter().chain(&fresh).map(|device| {
            archives.shuffle(rng);
            for archive in &archives {
                device.import_data(Cursor::new(archive)).unwrap();
            }
            let again = device.import_data(Cursor::new(&archives[0])).unwrap();
            assert_eq!(again, Default::default(), "seed {seed}");
            things(device)
        }));
        for (name, kind) in results[0].as_object().unwrap() {
            results.iter().for_each(|other| assert_eq!(other[name], *kind, "seed {seed}: {name}"));
            *kinds_seen.entry(name.clone()).or_insert(0) += kind.as_array().unwrap().len();
        }
        // A setting that was changed on a device stays there, so only those that changed none must agree.
        assert_eq!(home::startup(&fresh[0]).settings, home::startup(&fresh[1]).settings);
        let origins = |decks: &[OwnDeck]| {
            BTreeSet::from_iter(decks.iter().map(|deck| deck.id.split('.').next().unwrap().to_owned()))
        };
        assert_eq!(origins(&fresh[0].own_decks()), origins(&latest_decks));
    }
    assert!(kinds_seen.values().all(|&count| count >= 10), "{kinds_seen:?}");
}

#[test]
fn a_rotation_arrives_and_so_does_turning_it_back_on_a_device_whose_clock_is_behind() {
    let (home, phone) = (Device::new(), Device::new());
    phone.set_wall_clock("2020-01-01T12:00:00+00:00");
    let id = home.add_photo(10).id;
    phone.import_from(&home);
    photos::rotate_photo(&home, &id, 1).unwrap();
    assert!(phone.import_data(Cursor::new(home.export())).unwrap().has_other_changes);
    assert_eq!(phone.photos()[0].turns, 1);
    photos::rotate_photo(&phone, &id, 3).unwrap();
    home.import_from(&phone);
    assert_eq!(home.photos()[0].turns, 0);
}

#[test]
fn an_imported_speed_session_does_not_end_the_one_that_is_open_here() {
    let solve = |device: &Device, is_new| {
        let slot = speed::speed_session(device, Kind::Hanoi, is_new).unwrap().slot;
        game::new_game(device, &key_in(Kind::Hanoi, &slot)).unwrap();
        let id = device.play_all(&key_in(Kind::Hanoi, &slot), HANOI_3).id;
        device.wait(1000);
        id
    };
    let (home, phone) = (Device::new(), Device::new());
    solve(&home, false);
    phone.import_from(&home);
    let latest = solve(&phone, false);
    solve(&home, true);
    phone.import_from(&home);
    let open = key_in(Kind::Hanoi, &speed::speed_session(&phone, Kind::Hanoi, false).unwrap().slot);
    assert!(speed::session(&phone, &open, 9).unwrap().solves.iter().any(|solve| solve.id == latest));
}

#[test]
fn a_frame_that_was_chosen_in_free_play_is_the_photos_frame_on_every_device() {
    let (home, phone) = (Device::new(), Device::new());
    let picture = home.add_photo(10).id;
    let cut =
        Cut { picture: picture.clone(), turns: 0, frame: photo::Frame { x: 3, y: 0, width: 90, height: 90 } };
    game::set_up_game(&home, "swap:3x3", Some(cut.clone()), None).unwrap();
    phone.import_from(&home);
    for device in [&home, &phone] {
        assert_eq!(album::open_picture(device, &picture).unwrap().pictures, std::slice::from_ref(&cut));
    }
}
