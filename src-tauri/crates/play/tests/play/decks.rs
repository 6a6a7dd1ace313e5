//! Decks of the player's own: dealt fairly, kept through edits, and carried to other devices.

use std::io::Cursor;

use games::Kind;
use photo::{Frame, Picture};
use play::features::decks::{self, DeckFile, DeckTaken};
use play::features::removal::Thing;
use play::features::transfer::{Choices, Contents, Imported};
use play::features::{album, game, home, photos, review, upkeep};
use play::{AppError, Face, OwnDeck, View};

use crate::support::{self, Device, free, photo_face, with_text, word, word_deck};

fn words(pairs: &[[&str; 2]]) -> OwnDeck {
    word_deck("Week 1", pairs)
}

fn animals() -> OwnDeck {
    words(&[["dog", "chien"], ["cat", "chat"], ["hen", "poule"]])
}

/// Adds a built-in picture as one of the player's photos, after encoding it again `generations` times.
fn add_copy(device: &Device, name: &str, generations: usize) -> String {
    let file = std::fs::read(format!("{}/pictures/{name}.jpg", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let file = (0..generations).fold(file, |file, _| Picture::from_jpeg(&file).unwrap().to_jpeg());
    album::import_photos(device, [device.incoming("family.jpg", &file)].into_iter(), None).added.remove(0).id
}

fn dealt(view: &View) -> &OwnDeck {
    &view.deck.as_ref().unwrap().deck
}

fn carry(from: &Device, to: &Device) -> usize {
    let merged = to.import_data(Cursor::new(from.export())).unwrap();
    merged.added.decks + merged.newer_decks
}

fn rename(device: &Device, deck: &OwnDeck, name: &str) {
    device.save_deck(OwnDeck { name: name.into(), ..deck.clone() });
}

fn names(device: &Device) -> Vec<String> {
    let mut names: Vec<String> = device.own_decks().into_iter().map(|deck| deck.name).collect();
    names.sort();
    names
}

fn describe(device: &Device, file: &[u8]) -> DeckFile {
    let Ok(Contents::Deck(deck)) = device.describe(file) else { panic!("it is no deck's file") };
    deck
}

fn take(device: &Device, file: &[u8], replace_deck: bool) -> DeckTaken {
    let choices = Choices { replace_deck, settings: true, bring_back: true };
    let Ok(Imported::Deck(deck)) = device.import_choosing(Cursor::new(file), choices) else {
        panic!("no deck")
    };
    deck
}

#[test]
fn copies_of_one_photo_are_one_pair() {
    let device = Device::new();
    let copies = [0, 1, 2, 3].map(|generations| add_copy(&device, "reef", generations));
    assert_eq!((photos::pictures(&device).unwrap().len(), decks::list(&device).unwrap().photos), (4 + 16, 1));
    let other = add_copy(&device, "orbit", 0);
    for _ in 0..10 {
        let shown = game::open_game(&device, "memory:2,deck=photos", None).unwrap().pictures;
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
    let saved = decks::save_deck(&device, deck).unwrap();
    assert_eq!(saved.fair, [true, false, true, true, false, true]);
    assert_eq!(decks::list(&device).unwrap().own[0].pairs, 4);
    let view = game::set_up_deck(&device, "memory:5,deck=own,computer=easy", &saved.deck.id, None).unwrap();
    assert!(view.code.starts_with("memory:4,"));
    assert!(![1, 4].iter().any(|&at| dealt(&view).pairs.contains(&saved.deck.pairs[at])));
}

#[test]
fn a_game_and_its_replay_outlive_an_edit_of_their_deck() {
    let device = Device::new();
    let id = device.save_deck(animals()).id;
    let (key, first) =
        (&free(Kind::Memory), game::set_up_deck(&device, "memory:3,deck=own", &id, None).unwrap());
    assert_eq!(device.win(key, 100).larger, None);
    let shrunk = device.save_deck(OwnDeck { id: id.clone(), ..words(&[["one", "un"], ["two", "deux"]]) });
    let next = game::new_game(&device, key).unwrap();
    assert!(
        next.code.starts_with("memory:2,")
            && dealt(&next).pairs.iter().all(|pair| shrunk.pairs.contains(pair))
    );
    device.save_deck(OwnDeck { id, ..words(&[["one", "un"]]) });
    assert!(game::new_game(&device, key).unwrap().deck.is_none());
    assert_eq!(review::replay(&device, first.id).unwrap().view.deck, first.deck);
}

#[test]
fn a_deal_decodes_no_photo_that_was_compared_in_an_earlier_run() {
    let mut device = Device::new();
    let id = add_copy(&device, "reef", 0);
    let framed = |x| Face::Photo {
        picture: id.clone(),
        turns: 0,
        frame: Some(Frame { x, y: 0, width: 800, height: 800 }),
    };
    let deck = device
        .save_deck(OwnDeck { pairs: vec![[framed(0), word("a")], [framed(1200), word("b")]], ..animals() });
    // A file that cannot be decoded would leave the deck with no pair.
    device.relaunch_after(|folder| {
        std::fs::write(folder.join(format!("pictures/{id}.jpg")), "no JPEG").unwrap()
    });
    assert_eq!(game::set_up_deck(&device, "memory:2,deck=own", &deck.id, None).unwrap().pictures.len(), 2);
}

#[test]
fn a_merge_takes_the_newer_version_and_keeps_both_if_each_was_edited() {
    let (home, phone) = (Device::new(), Device::new());
    let deck = &home.save_deck(animals());
    assert_eq!([carry(&home, &phone), carry(&home, &phone)], [1, 0]);
    rename(&home, deck, "Newer");
    assert_eq!([carry(&phone, &home), carry(&home, &phone)], [0, 1]);
    assert_eq!(names(&phone), ["Newer"]);
    rename(&home, deck, "Home");
    rename(&phone, deck, "Phone");
    assert_eq!([carry(&home, &phone), carry(&phone, &home), carry(&home, &phone)], [1, 1, 0]);
    assert_eq!([names(&home), names(&phone)], [["Home", "Phone"]; 2]);
    // An edit of one of the two does not make it newer than the other.
    rename(&home, &home.own_decks().into_iter().find(|deck| deck.name == "Phone").unwrap(), "Phone again");
    carry(&home, &phone);
    assert_eq!(names(&phone), ["Home", "Phone again"]);
}

#[test]
fn two_decks_that_began_as_one_list_stay_two() {
    let (home, backup) = (Device::new(), Device::new());
    home.save_deck(animals());
    rename(&home, &home.save_deck(animals()), "Week 2");
    assert_eq!((carry(&home, &backup), names(&backup)), (2, names(&home)));
}

#[test]
fn an_edit_that_is_changed_back_arrives_and_an_old_export_adds_nothing() {
    let (mut home, phone) = (Device::new(), Device::new());
    let (deck, old) = (&home.save_deck(animals()), home.export());
    rename(&home, deck, "Changed");
    carry(&home, &phone);
    rename(&home, deck, "Week 1");
    assert_eq!((carry(&home, &phone), names(&phone)), (1, vec!["Week 1".into()]));
    for edit in 0..600 {
        rename(&home, deck, &edit.to_string());
        if edit % 100 == 0 {
            home.relaunch();
        }
    }
    home.import_data(Cursor::new(old)).unwrap();
    assert_eq!(names(&home), ["599"]);
}

#[test]
fn a_data_folder_that_was_copied_to_another_device_loses_no_edit() {
    let (mut home, mut clone) = (Device::new(), Device::new());
    let deck = &home.save_deck(animals());
    rename(&home, deck, "Before");
    home.relaunch_after(|from| clone.relaunch_after(|to| support::copy_folder(from, to)));
    rename(&home, deck, "Home");
    ["Once", "Clone"].into_iter().for_each(|name| rename(&clone, deck, name));
    carry(&clone, &home);
    assert_eq!(names(&home), ["Clone", "Home"]);
}

#[test]
fn a_deck_that_comes_back_shows_my_photo_even_if_its_crop_cannot_be_made_again() {
    let (me, mut deck) = (Device::new(), animals());
    let photo = |turns| Face::Photo { picture: add_copy(&me, "reef", 0), turns, frame: None };
    deck.pairs[0][0] = photo(0);
    let mut deck = me.save_deck(deck);
    let file = me.deck_file(&deck.id);
    deck.pairs[0][0] = photo(1);
    me.save_deck(deck);
    take(&me, &file, true);
    assert_eq!(me.own_decks()[0].pairs[0][0], photo(1));
}

#[test]
fn a_deck_is_sent_alone_and_small_and_its_photos_stay_out_of_the_album() {
    let (sender, mut friend) = (Device::new(), Device::new());
    let mut deck = animals();
    deck.pairs[0][0] = Face::Photo { picture: add_copy(&sender, "reef", 0), turns: 1, frame: None };
    let deck = sender.save_deck(deck);
    sender.win(&free(Kind::Hanoi), 100);
    let file = sender.deck_file(&deck.id);
    assert!(file.len() < 150_000);
    let new = DeckFile {
        name: "Week 1".into(),
        pairs: 3,
        is_known: false,
        other_version: None,
        was_deleted: false,
        removed_photos: 0,
    };
    assert_eq!((describe(&friend, &file), names(&friend)), (new, vec![]));
    take(&friend, &file, false);
    assert!(describe(&friend, &file).is_known);
    take(&friend, &file, false);

    rename(&sender, &deck, "Week 2");
    take(&friend, &sender.deck_file(&deck.id), true);
    friend.relaunch();
    upkeep::keep_up(&friend);
    assert_eq!((names(&friend), friend.photos().len(), friend.win_count()), (vec!["Week 2".into()], 0, 0));
    let id = friend.own_decks().remove(0).id;
    assert_eq!(decks::deck(&friend, &id).unwrap().fair, [true; 3]);
    friend.remove(Thing::Deck(id));
    assert!(describe(&friend, &file).was_deleted);
}

#[test]
fn a_deck_that_comes_back_rewritten_replaces_mine_only_if_i_say_so_and_that_can_be_undone() {
    let (me, friend) = (Device::new(), Device::new());
    let mine = me.save_deck(animals());
    take(&friend, &me.deck_file(&mine.id), false);
    let theirs =
        friend.save_deck(OwnDeck { id: friend.own_decks().remove(0).id, ..words(&[["a", "b"], ["c", "d"]]) });
    let file = friend.deck_file(&theirs.id);
    assert_eq!(describe(&me, &file).other_version, Some("Week 1".into()));

    let replaced = take(&me, &file, true).replaced.unwrap();
    assert_eq!(me.own_decks(), [OwnDeck { id: mine.id.clone(), ..theirs.clone() }]);
    me.save_deck(replaced);
    assert_eq!(me.own_decks(), std::slice::from_ref(&mine));
    assert_eq!(take(&me, &file, false), DeckTaken { name: "Week 1 (2)".into(), replaced: None });
    assert!(describe(&me, &file).is_known);
    // Importing the friend's whole export does not mistake their edits for mine either.
    carry(&friend, &me);
    assert!(me.own_decks().contains(&mine));
}

#[test]
fn one_file_opened_on_two_of_my_devices_is_one_deck() {
    let (sender, home, phone) = (Device::new(), Device::new(), Device::new());
    let file = sender.deck_file(&sender.save_deck(animals()).id);
    [&home, &phone].into_iter().for_each(|device| drop(take(device, &file, false)));
    assert_eq!(carry(&home, &phone), 0);
}

#[test]
fn a_decks_file_that_was_edited_by_hand_adds_a_deck_and_nothing_else() {
    let (sender, friend) = (Device::new(), Device::new());
    let mut deck = animals();
    deck.pairs[0][0] = photo_face(&sender.add_photo(10).id);
    let file = sender.deck_file(&sender.save_deck(deck).id);
    sender.win(&free(Kind::Hanoi), 100);
    let wins =
        support::unpacked(&sender.export()).into_iter().find(|(name, _)| name == "wins.jsonl").unwrap().1;
    let file = with_text(&file, "wins.jsonl", |_| String::from_utf8(wins.clone()).unwrap());
    let file = with_text(&file, "parfour.json", |text| {
        let settings = r##""settings": {"lockedTo": "#/nowhere", "calm": true}"##;
        let edited = text
            .replace(r#""settings": {}"#, settings)
            .replace(r#""enclosed": true"#, r#""enclosed": false"#);
        assert!(edited.contains("nowhere") && edited.contains(r#""enclosed": false"#));
        format!("\u{feff}{}", edited.replace('\n', "\r\n"))
    });
    take(&friend, &with_text(&file, "decks.jsonl", |text| format!("\u{feff}{}\r\n\r\n", text.trim())), false);
    assert_eq!((names(&friend).len(), friend.win_count(), friend.photos().len()), (1, 0, 0));
    assert_eq!(home::startup(&friend).settings, play::Settings::default());
}

#[test]
fn a_bad_deck_is_refused_and_the_saved_one_stays() {
    let device = Device::new();
    let deck = device.save_deck(animals());
    for (face, error) in [
        (word(" \n"), AppError::BadDeck),
        (Face::Drawing { name: "../index".into() }, AppError::BadDeck),
        (word(&"字".repeat(81)), AppError::WordTooLong { max: 80 }),
    ] {
        assert_eq!(
            decks::save_deck(&device, OwnDeck { pairs: vec![[face, word("x")]], ..deck.clone() }),
            Err(error.into())
        );
    }
    assert_eq!(device.own_decks(), [deck]);
}
