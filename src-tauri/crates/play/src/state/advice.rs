//! What the coach remembers about a loaded game.

use coach::{Plan, Stop};

/// What the coach has worked out for an attempt, and the signals that end its searches.
#[derive(Debug, Default)]
pub(crate) struct Advice {
    /// The shortest way known.
    pub plan: Option<Plan>,
    pub lesson: Option<Plan>,
    /// Each move raises this signal.
    pub position_stop: Stop,
    pub deal_stop: Stop,
}

impl Advice {
    pub fn stop_searching(&mut self) {
        self.position_stop.raise();
        self.deal_stop.raise();
    }
}

impl Drop for Advice {
    fn drop(&mut self) {
        self.stop_searching();
    }
}
