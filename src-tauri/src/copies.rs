//! Manages the temporary copies of files that enter or leave a phone. They hold the player's photos, so all are
//! deleted.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use play::{AppError, Result};
use tauri::{AppHandle, Manager, Runtime};

use crate::dialogs;

/// The name of every folder of copies starts with this.
const PREFIX: &str = "par-four-";

fn own_folder(cache: &Path) -> io::Result<tempfile::TempDir> {
    fs::create_dir_all(cache)?;
    tempfile::Builder::new().prefix(PREFIX).tempdir_in(cache)
}

/// Writes a file that is to leave a phone, and gives its folder, which is deleted unless it is kept.
/// Each file gets its own folder, since the app that was given the last one of its name may not have read it yet.
pub fn write_outgoing(
    cache: &Path,
    name: &str,
    write: impl FnOnce(&mut File) -> Result<()>,
) -> Result<tempfile::TempDir> {
    let folder = own_folder(cache).map_err(AppError::writing)?;
    let mut file = File::create_new(folder.path().join(name)).map_err(AppError::writing)?;
    write(&mut file)?;
    file.sync_all().map_err(AppError::writing)?;
    Ok(folder)
}

/// Copies a photo that iOS lends only for a moment. Each gets its own folder, since two can have the same name.
/// A photo that failed to load gets a path with no file, so that the import reports it by name.
pub fn keep_picked(cache: &Path, name: &str, lent: Option<&Path>) -> PathBuf {
    let folder = own_folder(cache).map_or_else(|_| cache.join(PREFIX), tempfile::TempDir::keep);
    let kept = folder.join(lent.unwrap_or(name.as_ref()).file_name().unwrap_or("photo".as_ref()));
    if let Some(Err(error)) = lent.map(|lent| fs::copy(lent, &kept)) {
        log::warn!("a picked photo was not kept: {error}");
    }
    kept
}

/// Deletes the copy that iOS makes in the app's container and never removes. A file that is open stays readable.
pub fn forget_if_copy<R: Runtime>(app: &AppHandle<R>, path: &Path) {
    let is_in = |folder: tauri::Result<PathBuf>| {
        let folder = folder.ok().and_then(|folder| folder.canonicalize().ok());
        folder.zip(path.canonicalize().ok()).is_some_and(|(folder, path)| path.starts_with(folder))
    };
    if cfg!(target_os = "ios") && is_in(app.path().home_dir()) && !is_in(app.path().app_data_dir()) {
        fs::remove_file(path).unwrap_or_else(|error| log::warn!("a copy was left: {error}"));
    }
}

/// Deletes the shared copies. This waits for a launch, a removal or an erase, because the receiving app may
/// read its file after the sheet has closed.
pub fn clear<R: Runtime>(app: &AppHandle<R>) {
    let files = dialogs::of(app).share_cache(app).and_then(|cache| fs::read_dir(cache).ok());
    for file in files.into_iter().flatten().flatten() {
        if file.file_name().to_string_lossy().starts_with(PREFIX)
            && let Err(error) = fs::remove_file(file.path()).or_else(|_| fs::remove_dir_all(file.path()))
        {
            log::warn!("a copy was left: {error}");
        }
    }
}
