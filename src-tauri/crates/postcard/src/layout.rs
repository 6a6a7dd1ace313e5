//! Says where things lie on a card, in its original pixels. Any change here needs a new version of the card's
//! data.
//!
//! The tray is the wooden frame that is drawn around the tiles. It is measured along the middle of its teal
//! inlay, because that is what the reader finds.

use games::Grid;
use photo::{Frame, Size};

const LONG_SIDE: u32 = 2000;
/// This is the distance from the tray to the card's edge, and to the panel.
pub const MARGIN: u32 = 48;
pub const INLAY: u32 = 16;
/// The wood on either side of the inlay is this wide.
pub const RIM: u32 = 14;
/// This is the distance from the tray to the nearest tile.
const INSET: u32 = INLAY / 2 + RIM + 12;
const GAP: u32 = 6;
pub const PANEL: u32 = 440;
pub const CODE_SIDE: u32 = 352;

const TRAY_ALONG_PANEL: u32 = LONG_SIDE - 2 * MARGIN;
const TRAY_ACROSS_PANEL: u32 = TRAY_ALONG_PANEL - PANEL;
/// A side must be this long to be recognised, and for the QR code to fit alongside it.
const SHORTEST_TRAY: u32 = 400;
const SMALLEST_TILE: u32 = 8;
const LEAST_BLEED: u32 = 12;
const MOST_BLEED: u32 = 24;

/// The panel holds the app's name and the QR code. It lies along the picture's long side, where it costs the
/// tiles least.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Below,
    Beside,
}

impl Panel {
    fn largest_tray(self) -> Size {
        match self {
            Self::Below => (TRAY_ALONG_PANEL, TRAY_ACROSS_PANEL),
            Self::Beside => (TRAY_ACROSS_PANEL, TRAY_ALONG_PANEL),
        }
    }

    /// One side of a tray is always the longest it may be, so its size tells how the card was scaled.
    pub fn scale_of(self, [width, height]: [f64; 2]) -> f64 {
        let largest = self.largest_tray();
        (width / f64::from(largest.0)).max(height / f64::from(largest.1))
    }

    /// Returns the offset of the QR code's top left corner from the tray's bottom right corner.
    pub fn code_from_corner(self) -> [f64; 2] {
        let border = (PANEL - CODE_SIDE) / 2;
        let (along, across) = (-f64::from(CODE_SIDE), f64::from(MARGIN + border));
        match self {
            Self::Below => [along, across],
            Self::Beside => [across, along],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub grid: Grid,
    /// This is a tile's size without its bleed.
    pub tile: Size,
    /// Each tile is surrounded by this many pixels of its true neighbours, so that compression smears them
    /// and not the tile.
    pub bleed: u32,
    pub panel: Panel,
}

impl Layout {
    /// Finds the layout with the largest tiles for a picture of this shape.
    pub fn fit(picture: Size, grid: Grid) -> Self {
        let panel = if picture.0 >= picture.1 { Panel::Below } else { Panel::Beside };
        let (columns, rows) = (grid.columns() as u32, grid.rows() as u32);
        let bleed = (12 * LEAST_BLEED / columns.max(rows)).clamp(LEAST_BLEED, MOST_BLEED);
        let room = |tray: u32, count: u32| tray - 2 * INSET + GAP - count * (2 * bleed + GAP);
        let largest = panel.largest_tray();
        let room = (room(largest.0, columns), room(largest.1, rows));
        let fitted = Frame::centred(room, Frame::whole(picture).shape());
        let tile = ((fitted.width / columns).max(SMALLEST_TILE), (fitted.height / rows).max(SMALLEST_TILE));
        Self { grid, tile, bleed, panel }
    }

    /// Says whether a layout that was read from a card could have been drawn.
    pub fn is_sound(&self) -> bool {
        let (needed, largest) = (self.needed_tray(), self.panel.largest_tray());
        self.tile.0.min(self.tile.1) >= SMALLEST_TILE
            && self.bleed >= LEAST_BLEED
            && needed.0 <= largest.0
            && needed.1 <= largest.1
    }

    pub fn counts(&self) -> Size {
        (self.grid.columns() as u32, self.grid.rows() as u32)
    }

    pub fn picture_size(&self) -> Size {
        (self.tile.0 * self.counts().0, self.tile.1 * self.counts().1)
    }

    fn pitch(&self) -> Size {
        (self.tile.0 + 2 * self.bleed + GAP, self.tile.1 + 2 * self.bleed + GAP)
    }

    fn needed_tray(&self) -> Size {
        let side = |pitch: u32, count: u32| pitch * count - GAP + 2 * INSET;
        (side(self.pitch().0, self.counts().0), side(self.pitch().1, self.counts().1))
    }

    pub fn tray_size(&self) -> Size {
        let (needed, largest) = (self.needed_tray(), self.panel.largest_tray());
        if needed.0 * largest.1 >= needed.1 * largest.0 {
            (largest.0, needed.1.max(SHORTEST_TRAY))
        } else {
            (needed.0.max(SHORTEST_TRAY), largest.1)
        }
    }

    pub fn card_size(&self) -> Size {
        let (width, height) = (self.tray_size().0 + 2 * MARGIN, self.tray_size().1 + 2 * MARGIN);
        match self.panel {
            Panel::Below => (width, height + PANEL),
            Panel::Beside => (width + PANEL, height),
        }
    }

    pub fn locate(&self, cell: usize) -> (u32, u32) {
        let (column, row) = self.grid.locate(cell);
        (column as u32, row as u32)
    }

    /// Returns the top left corner of the tile in a cell, inside its bleed, measured from the tray's corner.
    pub fn tile_corner(&self, cell: usize) -> (u32, u32) {
        let (tray, needed, (column, row)) = (self.tray_size(), self.needed_tray(), self.locate(cell));
        let first = |tray: u32, needed: u32| (tray - needed) / 2 + INSET + self.bleed;
        (first(tray.0, needed.0) + column * self.pitch().0, first(tray.1, needed.1) + row * self.pitch().1)
    }
}
