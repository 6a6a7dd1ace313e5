//! Erasing all of the player's data.

use crate::app::Job;
use crate::error::{AppError, Result};
use crate::features::{removal, upkeep};
use crate::storage::Database;

/// Deletes all rows in one step, and then the files. If the app is killed first, the next launch deletes the rest.
pub fn erase_data(job: &Job) -> Result<()> {
    job.cancel_others();
    upkeep::check_saves(job)?;
    let lock = job.lock_folder();
    removal::begin_erasing(&lock);
    // The database is taken out of the state, so that no move waits while it is emptied.
    let mut database = job.with_state(|state| std::mem::replace(&mut state.database, Database::closed()));
    if let Err(error) = database.erase() {
        job.with_state(|state| state.take_database(database));
        removal::give_up_erasing(&lock);
        log::error!("erasing failed: {error}");
        return Err(AppError::NotErased { reason: error.to_string() }.into());
    }
    job.with_state(|state| state.start_afresh(database));
    job.pictures().delete_all().map_err(|error| AppError::PartlyErased { reason: error.to_string() })?;
    removal::finish_erasing(&lock)
}
