//! The commands, a method each. Any thread may call them, and slow ones hold no lock while they work.

mod album;
mod backlog;
mod coaching;
mod course;
mod dealing;
mod earlier;
mod framing;
mod import;
mod library;
mod postcards;
mod profile;
mod records;
mod replays;
mod rounds;
mod sessions;
mod stages;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use games::{Board, Kind, Offer};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

pub(crate) use self::coaching::TIME_FOR_PAR;
pub(crate) use self::import::MAX_NAME_CHARS;
pub(crate) use self::profile::Profile;
use crate::jobs::signals::Signals;
use crate::jobs::upkeep::Threads;
use crate::live::LiveGame;
use crate::pictures::files::PictureFiles;
use crate::storage::{Rows, SettingRow, Store};
use crate::{Clock, Error, HostError, Result, Seat, Settings, Today, View};
pub use album::{Album, AlbumPicture, AlbumPostcard, UnderWay};
pub use coaching::Hint;
pub use course::{Course, CourseDrill};
pub use earlier::EarlierGame;
pub use framing::{Fitting, Framing};
pub use import::{ImportProgress, ImportReport, Incoming};
pub use postcards::{Draft, Greeting};
pub use records::Records;
pub use replays::Replay;
pub use rounds::{Hole, Level, Round};
pub use sessions::{Average, Session, Solve, Standing, WrittenSolve};
pub use stages::Stage;

pub struct Host {
    pub(crate) profile: Arc<Mutex<Profile>>,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) folder: PathBuf,
    pub(crate) files: PictureFiles,
    pub(crate) signals: Arc<Signals>,
    pub(crate) clear_outside: Arc<dyn Fn() -> io::Result<()> + Send + Sync>,
    /// They end when it is dropped. Their own handles on the host have none.
    threads: Option<Threads>,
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
    /// The speed sessions that are switched on.
    pub sessions: Vec<View>,
    pub today: Today,
    /// The stars earned in the levels of each game, and the most that there are.
    pub level_stars: Vec<(u32, u32)>,
    /// Of the album.
    pub puzzles_under_way: usize,
}

impl Host {
    /// Opens even when `folder` cannot be used; [`Host::startup`] then says why.
    pub fn open(folder: &Path, clock: impl Clock) -> Self {
        Self::open_clearing(folder, clock, || Ok(()))
    }

    /// `clear_outside` runs in each wipe, to delete what lies outside `folder` and may hold something removed.
    pub fn open_clearing(
        folder: &Path,
        clock: impl Clock,
        clear_outside: impl Fn() -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        let mut host = Self {
            profile: Arc::new(Mutex::new(Profile::new(Store::closed()))),
            clock: Arc::new(clock),
            folder: folder.into(),
            files: PictureFiles::open(folder.join("pictures")),
            signals: Arc::default(),
            clear_outside: Arc::new(clear_outside),
            threads: None,
        };
        host.open_store();
        host.threads = host.clock.runs_by_itself().then(|| Threads::start(&host));
        host
    }

    /// The same host, for one of its own threads.
    pub(crate) fn handle(&self) -> Self {
        Self {
            profile: self.profile.clone(),
            clock: self.clock.clone(),
            folder: self.folder.clone(),
            files: self.files.clone(),
            signals: self.signals.clone(),
            clear_outside: self.clear_outside.clone(),
            threads: None,
        }
    }

    pub(crate) fn read<T>(&self, query: impl FnOnce(Rows) -> rusqlite::Result<T>) -> Result<T> {
        self.profile.lock().store.read(query)
    }

    pub(crate) fn write<T>(&self, change: impl FnOnce(Rows) -> rusqlite::Result<T>) -> Result<T> {
        self.profile.lock().store.write(change)
    }

    pub fn startup(&self) -> Startup {
        // Loading the games is what finds a damaged one.
        self.free_views();
        let settings = self.profile.lock().settings.clone();
        Startup { settings, offer: Offer::default(), notices: self.notices() }
    }

    /// Trouble with the saves since this was last asked.
    pub fn notices(&self) -> Vec<Error> {
        self.profile.lock().notices.drain(..).map(Error::from).collect()
    }

    pub fn overview(&self) -> Overview {
        let stars = |game| {
            let levels = self.levels(game).unwrap_or_default();
            (levels.iter().filter_map(|level| level.stars).map(u32::from).sum(), 3 * levels.len() as u32)
        };
        let racing = self.profile.lock().settings.speed_games.clone();
        Overview {
            sessions: racing.into_iter().flat_map(|game| self.speed_session(game, false)).collect(),
            views: self.free_views(),
            today: self.today(),
            level_stars: Kind::ALL.map(stars).into(),
            puzzles_under_way: self.count_puzzles_under_way(),
        }
    }

    fn free_views(&self) -> Vec<View> {
        Kind::ALL.map(|game| self.view(&Seat::free(game))).into()
    }

    /// A seat that has no game yet is dealt its first.
    pub fn view(&self, seat: &Seat) -> View {
        let mut profile = self.profile.lock();
        let now = self.clock.now();
        profile.dismiss_stand_in(seat);
        self.catch_up(&mut profile, seat, now);
        profile.view(seat, now)
    }

    pub fn play(&self, seat: &Seat, notation: &str) -> Result<View> {
        let view = self.change(seat, |game, now| game.play(notation, now));
        self.signals.set_racing(seat.mode().is_a_race());
        view
    }

    /// The board as a move would leave it. Nothing is played.
    pub fn foresee(&self, seat: &Seat, notation: &str) -> Result<Board> {
        let position = self.with_game(seat, |game| {
            (!game.attempt.traits().has_secrets).then(|| game.attempt.position().clone())
        });
        let mut position = position.ok_or(HostError::NotInThisGame)?;
        position.play(notation)?;
        Ok(position.board())
    }

    pub fn undo(&self, seat: &Seat) -> Result<View> {
        self.change(seat, LiveGame::undo)
    }

    pub fn redo(&self, seat: &Seat) -> Result<View> {
        self.change(seat, LiveGame::redo)
    }

    pub fn pause(&self, seat: &Seat) -> Result<View> {
        self.change(seat, |game, now| {
            game.attempt.pause(now);
            Ok(())
        })
    }

    /// Pauses a game that has left the screen, and ends the coach's work on it.
    pub fn leave(&self, seat: &Seat) -> Result<View> {
        self.with_game(seat, |game| game.advice.stop_searching());
        self.signals.set_racing(false);
        self.pause(seat)
    }

    /// Restarts a paused clock, and ends a picture's preview.
    pub fn resume(&self, seat: &Seat) -> Result<View> {
        self.change(seat, |game, now| {
            game.resume(now);
            Ok(())
        })
    }

    /// Lets a board that waits for a tap go on, as it would have by itself.
    pub fn settle(&self, seat: &Seat) -> Result<View> {
        self.change(seat, |game, now| {
            game.settle(now);
            Ok(())
        })
    }

    /// Stops the clock and flushes the saves to the disk, as the app may not run again.
    pub fn suspend(&self) {
        let mut profile = self.profile.lock();
        let now = self.clock.now();
        profile.pause_all_but(None, now);
        profile.save_backlog(now);
        profile.store.checkpoint();
    }

    /// If it cannot be saved yet, the setting holds all the same, and is saved later.
    pub fn change_setting(&self, name: &str, value: Value) -> Result<Settings> {
        let mut profile = self.profile.lock();
        profile.settings = profile.settings.with(name, value.clone()).ok_or(HostError::BadSetting)?;
        profile.backlog.settings.push(SettingRow {
            name: name.into(),
            value,
            changed_at: self.clock.timestamp(),
        });
        profile.try_saving_backlog(self.clock.now())?;
        Ok(profile.settings.clone())
    }

    /// Every change is saved before its view is returned, or the view says that it is not.
    fn change(
        &self,
        seat: &Seat,
        change: impl FnOnce(&mut LiveGame, Duration) -> Result<()>,
    ) -> Result<View> {
        // Before the lock, so that no wait for it is counted in a solve.
        let now = self.clock.now();
        let mut profile = self.profile.lock();
        self.catch_up(&mut profile, seat, now);
        let game = profile.game(seat, now);
        change(game, now)?;
        if game.attempt.is_running() {
            profile.pause_all_but(Some(seat), now);
        }
        self.save(&mut profile, seat, now);
        Ok(profile.view(seat, now))
    }

    fn with_game<T>(&self, seat: &Seat, read: impl FnOnce(&mut LiveGame) -> T) -> T {
        read(self.profile.lock().game(seat, self.clock.now()))
    }

    /// Lets happen in the seat's game whatever was due to happen by itself.
    fn catch_up(&self, profile: &mut Profile, seat: &Seat, now: Duration) {
        let is_calm = profile.settings.calm;
        if profile.game(seat, now).catch_up(now, is_calm) {
            self.save(profile, seat, now);
        }
    }

    fn save(&self, profile: &mut Profile, seat: &Seat, now: Duration) {
        let LiveGame { attempt, stored, .. } = profile.game(seat, now);
        if stored.entries < attempt.history().entries().len() || attempt.position().is_solved() {
            let wall_time = attempt.won_at.unwrap_or_else(|| self.clock.timestamp());
            attempt.played_at = Some(wall_time);
            attempt.won_at = attempt.position().is_solved().then_some(wall_time);
        }
        profile.save(seat, now);
    }
}
