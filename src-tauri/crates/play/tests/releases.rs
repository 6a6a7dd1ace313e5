//! What each released format wrote still opens whole. `NEW_FORMAT=N cargo test --test releases` adds a folder.

mod support;

use std::fs::{self, File};
use std::path::Path;

use games::Kind;
use play::Seat;
use play::features::transfer;
use serde_json::{Value, json};
use support::{Device, copy_folder, free, photo_face, postcard_file, word, word_deck};

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases");

/// All that a player can see of their data.
fn contents(device: &Device) -> Value {
    let game = |game| {
        let records = device.records(game, None).unwrap();
        let wins = device.wins(game, &records.size, 0).unwrap();
        let replays: Vec<_> = wins.iter().map(|win| device.replay(win.id).unwrap().times).collect();
        let earlier = device.earlier_games(&free(game)).unwrap();
        json!({ "records": records, "wins": wins, "replays": replays, "earlier": earlier })
    };
    let pictures = device.pictures().unwrap();
    let photos: Vec<_> = pictures.iter().filter(|info| info.name.is_some()).collect();
    assert!(photos.iter().all(|info| device.preview(&info.id, 16).is_ok()));
    let startup = device.startup();
    let session = device.session(&Seat::parse("hanoi", Some("speed-1")).unwrap(), 9).unwrap();
    json!({
        "overview": device.overview(), "games": Kind::ALL.map(game), "round": device.daily_round(None).unwrap(),
        "photos": photos, "settings": startup.settings, "notices": startup.notices,
        "decks": device.own_decks(), "album": device.album().unwrap(), "session": session,
    })
}

/// A later release may add fields.
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        // Format 1 marked a mean par as exact.
        (_, Value::Object(par)) if par.contains_key("exact") && !par["moves"].to_string().ends_with(".0") => {
            assert_eq!(*now, json!({ "moves": par["moves"], "exact": false }), "{path}");
        }
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(name, then)| assert_holds(&now[name], then, &format!("{path}.{name}")));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

fn write_release(folder: &Path) {
    let mut device = Device::new();
    let photo = device.add_photo(90);
    device.rotate_photo(&photo.id).unwrap();
    device.change_setting("language", "pl".into()).unwrap();
    for (game, slot) in [("hanoi", "level-1"), ("sliding", "daily-2027-03-10"), ("memory", "free")] {
        device.win(&Seat::parse(game, Some(slot)).unwrap(), 700);
    }
    device.play_all(&device.deal("hanoi:5,pegs=4,goal=right"), "1-2 1-3");
    device.undo(&free(Kind::Hanoi)).unwrap();
    device.play_all(&device.deal("sliding:1 2 3/4 5 6/7 0 8,picture=reef"), "D2 R");
    device.hint(&free(Kind::Sliding)).unwrap();
    device.play_all(&device.deal("memory:8,computer=easy"), "3");
    device.play_picture(&photo.id).unwrap();
    device.play_all(&free(Kind::Swap), "1-2 3-4");

    // From format 2 on: a deal that was seen, and copies of one game that went different ways.
    device.play_all(&Seat::parse("memory", Some("daily-2027-03-10")).unwrap(), "1");
    device.restart(&Seat::parse("memory", Some("daily-2027-03-10")).unwrap()).unwrap();
    device.win(&Seat::parse("memory", Some("daily-2027-03-10")).unwrap(), 700);
    let other = Device::new();
    other.import_from(&device);
    other.play_all(&free(Kind::Swap), "5-6");
    device.play_all(&free(Kind::Swap), "7-8");
    device.import_from(&other);

    // From format 3 on: a deck, a postcard, a chosen frame, a given-up solve, and a win whose photo is removed.
    let mut deck = word_deck("Family", &[["dog", "chien"]]);
    deck.pairs.push([photo_face(&photo.id), word("Ann")]);
    device.save_deck(deck);
    device.receive_postcard(&postcard_file(170, "Hello"));
    let own = device.open_picture(&photo.id, None).unwrap();
    device.set_up_game("swap:2x3", own.pictures.first().cloned(), Some(&own.slot)).unwrap();
    let session =
        &Seat::parse("hanoi", Some(&device.speed_session(Kind::Hanoi, false).unwrap().slot)).unwrap();
    device.play_all(session, "1-2");
    device.new_game(session).unwrap();
    let removed = device.add_photo(10).id;
    device.win(&Seat::parse("swap", Some(&device.open_picture(&removed, None).unwrap().slot)).unwrap(), 700);
    device.remove(play::features::removal::Thing::Photo(removed));

    device.relaunch();
    device.relaunch_after(|data| copy_folder(data, &folder.join("data")));
    transfer::export_data(&device, File::create(folder.join("export.zip")).unwrap()).unwrap();
    fs::write(folder.join("contents.json"), contents(&device).to_string()).unwrap();
}

#[test]
fn each_formats_data_folder_and_export_open_whole() {
    if let Ok(number) = std::env::var("NEW_FORMAT") {
        write_release(&Path::new(RELEASES).join(number));
    }
    for release in fs::read_dir(RELEASES).unwrap().map(|entry| entry.unwrap().path()) {
        let then: Value = serde_json::from_slice(&fs::read(release.join("contents.json")).unwrap()).unwrap();
        let mut upgraded = Device::new();
        upgraded.relaunch_after(|data| copy_folder(&release.join("data"), data));
        let importer = Device::new();
        importer.import_data(File::open(release.join("export.zip")).unwrap()).unwrap();
        for device in [upgraded, importer] {
            // Through text, as the fixture went.
            assert_holds(&serde_json::from_str(&contents(&device).to_string()).unwrap(), &then, "");
        }
    }
}
