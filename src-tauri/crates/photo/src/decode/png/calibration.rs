//! Reads the `gAMA` and `cHRM` chunks, which describe a PNG's colours if nothing better does.

use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, TransferCharacteristics};
use png::{Info, ScaledFloat};

use crate::shrink::Layout;

const USUAL_GAMMA: f32 = 1.0 / 2.2;
/// These are sRGB's white, red, green and blue.
const SRGB_POINTS: [[f32; 2]; 4] = [[0.3127, 0.329], [0.64, 0.33], [0.3, 0.6], [0.15, 0.06]];

#[derive(Default)]
pub(super) struct Calibration {
    pub curve: Option<Curve>,
    /// This profile applies to the samples after they have passed through the curve.
    pub profile: Option<ColorProfile>,
}

impl Calibration {
    pub fn of(info: &Info) -> Self {
        if info.srgb.is_some() || info.icc_profile.is_some() || info.coding_independent_code_points.is_some()
        {
            return Self::default();
        }
        let profile = info.chrm_chunk.and_then(|chunk| {
            let points = [chunk.white, chunk.red, chunk.green, chunk.blue];
            profile(points.map(|(x, y)| [x.into_value(), y.into_value()]))
        });
        // Programs write 1/2.2 when they mean sRGB.
        let means_srgb = |gamma: f32| profile.is_none() && (gamma / USUAL_GAMMA - 1.0).abs() < 0.02;
        let gamma = info.gama_chunk.map(ScaledFloat::into_value);
        let curve =
            gamma.filter(|&gamma| (0.1..=10.0).contains(&gamma) && !means_srgb(gamma)).map(Curve::new);
        Self { curve, profile }
    }
}

/// Makes a profile from the points. Returns `None` if they are sRGB's own, or are invalid.
fn profile(points: [[f32; 2]; 4]) -> Option<ColorProfile> {
    let is_srgb =
        points.as_flattened().iter().zip(SRGB_POINTS.as_flattened()).all(|(a, b)| (a - b).abs() < 0.002);
    let [white, red, green, blue] = points.map(|[x, y]| Chromaticity::new(x, y));
    let is_left_of = |from: Chromaticity, to: Chromaticity| {
        (to.x - from.x) * (white.y - from.y) > (to.y - from.y) * (white.x - from.x)
    };
    let sides = [is_left_of(red, green), is_left_of(green, blue), is_left_of(blue, red)];
    let surround_white = sides == [true; 3] || sides == [false; 3];
    let is_usable = surround_white && points.iter().all(|&[x, y]| x <= 1.0 && y > 0.0 && y <= 1.0);
    (is_usable && !is_srgb).then(|| {
        let mut profile = ColorProfile::new_srgb();
        profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
        profile
    })
}

/// A curve maps each 16-bit level in the file's gamma to an 8-bit level in sRGB's.
pub(super) struct Curve(Vec<u8>);

impl Curve {
    fn new(gamma: f32) -> Self {
        let light = |level: u16| (f64::from(level) / 65535.0).powf(1.0 / f64::from(gamma));
        let encoded = |level| (TransferCharacteristics::Srgb.gamma(light(level)) * 255.0).round() as u8;
        Self((0..=u16::MAX).map(encoded).collect())
    }

    /// Converts samples of one or two bytes to one byte each. Alpha is not gamma-corrected.
    pub fn apply(&self, row: &[u8], layout: Layout, sample_bytes: usize) -> Vec<u8> {
        let is_colour = (0..layout.samples).map(|at| at < layout.model.channels()).cycle();
        let convert = |(sample, is_colour): (&[u8], bool)| {
            let level = u16::from_be_bytes([sample[0], sample[sample_bytes - 1]]);
            if is_colour { self.0[usize::from(level)] } else { sample[0] }
        };
        row.chunks_exact(sample_bytes).zip(is_colour).map(convert).collect()
    }
}
