//! What all slow work shares: one way to report progress, one way to be cancelled, and threads for upkeep.

mod searches;
mod timer;

use std::cell::Cell;
use std::collections::HashMap;

use coach::Stop;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

pub(crate) use self::searches::Searches;
pub(crate) use self::timer::Timer;
use crate::error::{AppError, Error, Result};

/// What a job tells the page while it runs. Its first message comes at once, so that the page learns its id.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Progress {
    /// The `cancel` command takes this id.
    pub job: u32,
    /// It is absent until the work has begun, as while a file dialog is open.
    pub percent: Option<u8>,
    /// What else the job has to show so far. Its type depends on the command.
    #[ts(type = "unknown")]
    pub detail: Option<Value>,
}

/// The reply of a job that the player can cancel.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct JobEnd<T> {
    /// A cancelled job has a result only if it keeps what it had done until then.
    pub result: Option<T>,
    pub cancelled: bool,
}

/// The jobs that are running, each with the signal that cancels it.
#[derive(Default)]
pub(crate) struct RunningJobs {
    last_id: u32,
    stops: HashMap<u32, Stop>,
}

impl RunningJobs {
    pub fn start(&mut self, listener: Box<dyn Fn(Progress) + Send>) -> Tracker {
        self.last_id = self.last_id.wrapping_add(1);
        let stop = self.stops.entry(self.last_id).or_default().clone();
        let (done, total, percent, was_cut_short) = Default::default();
        Tracker { id: self.last_id, stop, listener, done, total, percent, was_cut_short }
    }

    pub fn end(&mut self, tracker: &Tracker) {
        self.stops.remove(&tracker.id);
    }

    /// Does nothing if that job has ended.
    pub fn cancel(&mut self, id: u32) {
        self.stops.get_mut(&id).into_iter().for_each(Stop::raise);
    }

    pub fn cancel_all_but(&mut self, kept: &Tracker) {
        self.stops.iter_mut().filter(|&(&id, _)| id != kept.id).for_each(|(_, stop)| stop.raise());
    }
}

/// Counts a job's work, reports its progress, and tells the job when it has been cancelled.
pub(crate) struct Tracker {
    id: u32,
    stop: Stop,
    listener: Box<dyn Fn(Progress) + Send>,
    done: Cell<u64>,
    total: Cell<u64>,
    percent: Cell<Option<u8>>,
    was_cut_short: Cell<bool>,
}

impl Tracker {
    /// Starts counting towards a total of `work`, in any unit.
    pub fn expect(&self, work: u64) {
        self.done.set(0);
        self.total.set(work);
        self.percent.set(Some(0));
        self.send(None);
    }

    /// Adds work that has come to light on the way.
    pub fn expect_more(&self, work: u64) {
        self.total.set(self.total.get() + work);
    }

    /// Counts work as done, and fails if the job has been cancelled.
    pub fn advance(&self, work: u64) -> Result<()> {
        self.done.set(self.done.get() + work);
        let percent = Some((100 * self.done.get() / self.total.get().max(1)).min(100) as u8);
        if self.percent.replace(percent) != percent {
            self.send(None);
        }
        self.check()
    }

    /// Fails if the job has been cancelled.
    pub fn check(&self) -> Result<()> {
        self.was_cut_short.set(self.stop.is_raised());
        if self.was_cut_short.get() { Err(AppError::Cancelled.into()) } else { Ok(()) }
    }

    pub fn report(&self, detail: &impl Serialize) {
        self.send(serde_json::to_value(detail).ok());
    }

    pub fn send(&self, detail: Option<Value>) {
        (self.listener)(Progress { job: self.id, percent: self.percent.get(), detail });
    }

    /// Gives the job's cancellation signal, to be passed to a search or another thread.
    pub fn stop(&self) -> Stop {
        self.stop.clone()
    }

    /// A cancellation that came too late to stop anything is not reported as one.
    pub fn end<T>(&self, outcome: Result<T>) -> Result<JobEnd<T>> {
        match outcome {
            Ok(result) => Ok(JobEnd { result: Some(result), cancelled: self.was_cut_short.get() }),
            Err(Error::App(AppError::Cancelled)) => Ok(JobEnd { result: None, cancelled: true }),
            Err(error) => Err(error),
        }
    }
}
