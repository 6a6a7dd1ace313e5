//! Finds tiles and photos that the eye cannot tell apart.

use fast_image_resize::FilterType;

use crate::raster::{Model, resample_with};
use crate::{Frame, Picture, Size};

/// A tile is compared in this many patches a side. Averaging a patch removes noise, but keeps any mark large
/// enough to notice.
const PATCHES: usize = 8;
/// Tiles are not alike if any patch differs by this much, in levels of 255.
const PATCH_DIFFERENCE_LIMIT: f32 = 16.0;
/// Tiles are not alike if their patches differ by this much on average.
const MEAN_DIFFERENCE_LIMIT: f32 = 5.0;

/// A player compares photos from memory rather than side by side, so they must differ this many times more
/// than tiles.
const PHOTO_TOLERANCE: f32 = 2.0;

/// A likeness is a tiny copy of a picture, which is used to find similar ones.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Likeness(Vec<u8>);

impl Picture {
    pub fn likeness(&self, frame: Frame) -> Likeness {
        let (area, size) = (frame.confined(self.size()).into(), (PATCHES as u32, PATCHES as u32));
        Likeness(resample_with(FilterType::Box, self.pixels(), self.size(), Model::Rgb, area, size))
    }
}

impl Likeness {
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Reads back what [`Likeness::as_bytes`] gave.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        (bytes.len() == 3 * PATCHES * PATCHES).then_some(Self(bytes))
    }

    pub fn resembles(&self, other: &Self) -> bool {
        let patches = self.0.as_chunks().0.iter().zip(other.0.as_chunks().0);
        are_alike(patches.map(|(&first, &second)| difference(first, second) / PHOTO_TOLERANCE))
    }
}

fn are_alike(mut differences: impl Iterator<Item = f32>) -> bool {
    let mut total = 0.0;
    differences.all(|difference| {
        total += difference;
        difference < PATCH_DIFFERENCE_LIMIT
    }) && total < MEAN_DIFFERENCE_LIMIT * (PATCHES * PATCHES) as f32
}

pub(crate) fn find(picture: &Picture, area: Frame, (columns, rows): Size) -> Vec<bool> {
    let size = (columns * PATCHES as u32, rows * PATCHES as u32);
    let patches =
        resample_with(FilterType::Box, picture.pixels(), picture.size(), Model::Rgb, area.into(), size);
    let (patches, columns) = (patches.as_chunks::<3>().0, columns as usize);
    let patch = |tile: usize, at: usize| {
        let (x, y) = (tile % columns * PATCHES + at % PATCHES, tile / columns * PATCHES + at / PATCHES);
        patches[y * columns * PATCHES + x]
    };
    let are_alike = |first: usize, second: usize| {
        are_alike((0..PATCHES * PATCHES).map(|at| difference(patch(first, at), patch(second, at))))
    };
    let tiles = 0..columns * rows as usize;
    tiles.clone().map(|tile| tiles.clone().any(|other| other != tile && are_alike(tile, other))).collect()
}

/// Green weighs most, as it does to the eye.
fn difference(first: [u8; 3], second: [u8; 3]) -> f32 {
    let [r, g, b] = [0, 1, 2].map(|channel| f32::from(first[channel].abs_diff(second[channel])).powi(2));
    (0.3 * r + 0.5 * g + 0.2 * b).sqrt()
}
