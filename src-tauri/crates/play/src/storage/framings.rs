use rusqlite::{Result, Row, params};
use serde::{Deserialize, Serialize};

use super::columns::{all_readable, json, readable, to_json};
use crate::values::Cut;

/// The grid and frame that the player chose for a picture of the album.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FramingRow {
    /// A code with no seed and no picture.
    pub code: String,
    pub cut: Cut,
    pub chosen_at: i64,
}

fn framing(row: &Row) -> Result<FramingRow> {
    Ok(FramingRow { code: row.get("code")?, cut: json(row, "cut")?, chosen_at: row.get("chosen_at")? })
}

#[derive(Clone, Copy)]
pub(crate) struct FramingTable<'a>(pub(super) &'a rusqlite::Connection);

impl FramingTable<'_> {
    pub fn get(&self, picture: &str) -> Result<Option<FramingRow>> {
        readable(
            self.0.prepare_cached("SELECT * FROM framings WHERE picture = ?")?.query_row([picture], framing),
        )
    }

    pub fn all(&self) -> Result<Vec<FramingRow>> {
        all_readable(self.0.prepare("SELECT * FROM framings ORDER BY picture")?.query_map([], framing)?)
    }

    /// Keeps whichever was chosen later, this one or the one that is here. Says whether it kept this one.
    pub fn merge(&self, FramingRow { code, cut, chosen_at }: &FramingRow) -> Result<bool> {
        let query = "INSERT INTO framings VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE
                     SET (chosen_at, code, cut) = (?2, ?3, ?4) WHERE (?2, ?3, ?4) > (chosen_at, code, cut)";
        Ok(self.0.prepare_cached(query)?.execute(params![cut.picture, chosen_at, code, to_json(cut)])? > 0)
    }
}
