//! Finds a picture's subject, so that a crop keeps it.
//!
//! A subject differs from the picture's edges, is sharp, and is near the middle. Skin counts for more.

use fast_image_resize::FilterType;

use crate::raster::{Model, resample_with};
use crate::{Frame, Picture, Size};

/// The picture is judged in this many cells a side, whatever its shape.
const CELLS: usize = 40;
/// A cell has this many pixels along each side. Sharpness is measured between them.
const CELL_SIDE: usize = 4;
/// A colour is background when this many cells on the edges have it.
const BACKGROUND_CELLS: usize = 12;
/// Differences in colour and between neighbouring pixels are capped at these values, in levels of 255.
const FULL_CONTRAST: f64 = 50.0;
const FULL_DETAIL: f64 = 12.0;
const SKIN_WEIGHT: f64 = 2.0;
/// A head is at the top of its subject, with about this share of the interest above its middle.
const ABOVE_HEAD: f64 = 0.15;
/// Heads are usually here. Cutting off feet does less harm than cutting off a head, so even a clear subject
/// is pulled a little this way.
const USUAL: Focus = Focus { x: 0.5, y: 0.35 };
const MOST_TRUST_DOWNWARDS: f64 = 0.7;
/// With this little interest in all, the focus goes only halfway from the usual place.
const FAINT_INTEREST: f64 = 0.05;

/// A focus is a point in a picture, from 0 to 1 across and down.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Focus {
    pub x: f64,
    pub y: f64,
}

impl Default for Focus {
    fn default() -> Self {
        Self { x: 0.5, y: 0.5 }
    }
}

impl Frame {
    /// Returns the largest frame of a shape, as nearly centred on the focus as the picture allows.
    pub fn around(picture: Size, shape: f64, focus: Focus) -> Self {
        let Self { width, height, .. } = Self::centred(picture, shape);
        let start = |focus: f64, side: u32, whole: u32| {
            ((focus * f64::from(whole) - f64::from(side) / 2.0) as u32).min(whole - side)
        };
        Self { x: start(focus.x, width, picture.0), y: start(focus.y, height, picture.1), width, height }
    }
}

impl Picture {
    /// Finds the point to centre a crop on, so that the subject, and above all its head, stays in.
    pub fn focus(&self) -> Focus {
        let cells = cells(self);
        // The bottom edge is left out, because a portrait's body leaves the picture there.
        let edges: Vec<&Cell> =
            (0..CELLS).flat_map(|at| [at, at * CELLS, at * CELLS + CELLS - 1]).map(|at| &cells[at]).collect();
        let interest = |(at, cell): (usize, &Cell)| {
            // The interest is squared, so that one strong subject outweighs much clutter.
            (cell.interest(&edges) * centrality(at % CELLS) * centrality(at / CELLS)).powi(2)
        };
        let interests: Vec<f64> = cells.iter().enumerate().map(interest).collect();
        let lines: &[[f64; CELLS]] = interests.as_chunks().0;
        let rows = std::array::from_fn(|row| lines[row].iter().sum());
        // A body can lie to one side of its head, so only the subject's upper half says where that is.
        let upper = &lines[..(quantile(&rows, 0.5) * CELLS as f64).ceil() as usize];
        let columns = std::array::from_fn(|column| upper.iter().map(|line| line[column]).sum());
        let total: f64 = rows.iter().sum();
        let trust = total / (total + FAINT_INTEREST);
        let [right, down] = [quantile(&columns, 0.5) - USUAL.x, quantile(&rows, ABOVE_HEAD) - USUAL.y];
        Focus { x: USUAL.x + right * trust, y: USUAL.y + down.min(down * MOST_TRUST_DOWNWARDS) * trust }
    }
}

struct Cell {
    /// The channels are luma, blueness and redness.
    colour: [f64; 3],
    detail: f64,
}

fn cells(picture: &Picture) -> Vec<Cell> {
    const SIDE: usize = CELLS * CELL_SIDE;
    let (size, small) = (picture.size(), (SIDE as u32, SIDE as u32));
    let rgb =
        resample_with(FilterType::Box, picture.pixels(), size, Model::Rgb, Frame::whole(size).into(), small);
    let colours: Vec<[f64; 3]> = rgb.as_chunks().0.iter().map(luma_and_chroma).collect();
    let cell = |at: usize| {
        let (left, top) = (at % CELLS * CELL_SIDE, at / CELLS * CELL_SIDE);
        let mean = |value: &dyn Fn(usize, usize) -> f64| {
            let pixels = CELL_SIDE * CELL_SIDE;
            (0..pixels).map(|at| value(left + at % CELL_SIDE, top + at / CELL_SIDE)).sum::<f64>()
                / pixels as f64
        };
        let luma = |x: usize, y: usize| colours[y.min(SIDE - 1) * SIDE + x.min(SIDE - 1)][0];
        Cell {
            colour: [0, 1, 2].map(|channel| mean(&|x, y| colours[y * SIDE + x][channel])),
            detail: mean(&|x, y| (luma(x, y) - luma(x + 1, y)).abs() + (luma(x, y) - luma(x, y + 1)).abs()),
        }
    };
    (0..CELLS * CELLS).map(cell).collect()
}

fn luma_and_chroma(rgb: &[u8; 3]) -> [f64; 3] {
    let [red, green, blue] = rgb.map(f64::from);
    let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
    [luma, 0.564 * (blue - luma), 0.713 * (red - luma)]
}

impl Cell {
    fn interest(&self, edges: &[&Self]) -> f64 {
        let mut distances: Vec<f64> = edges.iter().map(|edge| self.distance(edge)).collect();
        let contrast = *distances.select_nth_unstable_by(BACKGROUND_CELLS, f64::total_cmp).1;
        let sharpness = 0.2 + 0.8 * (self.detail / FULL_DETAIL).min(1.0);
        (contrast / FULL_CONTRAST).min(1.0) * sharpness * (1.0 + SKIN_WEIGHT * self.skin())
    }

    /// Measures the difference in colour. Luma weighs little, because hue says more about what a thing is.
    fn distance(&self, other: &Self) -> f64 {
        let [luma, blue, red] = [0, 1, 2].map(|channel| self.colour[channel] - other.colour[channel]);
        (0.25 * luma * luma + 4.0 * (blue * blue + red * red)).sqrt()
    }

    /// Says how much the colour looks like skin, from 0 to 1. Skin of every shade has much the same hue, as
    /// has a lot of fur.
    fn skin(&self) -> f64 {
        let [luma, blue, red] = self.colour;
        let (blue, red) = (blue / (luma + 60.0), red / (luma + 60.0));
        (1.5 - ((blue + 0.085) / 0.055).powi(2) - ((red - 0.115) / 0.06).powi(2)).clamp(0.0, 1.0)
    }
}

/// Returns 1 in the middle, and about a half at the edges.
fn centrality(cell: usize) -> f64 {
    1.0 - 2.0 * ((cell as f64 + 0.5) / CELLS as f64 - 0.5).powi(2)
}

/// Returns the place, from 0 to 1, that has `share` of the weight before it.
fn quantile(weights: &[f64; CELLS], share: f64) -> f64 {
    let mut remaining = share * weights.iter().sum::<f64>();
    for (at, &weight) in weights.iter().enumerate() {
        if remaining < weight {
            return (at as f64 + remaining / weight) / CELLS as f64;
        }
        remaining -= weight;
    }
    0.5
}
