use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{CropBox, FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};

use crate::Size;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Model {
    Grey,
    Rgb,
    /// 0 is no ink.
    Cmyk,
}

impl Model {
    pub fn channels(self) -> usize {
        match self {
            Self::Grey => 1,
            Self::Rgb => 3,
            Self::Cmyk => 4,
        }
    }
}

/// Opaque 8-bit pixels, row by row, in the file's own colour space.
pub(crate) struct Raster {
    pub size: Size,
    pub model: Model,
    pub samples: Vec<u8>,
}

pub(crate) fn resample(samples: &[u8], size: Size, model: Model, area: CropBox, to: Size) -> Vec<u8> {
    resample_with(FilterType::CatmullRom, samples, size, model, area, to)
}

pub(crate) fn resample_with(
    filter: FilterType,
    samples: &[u8],
    size: Size,
    model: Model,
    area: CropBox,
    to: Size,
) -> Vec<u8> {
    let pixel = match model {
        Model::Grey => PixelType::U8,
        Model::Rgb => PixelType::U8x3,
        Model::Cmyk => PixelType::U8x4,
    };
    let source = ImageRef::new(size.0, size.1, samples, pixel).expect("the samples fill the size");
    let mut target = Image::new(to.0, to.1, pixel);
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(filter))
        .crop(area.left, area.top, area.width, area.height)
        .use_alpha(false);
    Resizer::new().resize(&source, &mut target, &options).expect("the area lies within the source");
    target.into_vec()
}

/// Lays a sample of the given opacity on white.
pub(crate) fn on_white(sample: u8, alpha: u8, is_premultiplied: bool) -> u8 {
    let covered =
        if is_premultiplied { sample } else { ((u32::from(sample) * u32::from(alpha) + 127) / 255) as u8 };
    covered.saturating_add(255 - alpha)
}
