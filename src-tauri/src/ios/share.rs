//! The system's share sheet.

use std::io;
use std::path::Path;

use objc2::MainThreadOnly;
use objc2::runtime::AnyObject;
use objc2_foundation::{NSArray, NSURL};
use objc2_ui_kit::{UIActivityViewController, UIPopoverArrowDirection, UIViewController};
use tauri::{AppHandle, Runtime};

/// Offers the file where it lies, and does not wait for the sheet to close.
pub fn share<R: Runtime>(app: &AppHandle<R>, file: &Path, _media_type: &str) -> io::Result<()> {
    let url = NSURL::from_file_path(file).ok_or(io::ErrorKind::InvalidInput)?;
    super::with_controller(app, move |parent| show(parent, &url)).map_err(io::Error::other)
}

fn show(parent: &UIViewController, url: &NSURL) {
    let items = NSArray::<AnyObject>::from_slice(&[url]);
    // SAFETY: a file's URL is one of the kinds of item that the sheet takes.
    let sheet = unsafe {
        let sheet = UIActivityViewController::alloc(parent.mtm());
        UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None)
    };
    // An iPad shows the sheet as a popover, and ends an app that gives it no place.
    if let Some((popover, view)) = sheet.popoverPresentationController().zip(parent.view()) {
        popover.setSourceView(Some(&view));
        popover.setSourceRect(view.bounds());
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    parent.presentViewController_animated_completion(&sheet, true, None);
}
