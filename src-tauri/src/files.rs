//! Files that the player chooses in the system's dialog. The page never names a path.

use std::fs::File;
use std::io::{self, Seek};

use play::{HostError, Result};
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::FilePath;
use tauri_plugin_fs::{FsExt, OpenOptions};

use crate::dialogs;

/// Android gives a `content://` address, which only the fs plugin can open.
pub fn read<R: Runtime>(app: &AppHandle<R>, path: FilePath) -> io::Result<File> {
    let file = app.fs().open(path.clone(), OpenOptions::new().read(true).clone());
    // iOS hands over a copy in the app's caches, and leaves it there. The open file outlives its name.
    if cfg!(target_os = "ios")
        && let (Ok(copy), Ok(caches)) = (path.into_path(), app.path().cache_dir())
        && copy.canonicalize()?.starts_with(caches.canonicalize()?)
    {
        std::fs::remove_file(copy)?;
    }
    file
}

/// Blocks until the dialog closes.
pub fn open<R: Runtime>(app: &AppHandle<R>, title: &str) -> Result<Option<File>> {
    app.state::<play::Host>().check_saves()?;
    let chosen = dialogs::of(app).pick_file(app, title);
    chosen.map(|path| read(app, path).map_err(play::Error::unreadable)).transpose()
}

/// Blocks until the dialog closes, and says whether a file was written.
pub fn save<R: Runtime>(
    app: &AppHandle<R>,
    title: &str,
    name: &str,
    write: impl FnOnce(&mut File) -> Result<()>,
) -> Result<bool> {
    app.state::<play::Host>().check_saves()?;
    let Some(path) = dialogs::of(app).save_file(app, title, name) else {
        return Ok(false);
    };
    // It is made whole first, so that a failure on the way spares an older export, and a cloud folder need not seek.
    let mut whole = app.state::<play::Host>().scratch_file()?;
    write(&mut whole)?;
    let copied = whole.rewind().and_then(|()| {
        let mut file =
            app.fs().open(path, OpenOptions::new().write(true).create(true).truncate(true).clone())?;
        io::copy(&mut whole, &mut file)?;
        // A full or unplugged drive may say so only now. A cloud folder's pipe cannot be asked.
        if file.metadata()?.is_file() { file.sync_all() } else { Ok(()) }
    });
    copied.map(|()| true).map_err(|error| HostError::writing(error).into())
}
