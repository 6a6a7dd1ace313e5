//! `bridge FOLDER [CACHE]` serves the app's real commands on a loopback port, which it prints, so that tests can
//! drive the page in a browser. It is no part of the app.
//!
//! `POST /COMMAND` takes the arguments as JSON. The status is 200 for a reply and 422 for a refusal.
//! `POST /messages` gives what has been sent through channels since it was last asked.
//! `POST /files` takes the paths that the next file dialog answers with. With none, it is cancelled.
//! `POST /date` takes a time in RFC 3339, from which the calendar then runs on.
//! `POST /opened` takes addresses, as a phone's share sheet hands them to the app.
//!
//! With CACHE it acts as a phone. Its picker's photos are copied as they are on iOS, and its share sheet and its
//! Save copy a file from CACHE to the path from `/files`.

use std::error::Error;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset};
use play::{Clock, SystemClock};
use serde_json::Value;
use tauri::ipc::{CallbackFn, InvokeResponseBody};
use tauri::test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder, mock_context, noop_assets};
use tauri::webview::InvokeRequest;
use tauri::{AppHandle, Manager, WebviewWindow, WebviewWindowBuilder};
use tauri_plugin_dialog::FilePath;
use tiny_http::{HTTPVersion, Header, Request, Response, Server};

static MESSAGES: Mutex<Vec<(u32, Value)>> = Mutex::new(Vec::new());
static FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static DATE: Mutex<Option<(DateTime<FixedOffset>, Instant)>> = Mutex::new(None);

struct SuppliedFiles {
    cache: Option<PathBuf>,
}

impl parfour_lib::Dialogs<MockRuntime> for SuppliedFiles {
    fn pick_photos(&self, _: &AppHandle<MockRuntime>, _: &str, _: &str, _: &str) -> Vec<FilePath> {
        let lend = |path: PathBuf| match &self.cache {
            Some(cache) => {
                parfour_lib::keep_picked(cache, &path.to_string_lossy(), path.exists().then_some(&path))
            }
            None => path,
        };
        FILES.lock().unwrap().drain(..).map(lend).map(FilePath::from).collect()
    }

    fn pick_file(&self, _: &AppHandle<MockRuntime>, _: &str) -> Option<FilePath> {
        FILES.lock().unwrap().pop().map(FilePath::from)
    }

    fn save_file(&self, app: &AppHandle<MockRuntime>, title: &str, _: &str) -> Option<FilePath> {
        self.pick_file(app, title)
    }

    fn share_cache(&self, _: &AppHandle<MockRuntime>) -> Option<PathBuf> {
        self.cache.clone()
    }

    fn share(&self, app: &AppHandle<MockRuntime>, file: &Path, media_type: &str) -> std::io::Result<()> {
        self.save_copy(app, file, media_type).map(drop)
    }

    fn saves_copies(&self) -> bool {
        self.cache.is_some()
    }

    fn save_copy(&self, _: &AppHandle<MockRuntime>, file: &Path, _: &str) -> std::io::Result<Option<String>> {
        let copy = |taker: PathBuf| std::fs::copy(file, &taker).map(|_| taker.display().to_string());
        FILES.lock().unwrap().pop().map(copy).transpose()
    }
}

struct SuppliedDate(SystemClock);

impl Clock for SuppliedDate {
    fn now(&self) -> Duration {
        self.0.now()
    }

    fn date_time(&self) -> DateTime<FixedOffset> {
        DATE.lock().unwrap().map_or_else(|| self.0.date_time(), |(date, since)| date + since.elapsed())
    }
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: bridge FOLDER [CACHE]")?);
    let cache = std::env::args_os().nth(2).map(PathBuf::from);
    let app = parfour_lib::with_commands(mock_builder(), SuppliedFiles { cache })
        .channel_interceptor(|_, channel, _, body| {
            MESSAGES.lock().unwrap().push((channel.0, body.clone().deserialize().unwrap()));
            true
        })
        .build(mock_context(noop_assets()))?;
    parfour_lib::open_data(app.handle(), &folder, SuppliedDate(SystemClock::new()));
    let webview = WebviewWindowBuilder::new(&app, "main", Default::default()).build()?;
    let server = Server::http("127.0.0.1:0")?;
    println!("http://{}", server.server_addr());
    for mut request in server.incoming_requests() {
        let webview = webview.clone();
        // A slow command must not hold up the others.
        std::thread::spawn(move || {
            let response = answer(&webview, &mut request);
            // HTTP/1.0 has the browser close the connection. While one stays open, tiny_http can leave the next unread.
            let mut writer = request.into_writer();
            response.raw_print(&mut writer, HTTPVersion(1, 0), &[], false, None)?;
            writer.flush()
        });
    }
    Ok(())
}

fn answer(webview: &WebviewWindow<MockRuntime>, request: &mut Request) -> Response<Cursor<Vec<u8>>> {
    let json = |text: String| {
        Response::from_string(text).with_header("Content-Type: application/json".parse::<Header>().unwrap())
    };
    let body: Value = serde_json::from_reader(request.as_reader()).unwrap_or_default();
    match request.url() {
        "/messages" => {
            return json(serde_json::to_string(&std::mem::take(&mut *MESSAGES.lock().unwrap())).unwrap());
        }
        "/files" => {
            *FILES.lock().unwrap() = serde_json::from_value(body).unwrap();
            return json("null".into());
        }
        "/opened" => {
            parfour_lib::deliver_opened(webview.app_handle(), serde_json::from_value(body).unwrap());
            return json("null".into());
        }
        "/date" => {
            *DATE.lock().unwrap() = Some((body.as_str().unwrap().parse().unwrap(), Instant::now()));
            return json("null".into());
        }
        _ => {}
    }
    let invoke = InvokeRequest {
        cmd: request.url()[1..].into(),
        callback: CallbackFn(0),
        error: CallbackFn(1),
        url: "tauri://localhost".parse().unwrap(),
        body: body.into(),
        headers: Default::default(),
        invoke_key: INVOKE_KEY.into(),
    };
    match get_ipc_response(webview, invoke) {
        Ok(InvokeResponseBody::Json(text)) => json(text),
        Ok(InvokeResponseBody::Raw(bytes)) => Response::from_data(bytes),
        Err(refusal) => json(refusal.to_string()).with_status_code(422),
    }
}
