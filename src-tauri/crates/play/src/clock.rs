use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset, Local};

/// Tests supply their own, and so never sleep.
pub trait Clock: Send + Sync + 'static {
    /// Monotonic time since some fixed moment, by which games are timed.
    fn now(&self) -> Duration;

    /// The calendar on the wall, which can jump.
    fn date_time(&self) -> DateTime<FixedOffset>;

    /// If not, a host starts no thread of its own, and [`crate::Host::keep_up`] stands in for them.
    fn runs_by_itself(&self) -> bool {
        true
    }
}

pub struct SystemClock(Instant);

impl SystemClock {
    #[expect(clippy::new_without_default, reason = "it reads the time, which a default should not")]
    pub fn new() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }

    fn date_time(&self) -> DateTime<FixedOffset> {
        Local::now().fixed_offset()
    }
}
