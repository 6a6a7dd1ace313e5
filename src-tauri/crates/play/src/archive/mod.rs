//! The ZIP file that carries everything to another device. Its names never become paths.

mod reader;
mod writer;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub(crate) use self::reader::{Reader, damaged};
pub(crate) use self::writer::Writer;
use crate::store::PhotoRow;

/// Raised only by a change that an older release would misread. It passes over entries and fields that it does not know.
const FORMAT: u32 = 1;
const MANIFEST: &str = "parfour.json";
/// Each seat's current game comes after its earlier ones.
pub(crate) const SAVES: &str = "saves.jsonl";
pub(crate) const WINS: &str = "wins.jsonl";
/// The first release wrote none of these.
pub(crate) const MARKS: &str = "marks.jsonl";
pub(crate) const DECKS: &str = "decks.jsonl";
pub(crate) const POSTCARDS: &str = "postcards.jsonl";

// The writer keeps to the same limits as the reader.
const MEGABYTE: u64 = 1_000_000;
pub(crate) const MAX_FILE: u64 = 32_000 * MEGABYTE;
/// Unpacked. Some two million ordinary games.
const MAX_LIST: u64 = 2000 * MEGABYTE;
/// For the manifest, one game or one picture.
const MAX_ITEM: u64 = 20 * MEGABYTE;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Manifest {
    format: u32,
    pub settings: Map<String, Value>,
    pub photos: Vec<PhotoRow>,
}

fn picture_entry(id: &str) -> String {
    format!("pictures/{id}.jpg")
}
