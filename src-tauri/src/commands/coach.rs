//! Par, hints and reviews.

use play::{Hint, Mark, Replay, Seat, View, Written};
use tauri::command;
use tauri::ipc::Channel;

use super::{Host, slow_commands};

slow_commands! {
    find_par(game: String, slot: Option<String>) -> View =
        move |host, _| host.find_par(&Seat::parse(&game, slot.as_deref())?);

    hint(game: String, slot: Option<String>) -> Hint =
        move |host, _| host.hint(&Seat::parse(&game, slot.as_deref())?);

    lesson(game: String, slot: Option<String>) -> Hint =
        move |host, _| host.lesson(&Seat::parse(&game, slot.as_deref())?);

    write_out(game: String, slot: Option<String>, asks_coach: bool) -> Written =
        move |host, _| host.write_out(&Seat::parse(&game, slot.as_deref())?, asks_coach);

    replay(id: i64) -> Replay = move |host, _| host.replay(id);

    replay_view(id: i64, step: usize) -> View = move |host, _| host.replay_view(id, step);

    review(id: i64, marks: Channel<Vec<Mark>>) -> () =
        move |host, _| host.review(id, |batch| drop(marks.send(batch)));

    try_from(id: i64, step: usize) -> View = move |host, _| host.try_from(id, step);
}

#[command]
pub fn stop_review(host: Host) {
    host.stop_review();
}
