//! Finds free places on the table for many pieces at once, so that none overlaps another.

use std::collections::HashSet;

use games::jigsaw::{CELL, Destination, Jigsaw, Move, Place, Point, TAB_REACH};
use serde::Deserialize;
use ts_rs::TS;

use crate::Puzzle;

/// This says where pieces are laid out.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "LayOutArea")]
pub enum Area {
    Near {
        x: i32,
        y: i32,
    },
    /// The pieces and the frame together take the shape of the view, which is its width over its height.
    AroundFrame {
        view_shape: f64,
    },
}

impl Puzzle {
    /// Lays single pieces out in rows, in the order given. Gives none if the table has no room for them all.
    pub fn lay_out(&self, jigsaw: &Jigsaw, pieces: &[usize], area: Area) -> Option<Move> {
        let near = match area {
            Area::Near { x, y } => Some(Some([x, y]).filter(|&place| jigsaw.is_on_table(place))?),
            Area::AroundFrame { .. } => None,
        };
        let (pitch, frame) =
            (self.pitch(), [self.grid.columns(), self.grid.rows()].map(|side| side as i32 * CELL));
        // The rows and columns start where a piece just clears the frame, or at the chosen place.
        let origin = near.unwrap_or(pitch.map(|pitch| -pitch));
        let lifted: HashSet<usize> = pieces.iter().copied().collect();
        let mut taken = HashSet::new();
        for other in (0..self.grid.cells()).filter(|other| !lifted.contains(other)) {
            if let Place::Table(offset) = jigsaw.place(other) {
                let at = jigsaw.home_at(other, offset);
                let [columns, rows] = [0, 1].map(|axis| {
                    [0, pitch[axis] - 1]
                        .map(|ahead| (at[axis] - origin[axis] + ahead).div_euclid(pitch[axis]))
                });
                taken.extend(columns.into_iter().flat_map(|column| rows.map(|row| [column, row])));
            }
        }
        let [columns, rows] =
            [0, 1].map(|axis| -3 * frame[axis] / pitch[axis]..=3 * frame[axis] / pitch[axis]);
        let slots = rows.flat_map(|row| columns.clone().map(move |column| [column, row]));
        let places = slots
            .filter(|slot| !taken.contains(slot))
            .map(|slot| [0, 1].map(|axis| origin[axis] + slot[axis] * pitch[axis]));
        // This is how far a place lies outside the frame, along each axis.
        let beyond = |place: Point| [0, 1].map(|axis| (-place[axis]).max(place[axis] + CELL - frame[axis]));
        let clears_frame =
            |place: Point| beyond(place).into_iter().zip(pitch).any(|(far, pitch)| 2 * far >= pitch + CELL);
        let mut free: Vec<Point> = places
            .filter(|&place| jigsaw.is_on_table(place) && (near.is_some() || clears_frame(place)))
            .collect();
        let distance = |[across, down]: Point| match area {
            Area::Near { x, y } => (f64::from(across - x) * self.cell_shape).hypot((down - y).into()),
            Area::AroundFrame { view_shape } => {
                let from_middle = |at: i32, frame: i32| f64::from((2 * at + CELL - frame).abs());
                (from_middle(across, frame[0]) * self.cell_shape / view_shape)
                    .max(from_middle(down, frame[1]))
            }
        };
        free.sort_by(|&one, &other| distance(one).total_cmp(&distance(other)));
        let chosen = free.get_mut(..pieces.len())?;
        chosen.sort_by_key(|&[x, y]| (y, x));
        Some(Move::Put(pieces.iter().copied().zip(chosen.iter().copied().map(Destination::Table)).collect()))
    }

    /// Gives the room that a piece needs across and down, with its tabs and, with rotation, whichever way it lies.
    fn pitch(&self) -> Point {
        let cell = [self.cell_shape, 1.0];
        let tabs = 2.0 * f64::from(TAB_REACH) * cell[0].min(cell[1]);
        let room = |side: f64| if self.has_rotation { cell[0].max(cell[1]) } else { side } + tabs;
        // Two neighbours that lay any nearer could click together.
        cell.map(|side| ((f64::from(CELL) * room(side) / side).ceil() as i32).max(CELL + CELL / 3))
    }
}
