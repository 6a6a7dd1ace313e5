use rusqlite::{Result, Row, params};
use serde::{Deserialize, Serialize};

use super::columns::{all_readable, readable};

/// A collection is only a name. Each photo's notes say which collections hold it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CollectionRow {
    pub id: String,
    pub added_at: i64,
    /// This is 0 until the collection is renamed.
    pub named_at: i64,
    pub name: String,
}

fn collection(row: &Row) -> Result<CollectionRow> {
    let (id, added_at, named_at, name) = row.try_into()?;
    Ok(CollectionRow { id, added_at, named_at, name })
}

#[derive(Clone, Copy)]
pub(crate) struct CollectionTable<'a>(pub(super) &'a rusqlite::Connection);

impl CollectionTable<'_> {
    /// The newest comes first.
    pub fn all(&self) -> Result<Vec<CollectionRow>> {
        let mut query = self.0.prepare_cached("SELECT * FROM collections ORDER BY added_at DESC, id")?;
        all_readable(query.query_map([], collection)?)
    }

    pub fn get(&self, id: &str) -> Result<Option<CollectionRow>> {
        readable(self.0.prepare_cached("SELECT * FROM collections WHERE id = ?")?.query_row([id], collection))
    }

    /// Adds a collection, or joins it with the one that is here. The later name stays.
    pub fn merge(&self, theirs: &CollectionRow) -> Result<()> {
        let ours = self.get(&theirs.id)?.unwrap_or_else(|| theirs.clone());
        let (named_at, name) = (ours.named_at, &ours.name).max((theirs.named_at, &theirs.name));
        let mut query = self.0.prepare_cached("INSERT OR REPLACE INTO collections VALUES (?, ?, ?, ?)")?;
        query.execute(params![ours.id, ours.added_at.min(theirs.added_at), named_at, name]).map(drop)
    }

    pub fn delete(&self, id: &str) -> Result<()> {
        self.0.prepare_cached("DELETE FROM collections WHERE id = ?")?.execute([id]).map(drop)
    }
}
