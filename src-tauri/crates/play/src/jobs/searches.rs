//! Stops background searches while the player waits for the coach or plays a speed session.

use coach::Stop;
use parking_lot::Mutex;

#[derive(Default)]
pub(crate) struct Searches(Mutex<Demand>);

#[derive(Default)]
struct Demand {
    awaited: usize,
    is_speed_session: bool,
    idle_work: Stop,
}

/// While one of these is held, the player is waiting for the coach.
pub(crate) struct AwaitedSearch<'a>(&'a Searches);

impl Drop for AwaitedSearch<'_> {
    fn drop(&mut self) {
        self.0.0.lock().awaited -= 1;
    }
}

impl Searches {
    pub fn await_one(&self) -> AwaitedSearch<'_> {
        let mut demand = self.0.lock();
        demand.awaited += 1;
        demand.idle_work.raise();
        AwaitedSearch(self)
    }

    /// Records whether a speed session is being played.
    pub fn set_speed_session(&self, is_on: bool) {
        let mut demand = self.0.lock();
        if is_on && !demand.is_speed_session {
            demand.idle_work.raise();
        }
        demand.is_speed_session = is_on;
    }

    /// Gives none while the processor is wanted, and otherwise a signal that is raised as soon as it is.
    pub fn idle_stop(&self) -> Option<Stop> {
        let demand = self.0.lock();
        (demand.awaited == 0 && !demand.is_speed_session).then(|| demand.idle_work.clone())
    }
}
