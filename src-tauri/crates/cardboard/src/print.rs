//! Defines what is printed on the cardboard.

use std::ops::Range;

use games::Grid;
use image::{Rgb, RgbImage};
use photo::{Picture, Size};

const BARE_CARDBOARD: Rgb<u8> = Rgb([206, 178, 136]);

/// A print is a part of a picture, or nothing at all.
#[derive(Clone, Copy)]
pub struct Print<'a>(Option<(&'a Picture, [f64; 4])>);

impl<'a> Print<'a> {
    pub const BARE: Self = Self(None);

    /// `area` is the left, top, width and height, as fractions of the picture. It is kept within the picture.
    pub fn of(picture: &'a Picture, [left, top, width, height]: [f64; 4]) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(0.001, 1.0));
        Self(Some((picture, [left.clamp(0.0, 1.0 - width), top.clamp(0.0, 1.0 - height), width, height])))
    }

    pub fn whole(picture: &'a Picture) -> Self {
        Self::of(picture, [0.0, 0.0, 1.0, 1.0])
    }

    /// Scales the print so that each cell has this size, and gives these rows of its pixels.
    pub(crate) fn band(self, grid: Grid, cell: Size, rows: Range<u32>) -> Picture {
        let (size, all_rows) =
            ((cell.0 * grid.columns() as u32, rows.len() as u32), cell.1 * grid.rows() as u32);
        let Some((picture, [left, top, width, height])) = self.0 else {
            return RgbImage::from_pixel(size.0, size.1, BARE_CARDBOARD).into();
        };
        let [across, down] = [picture.size().0, picture.size().1].map(f64::from);
        let row_at = |row: u32| (top + height * f64::from(row) / f64::from(all_rows)) * down;
        // Rounding must not take the area past the picture's edge.
        let [right, bottom] =
            [((left + width) * across).min(across), row_at(rows.end).min(down)].map(|end| end - 1e-6);
        let (left, top) = (left * across, row_at(rows.start));
        picture.scaled([left, top, right - left, bottom - top], size)
    }

    pub(crate) fn scaled(self, grid: Grid, cell: Size) -> Picture {
        self.band(grid, cell, 0..cell.1 * grid.rows() as u32)
    }
}
