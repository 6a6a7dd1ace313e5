//! Keeps a second, larger copy of each photo, which only shaped pieces are cut from.
//!
//! Making it takes longer than the import does. So the import only copies the original file, and the copy is turned
//! into the detail when the app is idle, or when it is first needed.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use photo::{Picture, Progress, Resolution, Size};

use super::files::{DETAIL, ORIGINAL, PictureFiles, ids_in};
use crate::error::{AppError, Result};
use crate::values::built_in::BuiltIn;

#[derive(Default)]
pub(super) struct Details {
    /// The folder has been searched for originals since any was last added.
    is_searched: AtomicBool,
    /// Whoever makes a detail holds this, so that none is made twice.
    making: Mutex<()>,
    /// A table asks for its pieces a sheet at a time, so the last picture of each resolution stays decoded a while.
    recent: [Mutex<Option<Recent>>; 2],
}

struct Recent {
    id: String,
    turns: u8,
    picture: Arc<Picture>,
    was_used: bool,
}

impl Details {
    pub fn expect_originals(&self) {
        self.is_searched.store(false, Ordering::Relaxed);
    }
}

impl PictureFiles {
    pub fn has_detail(&self, id: &str) -> bool {
        self.beside(id, DETAIL).is_some_and(|path| path.exists())
    }

    pub fn awaits_detail(&self, id: &str) -> bool {
        self.beside(id, ORIGINAL).is_some_and(|path| path.exists())
    }

    pub fn bytes_with_detail(&self, id: &str) -> u64 {
        self.bytes(id)
            + self.beside(id, DETAIL).and_then(|path| fs::metadata(path).ok()).map_or(0, |file| file.len())
    }

    /// Gives the size of the picture as it is stored, and not turned.
    pub fn usual_size(&self, id: &str) -> Result<Size> {
        Ok(BuiltIn::named(id).map(BuiltIn::size).or_else(|| self.size(id)).ok_or(AppError::PictureMissing)?)
    }

    /// Gives the size of the sharpest copy that the picture has so far.
    pub fn detailed_size(&self, id: &str) -> Result<Size> {
        let of_file = || Picture::size_of_jpeg(BufReader::new(File::open(self.beside(id, DETAIL)?).ok()?));
        BuiltIn::named(id)
            .map(BuiltIn::detailed_size)
            .or_else(of_file)
            .map_or_else(|| self.usual_size(id), Ok)
    }

    /// Gives the detail's file, after making it if need be.
    pub fn stored_detail(&self, id: &str) -> Option<Vec<u8>> {
        self.make_detail(id, &|_| true);
        fs::read(self.beside(id, DETAIL)?).ok()
    }

    /// Gives the turned picture. A photo with no detail gives its usual copy at either resolution.
    pub fn read_turned(&self, id: &str, turns: u8, resolution: Resolution) -> Result<Arc<Picture>> {
        if !self.has(id) {
            return Err(AppError::PictureMissing.into());
        }
        let mut recent = self.details.recent[usize::from(resolution == Resolution::Detailed)].lock();
        let picture = match recent.take().filter(|recent| recent.id == id && recent.turns == turns) {
            Some(recent) => recent.picture,
            None => {
                let detail = (resolution == Resolution::Detailed).then(|| self.read_detail(id)).flatten();
                detail.map_or_else(|| self.read(id), Ok)?.turned(turns).into()
            }
        };
        Ok(recent.insert(Recent { id: id.into(), turns, picture, was_used: true }).picture.clone())
    }

    /// Frees the decoded pictures that nothing has asked for since this was last called.
    pub fn forget_unused(&self) {
        for mut recent in self.details.recent.iter().filter_map(Mutex::try_lock) {
            recent.take_if(|recent| !std::mem::take(&mut recent.was_used));
        }
    }

    /// Makes up to `most` of the details that are waiting, for as long as `go_on` allows.
    pub fn make_waiting_details(&self, most: usize, go_on: Progress) {
        if self.details.is_searched.fetch_or(true, Ordering::Relaxed) {
            return;
        }
        let waiting = ids_in(self.folder(), &[ORIGINAL]);
        waiting.iter().take(most).take_while(|_| go_on(0.0)).for_each(|id| self.make_detail(id, go_on));
        // An original that cannot be deleted is left for the next launch, or it would keep the processor busy.
        let has_gained = waiting.iter().take(most).any(|id| !self.awaits_detail(id));
        if !go_on(0.0) || (waiting.len() > most && has_gained) {
            self.details.expect_originals();
        }
    }

    /// Turns the photo's original into its detail, if it is still waiting. The original is then deleted, and its
    /// metadata with it.
    pub fn make_detail(&self, id: &str, go_on: Progress) {
        if !self.awaits_detail(id) {
            return;
        }
        let _making = self.details.making.lock();
        let Some((original, detail)) = self.beside(id, ORIGINAL).zip(self.beside(id, DETAIL)) else { return };
        let Ok(file) = File::open(&original) else { return };
        let written = match photo::import_at(Resolution::Detailed, file, go_on) {
            Err(photo::Error::Cancelled) => return,
            Ok(picture) if Some(picture.size()) > self.size(id) => {
                self.write_beside(id, &detail, &picture.to_jpeg())
            }
            Ok(_) => Ok(()),
            Err(error) => Err(io::Error::other(error.to_string())),
        };
        // The original goes even if no detail could be written, or it would hold a full disk's room for good.
        written
            .and(fs::remove_file(original))
            .unwrap_or_else(|error| log::warn!("a photo keeps only its usual size: {error}"));
        // The usual copy may have been standing in for this detail.
        if let Some(mut recent) = self.details.recent[1].try_lock() {
            recent.take_if(|recent| recent.id == id);
        }
    }

    fn read_detail(&self, id: &str) -> Option<Picture> {
        if let Some(built_in) = BuiltIn::named(id) {
            return Some(built_in.detailed_picture());
        }
        let picture = Picture::from_jpeg_at(Resolution::Detailed, &self.stored_detail(id)?).ok();
        if picture.is_none() {
            // With the damaged file gone, adding the photo again mends it.
            fs::remove_file(self.beside(id, DETAIL)?).ok();
        }
        picture
    }
}
