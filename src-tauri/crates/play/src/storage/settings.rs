use rusqlite::{Result, Row, params};
use serde_json::Value;

use super::columns::{all_readable, json};

/// A setting that differs from its default, or once did.
#[derive(Debug, Clone)]
pub(crate) struct SettingRow {
    pub name: String,
    pub value: Value,
    pub changed_at: i64,
}

#[derive(Clone, Copy)]
pub(crate) struct SettingTable<'a>(pub(super) &'a rusqlite::Connection);

impl SettingTable<'_> {
    /// Each setting has its own row, so an unreadable value loses only that setting.
    pub fn changed(&self) -> Result<Vec<SettingRow>> {
        let mut query = self.0.prepare("SELECT name, value, coalesce(changed_at, 0) FROM settings")?;
        let setting = |row: &Row| {
            Ok(SettingRow { name: row.get(0)?, value: json(row, "value")?, changed_at: row.get(2)? })
        };
        all_readable(query.query_map([], setting)?)
    }

    /// A setting that was changed on this device stays. Among imported ones, the latest change stays.
    pub fn merge(&self, SettingRow { name, value, changed_at }: &SettingRow) -> Result<()> {
        let query = "INSERT INTO settings VALUES (?1, ?2, ?3, 1) ON CONFLICT DO UPDATE
                     SET (value, changed_at) = (?2, ?3) WHERE imported AND (?3, ?2) > (changed_at, value)";
        self.0.execute(query, params![name, value.to_string(), changed_at]).map(drop)
    }

    pub fn put(&self, SettingRow { name, value, changed_at }: &SettingRow) -> Result<()> {
        let query = "INSERT INTO settings VALUES (?1, ?2, ?3, 0) ON CONFLICT DO UPDATE
                     SET (value, changed_at, imported) = (?2, max(?3, coalesce(changed_at, 0) + 1), 0)";
        self.0.execute(query, params![name, value.to_string(), changed_at]).map(drop)
    }
}
