//! A command that only reads writes nothing, and its reply has every figure that the page shows.

use games::Kind;
use play::AgainstPar;
use play::features::{album, daily, decks, game, home, photos, progression, records, speed};

use crate::support::{Device, HANOI_3, free, key_in};

/// SQLite changes this number for each commit of another connection.
fn version(database: &rusqlite::Connection) -> i64 {
    database.query_row("PRAGMA data_version", [], |row| row.get(0)).unwrap()
}

#[test]
fn looking_at_every_screen_writes_nothing_even_where_no_game_has_been_dealt() {
    let device = Device::new();
    let database = device.database();
    let before = version(&database);
    home::startup(&device);
    home::overview(&device);
    daily::daily_round(&device, None).unwrap();
    album::album(&device).unwrap();
    photos::pictures(&device).unwrap();
    decks::list(&device).unwrap();
    for kind in Kind::ALL {
        progression::path(&device, kind).unwrap();
        game::glimpse(&device, &key_in(kind, "level-1"));
        game::sample(&device, &kind.variants()[0].to_string()).unwrap();
        records::records(&device, kind, None).unwrap();
        game::sorted_earlier_games(&device, &free(kind)).unwrap();
        speed::session(&device, &key_in(kind, "speed-1"), 9).ok();
    }
    assert_eq!(version(&database), before);

    // A first deal is saved when it is first shown, so that a relaunch shows the same one.
    game::view(&device, &free(Kind::Sliding));
    let shown = version(&database);
    game::view(&device, &free(Kind::Sliding));
    assert!(shown != before && version(&database) == shown);
}

#[test]
fn a_view_says_how_the_moves_stand_to_par() {
    let device = Device::new();
    let after = |moves: &str| {
        let view = device.play_all(&device.deal("hanoi:3"), moves);
        (view.shown_par, view.against_par)
    };
    assert_eq!(after("1-2"), (Some(7), Some(AgainstPar::Open)));
    assert_eq!(after(HANOI_3), (Some(7), Some(AgainstPar::Met)));
    assert_eq!(after("1-2 2-1 1-2 2-1 1-2 2-1 1-2"), (Some(7), Some(AgainstPar::Missed)));
}
