//! Cuts a picture into tiles.

use crate::{Frame, Picture, Size, look_alike};

/// This is a picture cut into equal tiles, which are listed by home cell, row by row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tiles {
    pub tile_size: Size,
    /// For each tile, this says whether there is another that the eye cannot tell from it.
    pub look_alike: Vec<bool>,
    /// This holds each tile's RGBA rows, one tile after another.
    pub rgba: Vec<u8>,
}

impl Picture {
    /// Cuts `frame` into `(columns, rows)`, trimming evenly the few pixels that do not divide.
    /// The result is shrunk to at most `max_width` across, and never enlarged.
    pub fn cut(&self, frame: Frame, (columns, rows): Size, max_width: u32) -> Tiles {
        // Each tile needs at least a pixel.
        let frame = Frame { width: frame.width.max(columns), height: frame.height.max(rows), ..frame };
        let frame = frame.confined(self.size());
        let (spare_x, spare_y) = (frame.width % columns, frame.height % rows);
        let area = Frame {
            x: frame.x + spare_x / 2,
            y: frame.y + spare_y / 2,
            width: frame.width - spare_x,
            height: frame.height - spare_y,
        };
        let width = (area.width.min(max_width) / columns).max(1);
        let scale = f64::from(width * columns) / f64::from(area.width);
        let height = ((f64::from(area.height / rows) * scale).round() as u32).max(1);
        // Shrinking before cutting leaves no seam between neighbours.
        let rgb = self.resampled(area.into(), (width * columns, height * rows));
        let tile_rows: Vec<&[u8]> = rgb.chunks_exact(3 * width as usize).collect();
        let mut rgba = Vec::with_capacity(rgb.len() / 3 * 4);
        for band in tile_rows.chunks((columns * height) as usize) {
            for column in 0..columns as usize {
                for row in band[column..].iter().step_by(columns as usize) {
                    rgba.extend(row.as_chunks().0.iter().flat_map(|&[r, g, b]| [r, g, b, 255]));
                }
            }
        }
        Tiles { tile_size: (width, height), look_alike: look_alike::find(self, area, (columns, rows)), rgba }
    }
}

impl Tiles {
    /// Packs the tiles for the page. Width, height and count come first, as little-endian `u32`, then a
    /// look-alike byte for each tile, and then the pixels.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [self.tile_size.0, self.tile_size.1, self.look_alike.len() as u32].map(u32::to_le_bytes);
        let flags: Vec<u8> = self.look_alike.iter().map(|&flag| flag.into()).collect();
        [header.as_flattened(), &flags, &self.rgba].concat()
    }
}
