//! `import IN OUT` imports a photo as the app does and writes the stored picture, a JPEG, to OUT.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::ExitCode;

fn run() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [input, output] = &paths[..] else {
        return Err("usage: import IN OUT".into());
    };
    let picture = photo::import(File::open(input).map_err(photo::Error::from)?, &|_| true)?;
    // The thumbnail is not written, but it is part of what an import costs.
    let (stored, _thumbnail) = picture.to_stored();
    Ok(fs::write(output, stored)?)
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
