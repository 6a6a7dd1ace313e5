//! Calls `bundle/DevicePlugin.kt`. Each call blocks until it answers, so none may be made on the main thread.

use std::fs::File;
use std::io;
use std::os::fd::FromRawFd;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tauri::plugin::{Builder, PluginHandle, TauriPlugin};
use tauri::{AppHandle, Manager, Runtime};

struct Device<R: Runtime>(PluginHandle<R>);

pub fn plugin<R: Runtime>() -> TauriPlugin<R> {
    Builder::new("device")
        .setup(|app, api| {
            app.manage(Device(api.register_android_plugin("app.parfour.puzzles", "DevicePlugin")?));
            Ok(())
        })
        .build()
}

fn call<R: Runtime, Reply: DeserializeOwned>(
    app: &AppHandle<R>,
    command: &str,
    arguments: Value,
) -> io::Result<Reply> {
    app.state::<Device<R>>().0.run_mobile_plugin(command, arguments).map_err(io::Error::other)
}

/// Lets the player choose a place, and copies the file there. Gives the place's name, or none if they chose none.
pub fn save_copy<R: Runtime>(
    app: &AppHandle<R>,
    file: &Path,
    media_type: &str,
) -> io::Result<Option<String>> {
    call(app, "save", json!({ "path": file, "type": media_type }))
}

pub fn share<R: Runtime>(app: &AppHandle<R>, file: &Path, media_type: &str) -> io::Result<()> {
    call(app, "share", json!({ "path": file, "type": media_type }))
}

#[expect(unsafe_code, reason = "the descriptor crosses from Kotlin as a number")]
pub fn open<R: Runtime>(app: &AppHandle<R>, address: &str) -> io::Result<File> {
    let descriptor = call(app, "open", json!({ "address": address }))?;
    // SAFETY: the plugin has detached the descriptor, so nothing else uses or closes it.
    Ok(unsafe { File::from_raw_fd(descriptor) })
}

pub fn name_of<R: Runtime>(app: &AppHandle<R>, address: &str) -> io::Result<String> {
    call(app, "nameOf", json!({ "address": address }))
}

pub fn voices<R: Runtime>(app: &AppHandle<R>) -> io::Result<Vec<String>> {
    call(app, "voices", json!({}))
}

pub fn speak<R: Runtime>(app: &AppHandle<R>, text: &str, language: &str) -> io::Result<()> {
    call(app, "speak", json!({ "text": text, "language": language }))
}

pub fn show_theme<R: Runtime>(app: &AppHandle<R>, is_dark: bool, paper: &str) -> io::Result<()> {
    call(app, "showTheme", json!({ "dark": is_dark, "paper": paper }))
}
