use std::collections::{HashMap, HashSet};

use rusqlite::{OptionalExtension, Result, Row, params};
use serde::{Deserialize, Serialize};

use super::columns::{all_readable, json, readable, to_json};
use crate::values::{Notes, PictureInfo, WRAPPED_SLOT_PREFIX};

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
    #[serde(default)]
    pub notes: Notes,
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
        // A photo outlives the loss of its notes.
        notes: json(row, "notes").unwrap_or_default(),
    })
}

impl PhotoRow {
    /// Joins two devices' rows of one photo. The result does not depend on which is which.
    pub fn joined_with(self, other: Self) -> Self {
        let (turned_at, turns) = (self.turned_at, self.turns).max((other.turned_at, other.turns));
        let precedence = |row: &Self| (row.enclosed, row.name.is_empty(), row.added_at, row.name.clone());
        // An enclosed copy is no photo of the player's own, so it must not unwrap a gift.
        let in_album = [&self, &other].into_iter().filter(|row| !row.enclosed);
        let notes = in_album.map(|row| row.notes.clone()).reduce(Notes::joined_with).unwrap_or_default();
        Self { turned_at, turns, notes, ..std::cmp::min_by_key(self, other, precedence) }
    }

    /// Says whether joining the other row would change anything that the player sees.
    pub fn is_changed_by(&self, other: &Self) -> bool {
        let seen = |Self { turns, notes, .. }: &Self| {
            let collections = Vec::from_iter(notes.held_by().map(|(id, _)| id.to_owned()));
            (*turns, notes.caption().map(String::from), notes.taken_on, notes.wrapped, collections)
        };
        seen(self) != seen(&self.clone().joined_with(other.clone()))
    }

    pub fn info(&self) -> PictureInfo {
        PictureInfo { id: self.id.clone(), name: Some(self.name.clone()), size: self.size, turns: self.turns }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PhotoTable<'a>(pub(super) &'a rusqlite::Connection);

impl PhotoTable<'_> {
    pub fn put(&self, photo: &PhotoRow) -> Result<()> {
        let PhotoRow { id, name, size: (width, height), turns, enclosed, added_at, turned_at, notes } = photo;
        let place = if *enclosed { Place::Enclosed } else { Place::Album };
        self.0
            .prepare_cached("INSERT OR REPLACE INTO photos VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![
                id,
                name,
                width,
                height,
                turns,
                place as u8,
                added_at,
                turned_at,
                to_json(notes)
            ])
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

    /// Lists the album's photos that may be seen, the newest first. A gift is left out until it has been solved.
    pub fn album(&self) -> Result<Vec<PictureInfo>> {
        let query = format!(
            "{ALBUM_QUERY} AND (iif(json_valid(notes), notes -> 'wrapped', NULL) IS NULL
                                OR EXISTS (SELECT * FROM wins WHERE course = ? || photos.id))
             ORDER BY added_at DESC, id DESC"
        );
        all_readable(self.0.prepare_cached(&query)?.query_map([WRAPPED_SLOT_PREFIX], info)?)
    }

    /// Lists every photo of the album with its notes, the newest first.
    pub fn album_rows(&self) -> Result<Vec<PhotoRow>> {
        let mut query =
            self.0.prepare_cached("SELECT * FROM photos WHERE place = 0 ORDER BY added_at DESC, id DESC")?;
        all_readable(query.query_map([], photo_row)?)
    }

    /// Lists the photos that are or were in a collection, even if their files are absent.
    pub fn noting(&self, collection: &str) -> Result<Vec<PhotoRow>> {
        let mut query = self.0.prepare_cached("SELECT * FROM photos WHERE instr(notes, ?)")?;
        let rows = all_readable(query.query_map([collection], photo_row)?)?;
        Ok(rows.into_iter().filter(|photo| photo.notes.collections.contains_key(collection)).collect())
    }

    /// Gives the photos that a folder with this hash of its name has put into a collection, each with that collection.
    pub fn filed_from(&self, folder: u32) -> Result<HashMap<String, String>> {
        let mut query = self.0.prepare_cached("SELECT * FROM photos WHERE instr(notes, ?)")?;
        let with_collection = |PhotoRow { id, notes, .. }| {
            let (collection, _) =
                notes.collections.into_iter().find(|(_, member)| member.folder == Some(folder))?;
            Some((id, collection))
        };
        let rows = all_readable(query.query_map([format!(r#""folder":{folder}"#)], photo_row)?)?;
        Ok(rows.into_iter().filter_map(with_collection).collect())
    }

    /// Changes a photo's notes, and says whether there is such a photo.
    pub fn edit_notes(&self, id: &str, edit: impl FnOnce(&mut Notes)) -> Result<bool> {
        let Some(PhotoRow { mut notes, .. }) = self.get(id)? else { return Ok(false) };
        edit(&mut notes);
        let mut query = self.0.prepare_cached("UPDATE photos SET notes = ? WHERE id = ?")?;
        query.execute([&to_json(&notes), id]).map(|_| true)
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

    /// Deletes a photo's row, along with every row that is kept about it.
    pub fn delete(&self, id: &str) -> Result<()> {
        let tables = [
            "photos WHERE id",
            "framings WHERE picture",
            "likenesses WHERE picture",
            "sources WHERE photo",
            "featured WHERE picture",
        ];
        tables.iter().try_for_each(|rows| {
            self.0.prepare_cached(&format!("DELETE FROM {rows} = ?"))?.execute([id]).map(drop)
        })
    }

    /// Gives the hashes of the files that came in folders, each with the photo that it became.
    pub fn sources(&self) -> Result<HashMap<Vec<u8>, String>> {
        let mut query = self.0.prepare_cached("SELECT * FROM sources")?;
        Ok(all_readable(query.query_map([], |row| row.try_into())?)?.into_iter().collect())
    }

    pub fn put_source(&self, digest: &[u8], photo: &str) -> Result<()> {
        self.0
            .prepare_cached("INSERT OR REPLACE INTO sources VALUES (?, ?)")?
            .execute(params![digest, photo])
            .map(drop)
    }

    pub fn featured_on(&self, day: i32) -> Result<Option<String>> {
        Ok(self.featured()?.filter(|(_, its_day)| *its_day == day).map(|(picture, _)| picture))
    }

    /// Gives the last picture that was kept as a day's, with that day.
    pub fn featured(&self) -> Result<Option<(String, i32)>> {
        readable(self.0.query_row("SELECT * FROM featured", [], |row| row.try_into()))
    }

    /// Only one day's picture is kept.
    pub fn feature(&self, picture: &str, day: i32) -> Result<()> {
        self.0.execute("DELETE FROM featured", [])?;
        self.0.execute("INSERT INTO featured VALUES (?, ?)", params![picture, day]).map(drop)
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
