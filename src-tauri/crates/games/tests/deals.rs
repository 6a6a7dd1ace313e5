//! Tests that every deal is legal, solvable, unsolved and fair, and that no seed's deal ever changes.

use std::collections::HashMap;

use games::{Board, Code};

fn deal(code: &str) -> games::Position {
    code.parse::<Code>().unwrap().deal()
}

fn sorted(mut items: Vec<u8>) -> Vec<u8> {
    items.sort_unstable();
    items
}

/// Applies the textbook rule, which counts inversions and the gap's row. The game uses a different one.
fn is_solvable(tiles: &[u8], columns: usize) -> bool {
    let numbers: Vec<u8> = tiles.iter().copied().filter(|&tile| tile != 0).collect();
    let inversions: usize =
        (0..numbers.len()).map(|i| numbers[i..].iter().filter(|&&n| n < numbers[i]).count()).sum();
    let rows_below_gap = (tiles.len() - 1 - tiles.iter().position(|&tile| tile == 0).unwrap()) / columns;
    (inversions + if columns % 2 == 1 { 0 } else { rows_below_gap }).is_multiple_of(2)
}

#[test]
fn sliding_deals_are_solvable_permutations_at_every_size() {
    for (columns, rows) in (2..=10).flat_map(|columns| (2..=10).map(move |rows| (columns, rows))) {
        let cells = (columns * rows) as u8;
        let goal: Vec<u8> = (1..cells).chain([0]).collect();
        for seed in 0..2000 {
            let tiles = deal(&format!("sliding:{columns}x{rows}#{seed}")).layout();
            assert!(is_solvable(&tiles, columns), "{columns}x{rows}#{seed}");
            assert_ne!(tiles, goal);
            assert!(sorted(tiles).into_iter().eq(0..cells));
        }
    }
}

#[test]
fn swap_deals_are_unsolved_permutations_at_every_size() {
    for (columns, rows) in (2..=12u8).flat_map(|columns| (2..=12).map(move |rows| (columns, rows))) {
        for seed in 0..2000 {
            let tiles = deal(&format!("swap:{columns}x{rows}#{seed}")).layout();
            assert!(!tiles.is_sorted());
            assert!(sorted(tiles).into_iter().eq(1..=columns * rows));
        }
    }
}

#[test]
fn scattered_towers_hold_every_disc_in_order_and_are_unsolved() {
    for (discs, pegs) in (3..=12u8).flat_map(|discs| [(discs, 3), (discs, 4)]) {
        for seed in 0..2000 {
            let Board::Hanoi(board) = deal(&format!("hanoi:{discs},pegs={pegs},scattered#{seed}")).board()
            else {
                panic!("not a tower");
            };
            assert_eq!(board.pegs.len(), pegs);
            assert!(board.pegs.iter().all(|peg| peg.iter().rev().is_sorted()));
            assert_ne!(board.pegs[board.goal - 1].len(), usize::from(discs));
            assert!(sorted(board.pegs.concat()).into_iter().eq(1..=discs));
        }
    }
}

#[test]
fn memory_deals_are_whole_pairs_in_every_deck() {
    for pairs in 2..=32 {
        for seed in 0..2000 {
            let deck = ["numbers", "pictures", "partners", "photos"][seed % 4];
            let cards = sorted(deal(&format!("memory:{pairs},deck={deck}#{seed}")).layout());
            assert_eq!(cards.len(), 2 * pairs);
            assert!(cards.chunks(2).all(|two| two[0] % 2 == 0 && two[1] == two[0] + 1));
            assert!(cards.windows(2).all(|two| two[0] < two[1]));
        }
    }
}

#[test]
fn every_unsolved_deal_is_equally_likely() {
    for (code, possible) in [
        ("sliding:2x2", 11),
        ("sliding:3x2", 359),
        ("swap:2x2", 23),
        ("hanoi:3,scattered", 26),
        ("memory:2", 24),
    ] {
        let expected = 200;
        let mut counts = HashMap::<Vec<u8>, i32>::new();
        for seed in 0..possible * expected {
            *counts.entry(deal(&format!("{code}#{seed}")).layout()).or_default() += 1;
        }
        assert_eq!(counts.len() as i32, possible, "{code}");
        let chi_squared: f64 =
            counts.values().map(|count| f64::from((count - expected).pow(2)) / f64::from(expected)).sum();
        let freedom = f64::from(possible - 1);
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{code}: {chi_squared}");
    }
}

/// Codes that players have shared depend on these deals. Never fix a failure here by changing the numbers.
#[test]
fn golden_deals() {
    let golden: [(&str, &[u8]); 8] = [
        ("hanoi:8,pegs=4,goal=right,scattered#k3f9", &[3, 2, 2, 1, 0, 0, 3, 1]),
        ("sliding:4x4#k3f9", &[9, 11, 7, 1, 14, 12, 2, 5, 8, 15, 6, 13, 4, 0, 10, 3]),
        ("sliding:5x3#k3f9", &[3, 11, 6, 7, 2, 14, 4, 12, 10, 0, 5, 9, 13, 8, 1]),
        ("sliding:3x3#abcdefghijklmnopqrstuvwxyz-01234", &[4, 6, 8, 5, 3, 1, 7, 0, 2]),
        ("swap:4x4#k3f9", &[10, 12, 8, 2, 15, 13, 3, 6, 9, 16, 7, 14, 5, 1, 11, 4]),
        ("memory:8#k3f9", &[9, 11, 7, 1, 14, 12, 2, 5, 8, 15, 6, 13, 4, 0, 10, 3]),
        ("memory:4,deck=pictures#k3f9", &[18, 32, 55, 33, 54, 21, 19, 20]),
        ("memory:4,deck=partners#k3f9", &[3, 18, 1, 23, 2, 0, 22, 19]),
    ];
    for (code, layout) in golden {
        assert_eq!(deal(code).layout(), layout, "{code}");
    }
}

#[test]
fn a_layout_restores_its_deal_and_a_damaged_one_is_refused() {
    for text in ["hanoi:6,pegs=4,scattered#a", "sliding:5x3#a", "swap:3x4#a", "memory:7,deck=partners#a"] {
        let code: Code = text.parse().unwrap();
        let layout = code.deal().layout();
        assert_eq!(code.setup.restore(&layout), Ok(code.deal()));
        assert!(code.setup.restore(&layout[1..]).is_err(), "{text}");
        assert!(code.setup.restore(&[&layout[1..], &[200]].concat()).is_err(), "{text}");
    }
}
