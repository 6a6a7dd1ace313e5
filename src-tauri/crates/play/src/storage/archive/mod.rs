//! The ZIP file that carries everything, or one deck or collection, to another device.

mod reader;
mod writer;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use self::reader::Archive;
pub(crate) use self::reader::{archive_around, damaged, open_zip};
pub(crate) use self::writer::Writer;
use super::{PhotoRow, SettingRow};
use crate::values::PuzzleSize;

/// Raise this only for a change that an older release would misread. Readers skip unknown entries and fields.
const FORMAT: u32 = 4;
/// A deck's file has not changed since this format, so a friend with that release can open it.
const DECK_FORMAT: u32 = 3;
pub(crate) const MANIFEST: &str = "parfour.json";
/// Each slot's current game comes after its earlier ones.
pub(crate) const SAVES: &str = "saves.jsonl";
pub(crate) const WINS: &str = "wins.jsonl";
/// Exports of earlier releases lack some or all of these four.
pub(crate) const DECKS: &str = "decks.jsonl";
pub(crate) const POSTCARDS: &str = "postcards.jsonl";
pub(crate) const FRAMINGS: &str = "framings.jsonl";
pub(crate) const COLLECTIONS: &str = "collections.jsonl";
pub(crate) const PICTURES: &str = "pictures";

// The writer keeps to the same limits as the reader.
pub(crate) const MEGABYTE: u64 = 1_000_000;
pub(crate) const MAX_FILE: u64 = 32_000 * MEGABYTE;
/// A ZIP file or a folder has at most this many files, of any kind.
pub(crate) const MAX_FILES: usize = 100_000;
/// This limits a list's unpacked size, and allows about two million ordinary games.
const MAX_LIST: u64 = 2000 * MEGABYTE;
/// This limits the manifest, each game and each picture.
const MAX_ITEM: u64 = 20 * MEGABYTE;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Manifest {
    pub format: u32,
    /// The file is one deck that a player has sent.
    #[serde(default)]
    pub is_deck: bool,
    /// The file is one collection that a player has sent. Its photos are listed in their order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gift: Option<Gift>,
    settings: Map<String, Value>,
    #[serde(default)]
    settings_changed_at: BTreeMap<String, i64>,
    pub photos: Vec<PhotoRow>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Gift {
    /// This is the same each time that one collection is sent.
    pub id: String,
    pub name: String,
    pub size: PuzzleSize,
    /// This is in seconds since 1970. The captions of the latest file stay, whichever is opened last.
    #[serde(default)]
    pub written_at: i64,
}

impl Manifest {
    pub fn settings(&self) -> Vec<SettingRow> {
        let rows = self.settings.iter().map(|(name, value)| SettingRow {
            name: name.clone(),
            value: value.clone(),
            changed_at: self.settings_changed_at.get(name).copied().unwrap_or_default(),
        });
        super::older::joined_colour_switches(rows.collect())
    }
}

fn picture_entry(id: &str) -> String {
    format!("{PICTURES}/{id}.jpg")
}

/// Only a photo that had more pixels than its stored picture has this entry.
fn detail_entry(id: &str) -> String {
    format!("{PICTURES}/{id}.detail.jpg")
}
