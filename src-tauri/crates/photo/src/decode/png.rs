use std::io::{BufRead, Seek};

use png::{Decoder, Transformations};

use super::{Decoded, damaged, exif_orientation};
use crate::Error;
use crate::colour::{CodePoints, ColourSpace};
use crate::limits::{MAX_MEGAPIXELS, MAX_WHOLE_MEGAPIXELS, check_size};
use crate::shrink::{Layout, Shrinker};

pub(super) fn decode(reader: impl BufRead + Seek) -> Result<Decoded, Error> {
    let mut decoder = Decoder::new(reader);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (size, is_interlaced) = (header.size(), header.interlaced);
    check_size(size, if is_interlaced { MAX_WHOLE_MEGAPIXELS } else { MAX_MEGAPIXELS })?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut shrinker = Shrinker::new(size, Layout::common(reader.output_color_type().0.samples()));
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
