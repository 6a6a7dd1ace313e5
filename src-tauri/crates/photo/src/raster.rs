//! Holds and resamples decoded pixels before they are converted to sRGB.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::{U8, U8x3, U8x4};
use fast_image_resize::{CropBox, FilterType, PixelTrait, ResizeAlg, ResizeOptions, Resizer};

use crate::Size;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Model {
    Grey,
    Rgb,
    /// A sample of 0 means no ink.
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

/// A raster holds opaque 8-bit pixels, row by row, in the file's own colour space.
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
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(filter))
        .crop(area.left, area.top, area.width, area.height)
        .use_alpha(false);
    let mut resampled = vec![0; to.0 as usize * to.1 as usize * model.channels()];
    // `Resizer::resize` would compile and ship all thirteen pixel types.
    let resize = match model {
        Model::Grey => resize_as::<U8>,
        Model::Rgb => resize_as::<U8x3>,
        Model::Cmyk => resize_as::<U8x4>,
    };
    resize(samples, size, &mut resampled, to, &options);
    resampled
}

fn resize_as<P: PixelTrait>(source: &[u8], from: Size, target: &mut [u8], to: Size, options: &ResizeOptions) {
    let source = TypedImageRef::<P>::from_buffer(from.0, from.1, source).expect("the samples fill the size");
    let mut target = TypedImage::<P>::from_buffer(to.0, to.1, target).expect("the samples fill the size");
    Resizer::new().resize_typed(&source, &mut target, options).expect("the area lies within the source");
}

/// Lays a sample of the given opacity on white.
pub(crate) fn on_white(sample: u8, alpha: u8, is_premultiplied: bool) -> u8 {
    let covered =
        if is_premultiplied { sample } else { ((u32::from(sample) * u32::from(alpha) + 127) / 255) as u8 };
    covered.saturating_add(255 - alpha)
}
