//! Makes and opens postcards. A postcard is an ordinary picture that shows a Photo Swap puzzle's shuffled
//! tiles in a tray, with a QR code that says how to put them back.
//!
//! ```
//! use photo::{Frame, Picture};
//! use postcard::Message;
//!
//! let photo = Picture::from(image::RgbImage::from_fn(300, 200, |x, y| [x as u8, y as u8, 0].into()));
//! let message = Message { code: "swap:4x3#hello".parse()?, result: None, greeting: "Hello!".into() };
//! let file = postcard::make(&photo, Frame::whole(photo.size()), &message, None)?;
//!
//! let received = photo::import(std::io::Cursor::new(file), &|_| true)?;
//! assert_eq!(postcard::open(&received)?.expect("it is a card").message, message);
//! assert!(postcard::open(&photo)?.is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod art;
mod data;
mod error;
mod greeting;
mod layout;
mod message;
mod qr;
mod tiles;
mod tray;

use games::Grid;
use photo::{Frame, Picture, Size};
use sha2::{Digest, Sha256};

#[doc(hidden)]
pub use data::CardData;
pub use error::Error;
pub use message::{Message, SendersResult};

use crate::layout::{Layout, Panel};
use crate::tray::Tray;

pub const MOST_A_SIDE: usize = 12;
/// The limit counts characters as people do, so an emoji or an accented letter is one.
pub const MAX_GREETING_CHARS: usize = 60;

/// A card shrunk further than this, to under 560 px, would make a blurry puzzle.
const SMALLEST_SCALE: f64 = 0.28;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opened {
    /// The id is the same for every copy of one card, and differs for another photo or message.
    pub id: u64,
    pub message: Message,
    /// This is the picture with its tiles put back in order.
    pub picture: Picture,
}

/// Draws a card as a JPEG file. It holds no metadata, and nothing of the picture outside `frame`.
///
/// `lettering` shows words in black on white, at the size that [`lettering_size`] gives. They are printed on the panel.
pub fn make(
    picture: &Picture,
    frame: Frame,
    message: &Message,
    lettering: Option<&Picture>,
) -> Result<Vec<u8>, Error> {
    let message = message.for_card()?;
    let framed = tiles::framed(picture, frame);
    let layout = Layout::fit(framed.size(), message.grid()?);
    let whole = framed.scaled(tiles::all_of(framed.size()), layout.picture_size());

    let mut data = CardData { id: 0, layout, message };
    let digest = Sha256::new().chain_update(data.to_bytes()).chain_update(whole.pixels().as_raw()).finalize();
    data.id = u64::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes"));

    let mut card = art::draw(&layout, &qr::Modules::of(&data.to_bytes()), lettering);
    tiles::lay(&mut card, &whole, &layout, &data.message.homes());
    Ok(Picture::from(card).to_jpeg())
}

/// Gives the size of the room for words on a card of this frame and grid.
pub fn lettering_size(frame: Frame, grid: Grid) -> Size {
    let Frame { width, height, .. } = tiles::carried(frame);
    let Frame { width, height, .. } = art::lettering_area(&Layout::fit((width, height), grid));
    (width, height)
}

/// Opens a card that [`photo::import`] has read. An ordinary photo gives `None`, after a quick look at a few
/// of its lines.
pub fn open(picture: &Picture) -> Result<Option<Opened>, Error> {
    let Some(mut tray) = tray::find(picture.pixels())? else { return Ok(None) };
    let mut card = picture.clone();
    let mut error = Error::PostcardCropped;
    // Only the QR code shows which way up the card is, so all four ways are tried.
    for _ in 0..4 {
        for panel in [Panel::Below, Panel::Beside] {
            match open_upright(&card, tray, panel) {
                Ok(opened) => return Ok(Some(opened)),
                Err(Error::PostcardCropped) => {}
                Err(Error::PostcardUnreadable) => error = Error::PostcardUnreadable,
                Err(certain) => return Err(certain),
            }
        }
        tray = tray.turned(card.size());
        card = card.turned(1);
    }
    Err(error)
}

fn open_upright(card: &Picture, tray: Tray, panel: Panel) -> Result<Opened, Error> {
    let scale = panel.scale_of(tray.size());
    let [left, top] = panel.code_from_corner();
    let corner = [tray.right + left * scale, tray.bottom + top * scale];
    let bytes = qr::read(card.pixels(), corner, f64::from(layout::CODE_SIDE) * scale)?;
    let CardData { id, layout, message } = CardData::from_bytes(&bytes)?;
    // A mirrored QR code reads as well as a true one, but lies on the other panel.
    if layout.panel != panel || !tray.has_size(layout.tray_size(), scale) || scale < SMALLEST_SCALE {
        return Err(Error::PostcardUnreadable);
    }
    let picture = tiles::mend(card, tray, &layout, &message.homes())?;
    Ok(Opened { id, message, picture })
}
