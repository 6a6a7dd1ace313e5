// Without this, Windows opens a console beside the app.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    choose_renderer();
    parfour_lib::run();
}

/// WebKitGTK's DMA-BUF renderer draws nothing with NVIDIA's driver. With no GPU it emulates one, and
/// redraws the whole window for each frame.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKit takes this switch only from the environment")]
fn choose_renderer() {
    use std::path::Path;
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    // With the other renderer, WebKitWebDriver's screenshot of a still page never returns.
    let is_driven = std::env::var_os("TAURI_WEBVIEW_AUTOMATION").is_some();
    let is_unfit =
        Path::new("/proc/driver/nvidia").exists() || !(Path::new("/dev/dri").exists() || is_driven);
    if is_unfit && std::env::var_os(SWITCH).is_none() {
        // SAFETY: no other thread exists yet.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}
