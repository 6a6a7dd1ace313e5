//! Turning an attempt into a saved game, and back.

use std::time::Duration;

use coach::Par;
use games::{Code, Pictures};

use super::{Attempt, Deal, Stopwatch};
use crate::error::Result;
use crate::values::{
    Cut, DealtDeck, Desk, LARGEST_NUMBER, PictureInfo, SavedGame, SlotId, duration, millis, new_id,
};

/// This is far above the par of the longest marathon.
const LARGEST_PAR: f64 = 1e6;

impl Deal {
    /// Checks everything that replaying the moves will not check.
    fn of(saved: &SavedGame) -> Result<Self> {
        let code: Code = saved.code.parse()?;
        let position = code.setup.restore(&saved.layout)?;
        code.picture.as_deref().map(PictureInfo::named).transpose()?;
        let (pictures, pairs) = match code.setup.traits().pictures {
            Pictures::None => (0..=0, None),
            Pictures::Optional(_) => (0..=1, None),
            Pictures::Needed(_) | Pictures::Shaped(_) => (1..=1, None),
            Pictures::Photos(count) => (count..=count, None),
            Pictures::Faces(count) => (0..=2 * count, Some(count)),
        };
        let checked = |dealt: DealtDeck| dealt.deck.checked().map(|deck| DealtDeck { deck, ..dealt });
        let deck = saved.deck.clone().map(checked).transpose()?;
        let has_its_faces = pictures.contains(&saved.pictures.len())
            && deck.as_ref().map(|dealt| dealt.deck.pairs.len()) == pairs;
        let is_sound = (has_its_faces || saved.is_blank())
            && saved.times.len() == saved.moves.split_whitespace().count()
            && saved.cursor as usize <= saved.times.len()
            && [
                saved.id,
                saved.origin(),
                saved.deal,
                saved.won_at.unwrap_or(0),
                saved.played_at.unwrap_or(0),
                saved.begun_at.unwrap_or(0),
            ]
            .iter()
            .all(|n| (0..LARGEST_NUMBER).contains(n))
            && saved.par.is_none_or(|par| (0.0..LARGEST_PAR).contains(&par.moves));
        if !is_sound {
            return Err(games::Error::BadLayout.into());
        }
        // Format 2 could store a frame that is too narrow to cut.
        let widened = |cut: &Cut| code.setup.grid().into_iter().fold(cut.clone(), Cut::widened_for);
        let (pictures, par) = (saved.pictures.iter().map(widened).collect(), saved.par.map(Par::from));
        let SavedGame { deal: id, room, practice_start, photos_available, .. } = *saved;
        let way = saved.way.clone();
        Ok(Self { id, code, position, pictures, deck, photos_available, par, way, practice_start, room })
    }
}

impl Attempt {
    /// Loading plays the moves again, so a save that breaks the rules cannot load.
    pub fn restore(saved: &SavedGame) -> Result<Self> {
        let moves = saved.moves.split_whitespace().zip(saved.times.iter().copied());
        let mut attempt = Self::after(Deal::of(saved)?, moves)?;
        while attempt.history.played().len() > saved.cursor as usize {
            attempt.take_back()?;
        }
        attempt.settle();
        Ok(Self {
            id: saved.id,
            origin: saved.origin(),
            played_at: saved.played_at,
            begun_at: saved.begun_at,
            desk: saved.desk.clone().map(Desk::tidied),
            is_fresh: saved.fresh,
            aid: saved.aid,
            is_given_up: saved.given_up && !attempt.position().is_solved(),
            won_at: saved.won_at.filter(|_| attempt.position().is_solved()),
            undone: saved.undone,
            stopwatch: Stopwatch::stopped_at(duration(saved.elapsed_ms)),
            ..attempt
        })
    }

    /// Makes a copy to play on from, which counts in no average or record.
    pub fn uncounted_copy(&self) -> Result<Self> {
        let nowhere = SlotId { game: self.deal.code.setup.kind(), slot: String::new() };
        let saved = self.to_saved(&nowhere, Duration::ZERO);
        Self::restore(&SavedGame { id: new_id(), origin: None, fresh: false, given_up: false, ..saved })
    }

    pub fn to_saved(&self, slot: &SlotId, now: Duration) -> SavedGame {
        let entries = self.history.entries();
        SavedGame {
            moves: entries.iter().map(|entry| &entry.notation[..]).collect::<Vec<_>>().join(" "),
            times: entries.iter().map(|entry| millis(entry.at)).collect(),
            ..self.without_moves(slot, now)
        }
    }

    /// Gives the saved game without its moves, which takes the same time however long the game is.
    pub fn without_moves(&self, slot: &SlotId, now: Duration) -> SavedGame {
        SavedGame {
            id: self.id,
            origin: (self.origin != self.id).then_some(self.origin),
            slot: slot.slot.clone(),
            deal: self.deal.id,
            code: self.deal.code.to_string(),
            layout: self.deal.position.layout(),
            pictures: self.deal.pictures.clone(),
            deck: self.deal.deck.clone(),
            photos_available: self.deal.photos_available,
            room: self.deal.room,
            par: self.deal.par.map(Into::into),
            way: self.deal.way.clone(),
            practice_start: self.deal.practice_start,
            aid: self.aid,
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
            begun_at: self.begun_at,
            desk: self.desk.clone(),
        }
    }
}
