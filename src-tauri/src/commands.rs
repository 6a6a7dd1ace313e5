//! The page's whole reach into Rust. Quick commands run in order on the main thread; slow ones leave it.

use ::play::{
    Cut, EarlierGame, Framing, HostError, ImportProgress, ImportReport, Overview, PictureInfo, Result, Seat,
    Settings, Startup, View,
};
use tauri::ipc::{Channel, Invoke, Response};
use tauri::{AppHandle, Manager, Runtime, State, command};

use crate::inbox;

type Host<'a> = State<'a, play::Host>;

pub fn handler<R: Runtime>() -> impl Fn(Invoke<R>) -> bool {
    tauri::generate_handler![
        ping,
        startup,
        overview,
        change_setting,
        open_game,
        set_up_game,
        play_picture,
        view,
        play,
        undo,
        redo,
        restart,
        new_game,
        pause,
        resume,
        earlier_games,
        bring_back,
        pictures,
        rotate_photo,
        set_photo_removed,
        fit_grid,
        fit_frame,
        thumbnail,
        preview,
        tiles,
        pick_photos,
        paste_photos,
        import_photos,
        cancel_import,
    ]
}

async fn off_main_thread<R: Runtime, T: Send + 'static>(
    app: AppHandle<R>,
    work: impl FnOnce(&play::Host, &AppHandle<R>) -> Result<T> + Send + 'static,
) -> Result<T> {
    let task = tauri::async_runtime::spawn_blocking(move || work(&app.state(), &app));
    task.await.unwrap_or_else(|panic| Err(HostError::Unexpected { reason: panic.to_string() }.into()))
}

/// Commands whose only arguments name a seat.
macro_rules! seat_commands {
    ($($name:ident -> $reply:ty),+ $(,)?) => {$(
        #[command]
        fn $name(host: Host, game: &str, slot: Option<&str>) -> Result<$reply> {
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

/// The empty round trip that the benchmark measures a move against.
#[command]
fn ping() {}

#[command]
fn startup(host: Host) -> Startup {
    host.startup()
}

#[command]
fn overview(host: Host) -> Overview {
    host.overview()
}

#[command]
fn change_setting(host: Host, name: &str, value: serde_json::Value) -> Result<Settings> {
    host.change_setting(name, value)
}

#[command]
fn open_game(host: Host, code: &str, slot: Option<&str>) -> Result<View> {
    host.open_game(code, slot)
}

#[command]
fn set_up_game(host: Host, code: &str, picture: Option<Cut>, slot: Option<&str>) -> Result<View> {
    host.set_up_game(code, picture, slot)
}

#[command]
fn play_picture(host: Host, picture: &str) -> Result<View> {
    host.play_picture(picture)
}

#[command]
fn view(host: Host, game: &str, slot: Option<&str>) -> Result<View> {
    Ok(host.view(&Seat::parse(game, slot)?))
}

#[command]
fn play(host: Host, game: &str, notation: &str, slot: Option<&str>) -> Result<View> {
    host.play(&Seat::parse(game, slot)?, notation)
}

#[command]
fn bring_back(host: Host, game: &str, id: Option<i64>, slot: Option<&str>) -> Result<View> {
    host.bring_back(&Seat::parse(game, slot)?, id)
}

#[command]
fn pictures(host: Host) -> Result<Vec<PictureInfo>> {
    host.pictures()
}

#[command]
fn rotate_photo(host: Host, picture: &str) -> Result<PictureInfo> {
    host.rotate_photo(picture)
}

#[command]
fn set_photo_removed(host: Host, picture: &str, removed: bool) -> Result<()> {
    host.set_photo_removed(picture, removed)
}

#[command]
fn fit_grid(host: Host, picture: &str, side: u8) -> Result<Framing> {
    host.fit_grid(picture, side)
}

#[command]
fn fit_frame(host: Host, picture: &str, columns: u8, rows: u8) -> Result<Framing> {
    host.fit_frame(picture, columns, rows)
}

#[command]
async fn thumbnail<R: Runtime>(app: AppHandle<R>, picture: String) -> Result<Response> {
    off_main_thread(app, move |host, _| host.thumbnail(&picture)).await.map(Response::new)
}

#[command]
async fn preview<R: Runtime>(app: AppHandle<R>, picture: String, width: u32) -> Result<Response> {
    off_main_thread(app, move |host, _| host.preview(&picture, width)).await.map(Response::new)
}

#[command]
async fn tiles<R: Runtime>(
    app: AppHandle<R>,
    game: String,
    width: u32,
    slot: Option<String>,
) -> Result<Response> {
    off_main_thread(app, move |host, _| host.tiles(&Seat::parse(&game, slot.as_deref())?, width))
        .await
        .map(Response::new)
}

#[command]
async fn pick_photos<R: Runtime>(
    app: AppHandle<R>,
    title: String,
    photos: String,
    all: String,
) -> Result<()> {
    off_main_thread(app, move |_, app| {
        inbox::pick(app, &title, &photos, &all);
        Ok(())
    })
    .await
}

#[command]
async fn paste_photos<R: Runtime>(app: AppHandle<R>) -> Result<()> {
    off_main_thread(app, |_, app| inbox::paste(app).then_some(()).ok_or(HostError::NothingToPaste.into()))
        .await
}

#[command]
async fn import_photos<R: Runtime>(
    app: AppHandle<R>,
    progress: Channel<ImportProgress>,
) -> Result<ImportReport> {
    // The import goes on if a reload has closed the channel.
    off_main_thread(app, move |host, app| Ok(host.import(inbox::take(app), |step| drop(progress.send(step)))))
        .await
}

#[command]
fn cancel_import(host: Host) {
    host.cancel_import();
}
