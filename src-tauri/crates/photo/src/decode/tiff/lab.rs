//! Converts CIE L*a*b* samples, which photo editors and some scanners write, to sRGB.

use moxcms::{ColorProfile, TransferCharacteristics};

const ENCODING_STEPS: usize = 4096;
/// This is the D50 white point.
const WHITE: [f32; 3] = [0.9642, 1.0, 0.8249];

pub(super) struct LabToSrgb {
    /// TIFF's own a* and b* are signed, and those of its ICC form are offset by 128.
    is_signed: bool,
    from_xyz: [[f32; 3]; 3],
    encoded: Vec<u8>,
}

impl LabToSrgb {
    pub fn new(is_signed: bool) -> Self {
        let from_xyz = ColorProfile::new_srgb().rgb_to_xyz_matrix().inverse().to_f32().v;
        let encode = |step| TransferCharacteristics::Srgb.gamma(step as f64 / (ENCODING_STEPS - 1) as f64);
        let encoded = (0..ENCODING_STEPS).map(|step| (encode(step) * 255.0).round() as u8).collect();
        Self { is_signed, from_xyz, encoded }
    }

    /// Converts a row to sRGB. Any samples after a pixel's third are kept as they are.
    pub fn convert(&self, row: &[u8], samples: usize) -> Vec<u8> {
        let axis = |sample: u8| f32::from(if self.is_signed { sample } else { sample ^ 0x80 } as i8);
        let mut row = row.to_vec();
        for pixel in row.chunks_exact_mut(samples) {
            let xyz = xyz(f32::from(pixel[0]) / 2.55, axis(pixel[1]), axis(pixel[2]));
            for (sample, [x, y, z]) in pixel.iter_mut().zip(self.from_xyz) {
                let light = (x * xyz[0] + y * xyz[1] + z * xyz[2]).clamp(0.0, 1.0);
                *sample = self.encoded[(light * (ENCODING_STEPS - 1) as f32).round() as usize];
            }
        }
        row
    }
}

fn xyz(lightness: f32, a: f32, b: f32) -> [f32; 3] {
    let y = (lightness + 16.0) / 116.0;
    let roots = [y + a / 500.0, y, y - b / 200.0];
    let cubed =
        |root: f32| if root > 6.0 / 29.0 { root.powi(3) } else { (root - 4.0 / 29.0) * 108.0 / 841.0 };
    std::array::from_fn(|at| WHITE[at] * cubed(roots[at]))
}
