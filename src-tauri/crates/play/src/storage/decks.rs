use rusqlite::Result;

use super::columns::{all_readable, json, readable, to_json};
use crate::values::KeptDeck;

#[derive(Clone, Copy)]
pub(crate) struct DeckTable<'a>(pub(super) &'a rusqlite::Connection);

impl DeckTable<'_> {
    /// The newest comes first.
    pub fn all(&self) -> Result<Vec<KeptDeck>> {
        let mut query = self.0.prepare_cached("SELECT content FROM decks ORDER BY rowid DESC")?;
        let mut decks: Vec<KeptDeck> = all_readable(query.query_map([], |row| json(row, "content"))?)?;
        // Versions of one deck were added at the same time, and must still be in one order on every device.
        decks.sort_by(|one, other| (other.added_at, &other.edits).cmp(&(one.added_at, &one.edits)));
        Ok(decks)
    }

    pub fn get(&self, id: &str) -> Result<Option<KeptDeck>> {
        let mut query = self.0.prepare_cached("SELECT content FROM decks WHERE id = ?")?;
        readable(query.query_row([id], |row| json(row, "content")))
    }

    pub fn put(&self, kept: &KeptDeck) -> Result<()> {
        let query = "INSERT INTO decks VALUES (?1, 0, ?2) ON CONFLICT DO UPDATE SET content = ?2";
        self.0.prepare_cached(query)?.execute([&kept.deck.id, &to_json(kept)]).map(drop)
    }

    /// When the newest deck was added.
    pub fn last_added_at(&self) -> Result<i64> {
        let query = "SELECT coalesce(max(content ->> 'addedAt'), 0) FROM decks WHERE json_valid(content)";
        self.0.query_row(query, [], |row| row.get(0))
    }

    pub fn delete(&self, id: &str) -> Result<()> {
        self.0.prepare_cached("DELETE FROM decks WHERE id = ?")?.execute([id]).map(drop)
    }
}
