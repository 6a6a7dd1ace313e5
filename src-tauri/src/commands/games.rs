//! Dealing and playing.

use ::play::{Cut, EarlierGame, Result, Seat, View};
use tauri::command;

use super::Host;

/// Commands whose only arguments name a seat.
macro_rules! seat_commands {
    ($($name:ident -> $reply:ty),+ $(,)?) => {$(
        #[command]
        pub fn $name(host: Host, game: &str, slot: Option<&str>) -> Result<$reply> {
            host.$name(&Seat::parse(game, slot)?)
        }
    )+};
}

seat_commands! {
    undo -> View,
    redo -> View,
    restart -> View,
    new_game -> View,
    pause -> View,
    resume -> View,
    earlier_games -> Vec<EarlierGame>,
}

#[command]
pub fn open_game(host: Host, code: &str, slot: Option<&str>) -> Result<View> {
    host.open_game(code, slot)
}

#[command]
pub fn set_up_game(host: Host, code: &str, picture: Option<Cut>, slot: Option<&str>) -> Result<View> {
    host.set_up_game(code, picture, slot)
}

#[command]
pub fn play_picture(host: Host, picture: &str) -> Result<View> {
    host.play_picture(picture)
}

#[command]
pub fn view(host: Host, game: &str, slot: Option<&str>) -> Result<View> {
    Ok(host.view(&Seat::parse(game, slot)?))
}

#[command]
pub fn play(host: Host, game: &str, notation: &str, slot: Option<&str>) -> Result<View> {
    host.play(&Seat::parse(game, slot)?, notation)
}

#[command]
pub fn bring_back(host: Host, game: &str, id: Option<i64>, slot: Option<&str>) -> Result<View> {
    host.bring_back(&Seat::parse(game, slot)?, id)
}
