//! How slow commands take turns, and tell each other to stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use coach::Stop;
use parking_lot::{Mutex, MutexGuard};

use crate::{HostError, Result};

#[derive(Default)]
pub(crate) struct Signals {
    /// Held by whatever works on the folder as a whole, and taken before the profile's lock. No quick command needs it.
    pub folder: Mutex<()>,
    /// Something that can no longer be undone is still on the disk.
    pub is_wipe_due: AtomicBool,
    /// Decks may have come whose photos have not been compared yet.
    pub has_new_decks: AtomicBool,
    pub review_stop: Mutex<Stop>,
    pub photo_imports: Cancellations,
    pub transfers: Cancellations,
    /// How far the export or import in hand has got, in percent.
    pub transfer_progress: Mutex<Option<u8>>,
    searches: Mutex<Searches>,
}

/// A job stops once this is no longer what it was at its start.
#[derive(Default)]
pub(crate) struct Cancellations(AtomicU64);

impl Cancellations {
    pub fn cancel(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    /// Gives the test of whether a job that starts now is cancelled.
    pub fn watch(&self) -> impl Fn() -> bool {
        let start = self.0.load(Ordering::Relaxed);
        move || self.0.load(Ordering::Relaxed) != start
    }
}

#[derive(Default)]
struct Searches {
    awaited: usize,
    /// A game in which only the time counts is on screen.
    is_racing: bool,
    chore_stop: Stop,
}

/// While one is held, the player is waiting for the coach.
pub(crate) struct AwaitedSearch<'a>(&'a Signals);

impl Drop for AwaitedSearch<'_> {
    fn drop(&mut self) {
        self.0.searches.lock().awaited -= 1;
    }
}

impl Signals {
    pub fn await_search(&self) -> AwaitedSearch<'_> {
        let mut searches = self.searches.lock();
        searches.awaited += 1;
        searches.chore_stop.raise();
        AwaitedSearch(self)
    }

    pub fn set_racing(&self, is_racing: bool) {
        let mut searches = self.searches.lock();
        if is_racing && !searches.is_racing {
            searches.chore_stop.raise();
        }
        searches.is_racing = is_racing;
    }

    /// For a search that nobody waits for. None while the coach is busy, and raised as soon as it is wanted.
    pub fn chore_stop(&self) -> Option<Stop> {
        let searches = self.searches.lock();
        (searches.awaited == 0 && !searches.is_racing).then(|| searches.chore_stop.clone())
    }

    pub fn start_transfer(&self) -> Transfer<'_> {
        let is_cancelled = Box::new(self.transfers.watch());
        Transfer { _turn: self.folder.lock(), signals: self, is_cancelled, done: 0, total: 0 }
    }
}

/// An export or an import of everything.
pub(crate) struct Transfer<'a> {
    _turn: MutexGuard<'a, ()>,
    signals: &'a Signals,
    is_cancelled: Box<dyn Fn() -> bool + 'a>,
    done: u64,
    pub total: u64,
}

impl Transfer<'_> {
    /// Fails once the player has cancelled.
    pub fn advance(&mut self, work: u64) -> Result<()> {
        self.done += work;
        *self.signals.transfer_progress.lock() = Some((100 * self.done / self.total.max(1)).min(100) as u8);
        if (self.is_cancelled)() { Err(HostError::TransferCancelled.into()) } else { Ok(()) }
    }
}

impl Drop for Transfer<'_> {
    fn drop(&mut self) {
        *self.signals.transfer_progress.lock() = None;
    }
}
