//! Makes and reads the QR code. The tray shows where it is, so it is sampled rather than searched for. That
//! works even when a module is only two pixels wide.

use image::RgbImage;
use qrcode::bits::Bits;
use qrcode::{Color, EcLevel, QrCode, Version};
use rqrr::{Grid, SimpleGrid};

use crate::Error;
use crate::tray::luma;

/// This version has 85 modules a side.
const LAST_VERSION: i16 = 17;
/// Up to this version the modules are large enough to afford stronger error correction.
const LAST_COARSE_VERSION: i16 = 8;
/// Each value says how much of its neighbours' blur to take out of a module. They are tried in order.
const SHARPENINGS: [f64; 3] = [0.25, 0.0, 0.5];

pub struct Modules {
    pub side: usize,
    /// The modules are listed row by row.
    pub is_dark: Vec<bool>,
}

impl Modules {
    pub fn of(bytes: &[u8]) -> Self {
        let coarse = (1..=LAST_COARSE_VERSION).map(|version| (version, EcLevel::Q));
        let fine = (LAST_COARSE_VERSION..=LAST_VERSION).map(|version| (version, EcLevel::M));
        let code = coarse.chain(fine).find_map(|(version, level)| {
            let mut bits = Bits::new(Version::Normal(version));
            bits.push_byte_data(bytes).and_then(|()| bits.push_terminator(level)).ok()?;
            QrCode::with_bits(bits, level).ok()
        });
        let code = code.expect("the last version holds the longest message");
        let is_dark = code.to_colors().into_iter().map(|colour| colour == Color::Dark).collect();
        Self { side: code.width(), is_dark }
    }
}

/// Reads the code that fills a square, given by its top left corner and its side.
pub fn read(card: &RgbImage, corner: [f64; 2], side: f64) -> Result<Vec<u8>, Error> {
    let is_within = |start: f64, end: u32| start >= 0.0 && start + side <= f64::from(end) + 0.5;
    if !is_within(corner[0], card.width()) || !is_within(corner[1], card.height()) {
        return Err(Error::PostcardCropped);
    }
    (1..=LAST_VERSION as usize)
        .find_map(|version| {
            let modules = 17 + 4 * version;
            let at = |start: f64, module: usize| start + (module as f64 + 0.5) * side / modules as f64;
            decode(modules, |x, y| luma_between_pixels(card, at(corner[0], x), at(corner[1], y)))
        })
        .ok_or(Error::PostcardUnreadable)
}

fn decode(side: usize, sample: impl Fn(usize, usize) -> f64) -> Option<Vec<u8>> {
    // Even modules of the timing row are dark. Low contrast there means that `side` is the wrong count of
    // modules.
    let contrast: f64 = (8..side - 9).step_by(2).map(|x| sample(x + 1, 6) - sample(x, 6)).sum();
    if contrast < 20.0 * (side - 17) as f64 {
        return None;
    }
    let lumas: Vec<f64> = (0..side * side).map(|at| sample(at % side, at / side)).collect();
    let mean = lumas.iter().sum::<f64>() / lumas.len() as f64;
    let above_mean = |x: usize, y: usize| lumas[y.min(side - 1) * side + x.min(side - 1)] - mean;
    SHARPENINGS.into_iter().find_map(|sharpening| {
        let grid = SimpleGrid::from_func(side, |x, y| {
            let around = [(x.saturating_sub(1), y), (x + 1, y), (x, y.saturating_sub(1)), (x, y + 1)];
            above_mean(x, y) < sharpening * around.map(|(x, y)| above_mean(x, y)).iter().sum::<f64>() / 4.0
        });
        let mut bytes = Vec::new();
        Grid::new(grid).decode_to(&mut bytes).ok().map(|_| bytes)
    })
}

fn luma_between_pixels(card: &RgbImage, x: f64, y: f64) -> f64 {
    let (x, y) = ((x - 0.5).max(0.0), (y - 0.5).max(0.0));
    let pixel = |x: u32, y: u32| luma(card.get_pixel(x.min(card.width() - 1), y.min(card.height() - 1)).0);
    let row = |y: u32| pixel(x as u32, y) * (1.0 - x.fract()) + pixel(x as u32 + 1, y) * x.fract();
    row(y as u32) * (1.0 - y.fract()) + row(y as u32 + 1) * y.fract()
}
