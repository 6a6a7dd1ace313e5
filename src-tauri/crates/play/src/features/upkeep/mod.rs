//! The app's background work: opening and mending the database, saving and syncing, and tidying up.

mod late_pars;
mod opening;

use std::collections::BTreeMap;
use std::time::Duration;

pub use self::opening::check_saves;
pub(crate) use self::opening::{check_for_damage, open};
use crate::app::Job;
use crate::error::Result;
use crate::features::{decks, removal};
use crate::storage::Condition;

/// The clock is saved and the disk synced this often, so that even a slow sync ends within 2 seconds of a move.
pub(crate) const SYNC_INTERVAL: Duration = Duration::from_secs(1);
pub(crate) const CHORE_INTERVAL: Duration = Duration::from_secs(2);
/// Opening a damaged file on a full disk copies it, so that is not tried in every round.
const ROUNDS_BETWEEN_OPENINGS: usize = 3;
/// Each takes about a second, and the other chores wait meanwhile.
const DETAILS_A_ROUND: usize = 8;

/// The slow part of the upkeep, which runs in rounds.
#[derive(Default)]
pub(crate) struct Chores {
    rounds: usize,
    pars_found: usize,
}

impl Chores {
    pub fn run(&mut self, job: &Job) {
        if self.rounds == 0 {
            check_for_damage(job);
        }
        if self.rounds.is_multiple_of(ROUNDS_BETWEEN_OPENINGS)
            || opening::condition(job) == Condition::Damaged
        {
            opening::mend(&job.lock_folder());
        }
        if self.rounds == 0 {
            removal::delete_unused_pictures(&job.lock_folder()).unwrap_or_else(|error| log::warn!("{error}"));
        }
        removal::wipe_if_due(&job.lock_folder()).ok();
        job.pictures().forget_unused();
        decks::compare_new_decks(job);
        if let Some(budget) = job.idle_budget() {
            job.pictures().make_waiting_details(DETAILS_A_ROUND, &|_| !budget.is_stopped());
        }
        while self.pars_found < late_pars::MOST_A_RUN && late_pars::find_one(job).unwrap_or(false) {
            self.pars_found += 1;
        }
        self.rounds += 1;
    }
}

/// Does all that the upkeep's threads do, once and now.
pub fn keep_up(job: &Job) {
    Chores::default().run(job);
    save_and_sync(job);
}

/// Stops the clock and gets every save onto the disk, as the app may not run again.
pub fn suspend(job: &Job) {
    job.with_state(|state| state.pause_all_but(None));
    save_and_sync(job);
    // A backup may copy the database without its log, so the log is moved into it unless another job is busy there.
    if let Some(lock) = job.try_locking_folder().filter(|_| opening::condition(job) == Condition::Sound) {
        lock.side_database().iter().for_each(|database| database.checkpoint());
    }
}

/// Saves the running clock and whatever the disk has refused so far, and syncs it all.
pub(crate) fn save_and_sync(job: &Job) {
    job.with_state(|state| state.save_everything()).ok();
    job.sync();
}

/// Reads back the pragmas of the connection that saves moves, and then those of the one that slow jobs use.
pub fn pragmas(job: &Job) -> Result<[BTreeMap<&'static str, String>; 2]> {
    Ok([job.with_state(|state| state.database.pragmas())?, job.lock_folder().side_database()?.pragmas()?])
}
