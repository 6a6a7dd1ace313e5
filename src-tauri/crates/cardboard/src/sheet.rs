//! Packs the pieces' sprites into sheets, at a few scales, so that the page fetches only what it shows.

use std::cmp::Reverse;
use std::ops::Range;

use image::{GenericImage, RgbaImage};
use photo::Size;
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use crate::sprite::Sprite;
use crate::{Print, Puzzle};

/// These four count the pixels of cells. A sprite has about 1.7 times as many, for its tabs.
const FINEST_PIXELS: f64 = 7e6;
const SHEET_PIXELS: f64 = 1.2e6;
const SHADOW_PIXELS: f64 = 0.4e6;
const LARGEST_CELL_PIXELS: f64 = 640.0 * 640.0;
/// This keeps a sprite narrower than a sheet, however long its cell is.
const LONGEST_CELL_SIDE: f64 = 1100.0;
const SMALLEST_CELL_SIDE: f64 = 12.0;
const SHEET_WIDTH: u32 = 2048;

/// A scale is one size at which the pieces can be drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Scale {
    /// This is a cell's width and height in pixels.
    pub cell: Size,
    /// Each sheet holds this many pieces, by their numbers.
    pub pieces_a_sheet: usize,
}

pub struct Sheet {
    pub pixels: RgbaImage,
    /// For each piece, this has its sprite's left, top, width and height on the sheet, and then how far the
    /// sprite's corner lies to the right of its cell's corner, and below it.
    pub boxes: Vec<[i32; 6]>,
}

impl Sheet {
    /// Packs the sheet for the page. Width, height, count and the boxes come first, as little-endian 32-bit numbers.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [self.pixels.width() as i32, self.pixels.height() as i32, self.boxes.len() as i32];
        let numbers: Vec<u8> =
            header.iter().chain(self.boxes.as_flattened()).flat_map(|n| n.to_le_bytes()).collect();
        [&numbers[..], &self.pixels].concat()
    }
}

impl Puzzle {
    /// Lists the scales, the finest first. Each is half the one before.
    pub fn scales(&self) -> Vec<Scale> {
        let finest = (FINEST_PIXELS / self.grid.cells() as f64).min(LARGEST_CELL_PIXELS);
        let areas = std::iter::successors(Some(finest), |area| Some(area / 4.0));
        let scale = |area| {
            let cell = self.cell_of_area(area);
            Scale { cell, pieces_a_sheet: (SHEET_PIXELS / f64::from(cell.0 * cell.1)) as usize }
        };
        areas.take_while(|area| area.sqrt() >= SMALLEST_CELL_SIDE).map(scale).collect()
    }

    /// A shadow is soft, so one coarse sheet serves every zoom.
    pub fn shadow_scale(&self) -> Scale {
        let area = (SHADOW_PIXELS / self.grid.cells() as f64).min(LARGEST_CELL_PIXELS / 64.0);
        Scale { cell: self.cell_of_area(area), pieces_a_sheet: self.grid.cells() }
    }

    /// Gives none if the scale has no sheet with this number.
    pub fn sheet(&self, print: Print, scale: Scale, number: usize) -> Option<Sheet> {
        let first = number.checked_mul(scale.pieces_a_sheet).filter(|&first| first < self.grid.cells())?;
        let pieces = first..self.grid.cells().min(first + scale.pieces_a_sheet);
        Some(self.pack(self.sprites(print, scale.cell, pieces), scale.cell, first))
    }

    pub fn shadows(&self) -> Sheet {
        let cell = self.shadow_scale().cell;
        let sprites = (0..self.grid.cells()).into_par_iter().map(|piece| self.shadow_sprite(piece, cell));
        self.pack(sprites.collect(), cell, 0)
    }

    pub(crate) fn cell_for_side(&self, side: u32) -> Size {
        let height =
            f64::from(side) / (self.cell_shape * self.grid.columns() as f64).max(self.grid.rows() as f64);
        self.cell_of_area(height * height * self.cell_shape)
    }

    pub(crate) fn sprites(&self, print: Print, cell: Size, pieces: Range<usize>) -> Vec<Sprite> {
        let [first, last] = [pieces.start, pieces.end - 1].map(|piece| self.grid.locate(piece).1 as u32);
        // Tabs reach less than half a cell into the rows above and below.
        let top = (first * cell.1).saturating_sub(cell.1 / 2);
        let bottom = ((last + 1) * cell.1 + cell.1 / 2).min(cell.1 * self.grid.rows() as u32);
        let band = print.band(self.grid, cell, top..bottom);
        pieces.into_par_iter().map(|piece| self.piece_sprite(piece, cell, &band, top)).collect()
    }

    fn cell_of_area(&self, area: f64) -> Size {
        let sides = [(area * self.cell_shape).sqrt(), (area / self.cell_shape).sqrt()];
        let shrinking = (LONGEST_CELL_SIDE / sides[0].max(sides[1])).min(1.0);
        sides.map(|side| ((side * shrinking).round() as u32).max(2)).into()
    }

    /// Lays the sprites in rows, the tallest first. A clear pixel between them keeps smoothing from mixing two.
    fn pack(&self, sprites: Vec<Sprite>, cell: Size, first: usize) -> Sheet {
        let mut by_height: Vec<usize> = (0..sprites.len()).collect();
        by_height.sort_by_key(|&at| Reverse(sprites[at].pixels.height()));
        let (mut boxes, mut next, mut size) = (vec![[0; 6]; sprites.len()], (0, 0), (0, 0));
        for at in by_height {
            let (Sprite { corner, pixels }, (column, row)) = (&sprites[at], self.grid.locate(first + at));
            if next.0 + pixels.width() > SHEET_WIDTH {
                next = (0, size.1 + 1);
            }
            let [left, top, width, height] =
                [next.0, next.1, pixels.width(), pixels.height()].map(|n| n as i32);
            let from_cell =
                [corner[0] - column as i32 * cell.0 as i32, corner[1] - row as i32 * cell.1 as i32];
            boxes[at] = [left, top, width, height, from_cell[0], from_cell[1]];
            size = (size.0.max(next.0 + pixels.width()), size.1.max(next.1 + pixels.height()));
            next.0 += pixels.width() + 1;
        }
        let mut pixels = RgbaImage::new(size.0, size.1);
        for (sprite, [left, top, ..]) in sprites.iter().zip(&boxes) {
            pixels
                .copy_from(&sprite.pixels, *left as u32, *top as u32)
                .expect("the sheet was sized to hold it");
        }
        Sheet { pixels, boxes }
    }
}
