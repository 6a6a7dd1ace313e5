//! Defines a finished picture, and encodes, scales and turns it.

use fast_image_resize::CropBox;
use image::metadata::Orientation;
use image::{DynamicImage, RgbImage};
use jpeg_encoder::{ChromaSubsamplingMethod, ColorType, Encoder, SamplingFactor};

use crate::limits::MIN_SIDE;
use crate::raster::{Model, resample};
use crate::sharing::MemoryPool;
use crate::{Error, Frame, Resolution, Size};

const JPEG_QUALITY: u8 = 90;
/// A picture this small is enlarged on screen, where halved colour resolution would show.
const FULL_COLOUR_PIXELS: u32 = 1_000_000;
const THUMBNAIL_SIDE: u32 = 480;

/// A picture holds upright, opaque sRGB pixels.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture(RgbImage);

impl From<RgbImage> for Picture {
    fn from(pixels: RgbImage) -> Self {
        Self(pixels)
    }
}

impl Picture {
    pub(crate) fn new((width, height): Size, rgb: Vec<u8>) -> Self {
        Self(RgbImage::from_raw(width, height, rgb).expect("the pixels fill the size"))
    }

    /// Reads back what [`Picture::to_jpeg`] wrote.
    pub fn from_jpeg(stored: &[u8]) -> Result<Self, Error> {
        Self::from_jpeg_at(Resolution::Usual, stored)
    }

    pub fn from_jpeg_at(resolution: Resolution, stored: &[u8]) -> Result<Self, Error> {
        // This has a pool of its own, so that a game does not wait behind a batch of imports.
        crate::import_within(&MemoryPool::new(), resolution, std::io::Cursor::new(stored), &|_| true)
            .map(|(picture, _)| picture)
    }

    /// Reads the size of what [`Picture::to_jpeg`] wrote, from its header alone.
    pub fn size_of_jpeg(stored: impl std::io::BufRead + std::io::Seek) -> Option<Size> {
        let mut decoder = zune_jpeg::JpegDecoder::new(stored);
        decoder.set_options(decoder.options().set_max_width(usize::MAX).set_max_height(usize::MAX));
        decoder.decode_headers().ok()?;
        decoder.info().map(|info| (info.width.into(), info.height.into()))
    }

    pub fn size(&self) -> Size {
        self.0.dimensions()
    }

    pub fn pixels(&self) -> &RgbImage {
        &self.0
    }

    /// Encodes the picture. The same pixels always give the same bytes, so their hash can name a photo.
    pub fn to_jpeg(&self) -> Vec<u8> {
        let (width, height) = self.size();
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, JPEG_QUALITY);
        if width * height > FULL_COLOUR_PIXELS {
            encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
            encoder.set_chroma_subsampling_method(ChromaSubsamplingMethod::Average);
        }
        encoder
            .encode(&self.0, width as u16, height as u16, ColorType::Rgb)
            .expect("no side passes JPEG's limit");
        file
    }

    /// Encodes the picture and its thumbnail as JPEG files.
    pub fn to_stored(&self) -> (Vec<u8>, Vec<u8>) {
        rayon::join(|| self.to_jpeg(), || self.thumbnail().to_jpeg())
    }

    /// Returns a small copy of the whole picture.
    pub fn thumbnail(&self) -> Self {
        self.small_copy(Frame::whole(self.size()))
    }

    /// Returns a frame of the picture, shrunk to the size of a thumbnail if it is larger.
    pub fn small_copy(&self, frame: Frame) -> Self {
        let frame = frame.confined(self.size());
        let [short, long] = [frame.width.min(frame.height), frame.width.max(frame.height)].map(f64::from);
        // A copy with a side under the limit could not be read back.
        let scale = (f64::from(THUMBNAIL_SIDE) / long).min(1.0).max(f64::from(MIN_SIDE) / short);
        let side = |side: u32| (f64::from(side) * scale).round() as u32;
        let size = (side(frame.width), side(frame.height));
        Self::new(size, self.resampled(frame.into(), size))
    }

    /// Scales an area of the picture to another size. The area is in pixels, which may be fractional.
    pub fn scaled(&self, [left, top, width, height]: [f64; 4], to: Size) -> Self {
        Self::new(to, self.resampled(CropBox { left, top, width, height }, to))
    }

    /// Turns the picture clockwise by this many quarters.
    pub fn turned(self, quarters: u8) -> Self {
        use Orientation::*;
        self.oriented([NoTransforms, Rotate90, Rotate180, Rotate270][usize::from(quarters % 4)])
    }

    pub(crate) fn oriented(self, orientation: Orientation) -> Self {
        let mut pixels = DynamicImage::ImageRgb8(self.0);
        pixels.apply_orientation(orientation);
        Self(pixels.into_rgb8())
    }

    pub(crate) fn resampled(&self, area: CropBox, to: Size) -> Vec<u8> {
        resample(&self.0, self.size(), Model::Rgb, area, to)
    }
}
