use std::io::{BufRead, Seek};

use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::{DecoderOptions, JpegScale};

use super::{Decoded, damaged, exif_orientation};
use crate::Error;
use crate::colour::ColourSpace;
use crate::limits::{MAX_MEGAPIXELS, MAX_WHOLE_MEGAPIXELS, check_size, reduction};
use crate::raster::{Model, Raster};

const SCALES: [(u32, JpegScale); 3] = [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)];

pub(super) fn decode(reader: impl BufRead + Seek) -> Result<Decoded, Error> {
    let options =
        DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX).set_strict_mode(false);
    let mut decoder = JpegDecoder::new_with_options(reader, options);
    decoder.decode_headers().map_err(refusal)?;
    let info = decoder.info().ok_or(Error::Damaged)?;
    let size = (info.width.into(), info.height.into());
    let is_held_whole = decoder.buffers_all_coefficients() != Some(false) || info.sof.is_lossless();
    check_size(size, if is_held_whole { MAX_WHOLE_MEGAPIXELS } else { MAX_MEGAPIXELS })?;

    let (model, output) = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => (Model::Grey, ColorSpace::Luma),
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => (Model::Cmyk, ColorSpace::CMYK),
        _ => (Model::Rgb, ColorSpace::RGB),
    };
    let scale = SCALES
        .into_iter()
        .find(|&(factor, _)| f64::from(factor) <= reduction(size) && !info.sof.is_lossless());
    let factor = scale.map_or(1, |(factor, _)| factor);
    decoder
        .set_options(options.jpeg_set_out_colorspace(output).jpeg_set_scale(scale.map(|(_, scale)| scale)));
    // Otherwise a file that ends early is padded flat without a word.
    decoder.set_incremental_mode(true);
    let mut samples = decoder.decode().map_err(refusal)?;
    if model == Model::Cmyk {
        // Adobe stores ink inverted, and every other writer follows.
        samples.iter_mut().for_each(|ink| *ink = !*ink);
    }

    let raster = Raster { size: (size.0.div_ceil(factor), size.1.div_ceil(factor)), model, samples };
    let colour = ColourSpace { icc: decoder.icc_profile(), code_points: None };
    Ok(Decoded::new((raster, factor), size, colour, decoder.exif().and_then(|exif| exif_orientation(exif))))
}

fn refusal(error: DecodeErrors) -> Error {
    if error.is_recoverable_eof() { Error::CutOff } else { damaged(error) }
}
