//! The time and the date, behind a trait.

use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset, Local, Utc};

/// Tests supply their own, and so never sleep.
pub trait Clock: Send + Sync + 'static {
    /// Gives the monotonic time since some fixed moment. Games are timed by it.
    fn now(&self) -> Duration;

    /// Gives the local date and time, which can jump.
    fn date_time(&self) -> DateTime<FixedOffset>;

    /// Gives the milliseconds since 1970.
    fn timestamp(&self) -> i64 {
        self.date_time().timestamp_millis().max(0)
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
        // chrono reads the zone from files that an iPhone keeps elsewhere, and then falls back to UTC.
        if cfg!(target_os = "ios") { by_the_c_library() } else { Local::now().fixed_offset() }
    }
}

fn by_the_c_library() -> DateTime<FixedOffset> {
    let offset = time::UtcOffset::current_local_offset().ok();
    let offset = offset.and_then(|offset| FixedOffset::east_opt(offset.whole_seconds()));
    offset.map_or_else(|| Local::now().fixed_offset(), |offset| Utc::now().with_timezone(&offset))
}

#[cfg(all(test, unix))]
mod tests {
    /// A process has one zone, so the test runs itself again in another.
    #[test]
    fn the_c_library_gives_the_zone() {
        const ZONE: &str = "NPT-5:45";
        if std::env::var("TZ").is_ok_and(|zone| zone == ZONE) {
            return assert_eq!(super::by_the_c_library().offset().to_string(), "+05:45");
        }
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let output = again.arg("the_c_library_gives_the_zone").env("TZ", ZONE).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    }
}
