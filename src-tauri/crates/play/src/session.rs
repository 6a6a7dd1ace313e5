//! One attempt at a deal: its position, history and clock. The same code serves every game.

use std::time::Duration;

use games::{Code, Kind, Position, Step};

use crate::clock::Stopwatch;
use crate::{ClockState, Cut, HostError, Result, View};

/// What a restart keeps.
#[derive(Debug, Clone)]
pub(crate) struct Deal {
    pub id: i64,
    pub code: Code,
    pub position: Position,
    pub pictures: Vec<Cut>,
    pub is_assisted: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub step: Step,
    /// The game's clock when it was played.
    pub at: Duration,
}

/// How much of a session the store holds.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Stored {
    pub has_row: bool,
    pub entries: usize,
    pub is_behind: bool,
}

#[derive(Debug)]
pub(crate) struct Session {
    pub id: i64,
    pub deal: Deal,
    pub stored: Stored,
    position: Position,
    history: Vec<Entry>,
    /// Entries before it are played, and the rest can be redone.
    cursor: usize,
    moves: u32,
    stopwatch: Stopwatch,
    is_previewing: bool,
    settles_at: Option<Duration>,
}

/// Small enough for a JavaScript number, and large enough never to repeat.
fn new_id() -> i64 {
    rand::random_range(1..1 << 53)
}

impl Deal {
    pub fn new(code: Code, pictures: Vec<Cut>) -> Self {
        let code = code.seeded(&mut rand::rng());
        Self { id: new_id(), position: code.deal(), code, pictures, is_assisted: false }
    }
}

impl Session {
    pub fn new(deal: Deal) -> Self {
        Self {
            id: new_id(),
            position: deal.position.clone(),
            deal,
            stored: Stored::default(),
            history: Vec::new(),
            cursor: 0,
            moves: 0,
            stopwatch: Stopwatch::default(),
            is_previewing: false,
            settles_at: None,
        }
    }

    /// Photo Swap shows its whole picture until play begins.
    pub fn with_preview(self) -> Self {
        Self { is_previewing: self.deal.code.setup.kind() == Kind::Swap && self.history.is_empty(), ..self }
    }

    /// Loading plays the moves again, so a save that breaks the rules cannot load.
    pub fn replay(
        id: i64,
        deal: Deal,
        moves: &[(String, Duration)],
        cursor: usize,
        elapsed: Duration,
    ) -> Result<Self> {
        let mut session = Self { id, ..Self::new(deal) };
        for (notation, at) in moves {
            session.apply(notation, *at)?;
        }
        for _ in cursor..session.history.len() {
            session.step_back()?;
        }
        session.position.settle();
        session.stopwatch = Stopwatch::stopped_at(elapsed);
        session.stored = Stored { has_row: true, entries: session.history.len(), is_behind: false };
        Ok(session.with_preview())
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn stopwatch(&self) -> Stopwatch {
        self.stopwatch
    }

    pub fn play(&mut self, notation: &str, now: Duration) -> Result<()> {
        if self.apply(notation, self.stopwatch.elapsed(now))? {
            self.after_move(now);
        }
        Ok(())
    }

    pub fn undo(&mut self, now: Duration) -> Result<()> {
        self.check_unsolved()?;
        if self.cursor > 0 {
            self.step_back()?;
            self.after_move(now);
        }
        Ok(())
    }

    pub fn redo(&mut self, now: Duration) -> Result<()> {
        self.check_unsolved()?;
        if let Some(Entry { step, .. }) = self.history.get(self.cursor) {
            self.position.play(&step.notation)?;
            self.moves += step.count;
            self.cursor += 1;
            self.after_move(now);
        }
        Ok(())
    }

    pub fn pause(&mut self, now: Duration) {
        self.stopwatch.stop(now);
    }

    pub fn resume(&mut self, now: Duration) {
        self.is_previewing = false;
        if self.clock_state() == ClockState::Paused {
            self.stopwatch.start(now);
        }
    }

    pub fn check_unsolved(&self) -> Result<()> {
        if self.position.is_solved() { Err(HostError::AlreadyWon.into()) } else { Ok(()) }
    }

    /// Whether it was a move, and not a tap that the rules ignore.
    fn apply(&mut self, notation: &str, at: Duration) -> Result<bool> {
        self.check_unsolved()?;
        let Some(step) = self.position.play(notation)? else {
            return Ok(false);
        };
        self.history.truncate(self.cursor);
        self.stored.entries = self.stored.entries.min(self.cursor);
        self.moves += step.count;
        self.history.push(Entry { step, at });
        self.cursor += 1;
        Ok(true)
    }

    fn step_back(&mut self) -> Result<()> {
        let step = &self.history[self.cursor - 1].step;
        self.position.play(step.inverse.as_ref().ok_or(HostError::NoUndo)?)?;
        self.moves -= step.count;
        self.cursor -= 1;
        Ok(())
    }

    fn after_move(&mut self, now: Duration) {
        self.resume(now);
        self.settles_at = self.position.settles_after().map(|delay| now + delay);
        if self.position.is_solved() {
            self.stopwatch.stop(now);
        }
    }

    fn clock_state(&self) -> ClockState {
        if self.position.is_solved() {
            ClockState::Stopped
        } else if self.stopwatch.is_running() {
            ClockState::Running
        } else if self.history.is_empty() {
            ClockState::Waiting
        } else {
            ClockState::Paused
        }
    }

    pub fn view(&mut self, now: Duration) -> View {
        if self.settles_at.take_if(|at| *at <= now).is_some() {
            self.position.settle();
        }
        let solved = self.position.is_solved();
        View {
            id: self.id,
            game: self.deal.code.setup.kind(),
            code: self.deal.code.to_string(),
            moves: self.moves,
            solved,
            elapsed_ms: self.stopwatch.elapsed(now).as_millis() as u64,
            clock: self.clock_state(),
            can_undo: !solved
                && self.history[..self.cursor].last().is_some_and(|entry| entry.step.inverse.is_some()),
            can_redo: self.cursor < self.history.len(),
            assisted: self.deal.is_assisted,
            previewing: self.is_previewing,
            settles_in_ms: self.settles_at.map(|at| (at - now).as_micros().div_ceil(1000) as u64),
            pictures: self.deal.pictures.clone(),
            saved: !self.stored.is_behind,
            board: self.position.board(),
        }
    }
}
