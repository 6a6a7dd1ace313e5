//! Files that the player has handed over, by picker, drop, paste, share or command line.
//!
//! Their paths stay here until the page asks for the import, so the page never names a file.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use play::Job;
use play::features::album::Incoming;
use play::features::transfer::{self, OpenedFile};
use tauri::{AppHandle, Emitter, Manager, Runtime, Url};
use tauri_plugin_dialog::FilePath;

use crate::{archives, dialogs, files};

enum Waiting {
    Path(FilePath),
    #[cfg(desktop)]
    Pixels(arboard::ImageData<'static>),
}

#[derive(Default)]
pub struct Inbox {
    waiting: Mutex<Vec<Waiting>>,
    /// This many files have left the inbox. A file's number counts on from here.
    taken: AtomicUsize,
    by_command_line: AtomicBool,
}

/// Delivers the files that are named on a command line that was run in `folder`.
#[cfg(desktop)]
pub fn deliver_named<R: Runtime>(
    app: &AppHandle<R>,
    arguments: impl IntoIterator<Item = impl Into<PathBuf>>,
    folder: &std::path::Path,
) {
    let is_option = |path: &PathBuf| path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let paths = arguments.into_iter().skip(1).map(Into::into);
    let paths = paths.filter(|path| !is_option(path) || folder.join(path).exists());
    let paths: Vec<PathBuf> = paths.map(|path| folder.join(path)).collect();
    app.state::<Inbox>().by_command_line.fetch_or(!paths.is_empty(), Ordering::Relaxed);
    deliver(app, paths);
}

/// Says whether a file came by the command line since the last call. Such a photo opens in free play.
pub fn came_by_command_line<R: Runtime>(app: &AppHandle<R>) -> bool {
    app.state::<Inbox>().by_command_line.swap(false, Ordering::Relaxed)
}

fn waiting<R: Runtime>(app: &AppHandle<R>) -> MutexGuard<'_, Vec<Waiting>> {
    app.state::<Inbox>().inner().waiting.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the number of the file that came last, if any is waiting.
pub fn last_waiting<R: Runtime>(app: &AppHandle<R>) -> Option<usize> {
    let waiting = waiting(app);
    (!waiting.is_empty()).then(|| app.state::<Inbox>().taken.load(Ordering::Relaxed) + waiting.len())
}

/// Files that came after the one with the number `last` stay, as they may be meant for another collection.
fn take_until<R: Runtime>(app: &AppHandle<R>, last: Option<usize>) -> Vec<Waiting> {
    let (mut waiting, taken) = (waiting(app), &app.state::<Inbox>().inner().taken);
    let count =
        last.map_or(usize::MAX, |last| last.saturating_sub(taken.load(Ordering::Relaxed))).min(waiting.len());
    taken.fetch_add(count, Ordering::Relaxed);
    waiting.drain(..count).collect()
}

fn add<R: Runtime>(app: &AppHandle<R>, paths: impl IntoIterator<Item = impl Into<FilePath>>) {
    waiting(app).extend(paths.into_iter().map(|path| Waiting::Path(path.into())));
}

/// Adds files that the page did not ask for, and tells the page.
pub fn deliver<R: Runtime>(app: &AppHandle<R>, paths: impl IntoIterator<Item = impl Into<FilePath>>) {
    add(app, paths);
    if let Err(error) = app.emit("photos-waiting", ()) {
        log::error!("the page was not told of waiting photos: {error}");
    }
}

/// Delivers the files from a phone's share sheet or macOS's "Open With". Shared text also comes as a URL, and
/// is ignored.
pub fn deliver_opened<R: Runtime>(app: &AppHandle<R>, mut urls: Vec<Url>) {
    urls.retain(|url| ["file", "content"].contains(&url.scheme()));
    // Android gives the files in no particular order.
    urls.sort();
    deliver(app, urls);
}

/// Blocks until the system's picker closes.
pub fn pick<R: Runtime>(app: &AppHandle<R>, title: &str, photos_label: &str, all_label: &str) {
    add(app, dialogs::of(app).pick_photos(app, title, photos_label, all_label));
}

/// Blocks until the system's picker closes.
pub fn pick_folder<R: Runtime>(app: &AppHandle<R>, title: &str, is_zipped: bool) {
    let dialogs = dialogs::of(app);
    add(app, if is_zipped { dialogs.pick_file(app, title) } else { dialogs.pick_folder(app, title) });
}

/// Takes copied files, or else a copied picture, and says whether there was either.
pub fn paste<R: Runtime>(app: &AppHandle<R>) -> bool {
    #[cfg(desktop)]
    if let Ok(mut clipboard) = arboard::Clipboard::new() {
        match clipboard.get().file_list() {
            // The clipboard's list of files ends its lines with CR LF, and arboard leaves the CR on each path.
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

impl Waiting {
    fn local_path(&self) -> Option<PathBuf> {
        match self {
            Self::Path(path) => path.clone().into_path().ok(),
            #[cfg(desktop)]
            Self::Pixels(_) => None,
        }
    }
}

/// Takes files from the inbox, and gives their photos, opening each file only when it is reached. The app's own files
/// go to the queue in `archives`.
pub fn take<R: Runtime>(
    job: &Job,
    app: &AppHandle<R>,
    last: Option<usize>,
) -> impl Iterator<Item = Incoming> {
    let mut batch = take_until(app, last);
    let paths: HashSet<PathBuf> = batch.iter().filter_map(Waiting::local_path).collect();
    let is_part = |path: PathBuf| transfer::is_part_of_export(&path, |other| paths.contains(other));
    batch.retain(|handed| !handed.local_path().is_some_and(is_part));
    batch.into_iter().filter_map(|handed| match handed {
        Waiting::Path(path) => match (files::name_of(app, &path), files::read(job, app, path)) {
            (name, Ok(OpenedFile::Archive(archive))) => {
                archives::add(app, name, archive);
                None
            }
            (name, Ok(OpenedFile::Both(archive, folder))) => {
                archives::add(app, name, archive);
                Some(Incoming::Folder(folder))
            }
            (_, Ok(OpenedFile::Folder(folder))) => Some(Incoming::Folder(folder)),
            (name, Ok(OpenedFile::Other(file))) => Some(Incoming::File { name, file: Ok(file) }),
            (name, Err(error)) => Some(Incoming::File { name, file: Err(error) }),
        },
        #[cfg(desktop)]
        Waiting::Pixels(image) => Some(Incoming::Pixels {
            size: (image.width as u32, image.height as u32),
            rgba: image.bytes.into_owned(),
        }),
    })
}
