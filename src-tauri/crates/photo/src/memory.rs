//! Estimates an import's memory and checks it against the budget. Each format's limit in pixels follows from
//! that.

use crate::limits::{MAX_MEGAPIXELS, MAX_WHOLE_MEGAPIXELS, check_size};
use crate::raster::Model;
use crate::{Error, Resolution, Size};

/// This leaves room for the rest of the app under a cap of 512 MB.
const BUDGET_BYTES: f64 = 320e6;
/// A decoder may use this much. The rest of the budget holds the shrunk raster of any ordinary shape, so each
/// format has one limit.
pub(crate) const DECODER_BYTES: f64 = 300e6;
/// This is far more than real profiles and EXIF take, so metadata is capped instead of counted.
pub(crate) const MAX_METADATA_BYTES: u64 = 16_000_000;
/// Decoders hold up to three copies of the compressed data, which must leave room for pixels.
const MAX_HELD_FILE_MB: u32 = 80;

/// This is the memory that decoding a picture takes, as estimated from its header.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Need {
    pub resolution: Resolution,
    pub size: Size,
    /// This is the colour model of the shrunk raster.
    pub model: Model,
    /// The shrunk raster is this many times smaller than the original.
    pub factor: u32,
    /// Besides the raster, the decoder holds this much for each pixel of the original.
    pub bytes_a_pixel: f64,
    /// The decoder also holds this much, however many pixels there are.
    pub other_bytes: f64,
}

impl Need {
    /// Describes a decoder that shrinks the pixels as far as the stored size allows.
    pub fn new(resolution: Resolution, size: Size, model: Model, bytes_a_pixel: f64) -> Self {
        Self {
            resolution,
            size,
            model,
            factor: resolution.reduction(size) as u32,
            bytes_a_pixel,
            other_bytes: 0.0,
        }
    }

    pub fn check(self) -> Result<(), Error> {
        let pixels = area(self.size);
        let fitting = [
            (DECODER_BYTES - self.other_bytes) / self.bytes_a_pixel,
            // These two limits matter when the picture is shrunk little, as a long panorama is.
            (BUDGET_BYTES - self.other_bytes) / (self.bytes_a_pixel + self.raster_bytes() / pixels),
            BUDGET_BYTES / (self.finishing_bytes() / pixels),
        ];
        let is_held_whole = self.bytes_a_pixel >= 1.0;
        let ceiling = if is_held_whole { MAX_WHOLE_MEGAPIXELS } else { MAX_MEGAPIXELS };
        let max_pixels = fitting.into_iter().fold(f64::from(ceiling) * 1e6, f64::min);
        check_size(self.size, ((max_pixels / 1e6) as u32).max(1))?;
        // Under a megapixel, only a header that claims absurd tiles fails to fit.
        (pixels <= max_pixels).then_some(()).ok_or(Error::Damaged)
    }

    /// Returns what is left of the budget while the picture is decoded.
    pub fn spare_bytes(self) -> f64 {
        BUDGET_BYTES - self.decoding_bytes()
    }

    pub fn peak_bytes(self) -> f64 {
        self.decoding_bytes().max(self.finishing_bytes())
    }

    fn decoding_bytes(self) -> f64 {
        self.decoder_bytes() + self.raster_bytes()
    }

    pub fn decoder_bytes(self) -> f64 {
        self.other_bytes + self.bytes_a_pixel * area(self.size)
    }

    fn raster_size(self) -> Size {
        (self.size.0.div_ceil(self.factor), self.size.1.div_ceil(self.factor))
    }

    fn raster_bytes(self) -> f64 {
        area(self.raster_size()) * self.model.channels() as f64
    }

    /// Returns the peak memory of [`crate::decode::Decoded::finish`], whose steps each make a copy.
    fn finishing_bytes(self) -> f64 {
        let (raster, stored) = (self.raster_size(), self.resolution.stored_size(self.size));
        let channels = self.model.channels() as f64;
        // Resampling goes one direction at a time.
        let half_resampled = (raster.0, stored.1);
        let resampling =
            if raster == stored { 0.0 } else { area(raster) + area(half_resampled) + area(stored) };
        let colouring_or_turning = area(stored) * (channels.max(3.0) + 3.0);
        colouring_or_turning.max(resampling * channels)
    }
}

/// Checks the length of compressed data that a decoder reads whole.
pub(crate) fn check_held_file(bytes: u64) -> Result<(), Error> {
    let fits = bytes <= u64::from(MAX_HELD_FILE_MB) << 20;
    fits.then_some(()).ok_or(Error::FileTooLarge { max: MAX_HELD_FILE_MB })
}

pub(crate) fn area((width, height): Size) -> f64 {
    f64::from(width) * f64::from(height)
}
