//! A position with the moves that led to it, and those that can be redone.

use std::time::Duration;

use games::{Position, Step};

use crate::{HostError, Result};

#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub step: Step,
    /// The game's clock when it was played.
    pub at: Duration,
}

#[derive(Debug)]
pub(crate) struct History {
    position: Position,
    entries: Vec<Entry>,
    /// Entries before it are played, and the rest can be redone.
    cursor: usize,
    moves: u32,
}

impl History {
    pub fn new(position: Position) -> Self {
        Self { position, entries: Vec::new(), cursor: 0, moves: 0 }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn played(&self) -> &[Entry] {
        &self.entries[..self.cursor]
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn settle(&mut self) {
        self.position.settle();
    }

    pub fn check_unsolved(&self) -> Result<()> {
        if self.position.is_solved() { Err(HostError::AlreadyWon.into()) } else { Ok(()) }
    }

    /// Whether it was a move, and not a tap that the rules ignore.
    pub fn play(&mut self, notation: &str, at: Duration) -> Result<bool> {
        self.check_unsolved()?;
        let Some(step) = self.position.play(notation)? else {
            return Ok(false);
        };
        self.entries.truncate(self.cursor);
        self.moves += step.count;
        self.entries.push(Entry { step, at });
        self.cursor += 1;
        Ok(true)
    }

    /// Whether there was a move to take back.
    pub fn undo(&mut self) -> Result<bool> {
        self.check_unsolved()?;
        let Some(Entry { step, .. }) = self.entries[..self.cursor].last() else { return Ok(false) };
        self.position.play(step.inverse.as_ref().ok_or(HostError::NoUndo)?)?;
        self.moves -= step.count;
        self.cursor -= 1;
        Ok(true)
    }

    pub fn redo(&mut self) -> Result<bool> {
        self.check_unsolved()?;
        let Some(Entry { step, .. }) = self.entries.get(self.cursor) else { return Ok(false) };
        self.position.play(&step.notation)?;
        self.moves += step.count;
        self.cursor += 1;
        Ok(true)
    }
}
