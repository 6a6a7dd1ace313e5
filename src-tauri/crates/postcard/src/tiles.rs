//! Lays a picture's tiles in the tray, and puts the picture back together from them.

use image::{RgbImage, imageops};
use photo::limits::MIN_SIDE;
use photo::{Frame, Picture, Size};

use crate::Error;
use crate::layout::{Layout, MARGIN};
use crate::tray::Tray;

/// A strip any longer would leave a fine grid's tiles no height.
const LONGEST_SHAPE: f64 = 12.0;
/// Neighbours fade into each other over this part of their bleed, which compression of the gaps does not
/// smear.
const FADED_BLEED: f64 = 0.3;
/// If two copies of a seam differ by more levels than this on average, they are not from one picture.
const MOST_SEAM_DIFFERENCE: f32 = 40.0;

pub fn all_of((width, height): Size) -> [f64; 4] {
    [0.0, 0.0, width.into(), height.into()]
}

/// Copies the framed part. Scaling it in place would blend in pixels from outside the frame.
pub fn framed(picture: &Picture, frame: Frame) -> Picture {
    let (width, height) = picture.size();
    let (x, y) = (frame.x.min(width - 1), frame.y.min(height - 1));
    let size = (frame.width.clamp(1, width - x), frame.height.clamp(1, height - y));
    let part = carried(Frame::whole(size));
    imageops::crop_imm(picture.pixels(), x + part.x, y + part.y, part.width, part.height).to_image().into()
}

/// Gives the part of a frame that a card has room for, measured from the frame's corner.
pub fn carried(frame: Frame) -> Frame {
    Frame::centred(
        (frame.width.max(1), frame.height.max(1)),
        frame.shape().clamp(1.0 / LONGEST_SHAPE, LONGEST_SHAPE),
    )
}

/// Draws the tiles on the card. `whole` must have the layout's picture size, and `homes` names the tile in
/// each cell.
pub fn lay(card: &mut RgbImage, whole: &Picture, layout: &Layout, homes: &[usize]) {
    let (tile, bleed) = (layout.tile, layout.bleed);
    let size = (tile.0 + 2 * bleed, tile.1 + 2 * bleed);
    // Past the picture's edge the bleed mirrors it.
    let source = |at: u32, side: u32| {
        let at = if at < bleed { bleed - 1 - at } else { at - bleed } % (2 * side);
        at.min(2 * side - 1 - at)
    };
    for (cell, &home) in homes.iter().enumerate() {
        let ((column, row), (left, top)) = (layout.locate(home), layout.tile_corner(cell));
        for (x, y) in points(size) {
            let from =
                (source(column * tile.0 + x, whole.size().0), source(row * tile.1 + y, whole.size().1));
            let cover = cover_with_round_corners((x, y), size, bleed);
            let under = card.get_pixel_mut(MARGIN + left - bleed + x, MARGIN + top - bleed + y);
            for (under, over) in under.0.iter_mut().zip(whole.pixels().get_pixel(from.0, from.1).0) {
                *under = (f32::from(over) * cover + f32::from(*under) * (1.0 - cover) + 0.5) as u8;
            }
        }
    }
}

fn cover_with_round_corners((x, y): (u32, u32), size: Size, radius: u32) -> f32 {
    let beyond = |at: u32, side: u32| (radius as f32 - at.min(side - 1 - at) as f32 - 0.5).max(0.0);
    let (x, y) = (beyond(x, size.0), beyond(y, size.1));
    (radius as f32 + 0.5 - (x * x + y * y).sqrt()).clamp(0.0, 1.0)
}

fn points((width, height): Size) -> impl Iterator<Item = (u32, u32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// Puts the picture back together, at the resolution at which the card arrived. The tray must have the
/// layout's shape.
pub fn mend(card: &Picture, tray: Tray, layout: &Layout, homes: &[usize]) -> Result<Picture, Error> {
    let pieces = Pieces::cut(card, tray, layout, homes);
    if pieces.do_seams_match() { Ok(pieces.joined()) } else { Err(Error::PostcardUnreadable) }
}

/// This holds the tiles in home order, each with `overlap` pixels of its neighbours around it.
struct Pieces {
    pieces: Vec<Picture>,
    counts: Size,
    tile: Size,
    overlap: Size,
}

impl Pieces {
    fn cut(card: &Picture, tray: Tray, layout: &Layout, homes: &[usize]) -> Self {
        let (made, counts) = (layout.tray_size(), layout.counts());
        let scale = (tray.size()[0] / f64::from(made.0), tray.size()[1] / f64::from(made.1));
        let least = f64::from(MIN_SIDE) / f64::from(layout.picture_size().0.min(layout.picture_size().1));
        let kept = scale.0.min(1.0).max(least);
        let side =
            |made: u32, count: u32| ((f64::from(made) * kept).round() as u32).max(MIN_SIDE.div_ceil(count));
        let tile = (side(layout.tile.0, counts.0), side(layout.tile.1, counts.1));
        let overlap =
            |tile: u32| ((f64::from(layout.bleed) * FADED_BLEED * kept).round() as u32).clamp(1, tile / 2);
        let overlap = (overlap(tile.0), overlap(tile.1));
        let size = (tile.0 + 2 * overlap.0, tile.1 + 2 * overlap.1);
        // This is the size of one of a piece's pixels, measured in the card's pixels.
        let pixel = (
            scale.0 * f64::from(layout.tile.0) / f64::from(tile.0),
            scale.1 * f64::from(layout.tile.1) / f64::from(tile.1),
        );

        let mut cells: Vec<usize> = (0..homes.len()).collect();
        cells.sort_by_key(|&cell| homes[cell]);
        let piece = |cell: usize| {
            let (x, y) = layout.tile_corner(cell);
            let left = tray.left + f64::from(x) * scale.0 - f64::from(overlap.0) * pixel.0;
            let top = tray.top + f64::from(y) * scale.1 - f64::from(overlap.1) * pixel.1;
            card.scaled([left, top, f64::from(size.0) * pixel.0, f64::from(size.1) * pixel.1], size)
        };
        Self { pieces: cells.into_iter().map(piece).collect(), counts, tile, overlap }
    }

    /// Returns a point of the picture, as the piece in the given column and row shows it.
    fn pixel(&self, (column, row): (u32, u32), (x, y): (u32, u32)) -> [f32; 3] {
        let piece = self.pieces[(row * self.counts.0 + column) as usize].pixels();
        let at = (x + self.overlap.0 - column * self.tile.0, y + self.overlap.1 - row * self.tile.1);
        piece.get_pixel(at.0, at.1).0.map(f32::from)
    }

    /// Each seam is on the card twice, so a mismatch shows that the card was painted over or rearranged.
    fn do_seams_match(&self) -> bool {
        points(self.counts).all(|own @ (column, row)| {
            let (left, top) = (column * self.tile.0, row * self.tile.1);
            (column == 0 || self.agree(own, (column - 1, row), (0..self.tile.1).map(|y| (left, top + y))))
                && (row == 0 || self.agree(own, (column, row - 1), (0..self.tile.0).map(|x| (left + x, top))))
        })
    }

    fn agree(&self, one: (u32, u32), other: (u32, u32), seam: impl Iterator<Item = (u32, u32)>) -> bool {
        let seam: Vec<_> = seam.collect();
        // Summed over a stretch, the noise of compression cancels out.
        let difference = |stretch: &[(u32, u32)], channel: usize| {
            let each =
                stretch.iter().map(|&at| self.pixel(one, at)[channel] - self.pixel(other, at)[channel]);
            each.sum::<f32>().abs()
        };
        let total: f32 =
            seam.chunks(8).flat_map(|stretch| [0, 1, 2].map(|channel| difference(stretch, channel))).sum();
        total <= MOST_SEAM_DIFFERENCE * 3.0 * seam.len() as f32
    }

    fn joined(&self) -> Picture {
        let columns = shares(self.counts.0, self.tile.0, self.overlap.0);
        let rows = shares(self.counts.1, self.tile.1, self.overlap.1);
        let blend = |x: u32, y: u32| {
            let mut sum = [0.5; 3];
            for (row, row_share) in rows[y as usize] {
                for (column, column_share) in columns[x as usize] {
                    if row_share * column_share > 0.0 {
                        let pixel = self.pixel((column, row), (x, y));
                        sum =
                            [0, 1, 2].map(|channel| sum[channel] + pixel[channel] * row_share * column_share);
                    }
                }
            }
            sum.map(|sample| sample as u8).into()
        };
        RgbImage::from_fn(columns.len() as u32, rows.len() as u32, blend).into()
    }
}

/// Lists, for each pixel along a side, the two pieces at the nearest seam and the weight of each.
fn shares(count: u32, tile: u32, overlap: u32) -> Vec<[(u32, f32); 2]> {
    let share = |at: u32| {
        let after = ((at + tile / 2) / tile).clamp(1, count - 1);
        let past_seam = at as f32 + 0.5 - (after * tile) as f32;
        let share = (0.5 + past_seam / (2 * overlap) as f32).clamp(0.0, 1.0);
        [(after - 1, 1.0 - share), (after, share)]
    };
    (0..count * tile).map(share).collect()
}
