//! Compares the public photos in `../shared`, beside the repository, with pictures of the right result.

use std::fs::{self, File};
use std::path::Path;

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use photo::{Error, Picture};

const SIDE: u32 = 32;

fn box_average(picture: &Picture) -> Vec<u8> {
    let (width, height) = picture.size();
    let large = TypedImageRef::<U8x3>::from_buffer(width, height, picture.pixels()).unwrap();
    let mut small = TypedImage::new(SIDE, SIDE);
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::Box));
    Resizer::new().resize_typed(&large, &mut small, &options).unwrap();
    small.pixels().iter().flat_map(|pixel| pixel.0).collect()
}

fn mean_difference(found: &[u8], expected: &[u8]) -> f64 {
    let total: u32 = found.iter().zip(expected).map(|(a, &b)| u32::from(a.abs_diff(b))).sum();
    f64::from(total) / expected.len() as f64
}

#[test]
#[ignore = "needs ../shared; `./run test` runs it where that is present"]
fn every_photo_has_the_right_shape_and_colours() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/photos");
    let index = fs::read_to_string(folder.join("index.tsv")).expect("../shared/photos is there");
    let rows: Vec<Vec<&str>> =
        index.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let name = row[0];
        let imported = photo::import(File::open(folder.join(name)).unwrap(), &|_| true).expect(name);
        let stored = Picture::from_jpeg(&imported.to_jpeg()).unwrap();

        let sides: Vec<f64> = row[1].split('x').map(|side| side.parse().unwrap()).collect();
        let scale = (2000.0 / sides[0].max(sides[1])).min(1.0);
        assert_eq!(
            stored.size(),
            ((sides[0] * scale).round() as u32, (sides[1] * scale).round() as u32),
            "{name}"
        );

        let png = std::io::BufReader::new(File::open(folder.join(format!("expected/{name}.png"))).unwrap());
        let mut expected = vec![0; (SIDE * SIDE * 3) as usize];
        png::Decoder::new(png).read_info().unwrap().next_frame(&mut expected).unwrap();
        let mean = mean_difference(&box_average(&stored), &expected);
        println!("{name}\t{mean:.2}");
        assert!(mean <= 4.0, "{name} is off by a mean of {mean:.2}");
    }
}

#[test]
#[ignore = "needs ../shared; `./run test` runs it where that is present"]
fn every_odd_photo_is_the_picture_or_is_rightly_refused() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/odd-photos");
    let import = |name: &str| photo::import(File::open(folder.join(name)).unwrap(), &|_| true);
    let right = import("picture.png").unwrap();
    for name in [
        "no-end-marker.jpg",
        "no-end-marker-progressive.jpg",
        "no-end-marker-then-trailer.jpg",
        "turned-in-exif-only.heic",
        "gamma-1.png",
        "photo.jxl",
        "lab.tif",
    ] {
        let picture = import(name).expect(name);
        assert_eq!(picture.size(), right.size(), "{name}");
        let mean = mean_difference(&box_average(&picture), &box_average(&right));
        assert!(mean <= 2.0, "{name} is off by a mean of {mean:.2}");
    }
    assert_eq!(import("fax-low-bit-first.tif").map(|picture| picture.size()), Ok(right.size()));
    assert_eq!(import("fax-group3.tif"), Err(Error::RareVariant { format: "TIFF" }));
    assert_eq!(import("refuse-cut-off.jpg"), Err(Error::CutOff));
}

#[test]
#[ignore = "needs ../shared; `./run test` runs it where that is present"]
fn the_date_is_that_of_the_taking_and_not_of_a_later_edit() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/photos");
    for (name, expected) in [
        ("pixel7pro_progressive.jpg", Some((2023, 2, 7))),
        ("phone_12mp_orient6.jpg", Some((2020, 10, 1))),
        ("iphone7_12mp.heic", Some((2019, 3, 21))),
        ("orient_1.jpg", None),
    ] {
        let (_, date) = photo::import_dated(File::open(folder.join(name)).unwrap(), &|_| true).unwrap();
        assert_eq!(date.map(|date| (date.year, date.month, date.day)), expected, "{name}");
    }
}
