//! What iOS needs that Tauri and its plugins do not do.

#![expect(unsafe_code, reason = "these are calls into Objective-C")]

mod picker;

use std::path::Path;

use objc2::msg_send;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_foundation::{NSNumber, NSURL, NSURLIsExcludedFromBackupKey};
use objc2_ui_kit::{UIScrollView, UIScrollViewContentInsetAdjustmentBehavior};
use tauri::WebviewWindow;

pub use self::picker::pick_photos;

/// Marks a folder and its files as excluded from iCloud, which otherwise backs up all of Application Support.
pub fn keep_out_of_backups(folder: &Path) {
    let url = std::fs::create_dir_all(folder).ok().and_then(|()| NSURL::from_directory_path(folder));
    // SAFETY: the key is Foundation's own, and takes a boolean NSNumber.
    let marked = url.map(|url| unsafe {
        url.setResourceValue_forKey_error(Some(&NSNumber::new_bool(true)), NSURLIsExcludedFromBackupKey)
    });
    if !matches!(marked, Some(Ok(()))) {
        log::error!("the photos were not kept out of backups: {marked:?}");
    }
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
