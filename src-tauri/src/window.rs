//! The one window, and what happens to it.

use tauri::{
    AppHandle, DragDropEvent, Manager, Runtime, Url, WebviewWindow, WebviewWindowBuilder, Window, WindowEvent,
};

use crate::{inbox, lifecycle};

#[cfg_attr(target_os = "android", expect(dead_code, reason = "Android's plugin finds its own window"))]
pub fn of<R: Runtime>(app: &AppHandle<R>) -> Option<WebviewWindow<R>> {
    app.get_webview_window("main")
}

pub fn open(app: &AppHandle) -> tauri::Result<()> {
    // The webview needs a data folder. If the disk is full or read-only, the window must still open to say so.
    let own = app.path().app_local_data_dir()?;
    let folder = if std::fs::create_dir_all(&own).is_ok() { own } else { std::env::temp_dir() };
    let window = WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])?;
    let _window = window.data_directory(folder).on_navigation(is_own_page).build()?;
    #[cfg(target_os = "linux")]
    crate::announcer::start(&_window)?;
    #[cfg(target_os = "ios")]
    crate::ios::leave_insets_to_the_page(&_window)?;
    Ok(())
}

/// The content security policy stops requests, but not the page leaving for another address.
fn is_own_page(url: &Url) -> bool {
    let has_http_scheme = cfg!(any(windows, target_os = "android"));
    match url.scheme() {
        "http" => has_http_scheme && url.host_str() == Some("tauri.localhost") && url.port().is_none(),
        scheme => scheme == "tauri",
    }
}

#[cfg(desktop)]
pub fn bring_forward(app: &AppHandle) {
    if let Some(Err(error)) = of(app).map(|window| window.unminimize().and_then(|()| window.set_focus())) {
        log::warn!("the window did not come forward: {error}");
    }
}

pub fn on_event(window: &Window, event: &WindowEvent) {
    match event {
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            inbox::deliver(window.app_handle(), paths.iter().cloned());
        }
        // Not every webview tells its page that it is hidden.
        #[cfg(desktop)]
        WindowEvent::Resized(_) | WindowEvent::Focused(false) if window.is_minimized().unwrap_or(false) => {
            lifecycle::suspend(window.app_handle());
        }
        #[cfg(mobile)]
        WindowEvent::Suspended => lifecycle::suspend(window.app_handle()),
        _ => {}
    }
}
