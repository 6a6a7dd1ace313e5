//! The shell: the window, its lifecycle and the commands. The only crate that knows Tauri.

mod commands;
mod inbox;

use play::{Host, SystemClock};
use tauri::{App, DragDropEvent, Manager, RunEvent, Window, WindowEvent};

use crate::inbox::Inbox;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder =
        tauri::Builder::default().plugin(tauri_plugin_dialog::init()).plugin(tauri_plugin_fs::init());
    #[cfg(desktop)]
    let builder = builder.plugin(tauri_plugin_window_state::Builder::new().build());
    builder
        .manage(Inbox::from_command_line())
        .setup(open_host)
        .on_window_event(on_window_event)
        .invoke_handler(commands::handler())
        .build(tauri::generate_context!())
        .expect("the window opens")
        .run(|app, event| {
            if let RunEvent::Exit = event {
                app.state::<Host>().suspend();
            }
        });
}

fn open_host(app: &mut App) -> Result<(), Box<dyn std::error::Error>> {
    app.manage(Host::open(&app.path().app_data_dir()?, SystemClock::new()));
    Ok(())
}

fn on_window_event(window: &Window, event: &WindowEvent) {
    match event {
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            inbox::deliver(window.app_handle(), paths)
        }
        // Not every webview tells its page that it is hidden.
        #[cfg(desktop)]
        WindowEvent::Resized(_) | WindowEvent::Focused(false) if window.is_minimized().unwrap_or(false) => {
            window.try_state::<Host>().inspect(|host| host.suspend());
        }
        #[cfg(mobile)]
        WindowEvent::Suspended => window.state::<Host>().suspend(),
        _ => {}
    }
}
