//! Choosing the part of a picture that a game shows, and its grid.

use photo::{Fit, Frame};
use serde::Deserialize;
use ts_rs::TS;

use super::PictureFiles;
use crate::game_facts::PICTURE_GAME_SIDES;
use crate::values::{PictureInfo, Room};

/// How a picture is given its grid.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Fitting {
    /// The columns and rows follow the frame's shape.
    pub follows_shape: bool,
    /// The picture is cropped to fill this room.
    pub room: Option<Room>,
}

impl PictureFiles {
    /// Finds a grid of about `side` squared tiles, and a frame around the picture's subject.
    pub fn fit(&self, info: &PictureInfo, fitting: Fitting, side: u8) -> Fit {
        let games::Span { min, max } = PICTURE_GAME_SIDES;
        let (size, side) = (info.turned_size(), side.clamp(min, max));
        let square = |frame| Fit { columns: side, rows: side, frame };
        let fit = match (fitting.follows_shape, fitting.room.map(Room::shape)) {
            (true, None) => Fit::new(size, side, min..=max),
            (true, Some(room)) => Fit::for_room(size, room, side, min..=max),
            (false, None) => square(Frame::whole(size)),
            (false, Some(room)) => square(Frame::for_room(size, 1.0, room)),
        };
        Fit { frame: fit.frame.moved_to(self.focus(&info.id, info.turns), size), ..fit }
    }
}
