//! Chooses today's photo.

use chrono::{Datelike, NaiveDate};

use crate::app::App;
use crate::error::Result;
use crate::features::collections::{Listing, Photo};

/// Chooses a different one of the player's photos each day, or of the built-in pictures if there are no photos.
pub(super) fn picture_of_the_day(app: &App, photos: &[Photo], date: NaiveDate) -> Result<String> {
    let day = date.num_days_from_ce();
    let kept = app.read(|tables| tables.photos.featured_on(day))?;
    // Gifts are left out even once they are solved, or a win would change the choice.
    let candidates = || photos.iter().filter(|photo| photo.notes.wrapped.is_none()).map(|photo| &photo.info);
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
    let date = app.clock().date_time().date_naive();
    let keep = || {
        if app.read(|tables| tables.photos.featured_on(date.num_days_from_ce()))?.is_none() {
            let id = picture_of_the_day(app, &Listing::read(app)?.photos, date)?;
            app.write(|tables| tables.photos.feature(&id, date.num_days_from_ce()))?;
        }
        Result::Ok(())
    };
    // A full disk must not stop a removal, which would make room.
    keep().unwrap_or_else(|error| log::warn!("today's photo was not kept: {error}"));
}
