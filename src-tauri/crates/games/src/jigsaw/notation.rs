//! Reads and writes the jigsaw's moves: `17@320,-450`, `17t2`, `17r`, and several puts joined by `;`.

use std::fmt;

use super::{MOST_PIECES, Point};
use crate::{Error, text};

pub const MOST_TRAYS: u8 = 20;
const EXAMPLE: &str = "17@320,-450";

/// Pieces count from 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    Turn(usize),
    /// All the pieces are lifted with their groups, and then put down in this order.
    Put(Vec<(usize, Destination)>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Table(Point),
    Tray(usize),
}

impl Move {
    pub(super) fn parse(notation: &str) -> Result<Self, Error> {
        if let Ok(piece) = text::notation(notation, EXAMPLE, |text| text::index(text.strip_suffix('r')?)) {
            return Ok(Self::Turn(piece));
        }
        // Any part past this limit stays in the last one, which is then refused.
        let parts = notation.splitn(MOST_PIECES, ';');
        parts.map(|part| text::notation(part, EXAMPLE, read_put)).collect::<Result<_, _>>().map(Self::Put)
    }
}

fn read_put(text: &str) -> Option<(usize, Destination)> {
    if let Some((piece, tray)) = text.split_once('t') {
        return Some((text::index(piece)?, Destination::Tray(text::number(tray)?)));
    }
    let (piece, place) = text.split_once('@')?;
    let (x, y) = place.split_once(',')?;
    Some((text::index(piece)?, Destination::Table([coordinate(x)?, coordinate(y)?])))
}

/// A huge number is kept as a place that is off every table.
fn coordinate(text: &str) -> Option<i32> {
    let negative = text.trim().strip_prefix(text::DASHES);
    let distance = text::number(negative.unwrap_or(text))?.min(1 << 20) as i32;
    Some(if negative.is_some() { -distance } else { distance })
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let puts = match self {
            Self::Turn(piece) => return write!(f, "{}r", piece + 1),
            Self::Put(puts) => puts,
        };
        puts.iter().enumerate().try_for_each(|(at, (piece, destination))| {
            write!(f, "{}{}", if at == 0 { "" } else { ";" }, piece + 1)?;
            match destination {
                Destination::Table([x, y]) => write!(f, "@{x},{y}"),
                Destination::Tray(tray) => write!(f, "t{tray}"),
            }
        })
    }
}
