//! What the page asks of the device itself.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager, Runtime};
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct About {
    version: String,
    data: Option<PathBuf>,
    log: Option<PathBuf>,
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
    About { version, data: app.path().app_data_dir().ok(), log: crate::logging::file(app) }
}

/// Deletes what lies outside the data folder and may hold something that the player has removed.
pub fn clear_traces<R: Runtime>(app: &AppHandle<R>) -> std::io::Result<()> {
    crate::copies::clear(app);
    crate::logging::clear(app)
}

/// Deletes shared copies, and keeps the photos out of iCloud backups. It runs at a launch and after an erase.
pub fn tidy<R: Runtime>(app: &AppHandle<R>) {
    crate::copies::clear(app);
    // Android's rules for backups are in its manifest.
    #[cfg(target_os = "ios")]
    crate::ios::keep_out_of_backups(app.state::<play::Running>().app().photo_folder());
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

/// Speaks `text` where the screen reader cannot hear the page. Gives false where the page's live regions work.
#[cfg(not(target_os = "linux"))]
pub fn announce<R: Runtime>(_: &AppHandle<R>, _: &str) -> bool {
    false
}

#[cfg(target_os = "linux")]
pub use crate::announcer::announce;
