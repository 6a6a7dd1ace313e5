//! Erasing the player's data. The rows go in one step; if the files are not all deleted, a later launch deletes them.

use std::{fs, io};

use super::wipe;
use crate::host::Profile;
use crate::storage::Store;
use crate::{Error, Host, HostError, Result};

/// This file is there from before the rows go until the last picture has gone.
const UNFINISHED: &str = "parfour.erasing";

/// Slow.
pub fn erase_data(host: &Host) -> Result<()> {
    host.cancel_import();
    crate::features::transfer::cancel(host);
    host.check_saves()?;
    let _turn = host.signals.folder.lock();
    // Without it, the pictures that no row lists are still swept. So a full disk need not stop the erase.
    fs::write(host.folder.join(UNFINISHED), []).unwrap_or_else(|error| log::warn!("{UNFINISHED}: {error}"));
    if let Err(error) = erase_rows(&mut host.profile.lock()) {
        fs::remove_file(host.folder.join(UNFINISHED)).ok();
        log::error!("erasing failed: {error}");
        return Err(HostError::NotErased { reason: error.to_string() }.into());
    }
    host.files.delete_all().map_err(partly_erased)?;
    finish_erasing(host)
}

fn erase_rows(profile: &mut Profile) -> rusqlite::Result<()> {
    profile.store.erase()?;
    *profile = Profile::new(std::mem::replace(&mut profile.store, Store::closed()));
    Ok(())
}

pub(crate) fn is_erasing(host: &Host) -> bool {
    host.folder.join(UNFINISHED).exists()
}

/// Wipes the disk once the rows have gone. The caller holds the folder's turn. Slow.
pub(crate) fn finish_erasing(host: &Host) -> Result<()> {
    wipe::demand_wipe(&host.folder).map_err(partly_erased)?;
    wipe::wipe(host).map_err(|error| match error {
        Error::Host(HostError::NotWiped { reason }) => HostError::PartlyErased { reason }.into(),
        other => partly_erased(io::Error::other(other)),
    })?;
    if is_erasing(host) {
        fs::remove_file(host.folder.join(UNFINISHED)).map_err(partly_erased)
    } else {
        Ok(())
    }
}

fn partly_erased(cause: io::Error) -> Error {
    HostError::PartlyErased { reason: cause.to_string() }.into()
}
