//! An empty Tauri window, beside which the benchmark measures the app.

#[tauri::command]
fn ping() {}

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .invoke_handler(tauri::generate_handler![ping])
        .run(tauri::generate_context!("examples/empty/tauri.conf.json"))
}
