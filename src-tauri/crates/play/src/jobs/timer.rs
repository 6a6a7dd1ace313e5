use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// A thread that does some work after each interval. Dropping it waits for the work in hand, and ends the thread.
pub(crate) struct Timer(Option<(Sender<()>, JoinHandle<()>)>);

impl Timer {
    pub fn start(interval: Duration, mut work: impl FnMut() + Send + 'static) -> Self {
        let (alive, ended) = mpsc::channel();
        let thread = thread::spawn(move || {
            while ended.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
                work();
            }
        });
        Self(Some((alive, thread)))
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.0.take() {
            drop(alive);
            thread.join().ok();
        }
    }
}
