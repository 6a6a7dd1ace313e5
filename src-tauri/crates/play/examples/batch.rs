//! `batch FOLDER [--one-by-one] PHOTO...` adds photos to the library in FOLDER, as the app does.

use std::fs::File;
use std::process::ExitCode;

use play::Environment;
use play::features::album::{self, Incoming};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, paths, at_once) = match &arguments[..] {
        [folder, flag, paths @ ..] if flag == "--one-by-one" => (folder, paths, 1),
        [folder, paths @ ..] => (folder, paths, usize::MAX),
        [] => {
            eprintln!("usage: batch FOLDER [--one-by-one] PHOTO...");
            return ExitCode::FAILURE;
        }
    };
    let running = play::launch(folder.as_ref(), Environment::default());
    let incoming = |path: &String| Incoming::File {
        name: path.clone(),
        file: File::open(path).map_err(play::Error::unreadable),
    };
    let reports = paths
        .chunks(at_once)
        .map(|batch| album::import_photos(&running.job(), batch.iter().map(incoming), None));
    let refused: Vec<_> = reports.flat_map(|report| report.refused).collect();
    refused.iter().for_each(|(name, error)| eprintln!("{name}: {error}"));
    if refused.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
