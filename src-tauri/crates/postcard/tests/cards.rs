//! Makes cards, alters them as chat apps and people do, and opens them.

use std::io::Cursor;

use image::codecs::webp::WebPEncoder;
use image::imageops::{self, FilterType};
use image::{ExtendedColorType, Rgb, RgbImage};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use photo::{Frame, Picture};
use postcard::{Error, MAX_GREETING_CHARS, Message, Opened, SendersResult};

const LONGEST_SEED: &str = "abcdefghijklmnopqrstuvwxyz012345";

fn import(file: &[u8]) -> Picture {
    photo::import(Cursor::new(file), &|_| true).unwrap()
}

fn harbour() -> Picture {
    import(include_bytes!("../../play/pictures/harbour.jpg"))
}

/// Draws a picture that is smooth, so that a seam would stand out, and different in every tile.
fn sky(width: u32, height: u32) -> Picture {
    let pixel = |x, y| Rgb([(40 + 180 * x / width) as u8, (60 + 160 * y / height) as u8, 220]);
    RgbImage::from_fn(width, height, pixel).into()
}

fn message(code: &str, greeting: &str) -> Message {
    let result = Some(SendersResult { moves: 17, elapsed_ms: 83_250 });
    Message { code: code.parse().unwrap(), result, greeting: greeting.into() }
}

fn make(picture: &Picture, message: &Message) -> Result<Vec<u8>, Error> {
    postcard::make(picture, Frame::whole(picture.size()), message, None)
}

fn card(picture: &Picture, message: &Message) -> Picture {
    import(&make(picture, message).unwrap())
}

fn open(card: &Picture) -> Opened {
    postcard::open(card).unwrap().expect("it is a card")
}

fn refusal(pixels: RgbImage) -> Option<Error> {
    postcard::open(&pixels.into()).err()
}

fn shrunk(card: &Picture, long_side: u32) -> Picture {
    let (width, height) = card.size();
    let side = |side: u32| side * long_side / width.max(height);
    card.scaled([0.0, 0.0, width.into(), height.into()], (side(width), side(height)))
}

fn through_chat(card: &Picture, long_side: u32) -> Picture {
    let (card, mut file) = (shrunk(card, long_side), Vec::new());
    let mut encoder = Encoder::new(&mut file, 60);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder.encode(card.pixels(), card.size().0 as u16, card.size().1 as u16, ColorType::Rgb).unwrap();
    import(&file)
}

/// Returns the mean difference from the original, in levels, over the pixels that `counts` accepts.
fn error_where(mended: &Picture, original: &Picture, counts: impl Fn(u32, u32) -> bool) -> f64 {
    let original =
        original.scaled([0.0, 0.0, original.size().0.into(), original.size().1.into()], mended.size());
    let differences: Vec<u8> = (mended.pixels().enumerate_pixels().zip(original.pixels().pixels()))
        .filter(|((x, y, _), _)| counts(*x, *y))
        .flat_map(|((_, _, one), other)| [0, 1, 2].map(|channel| one[channel].abs_diff(other[channel])))
        .collect();
    differences.iter().map(|&difference| f64::from(difference)).sum::<f64>() / differences.len() as f64
}

fn error(mended: &Picture, original: &Picture) -> f64 {
    error_where(mended, original, |_, _| true)
}

#[test]
fn every_shape_and_grid_comes_back_from_a_chat() {
    for (size, code) in [
        ((800, 600), "swap:2x2#a"),
        ((600, 800), "swap:12x12,joined#b"),
        ((700, 700), "swap:2x12#c"),
        ((699, 700), "swap:12x2#d"),
        ((3000, 300), "swap:12x12#e"),
        ((300, 3000), "swap:2x9#f"),
        ((48, 48), "swap:5x5#g"),
    ] {
        let (photo, message) = (sky(size.0, size.1), message(code, "Hello"));
        let opened = open(&through_chat(&card(&photo, &message), 1024));
        assert_eq!(opened.message, message);
        assert!(error(&opened.picture, &photo) < 4.0, "{code}");
        let shape = |picture: &Picture| Frame::whole(picture.size()).shape();
        assert!((shape(&opened.picture) / shape(&photo) - 1.0).abs() < 0.1, "{code}");
    }
}

#[test]
fn the_longest_greetings_come_back_from_a_chat() {
    let photo = harbour();
    for letters in ["お誕生日猫", "स्त्रीक्षिश्रीन्मद्धि", "🎂❤️👍🏽🇯🇵🦄", "👨‍👩‍👧‍👦👩‍👩‍👦‍👦👨‍👨‍👧‍👧👨‍👩‍👦‍👦👩‍👩‍👧‍👧"]
    {
        let message = message(&format!("swap:12x12#{LONGEST_SEED}"), &letters.repeat(12));
        let card = card(&photo, &message);
        let id = open(&card).id;
        for long_side in [1024, 1025, 1080, 1280, 1600] {
            let opened = open(&through_chat(&card, long_side));
            assert_eq!((opened.id, &opened.message), (id, &message));
        }
        let longer = Message { greeting: message.greeting.clone() + "!", ..message };
        assert_eq!(make(&photo, &longer), Err(Error::GreetingTooLong { max: MAX_GREETING_CHARS }));
    }
}

#[test]
fn the_fullest_code_is_made_and_one_byte_more_is_refused() {
    let piled =
        |accents| message(&format!("swap:3x3#{LONGEST_SEED}"), &format!("e{}", "\u{301}".repeat(accents)));
    let photo = sky(400, 300);
    assert_eq!(open(&through_chat(&card(&photo, &piled(429)), 1024)).message, piled(429));
    assert_eq!(make(&photo, &piled(430)), Err(Error::GreetingTooLong { max: MAX_GREETING_CHARS }));
}

#[test]
fn seams_are_hardly_worse_than_the_rest() {
    for (name, photo) in [("sky", sky(1600, 1200)), ("harbour", harbour())] {
        for side in [4, 12] {
            let card = card(&photo, &message(&format!("swap:{side}x{side}#seams"), ""));
            let mended = open(&through_chat(&card, 1024)).picture;
            let is_by_seam = |at: u32, length: u32| (at + 1) % (length / side) < 2;
            let (width, height) = mended.size();
            let seams = error_where(&mended, &photo, |x, y| is_by_seam(x, width) || is_by_seam(y, height));
            let all = error(&mended, &photo);
            println!("{name} {side}x{side}: {width}x{height} px, error {all:.1}, at the seams {seams:.1}");
            assert!(all < 12.0 && seams < all + 1.5);
        }
    }
}

#[test]
fn png_and_webp_copies_are_the_same_card() {
    let card = card(&sky(400, 300), &message("swap:4x3#copies", "Hi"));
    let small = shrunk(&card, 1024);
    let ((width, height), mut png, mut webp) = (small.size(), Vec::new(), Vec::new());
    let mut encoder = png::Encoder::new(&mut png, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(small.pixels()).unwrap();
    WebPEncoder::new_lossless(&mut webp)
        .encode(small.pixels(), width, height, ExtendedColorType::Rgb8)
        .unwrap();
    for file in [png, webp] {
        assert_eq!(open(&import(&file)).id, open(&card).id);
    }
}

#[test]
fn another_photo_or_message_is_another_card() {
    let id = |photo: &Picture, greeting| open(&card(photo, &message("swap:3x3#id", greeting))).id;
    let photo = sky(300, 300);
    let first = id(&photo, "a");
    assert_eq!(first, id(&photo, "a"));
    assert_ne!(first, id(&photo, "b"));
    assert_ne!(first, id(&photo.turned(1), "a"));
}

#[test]
fn a_turned_card_and_a_screenshot_open_upright() {
    for photo in [sky(800, 600), sky(600, 800), sky(600, 600)] {
        let card = through_chat(&card(&photo, &message("swap:4x4#turn", "")), 1024);
        let mut screen = RgbImage::from_pixel(1100, 2400, Rgb([18, 20, 24]));
        imageops::replace(&mut screen, card.pixels(), 37, 1211);
        let screenshot = through_chat(&screen.into(), 2400);
        for copy in (1..4).map(|quarters| card.clone().turned(quarters)).chain([screenshot]) {
            assert!(error(&open(&copy).picture, &photo) < 4.0);
        }
    }
}

#[test]
fn a_cropped_card_says_so() {
    let card = through_chat(&card(&harbour(), &message("swap:4x4#crop", "")), 1280);
    let (width, height) = card.size();
    for (x, y, width, height) in [
        (60, 0, width, height),
        (0, 60, width, height),
        (0, 0, width - 60, height),
        (0, 0, width, height - 100),
        (0, 0, width, height / 2),
        (200, 200, width - 400, height - 250),
    ] {
        let part = imageops::crop_imm(card.pixels(), x, y, width, height).to_image();
        assert_eq!(refusal(part), Some(Error::PostcardCropped), "{x} {y} {width} {height}");
    }
}

#[test]
fn a_spoiled_card_is_unreadable() {
    let whole = card(&sky(600, 600), &message("swap:4x4#spoil", ""));
    let (card, (width, height)) = (whole.pixels(), whole.size());
    let painted = |x: u32, y: u32| {
        let mut card = card.clone();
        imageops::replace(&mut card, &RgbImage::new(400, 400), x.into(), y.into());
        card
    };
    for (what, spoiled) in [
        ("code painted over", painted(width - 400, height - 400)),
        ("tiles painted over", painted(300, 300)),
        ("mirrored", imageops::flip_horizontal(card)),
        ("stretched", imageops::resize(card, width - 60, height, FilterType::Triangle)),
        ("tiny", through_chat(&whole, 480).pixels().clone()),
    ] {
        assert_eq!(refusal(spoiled), Some(Error::PostcardUnreadable), "{what}");
    }
}

#[test]
fn a_photo_is_a_photo_even_with_a_code_in_it() {
    let card = card(&sky(800, 600), &message("swap:4x4#code", ""));
    let stamp = imageops::crop_imm(card.pixels(), card.size().0 - 440, card.size().1 - 440, 440, 440);
    let mut with_code = harbour().pixels().clone();
    imageops::replace(&mut with_code, &stamp.to_image(), 700, 500);
    for photo in [harbour(), sky(48, 48), sky(4000, 48), with_code.into()] {
        assert_eq!(postcard::open(&photo), Ok(None));
    }
}

#[test]
fn a_card_holds_only_the_framed_pixels() {
    let frame = Frame { x: 100, y: 50, width: 200, height: 150 };
    let file = |outside: u8| {
        let is_inside = |x, y| (100..300).contains(&x) && (50..200).contains(&y);
        let pixel = |x, y| Rgb(if is_inside(x, y) { [x as u8, y as u8, 9] } else { [outside; 3] });
        postcard::make(&RgbImage::from_fn(400, 300, pixel).into(), frame, &message("swap:3x3#f", ""), None)
            .unwrap()
    };
    let card = file(0);
    assert!(card == file(255));

    // Only the JFIF header, the frame and the tables may come before the scan.
    let mut rest = &card[2..];
    while rest[1] != 0xda {
        assert!([0xe0, 0xc0, 0xc4, 0xdb].contains(&rest[1]), "segment {:x}", rest[1]);
        rest = &rest[2 + usize::from(u16::from_be_bytes([rest[2], rest[3]]))..];
    }
}

#[test]
fn a_greeting_stays_text_and_the_picture_name_is_not_sent() {
    let sent = message("swap:3x3,picture=reef#a", " <b>Hi</b>\r\nyou\0\u{1b}\u{202e}! ");
    assert_eq!(open(&card(&sky(90, 90), &sent)).message, message("swap:3x3#a", "<b>Hi</b> you!"));
}

#[test]
fn other_puzzles_are_refused() {
    for code in ["sliding:4x4#a", "hanoi:3", "memory:5#a", "swap:4x4", "swap:13x4#a", "swap:4x13,joined#a"] {
        assert_eq!(make(&sky(90, 90), &message(code, "")), Err(Error::NotForPostcard), "{code}");
    }
}

/// Never make these files again, because they stand for the cards that people have already sent.
#[test]
fn cards_of_version_1_open() {
    for (file, quarters, code, greeting) in [
        (&include_bytes!("cards/1-wide.webp")[..], 0, "swap:4x3#first", "Hello, お元気ですか 👍🏽"),
        (&include_bytes!("cards/1-upright.webp")[..], 1, "swap:5x7,joined#second", ""),
    ] {
        let opened = open(&import(file));
        assert_eq!(opened.message, Message { result: None, ..message(code, greeting) });
        assert!(error(&opened.picture, &harbour().turned(quarters)) < 16.0);
    }
}

#[test]
fn words_are_printed_on_the_panel_of_any_card_and_it_still_opens() {
    let message = message("swap:4x3#k3f9", "Hello");
    for (width, height) in [(400, 300), (300, 300), (300, 400), (2400, 100), (100, 2400)] {
        let (picture, frame) = (sky(width, height), Frame::whole((width, height)));
        let room = postcard::lettering_size(frame, message.code.setup.grid().unwrap());
        assert!(room.0.min(room.1) > 350 && room.0.max(room.1) > 700, "{room:?}");
        let all_ink = Picture::from(RgbImage::new(room.0, room.1));
        let printed = import(&postcard::make(&picture, frame, &message, Some(&all_ink)).unwrap());
        let plain = card(&picture, &message);
        let changed =
            printed.pixels().pixels().zip(plain.pixels().pixels()).filter(|(a, b)| a[0].abs_diff(b[0]) > 120);
        assert!(changed.count().abs_diff((room.0 * room.1) as usize) < 4000);
        assert_eq!(postcard::open(&printed).unwrap().unwrap().message, message);
    }
}
