//! Keeps a panic in the AV1 decoder from aborting the app.

use std::cell::Cell;
use std::sync::{Once, mpsc};
use std::{panic, thread};

use crate::Error;

pub(super) const DECODER_STACK_BYTES: usize = 8 << 20;

thread_local! {
    static ON_PANIC: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

/// Runs `work` on a thread of its own. rav1d is entered through `extern "C"`, where an unwinding panic would
/// abort the whole app. So after a panic the thread reports the failure and sleeps for ever.
pub(super) fn without_unwinding<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            report(panic);
            if let Some(give_up) = ON_PANIC.take() {
                give_up();
                loop {
                    thread::park();
                }
            }
        }));
    });
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().stack_size(DECODER_STACK_BYTES).spawn(move || {
        let failure = sender.clone();
        ON_PANIC.set(Some(Box::new(move || drop(failure.send(Err(Error::Damaged))))));
        drop(sender.send(work()));
    })?;
    receiver.recv().unwrap_or(Err(Error::Damaged))
}
