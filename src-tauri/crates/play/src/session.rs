//! One attempt at a deal: its history and clock. The same code serves every game.

use std::time::Duration;

use coach::Par;
use games::{Code, Kind, Position};

use crate::advice::Advice;
use crate::clock::Stopwatch;
use crate::history::History;
use crate::saved::{LARGEST_NUMBER, Saved, duration, millis};
use crate::{Best, ClockState, Cut, HostError, Result, Seat, View};

/// Long enough for a person to see each card that the computer turns.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(750);

/// What a restart keeps.
#[derive(Debug, Clone)]
pub(crate) struct Deal {
    pub id: i64,
    pub code: Code,
    pub position: Position,
    pub pictures: Vec<Cut>,
    pub par: Option<Par>,
    pub is_assisted: bool,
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
    pub advice: Advice,
    /// A first attempt at a deal that the player cannot have seen before.
    pub is_fresh: bool,
    /// Milliseconds since 1970.
    pub won_at: Option<i64>,
    /// The records that the win broke.
    pub bests: Vec<Best>,
    history: History,
    undone: u32,
    stopwatch: Stopwatch,
    is_previewing: bool,
    /// When the board next changes by itself.
    due: Option<Duration>,
}

pub(crate) fn new_id() -> i64 {
    rand::random_range(1..LARGEST_NUMBER)
}

impl Session {
    /// A first attempt at a new deal.
    pub fn deal(code: Code, pictures: Vec<Cut>) -> Self {
        let is_fresh = code.is_fresh();
        let code = code.seeded(&mut rand::rng());
        let position = code.deal();
        let par = Par::without_search(&position);
        Self {
            is_fresh,
            ..Self::attempt(Deal { id: new_id(), position, code, pictures, par, is_assisted: false })
        }
    }

    pub fn attempt(deal: Deal) -> Self {
        Self {
            id: new_id(),
            history: History::new(deal.position.clone()),
            is_fresh: deal.code.is_fresh(),
            deal,
            stored: Stored::default(),
            advice: Advice::default(),
            won_at: None,
            bests: Vec::new(),
            undone: 0,
            stopwatch: Stopwatch::default(),
            is_previewing: false,
            due: None,
        }
    }

    /// An attempt that has come as far as these moves, with the clock stopped at the last.
    pub fn after<'a>(deal: Deal, moves: impl Iterator<Item = (&'a str, i64)>) -> Result<Self> {
        let mut session = Self::attempt(deal);
        for (notation, at) in moves {
            session.history.play(notation, duration(at))?;
            session.stopwatch = Stopwatch::stopped_at(duration(at));
        }
        Ok(session)
    }

    /// Loading plays the moves again, so a save that breaks the rules cannot load.
    pub fn restore(saved: &Saved) -> Result<(Seat, Self)> {
        let (seat, deal) = saved.seat_and_deal()?;
        let mut session = Self::after(deal, saved.moves.split_whitespace().zip(saved.times.iter().copied()))?;
        while session.history.played().len() > saved.cursor as usize {
            session.history.undo()?;
        }
        session.history.settle();
        let won_at = saved.won_at.filter(|_| session.position().is_solved());
        let stopwatch = Stopwatch::stopped_at(duration(saved.elapsed_ms));
        let Saved { id, fresh: is_fresh, undone, .. } = *saved;
        Ok((seat, Self { id, is_fresh, won_at, undone, stopwatch, ..session }.with_preview()))
    }

    pub fn to_saved(&self, seat: &Seat, now: Duration) -> Saved {
        let entries = self.history.entries();
        Saved {
            id: self.id,
            slot: seat.slot.clone(),
            deal: self.deal.id,
            code: self.deal.code.to_string(),
            layout: self.deal.position.layout(),
            pictures: self.deal.pictures.clone(),
            par: self.deal.par,
            assisted: self.deal.is_assisted,
            fresh: self.is_fresh,
            moves: entries.iter().map(|entry| &entry.step.notation[..]).collect::<Vec<_>>().join(" "),
            times: entries.iter().map(|entry| millis(entry.at)).collect(),
            cursor: self.history.played().len() as u32,
            undone: self.undone,
            elapsed_ms: millis(self.stopwatch.elapsed(now)),
            won_at: self.won_at,
        }
    }

    /// Photo Swap shows its whole picture until play begins.
    pub fn with_preview(self) -> Self {
        let is_untouched = self.history.entries().is_empty();
        Self { is_previewing: self.deal.code.setup.kind() == Kind::Swap && is_untouched, ..self }
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Moves that were taken back.
    pub fn undone(&self) -> u32 {
        self.undone
    }

    pub fn stopwatch(&self) -> Stopwatch {
        self.stopwatch
    }

    pub fn par(&self) -> Option<Par> {
        self.deal
            .par
            .map(|par| if self.position().is_solved() { par.after_win(self.history.moves()) } else { par })
    }

    /// A win with help earns one, and a game for two none.
    pub fn stars(&self) -> Option<u8> {
        let setup = &self.deal.code.setup;
        let earned =
            if self.deal.is_assisted { 1 } else { self.par()?.stars(setup.kind(), self.history.moves()) };
        (self.position().is_solved() && setup.is_solo()).then_some(earned)
    }

    pub fn play(&mut self, notation: &str, now: Duration) -> Result<()> {
        if self.computer().is_some() {
            return Err(HostError::ComputersTurn.into());
        }
        self.apply(notation, now)
    }

    pub fn undo(&mut self, now: Duration) -> Result<()> {
        let before = self.history.moves();
        if self.history.undo()? {
            self.undone = self.undone.saturating_add(before - self.history.moves());
            self.after_move(now);
        }
        Ok(())
    }

    pub fn redo(&mut self, now: Duration) -> Result<()> {
        if self.history.redo()? {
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
            self.due = self.due.or_else(|| self.next_due(now));
        }
    }

    /// Turns back a mismatch, or else lets the computer turn a card, once that is due. Says whether it moved.
    pub fn catch_up(&mut self, now: Duration) -> bool {
        if self.due.take_if(|due| *due <= now).is_none() {
            return false;
        }
        if self.position().settles_after().is_some() {
            self.history.settle();
            self.due = self.next_due(now);
            return false;
        }
        let card = self.computer().filter(|_| self.stopwatch.is_running()).and_then(|(cards, skill)| {
            let turned =
                self.history.played().iter().rev().filter_map(|entry| entry.step.notation.parse().ok());
            let pick = |unknown| rand::random_range(0..unknown);
            coach::memory::computers_card(cards, skill, turned.map(|card: usize| card - 1), pick)
        });
        card.is_some_and(|card| self.apply(&(card + 1).to_string(), now).is_ok())
    }

    /// The cards and the computer's skill, while it is its turn.
    fn computer(&self) -> Option<(&games::memory::Memory, games::memory::Skill)> {
        let Position::Memory(cards) = self.position() else { return None };
        Some((cards, cards.computer_to_move()?))
    }

    fn next_due(&self, now: Duration) -> Option<Duration> {
        self.position().settles_after().or(self.computer().map(|_| COMPUTERS_PAUSE)).map(|delay| now + delay)
    }

    fn apply(&mut self, notation: &str, now: Duration) -> Result<()> {
        let kept = self.history.played().len();
        if self.history.play(notation, self.stopwatch.elapsed(now))? {
            self.stored.entries = self.stored.entries.min(kept);
            self.after_move(now);
        }
        Ok(())
    }

    fn after_move(&mut self, now: Duration) {
        self.advice.position_stop.raise();
        self.resume(now);
        self.due = self.next_due(now);
        if self.position().is_solved() {
            self.stopwatch.stop(now);
        }
    }

    fn clock_state(&self) -> ClockState {
        if self.position().is_solved() {
            ClockState::Stopped
        } else if self.stopwatch.is_running() {
            ClockState::Running
        } else if self.history.entries().is_empty() {
            ClockState::Waiting
        } else {
            ClockState::Paused
        }
    }

    pub fn view(&self, now: Duration) -> View {
        let (game, solved) = (self.deal.code.setup.kind(), self.position().is_solved());
        let par = self.par().filter(|_| self.deal.code.setup.is_solo());
        View {
            id: self.id,
            game,
            code: self.deal.code.to_string(),
            moves: self.history.moves(),
            solved,
            elapsed_ms: millis(self.stopwatch.elapsed(now)),
            clock: self.clock_state(),
            can_undo: !solved
                && self.history.played().last().is_some_and(|entry| entry.step.inverse.is_some()),
            can_redo: self.history.played().len() < self.history.entries().len(),
            assisted: self.deal.is_assisted,
            par,
            star_limits: par.map(|par| par.star_limits(game)),
            stars: self.stars(),
            bests: self.bests.clone(),
            previewing: self.is_previewing,
            settles_in_ms: self.due.map(|due| due.saturating_sub(now).as_micros().div_ceil(1000) as u64),
            pictures: self.deal.pictures.clone(),
            saved: !self.stored.is_behind,
            board: self.position().board(),
        }
    }
}
