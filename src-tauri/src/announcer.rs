//! Speaks for the page on Linux, where Orca reads none of a WebKitGTK page's live regions.

use gtk::atk::prelude::AtkObjectExt;
use gtk::glib::prelude::{ObjectExt, StaticType};
use gtk::glib::subclass::SignalId;
use gtk::prelude::{GtkWindowExt, WidgetExt};
use tauri::{AppHandle, Manager, Runtime, WebviewWindow};

/// Tauri holds this as state only once there is a real window.
struct Announcer;

pub fn start(window: &WebviewWindow) -> tauri::Result<()> {
    let name_by_title = |window: &gtk::ApplicationWindow| {
        window.accessible().inspect(|frame| frame.set_name(&window.title().unwrap_or_default()));
    };
    // ATK reports a name only when it replaces another, and Orca reads the window's name when it is focused again.
    let own = window.gtk_window()?;
    name_by_title(&own);
    own.connect_is_active_notify(move |window| {
        if !window.is_active() {
            name_by_title(window);
        }
    });
    window.manage(Announcer);
    Ok(())
}

/// Has the screen reader speak `text`, and says whether it could. It must be called on the main thread.
pub fn announce<R: Runtime>(app: &AppHandle<R>, text: &str) -> bool {
    let frame = || {
        app.try_state::<Announcer>()
            .and_then(|_| app.get_webview_window("main")?.gtk_window().ok()?.accessible())
    };
    let Some(frame) = frame() else { return false };
    let text = text.replace('\0', "");
    match SignalId::lookup("notification", gtk::atk::Object::static_type()) {
        _ if text.is_empty() => {}
        // This signal came with GNOME 45, whose Orca speaks announcements.
        Some(_) => frame.emit_by_name("announcement", &[&text]),
        // An older Orca speaks a change of the window's name, so the same words again need a space after them.
        None if frame.name().as_deref() == Some(&text) => frame.set_name(&format!("{text} ")),
        None => frame.set_name(&text),
    }
    true
}
