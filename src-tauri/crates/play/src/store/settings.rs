use rusqlite::Result;
use serde_json::Value;

use super::Store;
use crate::Settings;

impl Store {
    /// A row a setting, so that one unreadable value costs no other.
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        for row in self.0.prepare("SELECT name, value FROM settings")?.query_map([], |row| row.try_into())? {
            let (name, value): (String, String) = row?;
            if let Some(changed) =
                serde_json::from_str(&value).ok().and_then(|value| settings.with(&name, value))
            {
                settings = changed;
            }
        }
        Ok(settings)
    }

    pub fn save_setting(&self, name: &str, value: &Value) -> Result<()> {
        self.0.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, &value.to_string()]).map(drop)
    }
}
