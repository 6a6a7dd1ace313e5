//! What the host does unasked: saving the clock and the backlog, syncing, mending the store, and finding late pars.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use coach::{Budget, Par};

use super::signals::Signals;
use crate::features::{decks, removal};
use crate::host::TIME_FOR_PAR;
use crate::storage::{self, Complete, Condition, Past, PhotoRow, Place, Removed, Rows, Store};
use crate::{Host, HostError, Result, Seat, ledger};

/// The clock is saved and the disk synced this often. A slow sync then still ends within 2 seconds of a move.
const SYNC_TICK: Duration = Duration::from_secs(1);
const CHORE_TICK: Duration = Duration::from_secs(2);
/// A launch deletes so many stray pictures itself, and leaves any more until it is over.
const STRAYS_AT_LAUNCH: usize = 50;
/// An import can bring any number of wins without par, and each search takes seconds.
const LATE_PARS_A_RUN: usize = 100;
/// Opening a damaged file on a full disk copies it, so that is not tried at every tick.
const TICKS_BETWEEN_OPENINGS: usize = 3;

pub(crate) struct Threads {
    signals: Arc<Signals>,
    running: Vec<(Sender<()>, JoinHandle<()>)>,
}

impl Threads {
    /// Slow chores have their own, so that they never delay the clock's saving.
    pub fn start(host: &Host) -> Self {
        let (mut ticks, mut searches) = (0, 0);
        let chores = move |host: &Host| {
            if ticks == 0 {
                host.check_store();
                host.tidy_pictures();
            }
            if ticks % TICKS_BETWEEN_OPENINGS == 0 || host.condition() == Condition::Damaged {
                host.mend_store();
            }
            removal::wipe_if_due(host);
            host.compare_new_decks();
            while searches < LATE_PARS_A_RUN && host.find_late_par() {
                searches += 1;
            }
            ticks += 1;
        };
        Self {
            signals: host.signals.clone(),
            running: vec![
                each_tick(host, SYNC_TICK, Host::save_and_sync),
                each_tick(host, CHORE_TICK, chores),
            ],
        }
    }
}

fn each_tick(
    host: &Host,
    tick: Duration,
    mut work: impl FnMut(&Host) + Send + 'static,
) -> (Sender<()>, JoinHandle<()>) {
    let host = host.handle();
    let (alive, ended) = mpsc::channel();
    let thread = thread::spawn(move || {
        while ended.recv_timeout(tick) == Err(RecvTimeoutError::Timeout) {
            work(&host);
        }
    });
    (alive, thread)
}

impl Drop for Threads {
    fn drop(&mut self) {
        let _no_more_chores = self.signals.await_search();
        for (alive, thread) in self.running.drain(..) {
            drop(alive);
            thread.join().ok();
        }
    }
}

impl Host {
    /// All that the host's own threads do, once and now. Slow.
    pub fn keep_up(&self) {
        self.check_store();
        self.mend_store();
        self.tidy_pictures();
        removal::wipe_if_due(self);
        self.compare_new_decks();
        self.save_and_sync();
        while self.find_late_par() {}
    }

    pub(crate) fn open_store(&self) {
        let notice = self.open_with(Store::open);
        notice.iter().for_each(|notice| log::error!("{notice}"));
        // No Undo outlasts a launch.
        let wiped =
            if removal::is_erasing(self) { removal::finish_erasing(self) } else { removal::wipe(self) };
        wiped.unwrap_or_else(|error| log::error!("{error}"));
        self.tell(notice);
        self.sweep_pictures(STRAYS_AT_LAUNCH).ok();
        self.call_the_roll();
        self.signals.has_new_decks.store(true, Ordering::Relaxed);
    }

    /// A wipe deletes the damaged file, which the notice must then not name.
    fn tell(&self, notice: Option<HostError>) {
        let notice = notice.map(|notice| match notice {
            HostError::SavesSetAside { name } if !self.folder.join(&name).exists() => HostError::SavesMended,
            other => other,
        });
        self.profile.lock().notices.extend(notice);
    }

    /// A restored phone has the saves and no photo. Each returns when it is added again, or its file comes back.
    fn call_the_roll(&self) {
        let mut profile = self.profile.lock();
        let absent = profile.store.write(|rows| {
            if self.files.is_bare() {
                return rows.mark_photos_absent();
            }
            for id in rows.photo_ids_in(Place::Absent)?.iter().filter(|id| self.files.has(id)) {
                rows.set_photo_place(id, Place::Album)?;
            }
            Ok(0)
        });
        if let Ok(count @ 1..) = absent {
            profile.notices.push(HostError::PhotosAbsent { count });
        }
    }

    fn condition(&self) -> Condition {
        self.profile.lock().store.condition()
    }

    fn save_and_sync(&self) {
        self.profile.lock().save_everything(self.clock.now()).ok();
        self.sync_now();
    }

    /// Makes every commit so far outlast a power cut. It holds no lock while it waits for the disk.
    pub(crate) fn sync_now(&self) {
        let needs_sync = std::mem::take(&mut self.profile.lock().store.needs_sync);
        if needs_sync && let Err(error) = storage::sync_log(&self.folder) {
            log::error!("the saves were not synced: {error}");
            self.profile.lock().store.needs_sync = true;
        }
    }

    fn compare_new_decks(&self) {
        let Some(stop) = self.signals.chore_stop() else { return };
        let budget = Budget::unlimited().until(stop);
        if self.signals.has_new_decks.swap(false, Ordering::Relaxed)
            && decks::compare_ahead(self, || budget.is_stopped()) == Ok(false)
        {
            self.signals.has_new_decks.store(true, Ordering::Relaxed);
        }
    }

    /// Whether there is anything to export from, import to or erase. Those commands check it too.
    pub fn check_saves(&self) -> Result<()> {
        self.mend_store();
        self.profile.lock().store.check_open()
    }

    /// Reads every page, without holding up a move.
    pub(crate) fn check_store(&self) {
        let _turn = self.signals.folder.lock();
        if self.condition() == Condition::Sound
            && Store::beside(&self.folder).and_then(|store| store.is_whole()) == Ok(false)
        {
            self.profile.lock().store.report_damage();
        }
    }

    /// Rebuilds a damaged store, or tries again to open one. Moves wait in the backlog meanwhile.
    pub(crate) fn mend_store(&self) {
        let _turn = self.signals.folder.lock();
        let notice = match self.condition() {
            Condition::Sound => None,
            // The player has been told that it is closed.
            Condition::Closed => {
                let notice = self.open_with(Store::open).unwrap_or(HostError::SavesBack);
                (self.condition() == Condition::Sound).then_some(notice)
            }
            Condition::Damaged => {
                let damaged = std::mem::replace(&mut self.profile.lock().store, Store::closed());
                drop(damaged);
                self.open_with(Store::rebuild)
            }
        };
        if notice.is_some() && self.profile.lock().removals.is_empty() {
            // The file may have been upgraded only now, or be a copy of one that awaited its wipe.
            removal::wipe(self).unwrap_or_else(|error| log::error!("{error}"));
        }
        self.tell(notice);
    }

    fn open_with(
        &self,
        open: fn(&std::path::Path, Complete) -> (Store, Option<HostError>),
    ) -> Option<HostError> {
        let (store, notice) = open(&self.folder, &|rows, past| {
            if past == Past::Format1 {
                // Those of format 1 show the middle of a photo, and not its subject.
                self.files.ids().iter().for_each(|(id, _)| self.files.delete_thumbnail(id));
            } else if past != Past::Format2 && !removal::is_erasing(self) {
                self.adopt_pictures(rows)?;
            }
            ledger::complete(rows, past)?;
            removal::finish_older_removals(rows, past, &self.folder)
        });
        if store.condition() == Condition::Sound {
            // Format 2 kept them among the album's photos.
            for id in store.read(|rows| rows.photo_ids_in(Place::Enclosed)).unwrap_or_default() {
                self.files
                    .refile(&id, true)
                    .unwrap_or_else(|error| log::warn!("{id} was not moved: {error}"));
            }
            self.profile.lock().take_store(store, self.clock.now());
        }
        notice
    }

    /// Pictures whose rows are lost get new ones. The album's photos return to it, without their names.
    fn adopt_pictures(&self, rows: Rows) -> rusqlite::Result<()> {
        let listed = rows.photo_ids()?;
        for (id, enclosed) in self.files.ids().into_iter().filter(|(id, _)| !listed.contains(id)) {
            if let Some(size) = self.files.size(&id)
                && !rows.was_removed(Removed::Photo(&id))?
            {
                rows.put_photo(&PhotoRow { id, size, enclosed, ..PhotoRow::default() })?;
            }
        }
        Ok(())
    }

    fn tidy_pictures(&self) {
        if self.condition() == Condition::Sound {
            removal::delete_unused_pictures(self).ok();
        }
        let _turn = self.signals.folder.lock();
        self.sweep_pictures(usize::MAX).unwrap_or_else(|error| log::warn!("{error}"));
    }

    /// Deletes up to so many pictures that no row lists, as a killed import or erase leaves them.
    /// The caller holds the folder's turn.
    pub(crate) fn sweep_pictures(&self, most: usize) -> Result<()> {
        // They may belong to a database that was set aside.
        if self.condition() != Condition::Sound || storage::set_aside_files(&self.folder).next().is_some() {
            return Ok(());
        }
        let listed = self.read(|rows| rows.photo_ids())?;
        let mut strays = self.files.ids().into_iter().filter(|(id, _)| !listed.contains(id)).take(most);
        Ok(strays.try_for_each(|(id, _)| self.files.delete(&id)).map_err(HostError::saving)?)
    }

    /// Gives one win the par that was not known when it was made, and says whether it did.
    fn find_late_par(&self) -> bool {
        let found = || -> Result<bool> {
            let Some(stop) = self.signals.chore_stop() else { return Ok(false) };
            let wins =
                self.profile.lock().store.read(|rows| rows.wins_without_par(LATE_PARS_A_RUN as u32))?;
            for win in wins {
                let replay = self.profile.lock().store.read(|rows| rows.replay(win.id))?;
                let Some(Ok((seat, mut attempt))) = replay.as_ref().map(Seat::restore) else { continue };
                let budget = Budget::unlimited().until(stop);
                coach::prepare(&attempt.deal.position, &budget);
                attempt.deal.par =
                    Some(Par::of(&coach::solve(&attempt.deal.position, &budget.within(TIME_FOR_PAR))));
                if budget.is_stopped() {
                    break;
                }
                let mut profile = self.profile.lock();
                profile.store.write(|rows| ledger::add_par(rows, &win, &seat, &attempt))?;
                if let Some(game) = profile.games.get_mut(&seat).filter(|game| game.attempt.id == win.id) {
                    game.attempt.deal.par = game.attempt.deal.par.or(attempt.deal.par);
                    profile.save(&seat, self.clock.now());
                }
                return Ok(true);
            }
            Ok(false)
        };
        found().unwrap_or(false)
    }
}
