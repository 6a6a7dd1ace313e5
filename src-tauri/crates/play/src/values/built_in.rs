//! The files of the pictures that come with the app.

use photo::Size;

const WIDE: Size = (2000, 1500);
pub(crate) const UPRIGHT: Size = (1500, 2000);
/// For shaped pieces, a drawing is made this many times as large.
pub(crate) const DETAIL_SCALE: u32 = 2;

#[derive(Clone, Copy)]
pub(crate) enum BuiltIn {
    Jpeg(&'static [u8]),
    /// An SVG file takes a tenth of the space, but must be drawn.
    Svg(&'static [u8]),
}

macro_rules! pictures {
    ($kind:ident, $folder:literal, $ending:literal: $($name:literal),+) => {
        [$(($name, BuiltIn::$kind(include_bytes!(concat!($folder, $name, $ending))))),+]
    };
}

// Codes name these, so none is ever renamed or dropped.
static JPEGS: [(&str, BuiltIn); 6] =
    pictures!(Jpeg, "../../pictures/", ".jpg": "harbour", "balloons", "reef", "forest", "orbit", "garden");
static SVGS: [(&str, BuiltIn); 10] = pictures!(Svg, "../../../../art/pictures/", ".svg":
    "market", "peacock", "railway", "bakery", "jungle", "lanterns", "winter", "castle", "library", "pond");

impl BuiltIn {
    /// Lists the pictures by name. The first is the default.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        JPEGS.iter().chain(&SVGS).copied()
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|&(name, _)| name == id).map(|(_, picture)| picture)
    }

    pub fn size(self) -> Size {
        match self {
            Self::Jpeg(_) => WIDE,
            Self::Svg(_) => UPRIGHT,
        }
    }

    pub fn detailed_size(self) -> Size {
        match self {
            Self::Jpeg(_) => WIDE,
            Self::Svg(_) => (DETAIL_SCALE * UPRIGHT.0, DETAIL_SCALE * UPRIGHT.1),
        }
    }
}
