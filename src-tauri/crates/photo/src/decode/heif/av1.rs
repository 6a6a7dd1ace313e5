//! Decodes the AV1 streams of an AVIF file.

use re_rav1d::pixel::YUVRange;
use re_rav1d::{Decoder, Picture, PixelLayout, PlanarImageComponent, Settings};

use super::planes::{Coding, Plane, Planes};
use super::without_unwinding::without_unwinding;
use crate::Error;
use crate::colour::CodePoints;
use crate::decode::damaged;

const SEQUENCE_HEADER: u8 = 1;
const FRAME_HEADER: u8 = 3;
const FRAME: u8 = 6;
/// The decoder holds up to eight reference frames and the current one.
const MAX_FRAMES_HELD: u32 = 9;
/// This covers block modes, filter levels and similar data.
const SIDE_BYTES_A_PIXEL: f64 = 1.0;

/// Estimates the memory that decoding takes for each pixel. `configuration` is the container's `av1C` box.
pub(super) fn bytes_a_pixel(mut stream: &[u8], configuration: &[u8]) -> f64 {
    let (mut frames, mut has_full_colour) = (0, false);
    while let Some((kind, content)) = next_unit(&mut stream) {
        match (kind, content) {
            // Only profile 0 is sure to be 4:2:0.
            (SEQUENCE_HEADER, [first, ..]) => has_full_colour |= first >> 5 != 0,
            // A layered picture has several frames.
            (FRAME_HEADER | FRAME, _) => frames += 1,
            _ => {}
        }
    }
    let is_eight_bit = configuration.get(2).is_some_and(|flags| flags & 0x40 == 0);
    let frame_bytes = f64::from(frames.clamp(1, MAX_FRAMES_HELD)) * if is_eight_bit { 1.0 } else { 2.0 };
    // The result is copied at 16 bits, by which time the copy made for film grain has replaced the frame.
    (frame_bytes + 2.0) * if has_full_colour { 3.0 } else { 1.5 } + SIDE_BYTES_A_PIXEL
}

/// Takes an open bitstream unit off the stream, as its type and content.
fn next_unit<'a>(stream: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    let header = *stream.split_off_first()?;
    let (has_extension, has_length) = (header & 4 != 0, header & 2 != 0);
    stream.split_off(..usize::from(has_extension))?;
    let mut length = stream.len();
    if has_length {
        let digits = stream.split_off(..=stream.iter().take(8).position(|digit| digit & 0x80 == 0)?)?;
        length = digits.iter().rev().fold(0, |length, digit| length << 7 | usize::from(digit & 0x7f));
    }
    Some((header >> 3 & 0xf, stream.split_off(..length)?))
}

pub(super) fn decode(stream: Vec<u8>, max_pixels: u32) -> Result<Planes, Error> {
    without_unwinding(move || {
        first_picture(stream, max_pixels).map(|picture| planes(&picture)).map_err(damaged)
    })
}

fn first_picture(stream: Vec<u8>, max_pixels: u32) -> Result<Picture, re_rav1d::Error> {
    let mut settings = Settings::new();
    // A panic on one of the decoder's own threads could not be caught.
    settings.set_n_threads(1);
    settings.set_max_frame_delay(1);
    settings.set_all_layers(false);
    settings.set_frame_size_limit(max_pixels);
    let mut decoder = Decoder::with_settings(&settings)?;
    decoder.send_data(stream, None, None, None)?;
    decoder.get_picture()
}

fn planes(picture: &Picture) -> Planes {
    use PlanarImageComponent::{U, V, Y};
    let (width, height) = (picture.width(), picture.height());
    let chroma_size = match picture.pixel_layout() {
        PixelLayout::I400 => None,
        PixelLayout::I420 => Some((width.div_ceil(2), height.div_ceil(2))),
        PixelLayout::I422 => Some((width.div_ceil(2), height)),
        PixelLayout::I444 => Some((width, height)),
    };
    let bits = picture.bits_per_component().map_or(8, |bits| bits.0 as u8);
    let plane = |(component, size): (_, Option<crate::Size>)| {
        let (size, bytes) = (size?, picture.plane(component));
        let mut samples = Vec::with_capacity(size.0 as usize * size.1 as usize);
        for row in bytes.chunks(picture.stride(component) as usize).take(size.1 as usize) {
            match bits {
                8 => samples.extend(row[..size.0 as usize].iter().map(|&sample| u16::from(sample))),
                _ => samples
                    .extend(row.as_chunks().0[..size.0 as usize].iter().map(|&two| u16::from_ne_bytes(two))),
            }
        }
        Some(Plane { samples, size, bits })
    };
    let code_points = CodePoints {
        primaries: picture.color_primaries() as u8,
        transfer: picture.transfer_characteristic() as u8,
    };
    Planes {
        planes: [(Y, Some((width, height))), (U, chroma_size), (V, chroma_size)]
            .into_iter()
            .filter_map(plane)
            .collect(),
        coding: Coding {
            code_points: Some(code_points),
            matrix: picture.matrix_coefficients() as u8,
            is_full_range: picture.color_range() == YUVRange::Full,
        },
    }
}
