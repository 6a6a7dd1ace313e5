//! What iOS needs that Tauri and its plugins do not do.

#![expect(unsafe_code, reason = "these are calls into Objective-C")]

mod picker;
mod share;

use std::path::Path;

use objc2::msg_send;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_foundation::{NSNumber, NSURL, NSURLIsExcludedFromBackupKey};
use objc2_ui_kit::{
    UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIUserInterfaceStyle, UIViewController,
};
use play::Theme;
use tauri::{AppHandle, Runtime, WebviewWindow};

pub use self::picker::pick_photos;
pub use self::share::share;

/// Lets iOS back up a folder that an earlier release marked as excluded, so that a new iPhone gets the album.
pub fn let_into_backups(folder: &Path) {
    let Some(url) = NSURL::from_directory_path(folder).filter(|_| folder.exists()) else { return };
    // SAFETY: the key is Foundation's own, and takes a boolean NSNumber.
    let cleared = unsafe {
        url.setResourceValue_forKey_error(Some(&NSNumber::new_bool(false)), NSURLIsExcludedFromBackupKey)
    };
    cleared.unwrap_or_else(|error| log::error!("the photos are still left out of backups: {error:?}"));
}

/// Runs `work` on the main thread, with the controller of the window as it is now. iOS may have replaced it.
fn with_controller<R: Runtime>(
    app: &AppHandle<R>,
    work: impl FnOnce(&UIViewController) + Send + 'static,
) -> tauri::Result<()> {
    let window = crate::window::of(app).ok_or(tauri::Error::WindowNotFound)?;
    // SAFETY: this runs on the main thread, with the webview's live controller.
    window.with_webview(|webview| work(unsafe { &*webview.view_controller().cast() }))
}

/// Gives the status bar, the keyboard and the system's sheets the app's theme.
pub fn show_theme<R: Runtime>(app: &AppHandle<R>, theme: Theme) -> tauri::Result<()> {
    // The page learns the system's theme from the window, so that must not be overridden while it is followed.
    let style = match theme {
        Theme::System => UIUserInterfaceStyle::Unspecified,
        Theme::Light => UIUserInterfaceStyle::Light,
        Theme::Dark => UIUserInterfaceStyle::Dark,
    };
    with_controller(app, move |controller| {
        if let Some(window) = controller.view().and_then(|view| view.window()) {
            window.setOverrideUserInterfaceStyle(style);
        }
    })
}

/// The page pads itself for the safe area. wry lets the webview add that inset again, which shows as an empty band.
pub fn leave_insets_to_the_page(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        // SAFETY: this runs on the main thread, with a live WKWebView, whose `scrollView` is never nil.
        let scroller: Retained<UIScrollView> =
            unsafe { msg_send![webview.inner().cast::<AnyObject>(), scrollView] };
        scroller.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    })
}
