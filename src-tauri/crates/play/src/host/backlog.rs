//! All that the disk has yet to take. Play goes on after a failure, and each later save tries it all again.

use std::time::Duration;

use super::profile::Profile;
use crate::ledger::{self, Stored};
use crate::live::LiveGame;
use crate::storage::SettingRow;
use crate::{Result, Seat};

#[derive(Default)]
pub(crate) struct Backlog {
    /// Games that were replaced before they could be saved, the oldest first.
    pub replaced: Vec<(Seat, LiveGame)>,
    /// The oldest first.
    pub settings: Vec<SettingRow>,
}

impl Profile {
    /// Each seat's current game comes after those that it replaced.
    pub fn unsaved_games(&self) -> impl Iterator<Item = (&Seat, &LiveGame)> {
        let replaced = self.backlog.replaced.iter().map(|(seat, game)| (seat, game));
        replaced.chain(self.games.iter().filter(|(_, game)| game.needs_saving()))
    }

    /// The store logs a failure, and views report it.
    pub fn save_backlog(&mut self, now: Duration) {
        self.try_saving_backlog(now).ok();
    }

    /// Saves the running clock too.
    pub fn save_everything(&mut self, now: Duration) -> Result<()> {
        self.games.values_mut().for_each(|game| game.stored.is_whole &= !game.attempt.is_running());
        self.try_saving_backlog(now)
    }

    /// It is all saved in one transaction.
    pub fn try_saving_backlog(&mut self, now: Duration) -> Result<()> {
        let Backlog { replaced, settings } = &mut self.backlog;
        let current = self.games.iter_mut().filter(|(_, game)| game.needs_saving());
        let mut games: Vec<(&Seat, &mut LiveGame)> =
            replaced.iter_mut().map(|(seat, game)| (&*seat, game)).chain(current).collect();
        if games.is_empty() && settings.is_empty() {
            return Ok(());
        }
        let feats = self.store.write(|rows| {
            settings.iter().try_for_each(|setting| rows.save_setting(setting))?;
            let save = |(seat, game): &(&Seat, &mut LiveGame)| {
                ledger::save(rows, seat, &game.attempt, game.stored, now)
            };
            games.iter().map(save).collect::<rusqlite::Result<Vec<_>>>()
        })?;
        for ((_, game), feats) in games.iter_mut().zip(feats) {
            game.feats = feats.unwrap_or(std::mem::take(&mut game.feats));
            game.stored = Stored::all_of(&game.attempt);
        }
        self.backlog = Backlog::default();
        Ok(())
    }
}
