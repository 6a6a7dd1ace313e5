//! Writes a photo that has been read into the album, and into its collection.

use super::decoding::Decoded;
use super::destination::Destination;
use super::keep_todays_picture;
use crate::app::Job;
use crate::error::Result;
use crate::features::postcards;
use crate::pictures::id_of;
use crate::storage::{PhotoRow, Removed};
use crate::values::{Notes, PictureInfo};

/// What reading a file gave.
pub(super) enum Read {
    /// A file from a folder comes with its hash.
    Decoded(Box<Decoded>, Option<Vec<u8>>),
    /// The file has been added before, and became the photo with this id.
    Known(String),
}

pub(super) enum Kept {
    Photo { info: PictureInfo, was_known: bool },
    Postcard { slot: String },
    LeftOut,
}

pub(super) fn keep(job: &Job, read: Read, name: &str, destination: &Destination) -> Result<Kept> {
    // An erase cancels this job and then locks the folder, so it finds each photo either whole or not begun.
    let lock = job.lock_folder();
    job.progress.check()?;
    job.with_state(|state| state.database.check_open())?;
    keep_todays_picture(job);
    let (photo, digest) = match read {
        Read::Known(id) => match job.read(|tables| tables.photos.get(&id))? {
            Some(photo) => (photo, None),
            None => return Ok(Kept::LeftOut),
        },
        Read::Decoded(decoded, digest) => {
            let Decoded { size, files, taken_on, original, postcard } = *decoded;
            let photo = PhotoRow { id: id_of(&files.0), size, ..PhotoRow::default() };
            let card = postcard.as_ref().map(|(id, _)| postcards::text_id(*id));
            let thing = card.as_deref().map_or(Removed::Photo(&photo.id), Removed::Postcard);
            if destination.is_folder_added_again() && job.read(|tables| tables.removals.has(thing))? {
                return Ok(Kept::LeftOut);
            }
            // The files come first, so that no row lists a picture that is not there.
            let mut batch = job.pictures().batch()?;
            batch.add_picture(files, postcard.is_some())?;
            if let Some(mut original) = original.filter(|_| !job.pictures().has_detail(&photo.id)) {
                batch.add_original(&photo.id, &mut original)?;
            }
            batch.keep()?;
            if let Some((id, message)) = postcard {
                return postcards::keep(&lock, id, message, photo).map(|slot| Kept::Postcard { slot });
            }
            (PhotoRow { notes: Notes { taken_on, ..Notes::default() }, ..photo }, digest)
        }
    };
    let now = job.clock().timestamp();
    let is_new = job.write(|tables| {
        let added_at = now.max(tables.photos.last_added_at()? + 1);
        tables.removals.forget(Removed::Photo(&photo.id))?;
        // A photo that is here keeps its name, its rotation and its place in the album.
        let here = tables.photos.get(&photo.id)?.filter(|here| !here.enclosed && !here.name.is_empty());
        let row = here.unwrap_or(PhotoRow { name: name.into(), added_at, ..photo.clone() });
        let is_new = tables.photos.merge(&PhotoRow { notes: photo.notes.clone(), ..row })?;
        digest.iter().try_for_each(|digest| tables.photos.put_source(digest, &photo.id))?;
        destination.file(tables, &photo.id, added_at).map(|()| is_new)
    })?;
    destination.note_filed();
    Ok(Kept::Photo { info: job.picture(&photo.id)?, was_known: !is_new })
}
