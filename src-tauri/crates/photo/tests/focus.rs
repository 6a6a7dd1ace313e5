//! Tests that a crop keeps the subject of a drawn picture.

use image::RgbImage;
use photo::{Focus, Frame, Picture, Size};

const SKINS: [[u8; 3]; 3] = [[240, 195, 170], [190, 135, 100], [105, 68, 48]];
const HEAD_RADIUS: u32 = 60;

/// Draws someone in a striped shirt, who stands before a sky and a lawn.
fn portrait(size: Size, head: Size, skin: [u8; 3]) -> Picture {
    let colour = |x: u32, y: u32| {
        let (across, down) = (x.abs_diff(head.0), y.abs_diff(head.1));
        match () {
            () if across.abs_diff(22) < 8 && down < 6 => [30; 3],
            () if across.pow(2) + down.pow(2) < HEAD_RADIUS.pow(2) => skin,
            () if y > head.1 + HEAD_RADIUS && across < 90 => {
                [[40, 50, 90], [60, 70, 120]][y as usize / 20 % 2]
            }
            () if y < size.1 / 2 => [150, 190, 230],
            () => [70, 130, 60],
        }
    };
    RgbImage::from_fn(size.0, size.1, |x, y| colour(x, y).into()).into()
}

#[test]
fn a_crop_keeps_the_head() {
    let scenes = [
        ((600, 1200), (300, 150)),
        ((600, 1200), (200, 800)),
        ((1400, 600), (170, 200)),
        ((1400, 600), (1230, 120)),
    ];
    for (size, head) in scenes {
        for skin in SKINS {
            let focus = portrait(size, head, skin).focus();
            for shape in [0.75, 1.0, 4.0 / 3.0] {
                let Frame { x, y, width, height } = Frame::around(size, shape, focus);
                let holds = |start, side, at| start + HEAD_RADIUS <= at && at + HEAD_RADIUS <= start + side;
                assert!(
                    holds(x, width, head.0) && holds(y, height, head.1),
                    "{head:?} {skin:?} {shape} {focus:?}"
                );
            }
        }
    }
}

#[test]
fn the_thumbnail_shows_a_head_that_the_central_square_misses() {
    let thumbnail = portrait((600, 1200), (300, 150), SKINS[1]).thumbnail();
    assert_eq!(thumbnail.size(), (400, 400));
    assert!(thumbnail.pixels().pixels().any(|pixel| pixel.0 == SKINS[1]));
}

#[test]
fn a_plain_picture_has_its_focus_where_heads_usually_are() {
    for (width, height) in [(48, 48), (900, 300)] {
        assert_eq!(
            Picture::from(RgbImage::from_pixel(width, height, SKINS[0].into())).focus(),
            Focus { x: 0.5, y: 0.35 }
        );
    }
}

#[test]
fn a_frame_is_as_near_the_focus_as_the_picture_allows() {
    for size in [(2000, 1500), (1001, 667), (49, 1000)] {
        for shape in [0.3, 1.0, 1.7] {
            assert_eq!(Frame::around(size, shape, Focus::default()), Frame::centred(size, shape));
        }
    }
    let left = |x| Frame::around((1000, 400), 1.0, Focus { x, y: 0.9 }).x;
    assert_eq!([0.0, 0.25, 0.75, 1.0].map(left), [0, 50, 550, 600]);
}
