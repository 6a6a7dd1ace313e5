//! The handles through which a command reaches the state, the pictures and the disk.
//!
//! A quick command runs on the main thread, and gets an [`App`]. That gives it the state, through one accessor.
//! A slow command runs on a thread of its own, and gets a [`Job`], which adds the pictures, the coach's searches and
//! the files. No handle can be shared between threads, and the accessor takes only closures that can be sent to another.
//! So the compiler refuses any use of a handle while the lock is held: no slow work, and no second lock.
//!
//! ```compile_fail,E0277
//! fn under_the_lock(work: impl FnOnce() + Send) {}
//! fn decode(job: &play::Job) {
//!     under_the_lock(|| drop(play::features::photos::thumbnail(job, "reef")));
//! }
//! ```

mod job;

use std::cell::Cell;
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

pub(crate) use self::job::FolderLock;
pub use self::job::Job;
use crate::clock::{Clock, SystemClock};
use crate::error::Result;
use crate::jobs::{RunningJobs, Searches};
use crate::pictures::PictureFiles;
use crate::state::{Slots, State};
use crate::storage::Tables;
use crate::values::PictureInfo;

/// What the app takes from its surroundings. Tests supply their own.
pub struct Environment {
    pub clock: Arc<dyn Clock>,
    /// This seeds the generator from which every fresh deal is drawn.
    pub seed: u64,
    /// If this is false, no upkeep threads start, and background saving and mending wait for `upkeep::keep_up`.
    pub runs_upkeep: bool,
    /// Deletes what lies outside the data folder and may hold something that the player has removed.
    pub clear_outside: Box<dyn Fn() -> io::Result<()> + Send + Sync>,
}

impl Default for Environment {
    fn default() -> Self {
        let clock = Arc::new(SystemClock::new());
        Self { clock, seed: rand::random(), runs_upkeep: true, clear_outside: Box::new(|| Ok(())) }
    }
}

/// What all handles share. Only the launch holds it directly, so a command cannot make a handle for itself.
pub(crate) struct Shared {
    state: Mutex<State>,
    slots: Slots,
    environment: Environment,
    folder: PathBuf,
    pictures: PictureFiles,
    /// Jobs that work on the whole data folder hold this lock. No quick command waits for it.
    folder_lock: Mutex<()>,
    jobs: Mutex<RunningJobs>,
    pub searches: Searches,
}

impl Shared {
    pub fn new(folder: &Path, environment: Environment, slots: Slots) -> Arc<Self> {
        Arc::new(Self {
            state: Mutex::new(State::new(slots, environment.clock.clone(), environment.seed)),
            slots,
            environment,
            folder: folder.into(),
            pictures: PictureFiles::open(folder.join("pictures")),
            folder_lock: Mutex::default(),
            jobs: Mutex::default(),
            searches: Searches::default(),
        })
    }
}

/// The handle of a quick command.
pub struct App {
    shared: Arc<Shared>,
    /// A `Cell` cannot be shared between threads, and so neither can this handle.
    _one_thread: PhantomData<Cell<()>>,
}

impl App {
    pub(crate) fn new(shared: Arc<Shared>) -> Self {
        Self { shared, _one_thread: PhantomData }
    }

    /// This is the only place that takes the state's lock. Every move waits for `work`, so it must be short.
    pub(crate) fn with_state<T>(&self, work: impl FnOnce(&mut State) -> T + Send) -> T {
        let now = self.clock().now();
        let mut state = self.shared.state.lock();
        state.now = now;
        let result = work(&mut state);
        // A job that takes the lock again and again must let a waiting move in between.
        MutexGuard::unlock_fair(state);
        result
    }

    pub(crate) fn read<T>(&self, query: impl FnOnce(Tables) -> rusqlite::Result<T> + Send) -> Result<T> {
        self.with_state(|state| state.database.read(query))
    }

    pub(crate) fn write<T>(&self, change: impl FnOnce(Tables) -> rusqlite::Result<T> + Send) -> Result<T> {
        self.with_state(|state| state.database.write(change))
    }

    /// Finds a built-in picture, or a photo of the album.
    pub(crate) fn picture(&self, id: &str) -> Result<PictureInfo> {
        self.with_state(|state| state.picture(id))
    }

    pub(crate) fn slots(&self) -> Slots {
        self.shared.slots
    }

    pub(crate) fn clock(&self) -> &dyn Clock {
        &*self.shared.environment.clock
    }

    /// While a speed session is played, no idle work takes the processor.
    pub(crate) fn set_speed_session(&self, is_on: bool) {
        self.shared.searches.set_speed_session(is_on);
    }

    /// Cancels the job with this id, if it is still running.
    pub fn cancel(&self, job: u32) {
        self.shared.jobs.lock().cancel(job);
    }

    /// This folder holds the player's pictures and nothing else.
    pub fn photo_folder(&self) -> &Path {
        self.shared.pictures.folder()
    }
}
