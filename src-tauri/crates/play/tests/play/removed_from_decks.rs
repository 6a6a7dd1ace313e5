//! Removing a photo that is on a deck's cards, or a deck that games were dealt from.

use std::io::Cursor;

use games::Kind;
use play::OwnDeck;
use play::features::removal::{self, Thing};
use play::features::transfer::{Choices, Contents, Imported};
use play::features::{game, records, review};

use crate::support::{Device, files_in, free, holders, photo_face, unpacked, with_text, word, word_deck};

/// The deck's first two pairs show the two photos.
fn with_a_photo_deck() -> (Device, [String; 2], OwnDeck) {
    let device = Device::new();
    let photos = [10, 200].map(|shade| device.add_photo(shade).id);
    let mut deck = word_deck("SECRET", &[["dog", "chien"]]);
    deck.pairs.splice(..0, [[photo_face(&photos[0]), word("Ann")], [photo_face(&photos[1]), word("Bo")]]);
    let deck = device.save_deck(deck);
    (device, photos, deck)
}

fn win_with(device: &Device, deck: &OwnDeck) {
    game::set_up_deck(device, &format!("memory:{},deck=own", deck.pairs.len()), &deck.id, None).unwrap();
    device.win(&free(Kind::Memory), 100);
}

fn assert_nothing_holds_the_secret(device: &Device) {
    removal::finish_removals(device, None).unwrap();
    let files = [files_in(device.folder()), unpacked(&device.export())].concat();
    assert_eq!(holders(&files, "SECRET"), [""; 0]);
}

#[test]
fn undoing_two_removals_gives_a_deck_both_pairs_back_in_their_places() {
    let (device, photos, deck) = with_a_photo_deck();
    let [first, second] = photos.map(|id| device.remove(Thing::Photo(id)).id);
    assert_eq!(device.own_decks()[0].pairs.len(), 1);
    [second, first].into_iter().for_each(|id| removal::undo_removal(&device, id).unwrap());
    assert_eq!(device.own_decks(), [deck]);
}

#[test]
fn bringing_a_photo_back_from_an_export_brings_its_pair_back() {
    let (device, [photo, _], deck) = with_a_photo_deck();
    let backup = device.export();
    device.remove(Thing::Photo(photo));
    removal::finish_removals(&device, None).unwrap();
    let imported =
        device.import_choosing(Cursor::new(backup), Choices { bring_back: true, ..Choices::default() });
    assert!(
        matches!(imported, Ok(Imported::Export(merged)) if merged.newer_decks == 0 && merged.added.photos == 1)
    );
    assert_eq!(device.own_decks(), [deck]);
}

#[test]
fn an_export_that_would_replace_a_deck_says_so_before_and_after() {
    let ((home, [photo, _], _), phone) = (with_a_photo_deck(), Device::new());
    phone.import_from(&home);
    phone.remove(Thing::Photo(photo));
    let Ok(Contents::Export(contents)) = home.describe(&phone.export()) else { panic!("it is an export") };
    let merged = home.import_data(Cursor::new(phone.export())).unwrap();
    assert_eq!((contents.newer_decks, merged.newer_decks, merged.added.decks), (1, 1, 0));
}

#[test]
fn my_deck_that_a_friend_sends_back_shows_my_photos_so_removing_one_leaves_no_copy() {
    let ((me, [photo, _], deck), friend) = (with_a_photo_deck(), Device::new());
    friend.import_choosing(Cursor::new(me.deck_file(&deck.id)), Choices::default()).unwrap();
    let theirs = friend.save_deck(OwnDeck { name: "Renamed".into(), ..friend.own_decks().remove(0) });
    let replace = Choices { replace_deck: true, ..Choices::default() };
    me.import_choosing(Cursor::new(friend.deck_file(&theirs.id)), replace).unwrap();
    assert_eq!(me.own_decks(), [OwnDeck { name: "Renamed".into(), ..deck }]);
    assert_eq!(me.remove(Thing::Photo(photo)).losses.pairs, 1);
    removal::finish_removals(&me, None).unwrap();
    let is_photo = |name: &String| name.ends_with(".jpg") && !name.contains("thumb");
    assert_eq!(files_in(me.folder()).iter().filter(|(name, _)| is_photo(name)).count(), 1);
}

#[test]
fn a_crop_of_a_removed_photo_that_a_friend_returns_stays_out_unless_i_ask_for_it() {
    let ((me, [photo, _], deck), friend) = (with_a_photo_deck(), Device::new());
    friend.import_choosing(Cursor::new(me.deck_file(&deck.id)), Choices::default()).unwrap();
    let theirs = friend.save_deck(OwnDeck { name: "Renamed".into(), ..friend.own_decks().remove(0) });
    let file = friend.deck_file(&theirs.id);
    let removed_photos = || match me.describe(&file).unwrap() {
        Contents::Deck(deck) => deck.removed_photos,
        Contents::Export(_) | Contents::Gift(_) => panic!("it is a deck's file"),
    };
    removal::undo_removal(&me, me.remove(Thing::Photo(photo.clone())).id).unwrap();
    assert_eq!(removed_photos(), 0);
    me.remove(Thing::Photo(photo));
    removal::finish_removals(&me, None).unwrap();
    assert_eq!(removed_photos(), 1);
    assert!(matches!(me.describe(&friend.export()), Ok(Contents::Export(it)) if it.removed_here.photos == 1));

    let pairs_and_files_after = |bring_back| {
        let choices = Choices { replace_deck: true, bring_back, settings: false };
        me.import_choosing(Cursor::new(&file), choices).unwrap();
        let is_photo = |name: &String| name.ends_with(".jpg") && !name.contains("thumb");
        (
            me.own_decks()[0].pairs.len(),
            files_in(me.folder()).iter().filter(|(name, _)| is_photo(name)).count(),
        )
    };
    assert_eq!([false, true].map(pairs_and_files_after), [(2, 1), (3, 2)]);
}

#[test]
fn a_game_that_lost_its_cards_with_a_photo_still_deals_from_its_deck_and_goes_with_it() {
    let (device, [photo, _], deck) = with_a_photo_deck();
    win_with(&device, &deck);
    device.remove(Thing::Photo(photo));
    assert_eq!(game::view(&device, &free(Kind::Memory)).deck.unwrap().deck.pairs.len(), 0);
    let mut refilled = device.own_decks().remove(0);
    refilled.pairs.push(["cat", "chat"].map(word));
    device.save_deck(refilled);
    let next = game::new_game(&device, &free(Kind::Memory)).unwrap().deck.unwrap().deck;
    assert_eq!((&next.id, next.pairs.len()), (&deck.id, 3));
    device.remove(Thing::Deck(deck.id));
    assert_nothing_holds_the_secret(&device);
}

/// Makes an export as format 1 wrote it after a merge, which could change a deck's id and leave its games the old one.
fn old_export(device: &Device, decks: impl Fn(&str) -> String, old_id: &str) -> Cursor<Vec<u8>> {
    let export = with_text(&device.export(), "wins.jsonl", |text| text.replace(old_id, "stale"));
    let export = with_text(&export, "saves.jsonl", |text| text.replace(old_id, "stale"));
    let export = with_text(&export, "parfour.json", |text| text.replace(r#""format": 4"#, r#""format": 1"#));
    Cursor::new(with_text(&export, "decks.jsonl", decks))
}

#[test]
fn an_older_game_is_matched_to_its_deck_by_its_pairs_and_not_by_the_name() {
    let old = Device::new();
    let deck = old.save_deck(word_deck("My deck", &[["SECRET", "a"], ["b", "c"]]));
    win_with(&old, &deck);

    let same_name = Device::new();
    same_name.import_data(old_export(&old, |text| text.replace("SECRET", "other"), &deck.id)).unwrap();
    assert_nothing_holds_the_secret(&same_name);

    let same_pairs = Device::new();
    same_pairs.import_data(old_export(&old, |text| text.replace("My deck", "Renamed"), &deck.id)).unwrap();
    let win = records::records(&same_pairs, Kind::Memory, None).unwrap().progress.remove(0);
    assert_eq!(review::replay(&same_pairs, win.id).unwrap().view.deck.unwrap().deck.pairs.len(), 2);
    same_pairs.remove(Thing::Deck(deck.id));
    assert_nothing_holds_the_secret(&same_pairs);
}
