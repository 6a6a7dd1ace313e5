//! Putting a picture on a desktop's clipboard.

use play::{AppError, Result};

#[cfg(desktop)]
pub fn copy_picture(jpeg: &[u8]) -> Result<()> {
    use std::sync::{Mutex, PoisonError};
    /// On Linux the picture stays on the clipboard only while this object lives.
    static OWNER: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);

    let picture = photo::Picture::from_jpeg(jpeg)?;
    let (width, height) = picture.size();
    let bytes = picture.pixels().pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2], u8::MAX]).collect();
    let image = arboard::ImageData { width: width as usize, height: height as usize, bytes };
    let copied =
        arboard::Clipboard::new().and_then(|mut clipboard| clipboard.set_image(image).map(|()| clipboard));
    let owner = copied.map_err(|error| AppError::Unexpected { reason: error.to_string() })?;
    *OWNER.lock().unwrap_or_else(PoisonError::into_inner) = Some(owner);
    Ok(())
}

/// A phone does not need this, because its share sheet has its own Copy.
#[cfg(mobile)]
pub fn copy_picture(_jpeg: &[u8]) -> Result<()> {
    Err(AppError::NotInThisGame.into())
}
