//! A photo's caption is the reward for a win, and a card in the games that are dealt with captions.

use std::collections::HashSet;

use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::app::{App, FolderLock, Job};
use crate::error::{AppError, Result};
use crate::storage::{Faces, Tables};
use crate::values::{Face, checked_line};

/// The id of a collection's deck of captions starts with this.
pub(crate) const OF_CAPTIONS: &str = "captions:";

/// What a win says about its photo.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Reward {
    pub caption: Option<String>,
    #[ts(type = "string | null")]
    pub taken_on: Option<NaiveDate>,
}

/// An empty text clears the caption.
pub fn set_caption(job: &Job, photo: &str, text: &str) -> Result<()> {
    let (text, now) = (checked_line(text)?, job.clock().timestamp());
    let is_here = job.write(|tables| {
        tables.photos.edit_notes(photo, |notes| {
            if notes.caption().unwrap_or_default() != text {
                notes.set_caption(text, now);
            }
        })
    })?;
    // An unchanged caption is followed too, because this may be the second try after a failure to follow it.
    if is_here { follow_captions(&job.lock_folder()) } else { Err(AppError::PhotoRemoved.into()) }
}

pub fn reward(app: &App, picture: &str) -> Result<Reward> {
    let notes = app.read(|tables| tables.photos.get(picture))?.unwrap_or_default().notes;
    Ok(Reward { caption: notes.caption().map(String::from), taken_on: notes.taken_on })
}

/// Games keep their own copy of a deck. This gives them the captions as they are now, so that a cleared one stays nowhere.
pub(crate) fn follow_captions(lock: &FolderLock) -> Result<()> {
    let outdated = |tables: Tables| {
        let mut changed = Vec::new();
        for faces in tables.faces.of_decks(OF_CAPTIONS)? {
            changed.extend(with_captions_as_they_are(tables, faces)?);
        }
        Ok(changed)
    };
    lock.with_state(|state| state.save_everything())?;
    let changed = lock.side_database()?.read(outdated)?;
    if changed.is_empty() {
        return Ok(());
    }
    lock.with_state(|state| {
        state.save_everything()?;
        state.database.write(|tables| {
            changed
                .iter()
                .try_for_each(|faces| tables.faces.set(faces.game, &faces.pictures, faces.deck.as_ref()))
        })?;
        state.unload(&changed.iter().map(|faces| faces.game).collect());
        Ok(())
    })
}

/// Gives none if nothing changes. A card whose caption has gone, or would repeat another's, shows its photo.
fn with_captions_as_they_are(tables: Tables, mut faces: Faces) -> rusqlite::Result<Option<Faces>> {
    let (mut words, mut is_changed) = (HashSet::new(), false);
    for [photo, partner] in faces.deck.iter_mut().flat_map(|dealt| &mut dealt.deck.pairs) {
        let Some(id) = photo.photo() else { continue };
        let notes = tables.photos.get(id)?.unwrap_or_default().notes;
        let caption = notes.caption().filter(|text| words.insert(games::tidy(text)));
        let now = caption.map_or_else(|| photo.clone(), |text| Face::Word { text: text.into() });
        is_changed |= now != *partner;
        *partner = now;
    }
    Ok(is_changed.then_some(faces))
}
