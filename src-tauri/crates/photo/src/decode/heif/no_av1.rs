//! On 32-bit ARM the AV1 decoder needs a nightly compiler, so AVIF is refused there by name.

use super::planes::Planes;
use crate::Error;

pub(super) fn bytes_a_pixel(_stream: &[u8], _configuration: &[u8]) -> f64 {
    1.0
}

pub(super) fn decode(_stream: Vec<u8>, _max_pixels: u32) -> Result<Planes, Error> {
    Err(Error::UnsupportedFormat { format: "AVIF".into() })
}
