//! The state behind the host's one lock: the games in progress and the store that mirrors them.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::backlog::Backlog;
use crate::attempt::Attempt;
use crate::decks::OpenRuns;
use crate::features::removal::Undo;
use crate::ledger::Stored;
use crate::live::LiveGame;
use crate::storage::Store;
use crate::{HostError, Result, Seat, Settings, View};

pub(crate) struct Profile {
    pub store: Store,
    pub settings: Settings,
    /// What the player has yet to be told.
    pub notices: Vec<HostError>,
    pub backlog: Backlog,
    pub games: HashMap<Seat, LiveGame>,
    /// Those that can still be undone.
    pub removals: Vec<Undo>,
    pub open_runs: OpenRuns,
}

impl Profile {
    pub fn new(store: Store) -> Self {
        let (settings, notices, backlog, games, removals, open_runs) = Default::default();
        let mut profile = Self { store, settings, notices, backlog, games, removals, open_runs };
        profile.read_settings();
        profile
    }

    pub fn read_settings(&mut self) {
        if let Ok(stored) = self.store.read(|rows| rows.changed_settings()) {
            let changes = stored.into_iter().chain(self.backlog.settings.clone());
            self.settings = Settings::changed(changes.map(|row| (row.name, row.value)));
        }
    }

    /// The seat's game, loaded on first use.
    pub fn game(&mut self, seat: &Seat, now: Duration) -> &mut LiveGame {
        if !self.games.contains_key(seat) {
            let game = match self.load_current(seat) {
                Ok(saved) => saved.unwrap_or_else(|| self.first_game(seat, now)),
                Err(_) => {
                    let mut stand_in = self.first_game(seat, now);
                    stand_in.is_stand_in = true;
                    stand_in
                }
            };
            self.games.insert(seat.clone(), game);
            self.save_backlog(now);
        }
        self.loaded(seat)
    }

    /// Gives the seat its own game back, if that can be read by now and the stand-in is untouched.
    pub fn dismiss_stand_in(&mut self, seat: &Seat) {
        if !self.games.get(seat).is_some_and(|game| game.is_stand_in && !game.attempt.is_begun()) {
            return;
        }
        match self.load_current(seat) {
            Ok(Some(own)) => drop(self.games.insert(seat.clone(), own)),
            Ok(None) => self.loaded(seat).is_stand_in = false,
            Err(_) => {}
        }
    }

    fn load_current(&mut self, seat: &Seat) -> Result<Option<LiveGame>> {
        self.store.check_open()?;
        self.store.read(|rows| rows.current_id(seat))?.map_or(Ok(None), |id| self.load(seat, id))
    }

    /// None if the save itself is bad, and has been set aside. An error may pass, and changes nothing.
    pub fn load(&mut self, seat: &Seat, id: i64) -> Result<Option<LiveGame>> {
        match self.store.read(|rows| rows.save(id))?.map(|saved| Seat::restore(&saved)) {
            Some(Ok((its_seat, attempt))) if its_seat == *seat && attempt.is_given_up => {
                return Ok(Some(LiveGame::new(attempt.as_practice()?)));
            }
            Some(Ok((its_seat, attempt))) if its_seat == *seat => {
                let mut game = LiveGame::new(attempt).with_preview(seat);
                game.stored = Stored::all_of(&game.attempt);
                return Ok(Some(game));
            }
            other => log::error!("save {id} cannot be played: {:?}", other.and_then(Result::err)),
        }
        self.store.write(|rows| rows.set_game_aside(id))?;
        self.notices.push(HostError::GameSetAside);
        Ok(None)
    }

    /// Makes `game` the seat's. The one it replaces is kept.
    pub fn replace(&mut self, seat: &Seat, mut game: LiveGame, now: Duration) {
        let mode = seat.mode();
        let replaced = self.games.remove(seat).or_else(|| {
            (mode.keeps_help() || mode.is_a_race()).then(|| self.load_current(seat).ok().flatten()).flatten()
        });
        if let Some(mut replaced) = replaced {
            let attempt = &mut replaced.attempt;
            if mode.keeps_help() && game.attempt.won_at.is_none() {
                game.attempt.aid = game.attempt.aid.max(attempt.lasting_aid());
            }
            attempt.is_given_up = mode.is_a_race() && attempt.is_begun() && attempt.won_at.is_none();
            replaced.stored.is_whole &= !attempt.is_running() && !attempt.is_given_up;
            attempt.pause(now);
            replaced.advice.stop_searching();
            if !replaced.stored.is_whole && replaced.attempt.is_begun() {
                self.backlog.replaced.push((seat.clone(), replaced));
            }
        }
        self.games.insert(seat.clone(), game);
        self.save_backlog(now);
    }

    /// After a change to the seat's game.
    pub fn save(&mut self, seat: &Seat, now: Duration) {
        self.loaded(seat).stored.is_whole = false;
        self.save_backlog(now);
    }

    pub fn view(&mut self, seat: &Seat, now: Duration) -> View {
        let is_calm = self.settings.calm;
        let view = self.game(seat, now).view(seat, now, is_calm);
        View { saved: view.saved && self.backlog.replaced.is_empty(), ..view }
    }

    /// Only one game can be on screen, so only one clock runs. The next save has them.
    pub fn pause_all_but(&mut self, kept: Option<&Seat>, now: Duration) {
        for (_, game) in
            self.games.iter_mut().filter(|(seat, game)| Some(*seat) != kept && game.attempt.is_running())
        {
            game.attempt.pause(now);
            game.stored.is_whole = false;
        }
    }

    /// Unloads the games whose rows have been `changed`, and those that are no longer current.
    pub fn unload(&mut self, changed: &HashSet<i64>) {
        let store = &self.store;
        self.games.retain(|seat, game| {
            let is_current =
                store.read(|rows| rows.current_id(seat)).is_ok_and(|id| id == Some(game.attempt.id));
            is_current && !changed.contains(&game.attempt.id)
        });
    }

    fn loaded(&mut self, seat: &Seat) -> &mut LiveGame {
        self.games.get_mut(seat).expect("the seat is taken")
    }

    /// Takes a file that has just been opened or rebuilt. What was played meanwhile is written to it whole.
    pub fn take_store(&mut self, store: Store, now: Duration) {
        self.store = store;
        let replaced = self.backlog.replaced.iter_mut().map(|(seat, game)| (&*seat, game));
        for (seat, game) in self.games.iter_mut().chain(replaced) {
            // It was dealt while the attempt before it could not be read.
            if !game.stored.is_placed && seat.mode().keeps_help() {
                let earlier =
                    self.store.read(|rows| rows.current_id(seat)?.map_or(Ok(None), |id| rows.save(id)));
                let earlier = earlier.ok().flatten().and_then(|saved| Attempt::restore(&saved).ok());
                game.attempt.aid = game.attempt.aid.max(earlier.and_then(|attempt| attempt.lasting_aid()));
            }
            game.stored = Stored::default();
        }
        self.read_settings();
        self.save_backlog(now);
    }
}
