//! Chooses the part of a picture that becomes the puzzle, and the grid that suits it.

use std::ops::RangeInclusive;

use fast_image_resize::CropBox;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Focus, Size};

/// Zooming stops when the frame's long side has this many pixels; fewer look blurry on a board.
const SHARP_LONG_SIDE: f64 = 800.0;
/// Tiles up to 4:3 count as square, so that an ordinary photo keeps the classic grid.
const NEAR_SQUARE: f64 = 1.34;
const LONGEST_TILE: f64 = 1.5;
/// A picture that fills this share of the space for the board is left whole. Any other is cropped to fill
/// `CROPPED_TO_FILL` of it.
const FULL_ENOUGH: f64 = 0.72;
const CROPPED_TO_FILL: f64 = 0.86;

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

    /// Returns the frame for a grid of shape `grid` in a space of shape `room`. Both are given as width over
    /// height.
    pub fn for_room(picture: Size, grid: f64, room: f64) -> Self {
        Self::centred(picture, shape_for_room(picture, room).clamp(grid / LONGEST_TILE, grid * LONGEST_TILE))
    }

    pub fn shape(self) -> f64 {
        f64::from(self.width.max(1)) / f64::from(self.height.max(1))
    }

    /// Returns the same part of a picture of this size, after the picture is turned a quarter clockwise.
    pub fn turned_in(self, (_, height): Size) -> Self {
        Self { x: height - self.y - self.height, y: self.x, width: self.height, height: self.width }
    }

    /// Returns the largest frame of this shape around `focus`.
    pub fn moved_to(self, focus: Focus, picture: Size) -> Self {
        Self::around(picture, self.shape(), focus)
    }

    /// Says whether this is the largest frame around `focus`, allowing for rounding.
    pub fn is_widest_around(self, focus: Focus, picture: Size) -> bool {
        let sides = |Self { x, y, width, height }| [x, y, width, height];
        sides(self)
            .into_iter()
            .zip(sides(self.moved_to(focus, picture)))
            .all(|(own, widest)| own.abs_diff(widest) <= 2)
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
}

fn shape_for_room(picture: Size, room: f64) -> f64 {
    let shape = Frame::whole(picture).shape();
    match (shape / room).min(room / shape) >= FULL_ENOUGH {
        true => shape,
        false => shape.clamp(room * CROPPED_TO_FILL, room / CROPPED_TO_FILL),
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

/// A fit is a grid of nearly square tiles for a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Fit {
    pub columns: u8,
    pub rows: u8,
    /// The frame is the whole picture, unless that is too long for any grid.
    pub frame: Frame,
}

impl Fit {
    /// Fits about `side` squared tiles to the picture. The columns and rows stay within `sides`.
    pub fn new(picture: Size, side: u8, sides: RangeInclusive<u8>) -> Self {
        Self::of_shape(picture, Frame::whole(picture).shape(), side, sides)
    }

    /// Fits about `side` squared tiles to the picture, cropped to fill a space whose width over height is
    /// `room`.
    pub fn for_room(picture: Size, room: f64, side: u8, sides: RangeInclusive<u8>) -> Self {
        Self::of_shape(picture, shape_for_room(picture, room), side, sides)
    }

    fn of_shape(picture: Size, shape: f64, side: u8, sides: RangeInclusive<u8>) -> Self {
        let stretch = if shape.max(1.0 / shape) <= NEAR_SQUARE { 1.0 } else { shape.sqrt() };
        let count = |count: f64| (count.round() as u8).clamp(*sides.start(), *sides.end());
        let (columns, rows) = (count(f64::from(side) * stretch), count(f64::from(side) / stretch));
        let grid = f64::from(columns) / f64::from(rows);
        Self {
            columns,
            rows,
            frame: Frame::centred(picture, shape.clamp(grid / LONGEST_TILE, grid * LONGEST_TILE)),
        }
    }
}
