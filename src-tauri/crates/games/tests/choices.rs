//! Tests that a set-up which is made from fields agrees with the code that says the same.

use games::{Choice, Code, Error, SeriesChoice, Setup};
use serde_json::{Value, json};

fn parse(code: &str) -> Result<Setup, Error> {
    code.parse::<Code>().map(|code| code.setup)
}

fn choose(fields: &Value, series: Value) -> Result<Setup, Error> {
    let series: Option<SeriesChoice> = serde_json::from_value(series).unwrap();
    serde_json::from_value::<Choice>(fields.clone()).unwrap().setup(series)
}

fn tower(discs: usize, pegs: usize, rule: &str) -> Value {
    json!({ "game": "hanoi", "discs": discs, "pegs": pegs, "goalIsRight": false, "rule": rule, "scattered": false })
}

#[test]
fn a_choice_is_accepted_or_refused_just_as_its_code_is() {
    let sliding = |columns, rows| json!({ "game": "sliding", "columns": columns, "rows": rows });
    let swap = |rows, joined| json!({ "game": "swap", "columns": 4, "rows": rows, "joined": joined });
    let memory = |pairs, deck, players, computer: Option<&str>| json!({ "game": "memory", "pairs": pairs, "deck": deck, "players": players, "computer": computer });
    let with_computers = |players, computers: &[u8]| {
        let mut choice = memory(8, "numbers", players, Some("hard"));
        choice["computers"] = json!(computers);
        choice
    };
    for (fields, code, is_valid) in [
        (tower(3, 3, "classic"), "hanoi:3", true),
        (tower(12, 4, "classic"), "hanoi:12,pegs=4", true),
        (tower(2, 3, "classic"), "hanoi:2", false),
        (tower(9, 3, "cyclic"), "hanoi:9,rule=cyclic", false),
        (tower(5, 4, "adjacent"), "hanoi:5,pegs=4,rule=adjacent", false),
        (sliding(4, 4), "sliding:4x4", true),
        (sliding(5, 3), "sliding:5x3", true),
        (sliding(1000, 3), "sliding:1000x3", false),
        (swap(20, false), "swap:4x20", true),
        (swap(3, true), "swap:4x3,joined", true),
        (swap(21, true), "swap:4x21,joined", false),
        (memory(8, "numbers", 1, None), "memory:8", true),
        (memory(8, "own", 2, None), "memory:8,deck=own,players=2", true),
        (memory(8, "words", 1, Some("hard")), "memory:8,deck=words,computer=hard", true),
        (memory(33, "numbers", 1, None), "memory:33", false),
        (memory(8, "numbers", 3, Some("easy")), "memory:8,players=3,computer=easy", true),
        (memory(8, "numbers", 5, None), "memory:8,players=5", false),
        (with_computers(4, &[3, 1]), "memory:8,players=4,computer=hard,computers=13", true),
        (with_computers(2, &[1, 2]), "memory:8,computer=hard,computers=12", false),
        (with_computers(2, &[3]), "memory:8,computer=hard,computers=3", false),
    ] {
        assert_eq!(parse(code).is_ok(), is_valid, "{code}");
        for (series, option) in [
            (json!(null), ""),
            (json!({ "relay": true, "boards": 0 }), ",relay"),
            (json!({ "relay": false, "boards": 5 }), ",marathon=5"),
            (json!({ "relay": false, "boards": 51 }), ",marathon=51"),
        ] {
            assert_eq!(choose(&fields, series), parse(&format!("{code}{option}")), "{code}{option}");
        }
    }
}

#[test]
fn the_size_of_every_tower_and_game_of_memory_can_be_chosen_again() {
    for setup in [games::Kind::Hanoi, games::Kind::Memory].into_iter().flat_map(games::Kind::variants) {
        let mut fields = json!(setup.size());
        fields["game"] = json!(setup.kind());
        let series = if fields["relay"].is_null() { Value::Null } else { fields.clone() };
        assert_eq!(choose(&fields, series), Ok(setup));
    }
}

#[test]
fn another_grid_keeps_the_game_and_its_options() {
    let on_5x3 = |code| parse(code).unwrap().with_grid(5, 3);
    for (code, expected) in [
        ("swap:4x4", "swap:5x3"),
        ("swap:4x4,joined", "swap:5x3,joined"),
        ("sliding:1 2/0 3", "sliding:5x3"),
        ("sliding:4x4,marathon=3", "sliding:5x3,marathon=3"),
        ("sliding:4x4,relay", "sliding:5x3,relay"),
    ] {
        assert_eq!(on_5x3(code), parse(expected), "{code}");
    }
    assert!(on_5x3("hanoi:3").is_err() && on_5x3("memory:5").is_err());
    assert_eq!(parse("swap:4x4").unwrap().with_grid(21, 3), parse("swap:21x3"));
    assert_eq!(games::swap::setup(5, 3, true), parse("swap:5x3,joined"));
}
