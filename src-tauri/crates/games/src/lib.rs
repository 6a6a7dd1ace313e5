//! Implements the rules of Par Four's games, with no I/O, clock or threads.
//!
//! A [`Code`] names a deal, a deal is a [`Position`], and a position takes moves as text:
//!
//! ```
//! use games::Code;
//!
//! let code: Code = "sliding:1 2 3/4 5 6/0 7 8".parse()?;
//! let mut position = code.deal();
//! let step = position.play("L2")?.expect("two tiles slide");
//! assert_eq!(step.count, 2);
//! assert!(position.is_solved());
//! # Ok::<(), games::Error>(())
//! ```
//!
//! An illegal move changes nothing and says why:
//!
//! ```
//! use games::{Code, Error};
//!
//! let mut tower = "hanoi:3".parse::<Code>()?.deal();
//! assert_eq!(tower.play("2-3"), Err(Error::EmptyPeg { peg: 2 }));
//! # Ok::<(), games::Error>(())
//! ```

mod code;
mod error;
mod game;
mod grid;
pub mod hanoi;
pub mod jigsaw;
mod kinds;
pub mod memory;
mod options;
mod seed;
mod series;
pub mod sliding;
pub mod swap;
mod text;

pub use code::Code;
pub use error::Error;
pub use game::{Game, Outcome, Pictures, Step, Traits, Written};
pub use grid::Grid;
pub use kinds::{Board, Choice, Kind, Position, Setup, Size, SizeChoices};
pub use seed::Seed;
pub use series::{Leg, Series, SeriesChoice, SeriesSetup, SeriesSize};
pub use text::{Span, tidy};
