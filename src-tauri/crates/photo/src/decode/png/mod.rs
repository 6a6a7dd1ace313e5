//! Decodes PNG, shrinking it as it goes.

mod calibration;

use std::io::{BufRead, Seek};

use png::{BitDepth, Decoder, DecodingError, Limits, Reader, Transformations};

use self::calibration::Calibration;
use super::{Decoded, damaged, rare};
use crate::colour::{CodePoints, ColourSpace};
use crate::limits::{MAX_MEGAPIXELS, MAX_SIDE, check_size};
use crate::memory::{MAX_METADATA_BYTES, Need};
use crate::sharing::Share;
use crate::shrink::{Layout, Shrinker};
use crate::{Error, Resolution, exif};

pub(super) fn decode(
    mut file: impl BufRead + Seek,
    resolution: Resolution,
    share: &mut Share,
) -> Result<Decoded, Error> {
    let mut reader = open(&mut file, Transformations::normalize_to_color8())?;
    let Calibration { curve, profile } = Calibration::of(reader.info());
    // Linear light in 8 bits would leave bands in the shadows.
    let is_deep = curve.is_some() && reader.info().bit_depth == BitDepth::Sixteen;
    if is_deep {
        drop(reader);
        reader = open(&mut file, Transformations::EXPAND)?;
    }
    let (size, is_interlaced) = (reader.info().size(), reader.info().interlaced);
    let layout = Layout::common(reader.output_color_type().0.samples());
    let sample_bytes = if is_deep { 2 } else { 1 };
    let pixel_bytes = layout.samples * sample_bytes;
    share.reserve(Need::new(
        resolution,
        size,
        layout.model,
        if is_interlaced { pixel_bytes as f64 } else { 0.0 },
    ))?;
    let mut shrinker = Shrinker::new(resolution, size, layout);
    let mut take = |row: &[u8]| match &curve {
        Some(curve) => shrinker.push(&curve.apply(row, layout, sample_bytes)),
        None => shrinker.push(row),
    };
    if is_interlaced {
        let mut whole = vec![0; reader.output_buffer_size().ok_or(Error::Damaged)?];
        reader.next_frame(&mut whole).map_err(damaged)?;
        whole.chunks(size.0 as usize * pixel_bytes).for_each(take);
    } else {
        while let Some(row) = reader.next_row().map_err(damaged)? {
            take(row.data());
        }
    }
    // EXIF may follow the pixels, so the rest is read. An error there does not spoil the pixels.
    let _ = reader.finish();

    let info = reader.info();
    let code_points = info
        .coding_independent_code_points
        .map(|points| CodePoints { primaries: points.color_primaries, transfer: points.transfer_function });
    let exif = info.exif_metadata.as_deref();
    let is_untagged = info.gamma().is_none() && info.chromaticities().is_none();
    let implied = if is_untagged { exif.and_then(exif::profile) } else { profile };
    let colour = ColourSpace { icc: info.icc_profile.as_deref().map(<[u8]>::to_vec), code_points, implied };
    Ok(Decoded::new(shrinker.finish(), size, colour, exif.and_then(exif::orientation))
        .dated(exif.and_then(exif::date)))
}

fn open<R: BufRead + Seek>(mut file: R, transformations: Transformations) -> Result<Reader<R>, Error> {
    file.rewind()?;
    let mut decoder = Decoder::new_with_limits(file, Limits { bytes: MAX_METADATA_BYTES as usize });
    decoder.set_transformations(transformations);
    decoder.set_ignore_text_chunk(true);
    let size = decoder.read_header_info().map_err(damaged)?.size();
    // The full check needs to know about transparency, but a row's buffer is allocated before that is known.
    if size.0.max(size.1) > MAX_SIDE {
        check_size(size, MAX_MEGAPIXELS)?;
    }
    decoder.read_info().map_err(|error| match error {
        DecodingError::LimitsExceeded => rare("PNG"),
        _ => damaged(error),
    })
}
