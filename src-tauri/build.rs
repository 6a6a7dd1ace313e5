fn main() {
    // The page is embedded, and a file added to it must rebuild the app too.
    println!("cargo::rerun-if-changed=../ui");
    tauri_build::build();
}
