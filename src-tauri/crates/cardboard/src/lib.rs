//! Makes a jigsaw's pieces out of a picture, and does all that needs both their shapes and their colours.
//!
//! ```
//! use cardboard::{Print, Puzzle};
//!
//! let picture = image::RgbImage::from_pixel(400, 300, [200, 40, 40].into()).into();
//! let puzzle = Puzzle::new(&"jigsaw:4x3#k3f9".parse()?, Some((400, 300))).expect("it is a jigsaw");
//! let pieces = puzzle.describe(Print::whole(&picture)).pieces;
//! assert_eq!(pieces.iter().filter(|piece| piece.is_edge).count(), 10);
//! assert_eq!(pieces[0].colours, [cardboard::Colour::Red]);
//! # Ok::<(), games::Error>(())
//! ```

mod candidates;
mod colours;
mod laying_out;
mod looks;
mod preview;
mod print;
mod sheet;
mod sizes;
mod sprite;
mod time_lapse;

use games::jigsaw::Die;
use games::{Code, Grid, Setup};

pub use self::colours::{Colour, TableColour};
pub use self::laying_out::Area;
pub use self::looks::{PieceLooks, PieceSet};
pub use self::print::Print;
pub use self::sheet::{Scale, Sheet};
pub use self::sizes::{CutSize, sizes_for};
pub use self::time_lapse::joining_order;

/// A puzzle is a jigsaw's cut, on a picture of a certain shape.
pub struct Puzzle {
    grid: Grid,
    die: Die,
    has_rotation: bool,
    /// This is a cell's width over its height.
    cell_shape: f64,
}

impl Puzzle {
    /// Gives none unless the code is a jigsaw's. With no picture, the cells are square.
    pub fn new(code: &Code, picture: Option<photo::Size>) -> Option<Self> {
        let Setup::Jigsaw(setup) = code.setup else { return None };
        let grid = setup.grid();
        let cell_shape = |(width, height): photo::Size| {
            (f64::from(width.max(1)) / grid.columns() as f64)
                / (f64::from(height.max(1)) / grid.rows() as f64)
        };
        let (die, has_rotation) = (Die::new(grid, code.seed.as_ref()), setup.has_rotation());
        Some(Self { grid, die, has_rotation, cell_shape: picture.map_or(1.0, cell_shape) })
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }
}
