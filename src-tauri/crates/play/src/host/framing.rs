//! Choosing the part of a picture that a game shows, and its grid.

use games::{Code, Pictures};
use photo::{Fit, Focus, Frame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Host;
use super::profile::Profile;
use crate::attempt::Deal;
use crate::modes::{self, OWN_PICTURE_SIDES, Slot};
use crate::storage::FramingRow;
use crate::{Cut, PictureInfo, Result, Room, Seat, View};

/// The grid and frame that the set-up sheet starts from.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Framing {
    pub columns: u8,
    pub rows: u8,
    /// Zoomed all the way out.
    pub frame: Frame,
    pub max_zoom: f64,
}

impl Framing {
    fn new(columns: u8, rows: u8, frame: Frame) -> Self {
        Self { columns, rows, frame, max_zoom: frame.max_zoom() }
    }
}

/// How a picture is given its grid.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Fitting {
    /// The columns and rows follow the frame's shape.
    pub follows_shape: bool,
    /// To be filled, by cropping the picture.
    pub room: Option<Room>,
}

impl Fitting {
    fn fit(self, info: &PictureInfo, focus: Focus, side: u8) -> Fit {
        let games::Span { min, max } = OWN_PICTURE_SIDES;
        let (size, side) = (info.turned_size(), side.clamp(min, max));
        let square = |frame| Fit { columns: side, rows: side, frame };
        let fit = match (self.follows_shape, self.room.map(Room::shape)) {
            (true, None) => Fit::new(size, side, min..=max),
            (true, Some(room)) => Fit::for_room(size, room, side, min..=max),
            (false, None) => square(Frame::whole(size)),
            (false, Some(room)) => square(Frame::for_room(size, 1.0, room)),
        };
        Fit { frame: fit.frame.moved_to(focus, size), ..fit }
    }
}

impl Profile {
    fn usual_fitting(&self, room: Option<Room>) -> Fitting {
        Fitting { follows_shape: self.settings.fit_grid, room: room.filter(|_| self.settings.fill_screen) }
    }

    /// The size of a cut's picture, as it was turned then.
    fn size_under(&self, cut: &Cut) -> Result<photo::Size> {
        Ok(PictureInfo { turns: cut.turns, ..self.picture(&cut.picture)? }.turned_size())
    }
}

impl Host {
    /// A puzzle of about `side` squared tiles on a picture, framed as the settings say.
    pub(super) fn fitted(
        &self,
        info: &PictureInfo,
        side: u8,
        is_joined: bool,
        room: Option<Room>,
    ) -> Result<(Code, Option<Cut>)> {
        let fitting = self.profile.lock().usual_fitting(room);
        let Fit { columns, rows, frame } = fitting.fit(info, self.files.focus(&info.id, info.turns), side);
        Ok((modes::on_own_picture(columns, rows, is_joined)?, Some(info.cut(frame))))
    }

    /// Keeps the grid and frame of a picture's own puzzle, for each later puzzle of it.
    pub(super) fn keep_framing(&self, code: &Code, cut: Cut) -> Result<()> {
        let code = Code::from(code.setup.clone()).to_string();
        self.write(|rows| {
            // It counts as later than the last choice, even if another device's clock was ahead.
            let last = rows.framing(&cut.picture)?.map_or(0, |last| last.chosen_at);
            rows.merge_framing(&FramingRow { code, cut, chosen_at: self.clock.timestamp().max(last + 1) })
                .map(drop)
        })
    }

    /// What the player chose for a picture, turned as the picture has been since.
    pub(super) fn chosen_framing(&self, info: &PictureInfo) -> Result<Option<(Code, Cut)>> {
        let Some(FramingRow { code, mut cut, .. }) = self.read(|rows| rows.framing(&info.id))? else {
            return Ok(None);
        };
        let Some((setup, grid)) =
            code.parse::<Code>().ok().and_then(|code| Some(code.setup.clone()).zip(code.setup.grid()))
        else {
            return Ok(None);
        };
        let (mut columns, mut rows) = (grid.columns() as u8, grid.rows() as u8);
        cut = PictureInfo { turns: cut.turns % 4, ..info.clone() }.cut(cut.frame);
        while cut.turns != info.turns % 4 {
            let frame = cut.frame.turned_in(PictureInfo { turns: cut.turns, ..info.clone() }.turned_size());
            (cut.frame, cut.turns, columns, rows) = (frame, (cut.turns + 1) % 4, rows, columns);
        }
        Ok(Some((modes::on_own_picture(columns, rows, modes::is_joined(&setup))?, cut)))
    }

    /// None where the player chose the frame, or the grid lies across the room and could not fill it.
    fn frame_for(&self, deal: &Deal, room: Room, is_in_album: bool) -> Option<Frame> {
        let (Pictures::Needed(grid), [cut]) = (deal.code.setup.traits().pictures, &deal.pictures[..]) else {
            return None;
        };
        let grid = grid.columns() as f64 / grid.rows() as f64;
        let lies_across = (grid - 1.0) * (room.shape() - 1.0) < 0.0;
        let is_chosen = self.read(|rows| rows.framing(&cut.picture)).is_ok_and(|framing| framing.is_some());
        if lies_across || (is_chosen && is_in_album) || !self.profile.lock().settings.fill_screen {
            return None;
        }
        let size = self.profile.lock().size_under(cut).ok()?;
        let focus = self.files.focus(&cut.picture, cut.turns);
        let is_untouched =
            [Focus::default(), focus].into_iter().any(|focus| cut.frame.is_widest_around(focus, size));
        is_untouched.then(|| Frame::for_room(size, grid, room.shape()).moved_to(focus, size))
    }

    /// Lays a game out for the room that it has. From its first move on it keeps that layout.
    pub fn fit_room(&self, seat: &Seat, room: Room) -> View {
        let (id, deal, is_begun) = self
            .with_game(seat, |game| (game.attempt.id, game.attempt.deal.clone(), game.attempt.is_begun()));
        let is_due = deal.room.is_none_or(|laid_out| !is_begun && laid_out != room);
        let frame = (is_due && !is_begun && seat.mode().crops_pictures())
            .then(|| self.frame_for(&deal, room, matches!(seat.slot, Slot::Album(_))));
        let (mut profile, now) = (self.profile.lock(), self.clock.now());
        let attempt = &mut profile.game(seat, now).attempt;
        if is_due && (attempt.id, attempt.is_begun()) == (id, is_begun) {
            attempt.deal.room = Some(room);
            if let Some(frame) = frame.flatten() {
                attempt.deal.pictures[0].frame = frame;
            }
            profile.save(seat, now);
        }
        profile.view(seat, now)
    }

    /// A grid of about `side` squared tiles for a whole picture.
    pub fn fit_grid(&self, id: &str, side: u8) -> Result<Framing> {
        self.fit_grid_as(id, side, None)
    }

    /// Likewise, as `fitting` says, if not as the settings do.
    pub fn fit_grid_as(&self, id: &str, side: u8, fitting: Option<Fitting>) -> Result<Framing> {
        let fitting = fitting.unwrap_or_else(|| self.profile.lock().usual_fitting(None));
        let info = self.profile.lock().picture(id)?;
        let Fit { columns, rows, frame } = fitting.fit(&info, self.files.focus(id, info.turns), side);
        Ok(Framing::new(columns, rows, frame))
    }

    /// The frame that gives a grid square tiles.
    pub fn fit_frame(&self, id: &str, columns: u8, rows: u8) -> Result<Framing> {
        let shape = f64::from(columns.max(1)) / f64::from(rows.max(1));
        let info = self.profile.lock().picture(id)?;
        Ok(Framing::new(
            columns,
            rows,
            Frame::around(info.turned_size(), shape, self.files.focus(id, info.turns)),
        ))
    }

    /// The framing that a game's cut was chosen within.
    pub fn framing_of(&self, cut: &Cut, columns: u8, rows: u8) -> Result<Framing> {
        let size = self.profile.lock().size_under(cut)?;
        Ok(Framing::new(columns, rows, Frame::centred(size, cut.frame.shape())))
    }
}
