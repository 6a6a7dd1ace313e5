//! Tests the joined form of Photo Swap, and boards of more than 255 tiles.

use games::{Board, Code, Error, Position};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

fn board(size: &str, layout: &[u8]) -> Position {
    format!("swap:{size},joined").parse::<Code>().unwrap().setup.restore(layout).unwrap()
}

fn shown(position: &Position) -> (Vec<u16>, Vec<u16>) {
    let Board::Swap(board) = position.board() else { panic!("not Photo Swap") };
    (board.tiles, board.pieces.unwrap())
}

#[test]
fn pieces_shift_as_the_rules_example_says() {
    let start = board("3x2", &[4, 5, 3, 6, 1, 2]);
    assert_eq!(shown(&start).1, [1, 1, 2, 3, 4, 4]);
    for (notation, expected) in [
        ("5-1", Ok(vec![1, 2, 3, 6, 4, 5])),
        ("1-2", Ok(vec![3, 4, 5, 6, 1, 2])),
        ("2-3", Ok(vec![3, 4, 5, 6, 1, 2])),
        ("1-3", Err(Error::AgainstRule { rule: "joined" })),
        ("2-4", Err(Error::AgainstRule { rule: "joined" })),
        ("3-3", Err(Error::SameCell)),
    ] {
        let mut position = start.clone();
        assert_eq!(position.play(notation).map(|_| position.layout()), expected, "{notation}");
        assert!(expected.is_ok() || position == start);
    }
}

#[test]
fn the_end_of_one_row_does_not_join_the_start_of_the_next() {
    assert_eq!(shown(&board("3x2", &[3, 4, 1, 2, 6, 5])).1, [1, 2, 3, 4, 5, 6]);
}

#[test]
fn each_covered_tile_goes_back_to_a_cell_that_the_piece_left() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    let mut position = "swap:20x20,joined#k3f9".parse::<Code>().unwrap().deal();
    let mut largest = 0;
    for step in 0..1500 {
        let (tiles, pieces) = shown(&position);
        // The test builds up a piece in the corner. As it grows, it is shifted at random and brought home
        // again.
        let corner = step / 15 / 10 * 20 + step / 15 % 10;
        let home = if step % 3 == 2 { corner } else { 0 };
        let from = tiles.iter().position(|&tile| usize::from(tile) == home + 1).unwrap();
        let to = if step % 3 == 0 { rng.random_range(0..400) } else { home };
        if position.play(&format!("{}-{}", from + 1, to + 1)).is_err() {
            continue;
        }
        let piece: Vec<usize> = (0..400).filter(|&cell| pieces[cell] == pieces[from]).collect();
        let landings: Vec<usize> = piece.iter().map(|cell| cell + to - from).collect();
        let mut expected = tiles.clone();
        for (&cell, &landing) in piece.iter().zip(&landings) {
            expected[landing] = tiles[cell];
            let mut back = std::iter::successors(Some(landing), |at| (at + from).checked_sub(to));
            if !piece.contains(&landing) {
                expected[back.find(|at| !landings.contains(at)).unwrap()] = tiles[landing];
            }
        }
        assert_eq!(shown(&position).0, expected);
        largest = piece.len().max(largest);
    }
    assert!(largest >= 90);
}

#[test]
fn the_largest_boards_deal_and_restore_in_both_forms() {
    for text in ["swap:20x20#k3f9", "swap:16x16,joined#k3f9", "swap:17x15#k3f9"] {
        let code: Code = text.parse().unwrap();
        let layout = code.deal().layout();
        assert_eq!((code.to_string(), code.setup.restore(&layout)), (text.into(), Ok(code.deal())));
        assert!(code.setup.restore(&layout[..layout.len() - 1]).is_err());
    }
    assert!("swap:21x4".parse::<Code>().is_err());
}

#[test]
fn only_the_joined_form_mentions_pieces_and_joining_in_its_json() {
    let shown = |code: &str| {
        let setup = code.parse::<Code>().unwrap().setup;
        json!([setup.size(), setup.restore(&[1, 2, 4, 3]).unwrap().board()])
    };
    assert_eq!(
        shown("swap:2x2"),
        json!([{ "columns": 2, "rows": 2 }, { "columns": 2, "rows": 2, "tiles": [1, 2, 4, 3] }])
    );
    assert_eq!(
        shown("swap:2x2,joined"),
        json!([
            { "columns": 2, "rows": 2, "joined": true },
            { "columns": 2, "rows": 2, "tiles": [1, 2, 4, 3], "pieces": [1, 1, 2, 3] },
        ])
    );
}
