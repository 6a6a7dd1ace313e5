//! The page's whole reach into Rust. Quick commands run in order on the main thread; slow ones leave it.

mod app;
mod coach;
mod games;
mod pictures;
mod records;

use play::{HostError, Result};
use tauri::ipc::Invoke;
use tauri::{AppHandle, Manager, Runtime, State};

type Host<'a> = State<'a, play::Host>;

pub fn handler<R: Runtime>() -> impl Fn(Invoke<R>) -> bool {
    tauri::generate_handler![
        app::ping,
        app::startup,
        app::overview,
        app::change_setting,
        app::about,
        app::vibrate,
        games::open_game,
        games::set_up_game,
        games::play_picture,
        games::view,
        games::play,
        games::undo,
        games::redo,
        games::restart,
        games::new_game,
        games::pause,
        games::resume,
        games::earlier_games,
        games::bring_back,
        coach::find_par,
        coach::hint,
        coach::lesson,
        coach::write_out,
        coach::replay,
        coach::replay_view,
        coach::review,
        coach::stop_review,
        coach::try_from,
        pictures::pictures,
        pictures::rotate_photo,
        pictures::set_photo_removed,
        pictures::fit_grid,
        pictures::fit_frame,
        pictures::thumbnail,
        pictures::preview,
        pictures::tiles,
        pictures::pick_photos,
        pictures::paste_photos,
        pictures::import_photos,
        pictures::cancel_import,
        records::daily_round,
        records::levels,
        records::records,
        records::wins,
        records::export_records,
        records::export_data,
        records::import_data,
        records::erase_data,
    ]
}

async fn off_main_thread<R: Runtime, T: Send + 'static>(
    app: AppHandle<R>,
    work: impl FnOnce(&play::Host, &AppHandle<R>) -> Result<T> + Send + 'static,
) -> Result<T> {
    let task = tauri::async_runtime::spawn_blocking(move || work(&app.state(), &app));
    task.await.unwrap_or_else(|panic| Err(HostError::Unexpected { reason: panic.to_string() }.into()))
}

/// Each is `name(arguments) -> Reply = |host, app| work;`, and runs on a worker thread.
macro_rules! slow_commands {
    ($($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) -> $reply:ty = $work:expr;)+) => {$(
        $(#[$doc])*
        #[tauri::command]
        pub async fn $name<R: tauri::Runtime>(app: tauri::AppHandle<R>, $($argument: $type),*) -> play::Result<$reply> {
            super::off_main_thread(app, $work).await
        }
    )+};
}
use slow_commands;
