//! Photos that the player has handed over, by picker, drop, paste or command line.
//!
//! Their paths stay here until the page asks for the import, so the page never names a file.

#[cfg(desktop)]
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use play::Incoming;
use tauri::{AppHandle, Emitter, Manager, Runtime};
use tauri_plugin_dialog::FilePath;

use crate::{dialogs, files};

enum Waiting {
    Path(FilePath),
    #[cfg(desktop)]
    Pixels(arboard::ImageData<'static>),
}

#[derive(Default)]
pub struct Inbox(Mutex<Vec<Waiting>>);

/// The photos of a command line that was typed in `folder`.
#[cfg(desktop)]
pub fn named_in(
    arguments: impl IntoIterator<Item = impl Into<PathBuf>>,
    folder: &std::path::Path,
) -> impl Iterator<Item = PathBuf> {
    let is_option = |path: &PathBuf| path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let paths = arguments.into_iter().skip(1).map(Into::into);
    paths.filter(move |path| !is_option(path) || folder.join(path).exists()).map(|path| folder.join(path))
}

fn waiting<R: Runtime>(app: &AppHandle<R>) -> MutexGuard<'_, Vec<Waiting>> {
    app.state::<Inbox>().inner().0.lock().unwrap_or_else(PoisonError::into_inner)
}

fn add<R: Runtime>(app: &AppHandle<R>, paths: impl IntoIterator<Item = impl Into<FilePath>>) {
    waiting(app).extend(paths.into_iter().map(|path| Waiting::Path(path.into())));
}

/// For photos that the page did not ask for.
pub fn deliver<R: Runtime>(app: &AppHandle<R>, paths: impl IntoIterator<Item = impl Into<FilePath>>) {
    add(app, paths);
    if let Err(error) = app.emit("photos-waiting", ()) {
        log::error!("the page was not told of waiting photos: {error}");
    }
}

/// Blocks until the system's picker closes.
pub fn pick<R: Runtime>(app: &AppHandle<R>, title: &str, photos_label: &str, all_label: &str) {
    add(app, dialogs::of(app).pick_photos(app, title, photos_label, all_label));
}

/// Takes copied files, or else a copied picture, and says whether there was either.
pub fn paste<R: Runtime>(app: &AppHandle<R>) -> bool {
    #[cfg(desktop)]
    if let Ok(mut clipboard) = arboard::Clipboard::new() {
        match clipboard.get().file_list() {
            // A list of files ends its lines with CR LF, and the CR is left on.
            Ok(paths) if !paths.is_empty() => add(app, paths.into_iter().map(without_carriage_return)),
            _ => waiting(app).extend(clipboard.get_image().map(Waiting::Pixels)),
        }
    }
    !waiting(app).is_empty()
}

#[cfg(desktop)]
fn without_carriage_return(path: PathBuf) -> PathBuf {
    path.to_str().and_then(|path| path.strip_suffix('\r')).map(PathBuf::from).unwrap_or(path)
}

/// Empties the inbox. Each file is opened only when its turn comes.
pub fn take<R: Runtime>(app: &AppHandle<R>) -> impl ExactSizeIterator<Item = Incoming> {
    let batch = std::mem::take(&mut *waiting(app));
    batch.into_iter().map(|photo| match photo {
        Waiting::Path(path) => Incoming::File {
            name: app.path().file_name(&path.to_string()).unwrap_or_default(),
            file: files::read(app, path),
        },
        #[cfg(desktop)]
        Waiting::Pixels(image) => Incoming::Pixels {
            size: (image.width as u32, image.height as u32),
            rgba: image.bytes.into_owned(),
        },
    })
}
