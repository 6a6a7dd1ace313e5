//! A finished game of shaped pieces, to be looked at and to be watched coming together.

use std::time::Duration;

use games::{Code, Size};
use serde::Serialize;
use ts_rs::TS;

use super::{pixels, puzzle_of};
use crate::app::Job;
use crate::error::{AppError, Result};
use crate::features::album::{slot_of, wrapped_slot_of};
use crate::features::game::Finished;
use crate::features::postcards;
use crate::game_facts::piece_table;
use crate::state::View;
use crate::values::Win;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Keepsake {
    /// This is the game at its win.
    pub view: View,
    /// These are the pieces in the order in which they found their places.
    pub order: Vec<usize>,
    /// This names the picture or postcard that can be cut again. It is absent once that has been removed.
    pub source: Option<String>,
    /// These are the other times that it was finished from the album.
    pub others: Vec<OtherWin>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct OtherWin {
    pub win: Win,
    pub size: Size,
}

pub fn keepsake(job: &Job, id: i64) -> Result<Keepsake> {
    let finished = Finished::load(job, id)?;
    let order = joining_order(&finished)?.into_iter().map(|piece| piece + 1).collect();
    let Finished { key, attempt, .. } = &finished;
    let source = attempt.deal.pictures.first().map(|cut| match postcards::id_in(&key.slot) {
        Some(_) => key.slot.clone(),
        None => cut.picture.clone(),
    });
    // A gift is first solved in one slot, and played again in another.
    let slots = match &key.rules.own_picture {
        Some(picture) if key.rules.album_entry.is_some() => vec![slot_of(picture), wrapped_slot_of(picture)],
        _ => vec![key.slot.clone()],
    };
    let mut wins = Vec::new();
    for key in slots.iter().map(|slot| job.slots().own_key(key.game, slot)) {
        wins.extend(job.read(|tables| tables.wins.all_in(&key))?);
    }
    let others = wins
        .into_iter()
        .filter(|win| win.id != id)
        .filter_map(|win| Some(OtherWin { size: win.code.parse::<Code>().ok()?.setup.size(), win }))
        .collect();
    Ok(Keepsake { view: View::of(attempt, key, Duration::ZERO), order, source, others })
}

/// Gives the time-lapse as an animated GIF.
pub fn draw_time_lapse(job: &Job, id: i64) -> Result<Vec<u8>> {
    let finished = Finished::load(job, id)?;
    let (deal, order) = (&finished.attempt.deal, joining_order(&finished)?);
    let (cut, puzzle) = (deal.pictures.first(), puzzle_of(&deal.code, deal.pictures.first())?);
    Ok(pixels::with_print(job, cut, 0, |print| puzzle.time_lapse(print, &order))?
        .map_err(AppError::writing)?)
}

fn joining_order(Finished { attempt, moves, .. }: &Finished) -> Result<Vec<usize>> {
    let dealt = piece_table(&attempt.deal.position).ok_or(AppError::NotInThisGame)?;
    Ok(cardboard::joining_order(dealt, moves.iter().map(String::as_str))?)
}
