//! Files that the player chooses in the system's dialog. The page never names a path.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use play::features::transfer::{self, OpenedFile};
use play::features::upkeep;
use play::{AppError, Job, Result};
use tauri::{AppHandle, Runtime};
use tauri_plugin_dialog::FilePath;
use tauri_plugin_fs::{FsExt, OpenOptions};
use tempfile::NamedTempFile;

use crate::{copies, dialogs};

/// A file's name, and the media type that a share sheet offers it as.
pub const EXPORT: (&str, &str) = ("par-four-data.zip", "application/zip");
pub const DECK: (&str, &str) = ("par-four-deck.zip", "application/zip");
pub const GIFT: (&str, &str) = ("par-four-puzzles.zip", "application/zip");
pub const POSTCARD: (&str, &str) = ("par-four-postcard.jpg", "image/jpeg");
pub const TIME_LAPSE: (&str, &str) = ("par-four-time-lapse.gif", "image/gif");
pub const RECORDS: (&str, &str) = ("par-four-records.csv", "text/csv");

/// Opens a file or a folder.
pub fn read<R: Runtime>(job: &Job, app: &AppHandle<R>, path: FilePath) -> Result<OpenedFile> {
    let local = path.clone().into_path().ok();
    if let Some(folder) = local.as_deref().and_then(transfer::sort_path) {
        return folder;
    }
    let (name, file) = (name_of(app, &path), open(app, path).and_then(|file| transfer::seekable(job, file)));
    transfer::sort_file(&name, file.map_err(play::Error::unreadable)?)
}

/// Blocks until the dialog closes, and opens the file that the player chose.
pub fn pick<R: Runtime>(app: &AppHandle<R>, title: &str) -> Result<Option<File>> {
    dialogs::of(app)
        .pick_file(app, title)
        .map(|path| open(app, path).map_err(play::Error::unreadable))
        .transpose()
}

fn open<R: Runtime>(app: &AppHandle<R>, path: FilePath) -> io::Result<File> {
    let local = path.clone().into_path().ok();
    // Android gives a `content://` address, which the fs plugin would open on the UI thread.
    #[cfg(target_os = "android")]
    if local.is_none() {
        return crate::android::open(app, &path.to_string());
    }
    let file = app.fs().open(path, OpenOptions::new().read(true).clone());
    local.iter().for_each(|path| copies::forget_if_copy(app, path));
    file
}

/// iOS and macOS give a `file://` address, in which the name is percent-encoded.
pub fn name_of<R: Runtime>(app: &AppHandle<R>, path: &FilePath) -> String {
    match path.clone().into_path() {
        Ok(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
        #[cfg(target_os = "android")]
        Err(_) => crate::android::name_of(app, &path.to_string()).unwrap_or_default(),
        #[cfg(not(target_os = "android"))]
        Err(_) => tauri::Manager::path(app).file_name(&path.to_string()).unwrap_or_default(),
    }
}

/// Saves a file that the player wants to keep, and says where it went. It gives nothing if the player closes the
/// dialog, or if the file went to a share sheet, which never tells.
/// Android can either save a file or share it, and `is_shared` chooses.
pub fn keep<R: Runtime>(
    job: &Job,
    app: &AppHandle<R>,
    (title, is_shared): (&str, bool),
    (name, media_type): (&str, &str),
    write: impl FnOnce(&mut File) -> Result<()>,
) -> Result<Option<String>> {
    upkeep::check_saves(job)?;
    let dialogs = dialogs::of(app);
    if let Some(cache) = dialogs.share_cache(app) {
        let folder = copies::write_outgoing(&cache, name, write)?;
        let place = if is_shared || !dialogs.saves_copies() {
            dialogs.share(app, &folder.keep().join(name), media_type).map(|()| None)
        } else {
            dialogs.save_copy(app, &folder.path().join(name), media_type)
        };
        return Ok(place.map_err(AppError::writing)?);
    }
    let Some(path) = dialogs.save_file(app, title, name) else { return Ok(None) };
    let place = path.to_string();
    match replaceable(&path) {
        Some((path, draft)) => replace(&path, draft, write),
        None => fill(job, app, path, write),
    }
    .map(|()| Some(place))
}

/// Saves a file that is meant for someone else, or shares it on a phone. Says whether it is known to be saved.
pub fn save<R: Runtime>(
    job: &Job,
    app: &AppHandle<R>,
    title: &str,
    kind: (&str, &str),
    write: impl FnOnce(&mut File) -> Result<()>,
) -> Result<bool> {
    Ok(keep(job, app, (title, true), kind, write)?.is_some())
}

pub fn save_bytes<R: Runtime>(
    job: &Job,
    app: &AppHandle<R>,
    title: &str,
    kind: (&str, &str),
    bytes: &[u8],
) -> Result<bool> {
    save(job, app, title, kind, |file| Ok(file.write_all(bytes).map_err(AppError::writing)?))
}

/// If the path is a writable ordinary file or is new, gives it with a temporary file in the same folder.
fn replaceable(path: &FilePath) -> Option<(PathBuf, NamedTempFile)> {
    let path = path.as_path()?;
    // Follow a symbolic link, so that its target is replaced and the link stays.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let is_ordinary = path.metadata().map_or(true, |file| file.is_file() && !file.permissions().readonly());
    let draft = is_ordinary.then(|| NamedTempFile::new_in(path.parent()?).ok())??;
    Some((path, draft))
}

/// Writes a draft beside `path` and renames it. A failure then leaves any older file intact, and no space is
/// needed on the app's own disk.
fn replace(path: &Path, mut draft: NamedTempFile, write: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    write(draft.as_file_mut())?;
    // A full or unplugged drive may say so only now.
    draft.as_file().sync_all().map_err(AppError::writing)?;
    Ok(draft.persist(path).map(drop).map_err(AppError::writing)?)
}

/// A device or a pipe cannot seek or be renamed over, so this writes a temporary file and then copies it.
fn fill<R: Runtime>(
    job: &Job,
    app: &AppHandle<R>,
    path: FilePath,
    write: impl FnOnce(&mut File) -> Result<()>,
) -> Result<()> {
    let mut whole = job.scratch_file()?;
    write(&mut whole)?;
    let copied = whole.rewind().and_then(|()| {
        let mut file =
            app.fs().open(path, OpenOptions::new().write(true).create(true).truncate(true).clone())?;
        io::copy(&mut whole, &mut file)?;
        if file.metadata()?.is_file() { file.sync_all() } else { Ok(()) }
    });
    Ok(copied.map_err(AppError::writing)?)
}
