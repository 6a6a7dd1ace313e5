//! Reading and completing the rows that formats 1 and 2 wrote.

use rusqlite::Result;

use super::SettingRow;
use super::columns::all_readable;
use super::settings::SettingTable;

const TILE_COLOURS: &str = "tileColours";

#[derive(Clone, Copy)]
pub(crate) struct OlderRows<'a>(pub(super) &'a rusqlite::Connection);

impl OlderRows<'_> {
    pub fn join_colour_switches(&self) -> Result<()> {
        let table = SettingTable(self.0);
        let joined =
            joined_colour_switches(table.changed()?).into_iter().filter(|row| row.name == TILE_COLOURS);
        let query = "INSERT OR IGNORE INTO settings (name, value) VALUES (?, ?)";
        for row in joined {
            self.0.execute(query, [row.name, row.value.to_string()])?;
        }
        self.0.execute_batch("DELETE FROM settings WHERE name IN ('rowColours', 'fringeColours')")
    }

    /// Formats 1 and 2 kept the order of photos, decks and postcards only in their row numbers.
    pub fn fill_in_order(&self) -> Result<()> {
        self.0.execute_batch("UPDATE photos SET added_at = rowid WHERE added_at IS NULL")?;
        ["decks", "postcards"].iter().try_for_each(|table| {
            self.0.execute_batch(&format!(
                "UPDATE {table} SET content = json_insert(content, '$.addedAt', rowid) WHERE json_valid(content)"
            ))
        })
    }

    /// Formats 1 and 2 treated every unfinished solve of a session as given up, except the current one.
    pub fn fill_in_given_up(&self, slot_prefix: &str) -> Result<()> {
        let query = "UPDATE saves AS own SET given_up = instr(slot, ?) = 1 AND won_at IS NULL
                         AND EXISTS (SELECT * FROM moves WHERE save = own.id)
                         AND rank < (SELECT max(rank) FROM saves WHERE game = own.game AND slot = own.slot)
                     WHERE given_up IS NULL";
        self.0.execute(query, [slot_prefix]).map(drop)
    }

    /// Gives the ids of the decks and postcards that formats 1 and 2 had marked for deletion at the next launch.
    pub fn marked_as_removed(&self) -> Result<(Vec<String>, Vec<String>)> {
        let ids = |table: &str| {
            let mut query = self.0.prepare(&format!("SELECT id FROM {table} WHERE removed"))?;
            all_readable(query.query_map([], |row| row.get(0))?)
        };
        Ok((ids("decks")?, ids("postcards")?))
    }
}

/// Formats 1 and 2 had two switches for the tiles' colours. If both were on, the fringe colours were shown.
pub(super) fn joined_colour_switches(settings: Vec<SettingRow>) -> Vec<SettingRow> {
    const SWITCHES: [(&str, &str); 2] = [("fringeColours", "fringe"), ("rowColours", "rows")];
    let is_switch = |row: &SettingRow| SWITCHES.iter().any(|&(name, _)| name == row.name);
    let (switches, mut settings): (Vec<_>, Vec<_>) = settings.into_iter().partition(is_switch);
    let is_on = |name| switches.iter().any(|row| row.name == name && row.value == true);
    let colours = SWITCHES.into_iter().find(|&(name, _)| is_on(name)).map_or("plain", |(_, colours)| colours);
    if !switches.is_empty() && settings.iter().all(|row| row.name != TILE_COLOURS) {
        settings.push(SettingRow { name: TILE_COLOURS.into(), value: colours.into(), changed_at: 0 });
    }
    settings
}
