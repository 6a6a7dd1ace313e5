//! Shrinks luma and chroma planes and then converts them to RGB. In that order, fewer pixels are converted.

use yuv::{YuvPlanarImage, YuvRange, YuvStandardMatrix};

use crate::colour::CodePoints;
use crate::decode::damaged;
use crate::raster::{Model, Raster};
use crate::{Error, Size};

/// This says how samples are to be read, in the numbers of ITU-T H.273.
#[derive(Debug, Clone, Copy)]
pub(super) struct Coding {
    pub code_points: Option<CodePoints>,
    pub matrix: u8,
    pub is_full_range: bool,
}

pub(super) struct Plane {
    pub samples: Vec<u16>,
    pub size: Size,
    pub bits: u8,
}

/// This is one decoded tile. It has a luma plane, and two chroma planes unless it is grey.
pub(super) struct Planes {
    pub planes: Vec<Plane>,
    pub coding: Coding,
}

/// A canvas holds 8-bit planes that are all the same size.
pub(super) struct Canvas {
    size: Size,
    pub factor: u32,
    planes: Vec<Vec<u8>>,
}

impl Planes {
    /// Averages the top-left `shown` pixels in blocks of `factor` a side.
    pub fn shrunk(&self, shown: Size, factor: u32) -> Result<Canvas, Error> {
        let luma = self.planes[0].size;
        if shown.0 > luma.0 || shown.1 > luma.1 {
            return Err(Error::Damaged);
        }
        let shrink = |plane: &Plane| {
            let columns = spans(shown.0, factor, luma.0.div_ceil(plane.size.0));
            plane.averaged(&columns, &spans(shown.1, factor, luma.1.div_ceil(plane.size.1)))
        };
        Ok(Canvas { planes: self.planes.iter().map(shrink).collect(), ..Canvas::new(shown, factor) })
    }
}

/// Lists the samples of each block along one side, in a plane that has one sample for every `step` pixels.
fn spans(pixels: u32, factor: u32, step: u32) -> Vec<std::ops::Range<usize>> {
    let span = |start: u32| (start / step) as usize..(start + factor).min(pixels).div_ceil(step) as usize;
    (0..pixels).step_by(factor as usize).map(span).collect()
}

impl Plane {
    fn averaged(&self, columns: &[std::ops::Range<usize>], rows: &[std::ops::Range<usize>]) -> Vec<u8> {
        let width = self.size.0 as usize;
        let mut averages = Vec::with_capacity(columns.len() * rows.len());
        let mut sums = vec![0u32; width];
        let shares: Vec<f32> =
            columns.iter().map(|span| 1.0 / (span.len() << (self.bits - 8)) as f32).collect();
        for rows in rows {
            sums.fill(0);
            for row in self.samples[rows.start * width..rows.end * width].chunks_exact(width) {
                sums.iter_mut().zip(row).for_each(|(sum, &sample)| *sum += u32::from(sample));
            }
            let row_share = 1.0 / rows.len() as f32;
            averages.extend(columns.iter().zip(&shares).map(|(span, share)| {
                let sum = match sums[span.clone()] {
                    [one] => one,
                    [one, two] => one + two,
                    ref many => many.iter().sum(),
                };
                (sum as i32 as f32 * share * row_share + 0.5) as u8
            }));
        }
        averages
    }
}

impl Canvas {
    /// Makes an empty canvas for a picture of `size` that is shrunk by `factor`.
    pub fn new(size: Size, factor: u32) -> Self {
        Self { size: (size.0.div_ceil(factor), size.1.div_ceil(factor)), factor, planes: Vec::new() }
    }

    /// `at` is in the picture's pixels before shrinking.
    pub fn paste(&mut self, tile: &Self, at: Size) {
        let width = self.size.0 as usize;
        let (x, y) = ((at.0 / self.factor) as usize, (at.1 / self.factor) as usize);
        self.planes.resize_with(tile.planes.len(), || vec![0; width * self.size.1 as usize]);
        for (to, from) in self.planes.iter_mut().zip(&tile.planes) {
            for (to, from) in to[y * width..].chunks_mut(width).zip(from.chunks(tile.size.0 as usize)) {
                to[x..x + from.len()].copy_from_slice(from);
            }
        }
    }

    pub fn into_grey(mut self, coding: Coding) -> Raster {
        let mut samples = self.planes.swap_remove(0);
        if !coding.is_full_range {
            samples
                .iter_mut()
                .for_each(|luma| *luma = ((f32::from(*luma) - 16.0) * (255.0 / 219.0)).round() as u8);
        }
        Raster { size: self.size, model: Model::Grey, samples }
    }

    pub fn into_rgb(self, coding: Coding) -> Result<Raster, Error> {
        let [y_plane, u_plane, v_plane] = &self.planes[..] else {
            return Ok(self.into_grey(coding));
        };
        let (width, height) = self.size;
        let planes = YuvPlanarImage {
            y_plane,
            u_plane,
            v_plane,
            y_stride: width,
            u_stride: width,
            v_stride: width,
            width,
            height,
        };
        let range = if coding.is_full_range { YuvRange::Full } else { YuvRange::Limited };
        let mut samples = vec![0; 3 * y_plane.len()];
        let (rgb, stride) = (&mut samples, 3 * width);
        match coding.matrix {
            0 => yuv::gbr_to_rgb(&planes, rgb, stride, range),
            1 => yuv::yuv444_to_rgb(&planes, rgb, stride, range, YuvStandardMatrix::Bt709),
            8 => yuv::ycgco444_to_rgb(&planes, rgb, stride, range),
            9 | 10 => yuv::yuv444_to_rgb(&planes, rgb, stride, range, YuvStandardMatrix::Bt2020),
            _ => yuv::yuv444_to_rgb(&planes, rgb, stride, range, YuvStandardMatrix::Bt601),
        }
        .map_err(damaged)?;
        Ok(Raster { size: self.size, model: Model::Rgb, samples })
    }
}
