//! Starting the app: opening its data, listing its slots, and starting its upkeep.

use std::path::Path;
use std::sync::Arc;

use games::Kind;

use crate::app::{App, Environment, Job, Shared};
use crate::error::Result;
use crate::features::{album, child, daily, game, postcards, progression, review, speed, upkeep};
use crate::jobs::{Progress, Timer};
use crate::state::{SaveKey, SlotRules, Slots};

const SLOTS: Slots = Slots(rules_of);

/// Each feature recognises its own slots' names. Any other name gives a plain save of its own.
fn rules_of(game: Kind, slot: &str) -> SlotRules {
    let features = [
        game::slot_rules,
        review::slot_rules,
        postcards::slot_rules,
        album::slot_rules,
        album::wrapped_slot_rules,
        child::slot_rules,
        daily::slot_rules,
        progression::slot_rules,
        speed::slot_rules,
    ];
    features.into_iter().find_map(|rules_of| rules_of(game, slot)).unwrap_or_else(game::practice_rules)
}

/// Names a game's save in a slot, or in free play if none is given.
pub fn save_key(game: Kind, slot: Option<&str>) -> Result<SaveKey> {
    SLOTS.key(game, slot)
}

/// The app while it runs. Any thread can ask it for the handle of a command. Dropping it ends the upkeep.
pub struct Running {
    shared: Arc<Shared>,
    timers: Vec<Timer>,
}

/// The app starts even if `folder` cannot be used, and `home::startup` then says why.
pub fn launch(folder: &Path, environment: Environment) -> Running {
    let runs_upkeep = environment.runs_upkeep;
    let mut running = Running { shared: Shared::new(folder, environment, SLOTS), timers: Vec::new() };
    upkeep::open(&running.job());
    if runs_upkeep {
        // Slow chores have a thread of their own, so that they never delay a sync.
        let mut chores = upkeep::Chores::default();
        running.repeat(upkeep::SYNC_INTERVAL, upkeep::save_and_sync);
        running.repeat(upkeep::CHORE_INTERVAL, move |job| chores.run(job));
    }
    running
}

impl Running {
    pub fn app(&self) -> App {
        App::new(self.shared.clone())
    }

    /// Starts a job that reports to nobody.
    pub fn job(&self) -> Job {
        self.reporting_job(|_| {})
    }

    pub fn reporting_job(&self, listener: impl Fn(Progress) + Send + 'static) -> Job {
        Job::start(self.app(), listener)
    }

    fn repeat(&mut self, interval: std::time::Duration, mut work: impl FnMut(&Job) + Send + 'static) {
        let shared = self.shared.clone();
        self.timers.push(Timer::start(interval, move || work(&Job::start(App::new(shared.clone()), |_| {}))));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // This stops any idle search, so that the timers' threads end soon.
        let _awaited = self.shared.searches.await_one();
        self.timers.clear();
    }
}
