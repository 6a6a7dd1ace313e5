//! What the tests share: a device to play on, and small files to give it.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::ops::Deref;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use games::Kind;
use play::features::album::{AlbumCollection, ImportReport, Incoming};
use play::features::collections::{self, GiftTaken};
use play::features::decks;
use play::features::postcards::Draft;
use play::features::progression::{self, PathStep};
use play::features::removal::{self, Removal, Thing};
use play::features::transfer::{self, Archive, Choices, Contents, Counts, Imported, Merged, OpenedFile};
use play::features::{album, coaching, game, photos, postcards, records};
use play::{
    Clock, Environment, Face, Job, OwnDeck, PictureInfo, Progress, PuzzleSize, Running, SaveKey, View,
};
use tempfile::TempDir;

#[derive(Clone, Default)]
struct TestClock {
    elapsed: Arc<AtomicU64>,
    /// This is the date and time at which the test's clock started.
    origin: Arc<Mutex<DateTime<FixedOffset>>>,
}

impl Clock for TestClock {
    fn now(&self) -> Duration {
        Duration::from_millis(self.elapsed.load(Ordering::Relaxed))
    }

    fn date_time(&self) -> DateTime<FixedOffset> {
        *self.origin.lock().unwrap() + self.now()
    }
}

/// Each test has its own thread, so its launches get the same seeds in every run, and each launch a different one.
fn next_seed() -> u64 {
    thread_local!(static LAUNCHES: Cell<u64> = Cell::default());
    LAUNCHES.replace(LAUNCHES.get() + 1)
}

/// Gives an environment with the system's clock and the real upkeep threads.
pub fn real_environment() -> Environment {
    Environment { seed: next_seed(), ..Environment::default() }
}

/// The app with a folder of its own. Its time passes, and its upkeep runs, only when a test says so.
pub struct Device {
    launched: Option<(Job, Running)>,
    clock: TestClock,
    folder: TempDir,
}

impl Deref for Device {
    type Target = Job;

    fn deref(&self) -> &Job {
        &self.launched.as_ref().unwrap().0
    }
}

impl Device {
    pub fn new() -> Self {
        let mut device =
            Self { launched: None, clock: TestClock::default(), folder: TempDir::new().unwrap() };
        device.set_wall_clock("2027-03-10T12:00:00+01:00");
        device.relaunch();
        device
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The app gets no warning, as when it is killed.
    pub fn relaunch(&mut self) {
        self.relaunch_after(|_| {});
    }

    pub fn relaunch_after(&mut self, meddle: impl FnOnce(&Path)) {
        self.launched = None;
        meddle(self.folder());
        let environment =
            Environment { clock: Arc::new(self.clock.clone()), runs_upkeep: false, ..real_environment() };
        let running = play::launch(self.folder(), environment);
        self.launched = Some((running.job(), running));
    }

    pub fn running(&self) -> &Running {
        &self.launched.as_ref().unwrap().1
    }

    /// Starts a job, and gives the list that its reports are added to.
    pub fn watched_job(&self) -> (Job, Arc<Mutex<Vec<Progress>>>) {
        let reports = Arc::new(Mutex::new(Vec::new()));
        let list = reports.clone();
        (self.running().reporting_job(move |report| list.lock().unwrap().push(report)), reports)
    }

    /// Starts a job that is cancelled at the first of its reports that meets the condition.
    pub fn job_cancelled_when(&self, condition: impl Fn(&Progress) -> bool + Send + 'static) -> Job {
        let app = self.running().app();
        self.running().reporting_job(move |report| {
            if condition(&report) {
                app.cancel(report.job);
            }
        })
    }

    pub fn wait(&self, milliseconds: u64) {
        self.clock.elapsed.fetch_add(milliseconds, Ordering::Relaxed);
    }

    pub fn set_wall_clock(&self, time: &str) {
        *self.clock.origin.lock().unwrap() = DateTime::parse_from_rfc3339(time).unwrap() - self.clock.now();
    }

    /// Wins with moves that come straight from the coach, so that the app counts the game as unaided.
    pub fn win(&self, key: &SaveKey, milliseconds_a_move: u64) -> View {
        let position = game::view(self, key).code.parse::<games::Code>().unwrap().deal();
        for tip in coach::solve(&position, &coach::Budget::unlimited()).tips {
            self.wait(milliseconds_a_move);
            game::play(self, key, &tip.notation).unwrap();
        }
        coaching::find_par(self, key).unwrap()
    }

    pub fn tiles_of(&self, key: &SaveKey) -> play::Result<Vec<u8>> {
        let view = game::view(self, key);
        let grid = view.code.parse::<games::Code>().unwrap().setup.grid().unwrap();
        photos::tiles(self, &view.pictures[0], grid.columns() as u8, grid.rows() as u8, 400)
    }

    pub fn deal(&self, code: &str) -> SaveKey {
        free(game::open_game(self, code, None).unwrap().game)
    }

    /// Plays moves split by spaces, a second apart.
    pub fn play_all(&self, key: &SaveKey, moves: &str) -> View {
        for notation in moves.split_whitespace() {
            self.wait(1000);
            game::play(self, key, notation).unwrap();
        }
        game::view(self, key)
    }

    pub fn export(&self) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        transfer::export_data(self, &mut file).unwrap();
        file.into_inner()
    }

    pub fn describe(&self, file: &[u8]) -> play::Result<Contents> {
        transfer::describe(self, &mut Archive::open(Cursor::new(file))?)
    }

    pub fn import_choosing(&self, file: impl Read + Seek, choices: Choices) -> play::Result<Imported> {
        transfer::import(self, &mut Archive::open(file)?, choices)
    }

    pub fn import_data(&self, file: impl Read + Seek) -> play::Result<Merged> {
        import_export(self, file)
    }

    pub fn import_from(&self, other: &Device) -> Counts {
        self.import_data(Cursor::new(other.export())).unwrap().added
    }

    pub fn remove(&self, thing: Thing) -> Removal {
        removal::remove(self, &[thing]).unwrap()
    }

    pub fn save_deck(&self, deck: OwnDeck) -> OwnDeck {
        decks::save_deck(self, deck).unwrap().deck
    }

    /// Lists the player's decks, the newest first.
    pub fn own_decks(&self) -> Vec<OwnDeck> {
        decks::list(self).unwrap().own.iter().map(|own| decks::deck(self, &own.id).unwrap().deck).collect()
    }

    pub fn deck_file(&self, id: &str) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        decks::export_deck(self, id, &mut file).unwrap();
        file.into_inner()
    }

    /// Imports a postcard, and gives its slot.
    pub fn receive_postcard(&self, card: &[u8]) -> String {
        let mut report = album::import_photos(self, [self.incoming("card.jpg", card)].into_iter(), None);
        assert_eq!((report.added.len(), report.refused), (0, vec![]));
        report.postcards.remove(0)
    }

    /// The album's own photos, the newest first.
    pub fn photos(&self) -> Vec<PictureInfo> {
        photos::pictures(self).unwrap().into_iter().filter(|info| info.name.is_some()).collect()
    }

    /// Opens the database as another program would.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder().join("parfour.db")).unwrap()
    }

    /// Gives the step of the game's path that is played in this slot.
    pub fn step(&self, game: Kind, slot: &str) -> Option<PathStep> {
        progression::path(self, game).unwrap().steps.into_iter().find(|step| step.slot == slot)
    }

    pub fn puzzles_under_way(&self) -> usize {
        let album = album::album(self).unwrap();
        let pictures = album.pictures.iter().filter(|picture| picture.puzzle.is_some());
        pictures.count() + album.postcards.iter().filter(|card| card.percent.is_some()).count()
    }

    pub fn win_count(&self) -> u32 {
        Kind::ALL
            .iter()
            .flat_map(|&game| records::records(self, game, None).unwrap().sizes)
            .map(|size| size.wins)
            .sum()
    }

    /// Counts the files of photos and thumbnails.
    pub fn picture_files(&self) -> usize {
        let files = fs::read_dir(self.folder().join("pictures")).into_iter().flatten().flatten();
        files.filter(|entry| entry.path().is_file()).count()
    }

    pub fn incoming(&self, name: &str, bytes: &[u8]) -> Incoming {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        Incoming::File { name: name.into(), file: Ok(File::open(&file).unwrap()) }
    }

    /// Adds a folder of this name that holds these files, each with its path there.
    pub fn add_folder(&self, name: &str, files: &[(&str, Vec<u8>)]) -> ImportReport {
        let parent = TempDir::new().unwrap();
        write_files(&parent.path().join(name), files);
        add_path(self, &parent.path().join(name))
    }

    /// Lists the player's own collections, the newest first.
    pub fn collections(&self) -> Vec<AlbumCollection> {
        album::album(self).unwrap().collections.into_iter().filter(|listed| listed.name.is_some()).collect()
    }

    pub fn gift_file(&self, collection: &str, game: Kind, pieces: u16) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        collections::export_collection(self, collection, PuzzleSize { game, pieces }, &mut file).unwrap();
        file.into_inner()
    }

    pub fn receive_gift(&self, file: &[u8]) -> GiftTaken {
        match self.import_choosing(Cursor::new(file), Choices::default()).unwrap() {
            Imported::Gift(taken) => taken,
            other => panic!("it was no gift: {other:?}"),
        }
    }

    pub fn add_photo(&self, shade: u8) -> PictureInfo {
        self.add_named_photo(&format!("{shade}.jpg"), shade)
    }

    pub fn add_named_photo(&self, name: &str, shade: u8) -> PictureInfo {
        let incoming = self.incoming(name, &photo_file(shade));
        album::import_photos(self, [incoming].into_iter(), None).added.remove(0)
    }
}

pub fn photo_file(shade: u8) -> Vec<u8> {
    let rgba: Vec<u8> =
        (0..120 * 90).flat_map(|at| [shade, (at % 120) as u8, (at / 120) as u8, 255]).collect();
    photo::import_rgba(photo::Resolution::Usual, (120, 90), &rgba).unwrap().to_jpeg()
}

/// The photo has EXIF with a date such as `2024:07:15`, and with the name of a camera.
pub fn dated_photo_file(shade: u8, date: &str) -> Vec<u8> {
    let directory = |tag: u16, kind: u8, count: u8, value: u8| {
        let [high, low] = tag.to_be_bytes();
        [0, 1, high, low, 0, kind, 0, 0, 0, count, 0, 0, 0, value, 0, 0, 0, 0]
    };
    let (head, text) = (b"Exif\0\0MM\0*\0\0\0\x08", format!("{date} 12:34:56\0SecretCam\0"));
    let exif =
        [head, &directory(0x8769, 4, 1, 26)[..], &directory(0x9003, 2, 20, 44), text.as_bytes()].concat();
    let plain = photo_file(shade);
    [&plain[..2], &[0xff, 0xe1, 0, exif.len() as u8 + 2], &exif, &plain[2..]].concat()
}

pub fn write_files(folder: &Path, files: &[(&str, Vec<u8>)]) {
    fs::create_dir_all(folder).unwrap();
    for (path, bytes) in files {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), bytes).unwrap();
    }
}

/// Adds a folder or a ZIP file, as the shell does.
pub fn add_path(job: &Job, path: &Path) -> ImportReport {
    let name = path.file_name().unwrap().to_str().unwrap();
    let incoming = match transfer::sort_path(path)
        .unwrap_or_else(|| transfer::sort_file(name, File::open(path).unwrap()))
    {
        Ok(OpenedFile::Folder(folder) | OpenedFile::Both(_, folder)) => Incoming::Folder(folder),
        Ok(_) => panic!("it is no folder of photos"),
        Err(error) => Incoming::File { name: name.into(), file: Err(error) },
    };
    album::import_photos(job, [incoming].into_iter(), None)
}

pub fn free(game: Kind) -> SaveKey {
    play::save_key(game, None).unwrap()
}

pub fn key_in(game: Kind, slot: &str) -> SaveKey {
    play::save_key(game, Some(slot)).unwrap()
}

/// A view as a relaunch gives it back: the same, with its clock stopped.
pub fn at_rest(view: View) -> View {
    let clock = if view.clock == play::ClockState::Running { play::ClockState::Paused } else { view.clock };
    View { clock, first_win: false, ..view }
}

pub const HANOI_3: &str = "1-2 1-3 2-3 1-2 3-1 3-2 1-2";

pub fn word(text: &str) -> Face {
    Face::Word { text: text.into() }
}

pub fn photo_face(id: &str) -> Face {
    Face::Photo { picture: id.into(), turns: 0, frame: None }
}

/// Makes a deck of words that has not been saved yet.
pub fn word_deck(name: &str, pairs: &[[&str; 2]]) -> OwnDeck {
    OwnDeck { id: String::new(), name: name.into(), pairs: pairs.iter().map(|pair| pair.map(word)).collect() }
}

pub fn postcard_file(shade: u8, greeting: &str) -> Vec<u8> {
    let sender = Device::new();
    let draft = postcards::draft_postcard(&sender, &sender.add_photo(shade).id).unwrap();
    postcards::draw_postcard(
        &sender,
        Draft { greeting: greeting.into(), code: "swap:3x2#card".into(), ..draft },
    )
    .unwrap()
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

/// Each file below a folder, with its path there.
pub fn files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().unwrap();
        match entry.path().is_dir() {
            true => files_in(&entry.path())
                .into_iter()
                .map(|(path, bytes)| (format!("{name}/{path}"), bytes))
                .collect(),
            false => vec![(name, fs::read(entry.path()).unwrap())],
        }
    };
    fs::read_dir(folder).unwrap().map(Result::unwrap).flat_map(read).collect()
}

/// Each entry of a ZIP file, with its name.
pub fn unpacked(archive: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let read = |at| {
        let (mut entry, mut bytes) = (zip.by_index(at).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().into(), bytes)
    };
    (0..zip::ZipArchive::new(Cursor::new(archive)).unwrap().len()).map(read).collect()
}

pub fn packed(entries: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The archive with one entry's text changed. An entry that it lacks starts empty.
pub fn with_text(archive: &[u8], entry: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    let (old, others): (Vec<_>, Vec<_>) = unpacked(archive).into_iter().partition(|(name, _)| name == entry);
    let text = change(old.first().map_or("", |(_, bytes)| str::from_utf8(bytes).unwrap()));
    packed(others.into_iter().chain([(entry.into(), text.into())]))
}

/// Names the files that contain `mark`.
pub fn holders(files: &[(String, Vec<u8>)], mark: impl AsRef<[u8]>) -> Vec<&str> {
    let holds = |bytes: &[u8]| memchr::memmem::find(bytes, mark.as_ref()).is_some();
    files.iter().filter(|(_, bytes)| holds(bytes)).map(|(name, _)| &name[..]).collect()
}

/// A file that does something each time that it is read from or written to.
pub struct Watched<F: FnMut()>(pub Cursor<Vec<u8>>, pub F);

impl<F: FnMut()> Read for Watched<F> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.1();
        self.0.read(buffer)
    }
}

impl<F: FnMut()> Write for Watched<F> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.1();
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl<F: FnMut()> Seek for Watched<F> {
    fn seek(&mut self, to: SeekFrom) -> std::io::Result<u64> {
        self.0.seek(to)
    }
}

/// Imports an export with a job of the test's choosing, as Settings › Your data does.
pub fn import_export(job: &Job, file: impl Read + Seek) -> play::Result<Merged> {
    match transfer::import(job, &mut Archive::open(file)?, Choices { settings: true, ..Choices::default() })?
    {
        Imported::Export(merged) => Ok(merged),
        other => panic!("it was no export: {other:?}"),
    }
}
