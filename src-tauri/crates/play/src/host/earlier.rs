//! The games that were replaced, and can be brought back.

use std::collections::HashSet;
use std::time::Duration;

use games::{Code, Size};
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use super::profile::Profile;
use crate::attempt::{Attempt, millis};
use crate::live::LiveGame;
use crate::storage::{Removed, SaveSummary};
use crate::{Aid, HostError, Result, Seat, View};

/// A game that was replaced, and can be brought back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EarlierGame {
    pub id: i64,
    pub code: String,
    pub size: Size,
    pub moves: u32,
    pub elapsed_ms: i64,
    /// Milliseconds since 1970. Absent for an untouched deal, and one that the first release saved.
    pub played_at: Option<i64>,
    pub begun: bool,
    pub solved: bool,
    /// It is a speed solve that its session's averages count as the worst, so it cannot be removed.
    pub given_up: bool,
    pub aid: Option<Aid>,
}

fn summary(attempt: &Attempt) -> SaveSummary {
    SaveSummary {
        id: attempt.id,
        code: attempt.deal.code.to_string(),
        moves: attempt.history().moves(),
        elapsed_ms: millis(attempt.elapsed(Duration::ZERO)),
        played_at: attempt.played_at,
        is_won: attempt.won_at.is_some(),
        is_begun: attempt.is_begun(),
        is_fresh: attempt.is_fresh,
        is_given_up: attempt.is_given_up,
        aid: attempt.aid,
    }
}

impl Profile {
    fn earlier_games(&mut self, seat: &Seat, now: Duration) -> Result<Vec<EarlierGame>> {
        let current = self.game(seat, now).attempt.id;
        let unsaved = self.backlog.replaced.iter().rev().filter(|(its_seat, _)| its_seat == seat);
        let mut all: Vec<SaveSummary> = unsaved.map(|(_, game)| summary(&game.attempt)).collect();
        let mut stored = self.store.read(|rows| rows.saves_of(seat))?;
        stored.retain(|save| save.id != current && all.iter().all(|newer| newer.id != save.id));
        all.append(&mut stored);
        let game = |SaveSummary {
                        id,
                        code,
                        moves,
                        elapsed_ms,
                        played_at,
                        is_won,
                        is_begun,
                        is_given_up,
                        aid,
                        ..
                    }| {
            let size = code.parse::<Code>().ok()?.setup.size();
            Some(EarlierGame {
                id,
                code,
                size,
                moves,
                elapsed_ms,
                played_at,
                begun: is_begun,
                solved: is_won,
                given_up: is_given_up,
                aid,
            })
        };
        Ok(all.into_iter().filter_map(game).collect())
    }

    /// Without an id, that of the game that was replaced last.
    fn earlier_id(&mut self, seat: &Seat, id: Option<i64>, now: Duration) -> Result<i64> {
        let mut ids = self.earlier_games(seat, now)?.into_iter().map(|game| game.id);
        Ok(ids.find(|&earlier| id.is_none_or(|id| id == earlier)).ok_or(HostError::NoEarlierGame)?)
    }

    fn unsaved_at(&self, id: i64) -> Option<usize> {
        self.backlog.replaced.iter().position(|(_, game)| game.attempt.id == id)
    }
}

impl Host {
    /// The most recently replaced comes first.
    pub fn earlier_games(&self, seat: &Seat) -> Result<Vec<EarlierGame>> {
        self.profile.lock().earlier_games(seat, self.clock.now())
    }

    /// How one of them stands. It stays where it is.
    pub fn earlier_view(&self, seat: &Seat, id: i64) -> Result<View> {
        let (mut profile, now) = (self.profile.lock(), self.clock.now());
        if let Some(at) = profile.unsaved_at(id) {
            return Ok(View::of(&profile.backlog.replaced[at].1.attempt, seat, now));
        }
        profile.earlier_id(seat, Some(id), now)?;
        let saved = profile.store.read(|rows| rows.save(id))?.ok_or(HostError::NoEarlierGame)?;
        drop(profile);
        Ok(View::of(&Attempt::restore(&saved)?, seat, now))
    }

    /// Without an id, the game that was replaced last. Of a given-up solve it brings a copy, and the solve stays so.
    pub fn bring_back(&self, seat: &Seat, id: Option<i64>) -> Result<View> {
        self.replace(seat, |profile, now| {
            let id = profile.earlier_id(seat, id, now)?;
            let mut game = match profile.unsaved_at(id) {
                Some(at) if profile.backlog.replaced[at].1.attempt.is_given_up => {
                    LiveGame::new(profile.backlog.replaced[at].1.attempt.as_practice()?)
                }
                Some(at) => profile.backlog.replaced.remove(at).1,
                None => profile.load(seat, id)?.ok_or(HostError::GameSetAside)?,
            };
            // Only a first attempt sets a record, and this one has been rehearsed since.
            if game.attempt.won_at.is_none() && profile.store.read(|rows| rows.was_retried(seat, id))? {
                game.attempt.is_fresh = false;
            }
            (game.stored.is_placed, game.stored.is_whole) = (false, false);
            Ok(game)
        })
    }

    /// Deletes these of the seat's earlier games for good. Their wins stay.
    pub fn forget_games(&self, seat: &Seat, ids: &[i64]) -> Result<()> {
        let (mut profile, now) = (self.profile.lock(), self.clock.now());
        profile.try_saving_backlog(now)?;
        let earlier = profile.earlier_games(seat, now)?;
        let ids: HashSet<&i64> = ids.iter().collect();
        let mut chosen = earlier.iter().filter(|game| ids.contains(&game.id) && !game.given_up);
        profile.store.write(|rows| {
            chosen.try_for_each(|game| {
                rows.note_removal(Removed::Game(
                    rows.save(game.id)?.map_or(game.id, |saved| saved.origin()),
                ))?;
                rows.delete_save(game.id)
            })
        })
    }
}
