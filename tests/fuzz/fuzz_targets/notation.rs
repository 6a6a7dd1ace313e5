#![no_main]

use games::Code;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for code in ["hanoi:4,pegs=4", "sliding:4x3#a", "swap:3x3#a", "memory:4,players=2#a"] {
        let mut position = code.parse::<Code>().unwrap().deal();
        for notation in text.split(';') {
            let before = position.clone();
            match position.play(notation) {
                Ok(Some(step)) => {
                    let mut again = before;
                    again.play(&step.notation).unwrap();
                    assert_eq!(again, position);
                }
                _ => assert_eq!(position, before),
            }
        }
    }
});
