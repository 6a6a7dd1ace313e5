//! Hosts the games: history, clock, coaching, saves, records and pictures, behind one [`Host`].
//!
//! ```
//! use games::Kind;
//! use play::{Host, Seat, SystemClock};
//!
//! let folder = tempfile::tempdir()?;
//! let hanoi = &Seat::free(Kind::Hanoi);
//! let host = Host::open(folder.path(), SystemClock::new());
//! host.open_game("hanoi:5", None)?;
//! host.play(hanoi, "1-2")?;
//! drop(host);
//!
//! let host = Host::open(folder.path(), SystemClock::new());
//! assert_eq!(host.view(hanoi).moves, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod archive;
mod clock;
mod course;
mod error;
mod history;
mod host;
mod picture_files;
mod pictures;
mod saved;
mod seat;
mod session;
mod settings;
mod store;
mod view;

pub use clock::{Clock, SystemClock};
pub use coach::Mark;
pub use error::{Error, HostError};
pub use games::Kind;
pub use host::{
    Framing, Hint, Hole, Host, ImportProgress, ImportReport, Incoming, Level, Merged, Offer, Overview,
    Records, Replay, Round, Startup, Today, Written,
};
pub use pictures::{Cut, PictureInfo};
pub use seat::Seat;
pub use settings::Settings;
pub use store::{Best, EarlierGame, Win};
pub use view::{ClockState, View};

pub type Result<T> = std::result::Result<T, Error>;
