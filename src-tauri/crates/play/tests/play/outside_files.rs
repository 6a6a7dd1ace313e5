//! Tests that a file from outside is described before it is imported, is checked like the app's own data, and
//! still opens after it has been unpacked or zipped again.

use std::fs::{self, File};
use std::io::Cursor;

use games::Kind;
use play::AppError;
use play::features::transfer::{self, Choices, Contents, Counts, ExportContents, OpenedFile};
use play::features::{album, game, home};

use crate::support::{self, Device, files_in, free, packed, postcard_file, unpacked, with_text, word_deck};

fn someone_else() -> Device {
    let device = Device::new();
    let own = album::open_picture(&device, &device.add_photo(10).id).unwrap();
    game::set_up_game(&device, "swap:20x20", own.pictures.first().cloned(), Some(&own.slot)).unwrap();
    device.receive_postcard(&postcard_file(90, "Hello"));
    device.save_deck(word_deck("Theirs", &[["a", "b"]]));
    device.win(&free(Kind::Hanoi), 100);
    device.play_all(&device.deal("swap:20x20,picture=reef"), "1-2");
    home::change_setting(&device, "language", "pl".into()).unwrap();
    device
}

const THEIRS: Counts = Counts { wins: 1, unfinished: 1, photos: 1, collections: 0, decks: 1, postcards: 1 };

#[test]
fn describing_an_export_changes_nothing_and_importing_it_changes_no_setting_unasked() {
    let (export, device) = (someone_else().export(), Device::new());
    let before = files_in(device.folder());
    let contents =
        Contents::Export(ExportContents { holds: THEIRS, has_settings: true, ..Default::default() });
    assert_eq!(device.describe(&export), Ok(contents));
    let stored = |files: Vec<(String, Vec<u8>)>| {
        Vec::from_iter(files.into_iter().filter(|(name, _)| !name.ends_with("-shm")))
    };
    assert!(stored(files_in(device.folder())) == stored(before));
    device.import_choosing(Cursor::new(export), Choices::default()).unwrap();
    assert_eq!((device.win_count(), home::startup(&device).settings), (1, play::Settings::default()));
}

#[test]
fn no_file_and_no_command_locks_the_app_to_a_screen_without_a_padlock() {
    let mut device = Device::new();
    let locking = |text: &str| {
        text.replace(r#""language": "pl""#, r##""lockedTo": "#/hanoi", "calm": 7, "theme": "dark""##)
    };
    device.import_data(Cursor::new(with_text(&someone_else().export(), "parfour.json", locking))).unwrap();
    assert_eq!(
        home::change_setting(&device, "lockedTo", "#/nowhere".into()),
        Err(AppError::BadSetting.into())
    );
    let settings = home::startup(&device).settings;
    assert_eq!(
        (settings.locked_to, settings.calm, format!("{:?}", settings.theme)),
        (None, false, "Dark".into())
    );
    // An earlier release could store such a lock.
    device
        .database()
        .execute(r##"INSERT INTO settings (name, value) VALUES ('lockedTo', '"#/nowhere"')"##, [])
        .unwrap();
    device.relaunch();
    assert_eq!(home::startup(&device).settings.locked_to, None);
}

#[test]
fn a_row_that_no_command_could_have_made_is_refused() {
    let (export, device) = (someone_else().export(), Device::new());
    for (entry, from, to) in [
        ("postcards.jsonl", "swap:3x2#card", "hanoi:3"),
        ("postcards.jsonl", "swap:3x2#card", "swap:3x2"),
        ("postcards.jsonl", "swap:3x2#card", "swap:20x20#card"),
        ("postcards.jsonl", "Hello", &"Hello".repeat(200)),
        ("postcards.jsonl", r#""id":""#, r#""id":"../"#),
        ("postcards.jsonl", r#""width":"#, r#""width":1,"was":"#),
        ("decks.jsonl", r#""text":"a""#, r#""text":"""#),
        ("framings.jsonl", "swap:20x20", "hanoi:3"),
        ("framings.jsonl", r#""width":"#, r#""width":12,"was":"#),
        ("parfour.json", r#""turns": 0"#, r#""turns": 200"#),
    ] {
        let edited = with_text(&export, entry, |text| {
            assert!(text.contains(from), "{entry} has no {from}");
            text.replace(from, to)
        });
        assert_eq!(device.import_data(Cursor::new(edited)), Err(AppError::ArchiveDamaged.into()), "{to}");
    }
    assert_eq!((device.win_count(), device.picture_files()), (0, 0));
}

#[test]
fn what_an_earlier_release_let_in_breaks_no_screen() {
    let mut device = someone_else();
    let spoil = "UPDATE postcards SET content = json_set(content, '$.code', 'hanoi:3');
                 UPDATE saves SET pictures = json_set(pictures, '$[0].frame.width', 12) WHERE game = 'swap'";
    device.database().execute_batch(spoil).unwrap();
    device.relaunch();
    assert_eq!(
        (album::album(&device).unwrap().postcards, game::view(&device, &free(Kind::Swap)).moves),
        (vec![], 1)
    );
    assert!(device.tiles_of(&free(Kind::Swap)).is_ok());
    assert_eq!(Device::new().import_from(&device), Counts { postcards: 0, ..THEIRS });
}

#[test]
fn an_unpacked_export_opens_as_its_folder_the_folder_around_it_or_its_list_of_contents() {
    let downloads = tempfile::tempdir().unwrap();
    let folder = downloads.path().join("par-four-data");
    zip::ZipArchive::new(Cursor::new(someone_else().export())).unwrap().extract(&folder).unwrap();
    for path in [folder.clone(), downloads.path().into(), folder.join("parfour.json")] {
        let Some(Ok(OpenedFile::Archive(mut archive))) = transfer::sort_path(&path) else {
            panic!("{path:?}")
        };
        let device = Device::new();
        transfer::import(&device, &mut archive, Choices::default()).unwrap();
        assert_eq!((device.win_count(), device.photos().len(), device.own_decks().len()), (1, 1, 1));
    }
}

/// The file is the export of format 1, packed again by `7z a -tzip -mm=Deflate64` inside a folder.
#[test]
fn an_export_that_was_zipped_again_with_deflate64_opens() {
    let file = File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/deflate64.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(&file).unwrap();
    assert_eq!(zip.by_name("export/saves.jsonl").unwrap().compression(), zip::CompressionMethod::Deflate64);
    assert_eq!(Device::new().import_data(&file).unwrap().added.wins, 3);
}

#[test]
fn a_zip_file_of_another_kind_is_no_picture_and_half_an_export_is_cut_off() {
    let (export, path) = (Device::new().export(), tempfile::NamedTempFile::new().unwrap());
    let document =
        packed(["[Content_Types].xml", "word/media/logo.png"].map(|name| (name.into(), Vec::new())));
    for (bytes, error) in
        [(&document[..], photo::Error::NotAPicture), (&export[..export.len() / 2], photo::Error::CutOff)]
    {
        fs::write(&path, bytes).unwrap();
        assert_eq!(transfer::sort_file("file.zip", path.reopen().unwrap()).err(), Some(error.into()));
    }
}

#[test]
fn the_check_of_a_long_list_of_decks_shows_progress_and_can_be_cancelled() {
    let (sender, device) = (Device::new(), Device::new());
    let id = sender.save_deck(word_deck("List", &[["dog", "chien"]])).id;
    let many = |line: &str| (0..20_000).map(|number| line.replace(&id, &format!("{number:x}"))).collect();
    let export = with_text(&sender.export(), "decks.jsonl", many);
    assert!(unpacked(&export).iter().any(|(_, bytes)| bytes.len() > 2_000_000));
    let job = device.job_cancelled_when(|report| report.percent > Some(5));
    let end = job.end(support::import_export(&job, Cursor::new(export))).unwrap();
    assert!(end.cancelled && end.result.is_none_or(|merged| merged.added.decks == 0));
    assert_eq!(device.own_decks(), []);
}

#[test]
fn a_time_far_in_the_future_spoils_no_later_export() {
    let device = Device::new();
    let late = |text: &str| {
        let mut deck: serde_json::Value = serde_json::from_str(text).unwrap();
        deck["addedAt"] = i64::MAX.into();
        deck.to_string()
    };
    device.import_data(Cursor::new(with_text(&someone_else().export(), "decks.jsonl", late))).unwrap();
    device.save_deck(word_deck("Mine", &[["a", "b"]]));
    assert_eq!((&device.own_decks()[0].name[..], Device::new().import_from(&device).decks), ("Mine", 2));
}

#[test]
fn an_export_that_would_turn_a_photo_here_says_so() {
    let (sender, device) = (someone_else(), Device::new());
    device.import_from(&sender);
    let changes_pictures =
        || matches!(device.describe(&sender.export()), Ok(Contents::Export(it)) if it.changes_pictures);
    assert!(!changes_pictures());
    play::features::photos::rotate_photo(&sender, &sender.photos()[0].id, 1).unwrap();
    assert!(changes_pictures());
}
