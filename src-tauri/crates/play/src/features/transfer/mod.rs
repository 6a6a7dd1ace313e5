//! Exports and imports. A file from outside is described first, and merged only as the player then chooses.

mod export;
mod intake;
mod merge;
mod sessions;
mod survey;

use std::io::{Read, Seek};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::export::{export_data, export_records, scratch_file};
pub use self::intake::{Handed, is_part_of_export, seekable, sort_file, sort_path};
use self::survey::Survey;
use crate::features::decks::{self, DeckFile, DeckTaken};
pub use crate::storage::archive::Archive;
use crate::{Host, Result};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
pub struct Counts {
    pub wins: usize,
    /// Games under way.
    pub unfinished: usize,
    pub photos: usize,
    pub decks: usize,
    pub postcards: usize,
}

/// What a file holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Contents {
    /// `removed_here` counts the part of it that the player has removed from this device.
    Export {
        holds: Counts,
        removed_here: Counts,
        has_settings: bool,
    },
    Deck(DeckFile),
}

/// The player's answers. The default ones change nothing that is here.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    /// Takes what was removed here too.
    pub bring_back: bool,
    /// Takes the settings that have not been changed here.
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
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Merged {
    /// Newer versions of decks count, and so do games that have been played further.
    pub added: Counts,
    /// Rotations, frames, settings and the like that changed, which are not counted.
    pub has_other_changes: bool,
    /// Something that was removed here stayed out.
    pub has_left_out: bool,
    /// What was added until then stays, and importing the file again adds the rest.
    pub cancelled: bool,
}

/// Changes nothing. Slow.
pub fn describe(host: &Host, archive: &mut Archive<impl Read + Seek>) -> Result<Contents> {
    host.check_saves()?;
    let (mut transfer, manifest) = (host.signals.start_transfer(), archive.manifest()?);
    if manifest.is_deck {
        return decks::describe_deck_file(host, archive).map(Contents::Deck);
    }
    transfer.total = survey::list_bytes(archive)?;
    let Survey { holds, removed_here, settings, .. } =
        Survey::of(host, &mut transfer, archive, manifest, false)?;
    Ok(Contents::Export { holds, removed_here, has_settings: !settings.is_empty() })
}

/// Nothing is kept of a file that is damaged anywhere. Slow.
pub fn import(host: &Host, archive: &mut Archive<impl Read + Seek>, choices: Choices) -> Result<Imported> {
    host.check_saves()?;
    let (mut transfer, manifest) = (host.signals.start_transfer(), archive.manifest()?);
    let imported = match manifest.is_deck {
        true => decks::import_deck_file(host, &mut transfer, (archive, &manifest), choices.replace_deck)
            .map(Imported::Deck),
        false => merge::merge(host, transfer, archive, manifest, choices).map(Imported::Export),
    };
    host.signals.has_new_decks.store(true, std::sync::atomic::Ordering::Relaxed);
    imported
}

/// How far the export or import in hand has got, in percent.
pub fn progress(host: &Host) -> Option<u8> {
    *host.signals.transfer_progress.lock()
}

pub fn cancel(host: &Host) {
    host.signals.transfers.cancel();
}
