//! What the player has achieved, and taking it elsewhere.

use play::{Level, Merged, Records, Result, Round, Win};
use tauri::command;

use super::{Host, slow_commands};
use crate::files;

#[command]
pub fn levels(host: Host, game: &str) -> Result<Vec<Level>> {
    host.levels(game.parse()?)
}

#[command]
pub fn records(host: Host, game: &str, size: Option<&str>) -> Result<Records> {
    host.records(game.parse()?, size)
}

#[command]
pub fn wins(host: Host, game: &str, size: &str, skip: u32) -> Result<Vec<Win>> {
    host.wins(game.parse()?, size, skip)
}

slow_commands! {
    daily_round(date: Option<String>) -> Round = move |host, _| host.daily_round(date.as_deref());

    /// False if the player cancels the dialog.
    export_records(title: String) -> bool =
        move |host, app| files::save(app, &title, "par-four-records.csv", |file| host.export_records(file));

    export_data(title: String) -> bool =
        move |host, app| files::save(app, &title, "par-four-data.zip", |file| host.export_data(file));

    import_data(title: String) -> Option<Merged> =
        move |host, app| files::open(app, &title)?.map(|file| host.import_data(file)).transpose();

    erase_data() -> () = |host, _| host.erase_data();
}
