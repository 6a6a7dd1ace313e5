//! What the host does unasked: saving the clock and the backlog, mending the store, and finding late pars.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use coach::{Budget, Par};

use super::Host;
use super::coaching::TIME_FOR_PAR;
use crate::store::{self, Complete, Condition, Past, PhotoRow, Rows, Store};
use crate::{HostError, Result, Seat, ledger};

/// A kill costs the clock this much at most.
const TICK: Duration = Duration::from_secs(2);
/// A launch deletes so many stray pictures itself, and leaves any more until it is over.
const STRAYS_AT_LAUNCH: usize = 50;
/// An import can bring any number of wins without par, and each search takes seconds.
const LATE_PARS_A_RUN: usize = 100;
/// Opening a damaged file on a full disk copies it, so that is not tried at every tick.
const TICKS_BETWEEN_OPENINGS: usize = 3;

pub(super) struct Threads {
    signals: Arc<super::Signals>,
    running: Vec<(Sender<()>, JoinHandle<()>)>,
}

impl Threads {
    /// Slow chores have their own, so that they never delay the clock's saving.
    pub fn start(host: &Host) -> Self {
        let (mut ticks, mut searches) = (0, 0);
        let chores = move |host: &Host| {
            if ticks == 0 {
                host.check_store();
                host.sweep_pictures(usize::MAX);
            }
            if ticks % TICKS_BETWEEN_OPENINGS == 0 || host.condition() == Condition::Damaged {
                host.mend_store();
            }
            while searches < LATE_PARS_A_RUN && host.find_late_par() {
                searches += 1;
            }
            ticks += 1;
        };
        Self {
            signals: host.signals.clone(),
            running: vec![each_tick(host, Host::save_clock), each_tick(host, chores)],
        }
    }
}

fn each_tick(host: &Host, mut work: impl FnMut(&Host) + Send + 'static) -> (Sender<()>, JoinHandle<()>) {
    let Host { profile, clock, folder, files, signals, .. } = host;
    let (profile, clock, folder, files, signals) =
        (profile.clone(), clock.clone(), folder.clone(), files.clone(), signals.clone());
    let host = Host { profile, clock, folder, files, signals, threads: None };
    let (alive, ended) = mpsc::channel();
    let thread = thread::spawn(move || {
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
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
        self.sweep_pictures(usize::MAX);
        self.save_clock();
        while self.find_late_par() {}
    }

    pub(super) fn open_store(&self) {
        let notice = self.open_with(Store::open);
        notice.iter().for_each(|notice| log::error!("{notice}"));
        self.profile.lock().notices.extend(notice);
        // Removal can be undone until the app closes, so the files go now.
        let purged = self.profile.lock().store.write(|rows| {
            rows.purge_decks().and_then(|()| rows.purge_postcards()).and_then(|()| rows.purge_photos())
        });
        purged.unwrap_or_default().iter().for_each(|id| self.files.delete(id));
        self.sweep_pictures(STRAYS_AT_LAUNCH);
        self.call_the_roll();
    }

    /// A restored phone has the saves and no photo. Each returns when it is added again, or its file comes back.
    fn call_the_roll(&self) {
        let mut profile = self.profile.lock();
        let absent = profile.store.write(|rows| {
            if self.files.is_bare() {
                return rows.mark_photos_absent();
            }
            for id in rows.absent_photos()?.iter().filter(|id| self.files.bytes(id) > 0) {
                rows.set_photo_removed(id, false)?;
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

    fn save_clock(&self) {
        self.profile.lock().save_everything(self.clock.now()).ok();
    }

    /// Reads every page, without holding up a move.
    pub(super) fn check_store(&self) {
        let _turn = self.signals.folder.lock();
        if self.condition() == Condition::Sound
            && Store::beside(&self.folder).and_then(|store| store.is_whole()) == Ok(false)
        {
            self.profile.lock().store.report_damage();
        }
    }

    /// Rebuilds a damaged store, or tries again to open one. Moves wait in the backlog meanwhile.
    pub(super) fn mend_store(&self) {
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
        self.profile.lock().notices.extend(notice);
    }

    fn open_with(
        &self,
        open: fn(&std::path::Path, Complete) -> (Store, Option<HostError>),
    ) -> Option<HostError> {
        let (store, notice) = open(&self.folder, &|rows, past| {
            if past == Past::OlderFormat {
                // Those of format 1 show the middle of a photo, and not its subject.
                self.files.ids().iter().for_each(|id| self.files.delete_thumbnail(id));
            } else if !self.is_erasing() {
                self.adopt_pictures(rows)?;
            }
            ledger::complete(rows, past)
        });
        if store.condition() == Condition::Sound {
            self.profile.lock().take_store(store, self.clock.now());
        }
        notice
    }

    /// Photos whose rows are lost return to the library, without their names.
    fn adopt_pictures(&self, rows: Rows) -> rusqlite::Result<()> {
        let listed = rows.photo_ids()?;
        for id in self.files.ids().into_iter().filter(|id| !listed.contains(id)) {
            if let Some(size) = self.files.size(&id) {
                rows.merge_photo(&PhotoRow { id, name: String::new(), size, turns: 0, removed: false })?;
            }
        }
        Ok(())
    }

    /// Deletes up to so many pictures that no row lists, as a killed import or erase leaves them.
    fn sweep_pictures(&self, most: usize) {
        let _turn = self.signals.folder.lock();
        let is_erasing = self.is_erasing();
        // They may belong to a database that was set aside.
        if self.condition() != Condition::Sound
            || (!is_erasing && store::set_aside_files(&self.folder).next().is_some())
        {
            return;
        }
        let Ok(listed) = self.profile.lock().store.read(|rows| rows.photo_ids()) else { return };
        let strays = || self.files.ids().into_iter().filter(|id| !listed.contains(id));
        strays().take(most).for_each(|id| self.files.delete(&id));
        if is_erasing && strays().next().is_none() {
            self.finish_erasing()
                .unwrap_or_else(|error| log::error!("an erase is still unfinished: {error}"));
        }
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
