//! Shares memory between imports that run at once. Each waits its turn for what it needs.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::memory::{Need, area};
use crate::{Error, Progress, Size};

/// Imports may hold this much together. One that needs more runs alone.
const SHARED_BYTES: u64 = 150_000_000;
/// A photo this large runs alone however little it holds.
const HUGE_PIXELS: f64 = 40e6;
/// A waiting import asks this often whether to go on.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub(crate) struct MemoryPool {
    state: Mutex<PoolState>,
    changed: Condvar,
}

struct PoolState {
    held_bytes: u64,
    /// Imports are served in the order they came, so that small photos cannot starve a large one.
    queue: VecDeque<u64>,
    tickets_given: u64,
}

impl MemoryPool {
    pub const fn new() -> Self {
        let state = PoolState { held_bytes: 0, queue: VecDeque::new(), tickets_given: 0 };
        Self { state: Mutex::new(state), changed: Condvar::new() }
    }

    pub fn share<'a>(&'a self, progress: Progress<'a>) -> Share<'a> {
        Share { pool: self, progress, bytes: 0, ticket: None }
    }

    fn state(&self) -> MutexGuard<'_, PoolState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A share is one import's part of the pool. It is given back on drop.
pub(crate) struct Share<'a> {
    pool: &'a MemoryPool,
    progress: Progress<'a>,
    bytes: u64,
    ticket: Option<u64>,
}

impl Share<'_> {
    /// Refuses a need that is over the budget, and otherwise waits until the memory is free.
    pub fn reserve(&mut self, need: Need) -> Result<(), Error> {
        need.check()?;
        self.reserve_checked(need.size, need.peak_bytes())
    }

    /// Reserves the whole pool, for a decoder whose need is only an estimate.
    pub fn reserve_all(&mut self, need: Need) -> Result<(), Error> {
        need.check()?;
        self.reserve_checked(need.size, SHARED_BYTES as f64)
    }

    /// Reserves memory for a picture whose steps have each passed [`Need::check`].
    pub fn reserve_checked(&mut self, size: Size, peak_bytes: f64) -> Result<(), Error> {
        let least = if area(size) >= HUGE_PIXELS { SHARED_BYTES } else { 0 };
        self.hold(least.max(peak_bytes as u64))?;
        self.leave_queue();
        Ok(())
    }

    /// Waits for memory for a file that must be read before its need is known. The import stays at the head
    /// of the queue until [`Self::reserve`], so no two imports can each wait for what the other holds.
    pub fn hold(&mut self, bytes: u64) -> Result<(), Error> {
        let mut state = self.pool.state();
        if self.ticket.is_none() {
            // A second attempt first gives back what the first one held.
            state.held_bytes -= std::mem::take(&mut self.bytes);
            let ticket = state.tickets_given;
            state.tickets_given += 1;
            state.queue.push_back(ticket);
            self.ticket = Some(ticket);
        }
        loop {
            let others = state.held_bytes - self.bytes;
            if state.queue.front() == self.ticket.as_ref() && (others == 0 || others + bytes <= SHARED_BYTES)
            {
                (state.held_bytes, self.bytes) = (others + bytes, bytes);
                return Ok(());
            }
            drop(self.pool.changed.wait_timeout(state, POLL_INTERVAL));
            if !(self.progress)(0.0) {
                return Err(Error::Cancelled);
            }
            state = self.pool.state();
        }
    }

    fn leave_queue(&mut self) {
        let ticket = self.ticket.take();
        self.pool.state().queue.retain(|&waiting| Some(waiting) != ticket);
        self.pool.changed.notify_all();
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        self.pool.state().held_bytes -= self.bytes;
        self.leave_queue();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;
    use crate::raster::Model;

    /// This cancels an import as soon as it has to wait.
    const NEVER_WAIT: Progress = &|_| false;

    fn megabytes(count: u32) -> Need {
        Need {
            other_bytes: f64::from(count) * 1e6,
            ..Need::new(crate::Resolution::Usual, (100, 100), Model::Rgb, 0.0)
        }
    }

    #[test]
    fn imports_run_together_while_they_fit() {
        let pool = MemoryPool::new();
        let [mut first, mut second] = [(); 2].map(|()| pool.share(NEVER_WAIT));
        assert_eq!([first.reserve(megabytes(60)), second.reserve(megabytes(60))], [Ok(()), Ok(())]);
        assert_eq!(pool.share(NEVER_WAIT).reserve(megabytes(60)), Err(Error::Cancelled));
        drop(first);
        assert_eq!(pool.share(NEVER_WAIT).reserve(megabytes(60)), Ok(()));
    }

    #[test]
    fn one_that_is_reading_its_file_may_grow_to_the_whole_pool() {
        let pool = MemoryPool::new();
        let mut reading = pool.share(NEVER_WAIT);
        assert_eq!(reading.hold(1000), Ok(()));
        assert_eq!(pool.share(NEVER_WAIT).hold(1000), Err(Error::Cancelled));
        assert_eq!(reading.reserve(megabytes(290)), Ok(()));
    }

    #[test]
    fn a_small_import_does_not_overtake_a_large_one() {
        let pool = MemoryPool::new();
        let mut running = pool.share(NEVER_WAIT);
        running.reserve(megabytes(10)).unwrap();
        let (running, was_overtaken) = (Mutex::new(Some(running)), AtomicBool::new(false));
        let while_waiting = |_| {
            was_overtaken.store(pool.share(NEVER_WAIT).reserve(megabytes(1)).is_ok(), Ordering::Relaxed);
            running.lock().unwrap().take().is_some()
        };
        assert_eq!(pool.share(&while_waiting).reserve(megabytes(200)), Ok(()));
        assert!(running.lock().unwrap().is_none() && !was_overtaken.load(Ordering::Relaxed));
    }
}
