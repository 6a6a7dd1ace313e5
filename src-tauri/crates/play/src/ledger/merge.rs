//! Merging another device's games into these.

use std::collections::HashMap;
use std::time::Duration;

use rusqlite::Result;

use super::{record_win, write};
use crate::Seat;
use crate::archive::Contents;
use crate::store::Rows;

/// What is here already stays, unless the other copy of a game has been played further.
pub(crate) fn merge(rows: Rows, Contents { manifest, saves, wins }: &Contents) -> Result<()> {
    for (name, value) in &manifest.settings {
        rows.add_missing_setting(name, value)?;
    }
    manifest.photos.iter().try_for_each(|photo| rows.merge_photo(photo))?;
    for (seat, attempt) in wins.iter().flat_map(Seat::restore) {
        record_win(rows, &seat, &attempt)?;
    }

    // A game in progress here stays current, and the others can be brought back.
    let mut kept_current = HashMap::new();
    for saved in saves {
        let Ok((seat, attempt)) = Seat::restore(saved) else { continue };
        if !kept_current.contains_key(&seat) {
            let is_begun = rows.is_begun(&seat)?;
            kept_current.insert(seat.clone(), rows.current_id(&seat)?.filter(|_| is_begun));
        }
        let progress = |copy: &crate::attempt::Saved| (copy.won_at.is_some(), copy.elapsed_ms, copy.cursor);
        if rows.save(saved.id)?.is_none_or(|here| progress(&here) < progress(saved)) {
            rows.delete_save(saved.id)?;
            write(rows, &seat, &attempt, 0, Duration::ZERO)?;
        }
    }
    kept_current
        .into_iter()
        .filter_map(|(seat, id)| Some((seat, id?)))
        .try_for_each(|(seat, id)| rows.make_current(&seat, id))
}
