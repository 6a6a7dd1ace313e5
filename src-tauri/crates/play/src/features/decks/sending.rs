//! Writes and reads the file in which a deck is sent to a friend. Opening one adds that deck and nothing else.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{Read, Seek, Write};

use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::{dealable, fairness, kept_deck, next_added_at};
use crate::app::{FolderLock, Job};
use crate::error::{AppError, Result};
use crate::pictures::id_of;
use crate::storage::archive::{self, Archive, Manifest, Writer};
use crate::storage::{PhotoRow, Removed, Tables};
use crate::values::{Face, KeptDeck, OwnDeck, PictureInfo, new_text_id, numbered_name};

/// Describes a deck's file, and how it compares with the decks on this device.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DeckFile {
    pub name: String,
    pub pairs: usize,
    /// An identical deck is already on this device.
    pub is_known: bool,
    /// If this device has another version that the file could replace, this is its name.
    pub other_version: Option<String>,
    pub was_deleted: bool,
    /// How many of its photos the player has removed from this device. Their pairs stay out unless asked for.
    pub removed_photos: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct DeckTaken {
    /// This is the deck's name on this device.
    pub name: String,
    /// This is the version that was replaced. Undo saves it again.
    pub replaced: Option<OwnDeck>,
}

/// Writes a file that holds only this deck. Each photo is cropped to what its card shows, and loses its name.
pub fn export_deck(job: &Job, id: &str, file: impl Write + Seek) -> Result<()> {
    let KeptDeck { deck, family, .. } = kept_deck(job, id)?;
    let mut deck = OwnDeck { id: family, pairs: dealable(job, &deck), name: deck.name };
    if deck.pairs.len() < 2 {
        return Err(AppError::DeckTooSmall.into());
    }
    let mut photos = BTreeMap::new();
    for face in deck.pairs.iter_mut().flatten() {
        if let Some((size, stored)) = as_sent(job, face)? {
            let crop = id_of(&stored);
            if let Some(photo) = face.photo() {
                // A deck can be sent to another drive even if this one is full.
                job.write(|tables| tables.removals.note_sent_crop(&crop, photo)).ok();
            }
            *face = Face::Photo { picture: crop.clone(), turns: 0, frame: None };
            photos.insert(crop, (size, stored));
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

pub(crate) fn describe_deck_file(job: &Job, archive: &mut Archive<impl Read + Seek>) -> Result<DeckFile> {
    let mut theirs = with_own_photos(job, read_deck(archive)?)?;
    let pairs = theirs.pairs.len();
    let removed_photos = leave_out_removed_photos(job, &mut theirs)?;
    job.read(|tables| {
        let family = family_of(tables, &theirs)?;
        let was_removed = |origin: &str| tables.removals.has(Removed::Deck(origin));
        Ok(DeckFile {
            is_known: family.iter().any(|ours| is_same(&ours.deck, &theirs)),
            other_version: family.first().map(|ours| ours.deck.name.clone()),
            was_deleted: family.is_empty()
                && (was_removed(&theirs.id)? || was_removed(&origin_for(&theirs))?),
            pairs,
            removed_photos,
            name: theirs.name.clone(),
        })
    })
}

/// Adds the file's deck. With `replaces` it replaces the newest version on this device, and otherwise both are kept.
pub(crate) fn import_deck_file(
    lock: &FolderLock,
    archive: &mut Archive<impl Read + Seek>,
    manifest: &Manifest,
    replaces: bool,
    brings_back: bool,
) -> Result<DeckTaken> {
    let mut theirs = with_own_photos(lock, read_deck(archive)?)?;
    if !brings_back {
        leave_out_removed_photos(lock, &mut theirs)?;
    }
    let shown: HashSet<&str> = theirs.photos().collect();
    let photos: Vec<&PhotoRow> =
        manifest.photos.iter().filter(|photo| shown.contains(&photo.id[..])).collect();
    lock.progress.expect(photos.len() as u64);
    let mut pictures = lock.pictures().batch()?;
    for photo in &photos {
        pictures.add_stored(&photo.id, photo.size, &archive.picture(&photo.id)?, true)?;
        lock.progress.advance(1)?;
    }
    pictures.keep()?;

    lock.with_state(|state| {
        state.database.write(|tables| {
            for &PhotoRow { ref id, size, .. } in photos {
                tables.photos.merge(&PhotoRow {
                    id: id.clone(),
                    size,
                    enclosed: true,
                    ..PhotoRow::default()
                })?;
            }
            let family = family_of(tables, &theirs)?;
            if let Some(ours) = family.iter().find(|ours| is_same(&ours.deck, &theirs)) {
                return Ok(DeckTaken { name: ours.deck.name.clone(), replaced: None });
            }
            let replaced = family.first().filter(|_| replaces);
            let kept = match replaced {
                Some(ours) => {
                    let deck = OwnDeck { id: ours.deck.id.clone(), ..theirs.clone() };
                    ours.clone().edited_to(deck, &mut state.open_runs)
                }
                None => as_separate_deck(tables, &family, &theirs, state.clock.timestamp())?,
            };
            tables.decks.put(&kept)?;
            Ok(DeckTaken { name: kept.deck.name, replaced: replaced.map(|ours| ours.deck.clone()) })
        })
    })
}

/// Gives the size and JPEG that are sent for a face, if it shows one of the player's photos.
fn as_sent(job: &Job, face: &Face) -> Result<Option<(photo::Size, Vec<u8>)>> {
    let Face::Photo { picture, turns, frame } = face else { return Ok(None) };
    let Some(photo) =
        job.read(|tables| tables.photos.get(picture))?.filter(|_| PictureInfo::named(picture).is_err())
    else {
        return Ok(None);
    };
    // A picture that came in a deck is sent on unchanged, so that the first sender's app can recognise it.
    if photo.enclosed && *turns == 0 && frame.is_none() {
        return Ok(Some((photo.size, job.pictures().read_stored(picture)?)));
    }
    let shown = fairness::face_picture(job, picture, *turns, *frame)?;
    Ok(Some((shown.size(), shown.to_jpeg())))
}

/// A deck that a friend sends back holds crops of the player's photos. This puts the photos back in their
/// place, so that replacing the deck loses nothing, and removing a photo still removes its cards.
fn with_own_photos(job: &Job, mut theirs: OwnDeck) -> Result<OwnDeck> {
    let has_photos = theirs.photos().next().is_some();
    let family = if has_photos { job.read(|tables| family_of(tables, &theirs))? } else { Vec::new() };
    let own_faces = || family.iter().flat_map(|ours| ours.deck.pairs.iter().flatten());
    let sent_id = |face| Some((id_of(&as_sent(job, face).ok()??.1), face));
    let originals: HashMap<String, &Face> = own_faces().filter_map(sent_id).collect();
    // A crop cannot be made again if its card has been framed anew, or if an earlier release made it.
    let sources = job.read(|tables| {
        tables.removals.sources_of_crops(theirs.photos(), own_faces().filter_map(Face::photo))
    })?;
    let only_face_of = |photo: &str| {
        let mut faces = own_faces().filter(|face| face.photo() == Some(photo));
        faces.next().filter(|first| faces.all(|other| other == *first))
    };
    for face in theirs.pairs.iter_mut().flatten() {
        if let Face::Photo { picture, turns: 0, frame: None } = face
            && let Some(original) =
                originals.get(picture).copied().or_else(|| only_face_of(sources.get(picture)?))
        {
            face.clone_from(original);
        }
    }
    Ok(theirs)
}

/// Takes out the pairs that show a photo which the player has removed, and says how many photos that was.
fn leave_out_removed_photos(job: &Job, theirs: &mut OwnDeck) -> Result<usize> {
    let mut removed = HashSet::new();
    for id in theirs.photos() {
        if job
            .read(|tables| Ok(tables.removals.has(Removed::Photo(id))? && tables.photos.get(id)?.is_none()))?
        {
            removed.insert(id.to_owned());
        }
    }
    theirs.drop_pairs_showing(|id| removed.contains(id));
    Ok(removed.len())
}

/// Reads the file's one deck. The id in the file is the deck's family.
fn read_deck(archive: &mut Archive<impl Read + Seek>) -> Result<OwnDeck> {
    let mut lines = archive.lines::<OwnDeck>(archive::DECKS)?;
    match (lines.next().transpose()?, lines.next()) {
        (Some((deck, _)), None) if !deck.id.is_empty() => deck.checked(),
        _ => Err(AppError::ArchiveDamaged.into()),
    }
}

/// Lists the stored decks of the same family as `theirs`, the newest first.
fn family_of(tables: Tables, theirs: &OwnDeck) -> rusqlite::Result<Vec<KeptDeck>> {
    Ok(tables.decks.all()?.into_iter().filter(|ours| ours.family == theirs.id).collect())
}

/// Ignores the number that is added to a deck's name when it is kept beside another version.
fn is_same(ours: &OwnDeck, theirs: &OwnDeck) -> bool {
    let rest = ours.name.strip_prefix(&theirs.name);
    ours.pairs == theirs.pairs && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(" ("))
}

/// Derives the origin from the file, so that opening it on two of the player's devices gives the same deck. It
/// differs from the sender's origin, so an import never mistakes a friend's edits for the sender's.
fn origin_for(theirs: &OwnDeck) -> String {
    format!("{:.12x}", Sha256::digest(format!("{} {}", theirs.id, theirs.digest())))
}

fn as_separate_deck(
    tables: Tables,
    family: &[KeptDeck],
    theirs: &OwnDeck,
    now: i64,
) -> rusqlite::Result<KeptDeck> {
    let origin = origin_for(theirs);
    // If this file was opened before, edits made since would count as newer than it, so it then needs a new id.
    let is_used =
        family.iter().any(|ours| ours.origin() == origin) || tables.removals.has(Removed::Deck(&origin))?;
    let mut names = (1..).map(|number| numbered_name(&theirs.name, number));
    let name =
        names.find(|name| family.iter().all(|ours| ours.deck.name != *name)).expect("the numbers do not end");
    let deck =
        OwnDeck { id: if is_used { new_text_id() } else { origin }, name, pairs: theirs.pairs.clone() };
    Ok(KeptDeck { family: theirs.id.clone(), ..KeptDeck::new(deck, next_added_at(tables, now)?) })
}
