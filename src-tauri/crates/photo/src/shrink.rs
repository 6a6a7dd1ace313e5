//! Averages blocks of pixels as they are decoded, so that a huge photo is never whole in memory.

use crate::raster::{Model, Raster, on_white};
use crate::{Resolution, Size};

/// A layout describes the samples of a pixel as a decoder delivers them.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Layout {
    pub model: Model,
    /// The count includes alpha and any other extra samples, which follow the colours.
    pub samples: usize,
    pub alpha: Alpha,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Alpha {
    None,
    Straight,
    Premultiplied,
}

impl Layout {
    /// Describes grey or RGB pixels, with or without straight alpha, by their number of samples.
    pub fn common(samples: usize) -> Self {
        let model = if samples < 3 { Model::Grey } else { Model::Rgb };
        Self { model, samples, alpha: if samples > model.channels() { Alpha::Straight } else { Alpha::None } }
    }
}

pub(crate) struct Shrinker {
    layout: Layout,
    size: Size,
    factor: usize,
    column_sums: Vec<u32>,
    rows_summed: usize,
    rows_taken: u32,
    opaque_row: Vec<u8>,
    shrunk: Vec<u8>,
}

impl Shrinker {
    pub fn new(resolution: Resolution, size: Size, layout: Layout) -> Self {
        let column_sums = vec![0; size.0 as usize * layout.model.channels()];
        let factor = resolution.reduction(size) as usize;
        // The buffer is allocated whole, because growing by doubling could take twice the memory.
        let shrunk_pixels = (size.0 as usize).div_ceil(factor) * (size.1 as usize).div_ceil(factor);
        Self {
            layout,
            size,
            factor,
            column_sums,
            rows_summed: 0,
            rows_taken: 0,
            opaque_row: Vec::new(),
            shrunk: Vec::with_capacity(shrunk_pixels * layout.model.channels()),
        }
    }

    /// Takes the next whole rows.
    pub fn push(&mut self, rows: &[u8]) {
        let channels = self.layout.model.channels();
        for row in rows.chunks_exact(self.size.0 as usize * self.layout.samples) {
            let row = if self.layout.samples == channels {
                row
            } else {
                flatten(row, self.layout, &mut self.opaque_row);
                &self.opaque_row
            };
            self.column_sums.iter_mut().zip(row).for_each(|(sum, &sample)| *sum += u32::from(sample));
            self.rows_summed += 1;
            self.rows_taken += 1;
            if self.rows_summed == self.factor || self.rows_taken == self.size.1 {
                self.emit_row();
            }
        }
    }

    fn emit_row(&mut self) {
        let channels = self.layout.model.channels();
        if self.factor == 1 {
            self.shrunk.extend(self.column_sums.iter().map(|&sum| sum as u8));
        } else {
            for block in self.column_sums.chunks(self.factor * channels) {
                let count = (block.len() / channels * self.rows_summed) as u32;
                let mean =
                    |channel| (block[channel..].iter().step_by(channels).sum::<u32>() + count / 2) / count;
                self.shrunk.extend((0..channels).map(|channel| mean(channel) as u8));
            }
        }
        self.column_sums.fill(0);
        self.rows_summed = 0;
    }

    /// Returns the pixels, and how many times smaller than the original they are.
    pub fn finish(self) -> (Raster, u32) {
        let factor = self.factor as u32;
        let size = (self.size.0.div_ceil(factor), self.size.1.div_ceil(factor));
        (Raster { size, model: self.layout.model, samples: self.shrunk }, factor)
    }
}

fn flatten(row: &[u8], layout: Layout, opaque: &mut Vec<u8>) {
    let channels = layout.model.channels();
    // In CMYK, white is 0 rather than 255, so the samples are inverted for blending.
    let flip = if layout.model == Model::Cmyk { 255 } else { 0 };
    let is_premultiplied = layout.alpha == Alpha::Premultiplied;
    opaque.clear();
    for pixel in row.chunks_exact(layout.samples) {
        let alpha = if layout.alpha == Alpha::None { 255 } else { pixel[channels] };
        opaque.extend(
            pixel[..channels].iter().map(|&sample| on_white(sample ^ flip, alpha, is_premultiplied) ^ flip),
        );
    }
}
