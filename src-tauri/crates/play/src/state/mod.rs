//! All that changes while the app runs: the loaded games, the settings, and the writes that are still pending.
//!
//! It lies behind the app's one lock, so nothing here decodes a picture or searches for par.

mod advice;
mod attempt;
mod dealing;
mod loaded_game;
mod loading;
mod pace;
mod pending;
mod removed_rows;
mod save_key;
pub(crate) mod save_policy;
mod score;
mod slot_rules;
mod view;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

pub(crate) use self::advice::Advice;
pub use self::attempt::ClockState;
pub(crate) use self::attempt::{Attempt, Deal};
pub(crate) use self::dealing::Materials;
pub(crate) use self::loaded_game::LoadedGame;
use self::loaded_game::SaveWhen;
use self::pending::PendingWrites;
pub(crate) use self::removed_rows::RemovedRows;
pub use self::save_key::SaveKey;
pub(crate) use self::save_key::{FREE_SLOT, Slots};
pub(crate) use self::score::shown_moves;
pub(crate) use self::slot_rules::{AlbumEntry, DealSources, FirstDeal, NewGame, SlotRules, StarRule};
pub use self::slot_rules::{Phase, Purpose};
pub use self::view::{AgainstPar, Offers, Share, View};
use crate::clock::Clock;
use crate::error::{AppError, Result};
use crate::storage::Database;
use crate::values::{OpenRuns, PictureInfo, Settings};

pub(crate) struct State {
    pub database: Database,
    pub settings: Settings,
    /// Trouble of which the player has yet to be told.
    pub notices: Vec<AppError>,
    pub pending: PendingWrites,
    /// The current game of each slot that has been looked at in this run.
    pub games: HashMap<SaveKey, LoadedGame>,
    /// The removals that can still be undone.
    pub removals: Vec<RemovedRows>,
    /// A removal can no longer be undone, and has not yet been wiped from the disk.
    pub is_wipe_due: bool,
    pub open_runs: OpenRuns,
    /// An import may have added decks whose photos have not been compared yet.
    pub has_new_decks: bool,
    pub slots: Slots,
    /// This is when the current command asked for the lock, so that waiting for the lock adds nothing to a
    /// game's clock.
    pub now: Duration,
    pub clock: Arc<dyn Clock>,
    /// Every fresh deal is drawn from this.
    rng: ChaCha8Rng,
}

impl State {
    /// The database is closed until the launch opens it.
    pub fn new(slots: Slots, clock: Arc<dyn Clock>, seed: u64) -> Self {
        Self {
            database: Database::closed(),
            settings: Settings::default(),
            notices: Vec::new(),
            pending: PendingWrites::default(),
            games: HashMap::new(),
            removals: Vec::new(),
            is_wipe_due: false,
            open_runs: OpenRuns::default(),
            has_new_decks: true,
            slots,
            now: clock.now(),
            clock,
            rng: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// Forgets everything, and goes on with a database that has been erased.
    pub fn start_afresh(&mut self, database: Database) {
        *self = Self { database, rng: self.fork_rng(), ..Self::new(self.slots, self.clock.clone(), 0) };
    }

    /// Gives a generator for drawing cards or photos while the lock is not held.
    pub fn fork_rng(&mut self) -> ChaCha8Rng {
        ChaCha8Rng::from_rng(&mut self.rng)
    }

    pub fn read_settings(&mut self) {
        if let Ok(stored) = self.database.read(|tables| tables.settings.changed()) {
            let changes = stored.into_iter().chain(self.pending.settings.clone());
            self.settings = Settings::changed(changes.map(|row| (row.name, row.value)));
        }
    }

    /// Finds a built-in picture, or a photo of the album.
    pub fn picture(&self, id: &str) -> Result<PictureInfo> {
        PictureInfo::named(id)
            .or_else(|unknown| self.database.read(|tables| tables.photos.in_album(id))?.ok_or(unknown))
    }

    /// Says how the slot's game stands. Nothing is written.
    pub fn view(&mut self, key: &SaveKey) -> View {
        let (now, is_calm) = (self.now, self.settings.is_calm());
        let view = self.game(key).view(key, now, is_calm);
        View { saved: view.saved && self.pending.replaced.is_empty(), ..view }
    }

    /// Makes the writes that showing a game needs: a first deal is kept, a mismatch turns back, the computer moves.
    pub fn bring_up_to_date(&mut self, key: &SaveKey) {
        self.keep_first_deal(key);
        self.catch_up(key);
    }

    /// Changes the slot's game. The change is saved before the view is returned, or the view says that it is not.
    pub fn change(
        &mut self,
        key: &SaveKey,
        change: impl FnOnce(&mut LoadedGame, Duration) -> Result<()>,
    ) -> Result<View> {
        self.catch_up(key);
        let now = self.now;
        let game = self.game(key);
        change(game, now)?;
        if game.attempt.is_running() {
            self.pause_all_but(Some(key));
        }
        self.save(key);
        Ok(self.view(key))
    }

    /// Makes `game` the slot's current one. The game that it replaces is kept among the earlier ones.
    pub fn replace(&mut self, key: &SaveKey, mut game: LoadedGame) -> View {
        let rules = &key.rules;
        if game.attempt.is_running() {
            self.pause_all_but(Some(key));
        }
        let is_affected = rules.keeps_help || rules.is_speed_session;
        let replaced = self.games.remove(key);
        let replaced =
            replaced.or_else(|| is_affected.then(|| self.load_current(key).ok().flatten()).flatten());
        if let Some(mut replaced) = replaced {
            let attempt = &mut replaced.attempt;
            if rules.keeps_help && game.attempt.won_at.is_none() {
                game.attempt.aid = game.attempt.aid.max(attempt.lasting_aid());
            }
            attempt.is_given_up = rules.is_speed_session && attempt.is_begun() && attempt.won_at.is_none();
            replaced.written.is_whole &= !attempt.is_running() && !attempt.is_given_up;
            attempt.pause(self.now);
            replaced.advice.stop_searching();
            if !replaced.written.is_whole && replaced.attempt.is_begun() {
                self.pending.replaced.push((key.clone(), replaced));
            }
        }
        self.games.insert(key.clone(), game);
        self.write_pending().ok();
        self.view(key)
    }

    /// Saves the slot's game after a change to it. If the disk refuses, the next write tries again.
    pub fn save(&mut self, key: &SaveKey) {
        let clock = self.clock.clone();
        let game = self.game(key);
        let attempt = &mut game.attempt;
        if game.written.moves < attempt.history().entries().len() || attempt.position().is_solved() {
            let time = attempt.won_at.unwrap_or_else(|| clock.timestamp());
            if attempt.played_at.replace(time).is_none() && game.written.moves == 0 {
                attempt.begun_at = Some(time);
            }
            attempt.won_at = attempt.position().is_solved().then_some(time);
            // The trays' names may tell of the photo, and a win stays after its photo is removed.
            attempt.desk.take_if(|_| attempt.won_at.is_some());
        }
        game.written.is_whole = false;
        if game.save_when == SaveWhen::Shown {
            game.save_when = SaveWhen::Always;
        }
        self.write_pending().ok();
    }

    /// Only one game can be on screen, so only one clock runs. The next write saves the others' clocks.
    pub fn pause_all_but(&mut self, kept: Option<&SaveKey>) {
        let running =
            self.games.iter_mut().filter(|(key, game)| Some(*key) != kept && game.attempt.is_running());
        for (_, game) in running {
            game.attempt.pause(self.now);
            game.written.is_whole = false;
        }
    }

    fn catch_up(&mut self, key: &SaveKey) {
        let (now, is_calm) = (self.now, self.settings.is_calm());
        if self.game(key).catch_up(now, is_calm) {
            self.save(key);
        }
    }
}
