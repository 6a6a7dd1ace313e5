//! Decodes the HEVC streams of a HEIC file.

use super::planes::Planes;
use crate::Error;

#[cfg(not(feature = "heic"))]
pub(super) fn decode(_stream: &[u8], _max_pixels: u32) -> Result<Planes, Error> {
    Err(Error::UnsupportedFormat { format: "HEIC".into() })
}

#[cfg(not(feature = "heic"))]
pub(super) fn bytes_a_pixel(_stream: &[u8]) -> Result<f64, Error> {
    Err(Error::UnsupportedFormat { format: "HEIC".into() })
}

/// Estimates the memory that decoding takes for each pixel, from the stream's own header.
#[cfg(feature = "heic")]
pub(super) fn bytes_a_pixel(stream: &[u8]) -> Result<f64, Error> {
    use heifer::heifer_hevc_dec::nal::{NalUnit, split_annex_b};
    use heifer::heifer_hevc_dec::params::{ParameterSets, Sps};

    use crate::decode::damaged;

    /// This covers block modes, filter edges and similar data.
    const SIDE_BYTES_A_PIXEL: f64 = 1.0;
    /// The number of units is limited because the decoder lists them all first, at many times the size of an
    /// empty unit.
    const MAX_UNITS: usize = 1 << 16;

    if split_annex_b(stream).nth(MAX_UNITS).is_some() {
        return Err(Error::Damaged);
    }
    let mut sets = ParameterSets::default();
    let is_slice = |unit: &[u8]| unit.first().is_some_and(|header| header >> 1 < 32);
    for unit in split_annex_b(stream).take_while(|unit| !is_slice(unit)) {
        sets.add(&NalUnit::parse(unit).map_err(damaged)?).map_err(damaged)?;
    }
    let cost = |sequence: &Sps| {
        let frame = 2.0 * [1.0, 1.5, 2.0, 3.0][usize::from(sequence.chroma_format_idc.min(3))];
        // Filtering copies one plane, and cropping copies all of them.
        let copy = if sequence.conf_win_offsets == [0; 4] { 2.0 } else { frame };
        frame + copy + SIDE_BYTES_A_PIXEL
    };
    sets.sps.iter().flatten().map(cost).reduce(f64::max).ok_or(Error::Damaged)
}

#[cfg(feature = "heic")]
pub(super) fn decode(stream: &[u8], max_pixels: u32) -> Result<Planes, Error> {
    use heifer::heifer_hevc_dec::decoder::{DecodeOptions, decode_picture};

    use super::planes::{Coding, Plane};

    let options = DecodeOptions { max_pixels: max_pixels.into(), ..DecodeOptions::default() };
    let frame = decode_picture(stream, options).map_err(crate::decode::damaged)?;
    let planes =
        frame.planes.into_iter().enumerate().filter(|&(at, _)| frame.widths[at] > 0).map(|(at, samples)| {
            Plane { samples, size: (frame.widths[at], frame.heights[at]), bits: frame.bit_depth[at.min(1)] }
        });
    let coding = Coding {
        code_points: code_points(stream),
        matrix: frame.matrix_coeffs,
        is_full_range: frame.full_range,
    };
    Ok(Planes { planes: planes.collect(), coding })
}

/// Some encoders say that a photo is HDR only in the stream's own header.
#[cfg(feature = "heic")]
fn code_points(stream: &[u8]) -> Option<crate::colour::CodePoints> {
    use heifer::heifer_hevc_dec::nal::{NalUnit, split_annex_b};
    use heifer::heifer_hevc_dec::params::ParameterSets;

    let mut sets = ParameterSets::default();
    // The video parameter set comes first, and the sequence parameter set second.
    for unit in split_annex_b(stream).take(2) {
        sets.add(&NalUnit::parse(unit).ok()?).ok()?;
    }
    let usage = sets.sps.iter().flatten().next()?.vui.as_ref()?;
    Some(crate::colour::CodePoints {
        primaries: usage.colour_primaries,
        transfer: usage.transfer_characteristics,
    })
}
