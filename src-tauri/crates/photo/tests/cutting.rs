//! Tests how pictures are framed, stored and cut into tiles.

use std::io::Cursor;

use image::RgbImage;
use photo::{Error, Frame, Picture, Size, Tiles};

fn picture((width, height): Size, colour: impl Fn(u32, u32) -> [u8; 3]) -> Picture {
    RgbImage::from_fn(width, height, |x, y| colour(x, y).into()).into()
}

fn cut(picture: &Picture, grid: Size) -> Tiles {
    picture.cut(Frame::whole(picture.size()), grid, u32::MAX)
}

/// Returns repeatable noise from 0 to 255.
fn noise(x: u32, y: u32) -> u8 {
    let mixed = (x.wrapping_mul(0x9e37_79b9) ^ y.wrapping_mul(0x85eb_ca6b)).wrapping_mul(0xc2b2_ae35);
    ((mixed ^ mixed >> 15).wrapping_mul(0x27d4_eb2f) >> 24) as u8
}

#[test]
fn tiles_are_the_pictures_own_pixels_with_no_seam() {
    let whole = picture((1001, 667), |x, y| [x as u8, y as u8, noise(x, y)]);
    let tiles = cut(&whole, (7, 7));
    assert_eq!(tiles.tile_size, (143, 95));
    for (at, pixel) in (0..).zip(tiles.rgba.chunks(4)) {
        let (tile, within) = (at / (143 * 95), at % (143 * 95));
        // One row is trimmed above, and one below.
        let (x, y) = (tile % 7 * 143 + within % 143, 1 + tile / 7 * 95 + within / 143);
        assert_eq!(pixel[..3], whole.pixels()[(x, y)].0);
    }
}

#[test]
fn a_logo_on_white_has_badges_on_the_white_alone() {
    let is_logo = |x, y| (200..400).contains(&x) && (200..400).contains(&y);
    let logo = picture((600, 600), |x, y| if is_logo(x, y) { [200, 30, 30] } else { [255; 3] });
    let expected: Vec<bool> = (0..9).map(|tile| tile != 4).collect();
    assert_eq!(cut(&logo, (3, 3)).look_alike, expected);
}

#[test]
fn a_noisy_sky_has_badges_and_the_detail_below_has_none() {
    let sky = |x, y| [110, 160, 220].map(|level| level + noise(x, y) / 16 + (x / 200) as u8);
    let scene = picture((800, 800), |x, y| if y < 400 { sky(x, y) } else { [noise(x / 25, y / 25); 3] });
    let expected: Vec<bool> = (0..16).map(|tile| tile < 8).collect();
    assert_eq!(cut(&scene, (4, 4)).look_alike, expected);
}

#[test]
fn the_stored_size_follows_the_stated_rule() {
    for (size, stored) in
        [((4032, 3024), (2000, 1500)), ((640, 480), (640, 480)), ((9000, 1500), (6000, 1000))]
    {
        let file = picture(size, |_, _| [90; 3]).to_jpeg();
        assert_eq!(Picture::from_jpeg(&file).unwrap().size(), stored);
    }
}

#[test]
fn a_cancelled_import_stops() {
    let file = picture((3000, 2000), |x, y| [noise(x, y); 3]).to_jpeg();
    assert_eq!(photo::import(Cursor::new(file), &|_| false), Err(Error::Cancelled));
}

#[test]
fn a_grid_follows_the_shape() {
    let grid = |size| Frame::whole(size).fitting_grid(4, 2..=12);
    assert_eq!(
        [(2000, 1500), (2000, 1125), (1125, 2000), (15_000, 1000)].map(grid),
        [(4, 4), (5, 3), (3, 5), (12, 2)]
    );
}

#[test]
fn a_frame_stays_inside_and_sharp() {
    let asked = Frame { x: 1990, y: u32::MAX, width: 40, height: 30 };
    assert_eq!(asked.confined((2000, 1500)), Frame { x: 1200, y: 900, width: 800, height: 600 });
}

#[test]
fn a_thumbnail_is_the_whole_picture_and_can_be_read_back_whatever_its_shape() {
    for (size, expected) in [((2000, 1500), (480, 360)), ((90, 120), (90, 120)), ((3000, 100), (1440, 48))] {
        let thumbnail = Picture::from(image::RgbImage::new(size.0, size.1)).thumbnail();
        assert_eq!(Picture::from_jpeg(&thumbnail.to_jpeg()).unwrap().size(), expected);
    }
}
