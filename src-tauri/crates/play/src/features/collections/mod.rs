//! Collections are named sets of photos. A photo can be in several of them, or in none.

mod captions;
mod gifts;
mod listing;

pub(crate) use self::captions::{OF_CAPTIONS, follow_captions};
pub use self::captions::{Reward, reward, set_caption};
pub use self::gifts::{GiftFile, GiftTaken, export_collection};
pub(crate) use self::gifts::{describe_gift, import_gift};
pub(crate) use self::listing::{BUILT_IN, Listing, Photo};
use crate::app::{App, Job};
use crate::error::{AppError, Result};
use crate::storage::{CollectionRow, Removed, Tables};
use crate::values::{checked_line, new_text_id};

/// Makes an empty collection, and gives its id.
pub fn make_collection(job: &Job, name: &str) -> Result<String> {
    let (lock, now) = (job.lock_folder(), job.clock().timestamp());
    let (id, name) = (new_text_id(), free_name(job, name, None)?);
    lock.write(|tables| add(tables, &id, &name, now)).map(|()| id)
}

pub fn rename_collection(job: &Job, id: &str, name: &str) -> Result<()> {
    let (lock, now) = (job.lock_folder(), job.clock().timestamp());
    let (row, name) = (find(job, id)?, free_name(job, name, Some(id))?);
    // The name counts as later than the last one, even if another device's clock was ahead.
    lock.write(|tables| {
        tables.collections.merge(&CollectionRow { name, named_at: now.max(row.named_at + 1), ..row })
    })
}

/// Takes photos out of one collection and puts them into another. Either may be absent.
pub fn move_photos(job: &Job, photos: &[String], from: Option<&str>, to: Option<&str>) -> Result<()> {
    let (lock, now) = (job.lock_folder(), job.clock().timestamp());
    to.map(|id| find(job, id)).transpose()?;
    let changes = || [(from, false), (to, true)].into_iter().filter_map(|(id, is_in)| Some((id?, is_in)));
    lock.write(|tables| {
        photos.iter().try_for_each(|photo| {
            let edited = tables.photos.edit_notes(photo, |notes| {
                changes().for_each(|(id, is_in)| notes.set_membership(id, is_in, now));
            });
            edited.map(drop)
        })
    })
}

/// Gives the oldest collection of this name, since the others show with a number.
pub(crate) fn named(tables: Tables, name: &str) -> rusqlite::Result<Option<CollectionRow>> {
    let name = games::tidy(name);
    Ok(tables.collections.all()?.into_iter().rfind(|row| games::tidy(&row.name) == name))
}

pub(crate) fn add(tables: Tables, id: &str, name: &str, now: i64) -> rusqlite::Result<()> {
    let added_at = now.max(tables.collections.all()?.first().map_or(0, |newest| newest.added_at + 1));
    tables.removals.forget(Removed::Collection(id))?;
    tables.collections.merge(&CollectionRow { id: id.into(), added_at, named_at: 0, name: name.into() })
}

fn find(app: &App, id: &str) -> Result<CollectionRow> {
    Ok(app.read(|tables| tables.collections.get(id))?.ok_or(AppError::CollectionRemoved)?)
}

/// Tidies a name, and refuses it if it is empty or belongs to a collection other than `own`.
fn free_name(app: &App, name: &str, own: Option<&str>) -> Result<String> {
    let name = checked_line(name)?;
    if games::tidy(&name).is_empty() {
        return Err(AppError::NameMissing.into());
    }
    match app.read(|tables| named(tables, &name))?.filter(|other| Some(&other.id[..]) != own) {
        Some(other) => Err(AppError::NameTaken { name: other.name }.into()),
        None => Ok(name),
    }
}
