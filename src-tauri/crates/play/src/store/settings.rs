use rusqlite::Result;
use serde_json::{Map, Value};

use super::Store;
use crate::Settings;

impl Store {
    /// A row a setting, so that one unreadable value costs no other.
    pub fn settings(&self) -> Result<Settings> {
        let change = |settings: Settings, (name, value): (String, Value)| {
            settings.with(&name, value).unwrap_or(settings)
        };
        Ok(self.changed_settings()?.into_iter().fold(Settings::default(), change))
    }

    pub(super) fn changed_settings(&self) -> Result<Map<String, Value>> {
        self.0
            .prepare("SELECT name, value FROM settings")?
            .query_map([], |row| Ok((row.get(0)?, super::saves::json(row, "value").unwrap_or_default())))?
            .collect()
    }

    pub fn save_setting(&self, name: &str, value: &Value) -> Result<()> {
        self.0.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, &value.to_string()]).map(drop)
    }
}
