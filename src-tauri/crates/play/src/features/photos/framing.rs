//! The frame and grid of a picture: those that the app suggests, and those that the player has chosen.

use games::{Code, Setup, Span};
use photo::Frame;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::App;
use crate::error::Result;
use crate::game_facts::PICTURE_GAME_SIDES;
use crate::storage::FramingRow;
use crate::values::{Cut, PictureInfo, Room};

/// How a picture is given its grid.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Fitting {
    /// The columns and rows follow the frame's shape.
    pub follows_shape: bool,
    /// The picture is cropped to fill this room. Without one it is whole.
    pub room: Option<Room>,
}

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

/// Suggests a grid of about `side` squared tiles.
pub fn fit_grid(app: &App, id: &str, side: u8, fitting: Fitting) -> Result<Framing> {
    Ok(fit(&app.picture(id)?, side, fitting))
}

/// Suggests the frame that gives a grid square tiles, or else the whole picture.
pub fn fit_frame(app: &App, id: &str, columns: u8, rows: u8, has_square_tiles: bool) -> Result<Framing> {
    let (size, shape) = (app.picture(id)?.turned_size(), f64::from(columns.max(1)) / f64::from(rows.max(1)));
    Ok(Framing::new(
        columns,
        rows,
        if has_square_tiles { Frame::centred(size, shape) } else { Frame::whole(size) },
    ))
}

/// Gives the framing within which a game's cut was chosen.
pub fn framing_of(app: &App, cut: &Cut, columns: u8, rows: u8) -> Result<Framing> {
    Ok(Framing::new(columns, rows, Frame::centred(size_under(app, cut)?, cut.frame.shape())))
}

/// Gives `setup` a grid of about `side` squared tiles on the whole picture.
pub(crate) fn fitted(app: &App, info: &PictureInfo, setup: &Setup, side: u8) -> Result<(Code, Cut)> {
    let follows_shape = app.with_state(|state| state.settings.fit_grid);
    let Framing { columns, rows, .. } = fit(info, side, Fitting { follows_shape, room: None });
    Ok((setup.with_grid(columns.into(), rows.into())?.into(), info.whole()))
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

fn fit(info: &PictureInfo, side: u8, Fitting { follows_shape, room }: Fitting) -> Framing {
    let Span { min, max } = PICTURE_GAME_SIDES;
    let (size, side) = (info.turned_size(), side.clamp(min, max));
    let frame = room.map_or(Frame::whole(size), |room| Frame::centred(size, room.shape()));
    let (columns, rows) = if follows_shape { frame.fitting_grid(side, min..=max) } else { (side, side) };
    Framing::new(columns, rows, frame)
}

/// Gives the size of a cut's picture, turned as it was when it was cut.
fn size_under(app: &App, cut: &Cut) -> Result<photo::Size> {
    Ok(PictureInfo { turns: cut.turns, ..app.picture(&cut.picture)? }.turned_size())
}
