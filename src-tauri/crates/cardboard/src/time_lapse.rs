//! Films a jigsaw coming together, as an animated GIF.

use std::borrow::Cow;

use color_quant::NeuQuant;
use games::jigsaw::Jigsaw;
use games::{Error, Game};
use image::imageops::{ColorMap, dither, index_colors, overlay};
use image::{DynamicImage, GrayImage, Luma, Rgb, RgbImage, RgbaImage};

use crate::sprite::Sprite;
use crate::{Print, Puzzle};

const LONG_SIDE: u32 = 720;
/// A GIF counts time in hundredths of a second, so these frames take ten seconds.
const FRAMES: usize = 125;
const FRAME_TIME: u16 = 8;
const LAST_FRAME_TIME: u16 = 300;
/// The picture's colours are followed in the palette by the table's, and then by the one that leaves a pixel as it was.
const TABLE: u8 = 254;
const UNCHANGED: u8 = 255;
const TABLE_COLOUR: [u8; 3] = [44, 52, 66];

/// Lists the pieces in the order in which these moves first joined them, or fixed them in the frame.
pub fn joining_order<'a>(dealt: &Jigsaw, moves: impl Iterator<Item = &'a str>) -> Result<Vec<usize>, Error> {
    let (mut jigsaw, mut order) = (dealt.clone(), Vec::new());
    let mut loose: Vec<usize> = (0..dealt.grid().cells()).collect();
    for notation in moves {
        jigsaw.play(notation)?;
        order.extend(loose.extract_if(.., |&mut piece| jigsaw.is_fixed(piece) || !jigsaw.is_single(piece)));
    }
    Ok(order)
}

struct Palette(NeuQuant);

impl ColorMap for Palette {
    type Color = Rgb<u8>;

    fn index_of(&self, &Rgb([red, green, blue]): &Rgb<u8>) -> usize {
        self.0.index_of(&[red, green, blue, 255])
    }

    fn map_color(&self, colour: &mut Rgb<u8>) {
        let [red, green, blue, _] =
            self.0.lookup(self.index_of(colour)).expect("the index is the palette's own");
        *colour = Rgb([red, green, blue]);
    }
}

fn assembled(sprites: &[Sprite], width: u32, height: u32) -> RgbImage {
    let mut whole = RgbaImage::new(width, height);
    for Sprite { corner: [x, y], pixels } in sprites {
        overlay(&mut whole, pixels, (*x).into(), (*y).into());
    }
    DynamicImage::from(whole).into_rgb8()
}

/// Gives the palette's bytes, and the picture as numbers in it. Every frame uses these, so nothing flickers.
fn indexed(mut picture: RgbImage) -> (Vec<u8>, GrayImage) {
    let rgba: Vec<u8> =
        picture.pixels().flat_map(|&Rgb([red, green, blue])| [red, green, blue, 255]).collect();
    let palette = Palette(NeuQuant::new(10, TABLE.into(), &rgba));
    dither(&mut picture, &palette);
    ([palette.0.color_map_rgb(), TABLE_COLOUR.repeat(2)].concat(), index_colors(&picture, &palette))
}

/// Copies a piece from the finished picture onto the frame, this many pixels from its home.
fn stamp(frame: &mut GrayImage, finished: &GrayImage, Sprite { corner, pixels }: &Sprite, away: [i32; 2]) {
    for (x, y, _) in pixels.enumerate_pixels().filter(|(.., pixel)| pixel[3] >= 128) {
        // A place to the left of the picture, or above it, wraps to one far beyond it.
        let [x, y] = [corner[0] + x as i32, corner[1] + y as i32];
        let to = frame.get_pixel_mut_checked((x + away[0]) as u32, (y + away[1]) as u32);
        if let Some((from, to)) = finished.get_pixel_checked(x as u32, y as u32).zip(to) {
            *to = *from;
        }
    }
}

impl Puzzle {
    /// Each piece slides home in its turn. The last frame shows the finished jigsaw.
    pub fn time_lapse(&self, print: Print, order: &[usize]) -> Result<Vec<u8>, gif::EncodingError> {
        let cell = self.cell_for_side(LONG_SIDE);
        let sprites = self.sprites(print, cell, 0..self.grid.cells());
        let (palette, finished) = indexed(assembled(
            &sprites,
            cell.0 * self.grid.columns() as u32,
            cell.1 * self.grid.rows() as u32,
        ));
        let (width, height) = (finished.width() as u16, finished.height() as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;

        let flight = (FRAMES / order.len().max(1)).clamp(3, 8);
        let start = |turn: usize| 1 + turn * (FRAMES - flight - 2) / (order.len().max(2) - 1);
        let mut landed = GrayImage::from_pixel(width.into(), height.into(), Luma([TABLE]));
        let mut shown = GrayImage::from_pixel(width.into(), height.into(), Luma([UNCHANGED]));
        for number in 0..FRAMES {
            let aged =
                |age: usize| order.iter().enumerate().filter(move |&(turn, _)| start(turn) + age == number);
            aged(flight).for_each(|(_, &piece)| stamp(&mut landed, &finished, &sprites[piece], [0, 0]));
            let mut frame = landed.clone();
            for (age, (turn, &piece)) in
                (0..flight).rev().flat_map(|age| aged(age).map(move |flying| (age, flying)))
            {
                let distance = (1.0 - age as f32 / flight as f32).powi(2) * cell.0.min(cell.1) as f32;
                // The golden angle makes the directions look scattered.
                let (down, across) = (2.4 * turn as f32).sin_cos();
                stamp(
                    &mut frame,
                    &finished,
                    &sprites[piece],
                    [across, down].map(|way| (way * distance) as i32),
                );
            }
            let changes = frame
                .iter()
                .zip(shown.iter())
                .map(|(&now, &before)| if now == before { UNCHANGED } else { now });
            encoder.write_frame(&gif::Frame {
                delay: if number + 1 == FRAMES { LAST_FRAME_TIME } else { FRAME_TIME },
                dispose: gif::DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                buffer: Cow::Owned(changes.collect()),
                width,
                height,
                ..gif::Frame::default()
            })?;
            shown = frame;
        }
        encoder.into_inner()
    }
}
