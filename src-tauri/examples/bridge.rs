//! `bridge FOLDER` serves the app's real commands on a loopback port, which it prints, so that tests can
//! drive the page in a browser. It is no part of the app.
//!
//! `POST /COMMAND` takes the arguments as JSON. The status is 200 for a reply and 422 for a refusal.
//! `POST /messages` gives what has been sent through channels since it was last asked.

use std::error::Error;
use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Mutex;

use play::{Host, SystemClock};
use serde_json::Value;
use tauri::ipc::{CallbackFn, InvokeResponseBody};
use tauri::test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder, mock_context, noop_assets};
use tauri::webview::InvokeRequest;
use tauri::{WebviewWindow, WebviewWindowBuilder};
use tiny_http::{Header, Request, Response, Server};

static MESSAGES: Mutex<Vec<(u32, Value)>> = Mutex::new(Vec::new());

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: bridge FOLDER")?);
    let app = parfour_lib::with_commands(mock_builder())
        .manage(Host::open(&folder, SystemClock::new()))
        .channel_interceptor(|_, channel, _, body| {
            MESSAGES.lock().unwrap().push((channel.0, body.clone().deserialize().unwrap()));
            true
        })
        .build(mock_context(noop_assets()))?;
    let webview = WebviewWindowBuilder::new(&app, "main", Default::default()).build()?;
    let server = Server::http("127.0.0.1:0")?;
    println!("http://{}", server.server_addr());
    for mut request in server.incoming_requests() {
        let webview = webview.clone();
        // A slow command must not hold up the others.
        std::thread::spawn(move || {
            let response = answer(&webview, &mut request);
            request.respond(response)
        });
    }
    Ok(())
}

fn answer(webview: &WebviewWindow<MockRuntime>, request: &mut Request) -> Response<Cursor<Vec<u8>>> {
    let json = |text: String| {
        Response::from_string(text).with_header("Content-Type: application/json".parse::<Header>().unwrap())
    };
    if request.url() == "/messages" {
        return json(serde_json::to_string(&std::mem::take(&mut *MESSAGES.lock().unwrap())).unwrap());
    }
    let invoke = InvokeRequest {
        cmd: request.url()[1..].into(),
        callback: CallbackFn(0),
        error: CallbackFn(1),
        url: "tauri://localhost".parse().unwrap(),
        body: serde_json::from_reader::<_, Value>(request.as_reader()).unwrap_or_default().into(),
        headers: Default::default(),
        invoke_key: INVOKE_KEY.into(),
    };
    match get_ipc_response(webview, invoke) {
        Ok(InvokeResponseBody::Json(text)) => json(text),
        Ok(InvokeResponseBody::Raw(bytes)) => Response::from_data(bytes),
        Err(refusal) => json(refusal.to_string()).with_status_code(422),
    }
}
