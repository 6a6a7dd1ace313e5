//! Draws all of a card but its tiles. The app's name is drawn as paths, so that no font is needed.
//! Any other words come as a picture, since only the page has fonts for every language.

use image::RgbImage;
use photo::{Frame, Picture};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::layout::{CODE_SIDE, INLAY, Layout, MARGIN, PANEL, Panel, RIM};
use crate::qr::Modules;
use crate::tray::{PAPER, TEAL, WELL, WOOD};

/// The icon is 1024 units a side.
const ICON: &str = include_str!("../../../../ui/art/icon.svg");
const CREAM: [u8; 3] = [0xff, 0xfa, 0xf0];
const INK: &str = "#171c28";

/// The words of the name are strokes that are 100 units high.
const PAR: &str = "M0 100V0H30a30 30 0 0 1 0 60H0 M144 69a31 31 0 1 0-62 0a31 31 0 1 0 62 0M144 38V100 \
                   M180 38V100M180 70a32 32 0 0 1 36-32";
const FOUR: &str = "M0 100V0H56M0 50H44 M134 69a31 31 0 1 0-62 0a31 31 0 1 0 62 0 \
                    M167 38V72a28 28 0 0 0 56 0M223 38V100 M259 38V100M259 70a32 32 0 0 1 36-32";
const PAR_WIDTH: f64 = 216.0;
const FOUR_WIDTH: f64 = 295.0;
const WORD_SPACE: f64 = 62.0;

/// The stamp reaches this far around the QR code, out to the middle of the perforations.
const STAMP_BORDER: f64 = 30.0;
const PERFORATIONS: f64 = 16.0;
/// The icon and the name take this much of the panel's length. The words have the rest, up to the stamp.
const SIGN_LENGTH: u32 = 350;
const WORDS_BORDER: u32 = 28;

pub fn draw(layout: &Layout, code: &Modules, lettering: Option<&Picture>) -> RgbImage {
    let (width, height) = layout.card_size();
    let (tray_width, tray_height) = layout.tray_size();
    let [x, y] = layout.panel.code_from_corner();
    let (x, y) = (f64::from(MARGIN + tray_width) + x, f64::from(MARGIN + tray_height) + y);
    let panel = match layout.panel {
        Panel::Below => {
            placed(0.0, (height - PANEL).into(), 1.0, &(ground(width, PANEL) + &sign(190.0, 70.0)))
        }
        Panel::Beside => {
            placed((width - PANEL).into(), 0.0, 1.0, &(ground(PANEL, height) + &sign(220.0, 44.0)))
        }
    };
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
        <rect width="{width}" height="{height}" fill="{}"/>{}{panel}{}</svg>"#,
        colour(PAPER),
        tray(tray_width, tray_height),
        placed(x, y, 1.0, &stamp(code)),
    );
    let tree = Tree::from_data(svg.as_bytes(), &Options::default(), &Default::default())
        .expect("the card's art is sound");
    let mut pixels = Pixmap::new(width, height).expect("a card has a size");
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    let rgb = pixels.data().as_chunks().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]);
    let mut card = RgbImage::from_raw(width, height, rgb.collect()).expect("the pixels fill the size");
    lettering.into_iter().for_each(|lettering| print(&mut card, lettering, lettering_area(layout)));
    card
}

pub fn lettering_area(layout: &Layout) -> Frame {
    let (width, height) = layout.card_size();
    let stamp_length = MARGIN + CODE_SIDE + STAMP_BORDER as u32;
    let along = |length: u32| length.saturating_sub(SIGN_LENGTH + stamp_length + 2 * WORDS_BORDER).max(1);
    let (start, across) = (SIGN_LENGTH + WORDS_BORDER, PANEL - 2 * WORDS_BORDER);
    match layout.panel {
        Panel::Below => {
            Frame { x: start, y: height - PANEL + WORDS_BORDER, width: along(width), height: across }
        }
        Panel::Beside => {
            Frame { x: width - PANEL + WORDS_BORDER, y: start, width: across, height: along(height) }
        }
    }
}

/// Prints the dark parts of `lettering` in cream.
fn print(card: &mut RgbImage, lettering: &Picture, area: Frame) {
    let lettering = lettering.scaled(crate::tiles::all_of(lettering.size()), (area.width, area.height));
    for (x, y, &image::Rgb([_, paper, _])) in lettering.pixels().enumerate_pixels() {
        let mixed = |at: usize| {
            (u32::from(TEAL[at]) * u32::from(paper) + u32::from(CREAM[at]) * u32::from(255 - paper)) / 255
        };
        card.put_pixel(area.x + x, area.y + y, [0, 1, 2].map(|at| mixed(at) as u8).into());
    }
}

fn colour([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn placed(x: f64, y: f64, scale: f64, art: &str) -> String {
    format!(r#"<g transform="translate({x} {y}) scale({scale})">{art}</g>"#)
}

fn line(path: &str, colour: &str, width: u32) -> String {
    format!(
        r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"
        stroke-linecap="round" stroke-linejoin="round"/>"#
    )
}

fn tray(width: u32, height: u32) -> String {
    let outline = |fill: &str, stroke: [u8; 3], stroke_width: u32| {
        format!(
            r#"<rect x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}" rx="52"
            fill="{fill}" stroke="{}" stroke-width="{stroke_width}"/>"#,
            colour(stroke)
        )
    };
    outline(&colour(WELL), WOOD, INLAY + 2 * RIM) + &outline("none", TEAL, INLAY)
}

fn ground(width: u32, height: u32) -> String {
    format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, colour(TEAL))
}

fn icon(x: f64, y: f64, side: f64) -> String {
    let sized = ICON.replacen("<svg ", r#"<svg width="1024" height="1024" "#, 1);
    placed(x, y, side / 1024.0, &sized)
}

fn word(x: f64, y: f64, scale: f64, strokes: &str) -> String {
    placed(x, y, scale, &line(strokes, &colour(CREAM), 20))
}

/// Draws the icon with the app's name under it.
fn sign(middle: f64, top: f64) -> String {
    const ICON_SIDE: f64 = 220.0;
    const NAME_SCALE: f64 = 0.5;
    let left = middle - (PAR_WIDTH + WORD_SPACE + FOUR_WIDTH) * NAME_SCALE / 2.0;
    let name_top = top + ICON_SIDE + 26.0;
    [
        icon(middle - ICON_SIDE / 2.0, top, ICON_SIDE),
        word(left, name_top, NAME_SCALE, PAR),
        word(left + (PAR_WIDTH + WORD_SPACE) * NAME_SCALE, name_top, NAME_SCALE, FOUR),
    ]
    .concat()
}

fn stamp(code: &Modules) -> String {
    let side = f64::from(CODE_SIDE) + 2.0 * STAMP_BORDER;
    // The holes are drawn as dashes of no length with round caps.
    let paper = format!(
        r##"<path d="M-{STAMP_BORDER}-{STAMP_BORDER}h{side}v{side}h-{side}z" fill="#fff" stroke="{}"
        stroke-width="14" stroke-linecap="round" stroke-dasharray="0 {}"/>"##,
        colour(TEAL),
        side / PERFORATIONS,
    );
    let dark = code.is_dark.iter().enumerate().filter(|(_, is_dark)| **is_dark);
    let modules: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % code.side, at / code.side)).collect();
    let modules = format!(r#"<path d="{modules}" fill="{INK}"/>"#);
    paper + &placed(0.0, 0.0, f64::from(CODE_SIDE) / code.side as f64, &modules)
}
