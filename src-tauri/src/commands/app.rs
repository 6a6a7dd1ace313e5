//! The app as a whole, and its device.

use std::path::PathBuf;

use play::{Overview, Result, Settings, Startup};
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager, Runtime, command};

use super::Host;

#[derive(Serialize)]
pub struct About {
    version: String,
    data: Option<PathBuf>,
    log: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Vibration {
    Tap,
    Success,
    Warning,
}

/// The empty round trip that the benchmark measures a move against.
#[command]
pub fn ping() {}

#[command]
pub fn startup(host: Host) -> Startup {
    host.startup()
}

#[command]
pub fn overview(host: Host) -> Overview {
    host.overview()
}

#[command]
pub fn change_setting(host: Host, name: &str, value: serde_json::Value) -> Result<Settings> {
    host.change_setting(name, value)
}

#[command]
pub fn about<R: Runtime>(app: AppHandle<R>) -> About {
    let version = app.package_info().version.to_string();
    About { version, data: app.path().app_data_dir().ok(), log: crate::logging::file(&app) }
}

/// iOS has no `navigator.vibrate`.
#[command]
#[cfg_attr(desktop, expect(unused_variables, reason = "a desktop has no motor"))]
pub async fn vibrate<R: Runtime>(app: AppHandle<R>, kind: Vibration) {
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
}
