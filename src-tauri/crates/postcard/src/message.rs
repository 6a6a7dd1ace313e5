//! Defines the puzzle, result and greeting that a postcard carries.

use games::{Code, Grid, Kind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, MOST_A_SIDE, greeting};

/// A message is what a card says besides its picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    /// The code must be a seeded Photo Swap, classic or joined. Its `picture` is not sent.
    pub code: Code,
    pub result: Option<SendersResult>,
    /// The greeting is sent as one trimmed line, without control characters.
    pub greeting: String,
}

/// This is the sender's own result on the puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SendersResult {
    pub moves: u32,
    pub elapsed_ms: u32,
}

impl Message {
    /// Says whether opening a card could give this message.
    pub fn can_arrive(&self) -> bool {
        self.grid().is_ok()
            && self.code.picture.is_none()
            && greeting::received(&greeting::pack(&self.greeting)).is_some()
    }

    /// Returns the message as it will arrive. It fails if a card cannot carry it.
    pub(crate) fn for_card(&self) -> Result<Self, Error> {
        self.grid()?;
        let code = Code { picture: None, ..self.code.clone() };
        Ok(Self { code, result: self.result, greeting: greeting::checked(&self.greeting)? })
    }

    pub(crate) fn grid(&self) -> Result<Grid, Error> {
        let is_seeded_swap = self.code.setup.kind() == Kind::Swap && self.code.seed.is_some();
        let fits = |grid: &Grid| is_seeded_swap && grid.columns().max(grid.rows()) <= MOST_A_SIDE;
        self.code.setup.grid().filter(fits).ok_or(Error::NotForPostcard)
    }

    /// Returns, for each cell of the deal, the home cell of its tile, counted from 0.
    pub(crate) fn homes(&self) -> Vec<usize> {
        self.code.deal().layout().into_iter().map(|tile| usize::from(tile) - 1).collect()
    }
}
