//! Erasing the player's data. The rows go in one step; if the files are not all deleted, a later launch deletes them.

use std::{fs, io};

use super::Host;
use super::profile::Profile;
use crate::store::{self, Store};
use crate::{HostError, Result};

/// This file is there from before the rows go until the last picture has gone.
const UNFINISHED: &str = "parfour.erasing";

impl Host {
    /// Slow.
    pub fn erase_data(&self) -> Result<()> {
        self.cancel_import();
        self.cancel_transfer();
        self.check_saves()?;
        let _turn = self.signals.folder.lock();
        // Without it, the pictures that no row lists are still swept. So a full disk need not stop the erase.
        fs::write(self.folder.join(UNFINISHED), [])
            .unwrap_or_else(|error| log::warn!("{UNFINISHED}: {error}"));
        if let Err(error) = self.erase_rows() {
            fs::remove_file(self.folder.join(UNFINISHED)).ok();
            log::error!("erasing failed: {error}");
            return Err(HostError::NotErased { reason: error.to_string() }.into());
        }
        // The old pages stay in the file until the log has been moved into it.
        if let Ok(beside) = Store::beside(&self.folder) {
            beside.checkpoint_aside();
        }
        self.profile.lock().store.checkpoint();
        let deleted = self.files.delete_all().and_then(|()| self.finish_erasing());
        Ok(deleted.map_err(|error| HostError::PartlyErased { reason: error.to_string() })?)
    }

    fn erase_rows(&self) -> rusqlite::Result<()> {
        let mut profile = self.profile.lock();
        profile.store.erase()?;
        *profile = Profile::new(std::mem::replace(&mut profile.store, Store::closed()));
        Ok(())
    }

    pub(super) fn is_erasing(&self) -> bool {
        self.folder.join(UNFINISHED).exists()
    }

    /// Once the pictures have gone.
    pub(super) fn finish_erasing(&self) -> io::Result<()> {
        store::set_aside_files(&self.folder).try_for_each(fs::remove_file)?;
        if self.is_erasing() { fs::remove_file(self.folder.join(UNFINISHED)) } else { Ok(()) }
    }
}
