//! The state behind the host's one lock: the games in progress and the store that mirrors them.

use std::collections::HashMap;
use std::time::Duration;

use super::backlog::Backlog;
use crate::ledger::{Merge, Stored};
use crate::live::LiveGame;
use crate::marks::{self, Played};
use crate::store::Store;
use crate::{HostError, Result, Seat, Settings, View};

pub(super) struct Profile {
    pub store: Store,
    pub settings: Settings,
    /// What the player has yet to be told.
    pub notices: Vec<HostError>,
    pub backlog: Backlog,
    pub games: HashMap<Seat, LiveGame>,
    /// Counts the changes to the marks, so that a game is held against them only after one.
    marks_edition: u64,
}

impl Profile {
    pub fn new(store: Store) -> Self {
        let (settings, notices, backlog, games) = Default::default();
        let mut profile = Self { store, settings, notices, backlog, games, marks_edition: 0 };
        profile.read_settings();
        profile
    }

    pub fn read_settings(&mut self) {
        if let Ok(mut changes) = self.store.read(|rows| rows.changed_settings()) {
            changes.extend(self.backlog.settings.clone());
            self.settings = Settings::changed(changes);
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
            self.replace(seat, game, now);
        }
        self.judged(seat)
    }

    /// Gives the seat its own game back, if that can be read by now and the stand-in is untouched.
    pub fn dismiss_stand_in(&mut self, seat: &Seat) {
        if !self.games.get(seat).is_some_and(|game| game.is_stand_in && !game.attempt.is_begun()) {
            return;
        }
        match self.load_current(seat) {
            Ok(Some(own)) => drop(self.games.insert(seat.clone(), own)),
            Ok(None) => self.judged(seat).is_stand_in = false,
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
            Some(Ok((its_seat, attempt))) if its_seat == *seat => {
                let mut game = LiveGame::new(attempt).with_preview(seat);
                game.stored = Stored::all_of(&game.attempt);
                game.marks_made = Played::of(&game.attempt).marks().len();
                return Ok(Some(game));
            }
            other => log::error!("save {id} cannot be played: {:?}", other.and_then(Result::err)),
        }
        self.store.write(|rows| rows.set_game_aside(id))?;
        self.notices.push(HostError::GameSetAside);
        Ok(None)
    }

    /// Makes `game` the seat's. The one it replaces is kept.
    pub fn replace(&mut self, seat: &Seat, game: LiveGame, now: Duration) {
        if let Some(mut replaced) = self.games.insert(seat.clone(), game) {
            replaced.advice.stop_searching();
            replaced.stored.is_whole &= !replaced.attempt.is_running();
            replaced.attempt.pause(now);
            if !replaced.stored.is_whole && replaced.attempt.is_begun() {
                self.backlog.replaced.push((seat.clone(), replaced));
            }
        }
        self.judged(seat);
        self.note_marks(seat);
        self.save_backlog(now);
    }

    /// After a change to the seat's game.
    pub fn save(&mut self, seat: &Seat, now: Duration) {
        self.judged(seat).stored.is_whole = false;
        self.note_marks(seat);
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

    /// Unloads the games that a merge has changed or displaced.
    pub fn follow(&mut self, merge: &mut Merge) {
        let (store, written) = (&self.store, std::mem::take(&mut merge.written));
        self.games.retain(|seat, game| {
            let is_current =
                store.read(|rows| rows.current_id(seat)).is_ok_and(|id| id == Some(game.attempt.id));
            is_current && !written.contains(&game.attempt.id)
        });
        self.marks_edition += 1;
    }

    /// The seat's game, held against the marks on its deal.
    fn judged(&mut self, seat: &Seat) -> &mut LiveGame {
        let game = self.games.get_mut(seat).expect("the seat is taken");
        let is_open = seat.mode().heeds_earlier_help() && !game.attempt.position().is_solved();
        if is_open && game.judged_by != Some(self.marks_edition) {
            let witnesses = |deal: &str| -> Result<Vec<i64>> {
                let unsaved =
                    self.backlog.marks.iter().filter(|mark| mark.deal == deal).map(|mark| mark.witness);
                Ok(self.store.read(|rows| rows.witnesses(deal))?.into_iter().chain(unsaved).collect())
            };
            // It need not be saved, as it follows from the marks at every load. After an error it is tried again.
            if marks::apply(&mut game.attempt, witnesses).is_ok() {
                game.judged_by = Some(self.marks_edition);
            }
        }
        game
    }

    fn note_marks(&mut self, seat: &Seat) {
        let game = self.games.get_mut(seat).expect("the seat is taken");
        let marks = Played::of(&game.attempt).marks();
        if std::mem::replace(&mut game.marks_made, marks.len()) != marks.len() {
            self.backlog.marks.extend(marks);
            self.marks_edition += 1;
        }
    }

    /// Takes a file that has just been opened or rebuilt. What was played meanwhile is written to it whole.
    pub fn take_store(&mut self, store: Store, now: Duration) {
        self.store = store;
        let replaced = self.backlog.replaced.iter_mut().map(|(seat, game)| (&*seat, game));
        for (seat, game) in self.games.iter_mut().chain(replaced) {
            // It was played with no marks to be held against.
            if !game.stored.is_placed && seat.mode().heeds_earlier_help() {
                marks::apply(&mut game.attempt, |deal| self.store.read(|rows| rows.witnesses(deal))).ok();
            }
            game.stored = Stored::default();
        }
        self.marks_edition += 1;
        self.read_settings();
        self.save_backlog(now);
    }
}
