//! The system's photo picker. `objc2-photos-ui` has no controller for iOS, so its few calls are made by name.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use block2::RcBlock;
use objc2::rc::{Allocated, Retained};
use objc2::runtime::{AnyObject, NSObject};
use objc2::{AnyThread, DefinedClass, class, define_class, msg_send};
use objc2_foundation::{NSArray, NSError, NSItemProvider, NSURL, ns_string};
use objc2_ui_kit::{UIModalPresentationStyle, UIViewController};
use tauri::{AppHandle, Runtime};
use tauri_plugin_dialog::FilePath;

use crate::copies::keep_picked;

/// Each photo arrives separately, since it may have to be fetched from iCloud.
type Selection = Vec<Receiver<PathBuf>>;

define_class!(
    #[unsafe(super(NSObject))]
    #[name = "ParFourPickerDelegate"]
    #[ivars = Sender<Selection>]
    struct Delegate;

    impl Delegate {
        /// This is also called, with no results, when the player cancels.
        #[unsafe(method(picker:didFinishPicking:))]
        fn finish(&self, picker: &UIViewController, results: &NSArray) {
            picker.dismissViewControllerAnimated_completion(true, None);
            self.ivars().send(results.iter().map(|result| load(&result)).collect()).ok();
        }
    }
);

thread_local! {
    /// This keeps the delegate alive, because the picker holds it only weakly.
    static DELEGATE: RefCell<Option<Retained<Delegate>>> = const { RefCell::new(None) };
}

/// Blocks until the picker has closed and its photos have loaded. The picker supplies its own title and labels.
pub fn pick_photos<R: Runtime>(app: &AppHandle<R>, _title: &str, _labels: [&str; 2]) -> Vec<FilePath> {
    let (sender, selection) = mpsc::channel();
    if super::with_controller(app, |controller| show(controller, sender)).is_err() {
        return Vec::new();
    }
    let photos = selection.recv().unwrap_or_default();
    photos.into_iter().filter_map(|photo| photo.recv().ok()).map(FilePath::from).collect()
}

fn show(parent: &UIViewController, sender: Sender<Selection>) {
    // SAFETY: the selectors and their types are those of PhotosUI, which iOS has had since version 14.
    let (picker, delegate) = unsafe {
        let delegate: Retained<Delegate> = msg_send![super(Delegate::alloc().set_ivars(sender)), init];
        let options: Retained<AnyObject> = msg_send![class!(PHPickerConfiguration), new];
        let images: Retained<AnyObject> = msg_send![class!(PHPickerFilter), imagesFilter];
        let () = msg_send![&options, setFilter: &*images];
        let no_limit = 0_isize;
        let () = msg_send![&options, setSelectionLimit: no_limit];
        let picker: Allocated<UIViewController> = msg_send![class!(PHPickerViewController), alloc];
        let picker: Retained<UIViewController> = msg_send![picker, initWithConfiguration: &*options];
        let () = msg_send![&picker, setDelegate: &*delegate];
        (picker, delegate)
    };
    DELEGATE.set(Some(delegate));
    // A sheet that is swiped away would not tell its delegate.
    picker.setModalPresentationStyle(UIModalPresentationStyle::FullScreen);
    parent.presentViewController_animated_completion(&picker, true, None);
}

fn load(result: &AnyObject) -> Receiver<PathBuf> {
    let (sender, photo) = mpsc::channel();
    // SAFETY: every PHPickerResult has an item provider.
    let provider: Retained<NSItemProvider> = unsafe { msg_send![result, itemProvider] };
    let name = provider.suggestedName().map(|name| name.to_string()).unwrap_or_default();
    let loaded = RcBlock::new(move |url: *mut NSURL, _: *mut NSError| {
        // SAFETY: it is nil, or valid until this block returns.
        let lent = unsafe { url.as_ref() }.and_then(NSURL::to_file_path);
        sender.send(keep_picked(&std::env::temp_dir(), &name, lent.as_deref())).ok();
    });
    // SAFETY: the block holds only a String and a Sender, so any thread may call it.
    unsafe {
        provider
            .loadFileRepresentationForTypeIdentifier_completionHandler(ns_string!("public.image"), &loaded)
    };
    photo
}
