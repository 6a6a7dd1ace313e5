//! A game as plain data: what the store and an archive hold.

use std::time::Duration;

use coach::Par;
use games::memory::Deck;
use games::{Code, Kind, Position, Setup};
use serde::{Deserialize, Serialize};

use crate::session::Deal;
use crate::{Cut, PictureInfo, Result, Seat};

/// Ids and times stay below this, so that a JavaScript number holds them.
pub(crate) const LARGEST_NUMBER: i64 = 1 << 48;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Saved {
    pub id: i64,
    pub slot: String,
    /// Shared by the attempts at one deal.
    pub deal: i64,
    pub code: String,
    pub layout: Vec<u8>,
    pub pictures: Vec<Cut>,
    pub par: Option<Par>,
    pub assisted: bool,
    pub fresh: bool,
    /// Split by spaces.
    pub moves: String,
    /// The game's clock at each move, in milliseconds.
    pub times: Vec<i64>,
    pub cursor: u32,
    pub undone: u32,
    pub elapsed_ms: i64,
    /// Milliseconds since 1970.
    pub won_at: Option<i64>,
}

pub(crate) fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}

pub(crate) fn duration(milliseconds: i64) -> Duration {
    Duration::from_millis(milliseconds.clamp(0, LARGEST_NUMBER) as u64)
}

impl Saved {
    /// Checks all that replaying the moves will not.
    pub fn seat_and_deal(&self) -> Result<(Seat, Deal)> {
        let code: Code = self.code.parse()?;
        let position: Position = code.setup.restore(&self.layout)?;
        code.picture.as_deref().map(PictureInfo::named).transpose()?;
        let pictures = match &code.setup {
            Setup::Memory(setup) if setup.deck == Deck::Photos => setup.pairs()..=setup.pairs(),
            setup if setup.kind() == Kind::Swap => 1..=1,
            setup => 0..=usize::from(setup.grid().is_some()),
        };
        let is_sound = pictures.contains(&self.pictures.len())
            && self.times.len() == self.moves.split_whitespace().count()
            && self.cursor as usize <= self.times.len()
            && [self.id, self.deal, self.won_at.unwrap_or(0)].iter().all(|n| (0..LARGEST_NUMBER).contains(n))
            && self.par.is_none_or(|par| (0.0..f64::from(u16::MAX)).contains(&par.moves));
        if !is_sound {
            return Err(games::Error::BadLayout.into());
        }
        let seat = Seat::new(code.setup.kind(), Some(&self.slot))?;
        let (id, pictures, par, is_assisted) = (self.deal, self.pictures.clone(), self.par, self.assisted);
        Ok((seat, Deal { id, code, position, pictures, par, is_assisted }))
    }
}
