//! What is removed is on no screen and in no export at once, and in no file once its Undo has lapsed.

use std::fs::{self, File};
use std::io::Cursor;
use std::path::Path;

use games::Kind;
use play::features::decks;
use play::features::removal::{self, Losses, Thing};
use play::features::speed::Standing;
use play::features::transfer::{Choices, Contents, Counts, ExportContents};
use play::features::{album, game, home, photos, postcards, records, review, speed};
use play::{Aid, AppError, OwnDeck, View};

use crate::support::{
    self, Device, at_rest, copy_folder, files_in, free, holders, key_in, photo_face, postcard_file, unpacked,
    word, word_deck,
};

const FORMAT_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/removed-in-format-2");

/// Makes a device with a photo that has been won in three games, is under way in two, and is on a deck's card.
fn with_a_much_used_photo() -> (Device, String, Vec<View>) {
    let device = Device::new();
    let id = device.add_named_photo("SECRET.jpg", 10).id;
    device.add_photo(200);
    let own = album::open_picture(&device, &id).unwrap();
    let mut wins = vec![device.win(&key_in(Kind::Swap, &own.slot), 100)];
    game::set_up_game(&device, "sliding:3x2", own.pictures.first().cloned(), None).unwrap();
    wins.push(device.win(&free(Kind::Sliding), 100));
    wins.push(device.win(&device.deal("memory:2,deck=photos"), 100));
    device.play_all(&device.deal("memory:2,deck=photos,players=2"), "1");
    game::play_picture(&device, &id).unwrap();
    device.play_all(&free(Kind::Swap), "1-2");
    let mut deck = word_deck("Family", &[["dog", "chien"], ["cat", "chat"]]);
    deck.pairs.insert(1, [photo_face(&id), word("Ann")]);
    device.save_deck(deck);
    (device, id, wins)
}

/// Gives all that the screens show.
fn screens(device: &Device, wins: &[View]) -> impl PartialEq + std::fmt::Debug + use<> {
    let views = Kind::ALL.map(|game| View { bests: vec![], ..at_rest(game::view(device, &free(game))) });
    let begun =
        |game| game::earlier_games(device, &free(game)).unwrap().into_iter().filter(|game| game.begun);
    let earlier = Kind::ALL.map(|game| Vec::from_iter(begun(game)));
    let replays = Vec::from_iter(wins.iter().map(|win| review::replay(device, win.id).unwrap()));
    (views, earlier, replays, album::album(device).unwrap(), device.own_decks())
}

#[test]
fn a_removed_photo_takes_its_puzzles_and_cards_and_its_wins_keep_their_figures() {
    let (device, id, wins) = with_a_much_used_photo();
    let records = Kind::ALL.map(|game| records::records(&device, game, None).unwrap());
    let things = [Thing::Photo(id.clone())];
    let losses = Losses { photos: 1, puzzles: 2, pairs: 1, asks_first: true, ..Losses::default() };
    assert_eq!(removal::losses(&device, &things), Ok(losses));
    assert_eq!(removal::remove(&device, &things).unwrap().losses, losses);

    assert_eq!(Kind::ALL.map(|game| records::records(&device, game, None).unwrap()), records);
    for win in &wins {
        let replay = review::replay(&device, win.id).unwrap().view;
        assert_eq!((replay.pictures, replay.moves, replay.stars), (vec![], win.moves, win.stars));
        assert!(game::try_from(&device, win.id, 0).unwrap().pictures.is_empty());
    }
    assert!(
        home::overview(&device).views.iter().flat_map(|view| &view.pictures).all(|cut| cut.picture != id)
    );
    assert_eq!(
        game::view(&device, &free(Kind::Memory)).code.split('#').next(),
        Some("memory:2,deck=pictures,players=2")
    );
    assert_eq!(device.own_decks()[0].pairs.len(), 2);
    let missing = Err(AppError::PictureMissing.into());
    assert_eq!(
        [photos::thumbnail(&device, &id), photos::tiles(&device, &wins[0].pictures[0], 2, 2, 16)],
        [missing.clone(), missing]
    );
    // New game still works after a win whose picture has been removed.
    Kind::ALL.into_iter().for_each(|game| drop(game::new_game(&device, &free(game)).unwrap()));
}

#[test]
fn undo_puts_everything_back_until_it_lapses() {
    let (mut device, id, wins) = with_a_much_used_photo();
    device.relaunch();
    let before = screens(&device, &wins);
    let removal = device.remove(Thing::Photo(id.clone()));
    removal::undo_removal(&device, removal.id).unwrap();
    assert_eq!(screens(&device, &wins), before);
    device.relaunch();
    assert_eq!(screens(&device, &wins), before);
    assert!(device.tiles_of(&free(Kind::Swap)).is_ok());

    let [first, second] = [id, device.photos().remove(0).id].map(|id| device.remove(Thing::Photo(id)).id);
    removal::finish_removals(&device, Some(&[first])).unwrap();
    assert_eq!(removal::undo_removal(&device, first), Err(AppError::UndoLapsed.into()));
    assert_eq!(holders(&files_in(device.folder()), "SECRET"), [""; 0]);
    removal::undo_removal(&device, second).unwrap();
    assert!(photos::thumbnail(&device, &device.photos()[0].id).is_ok());
}

#[test]
fn a_photo_or_postcard_that_was_only_opened_goes_without_a_question() {
    let device = Device::new();
    let (id, slot) = (device.add_photo(10).id, device.receive_postcard(&postcard_file(90, "SECRET")));
    album::open_picture(&device, &id).unwrap();
    postcards::open_postcard(&device, &slot).unwrap();
    let removal = removal::remove(&device, &[Thing::Photo(id), Thing::Postcard(slot)]).unwrap();
    assert_eq!(removal.losses, Losses { photos: 1, postcards: 1, ..Losses::default() });
    removal::finish_removals(&device, None).unwrap();
    assert!(files_in(device.folder()).iter().all(|(name, _)| !name.ends_with(".jpg")));
}

#[test]
fn a_lost_database_brings_back_neither_removed_photos_nor_postcards_pictures() {
    let mut device = Device::new();
    let [kept, removed] = [10, 200].map(|shade| device.add_photo(shade).id);
    device.receive_postcard(&postcard_file(90, ""));
    device.remove(Thing::Photo(removed));
    device.relaunch_after(|folder| fs::remove_file(folder.join("parfour.db")).unwrap());
    assert_eq!(Vec::from_iter(device.photos().into_iter().map(|info| info.id)), [kept]);
}

#[test]
fn a_damaged_copy_goes_with_the_next_removal_which_says_so() {
    let mut device = Device::new();
    let deck = device.save_deck(word_deck("SECRET", &[["a", "b"]]));
    device.relaunch_after(|folder| {
        let mut file = fs::read(folder.join("parfour.db")).unwrap();
        file[..100].fill(0);
        fs::write(folder.join("parfour.db"), file).unwrap();
    });
    assert_eq!(holders(&files_in(device.folder()), "SECRET").len(), 2);
    let losses = device.remove(Thing::Deck(deck.id)).losses;
    assert!(losses.damaged_copies && losses.asks_first);
    device.relaunch();
    assert_eq!(holders(&files_in(device.folder()), "SECRET"), [""; 0]);
}

#[test]
fn an_erase_that_was_killed_before_its_checkpoint_is_finished_at_the_next_launch() {
    let (mut device, mut killed) = (Device::new(), Device::new());
    device.save_deck(word_deck("SECRET", &[["a", "b"]]));
    device.relaunch();
    // These are an erase's first two steps.
    fs::write(device.folder().join("parfour.erasing"), []).unwrap();
    let database = device.database();
    database.execute_batch("SELECT count(*) FROM decks").unwrap();
    database.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, true).unwrap();
    database.execute_batch("VACUUM").unwrap();
    killed.relaunch_after(|folder| {
        copy_folder(device.folder(), folder);
        assert_eq!(holders(&files_in(folder), "SECRET"), ["parfour.db"]);
    });
    assert_eq!(holders(&files_in(killed.folder()), "SECRET"), [""; 0]);
}

#[test]
fn what_lies_outside_the_folder_is_cleared_by_the_wipe_and_not_before() {
    let (folder, log) =
        (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap().into_temp_path());
    let open = || {
        let log = log.to_path_buf();
        let clear_outside = Box::new(move || fs::write(&log, []));
        play::launch(folder.path(), play::Environment { clear_outside, ..support::real_environment() })
    };
    fs::write(&log, "SECRET").unwrap();
    let running = open();
    let id = decks::save_deck(&running.job(), word_deck("SECRET", &[])).unwrap().deck.id;
    removal::remove(&running.job(), &[Thing::Deck(id)]).unwrap();
    drop(running);
    assert_eq!(fs::read(&log).unwrap(), b"SECRET");
    drop(open());
    assert_eq!(fs::read(&log).unwrap(), b"");
}

#[test]
fn an_older_export_names_what_was_removed_here_and_brings_it_back_only_if_asked() {
    let (device, id, wins) = with_a_much_used_photo();
    let slot = device.receive_postcard(&postcard_file(90, "SECRET"));
    let deck = device.save_deck(word_deck("SECRET", &[["a", "b"], ["c", "d"]])).id;
    game::set_up_deck(&device, "memory:2,deck=own", &deck, Some("other")).unwrap();
    device.win(&key_in(Kind::Memory, "other"), 100);
    let forgotten = device.play_all(&device.deal("hanoi:5"), "1-2").id;
    device.deal("hanoi:4");
    let backup = device.export();
    removal::remove(&device, &[Thing::Photo(id), Thing::Postcard(slot), Thing::Deck(deck)]).unwrap();
    game::forget_games(&device, &free(Kind::Hanoi), &[forgotten]).unwrap();
    removal::finish_removals(&device, None).unwrap();

    let removed_here = Counts { wins: 0, unfinished: 3, photos: 1, collections: 0, decks: 1, postcards: 1 };
    let holds = Counts { wins: 4, photos: 2, decks: 2, ..removed_here };
    assert_eq!(
        device.describe(&backup),
        Ok(Contents::Export(ExportContents { holds, removed_here, ..Default::default() }))
    );
    let merged = device.import_data(Cursor::new(&backup)).unwrap();
    assert_eq!((merged.added, merged.has_left_out), (Counts::default(), true));
    assert_eq!(holders(&files_in(device.folder()), "SECRET"), [""; 0]);

    device.import_choosing(Cursor::new(&backup), Choices { bring_back: true, ..Choices::default() }).unwrap();
    assert_eq!(review::replay(&device, wins[0].id).unwrap().view.pictures, wins[0].pictures);
    let nothing = Contents::Export(ExportContents { holds, ..Default::default() });
    assert_eq!((device.describe(&backup), device.own_decks().len()), (Ok(nothing), 2));
}

/// The folder and the export were written by the release of database format 2. What it had removed says SECRET.
#[test]
fn the_upgrade_and_an_old_export_leave_out_what_was_removed_earlier_and_keep_the_rest() {
    let (mut upgraded, importer) = (Device::new(), Device::new());
    upgraded.relaunch_after(|data| copy_folder(&Path::new(FORMAT_2).join("data"), data));
    importer.import_data(File::open(Path::new(FORMAT_2).join("export.zip")).unwrap()).unwrap();
    for device in [&upgraded, &importer] {
        let files = [files_in(device.folder()), unpacked(&device.export())].concat();
        assert_eq!((holders(&files, "SECRET"), home::notices(device)), (vec![], vec![]));
        let pictures = files_in(&device.folder().join("pictures")).into_iter().map(|(name, _)| name);
        let pictures: Vec<bool> = pictures
            .filter(|name| !name.contains("thumb"))
            .map(|name| name.starts_with("enclosed"))
            .collect();
        assert_eq!((pictures.len(), pictures.iter().filter(|&&is_enclosed| is_enclosed).count()), (3, 2));

        let photos = device.photos();
        assert_eq!((photos.len(), photos[0].name.as_deref(), photos[0].turns), (1, Some("kept.jpg"), 1));
        let fair = |deck: OwnDeck| (deck.name, decks::deck(device, &deck.id).unwrap().fair);
        let all: Vec<_> = device.own_decks().into_iter().map(fair).collect();
        assert_eq!(all, [("Family".into(), vec![true; 2]), ("Gift".into(), vec![true; 2])]);
        let card =
            postcards::open_postcard(device, &album::album(device).unwrap().postcards[0].slot).unwrap();
        assert!(device.tiles_of(&key_in(Kind::Swap, &card.slot)).is_ok());
        // The upgrade cannot ask the player, so the game under way keeps its move.
        let under_way = game::view(device, &free(Kind::Swap));
        assert_eq!((under_way.moves, under_way.pictures, device.win_count()), (1, vec![], 4));
        let session = speed::session(device, &key_in(Kind::Hanoi, "speed-1"), 9).unwrap();
        let standings: Vec<Standing> = session.solves.iter().map(|solve| solve.standing).collect();
        assert_eq!(standings, [Standing::Abandoned, Standing::Best]);
        assert_eq!(device.step(Kind::Hanoi, "challenge-1").unwrap().stars, Some(1));
        assert_eq!(game::view(device, &key_in(Kind::Hanoi, "challenge-1")).aid, None::<Aid>);
    }
    assert_eq!([importer.import_from(&upgraded), upgraded.import_from(&importer)], [Counts::default(); 2]);
    let Ok(Contents::Deck(sent)) =
        upgraded.describe(&fs::read(Path::new(FORMAT_2).join("deck.zip")).unwrap())
    else {
        panic!("a deck's file of format 1 is one still");
    };
    assert!(sent.is_known);
}

#[test]
fn a_first_deal_that_was_only_read_does_not_keep_a_removed_photo() {
    let (device, level) = (Device::new(), &key_in(Kind::Swap, "level-2"));
    let id = device.add_photo(10).id;
    assert_eq!(postcards::draft_postcard_of(&device, level).unwrap().cut.picture, id);
    device.remove(Thing::Photo(id.clone()));
    assert_ne!(game::view(&device, level).pictures[0].picture, id);
}
