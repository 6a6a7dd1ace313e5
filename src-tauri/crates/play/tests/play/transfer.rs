//! Export, import and erasing.

use std::io::Cursor;

use games::Kind;
use play::features::records::Records;
use play::features::transfer;
use play::features::{erase, game, home, photos, records};
use play::{AppError, View};

use crate::support::{self, Device, Watched, at_rest, free, packed, unpacked, with_text};

fn played() -> Device {
    let device = Device::new();
    game::play_picture(&device, &device.add_photo(10).id).unwrap();
    device.play_all(&free(Kind::Swap), "1-2 3-4");
    game::undo(&device, &free(Kind::Swap)).unwrap();
    for code in ["hanoi:3", "hanoi:4", "sliding:3x3", "memory:4", "jigsaw:3x2"] {
        device.win(&device.deal(code), 300);
    }
    home::change_setting(&device, "theme", "dark".into()).unwrap();
    device
}

fn everything(device: &Device) -> (Vec<(View, Records)>, impl PartialEq + std::fmt::Debug + use<>) {
    let game = |game| {
        (
            View { bests: Vec::new(), ..at_rest(game::view(device, &free(game))) },
            records::records(device, game, None).unwrap(),
        )
    };
    (
        Kind::ALL.map(game).into(),
        (photos::pictures(device), home::startup(device).settings, device.tiles_of(&free(Kind::Swap))),
    )
}

/// Unpacks the archive, changes its entries and packs it again.
fn repacked(archive: &[u8], change: impl Fn(String, Vec<u8>) -> Vec<(String, Vec<u8>)>) -> Vec<u8> {
    packed(unpacked(archive).into_iter().flat_map(|(name, bytes)| change(name, bytes)))
}

#[test]
fn an_export_gives_an_empty_profile_the_same_games_and_records_however_often_it_is_imported() {
    let (first, second) = (played(), Device::new());
    let archive = first.export();
    home::overview(&second);
    for device in [&second, &second, &first] {
        device.import_data(Cursor::new(&archive)).unwrap();
        assert_eq!(everything(&second), everything(&first));
    }
}

#[test]
fn an_import_adds_to_what_is_here_and_keeps_the_game_in_progress() {
    let (first, second) = (played(), played());
    let in_progress = game::view(&second, &free(Kind::Swap)).id;
    second.import_data(Cursor::new(first.export())).unwrap();
    assert_eq!(records::records(&second, Kind::Memory, None).unwrap().sizes[0].wins, 2);
    assert_eq!(photos::pictures(&second), photos::pictures(&first));
    assert_eq!(game::view(&second, &free(Kind::Swap)).id, in_progress);
    let theirs = game::view(&first, &free(Kind::Swap)).id;
    assert!(game::earlier_games(&second, &free(Kind::Swap)).unwrap().iter().any(|game| game.id == theirs));
}

#[test]
fn an_archive_that_a_person_unpacked_and_packed_again_opens() {
    let (first, second) = (played(), Device::new());
    let in_a_folder = repacked(&first.export(), |name, bytes| {
        vec![(format!("__MACOSX/backup/._{name}"), vec![0, 5, 22, 7]), (format!("backup/{name}"), bytes)]
    });
    let on_windows = repacked(&in_a_folder, |name, bytes| vec![(name.replace('/', "\\"), bytes)]);
    for (device, archive) in [(second, in_a_folder), (Device::new(), on_windows)] {
        device.import_data(Cursor::new(archive)).unwrap();
        assert_eq!(everything(&device), everything(&first));
    }
}

#[test]
fn a_bad_archive_is_refused_whole() {
    let first = played();
    let (archive, photo) = (first.export(), photos::pictures(&first).unwrap().remove(0).id);
    let escaping = repacked(&archive, |name, bytes| {
        let bytes = String::from_utf8(bytes)
            .map_or_else(|raw| raw.into_bytes(), |text| text.replace(&photo, "../../x").into());
        vec![(name.replace(&photo, "../../x"), bytes)]
    });
    let device = Device::new();
    let before = everything(&device);
    for (file, error) in [
        (Vec::new(), AppError::ArchiveDamaged),
        (archive[..archive.len() / 2].to_vec(), AppError::ArchiveDamaged),
        (escaping, AppError::ArchiveDamaged),
        (with_text(&archive, "wins.jsonl", |text| text.replace("1-2", "2-1")), AppError::ArchiveDamaged),
        (repacked(&archive, |name, bytes| vec![(name + ".txt", bytes)]), AppError::NotAnArchive),
        (with_text(&archive, "parfour.json", |_| r#"{"format": 5}"#.into()), AppError::ArchiveTooNew),
        (
            with_text(&archive, "parfour.json", |_| " ".repeat(20_000_001)),
            AppError::ArchiveTooLarge { max: 20 },
        ),
    ] {
        assert_eq!(device.import_data(Cursor::new(file)), Err(error.into()));
        assert_eq!(everything(&device), before);
    }
    assert!(!device.folder().join("x.jpg").exists());
}

#[test]
fn no_cell_of_the_csv_is_a_formula_and_a_code_stays_in_one() {
    let device = played();
    device.win(&device.deal("hanoi:3,pegs=4,scattered#-1-2"), 100);
    let mut file = Vec::new();
    transfer::export_records(&device, &mut file).unwrap();
    let rows: Vec<_> = csv::Reader::from_reader(&file[..]).into_records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[5][2]), (6, "hanoi:3,pegs=4,scattered#-1-2"));
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

fn with_many_wins() -> Device {
    let device = Device::new();
    for pace in 0..1500 {
        device.win(&device.deal("swap:3x3"), pace);
    }
    device
}

#[test]
fn moves_are_played_and_saved_during_an_import_which_shows_progress_and_can_be_cancelled() {
    let (archive, mut device) = (with_many_wins().export(), Device::new());
    let (key, mut moves, (job, reports)) = (&device.deal("hanoi:9"), 0, device.watched_job());
    let meanwhile = || {
        assert!(game::play(&device, key, ["1-2", "2-1"][moves % 2]).unwrap().saved);
        moves += 1;
        if device.win_count() > 300 {
            device.cancel(reports.lock().unwrap()[0].job);
        }
    };
    let end =
        job.end(support::import_export(&job, Watched(Cursor::new(archive.clone()), meanwhile))).unwrap();
    let part = end.result.unwrap();
    assert!(end.cancelled && (300..1500).contains(&part.added.wins), "{part:?}");
    let progress: Vec<u8> = reports.lock().unwrap().iter().filter_map(|report| report.percent).collect();
    assert!(progress.is_sorted() && progress.first() < progress.last());
    drop(job);
    device.relaunch();
    assert_eq!(
        (device.win_count() as usize, game::view(&device, key).moves as usize),
        (part.added.wins, moves)
    );
    assert_eq!(device.import_data(Cursor::new(archive)).unwrap().added.wins, 1500 - part.added.wins);
}

#[test]
fn an_export_holds_up_no_move_and_can_be_cancelled() {
    let device = with_many_wins();
    let (job, reports) = device.watched_job();
    let meanwhile = || {
        assert!(game::play(&device, &device.deal("hanoi:3"), "1-2").unwrap().saved);
        device.cancel(reports.lock().unwrap()[0].job);
    };
    let end = job.end(transfer::export_data(&job, Watched(Cursor::default(), meanwhile)));
    assert_eq!(end, Ok(play::JobEnd { result: None, cancelled: true }));
}

#[cfg(unix)]
#[test]
fn an_export_that_import_would_refuse_is_not_written() {
    let device = Device::new();
    let photo = device.folder().join(format!("pictures/{}.jpg", device.add_photo(10).id));
    // This makes a sparse file as large as 50,000 photos.
    std::fs::File::options().write(true).open(photo).unwrap().set_len(33_000_000_000).unwrap();
    assert_eq!(
        transfer::export_data(&device, Cursor::new(Vec::new())),
        Err(AppError::ExportTooLarge { max: 32_000 }.into())
    );
}

#[test]
fn erasing_leaves_nothing() {
    let mut device = played();
    erase::erase_data(&device).unwrap();
    for file in std::fs::read_dir(device.folder()).unwrap().map(Result::unwrap) {
        let bytes = std::fs::read(file.path()).unwrap();
        assert!(!bytes.windows(7).any(|bytes| bytes == b"hanoi:4"), "{file:?}");
    }
    device.relaunch();
    assert!(Kind::ALL.iter().all(|&game| game::view(&device, &free(game)).moves == 0));
    assert_eq!(records::records(&device, Kind::Hanoi, None), Ok(Records::default()));
    assert_eq!(home::startup(&device).settings, play::Settings::default());
    assert_eq!(photos::pictures(&device), photos::pictures(&Device::new()));
    assert!(!device.folder().join("pictures").exists());
}

#[test]
fn a_mangled_archive_is_refused_or_gives_games_that_open() {
    use rand::{RngExt, SeedableRng};
    let (archive, device) = (played().export(), Device::new());
    let rng = &mut rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let mut refused = 0;
    for entry in ["saves.jsonl", "wins.jsonl", "parfour.json"].repeat(100) {
        let (at, added): (usize, _) =
            (rng.random_range(0..5000), ["9", "0", "-", "999999999999", "\"", ""][rng.random_range(0..6)]);
        let mangled = with_text(&archive, entry, |text| {
            let digits: Vec<usize> = text.match_indices(char::is_numeric).map(|(at, _)| at).collect();
            let at = digits[at % digits.len()];
            [&text[..at], added, &text[at + 1..]].concat()
        });
        refused += usize::from(device.import_data(Cursor::new(mangled)).is_err());
        assert_eq!(home::startup(&device).notices, []);
    }
    assert!((50..300).contains(&refused), "{refused}");
}
