//! The commands, a method each. Any thread may call them, and slow ones hold no lock while they work.

mod coaching;
mod courses;
mod data;
mod dealing;
mod import;
mod library;
mod records;
mod replays;
mod table;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use games::{Kind, Span};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use self::table::Table;
use crate::picture_files::PictureFiles;
use crate::session::Session;
use crate::{Clock, Error, HostError, Result, Seat, Settings, View};
pub use coaching::{Hint, Written};
pub use courses::{Hole, Level, Round, Today};
pub use data::Merged;
pub use import::{ImportProgress, ImportReport, Incoming};
pub use library::Framing;
pub use records::Records;
pub use replays::Replay;

pub struct Host {
    table: Mutex<Table>,
    clock: Box<dyn Clock>,
    folder: PathBuf,
    files: PictureFiles,
    review_stop: Mutex<coach::Stop>,
    /// An import stops once this is no longer what it was at its start.
    import_cancellations: AtomicU64,
}

/// What the page needs before its first screen.
#[derive(Debug, Serialize, TS)]
pub struct Startup {
    pub settings: Settings,
    pub offer: Offer,
    /// Trouble with the saves, of which the player is told once.
    pub notices: Vec<Error>,
}

/// What the home screen shows.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    /// Free play in each game.
    pub views: Vec<View>,
    pub today: Today,
    /// The stars earned in the levels of each game, and the most that there are.
    pub level_stars: Vec<(u32, u32)>,
}

/// The sizes and decks that a player can choose from.
#[derive(Debug, Serialize, TS)]
pub struct Offer {
    hanoi: Span,
    sliding: Span,
    swap: Span,
    memory: Span,
    /// Each deck with the most pairs that it serves.
    decks: Vec<(games::memory::Deck, u8)>,
}

impl Host {
    /// Opens even when `folder` cannot be used; [`Host::startup`] then says why.
    pub fn open(folder: &Path, clock: impl Clock) -> Self {
        let table = Table::open(folder);
        let files = PictureFiles::open(folder.join("pictures"));
        // Removal can be undone until the app closes, so the files go now.
        table.store.purge_photos().unwrap_or_default().iter().for_each(|id| files.delete(id));
        Self {
            table: Mutex::new(table),
            clock: Box::new(clock),
            folder: folder.into(),
            files,
            review_stop: Mutex::default(),
            import_cancellations: AtomicU64::new(0),
        }
    }

    pub fn startup(&self) -> Startup {
        let offer = Offer {
            hanoi: games::hanoi::DISCS,
            sliding: games::sliding::SIDES,
            swap: games::swap::SIDES,
            memory: games::memory::PAIRS,
            decks: games::memory::Deck::ALL.map(|deck| (deck, deck.pairs())).into(),
        };
        // Loading the games is what finds a damaged one.
        self.free_views();
        let mut table = self.table.lock();
        Startup {
            settings: table.settings.clone(),
            offer,
            notices: table.notices.drain(..).map(Error::from).collect(),
        }
    }

    pub fn overview(&self) -> Overview {
        let stars = |game| {
            let levels = self.levels(game).unwrap_or_default();
            (levels.iter().filter_map(|level| level.stars).map(u32::from).sum(), 3 * levels.len() as u32)
        };
        Overview { views: self.free_views(), today: self.today(), level_stars: Kind::ALL.map(stars).into() }
    }

    fn free_views(&self) -> Vec<View> {
        Kind::ALL.map(|game| self.view(&Seat::free(game))).into()
    }

    /// A seat that has no game yet is dealt its first.
    pub fn view(&self, seat: &Seat) -> View {
        let mut table = self.table.lock();
        let now = self.clock.now();
        self.catch_up(&mut table, seat, now).view(now)
    }

    pub fn play(&self, seat: &Seat, notation: &str) -> Result<View> {
        self.change(seat, |session, now| session.play(notation, now))
    }

    pub fn undo(&self, seat: &Seat) -> Result<View> {
        self.change(seat, Session::undo)
    }

    pub fn redo(&self, seat: &Seat) -> Result<View> {
        self.change(seat, Session::redo)
    }

    pub fn pause(&self, seat: &Seat) -> Result<View> {
        self.change(seat, |session, now| {
            session.pause(now);
            Ok(())
        })
    }

    /// Restarts a paused clock, and ends Photo Swap's preview.
    pub fn resume(&self, seat: &Seat) -> Result<View> {
        self.change(seat, |session, now| {
            session.resume(now);
            Ok(())
        })
    }

    /// Stops the clock and flushes the saves to the disk, as the app may not run again.
    pub fn suspend(&self) {
        let mut table = self.table.lock();
        table.pause_all_but(None, self.clock.now());
        if let Err(error) = table.store.checkpoint() {
            log::error!("checkpoint failed: {error}");
        }
    }

    /// The setting holds for this run even if it cannot be saved.
    pub fn change_setting(&self, name: &str, value: Value) -> Result<Settings> {
        let mut table = self.table.lock();
        table.settings = table.settings.with(name, value.clone()).ok_or(HostError::BadSetting)?;
        table.store.save_setting(name, &value)?;
        Ok(table.settings.clone())
    }

    /// Every change is saved before its view is returned.
    fn change(&self, seat: &Seat, change: impl FnOnce(&mut Session, Duration) -> Result<()>) -> Result<View> {
        let mut table = self.table.lock();
        let now = self.clock.now();
        let session = self.catch_up(&mut table, seat, now);
        change(session, now)?;
        if session.stopwatch().is_running() {
            table.pause_all_but(Some(seat), now);
        }
        Ok(self.save(&mut table, seat, now).view(now))
    }

    fn with_session<T>(&self, seat: &Seat, read: impl FnOnce(&mut Session) -> T) -> T {
        read(self.table.lock().session(seat, self.clock.now()))
    }

    /// The seat's game, after whatever was due to happen in it by itself.
    fn catch_up<'a>(&self, table: &'a mut Table, seat: &Seat, now: Duration) -> &'a mut Session {
        if table.session(seat, now).catch_up(now) {
            self.save(table, seat, now)
        } else {
            table.session(seat, now)
        }
    }

    fn save<'a>(&self, table: &'a mut Table, seat: &Seat, now: Duration) -> &'a mut Session {
        let session = table.session(seat, now);
        if session.position().is_solved() {
            session.won_at.get_or_insert_with(|| self.clock.date_time().timestamp_millis().max(0));
        }
        table.save(seat, now)
    }
}
