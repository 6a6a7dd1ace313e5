//! The frame and grid of a picture: those that the app suggests, and those that the player has chosen.

use games::{Code, Grid, Setup};
use photo::{Fit, Focus, Frame};
use serde::Serialize;
use ts_rs::TS;

use crate::app::{App, Job};
use crate::error::Result;
use crate::pictures::Fitting;
use crate::storage::FramingRow;
use crate::values::{Cut, PictureInfo, Room};

/// The grid and frame that a game's options start from.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Framing {
    pub columns: u8,
    pub rows: u8,
    /// The frame when it is zoomed all the way out.
    pub frame: Frame,
    pub max_zoom: f64,
}

impl Framing {
    fn new(columns: u8, rows: u8, frame: Frame) -> Self {
        Self { columns, rows, frame, max_zoom: frame.max_zoom() }
    }
}

/// Suggests a grid of about `side` squared tiles. Without a `fitting`, the settings decide how.
pub fn fit_grid(job: &Job, id: &str, side: u8, fitting: Option<Fitting>) -> Result<Framing> {
    let info = job.picture(id)?;
    let fitting = fitting.unwrap_or_else(|| usual_fitting(job, None));
    let Fit { columns, rows, frame } = job.pictures().fit(&info, fitting, side);
    Ok(Framing::new(columns, rows, frame))
}

/// Suggests the frame that gives a grid square tiles.
pub fn fit_frame(job: &Job, id: &str, columns: u8, rows: u8) -> Result<Framing> {
    let shape = f64::from(columns.max(1)) / f64::from(rows.max(1));
    let info = job.picture(id)?;
    let focus = job.pictures().focus(id, info.turns);
    Ok(Framing::new(columns, rows, Frame::around(info.turned_size(), shape, focus)))
}

/// Gives the framing within which a game's cut was chosen.
pub fn framing_of(app: &App, cut: &Cut, columns: u8, rows: u8) -> Result<Framing> {
    Ok(Framing::new(columns, rows, Frame::centred(size_under(app, cut)?, cut.frame.shape())))
}

/// Gives `setup` a grid of about `side` squared tiles on a picture, framed as the settings say.
pub(crate) fn fitted(
    job: &Job,
    info: &PictureInfo,
    (setup, side): (&Setup, u8),
    room: Option<Room>,
) -> Result<(Code, Cut)> {
    let Fit { columns, rows, frame } = job.pictures().fit(info, usual_fitting(job, room), side);
    Ok((setup.with_grid(columns.into(), rows.into())?.into(), info.cut(frame)))
}

/// Gives the frame that fills the room. Gives none if the player has moved the frame, or if one of the grid and
/// the room is wide and the other upright.
pub(crate) fn frame_for_room(job: &Job, cut: &Cut, grid: Grid, room: Room) -> Option<Frame> {
    let grid = grid.columns() as f64 / grid.rows() as f64;
    let lies_across = (grid - 1.0) * (room.shape() - 1.0) < 0.0;
    if lies_across || !job.with_state(|state| state.settings.fill_screen) {
        return None;
    }
    let (size, focus) = (size_under(job, cut).ok()?, job.pictures().focus(&cut.picture, cut.turns));
    let is_untouched =
        [Focus::default(), focus].into_iter().any(|focus| cut.frame.is_widest_around(focus, size));
    is_untouched.then(|| Frame::for_room(size, grid, room.shape()).moved_to(focus, size))
}

/// Keeps the player's choice of grid and frame, for each later puzzle of that picture.
pub(crate) fn keep_framing(app: &App, setup: &Setup, cut: Cut) -> Result<()> {
    let (code, now) = (setup.to_string(), app.clock().timestamp());
    app.write(|tables| {
        // It must count as later than the last choice, even if that came from a device whose clock is ahead.
        let last = tables.framings.get(&cut.picture)?.map_or(0, |last| last.chosen_at);
        tables.framings.merge(&FramingRow { code, cut, chosen_at: now.max(last + 1) }).map(drop)
    })
}

/// Gives what the player chose for a picture, turned as the picture has been turned since.
pub(crate) fn chosen_framing(app: &App, info: &PictureInfo) -> Result<Option<(Code, Cut)>> {
    let turned = |FramingRow { code, cut, .. }| {
        let setup = code.parse::<Code>().ok()?.setup;
        let (mut columns, mut rows) = setup.grid().map(|grid| (grid.columns(), grid.rows()))?;
        let with_turns = |turns| PictureInfo { turns, ..info.clone() };
        let mut cut = with_turns(cut.turns % 4).cut(cut.frame);
        while cut.turns != info.turns % 4 {
            cut.frame = cut.frame.turned_in(with_turns(cut.turns).turned_size());
            (cut.turns, columns, rows) = ((cut.turns + 1) % 4, rows, columns);
        }
        Some((setup.with_grid(columns, rows).ok()?.into(), cut))
    };
    Ok(app.read(|tables| tables.framings.get(&info.id))?.and_then(turned))
}

fn usual_fitting(app: &App, room: Option<Room>) -> Fitting {
    app.with_state(|state| Fitting {
        follows_shape: state.settings.fit_grid,
        room: room.filter(|_| state.settings.fill_screen),
    })
}

/// Gives the size of a cut's picture, turned as it was when it was cut.
fn size_under(app: &App, cut: &Cut) -> Result<photo::Size> {
    Ok(PictureInfo { turns: cut.turns, ..app.picture(&cut.picture)? }.turned_size())
}
