use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset, Local};

/// Tests supply their own, and so never sleep.
pub trait Clock: Send + Sync + 'static {
    /// Monotonic time since some fixed moment, by which games are timed.
    fn now(&self) -> Duration;

    /// The calendar on the wall, which can jump.
    fn date_time(&self) -> DateTime<FixedOffset>;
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

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(banked: Duration) -> Self {
        Self { banked, running_since: None }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(&self, now: Duration) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.elapsed(now));
    }
}
