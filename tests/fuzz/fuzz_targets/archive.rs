//! Splices the input into a real archive: into its raw bytes, or into one entry, past the checksums.
#![no_main]

use std::io::{Cursor, Read, Write};
use std::sync::LazyLock;

use games::Kind;
use play::features::transfer::{self, Archive, Choices};
use play::features::{album, erase, home, photos, records};
use play::{Environment, Running};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const ARCHIVE: &[u8] = include_bytes!("../../../src-tauri/crates/play/tests/releases/3/export.zip");

static APP: LazyLock<Running> =
    LazyLock::new(|| play::launch(&tempfile::tempdir().unwrap().keep(), Environment::default()));

fn spliced(bytes: &[u8], at: u16, removed: u8, added: &[u8]) -> Vec<u8> {
    let (before, after) = bytes.split_at(usize::from(at) % (bytes.len() + 1));
    [before, added, after.get(removed.into()..).unwrap_or_default()].concat()
}

libfuzzer_sys::fuzz_target!(|input: (u8, u16, u8, &[u8])| {
    let (chosen, at, removed, added) = input;
    let mut old = ZipArchive::new(Cursor::new(ARCHIVE)).unwrap();
    let chosen = usize::from(chosen) % (old.len() + 1);
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..old.len() {
        let (mut entry, mut bytes) = (old.by_index(number).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        new.start_file(entry.name().unwrap(), stored).unwrap();
        new.write_all(&if number == chosen { spliced(&bytes, at, removed, added) } else { bytes }).unwrap();
    }
    let file = new.finish().unwrap().into_inner();
    let file = if chosen == old.len() { spliced(&file, at, removed, added) } else { file };
    let choices = Choices { settings: true, ..Choices::default() };
    let job = &APP.job();
    if Archive::open(Cursor::new(file)).and_then(|mut archive| transfer::import(job, &mut archive, choices)).is_ok() {
        album::album(job).unwrap();
        assert_eq!(home::notices(job), []);
        for view in home::overview(job).views {
            view.pictures.iter().for_each(|cut| drop(photos::tiles(job, cut, 2, 2, 16)));
        }
        Kind::ALL.into_iter().for_each(|game| drop(records::records(job, game, None).unwrap()));
        erase::erase_data(job).unwrap();
    }
});
