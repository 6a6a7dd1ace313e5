//! `batch FOLDER [--one-by-one] PHOTO...` adds photos to the library in FOLDER, as the app does.

use std::fs::File;
use std::process::ExitCode;

use play::{Host, Incoming, SystemClock};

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
    let host = Host::open(folder.as_ref(), SystemClock::new());
    let incoming = |path: &String| Incoming::File {
        name: path.clone(),
        file: File::open(path).map_err(play::Error::unreadable),
    };
    let reports = paths.chunks(at_once).map(|batch| host.import(batch.iter().map(incoming), |_| {}));
    let refused: Vec<_> = reports.flat_map(|report| report.refused).collect();
    refused.iter().for_each(|(name, error)| eprintln!("{name}: {error}"));
    if refused.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
