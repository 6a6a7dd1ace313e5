//! Draws all of a card but its tiles. Letters are paths, so that no font is needed.

use image::RgbImage;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::layout::{CODE_SIDE, INLAY, Layout, MARGIN, PANEL, Panel, RIM};
use crate::qr::Modules;
use crate::tray::{PAPER, TEAL, WELL, WOOD};

/// The icon is 1024 units a side.
const ICON: &str = include_str!("../../../../ui/art/icon.svg");
const CREAM: &str = "#fffaf0";
const INK: &str = "#171c28";
const GOLD: &str = "#ffc53d";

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
/// One wave of the postmark is this long.
const WAVE: f64 = 110.0;

pub fn draw(layout: &Layout, code: &Modules) -> RgbImage {
    let (width, height) = layout.card_size();
    let (tray_width, tray_height) = layout.tray_size();
    let [x, y] = layout.panel.code_from_corner();
    let (x, y) = (f64::from(MARGIN + tray_width) + x, f64::from(MARGIN + tray_height) + y);
    let panel = match layout.panel {
        Panel::Below => placed(0.0, (height - PANEL).into(), 1.0, &panel_below(width, x - STAMP_BORDER)),
        Panel::Beside => placed((width - PANEL).into(), 0.0, 1.0, &panel_beside(height, y - STAMP_BORDER)),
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
    RgbImage::from_raw(width, height, rgb.collect()).expect("the pixels fill the size")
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
    placed(x, y, scale, &line(strokes, CREAM, 20))
}

/// Draws the icon and the name, and a postmark if there is room before the stamp.
fn panel_below(width: u32, stamp_left: f64) -> String {
    let (middle, name_left, name_width) =
        (f64::from(PANEL) / 2.0, 410.0, PAR_WIDTH + WORD_SPACE + FOUR_WIDTH);
    let scale = ((stamp_left - 60.0 - name_left) / name_width).clamp(0.2, 1.3);
    let name_top = middle - 50.0 * scale;
    let waves = ((stamp_left - 80.0 - name_left - name_width * scale) / WAVE).min(3.0).floor();
    [
        ground(width, PANEL),
        icon(44.0, middle - 150.0, 300.0),
        word(name_left, name_top, scale, PAR),
        word(name_left + (PAR_WIDTH + WORD_SPACE) * scale, name_top, scale, FOUR),
        postmark(stamp_left - 24.0 - waves * WAVE, middle, waves as usize),
    ]
    .concat()
}

fn panel_beside(height: u32, stamp_top: f64) -> String {
    let middle = f64::from(PANEL) / 2.0;
    let waves = if stamp_top > 900.0 { 3.0 } else { 0.0 };
    [
        ground(PANEL, height),
        icon(middle - 160.0, 44.0, 320.0),
        word(middle - PAR_WIDTH / 2.0, 420.0, 1.0, PAR),
        word(middle - FOUR_WIDTH / 2.0, 570.0, 1.0, FOUR),
        postmark(middle - waves * WAVE / 2.0, stamp_top - 110.0, waves as usize),
    ]
    .concat()
}

fn postmark(left: f64, middle: f64, waves: usize) -> String {
    let wave = format!("q{0} -22 {1} 0t{1} 0", WAVE / 4.0, WAVE / 2.0).repeat(waves);
    [-44.0, 0.0, 44.0].map(|y| line(&format!("M{left} {}{wave}", middle + y), GOLD, 9)).concat()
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
