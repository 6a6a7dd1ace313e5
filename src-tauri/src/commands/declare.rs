//! Turns one list into the commands, their handler and the page's types, so that the three cannot drift apart.

use play::{App, AppError, Job, Progress, Result, Running};
use tauri::ipc::{Channel, InvokeResponseBody, IpcResponse};
use tauri::{AppHandle, Manager, Runtime};
use ts_rs::TS;

/// A reply that reaches the page as bytes, and not as a JSON list.
#[derive(TS)]
#[ts(type = "ArrayBuffer")]
pub struct Bytes(pub Vec<u8>);

impl IpcResponse for Bytes {
    fn body(self) -> tauri::Result<InvokeResponseBody> {
        Ok(InvokeResponseBody::Raw(self.0))
    }
}

/// [`super::describe`] calls these methods for each command: first for its arguments, and then for the command.
pub trait Signatures {
    fn argument<T: TS + 'static>(&mut self, name: &str);

    /// The command takes a `progress` channel, whose messages have this detail.
    fn progress<Detail: TS + 'static>(&mut self);

    fn command<Reply: TS + 'static>(&mut self, name: &str);
}

pub fn on_main_thread<R: Runtime, T>(
    shell: AppHandle<R>,
    work: impl FnOnce(&App, &AppHandle<R>) -> Result<T>,
) -> Result<T> {
    work(&shell.state::<Running>().app(), &shell)
}

pub async fn as_job<R: Runtime, T: Send + 'static>(
    shell: AppHandle<R>,
    channel: Option<Channel<Progress>>,
    work: impl FnOnce(&Job, &AppHandle<R>) -> Result<T> + Send + 'static,
) -> Result<T> {
    // The job goes on if a reload of the page has closed the channel.
    let listener = move |progress| drop(channel.as_ref().map(|channel| channel.send(progress)));
    let job = shell.state::<Running>().reporting_job(listener);
    let task = tauri::async_runtime::spawn_blocking(move || work(&job, &shell));
    task.await.unwrap_or_else(|panic| Err(AppError::Unexpected { reason: panic.to_string() }.into()))
}

/// Each command is written as `PACE name(arguments) -> Reply = |handle, shell| work;`.
///
/// - `quick` runs on the main thread, in the order of the calls, and gets an `App`.
/// - `slow` runs on a thread of its own, and gets a `Job`.
/// - `cancellable[Detail]` is slow, takes a `progress` channel too, and wraps its reply in a `JobEnd`.
macro_rules! commands {
    ($($pace:ident $([$detail:ty])? $name:ident($($argument:ident: $type:ty),*) -> $reply:ty = $work:expr;)+) => {
        $(commands!(@$pace $name($($argument: $type),*) -> $reply = $work);)+

        pub fn handler<R: tauri::Runtime>() -> impl Fn(tauri::ipc::Invoke<R>) -> bool {
            tauri::generate_handler![$($name),+]
        }

        pub fn describe(signatures: &mut impl Signatures) {$(
            $(signatures.argument::<$type>(stringify!($argument));)*
            $(signatures.progress::<$detail>();)?
            signatures.command::<commands!(@reply $pace $reply)>(stringify!($name));
        )+}
    };
    (@reply cancellable $reply:ty) => { ::play::JobEnd<$reply> };
    (@reply $pace:ident $reply:ty) => { $reply };
    (@quick $name:ident($($argument:ident: $type:ty),*) -> $reply:ty = $work:expr) => {
        #[tauri::command]
        fn $name<R: tauri::Runtime>(shell: tauri::AppHandle<R>, $($argument: $type),*) -> ::play::Result<$reply> {
            declare::on_main_thread(shell, $work)
        }
    };
    (@slow $name:ident($($argument:ident: $type:ty),*) -> $reply:ty = $work:expr) => {
        #[tauri::command]
        async fn $name<R: tauri::Runtime>(shell: tauri::AppHandle<R>, $($argument: $type),*) -> ::play::Result<$reply> {
            declare::as_job(shell, None, $work).await
        }
    };
    (@cancellable $name:ident($($argument:ident: $type:ty),*) -> $reply:ty = $work:expr) => {
        #[tauri::command]
        async fn $name<R: tauri::Runtime>(
            shell: tauri::AppHandle<R>,
            webview: tauri::Webview<R>,
            progress: Option<tauri::ipc::JavaScriptChannelId>,
            $($argument: $type),*
        ) -> ::play::Result<::play::JobEnd<$reply>> {
            let channel = progress.map(|id| id.channel_on(webview));
            declare::as_job(shell, channel, declare::ended($work)).await
        }
    };
}
pub(super) use commands;

/// Wraps `work` so that a cancellation gives a reply and not an error.
pub fn ended<R: Runtime, T>(
    work: impl FnOnce(&Job, &AppHandle<R>) -> Result<T>,
) -> impl FnOnce(&Job, &AppHandle<R>) -> Result<play::JobEnd<T>> {
    move |job, shell| job.end(work(job, shell))
}
