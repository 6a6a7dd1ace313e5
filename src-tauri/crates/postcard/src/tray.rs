//! Recognises a card by the tray that is drawn around its tiles. From outside in, the rim shows paper, wood,
//! a teal inlay, wood, and the dark well. A few lines across the picture meet it wherever it lies, and the
//! inlay is located to a fraction of a pixel.

use image::RgbImage;
use photo::Size;

use crate::Error;

pub const PAPER: [u8; 3] = [0xf6, 0xef, 0xe3];
pub const WOOD: [u8; 3] = [0xe9, 0xc5, 0x8f];
pub const TEAL: [u8; 3] = [0x18, 0x7c, 0x79];
pub const WELL: [u8; 3] = [0x4a, 0x30, 0x1c];

/// This is the luma at the inlay's edges.
const EDGE: f64 = (luma(WOOD) + luma(TEAL)) / 2.0;
/// This many rows, and as many columns, are examined in every photo.
const LINES: u32 = 5;
/// In a picture any smaller, the inlay is too thin to recognise.
const LEAST_LONG_SIDE: u32 = 200;
/// A rim must be crossed this many times along a straight line to count as a side.
const LEAST_CROSSINGS: usize = 8;
const MOST_MISSES_IN_A_ROW: u32 = 2;

pub const fn luma([red, green, blue]: [u8; 3]) -> f64 {
    0.299 * red as f64 + 0.587 * green as f64 + 0.114 * blue as f64
}

/// This gives the middle of the inlay on each side, in the picture's pixels.
#[derive(Debug, Clone, Copy)]
pub struct Tray {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Tray {
    pub fn size(self) -> [f64; 2] {
        [self.right - self.left, self.bottom - self.top]
    }

    /// Says whether the tray has the size `made` at this scale, allowing for the rounding of a scaled
    /// picture's sides.
    pub fn has_size(self, made: Size, scale: f64) -> bool {
        let is_near = |(found, made): (f64, u32)| (found - f64::from(made) * scale).abs() < 3.0;
        self.size().into_iter().zip([made.0, made.1]).all(is_near)
    }

    /// Returns where the tray lies after its picture is turned a quarter clockwise.
    pub fn turned(self, picture: Size) -> Self {
        let height = f64::from(picture.1);
        Self { left: height - self.bottom, top: self.left, right: height - self.top, bottom: self.right }
    }
}

/// Finds the tray, if there is one. Finding only part of one means that the card was cropped.
pub fn find(pixels: &RgbImage) -> Result<Option<Tray>, Error> {
    if pixels.width().max(pixels.height()) < LEAST_LONG_SIDE {
        return Ok(None);
    }
    let mut sides = Vec::new();
    for is_row in [true, false] {
        let lines = if is_row { pixels.height() } else { pixels.width() };
        for line in 0..LINES {
            let line = Line { pixels, is_row, index: lines * (2 * line + 1) / (2 * LINES) };
            sides.extend(line.sides());
        }
    }
    if sides.is_empty() {
        return Ok(None);
    }
    // The tiles may show a picture of another card, whose rim is thinner.
    sides.sort_by(|one, other| other.rim.inlay.total_cmp(&one.rim.inlay));
    sides.iter().take(4 * LINES as usize).find_map(Side::tray).map(Some).ok_or(Error::PostcardCropped)
}

/// A line is one row or one column of the picture.
#[derive(Clone, Copy)]
struct Line<'a> {
    pixels: &'a RgbImage,
    is_row: bool,
    index: u32,
}

/// This is a place where a line crosses the rim.
#[derive(Clone, Copy)]
struct Rim {
    middle: f64,
    inlay: f64,
    /// This is true if the line enters the tray here, and false if it leaves.
    is_entry: bool,
}

/// A side is a straight run of rim.
#[derive(Clone, Copy)]
struct Side<'a> {
    /// This line crosses the side halfway along.
    line: Line<'a>,
    rim: Rim,
}

impl<'a> Line<'a> {
    fn pixel(self, at: i64) -> Option<[u8; 3]> {
        let at = u32::try_from(at).ok()?;
        let (x, y) = if self.is_row { (at, self.index) } else { (self.index, at) };
        self.pixels.get_pixel_checked(x, y).map(|pixel| pixel.0)
    }

    fn sides(self) -> Vec<Side<'a>> {
        let (mut sides, mut at) = (Vec::new(), 0);
        // Every second pixel is enough to meet the inlay of a card that can be read.
        while let Some(pixel) = self.pixel(at) {
            if is_teal(pixel) {
                let (first, last) = self.dark_run(at);
                sides.extend(self.rim_of(first, last).and_then(|rim| self.follow(rim)));
                at = last;
            }
            at += 2;
        }
        sides
    }

    /// Returns the first and last of the pixels around `at` that are darker than the inlay's edge.
    fn dark_run(self, at: i64) -> (i64, i64) {
        let end = |step: i64| {
            let mut end = at;
            while self.pixel(end + step).is_some_and(|pixel| luma(pixel) < EDGE) {
                end += step;
            }
            end
        };
        (end(-1), end(1))
    }

    /// Returns the rim, if this dark run is a rim's inlay.
    fn rim_of(self, first: i64, last: i64) -> Option<Rim> {
        let past = |inside: i64, outside: i64| {
            let (dark, light) = (luma(self.pixel(inside)?), luma(self.pixel(outside)?));
            Some((EDGE - dark) / (light - dark))
        };
        let (start, end) =
            (first as f64 + 0.5 - past(first, first - 1)?, last as f64 + 0.5 + past(last, last + 1)?);
        let (middle, inlay) = ((start + end) / 2.0, end - start);
        let beside = |inlays: f64| self.pixel((middle + inlays * inlay).floor() as i64);
        if !(is_teal(beside(0.0)?) && is_wood(beside(-0.94)?) && is_wood(beside(0.94)?)) {
            return None;
        }
        // The paper may be trimmed off.
        let is_outside = |way: f64| beside(2.0 * way).is_none_or(is_paper);
        let is_inside = |way: f64| [1.6, 1.9].iter().any(|inlays| beside(inlays * way).is_some_and(is_well));
        let way = [1.0, -1.0].into_iter().find(|&way| is_inside(way) && is_outside(-way))?;
        Some(Rim { middle, inlay, is_entry: way > 0.0 })
    }

    /// Follows a rim both ways, and averages what it meets.
    fn follow(self, rim: Rim) -> Option<Side<'a>> {
        let step = (2.0 * rim.inlay).ceil() as i32;
        let mut met = vec![(self.index, rim)];
        for step in [-step, step] {
            let (mut line, mut misses) = (self, 0);
            while let Some(index) = line.index.checked_add_signed(step)
                && misses <= MOST_MISSES_IN_A_ROW
            {
                line.index = index;
                let again = line.rim_like(rim);
                misses = if again.is_some() { 0 } else { misses + 1 };
                met.extend(again.map(|again| (index, again)));
            }
        }
        if met.len() < LEAST_CROSSINGS {
            return None;
        }
        let mean = |of: fn(&(u32, Rim)) -> f64| met.iter().map(of).sum::<f64>() / met.len() as f64;
        Some(Side {
            line: Self { index: mean(|(index, _)| f64::from(*index)) as u32, ..self },
            rim: Rim { middle: mean(|(_, rim)| rim.middle), inlay: mean(|(_, rim)| rim.inlay), ..rim },
        })
    }

    fn rim_like(self, rim: Rim) -> Option<Rim> {
        let at = rim.middle as i64;
        self.pixel(at).filter(|&pixel| is_teal(pixel))?;
        let (first, last) = self.dark_run(at);
        self.rim_of(first, last).filter(|other| {
            other.is_entry == rim.is_entry
                && other.is_as_thick(rim)
                && (other.middle - rim.middle).abs() < 0.75
        })
    }

    /// Returns the middles of the nearest rims on either side of `place` that are as thick as `like`.
    fn rims_around(self, place: f64, like: Rim) -> Option<(f64, f64)> {
        let rims: Vec<Rim> =
            self.sides().iter().map(|side| side.rim).filter(|rim| rim.is_as_thick(like)).collect();
        let before = rims.iter().rfind(|rim| rim.is_entry && rim.middle < place)?;
        let after = rims.iter().find(|rim| !rim.is_entry && rim.middle > place)?;
        Some((before.middle, after.middle))
    }
}

impl Rim {
    fn is_as_thick(self, other: Self) -> bool {
        (self.inlay - other.inlay).abs() < 0.5 + 0.1 * other.inlay
    }
}

impl Side<'_> {
    fn tray(&self) -> Option<Tray> {
        let Self { line, rim } = *self;
        let within = rim.middle + if rim.is_entry { rim.inlay } else { -rim.inlay };
        let along = line.rims_around(within, rim)?;
        let crossing = Line { is_row: !line.is_row, index: ((along.0 + along.1) / 2.0) as u32, ..line };
        let across = crossing.rims_around(line.index.into(), rim)?;
        let ((left, right), (top, bottom)) = if line.is_row { (along, across) } else { (across, along) };
        Some(Tray { left, top, right, bottom })
    }
}

// Hues are judged loosely, because compression smears them over several pixels. It preserves luma much
// better.

fn is_teal(pixel: [u8; 3]) -> bool {
    let [red, green, blue] = pixel.map(i32::from);
    green > red + 12 && blue > red && green + 20 > blue && (65.0..135.0).contains(&luma(pixel))
}

fn is_wood(pixel @ [red, _, blue]: [u8; 3]) -> bool {
    red > blue && (170.0..230.0).contains(&luma(pixel))
}

fn is_paper(pixel: [u8; 3]) -> bool {
    luma(pixel) > 215.0
}

fn is_well(pixel: [u8; 3]) -> bool {
    luma(pixel) < 120.0
}
