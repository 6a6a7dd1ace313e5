//! Pixels: the player's photo files, the built-in pictures, and fitting a grid to either. Only a job can reach them.

mod built_in;
mod detail;
mod files;
mod fitting;

pub(crate) use self::files::{PictureFiles, id_of};
pub use self::fitting::Fitting;
