//! The photos and words that saves and replays show.

use rusqlite::{Result, Row, params};
use serde::Deserialize;

use super::columns::{all_readable, json, optional_json, to_json};
use crate::values::{Cut, DealtDeck};

/// What one game shows of the player's own things.
#[derive(Debug, Clone, Default, Deserialize)]
pub(crate) struct Faces {
    #[serde(skip)]
    pub game: i64,
    pub slot: String,
    pub pictures: Vec<Cut>,
    pub deck: Option<DealtDeck>,
}

#[derive(Clone, Copy)]
pub(crate) struct FaceColumns<'a>(pub(super) &'a rusqlite::Connection);

impl FaceColumns<'_> {
    /// Lists the faces of every save, and then of every replay that has any. A won game can be listed twice.
    pub fn of_all_games(&self) -> Result<Vec<Faces>> {
        self.matching("1", r#"instr(game, '"picture"') OR instr(game, '"pairs"')"#)
    }

    /// Lists the faces of the saves and replays that were dealt from a deck whose id starts with `prefix`.
    pub fn of_decks(&self, prefix: &'static str) -> Result<Vec<Faces>> {
        let has_id = |column| format!(r#"instr({column}, '"id":"{prefix}')"#);
        self.matching(&has_id("deck"), &has_id("game"))
    }

    fn matching(&self, save_condition: &str, replay_condition: &str) -> Result<Vec<Faces>> {
        let of_save = |row: &Row| {
            let (pictures, deck) = (json(row, "pictures")?, optional_json(row, "deck")?);
            Ok(Faces { game: row.get("id")?, slot: row.get("slot")?, pictures, deck })
        };
        let mut saves = self.0.prepare(&format!(
            "SELECT id, slot, pictures, deck FROM saves WHERE {save_condition} ORDER BY rank"
        ))?;
        let of_replay = |row: &Row| Ok(Faces { game: row.get("id")?, ..json(row, "game")? });
        let mut replays = self.0.prepare(&format!("SELECT * FROM replays WHERE {replay_condition}"))?;
        all_readable(saves.query_map([], of_save)?.chain(replays.query_map([], of_replay)?))
    }

    /// Changes a game's faces in both its save and its replay.
    pub fn set(&self, game: i64, pictures: &[Cut], deck: Option<&DealtDeck>) -> Result<()> {
        let values = params![game, to_json(&pictures), deck.map(to_json)];
        self.0.prepare_cached("UPDATE saves SET pictures = ?2, deck = ?3 WHERE id = ?1")?.execute(values)?;
        let query = "UPDATE replays SET game = json_set(game, '$.pictures', json(?2), '$.deck', json(?3))
                     WHERE id = ?1 AND json_valid(game)";
        self.0.prepare_cached(query)?.execute(values).map(drop)
    }
}
