//! Holds the writes that have not reached the database. Play goes on after a failure, and each later write
//! retries them.

use std::collections::HashSet;

use super::save_policy::{self, Written};
use super::{LoadedGame, SaveKey, State};
use crate::error::Result;
use crate::storage::SettingRow;

#[derive(Default)]
pub(crate) struct PendingWrites {
    /// The games that were replaced before they could be saved, the oldest first.
    pub replaced: Vec<(SaveKey, LoadedGame)>,
    /// The changed settings, the oldest change first.
    pub settings: Vec<SettingRow>,
    /// The ids of saves that break the rules.
    pub set_aside: HashSet<i64>,
}

impl State {
    /// Lists the games that the disk lacks in whole or in part. A slot's current game comes after those that it replaced.
    pub fn unsaved_games(&self) -> impl Iterator<Item = (&SaveKey, &LoadedGame)> {
        let replaced = self.pending.replaced.iter().map(|(key, game)| (key, game));
        replaced.chain(self.games.iter().filter(|(_, game)| game.needs_saving()))
    }

    /// Writes what is pending, and the running clock too.
    pub fn save_everything(&mut self) -> Result<()> {
        self.games.values_mut().for_each(|game| game.written.is_whole &= !game.attempt.is_running());
        self.write_pending()
    }

    /// Writes it all in one transaction. A caller may ignore a failure, since the database logs it and views report it.
    pub fn write_pending(&mut self) -> Result<()> {
        let PendingWrites { replaced, settings, set_aside } = &mut self.pending;
        let current = self.games.iter_mut().filter(|(_, game)| game.needs_saving());
        let mut games: Vec<(&SaveKey, &mut LoadedGame)> =
            replaced.iter_mut().map(|(key, game)| (&*key, game)).chain(current).collect();
        if games.is_empty() && settings.is_empty() && set_aside.is_empty() {
            return Ok(());
        }
        let new_records = self.database.write(|tables| {
            set_aside.iter().try_for_each(|&id| tables.saves.set_aside(id))?;
            settings.iter().try_for_each(|setting| tables.settings.put(setting))?;
            let save = |(key, game): &(&SaveKey, &mut LoadedGame)| {
                save_policy::save(tables, key, &game.attempt, game.written, self.now)
            };
            games.iter().map(save).collect::<rusqlite::Result<Vec<_>>>()
        })?;
        for ((_, game), new_records) in games.iter_mut().zip(new_records) {
            game.new_records = new_records.unwrap_or(std::mem::take(&mut game.new_records));
            game.written = Written::all_of(&game.attempt);
        }
        self.pending = PendingWrites::default();
        Ok(())
    }
}
