//! A position with the moves that led to it, and those that can be redone.

use std::time::Duration;

use games::Position;

use crate::error::{AppError, Result};

/// A position is kept at this interval. Those in between are replayed when undo reaches them.
const MOVES_BETWEEN_MILESTONES: usize = 64;

#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub notation: String,
    /// What it adds to the move count.
    pub count: u32,
    /// The game's clock when it was played.
    pub at: Duration,
}

#[derive(Debug)]
pub(crate) struct History {
    position: Position,
    entries: Vec<Entry>,
    /// The entries before the cursor are played, and the rest can be redone.
    cursor: usize,
    moves: u32,
    /// The first is the deal.
    milestones: Vec<Position>,
    /// The positions just before this one, the latest last.
    recent: Vec<Position>,
}

impl History {
    pub fn new(position: Position) -> Self {
        let milestones = vec![position.clone()];
        Self { position, entries: Vec::new(), cursor: 0, moves: 0, milestones, recent: Vec::new() }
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

    /// The last move that was played, with the position before it.
    pub fn last_move(&self) -> Option<(Position, &str)> {
        let last = self.cursor.checked_sub(1)?;
        let mut position = self.milestones[last / MOVES_BETWEEN_MILESTONES].clone();
        for entry in &self.entries[last - last % MOVES_BETWEEN_MILESTONES..last] {
            position.play(&entry.notation).ok()?;
        }
        Some((position, &self.entries[last].notation))
    }

    pub fn settle(&mut self) {
        self.position.settle();
    }

    pub fn check_unsolved(&self) -> Result<()> {
        if self.position.is_solved() { Err(AppError::AlreadyWon.into()) } else { Ok(()) }
    }

    /// Plays a move. Gives false for a tap that the rules ignore.
    pub fn play(&mut self, notation: &str, at: Duration) -> Result<bool> {
        self.check_unsolved()?;
        let Some(step) = self.position.play(notation)? else {
            return Ok(false);
        };
        self.entries.truncate(self.cursor);
        self.milestones.truncate(self.cursor / MOVES_BETWEEN_MILESTONES + 1);
        self.entries.push(Entry { notation: step.notation, count: step.count, at });
        self.advance();
        if self.cursor.is_multiple_of(MOVES_BETWEEN_MILESTONES) {
            self.milestones.push(self.position.clone());
        }
        Ok(true)
    }

    /// Restores the position before the last move, so the rules need not allow the way back.
    pub fn undo(&mut self) -> Result<bool> {
        self.check_unsolved()?;
        let Some(earlier) = self.cursor.checked_sub(1) else { return Ok(false) };
        self.position = match self.recent.pop() {
            Some(position) => position,
            None => self.walk_to(earlier)?,
        };
        self.moves -= self.entries[earlier].count;
        self.cursor = earlier;
        Ok(true)
    }

    pub fn redo(&mut self) -> Result<bool> {
        self.check_unsolved()?;
        let Some(entry) = self.entries.get(self.cursor) else { return Ok(false) };
        self.position.play(&entry.notation)?;
        self.advance();
        Ok(true)
    }

    fn advance(&mut self) {
        self.moves += self.entries[self.cursor].count;
        self.cursor += 1;
        self.recent.clear();
    }

    /// Replays up to the given entry. The positions on the way are kept, as one undo is often followed by more.
    fn walk_to(&mut self, entries: usize) -> Result<Position> {
        let milestone = entries / MOVES_BETWEEN_MILESTONES;
        let mut position = self.milestones[milestone].clone();
        for entry in &self.entries[milestone * MOVES_BETWEEN_MILESTONES..entries] {
            self.recent.push(position.clone());
            position.play(&entry.notation)?;
        }
        Ok(position)
    }
}
