//! Pixels: the player's photo files and the built-in pictures. Only a job can reach them.

mod built_in;
mod detail;
mod files;

pub(crate) use self::files::{PictureFiles, id_of};
