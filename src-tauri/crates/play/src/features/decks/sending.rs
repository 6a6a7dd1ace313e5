//! A deck as a file for a friend. Opening one adds that deck and nothing else.

use std::collections::{BTreeMap, HashSet};
use std::io::{Read, Seek, Write};

use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::{dealable, fairness, kept_deck, next_added_at};
use crate::decks::{KeptDeck, MAX_WORD_CHARS, new_name};
use crate::jobs::signals::Transfer;
use crate::pictures::files::id_of;
use crate::storage::archive::{self, Archive, Manifest, Writer};
use crate::storage::{PhotoRow, Removed, Rows};
use crate::{Face, Host, HostError, OwnDeck, PictureInfo, Result};

/// What a deck's file holds, and how it stands to the decks that are here.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DeckFile {
    pub name: String,
    pub pairs: usize,
    /// This very deck is here.
    pub is_known: bool,
    /// The name of a different version of it that is here, and that it could replace.
    pub other_version: Option<String>,
    pub was_deleted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct DeckTaken {
    /// As it is called here.
    pub name: String,
    /// The version that it replaced. Saving that again is the Undo.
    pub replaced: Option<OwnDeck>,
}

/// Writes a file that has only this deck. Of each photo it has only what its card shows, and no name. Slow.
pub fn export_deck(host: &Host, id: &str, file: impl Write + Seek) -> Result<()> {
    let KeptDeck { deck, family, .. } = kept_deck(host, id)?;
    let mut deck = OwnDeck { id: family, pairs: dealable(host, &deck), name: deck.name };
    if deck.pairs.len() < 2 {
        return Err(HostError::DeckTooSmall.into());
    }
    let mut photos = BTreeMap::new();
    for face in deck.pairs.iter_mut().flatten() {
        if let Face::Photo { picture, turns, frame } = face
            && PictureInfo::named(picture).is_err()
        {
            let shown = fairness::face_picture(host, picture, *turns, *frame)?;
            let stored = shown.to_jpeg();
            (*picture, *turns, *frame) = (id_of(&stored), 0, None);
            photos.insert(picture.clone(), (shown.size(), stored));
        }
    }
    let mut writer = Writer::new(file, 0)?;
    for (id, (size, stored)) in photos {
        writer.add_photo(PhotoRow { id, size, enclosed: true, ..PhotoRow::default() }, &stored)?;
    }
    writer.start_list(archive::DECKS)?;
    writer.add_line(&deck)?;
    writer.finish_deck()
}

pub(crate) fn describe_deck_file(host: &Host, archive: &mut Archive<impl Read + Seek>) -> Result<DeckFile> {
    let theirs = read_deck(archive)?;
    host.read(|rows| {
        let family = family_of(rows, &theirs)?;
        let was_removed = |origin: &str| rows.was_removed(Removed::Deck(origin));
        Ok(DeckFile {
            is_known: family.iter().any(|ours| is_same(&ours.deck, &theirs)),
            other_version: family.first().map(|ours| ours.deck.name.clone()),
            was_deleted: family.is_empty()
                && (was_removed(&theirs.id)? || was_removed(&origin_for(&theirs))?),
            pairs: theirs.pairs.len(),
            name: theirs.name.clone(),
        })
    })
}

/// With `replaces`, it takes the place of the newest version that is here. Otherwise both are kept.
pub(crate) fn import_deck_file(
    host: &Host,
    transfer: &mut Transfer,
    (archive, manifest): (&mut Archive<impl Read + Seek>, &Manifest),
    replaces: bool,
) -> Result<DeckTaken> {
    let theirs = read_deck(archive)?;
    let shown: HashSet<&str> = theirs.photos().collect();
    let photos: Vec<&PhotoRow> =
        manifest.photos.iter().filter(|photo| shown.contains(&photo.id[..])).collect();
    transfer.total = photos.len() as u64;
    let mut pictures = host.files.batch()?;
    for photo in &photos {
        pictures.add_stored(&photo.id, photo.size, &archive.picture(&photo.id)?, true)?;
        transfer.advance(1)?;
    }
    pictures.keep()?;

    let profile = &mut *host.profile.lock();
    profile.store.write(|rows| {
        for &PhotoRow { ref id, size, .. } in photos {
            rows.merge_photo(&PhotoRow { id: id.clone(), size, enclosed: true, ..PhotoRow::default() })?;
        }
        let family = family_of(rows, &theirs)?;
        if let Some(ours) = family.iter().find(|ours| is_same(&ours.deck, &theirs)) {
            return Ok(DeckTaken { name: ours.deck.name.clone(), replaced: None });
        }
        let replaced = family.first().filter(|_| replaces);
        let kept = match replaced {
            Some(ours) => {
                let deck = OwnDeck { id: ours.deck.id.clone(), ..theirs.clone() };
                ours.clone().edited_to(deck, &mut profile.open_runs)
            }
            None => beside(rows, &family, &theirs, host.clock.timestamp())?,
        };
        rows.put_deck(&kept)?;
        Ok(DeckTaken { name: kept.deck.name, replaced: replaced.map(|ours| ours.deck.clone()) })
    })
}

/// Its id is that of its family.
fn read_deck(archive: &mut Archive<impl Read + Seek>) -> Result<OwnDeck> {
    let mut lines = archive.lines::<OwnDeck>(archive::DECKS)?;
    match (lines.next().transpose()?, lines.next()) {
        (Some((deck, _)), None) if !deck.id.is_empty() => deck.checked(),
        _ => Err(HostError::ArchiveDamaged.into()),
    }
}

/// The newest first.
fn family_of(rows: Rows, theirs: &OwnDeck) -> rusqlite::Result<Vec<KeptDeck>> {
    Ok(rows.decks()?.into_iter().filter(|ours| ours.family == theirs.id).collect())
}

/// A deck that was kept beside another has a number after its name.
fn is_same(ours: &OwnDeck, theirs: &OwnDeck) -> bool {
    let rest = ours.name.strip_prefix(&theirs.name);
    ours.pairs == theirs.pairs && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(" ("))
}

/// One file that is opened on two of the player's devices gives one deck. Its origin is not the sender's,
/// so an export never takes the friend's edits for the sender's own.
fn origin_for(theirs: &OwnDeck) -> String {
    format!("{:.12x}", Sha256::digest(format!("{} {}", theirs.id, theirs.digest())))
}

fn beside(rows: Rows, family: &[KeptDeck], theirs: &OwnDeck, now: i64) -> rusqlite::Result<KeptDeck> {
    let origin = origin_for(theirs);
    // Edits of an earlier deck from this file would count as newer than it.
    let is_used =
        family.iter().any(|ours| ours.origin() == origin) || rows.was_removed(Removed::Deck(&origin))?;
    let stem: String = theirs.name.chars().take(MAX_WORD_CHARS - " (999)".len()).collect();
    let mut names = [theirs.name.clone()].into_iter().chain((2..).map(|number| format!("{stem} ({number})")));
    let name =
        names.find(|name| family.iter().all(|ours| ours.deck.name != *name)).expect("the numbers do not end");
    let deck = OwnDeck { id: if is_used { new_name() } else { origin }, name, pairs: theirs.pairs.clone() };
    Ok(KeptDeck { family: theirs.id.clone(), ..KeptDeck::new(deck, next_added_at(rows, now)?) })
}
