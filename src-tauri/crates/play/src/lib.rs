//! Everything between the rules and the window: games in progress, saves, pictures, and each command of the page.
//!
//! ```
//! use play::features::{coaching, game};
//! use play::{Environment, Kind};
//!
//! let folder = tempfile::tempdir()?;
//! let key = &play::save_key(Kind::ALL[0], None)?;
//! let running = play::launch(folder.path(), Environment::default());
//! let hint = coaching::hint(&running.job(), key)?;
//! game::play(&running.app(), key, &hint.tip.notation)?;
//! drop(running);
//!
//! let running = play::launch(folder.path(), Environment::default());
//! assert_eq!(game::view(&running.app(), key).moves, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A module uses only those that are listed before it here.

mod error;

mod clock;
mod disk;
mod game_facts;

mod values;

mod storage;

mod pictures;

mod state;

mod jobs;

mod app;

pub mod features;

mod launch;

pub use app::{App, Environment, Job};
pub use clock::{Clock, SystemClock};
pub use coach::keep_tables_in;
pub use error::{AppError, Error, Result};
pub use games::{Board, Choice, Kind, SeriesChoice, Written};
pub use jobs::{JobEnd, Progress};
pub use launch::{Running, launch, save_key};
pub use state::{AgainstPar, ClockState, Offers, Phase, Purpose, SaveKey, Share, View};
pub use values::{
    Aid, AlbumOrder, Best, ChildShelf, ChildSize, Cut, DealtDeck, Desk, Face, OwnDeck, PictureInfo,
    PuzzleSize, Room, Settings, Theme, Win,
};
