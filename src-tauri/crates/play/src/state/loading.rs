//! Loading games from the database when they are first wanted, and unloading them when their rows change.

use std::collections::HashSet;

use super::loaded_game::SaveWhen;
use super::save_policy::Written;
use super::{Attempt, LoadedGame, SaveKey, State};
use crate::error::{AppError, Result};
use crate::storage::Database;

impl State {
    /// Gives the slot's current game. A slot with none gets its first deal, in memory alone.
    pub fn game(&mut self, key: &SaveKey) -> &mut LoadedGame {
        if !self.games.contains_key(key) {
            let game = match self.load_current(key) {
                Ok(Some(saved)) => saved,
                // Its save is being set aside, and an earlier game must not turn up in its place later.
                Ok(None) if self.has_save(key) => self.first_game(key),
                Ok(None) => LoadedGame { save_when: SaveWhen::Shown, ..self.first_game(key) },
                Err(_) => LoadedGame { save_when: SaveWhen::Played, ..self.first_game(key) },
            };
            self.games.insert(key.clone(), game);
        }
        self.games.get_mut(key).expect("it has just been loaded")
    }

    /// Saves a first deal that is about to be shown. If the slot's own save can be read by now, that comes back instead.
    pub(super) fn keep_first_deal(&mut self, key: &SaveKey) {
        let game = self.game(key);
        if game.save_when == SaveWhen::Always || game.attempt.is_begun() {
            return;
        }
        match self.load_current(key) {
            Ok(Some(own)) => drop(self.games.insert(key.clone(), own)),
            Ok(None) => {
                self.game(key).save_when = SaveWhen::Always;
                self.save(key);
            }
            Err(_) => {}
        }
    }

    fn has_save(&self, key: &SaveKey) -> bool {
        self.database.read(|tables| tables.saves.current_id(key)).is_ok_and(|id| id.is_some())
    }

    pub(super) fn load_current(&mut self, key: &SaveKey) -> Result<Option<LoadedGame>> {
        self.database.check_open()?;
        self.database.read(|tables| tables.saves.current_id(key))?.map_or(Ok(None), |id| self.load(key, id))
    }

    /// Gives none if the save breaks the rules, and the next write then sets it aside. A read error may be
    /// temporary, so it changes nothing.
    pub fn load(&mut self, key: &SaveKey, id: i64) -> Result<Option<LoadedGame>> {
        match self.database.read(|tables| tables.saves.get(id))?.map(|saved| self.slots.restore(&saved)) {
            Some(Ok((its_key, attempt))) if its_key == *key && attempt.is_given_up => {
                return Ok(Some(LoadedGame::new(attempt.uncounted_copy()?)));
            }
            Some(Ok((its_key, attempt))) if its_key == *key => {
                let written = Written::all_of(&attempt);
                return Ok(Some(LoadedGame { written, ..LoadedGame::new(attempt).with_preview(key) }));
            }
            other if self.pending.set_aside.insert(id) => {
                log::error!("save {id} cannot be played: {:?}", other.and_then(Result::err));
                self.notices.push(AppError::GameSetAside);
            }
            _ => {}
        }
        Ok(None)
    }

    /// Unloads the games whose rows have been `changed`, and those that are no longer their slot's current game.
    pub fn unload(&mut self, changed: &HashSet<i64>) {
        let database = &self.database;
        self.games.retain(|key, game| {
            let is_saved = game.save_when == SaveWhen::Always || game.attempt.is_begun();
            // A first deal that nobody has seen is in no row, and may show a photo that has just been removed.
            let has_photo = game.attempt.deal.pictures.iter().any(|cut| cut.built_in_name().is_none());
            let is_doubtful = !is_saved && game.save_when == SaveWhen::Shown && has_photo;
            database.read(|tables| tables.saves.current_id(key)) == Ok(is_saved.then_some(game.attempt.id))
                && !changed.contains(&game.attempt.id)
                && !is_doubtful
        });
    }

    /// Takes a database that has just been opened or rebuilt. What was played meanwhile is written to it whole.
    pub fn take_database(&mut self, database: Database) {
        self.database = database;
        let replaced = self.pending.replaced.iter_mut().map(|(key, game)| (&*key, game));
        for (key, game) in self.games.iter_mut().chain(replaced) {
            // This game was dealt while the attempt before it could not be read, so that one's help is added now.
            if !game.written.has_row && key.rules.keeps_help {
                let earlier = self.database.read(|tables| tables.saves.current(key)).ok().flatten();
                let earlier = earlier.and_then(|saved| Attempt::restore(&saved).ok());
                game.attempt.aid = game.attempt.aid.max(earlier.and_then(|attempt| attempt.lasting_aid()));
            }
            game.written = Written::default();
        }
        self.read_settings();
        self.write_pending().ok();
    }
}
