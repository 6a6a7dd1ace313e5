//! Defines the handle that a slow command gets.

use std::fs::File;
use std::io;
use std::ops::Deref;
use std::path::Path;

use coach::Budget;
use parking_lot::MutexGuard;

use super::App;
use crate::error::{AppError, Result};
use crate::jobs::{JobEnd, Progress, Tracker};
use crate::pictures::PictureFiles;
use crate::storage::{self, SideDatabase};

/// One piece of slow work. It can do all that an [`App`] can, and may also decode, search and wait for the disk.
pub struct Job {
    app: App,
    pictures: JobPictures,
    pub(crate) progress: Tracker,
}

/// While a job holds this lock on the data folder, no other job exports, imports, removes, wipes or mends.
pub(crate) struct FolderLock<'a> {
    job: &'a Job,
    _guard: MutexGuard<'a, ()>,
}

/// A job's way to the pictures' files. Like the job itself, it cannot be used under the state's lock.
pub(crate) struct JobPictures(App);

impl Deref for JobPictures {
    type Target = PictureFiles;

    fn deref(&self) -> &PictureFiles {
        &self.0.shared.pictures
    }
}

impl Job {
    pub(crate) fn start(app: App, listener: impl Fn(Progress) + Send + 'static) -> Self {
        let progress = app.shared.jobs.lock().start(Box::new(listener));
        progress.send(None);
        Self { pictures: JobPictures(App::new(app.shared.clone())), app, progress }
    }

    /// Turns the outcome of work that the player can cancel into its reply.
    pub fn end<T>(&self, outcome: Result<T>) -> Result<JobEnd<T>> {
        self.progress.end(outcome)
    }

    pub(crate) fn cancel_others(&self) {
        self.shared.jobs.lock().cancel_all_but(&self.progress);
    }

    pub(crate) fn pictures(&self) -> &JobPictures {
        &self.pictures
    }

    /// The folder that holds all of the player's data.
    pub(crate) fn folder(&self) -> &Path {
        &self.shared.folder
    }

    /// Makes a temporary file with no name. The data folder is tried first, as Android has no temporary folder.
    pub fn scratch_file(&self) -> Result<File> {
        let file = tempfile::tempfile_in(self.folder()).or_else(|_| tempfile::tempfile());
        Ok(file.map_err(AppError::writing)?)
    }

    /// Runs a search that the player waits for. Idle work stops meanwhile.
    pub(crate) fn search<T>(&self, search: impl FnOnce(Budget) -> T) -> T {
        self.awaited(|| search(Budget::unlimited()))
    }

    /// Runs any other work that the player waits for. Idle work stops meanwhile.
    pub(crate) fn awaited<T>(&self, work: impl FnOnce() -> T) -> T {
        let _awaited = self.shared.searches.await_one();
        work()
    }

    /// Gives a budget for work that nobody waits for, which stops when the processor is wanted. None if it is wanted now.
    pub(crate) fn idle_budget(&self) -> Option<Budget> {
        self.shared.searches.idle_stop().map(|stop| Budget::unlimited().until(stop))
    }

    pub(crate) fn lock_folder(&self) -> FolderLock<'_> {
        FolderLock { job: self, _guard: self.shared.folder_lock.lock() }
    }

    /// Gives none if another job holds the lock.
    pub(crate) fn try_locking_folder(&self) -> Option<FolderLock<'_>> {
        self.shared.folder_lock.try_lock().map(|guard| FolderLock { job: self, _guard: guard })
    }

    /// Makes every commit so far outlast a power cut. Moves go on while it waits for the disk.
    pub(crate) fn sync(&self) {
        let needs_sync = self.with_state(|state| std::mem::take(&mut state.database.needs_sync));
        if needs_sync && let Err(error) = storage::sync_log(self.folder()) {
            log::error!("the saves were not synced: {error}");
            self.with_state(|state| state.database.needs_sync = true);
        }
    }
}

impl Deref for Job {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.shared.jobs.lock().end(&self.progress);
    }
}

impl FolderLock<'_> {
    /// Opens a second connection, whose long reads and checkpoints hold up no move.
    pub fn side_database(&self) -> Result<SideDatabase> {
        SideDatabase::open(self.folder())
    }

    pub fn clear_outside(&self) -> io::Result<()> {
        (self.shared.environment.clear_outside)()
    }
}

impl Deref for FolderLock<'_> {
    type Target = Job;

    fn deref(&self) -> &Job {
        self.job
    }
}
