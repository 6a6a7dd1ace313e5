//! Tests that a decoder's panic becomes an error. There is no test harness, because at its end one would wait
//! for the panic hook that the sleeping thread is inside.

#[path = "../src/decode/heif/without_unwinding.rs"]
mod without_unwinding;

use photo::Error;

extern "C" fn broken_decoder() {
    panic!("a decoder's fault, on purpose");
}

fn main() {
    let outcome = without_unwinding::without_unwinding(|| {
        broken_decoder();
        Ok(())
    });
    assert_eq!(outcome, Err(Error::Damaged));
}
