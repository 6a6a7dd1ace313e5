//! All that a game of shaped pieces needs besides its moves: its sizes, its pixels, help with a gap, and the keepsake.

mod choosing;
mod keepsake;
mod pixels;

pub use cardboard::Area;
use cardboard::Puzzle;
use games::Code;

pub use self::choosing::{PieceCounts, open_pieces, piece_counts};
pub use self::keepsake::{Keepsake, draw_time_lapse, keepsake};
pub use self::pixels::{Pieces, cut_preview, piece_set, piece_sheet};
use crate::app::{App, Job};
use crate::error::{AppError, Result};
use crate::game_facts::{PieceTable, Point, piece_table};
use crate::state::SaveKey;
use crate::values::{Cut, Desk};

/// Keeps the player's arrangement with the attempt that has this id. It is dropped if that attempt has ended.
pub fn arrange(app: &App, key: &SaveKey, id: i64, desk: Desk) {
    app.with_state(|state| {
        let attempt = &mut state.game(key).attempt;
        if attempt.id == id && attempt.won_at.is_none() {
            attempt.desk = Some(desk.tidied());
            state.save(key);
        }
    });
}

/// Gives the move that lays the single ones of these pieces out with no overlaps. Gives none if no piece is single.
pub fn lay_out(job: &Job, key: &SaveKey, pieces: &[usize], area: Area) -> Result<Option<String>> {
    let (puzzle, table, _) = current(job, key)?;
    let mut singles = pieces.iter().map(|&number| index(&table, number)).collect::<Result<Vec<_>>>()?;
    singles.retain(|&piece| table.is_single(piece) && !table.is_fixed(piece));
    let laid_out = puzzle.lay_out(&table, &singles, area).ok_or(AppError::TableFull)?;
    Ok((!singles.is_empty()).then(|| laid_out.to_string()))
}

/// Lists a handful of pieces that could go where `piece` would lie at this offset. It does not count as help.
pub fn candidates(job: &Job, key: &SaveKey, piece: usize, offset: Point) -> Result<Vec<usize>> {
    let (puzzle, table, cut) = current(job, key)?;
    let piece = index(&table, piece)?;
    let handful =
        pixels::with_print(job, cut.as_ref(), 0, |print| puzzle.candidates(print, &table, piece, offset))?;
    Ok(handful.ok_or(AppError::PositionGone)?.into_iter().map(|piece| piece + 1).collect())
}

fn puzzle_of(code: &Code, cut: Option<&Cut>) -> Result<Puzzle> {
    Ok(Puzzle::new(code, cut.map(Cut::size)).ok_or(AppError::NotInThisGame)?)
}

fn current(app: &App, key: &SaveKey) -> Result<(Puzzle, PieceTable, Option<Cut>)> {
    let (code, table, cut) = app.with_state(|state| {
        let attempt = &state.game(key).attempt;
        (
            attempt.deal.code.clone(),
            piece_table(attempt.position()).cloned(),
            attempt.deal.pictures.first().cloned(),
        )
    });
    Ok((puzzle_of(&code, cut.as_ref())?, table.ok_or(AppError::NotInThisGame)?, cut))
}

/// The page counts pieces from 1.
fn index(table: &PieceTable, number: usize) -> Result<usize> {
    let max = table.grid().cells();
    Ok(number.checked_sub(1).filter(|&piece| piece < max).ok_or(games::Error::NoSuchPiece { max })?)
}
