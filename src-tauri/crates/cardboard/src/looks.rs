//! Describes each piece by its shape and colours, for sorting a tray and for screen readers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use games::jigsaw::Side;
use image::RgbImage;
use serde::Serialize;
use ts_rs::TS;

use crate::{Colour, Print, Puzzle, Scale, TableColour};

/// A piece's colours are read from this many pixels a side.
pub(crate) const SAMPLES: u32 = 8;
/// A second colour is named if it covers this many of them.
const SECOND_COLOUR_SAMPLES: usize = 13;

/// This is all that the page needs to know of a jigsaw's pieces, apart from their pixels and their places.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PieceSet {
    /// This is a cell's width over its height.
    pub cell_shape: f64,
    pub scales: Vec<Scale>,
    pub shadow_scale: Scale,
    pub pieces: Vec<PieceLooks>,
    /// The pieces stand out best on this table.
    pub table: TableColour,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PieceLooks {
    /// These are the top, right, bottom and left side of the upright piece.
    pub sides: [Side; 4],
    pub is_edge: bool,
    /// These are its one or two main colours.
    pub colours: Vec<Colour>,
    /// A tray is sorted by one of these two numbers. Neither gives away where a piece belongs.
    pub by_colour: u32,
    pub by_shape: u32,
}

impl Puzzle {
    pub fn describe(&self, print: Print) -> PieceSet {
        let sampled = print.scaled(self.grid, (SAMPLES, SAMPLES));
        let pieces: Vec<PieceLooks> =
            (0..self.grid.cells()).map(|piece| self.looks(sampled.pixels(), piece)).collect();
        let table = TableColour::for_pieces(&Vec::from_iter(pieces.iter().map(|piece| piece.colours[0])));
        PieceSet {
            cell_shape: self.cell_shape,
            scales: self.scales(),
            shadow_scale: self.shadow_scale(),
            pieces,
            table,
        }
    }

    /// Reads a pixel of a piece from the whole picture at `SAMPLES` pixels a cell.
    pub(crate) fn sample(&self, sampled: &RgbImage, piece: usize, [x, y]: [u32; 2]) -> [u8; 3] {
        let (column, row) = self.grid.locate(piece);
        sampled[(column as u32 * SAMPLES + x, row as u32 * SAMPLES + y)].0
    }

    fn looks(&self, sampled: &RgbImage, piece: usize) -> PieceLooks {
        let (mut counts, mut darkness) = (BTreeMap::new(), 0);
        for at in 0..SAMPLES * SAMPLES {
            let pixel = self.sample(sampled, piece, [at % SAMPLES, at / SAMPLES]);
            *counts.entry(Colour::of(pixel)).or_insert(0) += 1;
            darkness += pixel.into_iter().map(|level| u32::from(!level)).sum::<u32>();
        }
        let mut counts: Vec<(Colour, usize)> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let second = counts.get(1).filter(|&&(_, count)| count >= SECOND_COLOUR_SAMPLES);
        let colours: Vec<Colour> =
            counts.first().into_iter().chain(second).map(|&(colour, _)| colour).collect();
        let sides = self.die.sides(piece);
        PieceLooks {
            by_colour: (colours[0] as u32) << 16 | darkness,
            by_shape: self.shape_order(sides),
            is_edge: sides.contains(&Side::Straight),
            sides,
            colours,
        }
    }

    /// Puts corners first, then edges, and then the rest by their tabs. With rotation, the way up makes no difference.
    fn shape_order(&self, sides: [Side; 4]) -> u32 {
        let count = |kind| sides.iter().filter(|&&side| side == kind).count() as u32;
        let pattern =
            |turns: usize| (0..4).fold(0, |pattern, at| 3 * pattern + sides[(at + turns) % 4] as u32);
        let pattern = (0..if self.has_rotation { 4 } else { 1 }).map(pattern).min().unwrap_or(0);
        let tabs = if count(Side::Straight) > 0 { 0 } else { count(Side::Tab) };
        (4 - count(Side::Straight)) << 16 | tabs << 8 | pattern
    }
}
