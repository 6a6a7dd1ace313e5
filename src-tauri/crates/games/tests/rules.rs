//! Tests moves one by one, and compares counts of all positions with known figures.

use std::collections::HashSet;

use games::memory::{Deck, MemoryBoard};
use games::{Board, Code, Error, Position};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

fn after(code: &str, moves: &str) -> Position {
    let mut position = code.parse::<Code>().unwrap().deal();
    for notation in moves.split_whitespace() {
        position.play(notation).unwrap();
    }
    position
}

/// Counts the positions at each distance from `start`.
fn census(start: Position, moves: &[String]) -> Vec<usize> {
    let mut seen = HashSet::from([start.layout()]);
    let (mut layer, mut counts) = (vec![start], Vec::new());
    while !layer.is_empty() {
        counts.push(layer.len());
        let successors = layer.iter().flat_map(|position| {
            moves.iter().filter_map(|notation| {
                let mut next = position.clone();
                next.play(notation).ok().map(|_| next)
            })
        });
        layer = successors.filter(|next| seen.insert(next.layout())).collect();
    }
    counts
}

fn all_pairs(count: usize) -> Vec<String> {
    (1..=count).flat_map(|from| (1..=count).map(move |to| format!("{from}-{to}"))).collect()
}

#[test]
fn sliding_boards_have_their_known_counts_and_diameters() {
    let moves = ["U", "D", "L", "R"].map(String::from);
    for (code, positions, farthest) in [
        ("sliding:1 2/0 3", 12, 6),
        ("sliding:1 2 3/4 0 5", 360, 21),
        ("sliding:1 2/3 4/5 6/0 7", 20_160, 36),
        ("sliding:1 2 3/4 5 6/7 0 8", 181_440, 31),
    ] {
        let goal = after(code, "L");
        assert!(goal.is_solved());
        let counts = census(goal, &moves);
        assert_eq!((counts.iter().sum::<usize>(), counts.len() - 1), (positions, farthest), "{code}");
    }
}

#[test]
fn hanoi_has_pegs_to_the_power_of_discs_positions() {
    for discs in 3..=8 {
        let counts = census(after(&format!("hanoi:{discs}"), ""), &all_pairs(3));
        assert_eq!((counts.iter().sum::<usize>(), counts.len()), (3usize.pow(discs), 1 << discs));
    }
    assert_eq!(census(after("hanoi:6,pegs=4", ""), &all_pairs(4)).iter().sum::<usize>(), 4usize.pow(6));
}

#[test]
fn swaps_spread_as_stirling_numbers() {
    assert_eq!(census(after("swap:3x2#a", ""), &all_pairs(6)), [1, 15, 85, 225, 274, 120]);
}

#[test]
fn the_classic_goal_is_the_middle_peg() {
    let to_middle = "1-2 1-3 2-3 1-2 3-1 3-2 1-2";
    let to_right = "1-3 1-2 3-2 1-3 2-1 2-3 1-3";
    assert!(after("hanoi:3", to_middle).is_solved());
    assert!(!after("hanoi:3", to_right).is_solved());
    assert!(after("hanoi:3,goal=right", to_right).is_solved());
    assert!(after("hanoi:3,pegs=4", to_middle).is_solved());
    assert!(after("hanoi:3,pegs=4,goal=right", &to_right.replace('3', "4")).is_solved());
}

#[test]
fn the_stricter_rules_allow_only_their_ways() {
    for (rule, from_each_peg) in [("cyclic", ["1-2", "2-3", "3-1"]), ("adjacent", ["1-2", "2-1 2-3", "3-2"])]
    {
        let setup = format!("hanoi:3,rule={rule}").parse::<Code>().unwrap().setup;
        for (peg, allowed) in (0..).zip(from_each_peg) {
            assert_eq!(setup.restore(&[peg; 3]).unwrap().legal_moves().join(" "), allowed);
        }
        assert_eq!(setup.restore(&[0; 3]).unwrap().play("1-3"), Err(Error::AgainstRule { rule }));
    }
}

#[test]
fn the_stricter_rules_have_three_pegs_up_to_eight_discs_and_records_for_each_goal() {
    let parse = |code: &str| code.parse::<Code>();
    assert_eq!(parse("Hanoi:5, rule = Cyclic, goal=right").unwrap().size(), "hanoi:5,goal=right,rule=cyclic");
    assert_eq!(parse("hanoi:5,rule=classic,goal=right").unwrap().size(), "hanoi:5");
    assert_eq!(
        parse("hanoi:9,rule=adjacent"),
        Err(Error::SizeOutOfRange { size: "9".into(), min: 3, max: 8 })
    );
    assert_eq!(
        parse("hanoi:5,pegs=4,rule=cyclic"),
        Err(Error::BadOption { name: "pegs", choices: "3".into() })
    );
}

#[test]
fn disc_ten_is_larger_than_disc_nine() {
    let setup = "hanoi:10".parse::<Code>().unwrap().setup;
    let mut position = setup.restore(&[2, 2, 2, 2, 2, 2, 2, 2, 1, 0]).unwrap();
    assert_eq!(position.play("1-2"), Err(Error::DiscTooLarge { disc: 10, onto: 9 }));
    assert!(position.play("2-1").is_ok());
}

#[test]
fn a_direction_names_the_tile_and_a_run_counts_each_tile() {
    let code = "sliding:1 2 3/4 5 6/0 7 8";
    assert_eq!(after(code, "L").layout(), [1, 2, 3, 4, 5, 6, 7, 0, 8]);
    let mut position = after(code, "");
    let step = position.play("@1").unwrap().unwrap();
    assert_eq!((step.notation.as_str(), step.count), ("D2", 2));
    assert_eq!(position.layout(), [0, 2, 3, 1, 5, 6, 4, 7, 8]);
    assert_eq!(position, after(code, "d2"));
    assert_eq!(position.play("@1"), Ok(None));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let sliding = "sliding:1 2 3/4 5 6/0 7 8";
    for (code, notation, error) in [
        ("hanoi:3", "2-1", Error::EmptyPeg { peg: 2 }),
        ("hanoi:3", "1-1", Error::SamePeg),
        ("hanoi:3", "1-4", Error::NoSuchPeg { max: 3 }),
        ("hanoi:3", "0-1", Error::NoSuchPeg { max: 3 }),
        ("hanoi:3", "12", Error::BadNotation { example: "1-2" }),
        (sliding, "R", Error::NoTileThatWay),
        (sliding, "L3", Error::NoTileThatWay),
        (sliding, "L99999999999999999999999", Error::NoTileThatWay),
        (sliding, "L0", Error::BadNotation { example: "L, U3" }),
        (sliding, "@2", Error::TileNotInLine { tile: 2 }),
        (sliding, "@10", Error::NoSuchCell { max: 9 }),
        ("swap:2x2#a", "2-2", Error::SameCell),
        ("swap:2x2#a", "1-5", Error::NoSuchCell { max: 4 }),
        ("memory:2#a", "5", Error::NoSuchCard { max: 4 }),
        ("memory:2#a", &"1".repeat(1_000_000), Error::BadNotation { example: "5" }),
    ] {
        let mut position = after(code, "");
        assert_eq!(position.play(notation), Err(error), "{code}");
        assert_eq!(position, after(code, ""));
    }
}

#[test]
fn a_tower_says_why_a_peg_or_a_disc_cannot_be_lifted() {
    let board = serde_json::to_value(after("hanoi:3", "1-3").board()).unwrap();
    assert_eq!(board["pegRefusals"], json!([null, { "code": "empty_peg", "params": { "peg": 2 } }, null]));
    assert_eq!(
        board["discRefusals"],
        json!([null, null, { "code": "disc_covered", "params": { "disc": 3 } }])
    );
}

/// Returns the move that takes back a move of a disc, a swap or a slide.
fn reverse(notation: &str) -> String {
    match notation.split_once('-') {
        Some((from, to)) => format!("{to}-{from}"),
        None => format!("{}{}", &"DURL"["UDLR".find(&notation[..1]).unwrap()..][..1], &notation[1..]),
    }
}

#[test]
fn random_input_is_either_refused_untouched_or_undone_by_the_reverse_move() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    for code in ["hanoi:7,pegs=4,scattered#a", "sliding:5x3#a", "swap:2x3#a"] {
        let (mut position, mut played) = (after(code, ""), 0);
        for _ in 0..20_000 {
            let prefix = ["1-", "2-", "3–", "4 - ", "U", "d", "L", "R", "@", "写"][rng.random_range(0..10)];
            let before = position.clone();
            let Ok(Some(step)) = position.play(&format!("{prefix}{}", rng.random_range(0..6))) else {
                assert_eq!(position, before);
                continue;
            };
            played += 1;
            position.play(&reverse(&step.notation)).unwrap();
            assert_eq!(position, before);
            position.play(&step.notation).unwrap();
        }
        assert!(played > 1000, "{code}");
    }
}

/// Plays `moves` on four cards, of which 1 and 3 are a pair, and so are 2 and 4.
fn memory(code: &str, moves: &str) -> (MemoryBoard, u32) {
    let mut position = code.parse::<Code>().unwrap().setup.restore(&[0, 2, 1, 3]).unwrap();
    let count =
        moves.split_whitespace().filter_map(|card| position.play(card).unwrap()).map(|step| step.count).sum();
    let Board::Memory(board) = position.board() else { panic!("not cards") };
    (board, count)
}

#[test]
fn memory_turns_cards_as_the_rules_say() {
    for (moves, faces, count) in [
        ("", "- - - -", 0),
        ("1 1", "1a - - -", 0),
        ("1 2", "1a 2a - -", 1),
        ("1 2 4", "- - - 2b", 1),
        ("1 2 1", "1a - - -", 1),
        ("1 3 1 3", "1a - 1b -", 1),
        ("1 3 2 1 4", "1a 2a 1b 2b", 2),
    ] {
        let (board, counted) = memory("memory:2", moves);
        let shown: Vec<&str> =
            board.cards.iter().map(|card| card.face.as_ref().map_or("-", |face| &face[8..])).collect();
        assert_eq!((shown.join(" ").as_str(), counted), (faces, count), "{moves}");
    }
}

#[test]
fn a_match_earns_another_turn() {
    let (board, _) = memory("memory:2,players=2", "1 2 1 3");
    assert_eq!((board.scores, board.turn), (vec![0, 1], 2));
}

#[test]
fn identical_pictures_take_over_from_a_deck_with_too_few() {
    for (code, deck) in [
        ("memory:10#a", Deck::Numbers),
        ("memory:11#a", Deck::Pictures),
        ("memory:13,deck=partners#a", Deck::Pictures),
    ] {
        assert!(matches!(after(code, "").board(), Board::Memory(board) if board.deck == deck), "{code}");
    }
}
