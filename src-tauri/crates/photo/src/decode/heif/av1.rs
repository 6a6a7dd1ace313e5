use re_rav1d::pixel::YUVRange;
use re_rav1d::{Decoder, Picture, PixelLayout, PlanarImageComponent, Settings};

use super::planes::{Coding, Plane, Planes};
use super::without_unwinding::without_unwinding;
use crate::Error;
use crate::colour::CodePoints;
use crate::decode::damaged;

pub(super) fn decode(stream: Vec<u8>, max_pixels: u32) -> Result<Planes, Error> {
    without_unwinding(move || {
        first_picture(stream, max_pixels).map(|picture| planes(&picture)).map_err(damaged)
    })
}

fn first_picture(stream: Vec<u8>, max_pixels: u32) -> Result<Picture, re_rav1d::Error> {
    let mut settings = Settings::new();
    // The decoder's own threads would panic out of reach.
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
