//! An attempt while it is loaded, with all that is not saved: advice, the preview, and what is due next.

use std::time::Duration;

use games::Pictures;

use super::save_policy::{NewRecords, Written};
use super::{Advice, Attempt, SaveKey, View, pace};
use crate::error::{AppError, Result};

/// Says when a loaded game is to be written to the database.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SaveWhen {
    Always,
    /// It is the first deal of an empty slot, and was made only to be read.
    Shown,
    /// It stands in for a save that could not be read.
    Played,
}

#[derive(Debug)]
pub(crate) struct LoadedGame {
    pub attempt: Attempt,
    pub advice: Advice,
    pub written: Written,
    pub new_records: NewRecords,
    pub save_when: SaveWhen,
    /// Drawings were dealt in place of the player's own cards.
    pub deck_ran_short: bool,
    pub(super) is_previewing: bool,
    /// When the board next changes by itself.
    pub(super) due: Option<Duration>,
}

impl LoadedGame {
    pub fn new(attempt: Attempt) -> Self {
        let (advice, written) = Default::default();
        Self {
            attempt,
            advice,
            written,
            new_records: NewRecords::default(),
            save_when: SaveWhen::Always,
            deck_ran_short: false,
            is_previewing: false,
            due: None,
        }
    }

    /// If the puzzle is to restore a picture, the picture is shown whole until play begins.
    pub fn with_preview(self, key: &SaveKey) -> Self {
        let has_preview =
            key.rules.previews_picture && matches!(self.attempt.traits().pictures, Pictures::Needed(_));
        Self {
            is_previewing: has_preview && !self.attempt.is_begun() && !self.attempt.deal.pictures.is_empty(),
            ..self
        }
    }

    pub fn needs_saving(&self) -> bool {
        !self.written.is_whole && (self.attempt.is_begun() || self.save_when == SaveWhen::Always)
    }

    pub fn play(&mut self, notation: &str, now: Duration) -> Result<()> {
        if self.attempt.position().is_computers_turn() {
            return Err(AppError::ComputersTurn.into());
        }
        self.apply(notation, now)
    }

    pub fn undo(&mut self, now: Duration) -> Result<()> {
        if self.attempt.undo(now)? {
            self.after_move(now);
        }
        Ok(())
    }

    pub fn redo(&mut self, now: Duration) -> Result<()> {
        if self.attempt.redo(now)? {
            self.after_move(now);
        }
        Ok(())
    }

    pub fn resume(&mut self, now: Duration) {
        self.is_previewing = false;
        self.attempt.resume(now);
        if self.due.is_none() && self.attempt.is_running() {
            self.schedule(now);
        }
    }

    /// Settles the board, or else lets the computer move, once that is due. Says whether it moved.
    pub fn catch_up(&mut self, now: Duration, is_calm: bool) -> bool {
        if self.waits_for_tap(is_calm) || self.due.take_if(|due| *due <= now).is_none() {
            return false;
        }
        if self.settle(now) {
            return false;
        }
        let notation = pace::computers_move(&self.attempt).filter(|_| self.attempt.is_running());
        notation.is_some_and(|notation| self.apply(&notation, now).is_ok())
    }

    /// Says whether there was anything to settle.
    pub fn settle(&mut self, now: Duration) -> bool {
        let is_unsettled = self.attempt.position().settles_after().is_some();
        if is_unsettled {
            self.attempt.settle();
            self.schedule(now);
        }
        is_unsettled
    }

    fn waits_for_tap(&self, is_calm: bool) -> bool {
        is_calm && self.attempt.position().settles_after().is_some()
    }

    pub fn view(&self, key: &SaveKey, now: Duration, is_calm: bool) -> View {
        let waits_for_tap = self.waits_for_tap(is_calm);
        let due = self.due.filter(|_| !waits_for_tap);
        let view = View::of(&self.attempt, key, now);
        // Calm play hides the stars, so any win there leads on to the next size.
        let leads_on = is_calm && view.solved && view.offers.setup;
        View {
            larger: if leads_on { self.attempt.deal.larger().map(|setup| setup.size()) } else { view.larger },
            bests: self.new_records.bests.clone(),
            first_win: self.new_records.is_first,
            waits_for_tap,
            deck_ran_short: self.deck_ran_short,
            previewing: self.is_previewing || self.attempt.awaits_start(),
            settles_in_ms: due.map(|due| due.saturating_sub(now).as_micros().div_ceil(1000) as u64),
            saved: self.written.is_whole,
            ..view
        }
    }

    fn apply(&mut self, notation: &str, now: Duration) -> Result<()> {
        let kept = self.attempt.history().played().len();
        if self.attempt.play(notation, now)? {
            self.written.moves = self.written.moves.min(kept);
            self.after_move(now);
        }
        Ok(())
    }

    fn after_move(&mut self, now: Duration) {
        self.advice.position_stop.raise();
        self.is_previewing = false;
        self.schedule(now);
    }

    fn schedule(&mut self, now: Duration) {
        self.due = pace::delay(&self.attempt).map(|delay| now + delay);
    }
}
