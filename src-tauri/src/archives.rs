//! Queues exports, and the files of decks and collections, until the player says whether to import them. Nothing is stored before that.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use play::features::transfer::{self, Archive, Choices, Contents, Imported, OpenedFile};
use play::features::upkeep;
use play::{AppError, Error, Job, Result};
use serde::Serialize;
use tauri::{AppHandle, Manager, Runtime};
use ts_rs::TS;

use crate::{dialogs, files};

#[derive(Default)]
pub struct Archives(Mutex<VecDeque<Waiting>>);

struct Waiting {
    name: String,
    archive: Box<Archive>,
    /// Only a file that was chosen under Settings › Your data may change a setting.
    is_from_settings: bool,
}

/// Describes the first file in the queue.
#[derive(Serialize, TS)]
pub struct WaitingArchive {
    name: String,
    contents: std::result::Result<Contents, Error>,
}

fn waiting<R: Runtime>(app: &AppHandle<R>) -> MutexGuard<'_, VecDeque<Waiting>> {
    app.state::<Archives>().inner().0.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn count<R: Runtime>(app: &AppHandle<R>) -> usize {
    waiting(app).len()
}

/// Queues a file that was opened with the app, dropped on it or shared with it.
pub fn add<R: Runtime>(app: &AppHandle<R>, name: String, archive: Box<Archive>) {
    waiting(app).push_back(Waiting { name, archive, is_from_settings: false });
}

/// Blocks until the system's dialog closes.
pub fn pick<R: Runtime>(job: &Job, app: &AppHandle<R>, title: &str) -> Result<()> {
    upkeep::check_saves(job)?;
    let Some(path) = dialogs::of(app).pick_file(app, title) else { return Ok(()) };
    let name = files::name_of(app, &path);
    match files::read(job, app, path) {
        Ok(OpenedFile::Archive(archive) | OpenedFile::Both(archive, _)) => {
            waiting(app).push_back(Waiting { name, archive, is_from_settings: true });
            Ok(())
        }
        Ok(OpenedFile::Folder(_) | OpenedFile::Other(_))
        | Err(Error::Photo(photo::Error::NotAPicture) | Error::App(AppError::NoPhotos)) => {
            Err(AppError::NotAnArchive.into())
        }
        Err(error) => Err(error),
    }
}

/// Says what the first file holds. One that is refused, or whose reading is cancelled, leaves the queue.
pub fn describe<R: Runtime>(job: &Job, app: &AppHandle<R>) -> Result<Option<WaitingArchive>> {
    let Some(mut first) = waiting(app).pop_front() else { return Ok(None) };
    let (name, mut contents) = (first.name.clone(), transfer::describe(job, &mut first.archive));
    match &mut contents {
        Ok(Contents::Export(export)) => export.has_settings &= first.is_from_settings,
        Err(Error::App(AppError::Cancelled)) => return Err(AppError::Cancelled.into()),
        _ => {}
    }
    if contents.is_ok() {
        waiting(app).push_front(first);
    }
    Ok(Some(WaitingArchive { name, contents }))
}

/// Imports the first file in the queue, or discards it if there are no choices.
pub fn answer<R: Runtime>(
    job: &Job,
    app: &AppHandle<R>,
    choices: Option<Choices>,
) -> Result<Option<Imported>> {
    let first = waiting(app).pop_front();
    let import = |(mut first, choices): (Waiting, Choices)| {
        let settings = choices.settings && first.is_from_settings;
        transfer::import(job, &mut first.archive, Choices { settings, ..choices })
    };
    first.zip(choices).map(import).transpose()
}
