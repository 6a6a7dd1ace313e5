//! What the page asks of the device itself.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager, Runtime};
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct About {
    version: String,
    data: Option<PathBuf>,
    log: Option<PathBuf>,
    /// An export can be saved in a folder, or else shared, as the player chooses.
    saves_or_shares: bool,
    /// The system's cloud backup has the games, and leaves out the photos.
    backup_lacks_photos: bool,
}

/// This is the app's theme, for the system's bars to follow.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(dead_code, reason = "each system reads only what it needs")]
pub struct Look {
    theme: play::Theme,
    is_dark: bool,
    /// This is the page's background, as `#rrggbb`.
    paper: String,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Vibration {
    Tap,
    Success,
    Warning,
}

pub fn about<R: Runtime>(app: &AppHandle<R>) -> About {
    let version = app.package_info().version.to_string();
    About {
        version,
        data: app.path().app_data_dir().ok(),
        log: crate::logging::file(app),
        saves_or_shares: crate::dialogs::of(app).saves_copies(),
        backup_lacks_photos: cfg!(target_os = "android"),
    }
}

/// Deletes what lies outside the data folder and may hold something that the player has removed.
pub fn clear_traces<R: Runtime>(app: &AppHandle<R>) -> std::io::Result<()> {
    crate::copies::clear(app);
    crate::logging::clear(app)
}

/// Deletes shared copies, and lets the photos into iOS's backup. It runs at a launch and after an erase.
pub fn tidy<R: Runtime>(app: &AppHandle<R>) {
    crate::copies::clear(app);
    // Android's rules for backups are in its manifest.
    #[cfg(target_os = "ios")]
    crate::ios::let_into_backups(app.state::<play::Running>().app().photo_folder());
}

/// The shell does the vibrating, because iOS has no `navigator.vibrate`.
#[cfg_attr(desktop, expect(unused_variables, reason = "a desktop has no motor"))]
pub fn vibrate<R: Runtime>(app: &AppHandle<R>, kind: Vibration) -> play::Result<()> {
    #[cfg(mobile)]
    {
        use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};
        let felt = match kind {
            Vibration::Tap => app.haptics().impact_feedback(ImpactFeedbackStyle::Light),
            Vibration::Success => app.haptics().notification_feedback(NotificationFeedbackType::Success),
            Vibration::Warning => app.haptics().notification_feedback(NotificationFeedbackType::Warning),
        };
        felt.unwrap_or_else(|error| log::warn!("no vibration: {error}"));
    }
    Ok(())
}

/// Lists the languages that the shell can speak. It has voices only on Android, whose WebView has none.
pub fn voices<R: Runtime>(_app: &AppHandle<R>) -> Vec<String> {
    #[cfg(target_os = "android")]
    match crate::android::voices(_app) {
        Ok(languages) => return languages,
        Err(error) => log::warn!("no voices: {error}"),
    }
    Vec::new()
}

pub fn speak<R: Runtime>(_app: &AppHandle<R>, _text: &str, _language: &str) {
    #[cfg(target_os = "android")]
    crate::android::speak(_app, _text, _language).unwrap_or_else(|error| log::warn!("no speech: {error}"));
}

pub fn show_theme<R: Runtime>(_app: &AppHandle<R>, _look: &Look) -> std::io::Result<()> {
    #[cfg(target_os = "android")]
    crate::android::show_theme(_app, _look.is_dark, &_look.paper)?;
    #[cfg(target_os = "ios")]
    crate::ios::show_theme(_app, _look.theme).map_err(std::io::Error::other)?;
    Ok(())
}

/// Speaks `text` where the screen reader cannot hear the page. Gives false where the page's live regions work.
#[cfg(not(target_os = "linux"))]
pub fn announce<R: Runtime>(_: &AppHandle<R>, _: &str) -> bool {
    false
}

#[cfg(target_os = "linux")]
pub use crate::announcer::announce;
