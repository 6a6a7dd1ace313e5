//! Tests codes as people type and paste them.

use games::{Code, Error};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn standard(text: &str) -> Result<String, Error> {
    text.parse::<Code>().map(|code| code.to_string())
}

const STANDARD: [&str; 8] = [
    "hanoi:5",
    "hanoi:8,pegs=4,goal=right,scattered#k3f9",
    "sliding:5x3#k3f9",
    "sliding:1 2 3/4 5 6/7 0 8",
    "swap:4x4#k3f9",
    "swap:12x2,picture=harbour#a-b",
    "memory:8#k3f9",
    "memory:32,deck=pictures,players=2#k3f9",
];

#[test]
fn a_standard_code_is_written_back_as_it_was() {
    for code in STANDARD {
        assert_eq!(standard(code).as_deref(), Ok(code));
    }
}

#[test]
fn untidy_codes_name_the_same_deal() {
    for (typed, clean) in [
        ("  Sliding:5X3#K3F9 \r\n", "sliding:5x3#k3f9"),
        ("sliding:5×3#k3f9", "sliding:5x3#k3f9"),
        ("sliding:5*3#k3f9", "sliding:5x3#k3f9"),
        ("sliding:5Х3#k3f9", "sliding:5x3#k3f9"),
        ("sliding\u{a0}: 5 x 3 # k3f9", "sliding:5x3#k3f9"),
        ("\u{feff}\u{200e}sliding:5x3#k3f9\u{200b}", "sliding:5x3#k3f9"),
        ("ｓｌｉｄｉｎｇ：５ｘ３＃ｋ３ｆ９", "sliding:5x3#k3f9"),
        ("sliding: 1  2\t3 / 4 5\n6 / 7 0 8/", "sliding:1 2 3/4 5 6/7 0 8"),
        ("sliding:\r\n1 2 3\r\n4 5 6\r\n7 0 8\r\n", "sliding:1 2 3/4 5 6/7 0 8"),
        ("hanoi:08, scattered, goal = right, pegs=4,#k3f9", "hanoi:8,pegs=4,goal=right,scattered#k3f9"),
        ("hanoi:5,pegs=3,goal=middle#unused", "hanoi:5"),
        ("memory:8,deck=numbers,players=1#k3f9", "memory:8#k3f9"),
    ] {
        assert_eq!(standard(typed).as_deref(), Ok(clean), "{typed:?}");
    }
}

#[test]
fn a_position_is_read_however_it_is_written() {
    let small = [
        "1 2 3/4 5 6/7 0 8",
        "1 2 3\r\n4 5 6\r\n7 0 8\r\n",
        "1\t2\t3\r4\t5\t6\r7\t_\t8",
        "1 2 3 4 5 6 7 0 8",
        "1,2,3,4,5,6,7,9,8",
        "[1, 2, 3, 4, 5, 6, 7, 0, 8]",
        "(1 2 3 4 5 6 7 _ 8)",
        "[[1,2,3],[4,5,6],[7,0,8]]",
        "[\n  [1, 2, 3],\n  [4, 5, 6],\n  [7, 0, 8],\n]",
        "[1 2 3; 4 5 6; 7 0 8]",
        "| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n| 7 | _ | 8 |",
        "1,2,3\n4,5,6\n7,0,8",
        "1\n2\n3\n4\n5\n6\n7\n0\n8",
        "123456708",
        "1234567_8",
        "123456798",
        "123/456/708",
        "123 456 708",
        "123\n456\n7_8",
        "１２３４５６７０８",
        "['1','2','3','4','5','6','7','_','8']",
        "[1,2,3,4,5,6,7,\"_\",8]",
        "`1 2 3`\n`4 5 6`\n`7 0 8`",
    ];
    let large = [
        "1 2 3 4 5 6 7 8 9 10 11 12 13 14 16 15",
        " 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14 __ 15",
        "01 02 03 04/05 06 07 08/09 10 11 12/13 14 00 15",
        "1 2 3 4 5 6 7 8 9 10\n11 12 13 14 0 15",
    ];
    let cases = [
        (&small[..], "sliding:1 2 3/4 5 6/7 0 8"),
        (&large, "sliding:1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"),
        (&["[[1,2,3],[4,6,5]]", "123/405", "1 2 3\n4 _ 5"], "sliding:1 2 3/4 0 5"),
        (&["1203", "12/03", "1 2 4 3"], "sliding:1 2/0 3"),
    ];
    for (ways, clean) in cases {
        for typed in ways.iter().flat_map(|way| [way.to_string(), format!("Sliding: {way}")]) {
            assert_eq!(standard(&typed).as_deref(), Ok(clean), "{typed:?}");
        }
    }
    for label in ["Fifteen", "Position"] {
        assert_eq!(standard(&format!("{label}: 1 2/0 3")).as_deref(), Ok("sliding:1 2/0 3"));
    }
    assert_eq!(standard("1,2,0,3,picture=reef").as_deref(), Ok("sliding:1 2/0 3,picture=reef"));
}

#[test]
fn quotes_and_backticks_around_a_code_are_ignored() {
    for code in STANDARD.into_iter().chain(["1 2 3/4 5 6/7 0 8"]) {
        for (before, after) in [
            ("\"", "\""),
            ("'", "'."),
            ("`", "`"),
            ("```\n", "\n```"),
            ("```text\n", "\n```"),
            ("`", "`,"),
            ("**", "**"),
            ("<", ">"),
            ("“", "”"),
            ("« ", " »"),
            ("「", "」"),
        ] {
            assert_eq!(standard(&format!("{before}{code}{after}")), Ok(standard(code).unwrap()));
        }
    }
}

#[test]
fn each_fault_has_its_own_reason() {
    let out_of_range = |size: &str, min, max| Error::SizeOutOfRange { size: size.into(), min, max };
    for (code, error) in [
        (" \n", Error::EmptyCode),
        (&"9".repeat(10_000_000), Error::CodeTooLong { max: 2000 }),
        ("chess:8", Error::UnknownGame { name: "chess".into() }),
        ("hanoi", Error::BadSize { example: "hanoi:3" }),
        ("swap:4", Error::BadSize { example: "swap:4x4" }),
        ("swap:4x-4", Error::BadSize { example: "swap:4x4" }),
        ("hanoi:2", out_of_range("2", 3, 12)),
        ("hanoi:259", out_of_range("259", 3, 12)),
        ("memory:33", out_of_range("33", 2, 32)),
        ("sliding:11x4", out_of_range("11", 2, 10)),
        ("swap:4x999999999999999999999", out_of_range("999999999999999999999", 2, 20)),
        ("hanoi:5,picture=reef", Error::UnknownOption { name: "picture".into() }),
        ("hanoi:5,scattered=no", Error::UnknownOption { name: "scattered=no".into() }),
        ("hanoi:5,pegs=3,pegs=4", Error::OptionTwice { name: "pegs".into() }),
        ("hanoi:5,pegs=5", Error::BadOption { name: "pegs", choices: "3, 4".into() }),
        ("swap:4x4#", Error::BadSeed { max: 32 }),
        ("swap:4x4#two words", Error::BadSeed { max: 32 }),
        (&format!("swap:4x4#{}", "a".repeat(33)), Error::BadSeed { max: 32 }),
        ("``", Error::EmptyCode),
        ("4x4", Error::UnknownGame { name: "4x4".into() }),
        ("1 2 3 4 0 5", Error::NotSquare { count: 6 }),
        ("12345608", Error::NotSquare { count: 8 }),
        ("1 2 3/4 5 6/7 x 8", Error::BadTile { tile: "x".into(), max: 8 }),
        ("123456780", Error::AlreadySolved),
        ("sliding:1 2 3/4 5/6 7 0 8", Error::UnevenRows),
        ("sliding:1 2 3/4 5 6/7 0 9", Error::BadTile { tile: "9".into(), max: 8 }),
        ("sliding:1 2 3/4 5 6/7 0 7", Error::TileTwice { tile: 7 }),
        ("sliding:1 2 3/4 5 6/8 7 0", Error::Unsolvable),
        ("sliding:1 2 3/4 5 6/7 8 0", Error::AlreadySolved),
    ] {
        assert_eq!(standard(code), Err(error));
    }
}

#[test]
fn a_missing_seed_is_drawn_and_a_given_one_is_kept() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut seeded = |text: &str| text.parse::<Code>().unwrap().seeded(rng);
    let (first, second) = (seeded("sliding:4x4"), seeded("sliding:4x4"));
    assert_ne!(first.deal(), second.deal());
    assert_eq!(seeded(&first.to_string()).deal(), first.deal());
    assert_eq!(seeded("hanoi:5").to_string(), "hanoi:5");
    assert_eq!(seeded("sliding:1 2 3/4 5 6/7 0 8").unseeded().to_string(), "sliding:3x3");
}

#[test]
fn a_mangled_code_is_refused_or_deals_a_game_that_its_standard_form_repeats() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    let noise: Vec<char> = "0129:,#=/x× \n-é写\0".chars().collect();
    let mut accepted = 0;
    for _ in 0..50_000 {
        let mut letters: Vec<char> = STANDARD.choose(rng).unwrap().chars().collect();
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(0..letters.len());
            let (removed, added) = (rng.random_range(0..2), rng.random_range(0..2));
            letters.splice(at..at + removed, noise.sample(rng, added).copied());
        }
        if let Ok(code) = String::from_iter(letters).parse::<Code>() {
            accepted += 1;
            assert!(!code.deal().is_solved());
            assert_eq!(code.to_string().parse::<Code>().unwrap().deal(), code.deal());
        }
    }
    assert!(accepted > 5000);
}

#[test]
fn a_scramble_is_read_as_timers_copy_it() {
    let position = |text: &str| text.parse::<Code>().map(|code| code.to_string());
    let plain = position("D R2 U");
    assert_eq!(plain, Ok("sliding:4 1 2/0 5 3".into()));
    for copied in [
        "↓ →2 ↑",
        "↓→→↑",
        "\u{ffec} \u{ffeb}2 \u{ffea}",
        "⬇\u{fe0f} ➡\u{fe0f}2 ⬆\u{fe0f}",
        "7. (12.40) D R2 U",
        "7.D R2 U",
        "7) 12,40 D R2 U",
        "12.40 D R2 U",
        "12. 1:02.33+   ↓ →2 ↑",
        "3. DNF(9.81)   D R2 U",
        "4. (DNF(9.81))\tD R2 U",
        "5. 12.40[a lucky start]   D R2 U   @2027-03-10 18:00:00",
        "5. (12.40[me@home]) D R2 U",
        "6. 12.40=4.10+8.30 D R2 U (4)",
    ] {
        assert_eq!(position(copied), plain, "{copied}");
    }
    assert!(position("1 2 3 4 5 6 7 8 D").is_err());
    assert_eq!(position("7. (12.40) 4x4 ↓ →2 ↑"), position("sliding:1 2 3 4/5 6 7 8/9 14 10 11/13 0 15 12"));
}
