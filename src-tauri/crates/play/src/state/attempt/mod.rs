//! One try at a deal: its history and clock. The same code serves every game.

mod history;
mod saving;
mod stopwatch;

use std::time::Duration;

use coach::{Par, ParKind, Plan};
use games::{Code, Position, Traits};
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::history::History;
use self::stopwatch::Stopwatch;
use crate::error::{AppError, Result};
use crate::values::{Aid, Cut, DealtDeck, Desk, PracticeStart, Room, duration, has_no_faces, new_id};

/// The dealt position and what it shows. With no pictures and no deck, a game that had them is played on numbers.
#[derive(Debug, Clone)]
pub(crate) struct Deal {
    pub id: i64,
    pub code: Code,
    pub position: Position,
    pub pictures: Vec<Cut>,
    pub deck: Option<DealtDeck>,
    /// How many different photos there were, if its cards were drawn from the album.
    pub photos_available: Option<u8>,
    pub par: Option<Par>,
    /// The moves of a par that took a search, split by spaces. Another search might not find as few.
    pub way: Option<String>,
    pub practice_start: Option<PracticeStart>,
    /// This is the shape of the screen space that the board was laid out for.
    pub room: Option<Room>,
}

impl Deal {
    pub fn is_blank(&self) -> bool {
        has_no_faces(&self.pictures, self.deck.as_ref())
    }

    pub fn plan(&self) -> Option<Plan> {
        let moves: Vec<&str> = self.way.as_ref()?.split(' ').collect();
        Plan::along(
            &self.position,
            &moves,
            self.par? == Par { moves: moves.len() as f64, kind: ParKind::Proved },
        )
    }

    /// Gives the next size up, if the deck or the album has enough pairs for it.
    pub fn larger(&self) -> Option<games::Setup> {
        let most = self.deck.as_ref().map_or(self.photos_available.unwrap_or(0).into(), |dealt| dealt.most);
        let is_served = |setup: &games::Setup| setup.clone().for_library(most) == *setup;
        self.code.setup.larger().filter(is_served)
    }
}

#[derive(Debug)]
pub(crate) struct Attempt {
    pub id: i64,
    /// The id that it was dealt with. Copies that went different ways on two devices share it.
    pub origin: i64,
    pub deal: Deal,
    /// A first attempt at a deal that the player cannot have seen before.
    pub is_fresh: bool,
    pub aid: Option<Aid>,
    /// It is a speed solve that was left for another, and counts as the worst for good.
    pub is_given_up: bool,
    /// This is the time of the win, in milliseconds since 1970.
    pub won_at: Option<i64>,
    /// This is the time of the last move, in milliseconds since 1970.
    pub played_at: Option<i64>,
    /// This is the time of the first move. A game from format 3 or earlier has none.
    pub begun_at: Option<i64>,
    pub desk: Option<Desk>,
    history: History,
    undone: u32,
    stopwatch: Stopwatch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ClockState {
    /// The clock has not started, and waits for the first move.
    Waiting,
    Running,
    Paused,
    /// The winning move has stopped the clock.
    Stopped,
}

impl Attempt {
    /// Makes the first attempt at a new deal, which has no pictures yet. A code with no seed is given one.
    pub fn first(code: Code, rng: &mut impl rand::Rng) -> Self {
        let is_fresh = code.is_fresh();
        let code = code.seeded(rng);
        let position = code.deal();
        let par = Par::without_search(&position);
        let (pictures, deck, photos_available, way, practice_start, room) = Default::default();
        let deal = Deal {
            id: new_id(),
            position,
            code,
            pictures,
            deck,
            photos_available,
            par,
            way,
            practice_start,
            room,
        };
        Self { is_fresh, ..Self::at(deal) }
    }

    pub fn at(deal: Deal) -> Self {
        let id = new_id();
        Self {
            id,
            origin: id,
            history: History::new(deal.position.clone()),
            is_fresh: deal.code.is_fresh(),
            deal,
            aid: None,
            is_given_up: false,
            won_at: None,
            played_at: None,
            begun_at: None,
            desk: None,
            undone: 0,
            stopwatch: Stopwatch::default(),
        }
    }

    /// Makes an attempt in which these moves have been played, with the clock stopped at the last.
    pub fn after<'a>(deal: Deal, moves: impl Iterator<Item = (&'a str, i64)>) -> Result<Self> {
        let mut attempt = Self::at(deal);
        for (notation, at) in moves {
            attempt.history.play(notation, duration(at))?;
            attempt.stopwatch = Stopwatch::stopped_at(duration(at));
        }
        Ok(attempt)
    }

    /// Gives the help that a restart inherits, in a slot where help outlasts a restart.
    pub fn lasting_aid(&self) -> Option<Aid> {
        self.aid.max((self.traits().has_secrets && self.is_begun()).then_some(Aid::Seen))
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn traits(&self) -> Traits {
        self.deal.code.setup.traits()
    }

    pub fn is_begun(&self) -> bool {
        !self.history.entries().is_empty()
    }

    /// Counts the moves, including those that were undone.
    pub fn all_moves(&self) -> u32 {
        self.history.moves().saturating_add(self.undone)
    }

    /// Raises the count of undone moves to what another copy of the attempt has.
    pub fn count_undone(&mut self, undone: u32) {
        self.undone = self.undone.max(undone);
    }

    pub fn elapsed(&self, now: Duration) -> Duration {
        self.stopwatch.elapsed(now)
    }

    /// Plays a move. Gives false for a tap that the rules ignore.
    pub fn play(&mut self, notation: &str, now: Duration) -> Result<bool> {
        let has_moved = self.history.play(notation, self.elapsed(now))?;
        Ok(self.time_move(has_moved, now))
    }

    /// Says whether there was a move to take back.
    pub fn undo(&mut self, now: Duration) -> Result<bool> {
        let before = self.history.moves();
        let has_moved = self.take_back()?;
        self.undone = self.undone.saturating_add(before - self.history.moves());
        Ok(self.time_move(has_moved, now))
    }

    pub fn redo(&mut self, now: Duration) -> Result<bool> {
        let has_moved = self.history.redo()?;
        Ok(self.time_move(has_moved, now))
    }

    pub fn settle(&mut self) {
        self.history.settle();
    }

    pub fn pause(&mut self, now: Duration) {
        self.stopwatch.stop(now);
    }

    /// If the computer has the first move, no move of the player's can start the game, so a tap must.
    pub fn awaits_start(&self) -> bool {
        self.clock() == ClockState::Waiting && self.position().is_computers_turn()
    }

    pub fn resume(&mut self, now: Duration) {
        if self.clock() == ClockState::Paused || self.awaits_start() {
            self.stopwatch.start(now);
        }
    }

    pub fn is_running(&self) -> bool {
        self.stopwatch.is_running()
    }

    pub fn clock(&self) -> ClockState {
        if self.position().is_solved() {
            ClockState::Stopped
        } else if self.is_running() {
            ClockState::Running
        } else if self.is_begun() {
            ClockState::Paused
        } else {
            ClockState::Waiting
        }
    }

    fn take_back(&mut self) -> Result<bool> {
        self.history.check_unsolved()?;
        if self.traits().has_secrets && self.is_begun() {
            return Err(AppError::NoUndo.into());
        }
        self.history.undo()
    }

    /// A move starts the clock, and the winning one stops it.
    fn time_move(&mut self, has_moved: bool, now: Duration) -> bool {
        match self.position().is_solved() {
            true => self.pause(now),
            false if has_moved => self.resume(now),
            false => {}
        }
        has_moved
    }
}
