//! Chooses today's photo, and the one to suggest once that is done.

use chrono::{DateTime, Datelike, FixedOffset};
use serde::Serialize;
use ts_rs::TS;

use super::Wins;
use crate::app::App;
use crate::error::Result;
use crate::features::collections::{Listing, Photo};
use crate::values::PictureInfo;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SuggestedPicture {
    pub picture: PictureInfo,
    pub is_today: bool,
    pub is_wrapped: bool,
    /// This is the collection that its puzzle leads back to.
    pub collection: Option<String>,
}

/// Suggests today's photo, or else the next that is not done. The player's own come before the built-in pictures.
pub(crate) fn suggest_picture(app: &App) -> Result<SuggestedPicture> {
    let (listing, wins) =
        (Listing::read(app)?, Wins::read(app, app.with_state(|state| state.settings.album_game))?);
    let today = picture_of_the_day(app, &listing.photos, app.clock().date_time())?;
    let start = listing.photos.iter().position(|photo| photo.info.id == today).unwrap_or_default();
    let in_turn = listing.photos[start..].iter().chain(&listing.photos[..start]);
    let photo = in_turn
        .min_by_key(|photo| (wins.is_done(&photo.info.id), photo.info.name.is_none()))
        .expect("the built-in pictures are always listed");
    // A collection is played in its own order.
    let mut in_order =
        listing.home_of(photo).filter(|_| photo.info.id != today).into_iter().flat_map(|id| listing.of(id));
    let photo = in_order.find(|photo| !wins.is_done(&photo.info.id)).unwrap_or(photo);
    Ok(SuggestedPicture {
        picture: photo.info.clone(),
        is_today: photo.info.id == today,
        is_wrapped: photo.is_wrapped,
        collection: listing.home_of(photo).filter(|_| photo.info.name.is_some()).map(String::from),
    })
}

/// Chooses a different one of the player's photos each day, or of the built-in pictures if there are no photos.
pub(super) fn picture_of_the_day(app: &App, photos: &[Photo], now: DateTime<FixedOffset>) -> Result<String> {
    let day = now.num_days_from_ce();
    let kept = app.read(|tables| tables.photos.featured_on(day))?;
    // A gift takes part from the day after it is solved, or the win would change today's choice.
    let is_before_today = |time| {
        DateTime::from_timestamp_millis(time)
            .is_some_and(|time| time.with_timezone(now.offset()).num_days_from_ce() < day)
    };
    let takes_part =
        |photo: &&Photo| photo.notes.wrapped.is_none() || photo.unwrapped_at.is_some_and(is_before_today);
    let candidates = || photos.iter().filter(takes_part).map(|photo| &photo.info);
    if let Some(kept) = kept.filter(|kept| candidates().any(|info| info.id == *kept)) {
        return Ok(kept);
    }
    let has_photos = candidates().any(|info| info.name.is_some());
    let mut ids =
        Vec::from_iter(candidates().filter(|info| info.name.is_some() == has_photos).map(|info| &info.id));
    ids.sort_unstable();
    Ok(ids[day.unsigned_abs() as usize % ids.len()].clone())
}

/// Saves today's choice, which would otherwise change. Call this before photos are added or removed.
pub(crate) fn keep_todays_picture(app: &App) {
    let now = app.clock().date_time();
    let keep = || {
        if app.read(|tables| tables.photos.featured_on(now.num_days_from_ce()))?.is_none() {
            let id = picture_of_the_day(app, &Listing::read(app)?.photos, now)?;
            app.write(|tables| tables.photos.feature(&id, now.num_days_from_ce()))?;
        }
        Result::Ok(())
    };
    // A full disk must not stop a removal, which would make room.
    keep().unwrap_or_else(|error| log::warn!("today's photo was not kept: {error}"));
}
