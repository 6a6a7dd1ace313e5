//! `parfour --self-test[=FILE]` has the app try itself in a scratch folder. `ui/self-test` holds the checks.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs, process, thread};

use play::features::upkeep;
use play::{AppError, Job, Result};
use serde::{Deserialize, Serialize};
use tauri::utils::config::AppDirectoriesOverride;
use tauri::{AppHandle, Config, Manager, Runtime, WebviewUrl};
use tauri_plugin_dialog::FilePath;
use ts_rs::TS;

use crate::dialogs::Dialogs;

const FLAG: &str = "--self-test";
/// Android has no command line, so its activity puts the verdict's path into this variable.
const VARIABLE: &str = "PARFOUR_SELF_TEST";
/// The template of the Android project gives its cache folder this address.
const ANDROID_CACHE: &str = "content://app.parfour.puzzles.fileprovider/my_cache_images";
/// A page that stays blank gives no verdict, so the test fails after this long.
const PATIENCE: Duration = Duration::from_secs(240);

const GAMES: [&str; 6] = ["hanoi:3", "sliding:3x3", "swap:3x3", "swap:3x3,joined", "memory:4", "jigsaw:3x2"];
const LARGE_TABLE: &str = "jigsaw:40x25,picture=reef";
/// Each shows the same chart, whose top left corner is red.
const PHOTOS: [(&str, &[u8]); 3] = [
    ("JPEG", include_bytes!("../crates/photo/tests/charts/colour/baseline.jpg")),
    ("HEIC", include_bytes!("../crates/photo/tests/charts/colour/plain.heic")),
    ("AVIF", include_bytes!("../crates/photo/tests/charts/colour/420.avif")),
];

#[derive(Clone)]
pub struct SelfTest {
    scratch: PathBuf,
    verdict_file: Option<PathBuf>,
}

/// This tells the page what to try.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    games: Vec<&'static str>,
    large_table: &'static str,
    /// The picker answers with the photo whose format is its title.
    formats: Vec<&'static str>,
    /// These are the pragmas of each connection, as SQLite reads them back.
    pragmas: Vec<BTreeMap<&'static str, String>>,
}

#[derive(Serialize, Deserialize, TS)]
pub struct Verdict {
    checks: Vec<Check>,
    /// These are measured and reported, and cannot fail.
    #[ts(type = "Record<string, unknown>")]
    facts: serde_json::Value,
}

#[derive(Serialize, Deserialize, TS)]
pub struct Check {
    name: String,
    failure: Option<String>,
}

impl SelfTest {
    /// If a self-test is asked for, this moves all of the app's folders into a scratch one, and starts the test's clock.
    pub fn begin_if_asked(config: &mut Config) -> Option<Self> {
        let flagged = env::args_os().find_map(|argument| match argument.to_str()?.strip_prefix(FLAG)? {
            "" => Some(None),
            rest => Some(Some(PathBuf::from(rest.strip_prefix('=')?))),
        });
        let verdict_file = flagged.or_else(|| Some(Some(env::var_os(VARIABLE)?.into())))?;
        // The verdict of an earlier run must not stand for one that crashes.
        verdict_file.iter().for_each(|file| drop(fs::remove_file(file)));
        let scratch = tempfile::Builder::new().prefix("parfour-self-test-").tempdir();
        let test =
            Self { scratch: scratch.expect("the self-test gets a scratch folder").keep(), verdict_file };
        config.app.app_directories_override = Some(AppDirectoriesOverride::Root(test.scratch.join("app")));
        config.app.windows[0].url = WebviewUrl::App("index.html?self-test".into());
        let late = test.clone();
        thread::spawn(move || {
            thread::sleep(PATIENCE);
            late.give_up("It gave no verdict in time.")
        });
        Some(test)
    }

    pub fn dialogs<R: Runtime>(&self) -> impl Dialogs<R> + use<R> {
        Answers(self.scratch.clone())
    }

    pub fn give_up(&self, why: &str) -> ! {
        let check = Check { name: "the page".into(), failure: Some(why.into()) };
        self.end(&Verdict { checks: vec![check], facts: serde_json::json!({}) })
    }

    fn end(&self, Verdict { checks, facts }: &Verdict) -> ! {
        let has_passed = !checks.is_empty() && checks.iter().all(|check| check.failure.is_none());
        let (version, system) = (env!("CARGO_PKG_VERSION"), env::consts::OS);
        let report = serde_json::json!({ "passed": has_passed, "version": version, "system": system, "checks": checks, "facts": facts });
        println!("{report:#}");
        for Check { name, failure } in checks {
            failure.iter().for_each(|failure| eprintln!("SELF-TEST FAILED: {name}: {failure}"));
        }
        let written = self.verdict_file.iter().try_for_each(|file| fs::write(file, format!("{report:#}\n")));
        if let Err(error) = &written {
            eprintln!("SELF-TEST FAILED: the verdict was not written: {error}");
        }
        fs::remove_dir_all(&self.scratch).ok();
        process::exit(if has_passed && written.is_ok() { 0 } else { 1 })
    }
}

/// The checks erase the data, so outside a self-test the page gets no plan.
fn running<R: Runtime>(app: &AppHandle<R>) -> Result<&SelfTest> {
    let refusal = || AppError::Unexpected { reason: "no self-test is running".into() };
    Ok(app.try_state::<SelfTest>().ok_or_else(refusal)?.inner())
}

pub fn plan<R: Runtime>(job: &Job, app: &AppHandle<R>) -> Result<Plan> {
    running(app)?;
    let (formats, pragmas) = (PHOTOS.map(|(format, _)| format).into(), upkeep::pragmas(job)?.into());
    Ok(Plan { games: GAMES.into(), large_table: LARGE_TABLE, formats, pragmas })
}

pub fn end<R: Runtime>(app: &AppHandle<R>, verdict: Verdict) -> Result<()> {
    running(app)?.end(&verdict)
}

/// Answers the file dialogs from the scratch folder, so that none opens.
struct Answers(PathBuf);

impl Answers {
    fn export(&self) -> Option<FilePath> {
        Some(self.0.join("export.zip").into())
    }

    fn photo(&self, format: &str) -> Option<FilePath> {
        let ((_, bytes), path) = (PHOTOS.iter().find(|photo| photo.0 == format)?, self.0.join(format));
        fs::write(&path, bytes).ok()?;
        // On Android a picked photo has an address, so the app's own provider lends it, and the plugin must open it.
        if cfg!(target_os = "android") {
            let in_cache = path.strip_prefix(env::temp_dir()).ok()?.display();
            return format!("{ANDROID_CACHE}/{in_cache}").parse().ok();
        }
        Some(path.into())
    }
}

impl<R: Runtime> Dialogs<R> for Answers {
    fn pick_photos(&self, _: &AppHandle<R>, format: &str, _: &str, _: &str) -> Vec<FilePath> {
        self.photo(format).into_iter().collect()
    }

    fn pick_file(&self, _: &AppHandle<R>, _: &str) -> Option<FilePath> {
        self.export()
    }

    fn save_file(&self, _: &AppHandle<R>, _: &str, _: &str) -> Option<FilePath> {
        self.export()
    }
}
