use postcard::{Message, SendersResult};
use rusqlite::Result;
use serde::{Deserialize, Serialize};

use super::columns::{all_readable, json, readable, to_json};
use crate::values::Cut;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PostcardRow {
    pub id: String,
    pub cut: Cut,
    pub code: String,
    pub greeting: String,
    pub result: Option<SendersResult>,
    #[serde(default)]
    pub added_at: i64,
}

impl PostcardRow {
    /// Says whether the row could have come from a real postcard.
    pub fn is_sound(&self) -> bool {
        let Ok(code) = self.code.parse::<games::Code>() else { return false };
        let fits = code.setup.grid().is_some_and(|grid| self.cut.has_room_for(grid));
        let has_id = self.id.len() == 16 && self.id.bytes().all(|byte| byte.is_ascii_hexdigit());
        has_id && fits && Message { code, result: self.result, greeting: self.greeting.clone() }.can_arrive()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PostcardTable<'a>(pub(super) &'a rusqlite::Connection);

impl PostcardTable<'_> {
    /// Lists the postcards, the newest first. Format 2 could import invalid rows, and those are left out.
    pub fn all(&self) -> Result<Vec<PostcardRow>> {
        let mut query = self.0.prepare_cached("SELECT content FROM postcards")?;
        let mut cards: Vec<PostcardRow> = all_readable(query.query_map([], |row| json(row, "content"))?)?;
        cards.retain(PostcardRow::is_sound);
        cards.sort_by(|one, other| (other.added_at, &other.id).cmp(&(one.added_at, &one.id)));
        Ok(cards)
    }

    pub fn get(&self, id: &str) -> Result<Option<PostcardRow>> {
        let mut query = self.0.prepare_cached("SELECT content FROM postcards WHERE id = ?")?;
        Ok(readable(query.query_row([id], |row| json(row, "content")))?.filter(PostcardRow::is_sound))
    }

    pub fn put(&self, card: &PostcardRow) -> Result<()> {
        let mut query = self.0.prepare_cached("INSERT OR REPLACE INTO postcards VALUES (?, ?, 0, ?)")?;
        query.execute([&card.id, &card.cut.picture, &to_json(card)]).map(drop)
    }

    /// When the newest postcard was added.
    pub fn last_added_at(&self) -> Result<i64> {
        let query = "SELECT coalesce(max(content ->> 'addedAt'), 0) FROM postcards WHERE json_valid(content)";
        self.0.query_row(query, [], |row| row.get(0))
    }

    pub fn delete(&self, id: &str) -> Result<()> {
        self.0.prepare_cached("DELETE FROM postcards WHERE id = ?")?.execute([id]).map(drop)
    }
}
