//! Opening the player's data, and saving it when the system hides or ends the app.

use std::path::Path;
use std::sync::Arc;

use play::features::{removal, upkeep};
use play::{Clock, Environment, Running};
use tauri::{AppHandle, Manager, Runtime};

use crate::device;

/// Tests set this variable to a number, so that every run draws the same deals.
const SEED_VARIABLE: &str = "PARFOUR_SEED";

/// Opens the player's data for the commands.
pub fn open_data<R: Runtime>(app: &AppHandle<R>, folder: &Path, clock: impl Clock) {
    let (handle, usual) = (app.clone(), Environment::default());
    let environment = Environment {
        clock: Arc::new(clock),
        seed: std::env::var(SEED_VARIABLE).ok().and_then(|seed| seed.parse().ok()).unwrap_or(usual.seed),
        clear_outside: Box::new(move || device::clear_traces(&handle)),
        ..usual
    };
    app.manage(play::launch(folder, environment));
    device::tidy(app);
}

/// This waits for the disk on the main thread, because a phone may end the app as soon as the event returns.
pub fn suspend<R: Runtime>(app: &AppHandle<R>) {
    upkeep::suspend(&app.state::<Running>().job());
}

pub fn exit<R: Runtime>(app: &AppHandle<R>) {
    suspend(app);
    removal::finish_at_exit(&app.state::<Running>().job());
}
