//! Decoding and drawing the pictures that come with the app.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use photo::{Picture, Resolution};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::values::built_in::{BuiltIn, DETAIL_SCALE, UPRIGHT};

/// At this scale a drawing is as tall as its thumbnail.
const THUMBNAIL_SCALE: f32 = 480.0 / UPRIGHT.1 as f32;

/// The last drawing is cached, because a game asks for its picture again whenever its board changes size.
static LAST_DRAWN: Mutex<Option<(&[u8], Picture)>> = Mutex::new(None);
static THUMBNAILS: Mutex<BTreeMap<String, Vec<u8>>> = Mutex::new(BTreeMap::new());

impl BuiltIn {
    pub(super) fn picture(self) -> Picture {
        match self {
            Self::Jpeg(file) => Picture::from_jpeg(file).expect("the built-in pictures are sound"),
            Self::Svg(file) => {
                let mut last = LAST_DRAWN.lock();
                let kept = last.take().filter(|&(drawn, _)| drawn == file);
                last.insert(kept.unwrap_or_else(|| (file, draw(file, 1.0)))).1.clone()
            }
        }
    }

    pub(super) fn detailed_picture(self) -> Picture {
        match self {
            Self::Jpeg(_) => self.picture(),
            Self::Svg(file) => draw(file, DETAIL_SCALE as f32),
        }
    }

    /// Gives the thumbnail as a JPEG.
    pub(super) fn thumbnail(self, name: &str) -> Vec<u8> {
        if let Some(made) = THUMBNAILS.lock().get(name) {
            return made.clone();
        }
        let picture = match self {
            Self::Jpeg(_) => self.picture(),
            Self::Svg(file) => draw(file, THUMBNAIL_SCALE),
        };
        THUMBNAILS.lock().entry(name.into()).or_insert(picture.thumbnail().to_jpeg()).clone()
    }
}

fn draw(file: &[u8], scale: f32) -> Picture {
    let tree = Tree::from_data(file, &Options::default(), &Default::default())
        .expect("the built-in pictures are sound");
    let [width, height] = [UPRIGHT.0, UPRIGHT.1].map(|side| (side as f32 * scale) as u32);
    let mut pixels = Pixmap::new(width, height).expect("it has a size");
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    photo::import_rgba(Resolution::Detailed, (width, height), pixels.data()).expect("it is within the limits")
}
