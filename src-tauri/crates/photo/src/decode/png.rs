use std::io::{BufRead, Seek};

use png::{Decoder, DecodingError, Limits, Transformations};

use super::{Decoded, damaged, exif_orientation, rare};
use crate::Error;
use crate::colour::{CodePoints, ColourSpace};
use crate::limits::{MAX_MEGAPIXELS, MAX_SIDE, check_size};
use crate::memory::{MAX_METADATA_BYTES, Need};
use crate::sharing::Share;
use crate::shrink::{Layout, Shrinker};

pub(super) fn decode(reader: impl BufRead + Seek, share: &mut Share) -> Result<Decoded, Error> {
    let mut decoder = Decoder::new_with_limits(reader, Limits { bytes: MAX_METADATA_BYTES as usize });
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (size, is_interlaced) = (header.size(), header.interlaced);
    // Whether there is transparency is known only further on, past the making of a row's buffer.
    if size.0.max(size.1) > MAX_SIDE {
        check_size(size, MAX_MEGAPIXELS)?;
    }

    let mut reader = decoder.read_info().map_err(|error| match error {
        DecodingError::LimitsExceeded => rare("PNG"),
        _ => damaged(error),
    })?;
    let layout = Layout::common(reader.output_color_type().0.samples());
    share.reserve(Need::new(size, layout.model, if is_interlaced { layout.samples as f64 } else { 0.0 }))?;
    let mut shrinker = Shrinker::new(size, layout);
    if is_interlaced {
        let mut whole = vec![0; reader.output_buffer_size().ok_or(Error::Damaged)?];
        reader.next_frame(&mut whole).map_err(damaged)?;
        shrinker.push(&whole);
    } else {
        while let Some(row) = reader.next_row().map_err(damaged)? {
            shrinker.push(row.data());
        }
    }
    // EXIF may follow the pixels; a fault back there does not spoil them.
    let _ = reader.finish();

    let info = reader.info();
    let code_points = info
        .coding_independent_code_points
        .map(|points| CodePoints { primaries: points.color_primaries, transfer: points.transfer_function });
    let colour = ColourSpace { icc: info.icc_profile.as_deref().map(<[u8]>::to_vec), code_points };
    Ok(Decoded::new(
        shrinker.finish(),
        size,
        colour,
        info.exif_metadata.as_deref().and_then(exif_orientation),
    ))
}
