use rusqlite::Result;

use super::Rows;
use super::values::{all_readable, json};
use crate::decks::KeptDeck;

impl Rows<'_> {
    /// The newest comes first.
    pub fn decks(&self) -> Result<Vec<KeptDeck>> {
        let mut query =
            self.0.prepare_cached("SELECT content FROM decks WHERE NOT removed ORDER BY rowid DESC")?;
        all_readable(query.query_map([], |row| json(row, "content"))?)
    }

    pub fn deck(&self, id: &str) -> Result<Option<KeptDeck>> {
        let mut query = self.0.prepare_cached("SELECT content FROM decks WHERE id = ? AND NOT removed")?;
        Ok(all_readable(query.query_map([id], |row| json(row, "content"))?)?.pop())
    }

    pub fn put_deck(&self, kept: &KeptDeck) -> Result<()> {
        let query =
            "INSERT INTO decks VALUES (?1, 0, ?2) ON CONFLICT DO UPDATE SET removed = 0, content = ?2";
        self.0
            .execute(query, [&kept.deck.id, &serde_json::to_string(kept).expect("a deck is plain data")])
            .map(drop)
    }

    pub fn set_deck_removed(&self, id: &str, is_removed: bool) -> Result<()> {
        self.0.execute("UPDATE decks SET removed = ? WHERE id = ?", (is_removed, id)).map(drop)
    }

    pub fn purge_decks(&self) -> Result<()> {
        self.0.execute("DELETE FROM decks WHERE removed", []).map(drop)
    }
}
