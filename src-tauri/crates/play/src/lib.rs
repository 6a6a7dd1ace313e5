//! Hosts the games: history, clock, coaching, saves, records and pictures, behind one [`Host`].
//!
//! ```
//! use play::{Host, Kind, Seat, SystemClock};
//!
//! let folder = tempfile::tempdir()?;
//! let seat = &Seat::free(Kind::ALL[0]);
//! let host = Host::open(folder.path(), SystemClock::new());
//! host.play(seat, &host.hint(seat)?.tip.notation)?;
//! drop(host);
//!
//! let host = Host::open(folder.path(), SystemClock::new());
//! assert_eq!(host.view(seat).moves, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod average;
mod clock;
mod decks;
mod disk;
mod error;
pub mod features;
mod host;
mod jobs;
mod ledger;
mod live;
mod modes;
mod pictures;
mod room;
mod score;
mod seat;
mod settings;
mod storage;
mod view;

pub use attempt::{Aid, ClockState};
pub use clock::{Clock, SystemClock};
pub use coach::{Mark, keep_tables_in};
pub use decks::{DealtDeck, Face, OwnDeck, SkipReason, SkippedLine, WordList, read_word_list};
pub use error::{Error, HostError};
pub use games::{Board, Kind, Offer, Size, Written};
pub use host::{
    Album, AlbumPicture, AlbumPostcard, Average, Course, CourseDrill, Draft, EarlierGame, Fitting, Framing,
    Greeting, Hint, Hole, Host, ImportProgress, ImportReport, Incoming, Level, Overview, Records, Replay,
    Round, Session, Solve, Stage, Standing, Startup, UnderWay, WrittenSolve,
};
pub use modes::daily::Today;
pub use modes::{Phase, Purpose};
pub use pictures::{Cut, PictureInfo};
pub use room::Room;
pub use score::Best;
pub use seat::Seat;
pub use settings::Settings;
pub use storage::Win;
pub use view::{Offers, Share, View};

pub type Result<T> = std::result::Result<T, Error>;
