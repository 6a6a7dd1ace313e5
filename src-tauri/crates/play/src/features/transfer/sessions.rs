//! Decides which slots imported speed sessions go to. Each device numbers its sessions from 1, so the numbers
//! in a file cannot be used as they are.

use std::collections::HashMap;

use games::Kind;

use crate::features::speed::{SLOT_PREFIX, SessionName};
use crate::state::{Attempt, SaveKey};
use crate::storage::Tables;
use crate::values::SlotId;

/// The sessions of a file, by their game and their name there.
#[derive(Default)]
pub(super) struct Sessions(HashMap<(Kind, SessionName), Session>);

#[derive(Default)]
struct Session {
    /// The lowest origin among its solves that have a move.
    first_solve: Option<i64>,
    /// The session here that shares a solve with it.
    shared: Option<SessionName>,
    /// The id of its current game.
    current: Option<i64>,
    /// This is its name on this device, or none if it is not imported.
    target: Option<SessionName>,
}

fn session_of(key: &SaveKey) -> Option<(Kind, SessionName)> {
    SessionName::of_slot(&key.slot).map(|name| (key.game, name))
}

impl Sessions {
    /// Notes one game of the file. Call it for the wins first, and then for the saves in their order.
    pub fn note(&mut self, tables: Tables, key: &SaveKey, attempt: &Attempt) -> rusqlite::Result<()> {
        let Some(name) = session_of(key) else { return Ok(()) };
        let session = self.0.entry(name).or_default();
        session.current = Some(attempt.id);
        if attempt.is_begun() {
            session.first_solve = session.first_solve.into_iter().chain([attempt.origin]).min();
            if session.shared.is_none() {
                session.shared =
                    tables.saves.slot_of_copy(attempt.origin)?.and_then(|slot| SessionName::of_slot(&slot));
            }
        }
        Ok(())
    }

    /// A session is merged with the one here that shares a solve with it. Any other gets a separate slot,
    /// unless this device has no session yet. One with no solve is left out, since it would end the session in
    /// progress.
    pub fn place(&mut self, tables: Tables) -> rusqlite::Result<()> {
        let own_number = |slot: &String| SessionName::of_slot(slot)?.own_number();
        for game in Kind::ALL {
            let slots = tables.saves.slots(game, SLOT_PREFIX)?;
            let is_played =
                |slot: &String| tables.saves.has_been_played(&SlotId { game, slot: slot.clone() });
            let has_sessions = slots.iter().map(is_played).collect::<Result<Vec<_>, _>>()?.contains(&true);
            let theirs = || {
                self.0
                    .iter()
                    .filter(|((its_game, _), session)| *its_game == game && session.first_solve.is_some())
            };
            // Their latest session must become the current one, even if an empty session here has a higher number.
            let their_latest = theirs().filter_map(|((_, name), _)| name.own_number()).max().unwrap_or(0);
            let shift = slots.iter().filter_map(own_number).max().unwrap_or(0).saturating_sub(their_latest);
            for (&(_, name), session) in self.0.iter_mut().filter(|((its_game, _), _)| *its_game == game) {
                let apart = |solve| match name {
                    SessionName::Own(number) if !has_sessions => {
                        SessionName::Own(number.saturating_add(shift))
                    }
                    SessionName::Own(_) | SessionName::Imported(_) => SessionName::Imported(solve),
                };
                session.target = session.shared.or(session.first_solve.map(apart));
            }
        }
        Ok(())
    }

    /// Gives the slot on this device for a game of the file, or none if the game is left out.
    pub fn slot_here(&self, key: &SaveKey) -> Option<String> {
        match session_of(key) {
            Some(name) => self.0.get(&name)?.target.map(SessionName::slot),
            None => Some(key.slot.clone()),
        }
    }

    /// Export format 1 did not mark given-up solves. There, every unfinished solve but the current one was given up.
    pub fn was_given_up(&self, key: &SaveKey, attempt: &Attempt) -> bool {
        let session = session_of(key).and_then(|name| self.0.get(&name));
        attempt.is_begun()
            && attempt.won_at.is_none()
            && session.is_some_and(|session| session.current != Some(attempt.id))
    }
}
