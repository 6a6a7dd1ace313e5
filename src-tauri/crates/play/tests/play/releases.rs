//! What each released format wrote still opens whole. `NEW_FORMAT=N cargo test --test play releases` adds a folder.

use std::fs::{self, File};
use std::path::Path;

use games::Kind;
use play::features::transfer;
use play::features::{
    album, coaching, collections, daily, game, home, photos, pieces, records, review, speed,
};
use serde_json::{Value, json};

use crate::support::{
    Device, copy_folder, dated_photo_file, free, key_in, photo_face, photo_file, postcard_file, word,
    word_deck,
};

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases");

/// Gives all that a player can see of their data.
fn contents(device: &Device) -> Value {
    let game = |game| {
        let records = records::records(device, game, None).unwrap();
        let wins = records::wins(device, game, &records.size, 0).unwrap().wins;
        let replays: Vec<_> = wins.iter().map(|win| review::replay(device, win.id).unwrap().times).collect();
        let earlier = game::earlier_games(device, &free(game)).unwrap();
        json!({ "records": records, "wins": wins, "replays": replays, "earlier": earlier })
    };
    let pictures = photos::pictures(device).unwrap();
    let photos: Vec<_> = pictures.iter().filter(|info| info.name.is_some()).collect();
    assert!(photos.iter().all(|info| photos::preview(device, &info.id, 16).is_ok()));
    let (startup, mut table) = (home::startup(device), json!(game::view(device, &free(Kind::Jigsaw))));
    // The key only lets a running page tell positions apart, and is not stored.
    table["board"]["key"].take();
    let session = speed::session(device, &key_in(Kind::Hanoi, "speed-1"), 9).unwrap();
    let mut overview = json!(home::overview(device));
    let level_stars =
        |game| (1..=12).filter_map(move |level| device.step(game, &format!("level-{level}"))?.stars);
    let earned: u8 = Kind::ALL.into_iter().flat_map(level_stars).sum();
    overview["puzzlesUnderWay"] = device.puzzles_under_way().into();
    overview["levelStars"] = json!({ "earned": earned, "total": 144 });
    json!({
        "table": table,
        "overview": overview, "games": Kind::ALL.map(game), "round": daily::daily_round(device, None).unwrap(),
        "photos": photos, "settings": startup.settings, "notices": startup.notices,
        "decks": device.own_decks(), "album": album::album(device).unwrap(), "session": session,
    })
}

/// A fixture holds the replies of its own release. This gives one of today's fields as that release gave it.
fn field_as_then(now: &Value, name: &str, then: &Value) -> Value {
    let each =
        |list: &str, shape: fn(&Value) -> Value| now[list].as_array().unwrap().iter().map(shape).collect();
    match name {
        "assisted" => json!(!now["aid"].is_null()),
        // Format 1 marked a mean par as exact.
        "exact" if now["kind"] == "mean" => then.clone(),
        "exact" => json!(now["kind"] == "proved"),
        // Each fixture has the games that its release had.
        "games" if then[0]["records"].is_object() => {
            now[name].as_array().unwrap()[..then.as_array().unwrap().len()].into()
        }
        "holes" => now["games"].clone(),
        "holders" if then[0].is_array() => each("holders", |record| json!([record["best"], record["win"]])),
        "sizes" if then[0].is_array() => each("sizes", |size| json!([size["code"], size["wins"]])),
        "sizeFields" => each("sizes", |size| size["size"].clone()),
        // In those fixtures, only the first game has stars.
        "levelStars" if then.is_array() => json!([[now[name]["earned"], 36], [0, 36], [0, 36], [0, 36]]),
        "rowColours" => json!(now["tileColours"] == "rows"),
        "fringeColours" => json!(now["tileColours"] == "fringe"),
        // None of these was ever the player's data.
        "covered" | "wantsPhotoDeck" => then.clone(),
        // Filling the screen is now chosen for one picture at a time, and is kept in that picture's frame.
        "fillScreen" => then.clone(),
        "scattered" if now["pegs"].is_array() => then.clone(),
        _ => now[name].clone(),
    }
}

/// Checks that `now` has every field of `then`. A later release may add fields.
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            for (name, then) in fields {
                assert_holds(&field_as_then(now, name, then), then, &format!("{path}.{name}"));
            }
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
    photos::rotate_photo(&device, &photo.id, 1).unwrap();
    home::change_setting(&device, "language", "pl".into()).unwrap();
    for (game, slot) in
        [(Kind::Hanoi, "level-1"), (Kind::Sliding, "daily-2027-03-10"), (Kind::Memory, "free")]
    {
        device.win(&key_in(game, slot), 700);
    }
    device.play_all(&device.deal("hanoi:5,pegs=4,goal=right"), "1-2 1-3");
    game::undo(&device, &free(Kind::Hanoi)).unwrap();
    device.play_all(&device.deal("sliding:1 2 3/4 5 6/7 0 8,picture=reef"), "D2 R");
    coaching::hint(&device, &free(Kind::Sliding)).unwrap();
    device.play_all(&device.deal("memory:8,computer=easy"), "3");
    game::play_picture(&device, &photo.id).unwrap();
    device.play_all(&free(Kind::Swap), "1-2 3-4");

    // From format 2 on: a deal that was seen, and copies of one game that went different ways.
    device.play_all(&key_in(Kind::Memory, "daily-2027-03-10"), "1");
    game::restart(&device, &key_in(Kind::Memory, "daily-2027-03-10")).unwrap();
    device.win(&key_in(Kind::Memory, "daily-2027-03-10"), 700);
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
    let own = album::open_picture(&device, &photo.id).unwrap();
    game::set_up_game(&device, "swap:2x3", own.pictures.first().cloned(), Some(&own.slot)).unwrap();
    let session = &key_in(Kind::Hanoi, &speed::speed_session(&device, Kind::Hanoi, false).unwrap().slot);
    device.play_all(session, "1-2");
    game::new_game(&device, session).unwrap();
    let removed = device.add_photo(10).id;
    device.win(&key_in(Kind::Swap, &album::open_picture(&device, &removed).unwrap().slot), 700);
    device.remove(play::features::removal::Thing::Photo(removed));

    // From format 4 on: a finished jigsaw, and one under way with a named tray.
    device.win(
        &key_in(Kind::Jigsaw, &pieces::open_pieces(&device, "reef", "jigsaw:3x2,rotation").unwrap().slot),
        700,
    );
    let table = device.play_all(&device.deal("jigsaw:4x3#k3f9"), "1@5,5 6@-200,40;7@-100,40 9t2 10r");
    let desk = json!({ "trays": [{ "number": 2, "name": "Sky" }], "camera": { "x": 1, "y": 2, "span": 5 } });
    pieces::arrange(&device, &free(Kind::Jigsaw), table.id, serde_json::from_value(desk).unwrap());

    // From format 5 on: a collection with a dated and captioned photo, and a gift that is half unwrapped.
    let summer = device.add_folder("Summer", &[("beach.jpg", dated_photo_file(30, "2024:07:15"))]);
    collections::set_caption(&device, &summer.added[0].id, "On the beach").unwrap();
    let sender = Device::new();
    let sent = sender.add_folder("From Ann", &[("1.jpg", photo_file(50)), ("2.jpg", photo_file(70))]);
    collections::set_caption(&sender, &sent.added[0].id, "First steps").unwrap();
    device.receive_gift(&sender.gift_file(&sent.collections[0], Kind::Swap, 9));
    device.win(&key_in(Kind::Swap, &album::open_picture(&device, &sent.added[0].id).unwrap().slot), 700);

    device.database().execute("DELETE FROM featured", []).unwrap();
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
        // An import leaves today's photo as it was, and that choice is not part of the player's data.
        importer.database().execute("DELETE FROM featured", []).unwrap();
        for device in [upgraded, importer] {
            // The contents are written as text and read back, because the fixture was.
            assert_holds(&serde_json::from_str(&contents(&device).to_string()).unwrap(), &then, "");
        }
    }
}

#[test]
fn the_two_colour_switches_of_earlier_releases_become_one_setting_that_no_import_changes() {
    let other = Device::new();
    home::change_setting(&other, "tileColours", "fringe".into()).unwrap();
    for (rows, fringe, joined) in [(false, false, "plain"), (true, false, "rows"), (true, true, "fringe")] {
        let mut device = Device::new();
        device.relaunch_after(|data| {
            copy_folder(&Path::new(RELEASES).join("2/data"), data);
            let switches = format!(
                "INSERT INTO settings VALUES ('rowColours', '{rows}'), ('fringeColours', '{fringe}')"
            );
            rusqlite::Connection::open(data.join("parfour.db")).unwrap().execute(&switches, []).unwrap();
        });
        let colours = || json!(home::startup(&device).settings)["tileColours"].clone();
        assert_eq!(colours(), joined);
        device.import_from(&other);
        assert_eq!(colours(), joined);
    }
}
