//! The state behind the host's one lock: the games in progress and the store that mirrors them.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use crate::ledger::{self, Stored};
use crate::live::LiveGame;
use crate::store::Store;
use crate::{HostError, Seat, Settings};

pub(super) struct Profile {
    pub store: Store,
    pub settings: Settings,
    pub notices: Vec<HostError>,
    games: HashMap<Seat, LiveGame>,
}

impl Profile {
    pub fn open(folder: &Path) -> Self {
        let (store, notice) = Store::open(folder);
        let mut profile = Self {
            store,
            settings: Settings::default(),
            notices: Vec::from_iter(notice),
            games: HashMap::new(),
        };
        profile.reload();
        profile
    }

    /// The seat's game, loaded on first use.
    pub fn game(&mut self, seat: &Seat, now: Duration) -> &mut LiveGame {
        if !self.games.contains_key(seat) {
            let saved = self
                .store
                .read(|rows| rows.current_id(seat))
                .ok()
                .flatten()
                .and_then(|id| self.load(seat, id));
            let game = saved.unwrap_or_else(|| self.first_game(seat, now));
            return self.replace(seat, game, now);
        }
        self.games.get_mut(seat).expect("the seat is taken")
    }

    pub fn load(&mut self, seat: &Seat, id: i64) -> Option<LiveGame> {
        match self.store.read(|rows| rows.save(id)).transpose()?.and_then(|saved| Seat::restore(&saved)) {
            Ok((its_seat, attempt)) if its_seat == *seat => {
                let mut game = LiveGame::new(attempt).with_preview();
                game.stored = Stored::all_of(&game.attempt);
                return Some(game);
            }
            other => log::error!(
                "save {id} was set aside ({:?}): {:?}",
                self.store.write(|rows| rows.set_game_aside(id)),
                other.err()
            ),
        }
        self.notices.push(HostError::GameSetAside);
        None
    }

    /// After the store has changed under the loaded games.
    pub fn reload(&mut self) {
        self.games.clear();
        self.settings =
            Settings::changed(self.store.read(|rows| rows.changed_settings()).unwrap_or_default());
    }

    /// Makes `game` the seat's. The one it replaces stays in the store.
    pub fn replace(&mut self, seat: &Seat, game: LiveGame, now: Duration) -> &mut LiveGame {
        if let Some(replaced) = self.games.get_mut(seat) {
            replaced.attempt.pause(now);
            save(&mut self.store, seat, replaced, now);
        }
        let game = self.games.entry(seat.clone()).insert_entry(game).into_mut();
        if !game.stored.has_row {
            save(&mut self.store, seat, game, now);
        }
        game
    }

    pub fn save(&mut self, seat: &Seat, now: Duration) -> &mut LiveGame {
        let game = self.games.get_mut(seat).expect("the seat is taken");
        save(&mut self.store, seat, game, now);
        game
    }

    /// Only one game can be on screen, so only one clock runs.
    pub fn pause_all_but(&mut self, kept: Option<&Seat>, now: Duration) {
        for (seat, game) in &mut self.games {
            if Some(seat) != kept && game.attempt.is_running() {
                game.attempt.pause(now);
                save(&mut self.store, seat, game, now);
            }
        }
    }
}

/// Play goes on after a failure: the view reports it, and the next save catches up.
fn save(store: &mut Store, seat: &Seat, game: &mut LiveGame, now: Duration) {
    game.stored.is_behind = true;
    if let Ok(bests) = store.write(|rows| ledger::save(rows, seat, &game.attempt, game.stored, now)) {
        game.bests.extend(bests);
        game.stored = Stored::all_of(&game.attempt);
    }
}
