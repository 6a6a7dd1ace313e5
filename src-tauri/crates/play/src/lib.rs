//! Hosts the games: history, clock, saves, pictures and settings, behind one [`Host`].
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

mod clock;
mod error;
mod host;
mod pictures;
mod seat;
mod session;
mod settings;
mod store;
mod view;

pub use clock::{Clock, SystemClock};
pub use error::{Error, HostError};
pub use host::{Framing, Host, ImportProgress, ImportReport, Incoming, Offer, Overview, Startup};
pub use pictures::{Cut, PictureInfo};
pub use seat::Seat;
pub use settings::Settings;
pub use store::EarlierGame;
pub use view::{ClockState, View};

pub type Result<T> = std::result::Result<T, Error>;
