//! Converts from a file's colour space to sRGB.

use std::sync::Arc;

use moxcms::{
    CicpColorPrimaries, CicpProfile, ColorProfile, DataColorSpace, Layout, MatrixCoefficients,
    TransferCharacteristics, Transform8BitExecutor, TransformOptions,
};
use rayon::prelude::*;

use crate::hdr;
use crate::raster::Model;

const PIXELS_A_JOB: usize = 1 << 16;

/// This is what a file says about its colours.
#[derive(Debug, Default)]
pub(crate) struct ColourSpace {
    pub icc: Option<Vec<u8>>,
    pub code_points: Option<CodePoints>,
    /// Other metadata implies this profile. It is used only if there is no ICC profile and there are no code
    /// points.
    pub implied: Option<ColorProfile>,
}

/// These are the colour primaries and the transfer curve, as ITU-T H.273 numbers them.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CodePoints {
    pub primaries: u8,
    pub transfer: u8,
}

impl CodePoints {
    fn profile(self) -> Option<ColorProfile> {
        use TransferCharacteristics::*;
        let transfer_characteristics = match self.transfer.try_into().ok()? {
            // Viewers show a still with a video curve as sRGB, so that is how its author saw it.
            Bt709 | Unspecified | Bt601 | Bt202010bit | Bt202012bit => Srgb,
            other => other,
        };
        let color_primaries = match self.primaries.try_into().ok()? {
            CicpColorPrimaries::Unspecified => CicpColorPrimaries::Bt709,
            other => other,
        };
        let profile = ColorProfile::new_from_cicp(CicpProfile {
            color_primaries,
            transfer_characteristics,
            matrix_coefficients: MatrixCoefficients::Identity,
            full_range: true,
        });
        Some(profile)
    }
}

impl ColourSpace {
    pub fn embedded(icc: Option<Vec<u8>>, implied: Option<ColorProfile>) -> Self {
        Self { icc, code_points: None, implied }
    }

    /// Converts samples to sRGB. If the profile is unusable, the colours are left uncorrected and the photo
    /// still opens.
    pub fn to_srgb(&self, model: Model, mut samples: Vec<u8>) -> Vec<u8> {
        let coded = self.code_points.and_then(CodePoints::profile);
        let embedded = self.icc.as_ref().and_then(|icc| ColorProfile::new_from_slice(icc).ok());
        if let Some(tone_map) = [&coded, &embedded].into_iter().flatten().find_map(hdr::ToneMap::of) {
            samples = uncorrected_rgb(model, samples);
            samples.par_chunks_mut(3 * PIXELS_A_JOB).for_each(|pixels| tone_map.apply(pixels));
            return samples;
        }
        let profile = embedded.as_ref().or(coded.as_ref()).or(self.implied.as_ref());
        let Some(transform) = profile.and_then(|profile| transform_to_srgb(profile, model)) else {
            return uncorrected_rgb(model, samples);
        };
        let mut rgb = vec![0; samples.len() / model.channels() * 3];
        samples
            .par_chunks(model.channels() * PIXELS_A_JOB)
            .zip(rgb.par_chunks_mut(3 * PIXELS_A_JOB))
            .for_each(|(from, to)| transform.transform(from, to).expect("both hold the same pixels"));
        rgb
    }
}

fn transform_to_srgb(profile: &ColorProfile, model: Model) -> Option<Arc<Transform8BitExecutor>> {
    let layout = match (model, profile.color_space) {
        (Model::Grey, DataColorSpace::Gray) => Layout::Gray,
        (Model::Rgb, DataColorSpace::Rgb) => Layout::Rgb,
        (Model::Cmyk, DataColorSpace::Cmyk) => Layout::Rgba,
        _ => return None,
    };
    let transform = profile
        .create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, TransformOptions::default())
        .ok()?;
    (model != Model::Rgb || changes_colours(&*transform)).then_some(transform)
}

/// Says whether a transform is worth running. Most embedded profiles are sRGB under another name.
fn changes_colours(transform: &Transform8BitExecutor) -> bool {
    const LEVELS: [u8; 4] = [20, 80, 160, 235];
    let probe: Vec<u8> =
        (0..64).flat_map(|at| [LEVELS[at % 4], LEVELS[at / 4 % 4], LEVELS[at / 16]]).collect();
    let mut converted = vec![0; probe.len()];
    transform.transform(&probe, &mut converted).is_ok()
        && probe.iter().zip(converted).any(|(before, after)| before.abs_diff(after) > 1)
}

fn uncorrected_rgb(model: Model, samples: Vec<u8>) -> Vec<u8> {
    let through_ink = |ink: u8, black: u8| (u32::from(255 - ink) * u32::from(255 - black) / 255) as u8;
    match model {
        Model::Rgb => samples,
        Model::Grey => samples.into_iter().flat_map(|grey| [grey; 3]).collect(),
        Model::Cmyk => samples
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[c, m, y, k]| [c, m, y].map(|ink| through_ink(ink, k)))
            .collect(),
    }
}
