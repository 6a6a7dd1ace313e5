//! The shell has the window, its lifecycle and the commands. It is the only crate that depends on Tauri.

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "linux")]
mod announcer;
mod archives;
mod clipboard;
mod commands;
mod copies;
mod device;
mod dialogs;
mod files;
mod inbox;
#[cfg(target_os = "ios")]
mod ios;
mod lifecycle;
mod logging;
mod self_test;
mod window;

use play::SystemClock;
use tauri::{App, AppHandle, Builder, Manager, RunEvent, Runtime};

pub use crate::commands::{Signatures, describe as describe_commands};
pub use crate::copies::keep_picked;
pub use crate::dialogs::Dialogs;
use crate::inbox::Inbox;
pub use crate::inbox::deliver_opened;
pub use crate::lifecycle::open_data;
use crate::self_test::SelfTest;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let (builder, mut context) = (Builder::default(), tauri::generate_context!());
    #[cfg(desktop)]
    let builder = builder.plugin(tauri_plugin_window_state::Builder::new().build());
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_haptics::init());
    #[cfg(target_os = "android")]
    let builder = builder.plugin(android::plugin());
    let builder = match SelfTest::begin_if_asked(context.config_mut()) {
        Some(test) => with_commands(builder, test.dialogs()).manage(test).setup(|app| open(app.handle())),
        None => with_commands(builder, dialogs::System).setup(start),
    };
    builder.on_window_event(window::on_event).build(context).expect("the window opens").run(on_event);
}

/// Adds the commands and all that they need, apart from [`open_data`].
pub fn with_commands<R: Runtime>(builder: Builder<R>, dialogs: impl Dialogs<R> + 'static) -> Builder<R> {
    builder
        .manage::<Box<dyn Dialogs<R>>>(Box::new(dialogs))
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(Inbox::default())
        .manage(archives::Archives::default())
        .invoke_handler(commands::handler())
}

fn start(app: &mut App) -> Result<(), Box<dyn std::error::Error>> {
    let app = app.handle();
    // The first try fails if the other instance is just ending, and the second then takes its place.
    #[cfg(desktop)]
    be_the_only_instance(app).or_else(|_| be_the_only_instance(app))?;
    #[cfg(desktop)]
    inbox::deliver_named(app, std::env::args_os(), "".as_ref());
    open(app)
}

fn open(app: &AppHandle) -> Result<(), Box<dyn std::error::Error>> {
    logging::start(app);
    if let Ok(cache) = app.path().app_cache_dir() {
        play::keep_tables_in(cache.join("tables"));
    }
    open_data(app, &app.path().app_data_dir()?, SystemClock::new());
    Ok(window::open(app)?)
}

/// A second launch hands its photos to the first, and ends here, before it touches the saves.
#[cfg(desktop)]
fn be_the_only_instance(app: &AppHandle) -> tauri::Result<()> {
    app.plugin(tauri_plugin_single_instance::init(|app, arguments, folder| {
        window::bring_forward(app);
        inbox::deliver_named(app, arguments, folder.as_ref());
    }))
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::Exit => match app.try_state::<SelfTest>() {
            Some(test) => test.give_up("The window was closed before its verdict."),
            None => lifecycle::exit(app),
        },
        #[cfg(any(mobile, target_os = "macos"))]
        RunEvent::Opened { urls } => deliver_opened(app, urls),
        // iOS may discard the window of an app in the background, and ask for another when the player returns.
        #[cfg(target_os = "ios")]
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } if window::of(app).is_none() => {
            window::open(app).unwrap_or_else(|error| log::error!("the window did not open again: {error}"));
        }
        _ => {}
    }
}
