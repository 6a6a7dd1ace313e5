#![allow(dead_code, reason = "each test file uses a part of it")]

use std::fs::{self, File};
use std::io::Cursor;
use std::ops::Deref;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use games::Kind;
use play::{Clock, Host, Incoming, Merged, PictureInfo, Seat, View};
use tempfile::TempDir;

#[derive(Clone, Default)]
struct TestClock {
    elapsed: Arc<AtomicU64>,
    /// What the wall showed when no time had elapsed.
    origin: Arc<Mutex<DateTime<FixedOffset>>>,
}

impl Clock for TestClock {
    fn now(&self) -> Duration {
        Duration::from_millis(self.elapsed.load(Ordering::Relaxed))
    }

    fn date_time(&self) -> DateTime<FixedOffset> {
        *self.origin.lock().unwrap() + self.now()
    }

    fn runs_by_itself(&self) -> bool {
        false
    }
}

/// A host with its own folder, whose time passes only when a test says so.
pub struct Device {
    host: Option<Host>,
    clock: TestClock,
    folder: TempDir,
}

impl Deref for Device {
    type Target = Host;

    fn deref(&self) -> &Host {
        self.host.as_ref().unwrap()
    }
}

impl Device {
    pub fn new() -> Self {
        let mut device = Self { host: None, clock: TestClock::default(), folder: TempDir::new().unwrap() };
        device.set_wall_clock("2027-03-10T12:00:00+01:00");
        device.relaunch();
        device
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// With no warning to the host.
    pub fn relaunch(&mut self) {
        self.relaunch_after(|_| {});
    }

    pub fn relaunch_after(&mut self, meddle: impl FnOnce(&Path)) {
        self.host = None;
        meddle(self.folder());
        self.host = Some(Host::open(self.folder(), self.clock.clone()));
    }

    pub fn wait(&self, milliseconds: u64) {
        self.clock.elapsed.fetch_add(milliseconds, Ordering::Relaxed);
    }

    pub fn set_wall_clock(&self, time: &str) {
        *self.clock.origin.lock().unwrap() = DateTime::parse_from_rfc3339(time).unwrap() - self.clock.now();
    }

    /// Wins by the coach's moves, found apart from the host so that the game is not assisted.
    pub fn win(&self, seat: &Seat, milliseconds_a_move: u64) -> View {
        let position = self.view(seat).code.parse::<games::Code>().unwrap().deal();
        for tip in coach::solve(&position, &coach::Budget::unlimited()).tips {
            self.wait(milliseconds_a_move);
            self.play(seat, &tip.notation).unwrap();
        }
        self.find_par(seat).unwrap()
    }

    pub fn tiles_of(&self, seat: &Seat) -> play::Result<Vec<u8>> {
        let view = self.view(seat);
        let grid = view.code.parse::<games::Code>().unwrap().setup.grid().unwrap();
        self.tiles(&view.pictures[0], grid.columns() as u8, grid.rows() as u8, 400)
    }

    pub fn deal(&self, code: &str) -> Seat {
        Seat::free(self.open_game(code, None).unwrap().game)
    }

    /// Plays moves split by spaces, a second apart.
    pub fn play_all(&self, seat: &Seat, moves: &str) -> View {
        for notation in moves.split_whitespace() {
            self.wait(1000);
            self.play(seat, notation).unwrap();
        }
        self.view(seat)
    }

    pub fn export(&self) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        self.export_data(&mut file).unwrap();
        file.into_inner()
    }

    pub fn import_from(&self, other: &Device) -> Merged {
        self.import_data(Cursor::new(other.export())).unwrap()
    }

    /// As another program would open it.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder().join("parfour.db")).unwrap()
    }

    pub fn win_count(&self) -> u32 {
        Kind::ALL.iter().flat_map(|&game| self.records(game, None).unwrap().sizes).map(|(_, wins)| wins).sum()
    }

    /// Photos and thumbnails.
    pub fn picture_files(&self) -> usize {
        let files = fs::read_dir(self.folder().join("pictures")).into_iter().flatten().flatten();
        files.filter(|entry| entry.path().is_file()).count()
    }

    pub fn incoming(&self, name: &str, bytes: &[u8]) -> Incoming {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        Incoming::File { name: name.into(), file: File::open(&file) }
    }

    pub fn add_photo(&self, shade: u8) -> PictureInfo {
        let incoming = self.incoming(&format!("{shade}.jpg"), &photo_file(shade));
        self.import([incoming].into_iter(), |_| {}).added.remove(0)
    }
}

pub fn photo_file(shade: u8) -> Vec<u8> {
    let rgba: Vec<u8> =
        (0..120 * 90).flat_map(|at| [shade, (at % 120) as u8, (at / 120) as u8, 255]).collect();
    photo::import_rgba((120, 90), &rgba).unwrap().to_jpeg()
}

pub fn free(game: Kind) -> Seat {
    Seat::free(game)
}

pub fn seat(game: Kind, slot: &str) -> Seat {
    Seat::parse(game.name(), Some(slot)).unwrap()
}

/// A view as a relaunch gives it back: the same, with its clock stopped.
pub fn at_rest(view: View) -> View {
    let clock = if view.clock == play::ClockState::Running { play::ClockState::Paused } else { view.clock };
    View { clock, first_win: false, ..view }
}

pub const HANOI_3: &str = "1-2 1-3 2-3 1-2 3-1 3-2 1-2";
