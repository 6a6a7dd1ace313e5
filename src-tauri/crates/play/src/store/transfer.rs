//! Everything at once: reading it all out, merging another device's in, and erasing it.

use std::collections::HashMap;
use std::time::Duration;

use rusqlite::{OptionalExtension, Result, params};

use super::{Store, saves, wins};
use crate::archive::{Contents, Manifest, Photo};
use crate::saved::Saved;
use crate::session::Session;

impl Store {
    pub fn contents(&self) -> Result<Contents> {
        let photos = self
            .0
            .prepare("SELECT id, name, width, height, turns, removed FROM photos ORDER BY rowid")?
            .query_map([], |row| {
                let (id, name, width, height, turns, removed) = row.try_into()?;
                Ok(Photo { id, name, size: (width, height), turns, removed })
            })?
            .collect::<Result<_>>()?;
        let saves = self
            .0
            .prepare("SELECT id FROM saves WHERE slot != '' ORDER BY rank")?
            .query_map([], |row| self.load(row.get(0)?))?
            // A save that cannot be read here would make the whole archive unreadable elsewhere.
            .filter_map(|saved| saved.ok().filter(|saved| Session::restore(saved).is_ok()))
            .collect();
        Ok(Contents {
            manifest: Manifest::new(self.changed_settings()?, photos),
            saves,
            wins: self.all_replays()?,
        })
    }

    /// All of it or none. What is here already stays, unless the other copy of a game has been played further.
    pub fn merge(&mut self, Contents { manifest, saves, wins }: &Contents) -> crate::Result<()> {
        let transaction = self.0.transaction()?;
        for (name, value) in &manifest.settings {
            transaction
                .execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", [name, &value.to_string()])?;
        }
        for Photo { id, name, size: (width, height), turns, removed } in &manifest.photos {
            transaction
                .prepare_cached(
                    "INSERT INTO photos VALUES (?, ?, ?, ?, ?, ?)
                     ON CONFLICT DO UPDATE SET removed = removed AND excluded.removed",
                )?
                .execute(params![id, name, width, height, turns % 4, removed])?;
        }
        for saved in wins {
            let (seat, session) = Session::restore(saved)?;
            wins::record(&transaction, &seat, &session, Duration::ZERO)?;
        }

        // A game in progress here stays current, and the others can be brought back.
        let mut kept_current = HashMap::new();
        for saved in saves {
            let (seat, session) = Session::restore(saved)?;
            if !kept_current.contains_key(&seat) {
                let current = saves::current_id(&transaction, &seat)?;
                let is_begun = saves::is_begun(&transaction, &seat)?;
                kept_current.insert(seat.clone(), current.filter(|_| is_begun));
            }
            if is_further_here(&transaction, saved)? {
                continue;
            }
            transaction.execute("DELETE FROM saves WHERE id = ?", [saved.id])?;
            saves::write(&transaction, &seat, &session, Duration::ZERO)?;
        }
        for (seat, id) in kept_current {
            id.map(|id| saves::make_current(&transaction, &seat, id)).transpose()?;
        }
        Ok(transaction.commit()?)
    }

    /// Leaves no trace of the rows in the file.
    pub fn erase(&self) -> Result<()> {
        self.0.execute_batch(
            "BEGIN; DELETE FROM saves; DELETE FROM wins; DELETE FROM photos; DELETE FROM settings; COMMIT; VACUUM",
        )?;
        self.checkpoint()
    }
}

fn is_further_here(connection: &rusqlite::Connection, other: &Saved) -> Result<bool> {
    let here: Option<(bool, i64, u32)> = connection
        .prepare_cached("SELECT won_at IS NOT NULL, elapsed_ms, cursor FROM saves WHERE id = ?")?
        .query_row([other.id], |row| row.try_into())
        .optional()?;
    Ok(here >= Some((other.won_at.is_some(), other.elapsed_ms, other.cursor)))
}
