//! Keeps the marker file that tells a launch that an erase was cut short, and does the wipe that ends an erase.

use std::fs;

use super::wipe;
use crate::app::FolderLock;
use crate::error::{AppError, Error, Result};

/// This empty file exists from before the rows are deleted until the last picture is.
const UNFINISHED: &str = "parfour.erasing";

/// A full disk must not stop an erase. If the marker cannot be written, unlisted pictures are still deleted later.
pub(crate) fn begin_erasing(lock: &FolderLock) {
    fs::write(lock.folder().join(UNFINISHED), []).unwrap_or_else(|error| log::warn!("{UNFINISHED}: {error}"));
}

pub(crate) fn give_up_erasing(lock: &FolderLock) {
    fs::remove_file(lock.folder().join(UNFINISHED)).ok();
}

pub(crate) fn is_erasing(lock: &FolderLock) -> bool {
    lock.folder().join(UNFINISHED).exists()
}

/// Wipes the disk once the rows have gone.
pub(crate) fn finish_erasing(lock: &FolderLock) -> Result<()> {
    wipe::demand_wipe(lock.folder()).map_err(partly_erased)?;
    wipe::wipe(lock).map_err(|error| match error {
        Error::App(AppError::NotWiped { reason }) => partly_erased(reason),
        other => partly_erased(other),
    })?;
    if is_erasing(lock) {
        fs::remove_file(lock.folder().join(UNFINISHED)).map_err(partly_erased)
    } else {
        Ok(())
    }
}

fn partly_erased(cause: impl std::fmt::Display) -> Error {
    AppError::PartlyErased { reason: cause.to_string() }.into()
}
