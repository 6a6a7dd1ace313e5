//! Writes and reads the file in which a collection is sent as a gift. Opening one adds wrapped photos and nothing else.

use std::collections::{HashMap, HashSet};
use std::io::{Read, Seek, Write};

use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::{Listing, Photo, add, find, follow_captions};
use crate::app::{App, FolderLock, Job};
use crate::error::{AppError, Result};
use crate::features::photos;
use crate::game_facts::ALBUM_GAMES;
use crate::storage::archive::{Archive, Gift, Writer, damaged};
use crate::storage::{PhotoRow, Removed, Tables};
use crate::values::{Caption, Membership, Notes, PuzzleSize, WRAPPED_SLOT_PREFIX, checked_line, is_photo_id};

/// Describes a collection's file, and how it compares with what is on this device.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GiftFile {
    pub name: String,
    /// How many wrapped photos it would add to the collection on this device.
    pub puzzles: usize,
    /// How many photos it would add unwrapped, because the player owns them or has solved them.
    pub seen_photos: usize,
    /// How many wrapped photos on this device it gives another size or rotation, apart from those that are begun.
    pub changed_puzzles: usize,
    /// How many photos on this device it gives another caption.
    pub changed_captions: usize,
    pub size: PuzzleSize,
    /// It would change nothing that the player can see, unless removed photos are brought back.
    pub is_known: bool,
    /// How many of its photos the player has removed from this device. They stay out unless asked for.
    pub removed_photos: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GiftTaken {
    /// This is absent if every photo was left out.
    pub collection: Option<String>,
    /// How many wrapped photos joined the collection.
    pub puzzles: usize,
    /// How many photos joined it unwrapped.
    pub seen_photos: usize,
}

/// Writes a file that holds only the collection's name, photos and captions. The photos lose their names and dates.
pub fn export_collection(job: &Job, id: &str, size: PuzzleSize, file: impl Write + Seek) -> Result<()> {
    let (_lock, collection, listing) = (job.lock_folder(), find(job, id)?, Listing::read(job)?);
    let photos: Vec<&Photo> = listing.seen_in(id).collect();
    if photos.is_empty() || !size.is_sound() {
        return Err(AppError::NoPhotos.into());
    }
    job.progress.expect(photos.len() as u64);
    let mut writer =
        Writer::new(file, photos.iter().map(|photo| job.pictures().bytes(&photo.info.id)).sum())?;
    for Photo { info, notes, .. } in photos {
        if photos::needs_detail(info.size, size)
            && let Some(detail) = job.pictures().stored_detail(&info.id)
        {
            writer.add_detail(&info.id, &detail)?;
        }
        // A caption that was cleared is sent too, so that the receiver's copy goes.
        let notes = Notes { caption: notes.caption.clone().map(Caption::for_gift), ..Notes::default() };
        let row = PhotoRow {
            id: info.id.clone(),
            size: info.size,
            turns: info.turns,
            notes,
            ..PhotoRow::default()
        };
        writer.add_photo(row, &job.pictures().read_stored(&info.id)?)?;
        job.progress.advance(1)?;
    }
    let id = format!("{:.12x}", Sha256::digest(format!("sent {id}")));
    writer.finish_gift(Gift { id, name: collection.name, size, written_at: job.clock().timestamp() / 1000 })
}

pub(crate) fn describe_gift(app: &App, gift: Gift, photos: Vec<PhotoRow>) -> Result<GiftFile> {
    let (gift, photos) = checked(gift, photos)?;
    app.read(|tables| {
        let (Gift { id, name, size, .. }, solved) = (gift, tables.wins.unwrapped_photos()?);
        let begun = begun_presents(tables)?;
        let (mut joining, mut changed_captions, mut removed_photos) = (Vec::new(), 0, 0);
        let (mut changed_puzzles, mut is_known) = (0, true);
        for theirs in &photos {
            if was_removed(tables, theirs)? {
                removed_photos += 1;
                continue;
            }
            let ours = own_photo(tables, &theirs.id)?;
            let is_wrapped = stays_wrapped(theirs, ours.as_ref(), &solved);
            joining.extend(is_new_to(&id, ours.as_ref()).then_some(is_wrapped));
            if let Some(ours) = ours {
                let after = taken_in(ours.clone(), theirs, is_wrapped);
                changed_captions += usize::from(after.notes.caption() != ours.notes.caption());
                let is_recut = (after.notes.wrapped, after.turns) != (ours.notes.wrapped, ours.turns);
                changed_puzzles += usize::from(is_recut && !begun.contains(&ours.id));
                // A photo whose file has gone is out of the album, and the gift brings it back.
                is_known &= tables.photos.in_album(&ours.id)?.is_some();
            }
        }
        is_known &= joining.is_empty() && changed_puzzles + changed_captions == 0;
        is_known &= removed_photos == photos.len() || tables.collections.get(&id)?.is_some();
        let (puzzles, seen_photos) = count_wrapped_and_seen(&joining);
        Ok(GiftFile {
            name,
            puzzles,
            seen_photos,
            changed_puzzles,
            changed_captions,
            size,
            is_known,
            removed_photos,
        })
    })
}

/// Every picture is checked before anything is kept.
pub(crate) fn import_gift(
    lock: &FolderLock,
    archive: &mut Archive<impl Read + Seek>,
    (gift, listed): (Gift, Vec<PhotoRow>),
    brings_back: bool,
) -> Result<GiftTaken> {
    let ((gift, listed), mut photos) = (checked(gift, listed)?, Vec::new());
    let mut pictures = lock.pictures().batch()?;
    lock.progress.expect(listed.len() as u64);
    for photo in listed {
        if brings_back || !lock.read(|tables| was_removed(tables, &photo))? {
            pictures.add_stored(&photo.id, photo.size, &archive.picture(&photo.id)?, false)?;
            if let Some(detail) =
                archive.detail(&photo.id)?.filter(|_| !lock.pictures().has_detail(&photo.id))
            {
                pictures.add_detail(&photo.id, photo.size, &detail)?;
            }
            photos.push(photo);
        }
        lock.progress.advance(1)?;
    }
    if photos.is_empty() {
        return Ok(GiftTaken { collection: None, puzzles: 0, seen_photos: 0 });
    }
    pictures.keep()?;

    let now = lock.clock().timestamp();
    let taken = lock.write(|tables| {
        if tables.collections.get(&gift.id)?.is_none() {
            add(tables, &gift.id, &gift.name, now)?;
        }
        let (mut joining, solved) = (Vec::new(), tables.wins.unwrapped_photos()?);
        for (theirs, added_at) in photos.into_iter().zip(now.max(tables.photos.last_added_at()? + 1)..) {
            let ours = own_photo(tables, &theirs.id)?;
            let is_wrapped = stays_wrapped(&theirs, ours.as_ref(), &solved);
            joining.extend(is_new_to(&gift.id, ours.as_ref()).then_some(is_wrapped));
            tables.removals.forget(Removed::Photo(&theirs.id))?;
            tables.photos.put(&match ours {
                Some(ours) => taken_in(ours, &theirs, is_wrapped),
                None => PhotoRow { added_at, ..theirs },
            })?;
        }
        let (puzzles, seen_photos) = count_wrapped_and_seen(&joining);
        Ok(GiftTaken { collection: Some(gift.id), puzzles, seen_photos })
    })?;
    follow_captions(lock).map(|()| taken)
}

/// Builds the rows afresh from what a gift may hold, so that an edited file can add nothing else.
fn checked(gift: Gift, listed: Vec<PhotoRow>) -> Result<(Gift, Vec<PhotoRow>)> {
    let gift = Gift { name: checked_line(&gift.name).map_err(damaged)?, ..gift };
    let is_sound = |photo: &PhotoRow| is_photo_id(&photo.id) && photo.turns < 4;
    if gift.name.is_empty()
        || !is_photo_id(&gift.id)
        || !gift.size.is_sound()
        || listed.is_empty()
        || !listed.iter().all(is_sound)
    {
        return Err(AppError::ArchiveDamaged.into());
    }
    // The id is hashed again, so that no file can name one of the player's own collections.
    let gift = Gift { id: format!("{:.12x}", Sha256::digest(format!("gift {}", gift.id))), ..gift };
    let wrapped = |(PhotoRow { id, size, turns, notes, .. }, number)| {
        let tidied = |caption: Caption| checked_line(&caption.text).map(|text| Caption { text, ..caption });
        let caption = notes.caption.map(tidied).transpose().map_err(damaged)?;
        let notes = Notes {
            taken_on: None,
            caption: caption.map(|caption| caption.received(gift.written_at)),
            // The number stands in for a time. It keeps the sender's order, and any move of the player's is later.
            collections: [(gift.id.clone(), Membership { at: number, is_in: true, ..Membership::default() })]
                .into(),
            wrapped: Some(gift.size),
        };
        Ok(PhotoRow { id, name: number.to_string(), size, turns, notes, ..PhotoRow::default() })
    };
    let mut seen = HashSet::new();
    let photos = listed
        .into_iter()
        .filter(|photo| seen.insert(photo.id.clone()))
        .zip(1..)
        .map(wrapped)
        .collect::<Result<_>>()?;
    Ok((gift, photos))
}

/// A photo that is here stays as the player has it, apart from a caption that a gift has brought. While it is wrapped,
/// the player cannot correct its size or its rotation, so the sender can.
fn taken_in(mut ours: PhotoRow, theirs: &PhotoRow, is_wrapped: bool) -> PhotoRow {
    // A sender can clear only a caption that their own gift has brought.
    let may_clear = ours.notes.caption().is_none()
        || theirs.notes.collections.keys().any(|id| ours.notes.collections.contains_key(id));
    let Notes { caption, collections, wrapped, .. } = &mut ours.notes;
    *caption =
        caption.take().max(theirs.notes.caption.clone().filter(|new| may_clear || !new.text.is_empty()));
    for (id, &membership) in &theirs.notes.collections {
        collections.entry(id.clone()).or_insert(membership);
    }
    if is_wrapped {
        (*wrapped, ours.turns) = (theirs.notes.wrapped, theirs.turns);
    }
    ours
}

fn stays_wrapped(theirs: &PhotoRow, ours: Option<&PhotoRow>, solved: &HashMap<String, i64>) -> bool {
    ours.is_none_or(|ours| ours.notes.wrapped.is_some()) && !solved.contains_key(&theirs.id)
}

/// Gives the ids of the wrapped photos whose puzzles are under way.
fn begun_presents(tables: Tables) -> rusqlite::Result<HashSet<String>> {
    let mut ids = HashSet::new();
    for game in ALBUM_GAMES {
        let slots = tables.saves.under_way(game)?;
        ids.extend(slots.iter().filter_map(|(slot, _)| Some(slot.strip_prefix(WRAPPED_SLOT_PREFIX)?.into())));
    }
    Ok(ids)
}

fn count_wrapped_and_seen(are_wrapped: &[bool]) -> (usize, usize) {
    let wrapped = are_wrapped.iter().filter(|&&is_wrapped| is_wrapped).count();
    (wrapped, are_wrapped.len() - wrapped)
}

fn own_photo(tables: Tables, id: &str) -> rusqlite::Result<Option<PhotoRow>> {
    Ok(tables.photos.get(id)?.filter(|ours| !ours.enclosed))
}

fn is_new_to(collection: &str, ours: Option<&PhotoRow>) -> bool {
    ours.is_none_or(|ours| !ours.notes.collections.contains_key(collection))
}

fn was_removed(tables: Tables, photo: &PhotoRow) -> rusqlite::Result<bool> {
    Ok(tables.removals.has(Removed::Photo(&photo.id))? && tables.photos.get(&photo.id)?.is_none())
}
