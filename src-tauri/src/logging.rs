//! A small log of errors, which starts afresh when it is full.

use std::path::PathBuf;
use std::{fs, io};

use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_log::{RotationStrategy, Target, TargetKind};

const NAME: &str = "parfour";
const MAX_MESSAGE_CHARS: usize = 500;
const MAX_BYTES: u128 = 200_000;

/// Starts the log. The app must start even if the log cannot be written.
pub fn start(app: &AppHandle) {
    let targets = [TargetKind::Stderr, TargetKind::LogDir { file_name: Some(NAME.into()) }];
    let logger = tauri_plugin_log::Builder::new()
        .level(log::LevelFilter::Warn)
        .targets(targets.map(Target::new))
        .max_file_size(MAX_BYTES)
        .rotation_strategy(RotationStrategy::KeepSome(2));
    match app.plugin(logger.build()) {
        Ok(()) => std::panic::set_hook(Box::new(|panic| log::error!("{panic}"))),
        Err(error) => eprintln!("There will be no log: {error}"),
    }
}

pub fn page_fault(message: &str) {
    log::error!("in the page: {message:.MAX_MESSAGE_CHARS$}");
}

/// Deletes the logs, which can name the player's files. The current one is only emptied, as the logger holds it open.
pub fn clear<R: Runtime>(app: &AppHandle<R>) -> io::Result<()> {
    let Some(current) = file(app) else { return Ok(()) };
    let files = current.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let logs = files.filter(|file| file.file_name().to_string_lossy().starts_with(NAME));
    logs.map(|file| file.path())
        .try_for_each(|log| if log == current { fs::write(log, []) } else { fs::remove_file(log) })
}

pub fn file<R: Runtime>(app: &AppHandle<R>) -> Option<PathBuf> {
    Some(app.path().app_log_dir().ok()?.join(NAME).with_extension("log"))
}
