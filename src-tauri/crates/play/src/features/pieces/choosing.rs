//! Choosing a count of pieces for a picture. A `source` is the id of a picture, or the slot of a postcard.

use cardboard::CutSize;
use games::Code;
use serde::Serialize;
use ts_rs::TS;

use super::puzzle_of;
use crate::app::{App, Job};
use crate::error::Result;
use crate::features::{album, photos, postcards};
use crate::game_facts::PIECES_GAME;
use crate::state::{Materials, View};
use crate::values::Cut;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PieceCounts {
    /// A postcard keeps its picture secret.
    pub cut: Option<Cut>,
    pub sizes: Vec<CutSize>,
    /// This is absent if the picture is too small or too long for any size.
    pub chosen: Option<CutSize>,
    /// The photo has just been added. Asking again with `waits` may put more sizes on offer.
    pub awaits_detail: bool,
}

/// Lists the sizes, and chooses the one nearest to `near` pieces.
pub fn piece_counts(job: &Job, source: &str, near: usize, waits: bool) -> Result<PieceCounts> {
    let (cut, _) = find(job, source)?;
    if waits {
        job.pictures().make_detail(&cut.picture, &|_| true);
    }
    let awaits_detail = !waits && job.pictures().awaits_detail(&cut.picture);
    let sizes = cardboard::sizes_for(photos::sharp_size(job, &cut)?);
    let cut = postcards::id_in(source).is_none().then_some(cut);
    Ok(PieceCounts { cut, chosen: photos::nearest_size(&sizes, near), sizes, awaits_detail })
}

/// Deals `code` on the whole picture, in the slot that the album keeps for it.
pub fn open_pieces(app: &App, source: &str, code: &str) -> Result<View> {
    let code: Code = code.parse()?;
    puzzle_of(&code, None)?;
    let (cut, slot) = find(app, source)?;
    let key = app.slots().key(PIECES_GAME, Some(&slot))?;
    app.with_state(|state| {
        state.deal(code, Materials::of_picture(Some(cut))).map(|game| state.replace(&key, game))
    })
}

fn find(app: &App, source: &str) -> Result<(Cut, String)> {
    match postcards::id_in(source) {
        Some(_) => Ok((postcards::cut_of(app, source)?, source.into())),
        None => Ok((app.picture(source)?.whole(), album::slot_of(source))),
    }
}
