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

/// iCloud backs up all of Application Support but what has this mark, which a folder passes on to its files.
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

/// The page pads for the safe area. wry leaves the webview to inset it as well, which shows as a dead band.
pub fn leave_insets_to_the_page(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        // SAFETY: this runs on the main thread, with a live WKWebView, whose `scrollView` is never nil.
        let scroller: Retained<UIScrollView> =
            unsafe { msg_send![webview.inner().cast::<AnyObject>(), scrollView] };
        scroller.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    })
}
