//! Limits the time and threads of a search, and cancels it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A stop tells a search that its answer is no longer wanted. Clones share one signal.
#[derive(Debug, Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Stops every search that holds a clone. This handle then gets a new signal, for later searches.
    pub fn raise(&mut self) {
        std::mem::take(self).0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A budget limits the time and the threads that a search may use.
#[derive(Debug, Clone)]
pub struct Budget {
    deadline: Option<Instant>,
    heeds_time: bool,
    pub(crate) threads: usize,
    stop: Stop,
    /// This cancels the building of tables. It is separate from `stop`, because later searches may want them.
    pub(crate) tables_stop: Stop,
}

impl Budget {
    /// This is the longest that a player waits for a hint.
    pub const HINT: Duration = Duration::from_millis(950);
    /// More threads would run on a phone's slow cores, which add more heat than speed.
    const MAX_THREADS: usize = 4;

    pub fn unlimited() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            deadline: None,
            heeds_time: true,
            threads: cores.min(Self::MAX_THREADS),
            stop: Stop::default(),
            tables_stop: Stop::default(),
        }
    }

    /// Makes a budget that ignores every time limit, so that a search gives the same answer on a busy
    /// machine.
    pub fn untimed() -> Self {
        Self { heeds_time: false, ..Self::unlimited() }
    }

    /// Returns a budget that ends `time` from now, or when this one does if that is sooner.
    pub fn within(&self, time: Duration) -> Self {
        let time = self.left().map_or(time, |left| left.min(time));
        Self { deadline: self.heeds_time.then(|| Instant::now() + time), ..self.clone() }
    }

    pub fn on_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    pub fn until(self, stop: Stop) -> Self {
        Self { tables_stop: stop.clone(), stop, ..self }
    }

    /// Lets tables go on being built until `tables_stop` is raised, even if the search stops sooner.
    pub fn wanting_tables_until(self, tables_stop: Stop) -> Self {
        Self { tables_stop, ..self }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_raised()
    }

    /// Returns a budget with this fraction of the time that is left.
    pub(crate) fn share(&self, fraction: f32) -> Self {
        self.left().map_or_else(|| self.clone(), |left| self.within(left.mul_f32(fraction)))
    }

    pub(crate) fn left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.is_stopped() || self.left() == Some(Duration::ZERO)
    }

    /// Runs `work` once on each thread, with the thread's number.
    pub(crate) fn on_each_thread<T: Send>(&self, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
        std::thread::scope(|scope| {
            let work = &work;
            let others: Vec<_> = (1..self.threads).map(|number| scope.spawn(move || work(number))).collect();
            let first = work(0);
            [first]
                .into_iter()
                .chain(others.into_iter().map(|other| other.join().expect("no panic")))
                .collect()
        })
    }
}
