//! Choosing the part of a picture that a game shows, and its grid.

use games::Pictures;
use photo::{Fit, Frame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Host;
use super::profile::Profile;
use crate::attempt::Deal;
use crate::modes::OWN_PICTURE_SIDES;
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
    pub(super) fn fit(self, info: &PictureInfo, side: u8) -> Fit {
        let games::Span { min, max } = OWN_PICTURE_SIDES;
        let (size, side) = (info.turned_size(), side.clamp(min, max));
        let square = |frame| Fit { columns: side, rows: side, frame };
        match (self.follows_shape, self.room.map(Room::shape)) {
            (true, None) => Fit::new(size, side, min..=max),
            (true, Some(room)) => Fit::for_room(size, room, side, min..=max),
            (false, None) => square(Frame::whole(size)),
            (false, Some(room)) => square(Frame::for_room(size, 1.0, room)),
        }
    }
}

impl Profile {
    pub fn usual_fitting(&self, room: Option<Room>) -> Fitting {
        Fitting { follows_shape: self.settings.fit_grid, room: room.filter(|_| self.settings.fill_screen) }
    }

    /// The size of a cut's picture, as it was turned then.
    fn size_under(&self, cut: &Cut) -> Result<photo::Size> {
        Ok(PictureInfo { turns: cut.turns, ..self.picture(&cut.picture)? }.turned_size())
    }

    /// None where the player chose the frame, or the grid lies across the room and could not fill it.
    fn frame_for(&self, deal: &Deal, room: Room) -> Option<Frame> {
        let (Pictures::Needed(grid), [cut]) = (deal.code.setup.traits().pictures, &deal.pictures[..]) else {
            return None;
        };
        let (size, grid) = (self.size_under(cut).ok()?, grid.columns() as f64 / grid.rows() as f64);
        let lies_across = (grid - 1.0) * (room.shape() - 1.0) < 0.0;
        (self.settings.fill_screen && cut.frame.is_centred_in(size) && !lies_across)
            .then(|| Frame::for_room(size, grid, room.shape()))
    }
}

impl Host {
    /// Lays a game out for the room that it has. From its first move on it keeps that layout.
    pub fn fit_room(&self, seat: &Seat, room: Room) -> View {
        let (mut profile, now) = (self.profile.lock(), self.clock.now());
        let attempt = &profile.game(seat, now).attempt;
        let (deal, is_begun) = (attempt.deal.clone(), attempt.is_begun());
        if deal.room.is_none_or(|laid_out| !is_begun && laid_out != room) {
            let frame = profile.frame_for(&deal, room).filter(|_| !is_begun && seat.mode().crops_pictures());
            let deal = &mut profile.game(seat, now).attempt.deal;
            deal.room = Some(room);
            if let Some(frame) = frame {
                deal.pictures[0].frame = frame;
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
        let profile = self.profile.lock();
        let fitting = fitting.unwrap_or_else(|| profile.usual_fitting(None));
        let Fit { columns, rows, frame } = fitting.fit(&profile.picture(id)?, side);
        Ok(Framing::new(columns, rows, frame))
    }

    /// The frame that gives a grid square tiles.
    pub fn fit_frame(&self, id: &str, columns: u8, rows: u8) -> Result<Framing> {
        let shape = f64::from(columns.max(1)) / f64::from(rows.max(1));
        let size = self.profile.lock().picture(id)?.turned_size();
        Ok(Framing::new(columns, rows, Frame::centred(size, shape)))
    }

    /// The framing that a game's cut was chosen within.
    pub fn framing_of(&self, cut: &Cut, columns: u8, rows: u8) -> Result<Framing> {
        let size = self.profile.lock().size_under(cut)?;
        Ok(Framing::new(columns, rows, Frame::centred(size, cut.frame.shape())))
    }
}
