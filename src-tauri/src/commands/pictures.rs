//! The picture library, and the ways into it.

use play::{Cut, Framing, HostError, ImportProgress, ImportReport, PictureInfo, Result};
use tauri::command;
use tauri::ipc::{Channel, Response};

use super::{Host, slow_commands};
use crate::inbox;

#[command]
pub fn pictures(host: Host) -> Result<Vec<PictureInfo>> {
    host.pictures()
}

#[command]
pub fn rotate_photo(host: Host, picture: &str) -> Result<PictureInfo> {
    host.rotate_photo(picture)
}

#[command]
pub fn set_photo_removed(host: Host, picture: &str, removed: bool) -> Result<()> {
    host.set_photo_removed(picture, removed)
}

#[command]
pub fn fit_grid(host: Host, picture: &str, side: u8) -> Result<Framing> {
    host.fit_grid(picture, side)
}

#[command]
pub fn fit_frame(host: Host, picture: &str, columns: u8, rows: u8) -> Result<Framing> {
    host.fit_frame(picture, columns, rows)
}

#[command]
pub fn cancel_import(host: Host) {
    host.cancel_import();
}

slow_commands! {
    thumbnail(picture: String) -> Response = move |host, _| host.thumbnail(&picture).map(Response::new);

    preview(picture: String, width: u32) -> Response =
        move |host, _| host.preview(&picture, width).map(Response::new);

    tiles(cut: Cut, columns: u8, rows: u8, width: u32) -> Response =
        move |host, _| host.tiles(&cut, columns, rows, width).map(Response::new);

    /// The arguments are the dialog's labels.
    pick_photos(title: String, photos: String, all: String) -> () = move |_, app| {
        inbox::pick(app, &title, &photos, &all);
        Ok(())
    };

    paste_photos() -> () = |_, app| inbox::paste(app).then_some(()).ok_or(HostError::NothingToPaste.into());

    /// It goes on if a reload has closed the channel.
    import_photos(progress: Channel<ImportProgress>) -> ImportReport =
        move |host, app| Ok(host.import(inbox::take(app), |step| drop(progress.send(step))));
}
