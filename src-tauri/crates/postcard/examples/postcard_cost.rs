//! `postcard_cost PHOTO...` prints what importing each photo takes, and what looking for a card in it adds.

use std::error::Error;
use std::fs::File;
use std::time::{Duration, Instant};

const RUNS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args().skip(1) {
        let (mut import, mut open, mut found) = (Duration::MAX, Duration::MAX, Ok(false));
        for _ in 0..RUNS {
            let start = Instant::now();
            let picture = photo::import(File::open(&path)?, &|_| true)?;
            let imported = Instant::now();
            found = postcard::open(&picture).map(|opened| opened.is_some());
            (import, open) = (import.min(imported - start), open.min(imported.elapsed()));
        }
        let percent = 100.0 * open.div_duration_f64(import);
        println!("{percent:.2}%\t{open:.1?}\t{import:.1?}\t{found:?}\t{path}");
    }
    Ok(())
}
