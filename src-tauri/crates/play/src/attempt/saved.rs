//! A game as plain data: what the store and an archive hold.

use std::time::Duration;

use coach::Par;
use games::{Code, Pictures};
use serde::{Deserialize, Serialize};

use super::{Aid, Attempt, Deal, Source, Stopwatch};
use crate::{Cut, DealtDeck, PictureInfo, Result, Room};

/// Ids and times stay below this, so that a JavaScript number holds them.
pub(crate) const LARGEST_NUMBER: i64 = 1 << 48;
/// Far above that of the longest marathon.
const LARGEST_PAR: f64 = 1e6;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Saved {
    pub id: i64,
    /// Present if it is not the id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<i64>,
    pub slot: String,
    /// Shared by the attempts at one deal.
    pub deal: i64,
    pub code: String,
    pub layout: Vec<u8>,
    pub pictures: Vec<Cut>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<DealtDeck>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub photos_available: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Room>,
    pub par: Option<Par>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub way: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
    pub assisted: bool,
    /// The help was a look before a restart, and not the coach.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seen: bool,
    /// A win in a slot that scores only its first, and had one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub repeat: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub given_up: bool,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_at: Option<i64>,
}

pub(crate) fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}

pub(crate) fn duration(milliseconds: i64) -> Duration {
    Duration::from_millis(milliseconds.clamp(0, LARGEST_NUMBER) as u64)
}

impl Saved {
    pub fn origin(&self) -> i64 {
        self.origin.unwrap_or(self.id)
    }

    pub fn aid(&self) -> Option<Aid> {
        self.assisted.then_some(if self.seen { Aid::Seen } else { Aid::Coach })
    }

    /// Whether it has no picture and no deck.
    pub fn is_blank(&self) -> bool {
        self.pictures.is_empty() && self.deck.is_none()
    }

    /// Checks all that replaying the moves will not.
    fn deal(&self) -> Result<Deal> {
        let code: Code = self.code.parse()?;
        let position = code.setup.restore(&self.layout)?;
        code.picture.as_deref().map(PictureInfo::named).transpose()?;
        let (pictures, pairs) = match code.setup.traits().pictures {
            Pictures::None => (0..=0, None),
            Pictures::Optional(_) => (0..=1, None),
            Pictures::Needed(_) => (1..=1, None),
            Pictures::Photos(count) => (count..=count, None),
            Pictures::Faces(count) => (0..=2 * count, Some(count)),
        };
        let checked = |dealt: DealtDeck| dealt.deck.checked().map(|deck| DealtDeck { deck, ..dealt });
        let deck = self.deck.clone().map(checked).transpose()?;
        let has_its_faces = pictures.contains(&self.pictures.len())
            && deck.as_ref().map(|dealt| dealt.deck.pairs.len()) == pairs;
        let is_sound = (has_its_faces || self.is_blank())
            && self.times.len() == self.moves.split_whitespace().count()
            && self.cursor as usize <= self.times.len()
            && [self.id, self.origin(), self.deal, self.won_at.unwrap_or(0), self.played_at.unwrap_or(0)]
                .iter()
                .all(|n| (0..LARGEST_NUMBER).contains(n))
            && self.par.is_none_or(|par| (0.0..LARGEST_PAR).contains(&par.moves));
        if !is_sound {
            return Err(games::Error::BadLayout.into());
        }
        // Format 2 could store a frame that is too narrow to cut.
        let widened = |cut: &Cut| code.setup.grid().into_iter().fold(cut.clone(), Cut::widened_for);
        let (pictures, par) = (self.pictures.iter().map(widened).collect(), self.par.map(Par::restored));
        let Self { deal: id, room, source, photos_available, .. } = *self;
        let way = self.way.clone();
        Ok(Deal { id, code, position, pictures, deck, photos_available, par, way, source, room })
    }
}

impl Attempt {
    /// Loading plays the moves again, so a save that breaks the rules cannot load.
    pub fn restore(saved: &Saved) -> Result<Self> {
        let moves = saved.moves.split_whitespace().zip(saved.times.iter().copied());
        let mut attempt = Self::after(saved.deal()?, moves)?;
        while attempt.history.played().len() > saved.cursor as usize {
            attempt.take_back()?;
        }
        attempt.settle();
        Ok(Self {
            id: saved.id,
            origin: saved.origin(),
            played_at: saved.played_at,
            is_fresh: saved.fresh,
            aid: saved.aid(),
            is_given_up: saved.given_up && !attempt.position().is_solved(),
            won_at: saved.won_at.filter(|_| attempt.position().is_solved()),
            undone: saved.undone,
            stopwatch: Stopwatch::stopped_at(duration(saved.elapsed_ms)),
            ..attempt
        })
    }

    /// A copy to play on from, which no average or record counts.
    pub fn as_practice(&self) -> Result<Self> {
        let saved = self.to_saved(String::new(), Duration::ZERO);
        Self::restore(&Saved { id: super::new_id(), origin: None, fresh: false, given_up: false, ..saved })
    }

    pub fn to_saved(&self, slot: String, now: Duration) -> Saved {
        let entries = self.history.entries();
        Saved {
            moves: entries.iter().map(|entry| &entry.notation[..]).collect::<Vec<_>>().join(" "),
            times: entries.iter().map(|entry| millis(entry.at)).collect(),
            ..self.without_moves(slot, now)
        }
    }

    /// It costs the same however long the game is.
    pub fn without_moves(&self, slot: String, now: Duration) -> Saved {
        Saved {
            id: self.id,
            origin: (self.origin != self.id).then_some(self.origin),
            slot,
            deal: self.deal.id,
            code: self.deal.code.to_string(),
            layout: self.deal.position.layout(),
            pictures: self.deal.pictures.clone(),
            deck: self.deal.deck.clone(),
            photos_available: self.deal.photos_available,
            room: self.deal.room,
            par: self.deal.par,
            way: self.deal.way.clone(),
            source: self.deal.source,
            assisted: self.aid.is_some(),
            seen: self.aid == Some(Aid::Seen),
            repeat: false,
            given_up: self.is_given_up,
            fresh: self.is_fresh,
            moves: String::new(),
            times: Vec::new(),
            cursor: self.history.played().len() as u32,
            undone: self.undone,
            elapsed_ms: millis(self.elapsed(now)),
            won_at: self.won_at,
            played_at: self.played_at,
        }
    }
}
