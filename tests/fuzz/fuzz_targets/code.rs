#![no_main]

use games::{Code, Kind};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let starts = Kind::ALL.map(|kind| format!("{}:", kind.name()));
    for start in starts.iter().map(String::as_str).chain(["", "hanoi:3,", "memory:3,", "swap:2x2,"]) {
        let Ok(code) = format!("{start}{text}").parse::<Code>() else { continue };
        assert!(!code.deal().is_solved());
        assert_eq!(code.to_string().parse::<Code>().unwrap().deal(), code.deal());
    }
});
