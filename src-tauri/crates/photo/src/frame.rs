//! Chooses the part of a picture that becomes the puzzle, and the grid that suits it.

use std::ops::RangeInclusive;

use fast_image_resize::CropBox;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Size;

/// Zooming stops when the frame's long side has this many pixels; fewer look blurry on a board.
const SHARP_LONG_SIDE: f64 = 800.0;
/// Tiles up to 4:3 count as square, so that an ordinary photo keeps the classic grid.
const NEAR_SQUARE: f64 = 1.34;
const LONGEST_TILE: f64 = 1.5;

/// A frame is a rectangle in a picture's pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Frame {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Frame {
    pub fn whole((width, height): Size) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    /// Returns the largest centred frame of a shape, which is given as width over height.
    pub fn centred(picture: Size, shape: f64) -> Self {
        let width = picture.0.min((f64::from(picture.1) * shape).round() as u32);
        let height = picture.1.min((f64::from(picture.0) / shape).round() as u32);
        Self { x: (picture.0 - width) / 2, y: (picture.1 - height) / 2, width, height }
    }

    pub fn shape(self) -> f64 {
        f64::from(self.width.max(1)) / f64::from(self.height.max(1))
    }

    /// Returns the same part of a picture of this size, after the picture is turned a quarter clockwise.
    pub fn turned_in(self, (_, height): Size) -> Self {
        Self { x: height - self.y - self.height, y: self.x, width: self.height, height: self.width }
    }

    /// Says how far this frame can be zoomed in while it stays sharp. A result of 1 means not at all.
    pub fn max_zoom(self) -> f64 {
        (f64::from(self.width.max(self.height)) / SHARP_LONG_SIDE).max(1.0)
    }

    /// Returns the nearest frame that lies within the picture and is not zoomed in too far.
    pub fn confined(self, picture: Size) -> Self {
        let shape = self.shape().clamp(0.001, 1000.0);
        let widest = Self::centred(picture, shape);
        let side = |asked: u32, widest: u32, whole: u32, zoom: f64| {
            asked.max((f64::from(widest) / zoom) as u32).max(crate::limits::MIN_SIDE / 4).min(whole)
        };
        let width = side(self.width, widest.width, picture.0, widest.max_zoom());
        let height = side(self.height, widest.height, picture.1, widest.max_zoom());
        Self { x: self.x.min(picture.0 - width), y: self.y.min(picture.1 - height), width, height }
    }

    /// Returns the columns and rows of about `side` squared tiles that are nearly square. Both stay within `sides`.
    pub fn fitting_grid(self, side: u8, sides: RangeInclusive<u8>) -> (u8, u8) {
        let length = self.shape().max(1.0 / self.shape());
        let stretch = if length <= NEAR_SQUARE { 1.0 } else { length.sqrt() };
        let count = |count: f64| (count.round() as u8).clamp(*sides.start(), *sides.end());
        let across = count(f64::from(side) / stretch);
        let along = count((f64::from(side) * stretch).max(f64::from(across) * length / LONGEST_TILE));
        if self.width >= self.height { (along, across) } else { (across, along) }
    }
}

impl From<Frame> for CropBox {
    fn from(frame: Frame) -> Self {
        Self {
            left: frame.x.into(),
            top: frame.y.into(),
            width: frame.width.into(),
            height: frame.height.into(),
        }
    }
}
