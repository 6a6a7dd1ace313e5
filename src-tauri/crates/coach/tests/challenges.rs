//! Tests that each challenge has one shortest way and a tempting mistake, and that the lists never change.

#[path = "support/appraisal.rs"]
mod appraisal;
mod support;

use std::collections::HashSet;

use appraisal::{Appraisal, appraise};
use games::Kind;
use support::deal;

fn appraisals(game: Kind) -> Vec<Appraisal> {
    coach::challenges(game).map(|code| appraise(&deal(code)).expect("it has one shortest way")).collect()
}

#[test]
fn each_has_one_best_line_and_a_tempting_wrong_one_and_they_grow_harder() {
    for game in [Kind::Hanoi, Kind::Sliding] {
        let all = appraisals(game);
        assert_eq!(coach::challenges(game).collect::<HashSet<_>>().len(), 60);
        assert!(all.iter().all(|one| one.temptations > 0) && all.is_sorted_by_key(|one| one.difficulty));
    }
    for option in ["pegs=4", "rule=cyclic", "rule=adjacent"] {
        assert!(coach::challenges(Kind::Hanoi).filter(|code| code.contains(option)).count() >= 5, "{option}");
    }
}

/// Stars are kept by number, so a different list would give them to other puzzles.
#[test]
fn the_lists_are_pinned() {
    let towers = "4 3 5 3 4 8 5 5 6 4 11 4 4 7 10 6 14 8 5 7 16 7 9 17 13 6 15 15 22 11 \
         17 12 23 18 13 19 8 20 14 29 22 16 23 10 17 11 26 18 28 19 29 21 22 24 25 26 28 27 27 30";
    let boards = "3 3 3 4 4 4 4 4 5 5 5 6 6 6 7 8 7 8 8 9 11 10 10 9 12 11 13 12 14 17 \
         15 13 14 15 17 16 18 17 16 18 19 20 20 22 21 24 25 22 23 26 24 23 25 28 26 25 27 27 30 30";
    for (game, pars, checksum) in [(Kind::Hanoi, towers, 253_361_751), (Kind::Sliding, boards, 2_720_169_476)]
    {
        let found: Vec<String> = appraisals(game).iter().map(|one| one.par.to_string()).collect();
        let bytes = coach::challenges(game).flat_map(str::bytes);
        let sum = bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!((&found.join(" ")[..], sum), (pars, checksum));
    }
}
