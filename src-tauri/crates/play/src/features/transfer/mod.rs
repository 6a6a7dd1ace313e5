//! Exports and imports. A file from outside is described first, and merged only as the player then chooses.

mod export;
mod intake;
mod merge;
mod sessions;
mod soundness;
mod survey;

use std::io::{Read, Seek};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::export::{export_data, export_records};
pub use self::intake::{OpenedFile, is_part_of_export, seekable, sort_file, sort_path};
use self::survey::Survey;
use crate::app::Job;
use crate::error::Result;
use crate::features::collections::{self, GiftFile, GiftTaken};
use crate::features::decks::{self, DeckFile, DeckTaken};
use crate::features::{album, upkeep};
pub use crate::storage::archive::Archive;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
pub struct Counts {
    pub wins: usize,
    /// These are the games under way.
    pub unfinished: usize,
    pub photos: usize,
    pub collections: usize,
    pub decks: usize,
    pub postcards: usize,
}

/// What a file holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Contents {
    Export(ExportContents),
    Deck(DeckFile),
    Gift(GiftFile),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ExportContents {
    pub holds: Counts,
    /// The part of it that the player has removed from this device.
    pub removed_here: Counts,
    /// How many decks here it would replace by newer versions.
    pub newer_decks: usize,
    /// It would turn, frame, caption or move pictures that are here, or rename a collection.
    pub changes_pictures: bool,
    pub has_settings: bool,
}

/// The player's answers. The default ones change nothing that is here.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    /// Also import the things that were removed from this device.
    pub bring_back: bool,
    /// Import the settings that have not been changed on this device.
    pub settings: bool,
    /// A deck's file replaces the version that is here.
    pub replace_deck: bool,
}

/// What an import did.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Imported {
    Export(Merged),
    Deck(DeckTaken),
    Gift(GiftTaken),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Merged {
    /// A game that has been played further counts as added.
    pub added: Counts,
    /// How many decks were replaced by newer versions.
    pub newer_decks: usize,
    /// Something changed that `added` does not count, such as a rotation, a frame or a setting.
    pub has_other_changes: bool,
    /// Something was not imported because it had been removed from this device.
    pub has_left_out: bool,
}

/// Says what a file holds, and changes nothing.
pub fn describe(job: &Job, archive: &mut Archive<impl Read + Seek>) -> Result<Contents> {
    upkeep::check_saves(job)?;
    let (lock, manifest) = (job.lock_folder(), archive.manifest()?);
    if let Some(gift) = manifest.gift {
        return collections::describe_gift(job, gift, manifest.photos).map(Contents::Gift);
    }
    if manifest.is_deck {
        return decks::describe_deck_file(job, archive).map(Contents::Deck);
    }
    job.progress.expect(survey::list_bytes(archive)?);
    Ok(Contents::Export(Survey::of(&lock, archive, manifest, false)?.contents))
}

/// Nothing is kept of a file that is damaged anywhere. A cancelled import keeps what it had added, and reports that.
pub fn import(job: &Job, archive: &mut Archive<impl Read + Seek>, choices: Choices) -> Result<Imported> {
    upkeep::check_saves(job)?;
    let (lock, manifest) = (job.lock_folder(), archive.manifest()?);
    if let Some(gift) = manifest.gift {
        album::keep_todays_picture(job);
        return collections::import_gift(&lock, archive, (gift, manifest.photos), choices.bring_back)
            .map(Imported::Gift);
    }
    let imported = match manifest.is_deck {
        true => decks::import_deck_file(&lock, archive, &manifest, choices.replace_deck, choices.bring_back)
            .map(Imported::Deck),
        false => merge::merge(&lock, archive, manifest, choices).map(Imported::Export),
    };
    job.with_state(|state| state.has_new_decks = true);
    imported
}
