//! Names colours in everyday words, and chooses a table that a picture stands out from.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A tray that is sorted by colour has them in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Colour {
    White,
    LightBlue,
    Blue,
    Turquoise,
    Green,
    DarkGreen,
    Yellow,
    Beige,
    Orange,
    Brown,
    Red,
    Pink,
    Purple,
    Grey,
    Black,
}

impl Colour {
    pub(crate) fn of(pixel: [u8; 3]) -> Self {
        let [red, green, blue] = pixel.map(|level| f32::from(level) / 255.0);
        let brightness = red.max(green).max(blue);
        let saturation = (brightness - red.min(green).min(blue)) / brightness.max(0.01);
        let hue =
            (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees().rem_euclid(360.0);
        match hue as u16 {
            _ if brightness < 0.17 || (brightness < 0.25 && saturation < 0.3) => Self::Black,
            _ if saturation < 0.13 && brightness > 0.8 => Self::White,
            _ if saturation < 0.13 => Self::Grey,
            15..68 if brightness < 0.6 => Self::Brown,
            15..68 if saturation < 0.4 => Self::Beige,
            15..42 => Self::Orange,
            42..68 => Self::Yellow,
            68..165 if brightness < 0.4 => Self::DarkGreen,
            68..165 => Self::Green,
            165..192 => Self::Turquoise,
            192..255 if brightness > 0.7 && saturation < 0.5 => Self::LightBlue,
            192..255 => Self::Blue,
            255..310 => Self::Purple,
            310..342 if brightness < 0.5 => Self::Purple,
            310..342 => Self::Pink,
            _ if saturation < 0.5 && brightness > 0.65 => Self::Pink,
            _ if saturation < 0.5 => Self::Brown,
            _ => Self::Red,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum TableColour {
    Green,
    Blue,
    Wine,
    Sand,
    Charcoal,
}

impl TableColour {
    /// Chooses the table on which the fewest of these pieces would be hard to see.
    pub(crate) fn for_pieces(main_colours: &[Colour]) -> Self {
        let tables = [Self::Green, Self::Blue, Self::Sand, Self::Wine, Self::Charcoal];
        let hidden = |table: &Self| main_colours.iter().filter(|&&colour| table.hides(colour)).count();
        tables.into_iter().min_by_key(hidden).expect("there are tables")
    }

    fn hides(self, colour: Colour) -> bool {
        use Colour::*;
        match self {
            Self::Green => matches!(colour, Black | DarkGreen | Green | Turquoise),
            Self::Blue => matches!(colour, Black | Blue | Turquoise | Grey),
            Self::Wine => matches!(colour, Black | Red | Brown | Purple),
            Self::Sand => matches!(colour, White | Beige | Yellow | LightBlue | Grey),
            Self::Charcoal => matches!(colour, Black | DarkGreen | Brown | Grey),
        }
    }
}
