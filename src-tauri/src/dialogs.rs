//! The system's file dialogs and share sheet, behind a trait so that the test bridge can answer them.

use std::io;
use std::path::{Path, PathBuf};

use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

/// Each method that opens a dialog blocks until it closes.
pub trait Dialogs<R: Runtime>: Send + Sync {
    fn pick_photos(
        &self,
        app: &AppHandle<R>,
        title: &str,
        photos_label: &str,
        all_label: &str,
    ) -> Vec<FilePath>;

    fn pick_file(&self, app: &AppHandle<R>, title: &str) -> Option<FilePath>;

    /// A phone's picker has no folders.
    fn pick_folder(&self, app: &AppHandle<R>, title: &str) -> Option<FilePath> {
        self.pick_file(app, title)
    }

    fn save_file(&self, app: &AppHandle<R>, title: &str, name: &str) -> Option<FilePath>;

    /// Gives the folder in which a phone's file waits to leave. If there is none, files are saved through `save_file`.
    fn share_cache(&self, _app: &AppHandle<R>) -> Option<PathBuf> {
        None
    }

    /// Offers a file in the share sheet. Success does not mean that the file was sent anywhere.
    fn share(&self, _app: &AppHandle<R>, _file: &Path, _media_type: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Says whether `save_copy` works. iOS needs none, because its share sheet can always save to Files.
    fn saves_copies(&self) -> bool {
        false
    }

    /// Copies a finished file to a place that the player chooses, and gives that place's name.
    fn save_copy(&self, _app: &AppHandle<R>, _file: &Path, _media_type: &str) -> io::Result<Option<String>> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub fn of<R: Runtime>(app: &AppHandle<R>) -> &dyn Dialogs<R> {
    app.state::<Box<dyn Dialogs<R>>>().inner().as_ref()
}

pub struct System;

/// A dialog with no parent can fall behind the window that is waiting for it.
fn dialog<R: Runtime>(app: &AppHandle<R>, title: &str) -> FileDialogBuilder<R> {
    let dialog = app.dialog().file().set_title(title);
    #[cfg(desktop)]
    if let Some(window) = crate::window::of(app) {
        return dialog.set_parent(&window);
    }
    dialog
}

/// The dialog plugin's picker drops the whole selection on iOS if one photo fails, and lets equal names overwrite each other.
#[cfg(target_os = "ios")]
use crate::ios::pick_photos;

#[cfg(not(target_os = "ios"))]
fn pick_photos<R: Runtime>(app: &AppHandle<R>, title: &str, [photos, all]: [&str; 2]) -> Vec<FilePath> {
    let mut picker = dialog(app, title).set_picker_mode(tauri_plugin_dialog::PickerMode::Image);
    if cfg!(desktop) {
        // GTK's filters are case-sensitive, and cameras write IMG_0001.JPG.
        let endings = play::features::album::PHOTO_ENDINGS.into_iter().chain(["zip"]);
        let endings: Vec<String> =
            endings.flat_map(|ending| [ending.into(), ending.to_uppercase()]).collect();
        picker = picker
            .add_filter(photos, &Vec::from_iter(endings.iter().map(String::as_str)))
            .add_filter(all, &["*"]);
    }
    picker.blocking_pick_files().unwrap_or_default()
}

impl<R: Runtime> Dialogs<R> for System {
    fn pick_photos(
        &self,
        app: &AppHandle<R>,
        title: &str,
        photos_label: &str,
        all_label: &str,
    ) -> Vec<FilePath> {
        pick_photos(app, title, [photos_label, all_label])
    }

    fn pick_file(&self, app: &AppHandle<R>, title: &str) -> Option<FilePath> {
        dialog(app, title).blocking_pick_file()
    }

    #[cfg(desktop)]
    fn pick_folder(&self, app: &AppHandle<R>, title: &str) -> Option<FilePath> {
        // GTK would start among the recent files, where no folder can be chosen.
        let start =
            app.path().picture_dir().ok().filter(|folder| folder.is_dir()).or(app.path().home_dir().ok());
        dialog(app, title).set_directory(start.unwrap_or_default()).blocking_pick_folder()
    }

    fn save_file(&self, app: &AppHandle<R>, title: &str, name: &str) -> Option<FilePath> {
        dialog(app, title).set_file_name(name).blocking_save_file()
    }

    // The dialog plugin's way to save on a phone loses the file: iOS exports it before it can be written, and on Android the fs plugin
    // detaches the descriptor, so a cloud folder takes it for closed while it is still empty.
    #[cfg(mobile)]
    fn share_cache(&self, app: &AppHandle<R>) -> Option<PathBuf> {
        if cfg!(target_os = "ios") { Some(std::env::temp_dir()) } else { app.path().app_cache_dir().ok() }
    }

    #[cfg(mobile)]
    fn share(&self, app: &AppHandle<R>, file: &Path, media_type: &str) -> io::Result<()> {
        #[cfg(target_os = "android")]
        use crate::android::share;
        #[cfg(target_os = "ios")]
        use crate::ios::share;
        share(app, file, media_type)
    }

    #[cfg(target_os = "android")]
    fn saves_copies(&self) -> bool {
        true
    }

    #[cfg(target_os = "android")]
    fn save_copy(&self, app: &AppHandle<R>, file: &Path, media_type: &str) -> io::Result<Option<String>> {
        crate::android::save_copy(app, file, media_type)
    }
}
