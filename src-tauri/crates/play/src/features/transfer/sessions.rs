//! Deciding where another device's speed sessions go. Each device numbers its own from 1, so a number tells nothing.

use std::collections::HashMap;

use games::Kind;

use crate::Seat;
use crate::attempt::Attempt;
use crate::modes::{Mode, Slot, Speed, speed};
use crate::storage::Rows;

/// The sessions of a file, by their game and their name there.
#[derive(Default)]
pub(super) struct Sessions(HashMap<(Kind, Speed), Session>);

#[derive(Default)]
struct Session {
    /// The lowest origin among its solves that have a move.
    first_solve: Option<i64>,
    /// The session here that shares a solve with it.
    shared: Option<Speed>,
    /// The id of its current game.
    current: Option<i64>,
    /// Its name here. None if it is not taken.
    target: Option<Speed>,
}

fn key(seat: &Seat) -> Option<(Kind, Speed)> {
    if let Slot::Speed(session) = seat.slot { Some((seat.game, session)) } else { None }
}

impl Sessions {
    /// Takes the file's wins, and then its saves in their order.
    pub fn note(&mut self, rows: Rows, seat: &Seat, attempt: &Attempt) -> rusqlite::Result<()> {
        let Some(key) = key(seat) else { return Ok(()) };
        let session = self.0.entry(key).or_default();
        session.current = Some(attempt.id);
        if attempt.is_begun() {
            session.first_solve = session.first_solve.into_iter().chain([attempt.origin]).min();
            if session.shared.is_none() {
                session.shared = rows.slot_of_copy(attempt.origin)?.and_then(|slot| Speed::parse(&slot));
            }
        }
        Ok(())
    }

    /// A session goes on where it shares a solve. Any other is kept apart, unless this device has none yet.
    /// One with no solve is left out, since it would end the session in progress here.
    pub fn place(&mut self, rows: Rows) -> rusqlite::Result<()> {
        let mut has_sessions = HashMap::new();
        for game in Kind::ALL {
            let seats =
                rows.slots(game, speed::PREFIX)?.into_iter().flat_map(|slot| Seat::new(game, Some(&slot)));
            let played: Vec<bool> =
                seats.map(|seat| rows.has_been_played(&seat)).collect::<Result<_, _>>()?;
            has_sessions.insert(game, played.contains(&true));
        }
        for (&(game, name), session) in &mut self.0 {
            let apart = |solve| if has_sessions[&game] { Speed::Imported(solve) } else { name };
            session.target = session.shared.or(session.first_solve.map(apart));
        }
        Ok(())
    }

    /// The slot that a game of the file has here. None if it is left out.
    pub fn slot_here(&self, seat: &Seat) -> Option<String> {
        match key(seat) {
            Some(key) => self.0.get(&key)?.target.map(|session| session.name()),
            None => Some(seat.mode().name()),
        }
    }

    /// Export format 1 did not mark a given-up solve, but every unfinished one besides the current was so.
    pub fn was_left(&self, seat: &Seat, attempt: &Attempt) -> bool {
        let session = key(seat).and_then(|key| self.0.get(&key));
        attempt.is_begun()
            && attempt.won_at.is_none()
            && session.is_some_and(|session| session.current != Some(attempt.id))
    }
}
