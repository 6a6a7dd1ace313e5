//! The commands, a method each. Any thread may call them, and slow ones hold no lock while they work.

mod coaching;
mod data;
mod dealing;
mod import;
mod library;
mod profile;
mod records;
mod replays;
mod rounds;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use games::{Kind, Offer};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use self::profile::Profile;
use crate::live::LiveGame;
use crate::picture_files::PictureFiles;
use crate::{Clock, Error, HostError, Result, Seat, Settings, Today, View};
pub use coaching::Hint;
pub use data::Merged;
pub use import::{ImportProgress, ImportReport, Incoming};
pub use library::Framing;
pub use records::Records;
pub use replays::Replay;
pub use rounds::{Hole, Level, Round};

pub struct Host {
    profile: Mutex<Profile>,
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

impl Host {
    /// Opens even when `folder` cannot be used; [`Host::startup`] then says why.
    pub fn open(folder: &Path, clock: impl Clock) -> Self {
        let mut profile = Profile::open(folder);
        let files = PictureFiles::open(folder.join("pictures"));
        // Removal can be undone until the app closes, so the files go now.
        profile
            .store
            .write(|rows| rows.purge_photos())
            .unwrap_or_default()
            .iter()
            .for_each(|id| files.delete(id));
        Self {
            profile: Mutex::new(profile),
            clock: Box::new(clock),
            folder: folder.into(),
            files,
            review_stop: Mutex::default(),
            import_cancellations: AtomicU64::new(0),
        }
    }

    pub fn startup(&self) -> Startup {
        // Loading the games is what finds a damaged one.
        self.free_views();
        let mut profile = self.profile.lock();
        Startup {
            settings: profile.settings.clone(),
            offer: Offer::default(),
            notices: profile.notices.drain(..).map(Error::from).collect(),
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
        let mut profile = self.profile.lock();
        let now = self.clock.now();
        self.catch_up(&mut profile, seat, now).view(seat, now)
    }

    pub fn play(&self, seat: &Seat, notation: &str) -> Result<View> {
        self.change(seat, |game, now| game.play(notation, now))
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

    /// Restarts a paused clock, and ends a picture's preview.
    pub fn resume(&self, seat: &Seat) -> Result<View> {
        self.change(seat, |game, now| {
            game.resume(now);
            Ok(())
        })
    }

    /// Stops the clock and flushes the saves to the disk, as the app may not run again.
    pub fn suspend(&self) {
        let mut profile = self.profile.lock();
        profile.pause_all_but(None, self.clock.now());
        if let Err(error) = profile.store.checkpoint() {
            log::error!("checkpoint failed: {error}");
        }
    }

    /// The setting holds for this run even if it cannot be saved.
    pub fn change_setting(&self, name: &str, value: Value) -> Result<Settings> {
        let mut profile = self.profile.lock();
        profile.settings = profile.settings.with(name, value.clone()).ok_or(HostError::BadSetting)?;
        profile.store.write(|rows| rows.save_setting(name, &value))?;
        Ok(profile.settings.clone())
    }

    /// Every change is saved before its view is returned.
    fn change(
        &self,
        seat: &Seat,
        change: impl FnOnce(&mut LiveGame, Duration) -> Result<()>,
    ) -> Result<View> {
        let mut profile = self.profile.lock();
        let now = self.clock.now();
        let game = self.catch_up(&mut profile, seat, now);
        change(game, now)?;
        if game.attempt.is_running() {
            profile.pause_all_but(Some(seat), now);
        }
        Ok(self.save(&mut profile, seat, now).view(seat, now))
    }

    fn with_game<T>(&self, seat: &Seat, read: impl FnOnce(&mut LiveGame) -> T) -> T {
        read(self.profile.lock().game(seat, self.clock.now()))
    }

    /// The seat's game, after whatever was due to happen in it by itself.
    fn catch_up<'a>(&self, profile: &'a mut Profile, seat: &Seat, now: Duration) -> &'a mut LiveGame {
        if profile.game(seat, now).catch_up(now) {
            self.save(profile, seat, now)
        } else {
            profile.game(seat, now)
        }
    }

    fn save<'a>(&self, profile: &'a mut Profile, seat: &Seat, now: Duration) -> &'a mut LiveGame {
        let game = profile.game(seat, now);
        if game.attempt.position().is_solved() {
            game.attempt.won_at.get_or_insert_with(|| self.clock.date_time().timestamp_millis().max(0));
        }
        profile.save(seat, now)
    }
}
