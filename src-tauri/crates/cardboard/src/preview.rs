//! Draws a cut over its picture, in lines that show on any photo and at any count of pieces.

use image::{DynamicImage, RgbaImage};
use photo::Picture;
use resvg::tiny_skia::{Paint, PathBuilder, PixmapMut, Stroke, Transform};

use crate::{Print, Puzzle};

impl Puzzle {
    /// The result's longer side is near `side` pixels.
    pub fn preview(&self, print: Print, side: u32) -> Picture {
        let cell = self.cell_for_side(side);
        let mut pixels: RgbaImage =
            DynamicImage::from(print.scaled(self.grid, cell).pixels().clone()).into_rgba8();
        let (width, height) = pixels.dimensions();
        let mut canvas = PixmapMut::from_bytes(&mut pixels, width, height).expect("a picture has a size");
        let mut lines = PathBuilder::new();
        // Every other piece, as on a chessboard, has each inner edge once.
        let is_drawn =
            |&piece: &usize| (self.grid.locate(piece).0 + self.grid.locate(piece).1).is_multiple_of(2);
        for piece in (0..self.grid.cells()).filter(is_drawn) {
            let outline = self.die.outline(piece, [cell.0 as f32, cell.1 as f32]);
            lines.move_to(outline[0][0][0], outline[0][0][1]);
            outline.iter().for_each(|&[_, [x1, y1], [x2, y2], [x, y]]| lines.cubic_to(x1, y1, x2, y2, x, y));
        }
        let lines = lines.finish().expect("a piece has an outline");
        let thickness = (cell.0.min(cell.1) as f32 / 24.0).clamp(0.6, side as f32 / 320.0 + 0.6);
        for (level, alpha, shift) in [(0, 150, 0.8 * thickness), (255, 200, 0.0)] {
            let mut paint = Paint::default();
            paint.set_color_rgba8(level, level, level, alpha);
            let stroke = Stroke { width: thickness, ..Stroke::default() };
            canvas.stroke_path(&lines, &paint, &stroke, Transform::from_translate(shift, shift), None);
        }
        DynamicImage::from(pixels).into_rgb8().into()
    }
}
