//! Fits PQ and HLG photos to an ordinary screen. Read as sRGB, they look grey and flat.
//!
//! Light is measured so that 1.0 is paper white, 203 cd/m² (ITU-R BT.2408).

use moxcms::{ColorProfile, DataColorSpace, Layout, ProfileText, TransferCharacteristics, TransformOptions};

const PAPER_WHITE_NITS: f32 = 203.0;
/// Light below this level is left as it is. Brighter light is compressed into the range that remains.
const KNEE: f32 = 0.6;
const ENCODING_STEPS: usize = 4096;

pub(crate) struct ToneMap {
    light_of: [f32; 256],
    to_srgb_primaries: [[f32; 3]; 3],
    encoded: Vec<u8>,
}

impl ToneMap {
    /// Makes a tone map for an HDR profile, and returns `None` for any other.
    pub fn of(profile: &ColorProfile) -> Option<Self> {
        let nits: fn(f32) -> f32 = match transfer(profile)? {
            TransferCharacteristics::Smpte2084 => pq_nits,
            TransferCharacteristics::Hlg => hlg_nits,
            _ => return None,
        };
        let srgb = ColorProfile::new_srgb();
        // An ICC profile for HDR may hold look-up tables only, and no primaries.
        let matrix = match profile.cicp {
            Some(code_points) => ColorProfile::new_from_cicp(code_points).transform_matrix(&srgb),
            None if profile.green_colorant.y > 0.0 => profile.transform_matrix(&srgb),
            None if is_named(profile, "P3") => ColorProfile::new_display_p3().transform_matrix(&srgb),
            None => ColorProfile::new_bt2020().transform_matrix(&srgb),
        };
        let encode = |step| TransferCharacteristics::Srgb.gamma(step as f64 / (ENCODING_STEPS - 1) as f64);
        Some(Self {
            light_of: std::array::from_fn(|code| nits(code as f32 / 255.0) / PAPER_WHITE_NITS),
            to_srgb_primaries: matrix.v.map(|row| row.map(|value| value as f32)),
            encoded: (0..ENCODING_STEPS).map(|step| (encode(step) * 255.0).round() as u8).collect(),
        })
    }

    pub fn apply(&self, pixels: &mut [u8]) {
        for pixel in pixels.as_chunks_mut::<3>().0 {
            let [r, g, b] = pixel.map(|code| self.light_of[usize::from(code)]);
            let light = self.to_srgb_primaries.map(|[x, y, z]| x * r + y * g + z * b);
            // One gain for all three channels keeps the hue.
            let peak = light[0].max(light[1]).max(light[2]);
            let excess = (peak - KNEE) / (1.0 - KNEE);
            let gain =
                if excess > 0.0 { (KNEE + (1.0 - KNEE) * excess / (1.0 + excess)) / peak } else { 1.0 };
            *pixel = light
                .map(|value| self.encoded[(value * gain * (ENCODING_STEPS - 1) as f32).round() as usize]);
        }
    }
}

/// Finds the transfer curve. A profile from before ICC 4.4 has no code points, so its name and its curve are
/// examined.
fn transfer(profile: &ColorProfile) -> Option<TransferCharacteristics> {
    match profile.cicp {
        Some(code_points) => Some(code_points.transfer_characteristics),
        None if profile.color_space != DataColorSpace::Rgb => None,
        None if is_named(profile, "HLG") => Some(TransferCharacteristics::Hlg),
        None => {
            (is_named(profile, "PQ") || has_pq_curve(profile)).then_some(TransferCharacteristics::Smpte2084)
        }
    }
}

fn is_named(profile: &ColorProfile, word: &str) -> bool {
    let name = match &profile.description {
        Some(ProfileText::PlainString(name)) => Some(name),
        Some(ProfileText::Localizable(names)) => names.first().map(|name| &name.value),
        Some(ProfileText::Description(names)) => Some(&names.ascii_string),
        None => None,
    };
    name.is_some_and(|name| name.split(|letter: char| !letter.is_alphanumeric()).any(|part| part == word))
}

/// Detects a PQ curve. It treats 10,000 cd/m² as white, which would leave a photo nearly black.
fn has_pq_curve(profile: &ColorProfile) -> bool {
    const GREYS: [u8; 4] = [96, 128, 192, 224];
    let srgb = ColorProfile::new_srgb();
    let mut shown = [[0; 3]; GREYS.len()];
    let converted =
        profile.create_transform_8bit(Layout::Rgb, &srgb, Layout::Rgb, TransformOptions::default()).and_then(
            |to_srgb| to_srgb.transform(GREYS.map(|grey| [grey; 3]).as_flattened(), shown.as_flattened_mut()),
        );
    let is_as_pq = |(grey, [_, green, _]): (u8, [u8; 3])| {
        let light = pq_nits(f32::from(grey) / 255.0) / pq_nits(1.0);
        (TransferCharacteristics::Srgb.gamma(light.into()) * 255.0 - f64::from(green)).abs() < 4.0
    };
    converted.is_ok() && GREYS.into_iter().zip(shown).all(is_as_pq)
}

/// Converts a PQ signal to cd/m², as SMPTE ST 2084 defines it.
fn pq_nits(signal: f32) -> f32 {
    let power = signal.powf(32.0 / 2523.0);
    10_000.0
        * ((power - 107.0 / 128.0).max(0.0) / (2413.0 / 128.0 - 2392.0 / 128.0 * power))
            .powf(16384.0 / 2610.0)
}

/// Converts an HLG signal to cd/m² by ITU-R BT.2100, for a 1000 cd/m² display. The system gamma is applied to
/// each channel.
fn hlg_nits(signal: f32) -> f32 {
    let scene = if signal <= 0.5 {
        signal * signal / 3.0
    } else {
        (((signal - 0.559_910_7) / 0.178_832_77).exp() + 0.284_668_92) / 12.0
    };
    1000.0 * scene.powf(1.2)
}
