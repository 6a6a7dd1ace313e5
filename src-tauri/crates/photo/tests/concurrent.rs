//! Tests that imports that run at once share one pool of memory.

use std::io::Cursor;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::thread;

use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use peak_alloc::PeakAlloc;
use photo::{Error, Picture, Size};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;
/// The tests take turns, because the pool and the heap belong to the whole process.
static ONE_TEST_AT_A_TIME: Mutex<()> = Mutex::new(());

fn jpeg((width, height): (u16, u16), is_progressive: bool) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 80);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder.set_progressive(is_progressive);
    let pixels = vec![90; 3 * usize::from(width) * usize::from(height)];
    encoder.encode(&pixels, width, height, ColorType::Rgb).unwrap();
    file
}

/// Runs `other` while `file` is decoded but not yet finished, and returns its result.
fn during_import<T: Send + Sync>(file: &[u8], other: impl Fn() -> T + Sync) -> T {
    let outcome = OnceLock::new();
    let progress = |fraction| {
        if fraction >= 0.9 {
            outcome.get_or_init(&other);
        }
        true
    };
    photo::import(Cursor::new(file), &progress).unwrap();
    outcome.into_inner().unwrap()
}

/// Makes an import that cancels itself if it has to wait, which shows as more progress calls than it makes
/// alone.
fn unless_kept_waiting(file: &[u8]) -> impl Fn() -> Result<Size, Error> + Sync {
    let import = move |allowed: usize| {
        let asked = AtomicUsize::new(0);
        let outcome = photo::import(Cursor::new(file), &|_| asked.fetch_add(1, Ordering::Relaxed) < allowed);
        (outcome.map(|picture| picture.size()), asked.into_inner())
    };
    let (_, asked_alone) = import(usize::MAX);
    move || import(asked_alone).0
}

#[test]
fn forty_phone_photos_on_three_threads_stay_under_200_mb() {
    let _turn = ONE_TEST_AT_A_TIME.lock();
    let files = [false, true].map(|is_progressive| jpeg((4032, 3024), is_progressive));
    HEAP.reset_peak_usage();
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                while let number @ ..40 = next.fetch_add(1, Ordering::Relaxed) {
                    let picture = photo::import(Cursor::new(&files[number / 20]), &|_| true).unwrap();
                    assert_eq!(picture.size(), (2000, 1500));
                    picture.to_stored();
                }
            });
        }
    });
    assert!(HEAP.peak_usage() < 200_000_000, "{} bytes", HEAP.peak_usage());
}

#[test]
fn phone_photos_are_decoded_together() {
    let _turn = ONE_TEST_AT_A_TIME.lock();
    let file = jpeg((4032, 3024), false);
    assert_eq!(during_import(&file, unless_kept_waiting(&file)), Ok((2000, 1500)));
}

#[test]
fn a_huge_photo_keeps_another_waiting_but_not_a_stored_picture() {
    let _turn = ONE_TEST_AT_A_TIME.lock();
    let (huge, stored) = (jpeg((8000, 6000), false), jpeg((200, 100), false));
    let second = unless_kept_waiting(&huge);
    let outcomes = during_import(&huge, || (second(), Picture::from_jpeg(&stored).map(|read| read.size())));
    assert_eq!(outcomes, (Err(Error::Cancelled), Ok((200, 100))));
    assert_eq!(second(), Ok((2000, 1500)));
}
