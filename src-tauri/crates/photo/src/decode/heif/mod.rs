//! HEIC and AVIF: one container, two codecs. Phones store a grid of small tiles,
//! which are decoded on all cores and shrunk one by one.

mod av1;
mod hevc;
mod planes;
mod without_unwinding;

use std::io::Read;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use heifer_isobmff::boxes::{ColorInfo, Property};
use heifer_isobmff::{HeifFile, ItemId};
use image::metadata::Orientation;
use rayon::prelude::*;

use self::planes::{Canvas, Coding, Planes};
use super::{Decoded, damaged, rare};
use crate::colour::{CodePoints, ColourSpace};
use crate::limits::{MAX_MEGAPIXELS, MAX_WHOLE_MEGAPIXELS, check_size, reduction};
use crate::raster::{Raster, on_white, resample};
use crate::{Error, Frame, Progress, Size};

const ALPHA_TYPES: [&str; 2] = ["urn:mpeg:hevc:2015:auxid:1", "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha"];

pub(super) fn decode(mut reader: impl Read, progress: Progress) -> Result<Decoded, Error> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).map_err(damaged)?;
    let file = HeifFile::parse(&bytes).map_err(refusal)?;
    let primary = Mosaic::find(&file, file.primary_id)?;
    let (canvas, coding) = primary.decode(progress)?;
    let factor = canvas.factor;
    let mut raster = canvas.into_rgb(coding)?;
    primary.lay_on_white(&mut raster, &|_| progress(0.8))?;

    let icc = primary.described_by().find_map(|property| match property {
        Property::Color(ColorInfo::Icc(icc)) => Some(icc.clone()),
        _ => None,
    });
    let colour = ColourSpace { icc, code_points: coding.code_points };
    let mut decoded = Decoded::new((raster, factor), primary.size, colour, None);
    // The EXIF repeats this rotation, and is ignored so that it is applied once.
    for property in properties(&file, file.primary_id) {
        use Orientation::*;
        match *property {
            Property::Rotation(quarters) => {
                decoded
                    .orientations
                    .push([NoTransforms, Rotate270, Rotate180, Rotate90][usize::from(quarters % 4)]);
            }
            Property::Mirror(true) => decoded.orientations.push(FlipVertical),
            Property::Mirror(false) => decoded.orientations.push(FlipHorizontal),
            Property::CleanAperture { width, height, horiz_offset, vert_offset } => {
                let (x, width) = aperture(primary.size.0, width, horiz_offset);
                let (y, height) = aperture(primary.size.1, height, vert_offset);
                check_size((width, height), MAX_MEGAPIXELS)?;
                decoded.visible = Frame { x, y, width, height };
            }
            _ => {}
        }
    }
    Ok(decoded)
}

/// The start and length of a crop, which is stored as fractions, offset from the centre.
fn aperture(whole: u32, length: (u32, u32), offset: (i32, u32)) -> (u32, u32) {
    let length = (length.0 / length.1.max(1)).min(whole);
    let start = f64::from(whole - length) / 2.0 + f64::from(offset.0) / f64::from(offset.1.max(1));
    ((start as u32).min(whole - length), length)
}

/// An image as equal tiles; one that is not a grid is a single tile.
struct Mosaic<'a> {
    file: &'a HeifFile<'a>,
    id: ItemId,
    size: Size,
    tiles: Vec<ItemId>,
    columns: u32,
    tile_size: Size,
}

impl<'a> Mosaic<'a> {
    fn find(file: &'a HeifFile<'a>, id: ItemId) -> Result<Self, Error> {
        let size_of = |id| file.image_size(id).map_err(refusal)?.ok_or(Error::Damaged);
        let sources = file.referenced_items(id, b"dimg");
        let (size, tiles, columns) = match (&file.item(id).map_err(refusal)?.item_type.0, sources) {
            (b"grid", [_, ..]) => {
                let grid = file.grid(id).map_err(refusal)?;
                ((grid.output_width, grid.output_height), sources.to_vec(), grid.columns.into())
            }
            // A crop, a rotation or a gain map over the real image.
            (b"iden" | b"tmap", &[source, ..]) if !is_wrapper(file, source) => {
                return Self::find(file, source);
            }
            _ => (size_of(id)?, vec![id], 1),
        };
        check_size(size, if tiles.len() > 1 { MAX_MEGAPIXELS } else { MAX_WHOLE_MEGAPIXELS })?;
        let tile_size = size_of(tiles[0])?;
        let is_exact_cover = tile_size.0 > 0
            && tile_size.1 > 0
            && size.0.div_ceil(tile_size.0) == columns
            && (columns * size.1.div_ceil(tile_size.1)) as usize == tiles.len();
        is_exact_cover.then_some(Self { file, id, size, tiles, columns, tile_size }).ok_or(Error::Damaged)
    }

    /// Some writers describe the colours on the grid, and some on its tiles.
    fn described_by(&self) -> impl Iterator<Item = &Property> {
        [self.id, self.tiles[0]].into_iter().flat_map(|id| properties(self.file, id))
    }

    fn decode(&self, progress: Progress) -> Result<(Canvas, Coding), Error> {
        let (tile_width, tile_height) = self.tile_size;
        // Blocks must not straddle tiles.
        let fits =
            |factor: &u32| self.tiles.len() == 1 || (tile_width % factor == 0 && tile_height % factor == 0);
        let factor = (1..=reduction(self.size) as u32).rfind(fits).unwrap_or(1);
        let canvas = Mutex::new(Canvas::new(self.size, factor));
        let done = AtomicUsize::new(0);
        let decode_tile = |(index, &id): (usize, &ItemId)| {
            if !progress(0.8 * done.fetch_add(1, Ordering::Relaxed) as f32 / self.tiles.len() as f32) {
                return Err(Error::Cancelled);
            }
            let (x, y) =
                (index as u32 % self.columns * tile_width, index as u32 / self.columns * tile_height);
            // Leaving out the padding of edge tiles keeps it from bleeding into the last pixels.
            let shown = (tile_width.min(self.size.0 - x), tile_height.min(self.size.1 - y));
            let planes = self.decode_tile(id)?;
            let shrunk = planes.shrunk(shown, factor)?;
            canvas.lock().map_err(damaged)?.paste(&shrunk, (x, y));
            Ok(planes.coding)
        };
        let coded = self.tiles.par_iter().enumerate().map(decode_tile).collect::<Result<Vec<_>, _>>()?[0];
        let declared = self.described_by().find_map(|property| match *property {
            Property::Color(ColorInfo::Nclx { primaries, transfer, matrix, full_range }) => Some(Coding {
                code_points: Some(CodePoints { primaries: primaries as u8, transfer: transfer as u8 }),
                matrix: matrix as u8,
                is_full_range: full_range,
            }),
            _ => None,
        });
        Ok((canvas.into_inner().map_err(damaged)?, declared.unwrap_or(coded)))
    }

    fn decode_tile(&self, id: ItemId) -> Result<Planes, Error> {
        // The codec's own header may claim any size, so it is held to the container's.
        let max_pixels = (u64::from(self.tile_size.0) + 128) * (u64::from(self.tile_size.1) + 128);
        let max_pixels = max_pixels.min(u64::from(MAX_WHOLE_MEGAPIXELS + 10) * 1_000_000) as u32;
        match &self.file.item(id).map_err(refusal)?.item_type.0 {
            b"hvc1" => hevc::decode(&self.file.hevc_bitstream(id).map_err(refusal)?, max_pixels),
            b"av01" => av1::decode(self.file.item_data(id).map_err(refusal)?.into_owned(), max_pixels),
            _ => Err(rare("HEIF")),
        }
    }

    fn lay_on_white(&self, raster: &mut Raster, progress: Progress) -> Result<(), Error> {
        let is_alpha = |property: &Property| matches!(property, Property::AuxiliaryType(name) if ALPHA_TYPES.contains(&name.as_str()));
        let auxiliaries = self.file.referencing_items(self.id, b"auxl");
        let Some(id) = auxiliaries.into_iter().find(|&id| properties(self.file, id).any(is_alpha)) else {
            return Ok(());
        };
        let (canvas, coding) = Self::find(self.file, id)?.decode(progress)?;
        let mask = canvas.into_grey(coding);
        let alphas =
            resample(&mask.samples, mask.size, mask.model, Frame::whole(mask.size).into(), raster.size);
        let is_premultiplied = !self.file.referenced_items(self.id, b"prem").is_empty();
        for (pixel, alpha) in raster.samples.chunks_mut(raster.model.channels()).zip(alphas) {
            pixel.iter_mut().for_each(|sample| *sample = on_white(*sample, alpha, is_premultiplied));
        }
        Ok(())
    }
}

fn is_wrapper(file: &HeifFile, id: ItemId) -> bool {
    file.item(id).is_ok_and(|item| matches!(&item.item_type.0, b"iden" | b"tmap"))
}

fn properties<'a>(file: &'a HeifFile, id: ItemId) -> impl Iterator<Item = &'a Property> {
    file.item_properties(id).into_iter().flatten()
}

fn refusal(error: heifer_isobmff::Error) -> Error {
    match error {
        heifer_isobmff::Error::UnexpectedEof => Error::CutOff,
        heifer_isobmff::Error::Unimplemented(_) => rare("HEIF"),
        _ => Error::Damaged,
    }
}
