//! Decodes JPEG XL. An animation gives its first frame, and the codestream's own orientation overrules EXIF.
//!
//! The decoder works in 32-bit floats, so an opaque lossy picture is rendered a tile at a time.

use std::io::Read;

use brotli_decompressor::Decompressor;
use jxl_bitstream::container::ContainerBoxType;
use jxl_bitstream::{Bitstream, ContainerParser, ParseEvent};
use jxl_oxide::color::{ColourEncoding, TransferFunction};
use jxl_oxide::frame::Encoding;
use jxl_oxide::{
    AllocTracker, CropInfo, EnumColourEncoding, ImageHeader, InitializeResult, JxlImage, RenderingIntent,
};
use jxl_oxide_common::Bundle;

use super::{Decoded, damaged, rare};
use crate::colour::{CodePoints, ColourSpace};
use crate::memory::{MAX_METADATA_BYTES, Need, area, check_held_file};
use crate::raster::Model;
use crate::sharing::Share;
use crate::shrink::{Alpha, Layout, Shrinker};
use crate::{Date, Error, Progress, Resolution, Size, exif};

const NAME: &str = "JPEG XL";
const CHUNK_BYTES: usize = 1 << 16;
/// A few compressed bytes can unpack to gigabytes, so only this much EXIF is read. A camera writes far less.
const EXIF_BYTES: u64 = 1 << 20;
/// With the margins of its filters, a tile spans seven or eight of the format's groups of 256.
const TILE_SIDE: u32 = 1500;
const DECODED_TILE_SIDE: u32 = 2048;
/// This covers three channels, the filters' copy of them, and the data that describes the blocks.
const FLOAT_BYTES_A_PIXEL: f64 = 28.0;
const DCI_P3: u8 = 11;
const DISPLAY_P3: u8 = 12;

pub(super) fn decode(
    reader: impl Read,
    length: u64,
    resolution: Resolution,
    share: &mut Share,
    progress: Progress,
) -> Result<Decoded, Error> {
    check_held_file(length)?;
    share.hold(2 * length)?;
    let (codestream, taken_on) = unpack(reader, length)?;
    let loading_bytes = 2 * length + MAX_METADATA_BYTES;
    let tracker = AllocTracker::with_limit(loading_bytes as usize);
    let mut image = load_first_frame(&codestream, tracker.clone())?;
    drop(codestream);
    let colour = choose_colours(&mut image);
    let (size, layout) = ((image.width(), image.height()), layout(&image));
    let Plan { need, tile, band_bytes } = plan(&image, length, resolution);
    // Layers and patches take more than the plan predicts, so the decoder gets the whole budget and is
    // limited to it.
    share.reserve_all(need)?;
    tracker.expand_limit((need.decoder_bytes() + need.spare_bytes() - band_bytes) as usize);
    tracker.shrink_limit(loading_bytes as usize).or(Err(rare(NAME)))?;

    let mut shrinker = Shrinker::new(resolution, size, layout);
    let stride = size.0 as usize * layout.samples;
    for top in (0..size.1).step_by(tile.1 as usize) {
        let height = tile.1.min(size.1 - top);
        // A picture that is rendered in one piece needs a buffer of only one row.
        let is_whole = tile.0 >= size.0;
        let mut band = vec![0; stride * if is_whole { 1 } else { height as usize }];
        for left in (0..size.0).step_by(tile.0 as usize) {
            let done = area((size.0, top)) + area((left, height));
            if !progress((0.8 * done / area(size)) as f32) {
                return Err(Error::Cancelled);
            }
            let width = tile.0.min(size.0 - left);
            let render = image.set_image_region(CropInfo { left, top, width, height }).render_frame(0);
            let render = render.map_err(refusal)?;
            let mut stream = render.stream();
            if stream.channels() as usize != layout.samples {
                return Err(rare(NAME));
            }
            for y in 0..height as usize {
                let start = if is_whole { 0 } else { y * stride + left as usize * layout.samples };
                let row = &mut band[start..][..width as usize * layout.samples];
                stream.write_to_buffer::<u8>(row);
                if layout.model == Model::Cmyk {
                    // Ink is stored inverted.
                    row.chunks_mut(layout.samples)
                        .flat_map(|pixel| &mut pixel[..4])
                        .for_each(|ink| *ink = !*ink);
                }
                if is_whole {
                    shrinker.push(row);
                }
            }
        }
        if !is_whole {
            shrinker.push(&band);
        }
    }
    Ok(Decoded::new(shrinker.finish(), size, colour, None).dated(taken_on))
}

/// Extracts the codestream and the date. A container's other boxes are dropped, because the decoder would
/// decompress them without limit.
fn unpack(mut reader: impl Read, length: u64) -> Result<(Vec<u8>, Option<Date>), Error> {
    let mut file = vec![0; length as usize];
    reader.read_exact(&mut file).map_err(damaged)?;
    let (mut codestream, mut exif_box, mut is_compressed) = (Vec::with_capacity(file.len()), None, false);
    for event in ContainerParser::new().feed_bytes(&file) {
        match event {
            Ok(ParseEvent::Codestream(part)) => codestream.extend_from_slice(part),
            Ok(ParseEvent::AuxBoxStart { brotli_compressed, .. }) => is_compressed = brotli_compressed,
            Ok(ParseEvent::AuxBoxData(ContainerBoxType::EXIF, bytes)) => {
                exif_box.get_or_insert((bytes, is_compressed));
            }
            Ok(_) => {}
            // Damage after the pixels does not matter.
            Err(_) if !codestream.is_empty() => break,
            Err(error) => return Err(damaged(error)),
        }
    }
    let taken_on = match exif_box {
        Some((bytes, true)) => decompressed(bytes).and_then(|bytes| date_in_box(&bytes)),
        Some((bytes, false)) => date_in_box(bytes),
        None => None,
    };
    Ok((codestream, taken_on))
}

fn decompressed(brotli: &[u8]) -> Option<Vec<u8>> {
    // This mark starts an extension that JPEG XL does not allow, for which the decoder would allocate up to 1 GB.
    const LARGE_WINDOW: u8 = 0x11;
    if brotli.starts_with(&[LARGE_WINDOW]) {
        return None;
    }
    let mut bytes = Vec::new();
    Decompressor::new(brotli, CHUNK_BYTES).take(EXIF_BYTES).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// An EXIF box starts with four bytes that say how much padding follows.
fn date_in_box(bytes: &[u8]) -> Option<Date> {
    let (padding, rest) = bytes.split_first_chunk()?;
    exif::date(rest.get(u32::from_be_bytes(*padding) as usize..)?)
}

fn load_first_frame(codestream: &[u8], tracker: AllocTracker) -> Result<JxlImage, Error> {
    if profile_length(codestream).is_some_and(|length| length > MAX_METADATA_BYTES) {
        return Err(rare(NAME));
    }
    let mut chunks = codestream.chunks(CHUNK_BYTES);
    let mut opening = JxlImage::builder().alloc_tracker(tracker).build_uninit();
    let mut image = loop {
        opening.feed_bytes(chunks.next().ok_or(Error::CutOff)?).map_err(refusal)?;
        match opening.try_init().map_err(refusal)? {
            InitializeResult::NeedMoreData(unfinished) => opening = unfinished,
            InitializeResult::Initialized(image) => break image,
        }
    };
    while image.num_loaded_keyframes() == 0 {
        image.feed_bytes(chunks.next().ok_or(Error::CutOff)?).map_err(refusal)?;
    }
    Ok(image)
}

/// Reads the length that the profile claims, which must be checked because the decoder allocates that much.
fn profile_length(codestream: &[u8]) -> Option<u64> {
    let mut bits = Bitstream::new(codestream);
    let header = ImageHeader::parse(&mut bits, ()).ok()?;
    header.metadata.colour_encoding.want_icc().then(|| bits.read_u64().ok())?
}

/// Says whether the decoder must output sRGB. XYB cannot be converted to every profile, and linear light does
/// not fit 8 bits.
fn is_converted(image: &JxlImage) -> bool {
    let metadata = &image.image_header().metadata;
    match &metadata.colour_encoding {
        ColourEncoding::Enum(known) => known.tf == TransferFunction::Linear,
        ColourEncoding::IccProfile(_) => metadata.xyb_encoded && image.hdr_type().is_none(),
    }
}

fn choose_colours(image: &mut JxlImage) -> ColourSpace {
    if is_converted(image) {
        let is_grey = image.pixel_format().is_grayscale();
        let srgb = if is_grey { EnumColourEncoding::gray_srgb } else { EnumColourEncoding::srgb };
        image.request_color_encoding(srgb(RenderingIntent::Relative));
        return ColourSpace::default();
    }
    // The decoder gives both forms of P3 one number, and photos use the one with a daylight white.
    let code_points = image.hdr_type().and(image.rendered_cicp()).map(|[primaries, transfer, ..]| {
        CodePoints { primaries: if primaries == DCI_P3 { DISPLAY_P3 } else { primaries }, transfer }
    });
    let original = image.original_icc().filter(|_| !image.image_header().metadata.xyb_encoded);
    let icc = original.map_or_else(|| image.rendered_icc(), <[u8]>::to_vec);
    ColourSpace { icc: Some(icc), code_points, implied: None }
}

fn layout(image: &JxlImage) -> Layout {
    let format = image.pixel_format();
    let model = match format {
        _ if format.is_grayscale() => Model::Grey,
        _ if format.has_black() => Model::Cmyk,
        _ => Model::Rgb,
    };
    let alpha = match image.image_header().metadata.ec_info.iter().find_map(|extra| extra.alpha_associated())
    {
        Some(true) => Alpha::Premultiplied,
        Some(false) => Alpha::Straight,
        None => Alpha::None,
    };
    Layout { model, samples: format.channels(), alpha }
}

struct Plan {
    need: Need,
    tile: Size,
    /// This much of the needed memory holds a row of finished tiles.
    band_bytes: f64,
}

fn plan(image: &JxlImage, length: u64, resolution: Resolution) -> Plan {
    let (size, layout) = ((image.width(), image.height()), layout(image));
    let metadata = &image.image_header().metadata;
    let sample_bytes = if metadata.modular_16bit_buffers { 2.0 } else { 4.0 };
    let extra_bytes = metadata.ec_info.len() as f64 * sample_bytes;
    let need = |bytes_a_pixel, other_bytes| Need {
        other_bytes: other_bytes + length as f64,
        ..Need::new(resolution, size, layout.model, bytes_a_pixel)
    };
    let is_modular = image.frame_header(0).is_some_and(|frame| frame.encoding == Encoding::Modular);
    // Modular channels, such as those of a lossless picture or of any alpha, may not be decoded in part.
    if is_modular || extra_bytes > 0.0 {
        let bytes_a_pixel = if is_modular && !is_converted(image) && !metadata.xyb_encoded {
            // The decoder keeps a blank copy.
            2.0 * (layout.model.channels().min(3) as f64 * sample_bytes + extra_bytes)
        } else {
            FLOAT_BYTES_A_PIXEL + extra_bytes
        };
        return Plan { need: need(bytes_a_pixel, 0.0), tile: size, band_bytes: 0.0 };
    }
    let tile_bytes =
        area((size.0.min(DECODED_TILE_SIDE), size.1.min(DECODED_TILE_SIDE))) * FLOAT_BYTES_A_PIXEL;
    let band_bytes = area((size.0, size.1.min(TILE_SIDE))) * layout.samples as f64;
    Plan { need: need(0.0, tile_bytes + band_bytes), tile: (TILE_SIDE, TILE_SIDE), band_bytes }
}

fn refusal(error: Box<dyn std::error::Error + Send + Sync>) -> Error {
    let mut causes = std::iter::successors(Some(&*error as &dyn std::error::Error), |error| error.source());
    if causes.any(|cause| cause.is::<jxl_grid::OutOfMemory>()) { rare(NAME) } else { damaged(error) }
}
