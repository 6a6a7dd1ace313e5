//! Checks an export's rows one by one, since the file may have been damaged or edited.

use crate::error::{AppError, Result};
use crate::storage::archive::damaged;
use crate::storage::{CollectionRow, PhotoRow};
use crate::values::{KeptDeck, LARGEST_NUMBER, MAX_NAME_CHARS, PuzzleSize, checked_line, is_photo_id};

pub(super) fn check(is_sound: bool) -> Result<()> {
    if is_sound { Ok(()) } else { Err(AppError::ArchiveDamaged.into()) }
}

/// A later change is stamped one past the time before it, so an imported time must leave room to count upwards.
pub(super) fn bounded(time: i64) -> i64 {
    time.clamp(0, LARGEST_NUMBER / 2)
}

pub(super) fn checked_deck(kept: KeptDeck) -> Result<KeptDeck> {
    check(!kept.origin().is_empty())?;
    Ok(KeptDeck { deck: kept.deck.checked().map_err(damaged)?, added_at: bounded(kept.added_at), ..kept })
}

pub(super) fn checked_collection(
    CollectionRow { id, added_at, named_at, name }: CollectionRow,
) -> Result<CollectionRow> {
    let name = checked_line(&name).map_err(damaged)?;
    // A collection's id is a hash like a photo's, so it is safe in a route.
    check(is_photo_id(&id) && !name.is_empty())?;
    Ok(CollectionRow { id, added_at: bounded(added_at), named_at: bounded(named_at), name })
}

pub(super) fn checked_photo(mut photo: PhotoRow) -> Result<PhotoRow> {
    check(is_photo_id(&photo.id) && photo.turns < 4 && photo.notes.wrapped.is_none_or(PuzzleSize::is_sound))?;
    if let Some(caption) = &mut photo.notes.caption {
        (caption.at, caption.text) = (bounded(caption.at), checked_line(&caption.text).map_err(damaged)?);
    }
    photo.notes.collections.values_mut().for_each(|membership| {
        (membership.at, membership.first_at) = (bounded(membership.at), membership.first_at.map(bounded));
    });
    let name = photo.name.chars().take(MAX_NAME_CHARS).collect();
    Ok(PhotoRow { name, added_at: bounded(photo.added_at), turned_at: bounded(photo.turned_at), ..photo })
}
