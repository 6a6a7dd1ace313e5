//! Decodes HEIC and AVIF, which share one container. Phones store a grid of small tiles, which are decoded on
//! as many cores as memory allows, and shrunk one by one.

#[cfg_attr(target_arch = "arm", path = "no_av1.rs")]
mod av1;
mod hevc;
mod planes;
#[cfg_attr(target_arch = "arm", expect(dead_code, reason = "only the AV1 decoder needs it"))]
mod without_unwinding;

use std::io::Read;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use heifer_isobmff::boxes::{ColorInfo, Property};
use heifer_isobmff::{HeifFile, ItemId};
use image::metadata::Orientation;
use rayon::prelude::*;

use self::planes::{Canvas, Coding, Planes};
use self::without_unwinding::DECODER_STACK_BYTES;
use super::{Decoded, damaged, rare};
use crate::colour::{CodePoints, ColourSpace};
use crate::limits::{MAX_MEGAPIXELS, check_size};
use crate::memory::{Need, area, check_held_file};
use crate::raster::{Model, Raster, on_white, resample};
use crate::sharing::Share;
use crate::{Error, Frame, Progress, Resolution, Size, exif};

const ALPHA_TYPES: [&str; 2] = ["urn:mpeg:hevc:2015:auxid:1", "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha"];
/// This much padding is enough to fill the last blocks along the longest side allowed.
const MAX_PADDING_PIXELS: f64 = 3e6;

pub(super) fn decode(
    mut reader: impl Read,
    length: u64,
    resolution: Resolution,
    share: &mut Share,
    progress: Progress,
) -> Result<Decoded, Error> {
    check_held_file(length)?;
    // Planning copies a stream out of the file, so twice the file's length is reserved.
    share.hold(2 * length)?;
    let mut bytes = vec![0; length as usize];
    reader.read_exact(&mut bytes).map_err(damaged)?;
    let file = HeifFile::parse(&bytes).map_err(refusal)?;
    let primary = TileGrid::find(&file, file.primary_id, resolution)?;
    let plan = primary.plan(length as f64)?;
    let alpha = primary.alpha()?;
    let alpha_plan = alpha.as_ref().map(|alpha| alpha.plan(length as f64 + primary.masking_bytes(alpha)));
    let alpha_plan = alpha_plan.transpose()?;
    share
        .reserve_checked(primary.size, plan.peak_bytes.max(alpha_plan.map_or(0.0, |plan| plan.peak_bytes)))?;

    let (canvas, coding) = primary.decode(plan, progress)?;
    let factor = canvas.factor;
    let mut raster = canvas.into_rgb(coding)?;
    if let Some((alpha, plan)) = alpha.zip(alpha_plan) {
        let (canvas, coding) = alpha.decode(plan, &|_| progress(0.8))?;
        primary.lay_on_white(&mut raster, &canvas.into_grey(coding));
    }

    let icc = primary.described_by().find_map(|property| match property {
        Property::Color(ColorInfo::Icc(icc)) => Some(icc.clone()),
        _ => None,
    });
    let colour = ColourSpace { icc, code_points: coding.code_points, implied: None };
    let mut decoded = Decoded::new((raster, factor), primary.size, colour, primary.exif_orientation())
        .dated(primary.exif().and_then(|exif| exif::date(&exif)));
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

/// Returns the start and length of a crop. The file stores it as fractions, offset from the centre.
fn aperture(whole: u32, length: (u32, u32), offset: (i32, u32)) -> (u32, u32) {
    let length = (length.0 / length.1.max(1)).min(whole);
    let start = f64::from(whole - length) / 2.0 + f64::from(offset.0) / f64::from(offset.1.max(1));
    ((start as u32).min(whole - length), length)
}

/// This describes an image as equal tiles. An image that is not a grid is a single tile.
struct TileGrid<'a> {
    file: &'a HeifFile<'a>,
    id: ItemId,
    resolution: Resolution,
    size: Size,
    tiles: Vec<ItemId>,
    columns: u32,
    tile_size: Size,
}

/// A plan says how a grid of tiles is decoded within the memory budget.
#[derive(Clone, Copy)]
struct Plan {
    tiles_at_once: usize,
    peak_bytes: f64,
}

impl<'a> TileGrid<'a> {
    fn find(file: &'a HeifFile<'a>, id: ItemId, resolution: Resolution) -> Result<Self, Error> {
        let size_of = |id| file.image_size(id).map_err(refusal)?.ok_or(Error::Damaged);
        let sources = file.referenced_items(id, b"dimg");
        let (size, tiles, columns) = match (&file.item(id).map_err(refusal)?.item_type.0, sources) {
            (b"grid", [_, ..]) => {
                let grid = file.grid(id).map_err(refusal)?;
                ((grid.output_width, grid.output_height), sources.to_vec(), grid.columns.into())
            }
            // These items wrap the real image in a crop, a rotation or a gain map.
            (b"iden" | b"tmap", &[source, ..]) if !is_wrapper(file, source) => {
                return Self::find(file, source, resolution);
            }
            _ => (size_of(id)?, vec![id], 1),
        };
        // A single tile has a lower limit, which `plan` checks and reports.
        if tiles.len() > 1 {
            check_size(size, MAX_MEGAPIXELS)?;
        }
        let tile_size = size_of(tiles[0])?;
        let is_exact_cover = tile_size.0 > 0
            && tile_size.1 > 0
            && size.0.div_ceil(tile_size.0) == columns
            && u64::from(columns) * u64::from(size.1.div_ceil(tile_size.1)) == tiles.len() as u64;
        is_exact_cover
            .then_some(Self { file, id, resolution, size, tiles, columns, tile_size })
            .ok_or(Error::Damaged)
    }

    /// Some writers describe the colours on the grid, and some on its tiles.
    fn described_by(&self) -> impl Iterator<Item = &Property> {
        [self.id, self.tiles[0]].into_iter().flat_map(|id| properties(self.file, id))
    }

    /// EXIF mostly repeats the container's own rotation, so it is used only if the container has none.
    fn exif_orientation(&self) -> Option<Orientation> {
        let mut own = properties(self.file, self.file.primary_id);
        if own.any(|property| matches!(property, Property::Rotation(_) | Property::Mirror(_))) {
            return None;
        }
        exif::orientation(&self.exif()?)
    }

    fn exif(&self) -> Option<Vec<u8>> {
        [self.file.primary_id, self.id].into_iter().find_map(|id| self.file.exif(id).ok()?)
    }

    fn factor(&self) -> u32 {
        let (tile_width, tile_height) = self.tile_size;
        // A block of pixels that is averaged must not straddle two tiles.
        let fits =
            |factor: &u32| self.tiles.len() == 1 || (tile_width % factor == 0 && tile_height % factor == 0);
        (1..=self.resolution.reduction(self.size) as u32).rfind(fits).unwrap_or(1)
    }

    fn shrunk_size(&self) -> Size {
        (self.size.0.div_ceil(self.factor()), self.size.1.div_ceil(self.factor()))
    }

    /// Plans the decoding. It fails if even one tile at a time does not fit in memory beside `held_bytes`.
    fn plan(&self, held_bytes: f64) -> Result<Plan, Error> {
        let (mut codec_bytes_a_pixel, mut longest_stream) = (0.0, 0);
        for &id in &self.tiles {
            let (bytes_a_pixel, length) = self.tile_cost(id)?;
            codec_bytes_a_pixel = bytes_a_pixel.max(codec_bytes_a_pixel);
            longest_stream = length.max(longest_stream);
        }
        check_held_file(longest_stream as u64)?;
        let factor = self.factor();
        // A grid's shrunk tiles are in memory with the canvas, and later the canvas is with the RGB that is
        // made from it.
        let shrunk_bytes_a_pixel = if self.tiles.len() > 1 { 3.0 / area((factor, factor)) } else { 0.0 };
        let tile_bytes = area(self.tile_size) * (codec_bytes_a_pixel + shrunk_bytes_a_pixel);
        // A stream is copied out of the file, and again to be unescaped.
        let stream_bytes = 2.0 * longest_stream as f64;
        let bytes_a_pixel = tile_bytes / area(self.size) + shrunk_bytes_a_pixel;
        let need = Need {
            factor,
            other_bytes: held_bytes + stream_bytes,
            ..Need::new(self.resolution, self.size, Model::Rgb, bytes_a_pixel)
        };
        need.check()?;
        // The cost is doubled because each thread's allocator keeps some of what it frees.
        let thread_bytes = 2.0 * (tile_bytes + stream_bytes) + DECODER_STACK_BYTES as f64;
        let fitting = 1 + (need.spare_bytes() / thread_bytes) as usize;
        let tiles_at_once = fitting.min(rayon::current_num_threads()).min(self.tiles.len());
        Ok(Plan { tiles_at_once, peak_bytes: need.peak_bytes() + (tiles_at_once - 1) as f64 * thread_bytes })
    }

    /// Returns the bytes that the codec holds for each pixel, and the length of the stream.
    fn tile_cost(&self, id: ItemId) -> Result<(f64, usize), Error> {
        match &self.file.item(id).map_err(refusal)?.item_type.0 {
            b"hvc1" => {
                let stream = self.file.hevc_bitstream(id).map_err(refusal)?;
                Ok((hevc::bytes_a_pixel(&stream)?, stream.len()))
            }
            b"av01" => {
                let configuration = properties(self.file, id).find_map(|property| match property {
                    Property::Unknown(name, content) if &name.0 == b"av1C" => Some(&content[..]),
                    _ => None,
                });
                let stream = self.file.item_data(id).map_err(refusal)?;
                Ok((av1::bytes_a_pixel(&stream, configuration.unwrap_or_default()), stream.len()))
            }
            _ => Err(rare("HEIF")),
        }
    }

    fn decode(&self, plan: Plan, progress: Progress) -> Result<(Canvas, Coding), Error> {
        let ((tile_width, tile_height), factor) = (self.tile_size, self.factor());
        let canvas = Mutex::new(Canvas::new(self.size, factor));
        let decode_tile = |index: usize| {
            if !progress(0.8 * index as f32 / self.tiles.len() as f32) {
                return Err(Error::Cancelled);
            }
            let (x, y) =
                (index as u32 % self.columns * tile_width, index as u32 / self.columns * tile_height);
            // Leaving out the padding of edge tiles keeps it from bleeding into the last pixels.
            let shown = (tile_width.min(self.size.0 - x), tile_height.min(self.size.1 - y));
            let planes = self.decode_tile(self.tiles[index])?;
            let (shrunk, coding) = (planes.shrunk(shown, factor)?, planes.coding);
            drop(planes);
            canvas.lock().map_err(damaged)?.paste(&shrunk, (x, y));
            Ok(coding)
        };
        let (next, first_coding) = (AtomicUsize::new(0), OnceLock::new());
        let take_tile =
            || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < self.tiles.len());
        (0..plan.tiles_at_once).into_par_iter().try_for_each(|_| {
            while let Some(index) = take_tile() {
                // After a failure, the other workers are told that no tiles are left.
                let coding =
                    decode_tile(index).inspect_err(|_| next.store(self.tiles.len(), Ordering::Relaxed))?;
                if index == 0 {
                    first_coding.get_or_init(|| coding);
                }
            }
            Ok::<_, Error>(())
        })?;
        let coded = first_coding.into_inner().ok_or(Error::Damaged)?;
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
        // The codec's own header may claim any size, so it is limited to the container's.
        let padded = area((self.tile_size.0.saturating_add(128), self.tile_size.1.saturating_add(128)));
        let max_pixels = padded.min(area(self.tile_size) + MAX_PADDING_PIXELS) as u32;
        match &self.file.item(id).map_err(refusal)?.item_type.0 {
            b"hvc1" => hevc::decode(&self.file.hevc_bitstream(id).map_err(refusal)?, max_pixels),
            b"av01" => av1::decode(self.file.item_data(id).map_err(refusal)?.into_owned(), max_pixels),
            _ => Err(rare("HEIF")),
        }
    }

    fn alpha(&self) -> Result<Option<Self>, Error> {
        let is_alpha = |property: &Property| matches!(property, Property::AuxiliaryType(name) if ALPHA_TYPES.contains(&name.as_str()));
        let alpha_of = |&image: &ItemId| {
            let auxiliaries = self.file.referencing_items(image, b"auxl");
            auxiliaries.into_iter().find(|&id| properties(self.file, id).any(is_alpha))
        };
        if let Some(id) = alpha_of(&self.id) {
            return Self::find(self.file, id, self.resolution).map(Some);
        }
        // A grid may have no alpha image of its own, but one for each tile instead.
        let tiles: Option<Vec<ItemId>> = self.tiles.iter().map(alpha_of).collect();
        Ok(tiles.map(|tiles| Self { id: tiles[0], tiles, ..*self }))
    }

    /// Returns the memory for this image's RGB and for resampling `alpha` to its size, including the
    /// intermediate copy.
    fn masking_bytes(&self, alpha: &Self) -> f64 {
        let (own, mask) = (self.shrunk_size(), alpha.shrunk_size());
        4.0 * area(own) + area((own.0.max(mask.0), own.1.max(mask.1)))
    }

    fn lay_on_white(&self, raster: &mut Raster, mask: &Raster) {
        let alphas =
            resample(&mask.samples, mask.size, mask.model, Frame::whole(mask.size).into(), raster.size);
        let is_premultiplied =
            [self.id, self.tiles[0]].iter().any(|&id| !self.file.referenced_items(id, b"prem").is_empty());
        for (pixel, alpha) in raster.samples.chunks_mut(raster.model.channels()).zip(alphas) {
            pixel.iter_mut().for_each(|sample| *sample = on_white(*sample, alpha, is_premultiplied));
        }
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
