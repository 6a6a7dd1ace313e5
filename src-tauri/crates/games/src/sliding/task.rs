//! Defines the partial puzzles that drills use.

use super::{Sliding, SlidingBoard, write_solution};
use crate::{Board, Error, Game, Step};

/// A task is a board on which only the first tiles must come home.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Task {
    board: Sliding,
    upto: u8,
}

impl Task {
    /// Tiles 1 to `upto` must come home. If `upto` is 0, only the gap must.
    pub fn new(board: Sliding, upto: u8) -> Self {
        Self { upto: upto.min(board.grid().cells() as u8 - 1), board }
    }

    pub fn sliding(&self) -> &Sliding {
        &self.board
    }

    pub fn upto(&self) -> u8 {
        self.upto
    }
}

impl Game for Task {
    /// A run stops at the slide that wins, so that a replay, a tile at a time, ends where the game did.
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let Some(step) = self.board.clone().play(notation)? else { return Ok(None) };
        let (singles, mut walked) = (self.single_moves(&step.notation), self.clone());
        let wins = |single: &String| walked.board.play(single).is_ok() && walked.is_solved();
        let tiles = singles.iter().position(wins).map_or(singles.len(), |last| last + 1);
        self.board.play(&write_solution(&singles[..tiles]))
    }

    fn legal_moves(&self) -> Vec<String> {
        self.board.legal_moves()
    }

    fn is_solved(&self) -> bool {
        match self.upto {
            0 => self.board.gap() == self.board.grid().cells() - 1,
            upto => self.board.first_tiles_home() >= upto.into(),
        }
    }

    fn board(&self) -> Board {
        Board::Sliding(SlidingBoard { upto: Some(self.upto), ..self.board.shown() })
    }

    fn layout(&self) -> Vec<u8> {
        self.board.layout()
    }

    fn single_moves(&self, notation: &str) -> Vec<String> {
        self.board.single_moves(notation)
    }
}
