use rusqlite::Result;
use serde_json::{Map, Value};

use super::Rows;
use super::values::{all_readable, json};

impl Rows<'_> {
    /// A row a setting, so that one unreadable value costs no other.
    pub fn changed_settings(&self) -> Result<Map<String, Value>> {
        let mut query = self.0.prepare("SELECT name, value FROM settings")?;
        let settings = all_readable(query.query_map([], |row| Ok((row.get(0)?, json(row, "value")?)))?)?;
        Ok(settings.into_iter().collect())
    }

    pub fn add_missing_setting(&self, name: &str, value: &Value) -> Result<()> {
        self.0.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", [name, &value.to_string()]).map(drop)
    }

    pub fn save_setting(&self, name: &str, value: &Value) -> Result<()> {
        self.0.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, &value.to_string()]).map(drop)
    }
}
