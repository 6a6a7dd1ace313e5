//! The state behind the host's one lock: the games in progress and the store that mirrors them.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use crate::session::{Session, Stored};
use crate::store::Store;
use crate::{HostError, Seat, Settings};

pub(super) struct Table {
    pub store: Store,
    pub settings: Settings,
    pub notices: Vec<HostError>,
    sessions: HashMap<Seat, Session>,
}

impl Table {
    pub fn open(folder: &Path) -> Self {
        let (store, notice) = Store::open(folder);
        let settings = store.settings().unwrap_or_default();
        Self { store, settings, notices: Vec::from_iter(notice), sessions: HashMap::new() }
    }

    /// The seat's game, loaded on first use.
    pub fn session(&mut self, seat: &Seat, now: Duration) -> &mut Session {
        if !self.sessions.contains_key(seat) {
            let saved = self.store.current_id(seat).ok().flatten().and_then(|id| self.load(seat, id));
            let session = saved.unwrap_or_else(|| self.first_game(seat, now));
            return self.replace(seat, session, now);
        }
        self.sessions.get_mut(seat).expect("the seat is taken")
    }

    pub fn load(&mut self, seat: &Seat, id: i64) -> Option<Session> {
        match self.store.load(id).map_err(crate::Error::from).and_then(|saved| Session::restore(&saved)) {
            Ok((its_seat, mut session)) if its_seat == *seat => {
                session.stored =
                    Stored { has_row: true, entries: session.history().entries().len(), is_behind: false };
                return Some(session);
            }
            other => log::error!(
                "save {id} was set aside ({:?}): {:?}",
                self.store.set_game_aside(id),
                other.err()
            ),
        }
        self.notices.push(HostError::GameSetAside);
        None
    }

    /// After the store has changed under the games in memory.
    pub fn reload(&mut self) {
        self.sessions.clear();
        self.settings = self.store.settings().unwrap_or_default();
    }

    /// Makes `session` the seat's game. The one it replaces stays in the store.
    pub fn replace(&mut self, seat: &Seat, session: Session, now: Duration) -> &mut Session {
        if let Some(replaced) = self.sessions.get_mut(seat) {
            replaced.pause(now);
            save(&mut self.store, seat, replaced, now);
        }
        let session = self.sessions.entry(seat.clone()).insert_entry(session).into_mut();
        if !session.stored.has_row {
            save(&mut self.store, seat, session, now);
        }
        session
    }

    pub fn save(&mut self, seat: &Seat, now: Duration) -> &mut Session {
        let session = self.sessions.get_mut(seat).expect("the seat is taken");
        save(&mut self.store, seat, session, now);
        session
    }

    /// Only one game can be on screen, so only one clock runs.
    pub fn pause_all_but(&mut self, kept: Option<&Seat>, now: Duration) {
        for (seat, session) in &mut self.sessions {
            if Some(seat) != kept && session.stopwatch().is_running() {
                session.pause(now);
                save(&mut self.store, seat, session, now);
            }
        }
    }
}

/// Play goes on after a failure: the view reports it, and the next save catches up.
fn save(store: &mut Store, seat: &Seat, session: &mut Session, now: Duration) {
    if let Err(error) = store.save(seat, session, now) {
        log::error!("saving failed: {error}");
    }
}
