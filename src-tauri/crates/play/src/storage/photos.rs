use std::collections::HashSet;

use rusqlite::{OptionalExtension, Result, Row, params};
use serde::{Deserialize, Serialize};

use super::columns::{all_readable, readable};
use crate::values::PictureInfo;

const ALBUM_QUERY: &str = "SELECT id, name, width, height, turns FROM photos WHERE place = 0";

/// Where a photo belongs. The numbers are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Album = 0,
    /// Formats 1 and 2 used this both for a removed photo and for an enclosed one.
    Unsorted = 1,
    /// It returns to the album when its file is back.
    Absent = 2,
    Enclosed = 3,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PhotoRow {
    pub id: String,
    pub name: String,
    pub size: photo::Size,
    pub turns: u8,
    /// It came inside a postcard or a deck, and is not in the album. Export format 1 also set this for removed photos.
    #[serde(alias = "removed")]
    pub enclosed: bool,
    #[serde(default)]
    pub added_at: i64,
    #[serde(default)]
    pub turned_at: i64,
}

fn info(row: &Row) -> Result<PictureInfo> {
    let (id, name, width, height, turns) = row.try_into()?;
    Ok(PictureInfo { id, name, size: (width, height), turns })
}

fn photo_row(row: &Row) -> Result<PhotoRow> {
    let (id, name, width, height, turns, place, added_at, turned_at): (_, _, _, _, _, u8, _, _) =
        row.try_into()?;
    Ok(PhotoRow {
        id,
        name,
        size: (width, height),
        turns,
        enclosed: place == Place::Enclosed as u8,
        added_at: Option::unwrap_or_default(added_at),
        turned_at: Option::unwrap_or_default(turned_at),
    })
}

impl PhotoRow {
    /// Joins two devices' rows of one photo. The result does not depend on which is which.
    pub fn joined_with(self, other: Self) -> Self {
        let (turned_at, turns) = (self.turned_at, self.turns).max((other.turned_at, other.turns));
        let precedence = |row: &Self| (row.enclosed, row.name.is_empty(), row.added_at, row.name.clone());
        Self { turned_at, turns, ..std::cmp::min_by_key(self, other, precedence) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PhotoTable<'a>(pub(super) &'a rusqlite::Connection);

impl PhotoTable<'_> {
    pub fn put(&self, photo: &PhotoRow) -> Result<()> {
        let PhotoRow { id, name, size: (width, height), turns, enclosed, added_at, turned_at } = photo;
        let place = if *enclosed { Place::Enclosed } else { Place::Album };
        self.0
            .prepare_cached("INSERT OR REPLACE INTO photos VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![id, name, width, height, turns, place as u8, added_at, turned_at])
            .map(drop)
    }

    /// Adds a photo, or joins it with the row that is here. Says whether the album grew.
    pub fn merge(&self, photo: &PhotoRow) -> Result<bool> {
        let was_in_album = self.in_album(&photo.id)?.is_some();
        let joined = self.get(&photo.id)?.into_iter().fold(photo.clone(), PhotoRow::joined_with);
        self.put(&joined).map(|()| !joined.enclosed && !was_in_album)
    }

    /// When the newest photo was added.
    pub fn last_added_at(&self) -> Result<i64> {
        self.0.query_row("SELECT coalesce(max(added_at), 0) FROM photos", [], |row| row.get(0))
    }

    /// Every photo's id, wherever it belongs.
    pub fn ids(&self) -> Result<HashSet<String>> {
        self.0.prepare("SELECT id FROM photos")?.query_map([], |row| row.get(0))?.collect()
    }

    pub fn ids_in(&self, place: Place) -> Result<Vec<String>> {
        let mut query = self.0.prepare_cached("SELECT id FROM photos WHERE place = ?")?;
        all_readable(query.query_map([place as u8], |row| row.get(0))?)
    }

    /// Every photo that has its file, the oldest first.
    pub fn present(&self) -> Result<Vec<PhotoRow>> {
        let mut query = self.0.prepare("SELECT * FROM photos WHERE place != ? ORDER BY added_at, id")?;
        all_readable(query.query_map([Place::Absent as u8], photo_row)?)
    }

    pub fn get(&self, id: &str) -> Result<Option<PhotoRow>> {
        readable(self.0.prepare_cached("SELECT * FROM photos WHERE id = ?")?.query_row([id], photo_row))
    }

    /// The album's photos, the newest first.
    pub fn album(&self) -> Result<Vec<PictureInfo>> {
        let query = format!("{ALBUM_QUERY} ORDER BY added_at DESC, id DESC");
        all_readable(self.0.prepare_cached(&query)?.query_map([], info)?)
    }

    /// Gives none unless the photo is in the album.
    pub fn in_album(&self, id: &str) -> Result<Option<PictureInfo>> {
        self.0.prepare_cached(&format!("{ALBUM_QUERY} AND id = ?"))?.query_row([id], info).optional()
    }

    /// The new turn counts as later than the last one, even if another device's clock was ahead.
    pub fn rotate(&self, id: &str, turns: u8, now: i64) -> Result<()> {
        let query =
            "UPDATE photos SET turns = (turns + ?) % 4, turned_at = max(?, coalesce(turned_at, 0) + 1)
                     WHERE id = ?";
        self.0.execute(query, params![turns, now, id]).map(drop)
    }

    pub fn set_place(&self, id: &str, place: Place) -> Result<()> {
        let mut query = self.0.prepare_cached("UPDATE photos SET place = ? WHERE id = ?")?;
        query.execute(params![place as u8, id]).map(drop)
    }

    /// Takes every photo out of the album until its file is back, and says how many that was.
    pub fn mark_all_absent(&self) -> Result<usize> {
        self.0.execute("UPDATE photos SET place = ? WHERE place = 0", [Place::Absent as u8])
    }

    /// Deletes a photo's row, along with its framing and its likenesses.
    pub fn delete(&self, id: &str) -> Result<()> {
        ["photos WHERE id", "framings WHERE picture", "likenesses WHERE picture"].iter().try_for_each(
            |rows| self.0.prepare_cached(&format!("DELETE FROM {rows} = ?"))?.execute([id]).map(drop),
        )
    }

    pub fn likeness(&self, picture: &str, part: &str) -> Result<Option<Vec<u8>>> {
        let mut query =
            self.0.prepare_cached("SELECT likeness FROM likenesses WHERE picture = ? AND part = ?")?;
        readable(query.query_row([picture, part], |row| row.get(0)))
    }

    pub fn put_likeness(&self, picture: &str, part: &str, likeness: &[u8]) -> Result<()> {
        let mut query = self.0.prepare_cached("INSERT OR REPLACE INTO likenesses VALUES (?, ?, ?)")?;
        query.execute(params![picture, part, likeness]).map(drop)
    }
}
