use super::planes::Planes;
use crate::Error;

#[cfg(not(feature = "heic"))]
pub(super) fn decode(_stream: &[u8], _max_pixels: u32) -> Result<Planes, Error> {
    Err(Error::UnsupportedFormat { format: "HEIC".into() })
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
    // The video parameter set comes first, and the sequence's second.
    for unit in split_annex_b(stream).take(2) {
        sets.add(&NalUnit::parse(unit).ok()?).ok()?;
    }
    let usage = sets.sps.iter().flatten().next()?.vui.as_ref()?;
    Some(crate::colour::CodePoints {
        primaries: usage.colour_primaries,
        transfer: usage.transfer_characteristics,
    })
}
