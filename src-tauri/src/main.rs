// Without this, Windows opens a console beside the app.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    choose_renderer();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_large_blocks_back();
    parfour_lib::run();
}

/// By default, glibc keeps the memory of the coach's freed tables in the heap of each thread that has built one.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "only glibc's own call sets this")]
fn give_large_blocks_back() {
    // SAFETY: it changes only where later blocks come from, and no other thread exists yet.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20) };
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
