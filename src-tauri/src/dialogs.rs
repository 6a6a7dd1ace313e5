//! The system's file dialogs, behind a trait so that the test bridge can answer them.

use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::{DialogExt, FilePath, PickerMode};

const EXTENSIONS: &str = "jpg jpeg jpe jfif heic heif hif avif png apng webp gif bmp tif tiff";

/// Each blocks until its dialog closes.
pub trait Dialogs<R: Runtime>: Send + Sync {
    fn pick_photos(
        &self,
        app: &AppHandle<R>,
        title: &str,
        photos_label: &str,
        all_label: &str,
    ) -> Vec<FilePath>;

    fn pick_file(&self, app: &AppHandle<R>, title: &str) -> Option<FilePath>;

    fn save_file(&self, app: &AppHandle<R>, title: &str, name: &str) -> Option<FilePath>;
}

pub fn of<R: Runtime>(app: &AppHandle<R>) -> &dyn Dialogs<R> {
    app.state::<Box<dyn Dialogs<R>>>().inner().as_ref()
}

pub struct System;

impl<R: Runtime> Dialogs<R> for System {
    fn pick_photos(
        &self,
        app: &AppHandle<R>,
        title: &str,
        photos_label: &str,
        all_label: &str,
    ) -> Vec<FilePath> {
        let mut picker = app.dialog().file().set_title(title).set_picker_mode(PickerMode::Image);
        if cfg!(desktop) {
            // GTK's filters mind the case, and cameras write IMG_0001.JPG.
            let extensions = format!("{EXTENSIONS} {}", EXTENSIONS.to_uppercase());
            picker = picker
                .add_filter(photos_label, &extensions.split(' ').collect::<Vec<_>>())
                .add_filter(all_label, &["*"]);
        }
        picker.blocking_pick_files().unwrap_or_default()
    }

    fn pick_file(&self, app: &AppHandle<R>, title: &str) -> Option<FilePath> {
        app.dialog().file().set_title(title).blocking_pick_file()
    }

    fn save_file(&self, app: &AppHandle<R>, title: &str, name: &str) -> Option<FilePath> {
        app.dialog().file().set_title(title).set_file_name(name).blocking_save_file()
    }
}
