//! Draws one piece, or its shadow, from the distance of each pixel to the piece's outline.

use games::jigsaw::Curve;
use image::{Rgba, RgbaImage};
use photo::{Picture, Size};
use resvg::tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use crate::Puzzle;

/// A piece reaches this many pixels past its outline, so that no table shows between two that are joined.
const OVERLAP: f32 = 0.7;
/// These three are fractions of a cell's shorter side.
const BEVEL_WIDTH: f32 = 0.042;
const GROOVE_WIDTH: f32 = 0.011;
const SHADOW_BLUR: f32 = 0.075;
/// This points to the light, which is above and a little to the left.
const LIGHT: [f32; 2] = [-0.55, -0.83];
/// On cells smaller than this the bevel fades, or it would hide the picture.
const FULL_BEVEL_PIXELS: f32 = 56.0;

pub(crate) struct Sprite {
    /// This is where its top left pixel lies in the whole picture.
    pub corner: [i32; 2],
    pub pixels: RgbaImage,
}

#[derive(Clone, Copy)]
struct Nearness {
    /// This is the distance to the outline, and is negative outside it.
    depth: f32,
    /// This runs from 1, where the nearest edge faces the light, to -1, where it faces away.
    lit: f32,
}

fn flattened(outline: &[Curve], steps: usize) -> Vec<[f32; 2]> {
    let points = outline.iter().flat_map(|curve| {
        let steps = if curve[0] == curve[1] { 1 } else { steps };
        (0..steps).map(move |step| {
            let (on, back) = (step as f32 / steps as f32, 1.0 - step as f32 / steps as f32);
            let weights = [back * back * back, 3.0 * back * back * on, 3.0 * back * on * on, on * on * on];
            [0, 1].map(|axis| curve.iter().zip(weights).map(|(point, weight)| point[axis] * weight).sum())
        })
    });
    points.collect()
}

fn inside(points: &[[f32; 2]], (width, height): Size) -> Mask {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    let mut mask = Mask::new(width, height).expect("a piece has a size");
    mask.fill_path(
        &path.finish().expect("a piece has an outline"),
        FillRule::Winding,
        true,
        Transform::identity(),
    );
    mask
}

/// Measures only within `reach` of the outline. Any other pixel counts as that far away.
fn measure(points: &[[f32; 2]], size @ (width, height): Size, reach: f32) -> Vec<Nearness> {
    let mut field = vec![Nearness { depth: reach * reach, lit: 0.0 }; (width * height) as usize];
    for (&[x, y], &[next_x, next_y]) in points.iter().zip(points.iter().cycle().skip(1)) {
        let (run, rise) = (next_x - x, next_y - y);
        let length = run.hypot(rise).max(1e-6);
        let lit = (rise * LIGHT[0] - run * LIGHT[1]) / length;
        let near = |from: f32, to: f32, side: u32| {
            (from.min(to) - reach) as usize..((from.max(to) + reach) as usize + 1).min(side as usize)
        };
        for row in near(y, next_y, height) {
            for column in near(x, next_x, width) {
                let (across, down) = (column as f32 + 0.5 - x, row as f32 + 0.5 - y);
                let along = ((across * run + down * rise) / (length * length)).clamp(0.0, 1.0);
                let squared = (across - along * run).powi(2) + (down - along * rise).powi(2);
                let nearest = &mut field[row * width as usize + column];
                if squared < nearest.depth {
                    *nearest = Nearness { depth: squared, lit };
                }
            }
        }
    }
    for (nearest, &covered) in field.iter_mut().zip(inside(points, size).data()) {
        nearest.depth = nearest.depth.sqrt().copysign(f32::from(covered) - 127.5);
    }
    field
}

impl Puzzle {
    /// `band` holds the picture's rows from `band_top` on, at this size of cell.
    pub(crate) fn piece_sprite(&self, piece: usize, cell: Size, band: &Picture, band_top: u32) -> Sprite {
        let unit = cell.0.min(cell.1) as f32;
        let (bevel, groove) = ((BEVEL_WIDTH * unit).clamp(1.3, 12.0), (GROOVE_WIDTH * unit).clamp(0.7, 3.0));
        let strength = (unit / FULL_BEVEL_PIXELS).clamp(0.4, 1.0);
        let (band, last) = (band.pixels(), [band.size().0 as i32 - 1, band.size().1 as i32 - 1]);
        self.sprite(piece, cell, [OVERLAP + 0.5, bevel], |[x, y], Nearness { depth, lit }| {
            let [red, green, blue] =
                band[(x.clamp(0, last[0]) as u32, (y - band_top as i32).clamp(0, last[1]) as u32)].0;
            let alpha = (255.0 * (depth + OVERLAP + 0.5).clamp(0.0, 1.0)) as u8;
            if depth >= bevel || alpha == 0 {
                return [red, green, blue, alpha];
            }
            let slope = strength * (1.0 - depth / bevel).min(1.0).powi(2);
            // Light from one side would show which way up a turned piece belongs.
            let light = slope * if self.has_rotation { 0.45 } else { 0.15 + 0.85 * lit };
            let shade = 1.0 - 0.62 * strength * (1.0 - depth / groove).clamp(0.0, 1.0);
            let [red, green, blue] = [red, green, blue].map(f32::from).map(|level| {
                (shade * (level + light * if light > 0.0 { 0.62 * (255.0 - level) } else { 0.7 * level }))
                    as u8
            });
            [red, green, blue, alpha]
        })
    }

    pub(crate) fn shadow_sprite(&self, piece: usize, cell: Size) -> Sprite {
        let blur = (SHADOW_BLUR * cell.0.min(cell.1) as f32).max(1.0);
        self.sprite(piece, cell, [blur + 0.5, blur], |_, Nearness { depth, .. }| {
            let part = (0.5 + 0.5 * depth / blur).clamp(0.0, 1.0);
            [0, 0, 0, (255.0 * part * part * (3.0 - 2.0 * part)) as u8]
        })
    }

    /// The sprite has `margin` pixels around the outline, and `paint` needs depths of up to `reach`.
    fn sprite(
        &self,
        piece: usize,
        cell: Size,
        [margin, reach]: [f32; 2],
        paint: impl Fn([i32; 2], Nearness) -> [u8; 4],
    ) -> Sprite {
        let steps = ((cell.0.min(cell.1) as f32).sqrt() / 2.0).ceil() as usize;
        let mut points = flattened(&self.die.outline(piece, [cell.0 as f32, cell.1 as f32]), steps.max(2));
        let along = |axis: usize| points.iter().map(move |point| point[axis]);
        let corner = [0, 1].map(|axis| (along(axis).fold(f32::MAX, f32::min) - margin).floor() as i32);
        let [width, height] = [0, 1].map(|axis| {
            ((along(axis).fold(f32::MIN, f32::max) + margin).ceil() as i32 - corner[axis]) as u32
        });
        points.iter_mut().for_each(|point| *point = [0, 1].map(|axis| point[axis] - corner[axis] as f32));
        let field = measure(&points, (width, height), reach.max(margin));
        let pixel = |x: u32, y: u32| {
            Rgba(paint([corner[0] + x as i32, corner[1] + y as i32], field[(y * width + x) as usize]))
        };
        Sprite { corner, pixels: RgbaImage::from_fn(width, height, pixel) }
    }
}
