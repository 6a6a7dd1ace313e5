use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Tells a search that its answer is no longer wanted. Clones share one signal.
#[derive(Debug, Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Stops every search that holds a clone, and is then ready for new ones.
    pub fn raise(&mut self) {
        std::mem::take(self).0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The time and cores that a search may take.
#[derive(Debug, Clone)]
pub struct Budget {
    deadline: Option<Instant>,
    heeds_time: bool,
    pub(crate) threads: usize,
    stop: Stop,
    /// Ends the building of tables, which later searches may still want.
    pub(crate) tables_stop: Stop,
}

impl Budget {
    /// How long a player waits for a hint at most.
    pub const HINT: Duration = Duration::from_millis(950);
    /// A phone's slow cores add more heat than speed.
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

    /// No part of a search is cut short either, so its answer is the same on a busy machine.
    pub fn untimed() -> Self {
        Self { heeds_time: false, ..Self::unlimited() }
    }

    /// Ends `time` from now, or sooner if it already did.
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

    /// Tables go on being built until this is raised, though the search itself may stop sooner.
    pub fn wanting_tables_until(self, tables_stop: Stop) -> Self {
        Self { tables_stop, ..self }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_raised()
    }

    /// Ends once this fraction of the time that is left has passed.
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
