//! Refuses AVIF on 32-bit ARM, where the AV1 decoder would need a nightly compiler.

use super::planes::Planes;
use crate::Error;

pub(super) fn bytes_a_pixel(_stream: &[u8], _configuration: &[u8]) -> f64 {
    1.0
}

pub(super) fn decode(_stream: Vec<u8>, _max_pixels: u32) -> Result<Planes, Error> {
    Err(Error::UnsupportedFormat { format: "AVIF".into() })
}
