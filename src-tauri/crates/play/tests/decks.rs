//! Decks of the player's own: dealt fairly, kept through edits, and carried to other devices.

mod support;

use std::io::Cursor;

use games::Kind;
use photo::{Frame, Picture};
use play::{Face, HostError, OwnDeck, View};
use support::{Device, free};

fn word(text: &str) -> Face {
    Face::Word { text: text.into() }
}

fn words(pairs: &[[&str; 2]]) -> OwnDeck {
    OwnDeck {
        id: String::new(),
        name: "Week 1".into(),
        pairs: pairs.iter().map(|pair| pair.map(word)).collect(),
    }
}

fn animals() -> OwnDeck {
    words(&[["dog", "chien"], ["cat", "chat"], ["hen", "poule"]])
}

/// A built-in picture as a photo of the player's, saved again so many times.
fn add_copy(device: &Device, name: &str, generations: usize) -> String {
    let file = std::fs::read(format!("{}/pictures/{name}.jpg", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let file = (0..generations).fold(file, |file, _| Picture::from_jpeg(&file).unwrap().to_jpeg());
    device.import([device.incoming("family.jpg", &file)].into_iter(), |_| {}).added.remove(0).id
}

fn dealt(view: &View) -> &OwnDeck {
    &view.deck.as_ref().unwrap().deck
}

fn carry(from: &Device, to: &Device) -> usize {
    let mut file = Cursor::new(Vec::new());
    from.export_data(&mut file).unwrap();
    to.import_data(file).unwrap().decks
}

#[test]
fn copies_of_one_photo_are_one_pair() {
    let device = Device::new();
    let copies = [0, 1, 2, 3].map(|generations| add_copy(&device, "reef", generations));
    assert_eq!((device.pictures().unwrap().len(), device.decks().unwrap().photos), (4 + 16, 1));
    let other = add_copy(&device, "orbit", 0);
    for _ in 0..10 {
        let shown = device.open_game("memory:2,deck=photos", None).unwrap().pictures;
        assert!(
            shown.iter().any(|cut| cut.picture == other)
                && shown.iter().any(|cut| copies.contains(&cut.picture))
        );
    }
}

#[test]
fn a_pair_that_repeats_a_face_is_kept_and_never_dealt() {
    let device = Device::new();
    let [reef, copy] = [0, 1].map(|generations| add_copy(&device, "reef", generations));
    let photo = |picture: &str, x| Face::Photo {
        picture: picture.into(),
        turns: 0,
        frame: Some(Frame { x, y: 0, width: 800, height: 800 }),
    };
    let mut deck = words(&[["dog", "chien"], ["hound", " ＤＯＧ "], ["taxi", "taxi"]]);
    deck.pairs.extend([
        [photo(&reef, 0), word("Ann")],
        [photo(&copy, 0), word("Bob")],
        [photo(&reef, 1200), word("Cy")],
    ]);
    let saved = device.save_deck(deck).unwrap();
    assert_eq!(saved.fair, [true, false, true, true, false, true]);
    assert_eq!(device.decks().unwrap().own[0].pairs, 4);
    assert_eq!(
        device.set_up_deck("memory:5,deck=own", &saved.deck.id, None),
        Err(HostError::DeckTooSmall.into())
    );
    let view = device.set_up_deck("memory:4,deck=own,computer=easy", &saved.deck.id, None).unwrap();
    assert!(![1, 4].iter().any(|&at| dealt(&view).pairs.contains(&saved.deck.pairs[at])));
}

#[test]
fn a_game_and_its_replay_outlive_their_deck_and_its_photos() {
    let mut device = Device::new();
    let face = Face::Photo { picture: add_copy(&device, "reef", 0), turns: 0, frame: None };
    let mut deck = animals();
    deck.pairs[0][0] = face.clone();
    let id = device.save_deck(deck).unwrap().deck.id;
    let (seat, first) = (&free(Kind::Memory), device.set_up_deck("memory:3,deck=own", &id, None).unwrap());
    assert_eq!(device.win(seat, 100).larger, None);
    device.save_deck(OwnDeck { id: id.clone(), ..words(&[["one", "un"]]) }).unwrap();
    assert_eq!(dealt(&device.new_game(seat).unwrap()), dealt(&first));
    device.set_deck_removed(&id, true).unwrap();
    device.set_photo_removed(&first.pictures[0].picture, true).unwrap();
    device.relaunch();
    assert_eq!(device.decks().unwrap().own, []);
    assert_eq!(
        [device.view(seat).deck, device.replay(first.id).unwrap().view.deck],
        [first.deck.clone(), first.deck]
    );
    assert!(device.face_photo(&face).is_ok());
}

#[test]
fn a_merge_takes_the_newer_version_and_keeps_both_if_each_was_edited() {
    let (home, phone) = (Device::new(), Device::new());
    let deck = home.save_deck(animals()).unwrap().deck;
    let rename = |device: &Device, name: &str| {
        device.save_deck(OwnDeck { name: name.into(), ..deck.clone() }).unwrap()
    };
    let names = |device: &Device| {
        std::collections::BTreeSet::from_iter(device.decks().unwrap().own.into_iter().map(|deck| deck.name))
    };
    assert_eq!([carry(&home, &phone), carry(&home, &phone)], [1, 0]);
    rename(&home, "Newer");
    assert_eq!([carry(&phone, &home), carry(&home, &phone)], [0, 1]);
    assert_eq!(names(&phone), ["Newer".to_owned()].into());
    rename(&home, "Home");
    rename(&phone, "Phone");
    assert_eq!([carry(&home, &phone), carry(&phone, &home), carry(&home, &phone)], [1, 1, 0]);
    assert!(names(&home) == names(&phone) && names(&home).len() == 2);
}

#[test]
fn a_deck_is_sent_alone_and_small_and_its_photos_stay_out_of_the_album() {
    let (sender, mut friend) = (Device::new(), Device::new());
    let mut deck = animals();
    deck.pairs[0][0] = Face::Photo { picture: add_copy(&sender, "reef", 0), turns: 1, frame: None };
    let (id, mut file) = (sender.save_deck(deck).unwrap().deck.id, Cursor::new(Vec::new()));
    sender.win(&free(Kind::Hanoi), 100);
    sender.export_deck(&id, &mut file).unwrap();
    assert!(file.get_ref().len() < 150_000);
    let merged = friend.import_data(&mut file).unwrap();
    assert_eq!(
        (merged.decks, merged.wins, merged.photos, friend.import_data(file).unwrap().decks),
        (1, 0, 0, 0)
    );
    let (mut edited, mut again) = (sender.deck(&id).unwrap().deck, Cursor::new(Vec::new()));
    edited.name = "Week 2".into();
    sender.save_deck(edited).unwrap();
    sender.export_deck(&id, &mut again).unwrap();
    assert_eq!([&friend, &sender].map(|device| device.import_data(&mut again).unwrap().decks), [1, 0]);
    assert_eq!(Vec::from_iter(friend.decks().unwrap().own.into_iter().map(|deck| deck.name)), ["Week 2"]);
    friend.relaunch();
    assert_eq!((friend.pictures().unwrap().len(), friend.deck(&id).unwrap().fair), (16, vec![true; 3]));
}

#[test]
fn a_bad_deck_is_refused_and_the_saved_one_stays() {
    let device = Device::new();
    let deck = device.save_deck(animals()).unwrap().deck;
    for (face, error) in [
        (word(" \n"), HostError::BadDeck),
        (Face::Drawing { name: "../index".into() }, HostError::BadDeck),
        (word(&"字".repeat(81)), HostError::WordTooLong { max: 80 }),
    ] {
        assert_eq!(
            device.save_deck(OwnDeck { pairs: vec![[face, word("x")]], ..deck.clone() }),
            Err(error.into())
        );
    }
    assert_eq!(device.deck(&deck.id).unwrap().deck, deck);
}
