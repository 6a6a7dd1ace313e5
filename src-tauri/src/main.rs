// Without this, Windows opens a console beside the app.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    avoid_blank_window_on_nvidia();
    parfour_lib::run();
}

/// WebKitGTK's DMA-BUF renderer draws nothing with NVIDIA's driver.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKit takes this switch only from the environment")]
fn avoid_blank_window_on_nvidia() {
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if std::path::Path::new("/proc/driver/nvidia").exists() && std::env::var_os(SWITCH).is_none() {
        // SAFETY: no other thread exists yet.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}
