use rusqlite::{OptionalExtension, Result, Row, params};
use serde::{Deserialize, Serialize};

use super::Rows;
use super::values::all_readable;
use crate::PictureInfo;

/// A value of `removed` besides 0 and 1: the file is away, and the row waits for it.
const ABSENT: u8 = 2;
const LIBRARY: &str = "SELECT id, name, width, height, turns FROM photos WHERE NOT removed";

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PhotoRow {
    pub id: String,
    pub name: String,
    pub size: photo::Size,
    pub turns: u8,
    /// Out of the library, but still shown by a game.
    pub removed: bool,
}

fn info(row: &Row) -> Result<PictureInfo> {
    let (id, name, width, height, turns) = row.try_into()?;
    Ok(PictureInfo { id, name, size: (width, height), turns })
}

impl Rows<'_> {
    /// A photo that is already there keeps its name and rotation, and returns if it was removed.
    pub fn add_photo(&self, id: &str, name: &str, (width, height): photo::Size) -> Result<()> {
        let query = "INSERT INTO photos (id, name, width, height) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET removed = 0";
        self.0.execute(query, params![id, name, width, height]).map(drop)
    }

    /// One that is here keeps its name and rotation, and is removed only if both are. Says whether the library grew.
    pub fn merge_photo(
        &self,
        PhotoRow { id, name, size: (width, height), turns, removed }: &PhotoRow,
    ) -> Result<bool> {
        let query = "INSERT INTO photos VALUES (?, ?, ?, ?, ?, ?)
                     ON CONFLICT DO UPDATE SET removed = 0 WHERE removed AND NOT excluded.removed";
        let changed =
            self.0.prepare_cached(query)?.execute(params![id, name, width, height, turns % 4, removed])?;
        Ok(changed > 0 && !removed)
    }

    /// The removed ones too.
    pub fn photo_ids(&self) -> Result<std::collections::HashSet<String>> {
        self.0.prepare("SELECT id FROM photos")?.query_map([], |row| row.get(0))?.collect()
    }

    /// The removed ones too, oldest first.
    pub fn all_photos(&self) -> Result<Vec<PhotoRow>> {
        let photo = |row: &Row| {
            let (id, name, width, height, turns, removed) = row.try_into()?;
            Ok(PhotoRow { id, name, size: (width, height), turns, removed })
        };
        let query = "SELECT id, name, width, height, turns, removed FROM photos ORDER BY rowid";
        all_readable(self.0.prepare(query)?.query_map([], photo)?)
    }

    /// The newest comes first.
    pub fn photos(&self) -> Result<Vec<PictureInfo>> {
        all_readable(self.0.prepare_cached(&format!("{LIBRARY} ORDER BY rowid DESC"))?.query_map([], info)?)
    }

    pub fn photo(&self, id: &str) -> Result<Option<PictureInfo>> {
        self.0.query_row(&format!("{LIBRARY} AND id = ?"), [id], info).optional()
    }

    pub fn turn_photo(&self, id: &str, turns: u8) -> Result<()> {
        self.0.execute("UPDATE photos SET turns = (turns + ?) % 4 WHERE id = ?", params![turns, id]).map(drop)
    }

    pub fn set_photo_removed(&self, id: &str, is_removed: bool) -> Result<()> {
        self.0.execute("UPDATE photos SET removed = ? WHERE id = ?", params![is_removed, id]).map(drop)
    }

    /// Takes every photo out of the library until its file is back, and says how many that was.
    pub fn mark_photos_absent(&self) -> Result<usize> {
        self.0.execute("UPDATE photos SET removed = ? WHERE NOT removed", [ABSENT])
    }

    pub fn absent_photos(&self) -> Result<Vec<String>> {
        all_readable(
            self.0
                .prepare("SELECT id FROM photos WHERE removed = ?")?
                .query_map([ABSENT], |row| row.get(0))?,
        )
    }

    /// Forgets the removed photos that no save, replay, deck or postcard shows, and returns their ids.
    pub fn purge_photos(&self) -> Result<Vec<String>> {
        self.0
            .prepare(
                "DELETE FROM photos WHERE removed = 1 AND id NOT IN replayed_pictures
                 AND id NOT IN (SELECT photo FROM postcards)
                 AND NOT EXISTS (SELECT * FROM decks WHERE instr(content, photos.id))
                 AND NOT EXISTS (SELECT * FROM saves WHERE instr(pictures, photos.id)) RETURNING id",
            )?
            .query_map([], |row| row.get(0))?
            .collect()
    }
}
