//! Turns one list into the commands, their handler and the page's types, so that the three cannot drift.

use play::{Host, HostError, Result};
use tauri::ipc::{InvokeResponseBody, IpcResponse};
use tauri::{AppHandle, Manager, Runtime};
use ts_rs::TS;

/// A reply that reaches the page as it is, and not as a JSON list.
#[derive(TS)]
#[ts(type = "ArrayBuffer")]
pub struct Bytes(pub Vec<u8>);

impl IpcResponse for Bytes {
    fn body(self) -> tauri::Result<InvokeResponseBody> {
        Ok(InvokeResponseBody::Raw(self.0))
    }
}

/// Is told of each command by [`super::describe`], its arguments first.
pub trait Signatures {
    fn argument<T: TS + 'static>(&mut self, name: &str);

    /// An argument through which the command reports as it goes.
    fn channel<T: TS + 'static>(&mut self, name: &str);

    fn command<Reply: TS + 'static>(&mut self, name: &str);
}

pub fn on_main_thread<R: Runtime, T>(
    app: AppHandle<R>,
    work: impl FnOnce(&Host, &AppHandle<R>) -> Result<T>,
) -> Result<T> {
    work(&app.state(), &app)
}

pub async fn off_main_thread<R: Runtime, T: Send + 'static>(
    app: AppHandle<R>,
    work: impl FnOnce(&Host, &AppHandle<R>) -> Result<T> + Send + 'static,
) -> Result<T> {
    let task = tauri::async_runtime::spawn_blocking(move || work(&app.state(), &app));
    task.await.unwrap_or_else(|panic| Err(HostError::Unexpected { reason: panic.to_string() }.into()))
}

/// Each is `quick|slow name(arguments; channel: Message) -> Reply = |host, app| work;`.
macro_rules! commands {
    ($($pace:ident $name:ident($($argument:ident: $type:ty),* $(; $channel:ident: $message:ty)?) -> $reply:ty = $work:expr;)+) => {
        $(commands!(@$pace $name($($argument: $type,)* $($channel: tauri::ipc::Channel<$message>)?) -> $reply = $work);)+

        pub fn handler<R: tauri::Runtime>() -> impl Fn(tauri::ipc::Invoke<R>) -> bool {
            tauri::generate_handler![$($name),+]
        }

        pub fn describe(signatures: &mut impl Signatures) {$(
            $(signatures.argument::<$type>(stringify!($argument));)*
            $(signatures.channel::<$message>(stringify!($channel));)?
            signatures.command::<$reply>(stringify!($name));
        )+}
    };
    (@quick $name:ident($($argument:ident: $type:ty),* $(,)?) -> $reply:ty = $work:expr) => {
        #[tauri::command]
        fn $name<R: tauri::Runtime>(app: tauri::AppHandle<R>, $($argument: $type),*) -> ::play::Result<$reply> {
            declare::on_main_thread(app, $work)
        }
    };
    (@slow $name:ident($($argument:ident: $type:ty),* $(,)?) -> $reply:ty = $work:expr) => {
        #[tauri::command]
        async fn $name<R: tauri::Runtime>(app: tauri::AppHandle<R>, $($argument: $type),*) -> ::play::Result<$reply> {
            declare::off_main_thread(app, $work).await
        }
    };
}
pub(super) use commands;
