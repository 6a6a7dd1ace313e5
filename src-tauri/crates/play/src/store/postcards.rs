use postcard::Feat;
use rusqlite::Result;
use serde::{Deserialize, Serialize};

use super::Rows;
use super::values::{all_readable, json};
use crate::Cut;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct PostcardRow {
    pub id: String,
    pub cut: Cut,
    pub code: String,
    pub greeting: String,
    pub result: Option<Feat>,
}

impl Rows<'_> {
    /// The newest comes first.
    pub fn postcards(&self) -> Result<Vec<PostcardRow>> {
        let mut query =
            self.0.prepare_cached("SELECT content FROM postcards WHERE NOT removed ORDER BY rowid DESC")?;
        all_readable(query.query_map([], |row| json(row, "content"))?)
    }

    /// One that is here keeps its picture, and returns if it was removed. Says whether the album grew.
    pub fn add_postcard(&self, card: &PostcardRow) -> Result<bool> {
        let query =
            "INSERT INTO postcards VALUES (?, ?, 0, ?) ON CONFLICT DO UPDATE SET removed = 0 WHERE removed";
        let content = serde_json::to_string(card).expect("a postcard is plain data");
        Ok(self.0.execute(query, [&card.id, &card.cut.picture, &content])? > 0)
    }

    pub fn set_postcard_removed(&self, id: &str, is_removed: bool) -> Result<()> {
        self.0.execute("UPDATE postcards SET removed = ? WHERE id = ?", (is_removed, id)).map(drop)
    }

    pub fn delete_postcard(&self, id: &str) -> Result<()> {
        self.0.execute("DELETE FROM postcards WHERE id = ?", [id]).map(drop)
    }

    pub fn purge_postcards(&self) -> Result<()> {
        self.0.execute("DELETE FROM postcards WHERE removed", []).map(drop)
    }
}
