//! Draws the shapes of the pieces from the seed. They must never change, since saved games are cut again.
//!
//! Tabs are measured in a cell's shorter side, so they stay round on cells of any shape.

use serde::Serialize;
use ts_rs::TS;

use crate::seed::Dealer;
use crate::{Grid, Seed};

/// No part of a piece lies further outside its cell than this.
pub const TAB_REACH: f32 = 0.32;
const CORNER_SHIFT: f32 = 0.045;
/// Control points at this fraction of the radius make a cubic curve a quarter of an ellipse.
const ROUND: f32 = 0.55;

/// This is a cubic Bézier curve, as its start, two control points and its end.
pub type Curve = [[f32; 2]; 4];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PieceSide")]
pub enum Side {
    Straight,
    Tab,
    Socket,
}

/// A die holds the cut of one jigsaw.
#[derive(Debug, Clone, PartialEq)]
pub struct Die {
    grid: Grid,
    /// For each corner of the grid, row by row, this says how far it is shifted.
    corners: Vec<[f32; 2]>,
    /// Each piece has the tab of its right side and that of its bottom side. Those on the rim are not used.
    tabs: Vec<[Tab; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Tab {
    /// The tab points to the right, or down.
    is_forward: bool,
    shift: f32,
    /// This and `head` are half of a width.
    neck: f32,
    head: f32,
    height: f32,
    lean: f32,
    /// The line dips by this much on each side of the neck.
    dips: [f32; 2],
    /// The line swells by this much near each corner.
    bows: [f32; 2],
}

fn between(dealer: &mut Dealer, least: f32, most: f32) -> f32 {
    least + (most - least) * f32::from(dealer.below(101)) / 100.0
}

impl Tab {
    fn draw(dealer: &mut Dealer) -> Self {
        Self {
            is_forward: dealer.below(2) == 0,
            shift: between(dealer, -0.06, 0.06),
            neck: between(dealer, 0.058, 0.085),
            head: between(dealer, 0.112, 0.148),
            height: between(dealer, 0.215, 0.27),
            lean: between(dealer, -0.03, 0.03),
            dips: [(); 2].map(|()| between(dealer, 0.015, 0.05)),
            bows: [(); 2].map(|()| between(dealer, -0.02, 0.04)),
        }
    }

    /// Gives the curves from one end of an edge to the top of its tab. `way` is -1 for the first end and 1 for the
    /// other. Points are along the edge from the tab's middle, and out from the edge.
    fn half(self, way: f32, end: f32) -> [Curve; 4] {
        let side = usize::from(way > 0.0);
        let shoulder = [way * (self.neck + 0.07), -self.dips[side]];
        let neck = [way * self.neck + 0.2 * self.lean, 0.035];
        let cheek = [way * self.head + 0.7 * self.lean, 0.66 * self.height];
        let top = [self.lean, self.height];
        let (run, rise) = (shoulder[0] - end, cheek[1] - neck[1]);
        let towards = |from: f32, to: f32| from + ROUND * (to - from);
        [
            [[end, 0.0], [end + 0.35 * run, self.bows[side]], [end + 0.7 * run, shoulder[1]], shoulder],
            [
                shoulder,
                [towards(shoulder[0], neck[0]), shoulder[1]],
                [neck[0], towards(neck[1], shoulder[1])],
                neck,
            ],
            [neck, [neck[0], neck[1] + 0.36 * rise], [cheek[0], cheek[1] - 0.5 * rise], cheek],
            [cheek, [cheek[0], towards(cheek[1], top[1])], [towards(top[0], cheek[0]), top[1]], top],
        ]
    }
}

fn reversed(curves: impl DoubleEndedIterator<Item = Curve>) -> impl DoubleEndedIterator<Item = Curve> {
    curves.rev().map(|[start, first, second, end]| [end, second, first, start])
}

impl Die {
    pub fn new(grid: Grid, seed: Option<&Seed>) -> Self {
        let (dealer, columns, rows) = (&mut Dealer::for_cut(seed), grid.columns(), grid.rows());
        let corner = |at: usize| {
            // A corner on the rim only slides along it.
            [(at % (columns + 1), columns), (at / (columns + 1), rows)].map(|(line, last)| {
                let shift = between(dealer, -CORNER_SHIFT, CORNER_SHIFT);
                if line == 0 || line == last { 0.0 } else { shift }
            })
        };
        let corners = (0..(columns + 1) * (rows + 1)).map(corner).collect();
        let tabs = (0..grid.cells()).map(|_| [(); 2].map(|()| Tab::draw(dealer))).collect();
        Self { grid, corners, tabs }
    }

    /// Gives a piece's top, right, bottom and left side.
    pub fn sides(&self, piece: usize) -> [Side; 4] {
        std::array::from_fn(|side| match self.tab(piece, side) {
            None => Side::Straight,
            Some(tab) if tab.is_forward == matches!(side, 1 | 2) => Side::Tab,
            Some(_) => Side::Socket,
        })
    }

    /// Gives a piece's outline, clockwise, in a picture whose cells have this width and height.
    pub fn outline(&self, piece: usize, cell: [f32; 2]) -> Vec<Curve> {
        let (column, row) = self.grid.locate(piece);
        let edge = |side, corner, axis| self.edge(self.tab(piece, side), corner, axis, cell).into_iter();
        let forwards = edge(0, [column, row], 0).chain(edge(1, [column + 1, row], 1));
        let backwards = edge(3, [column, row], 1).chain(edge(2, [column, row + 1], 0));
        forwards.chain(reversed(backwards)).collect()
    }

    fn tab(&self, piece: usize, side: usize) -> Option<Tab> {
        let neighbour = self.grid.clockwise_neighbours(piece)[side]?;
        Some(self.tabs[piece.min(neighbour)][usize::from(side.is_multiple_of(2))])
    }

    /// Gives the edge from a corner to the next one along `axis`. Both pieces beside it get the very same curves.
    fn edge(&self, tab: Option<Tab>, corner: [usize; 2], axis: usize, cell: [f32; 2]) -> Vec<Curve> {
        let (unit, across) = (cell[0].min(cell[1]), 1 - axis);
        let [start, end] = [0, 1].map(|step| {
            let mut corner = corner;
            corner[axis] += step;
            let shift = self.corners[corner[1] * (self.grid.columns() + 1) + corner[0]];
            [0, 1].map(|way| corner[way] as f32 * cell[way] + shift[way] * unit)
        });
        let Some(tab) = tab else { return vec![[start, start, end, end]] };
        let middle = (corner[axis] as f32 + 0.5) * cell[axis] + tab.shift * unit;
        let [first, second] =
            [(-1.0, start), (1.0, end)].map(|(way, at)| tab.half(way, (at[axis] - middle) / unit));
        let placed = |[along, out]: [f32; 2]| {
            let mut point = [0.0; 2];
            point[axis] = middle + along * unit;
            let part = (point[axis] - start[axis]) / (end[axis] - start[axis]);
            let out = if tab.is_forward { out } else { -out };
            point[across] = start[across] + part * (end[across] - start[across]) + out * unit;
            point
        };
        first.into_iter().chain(reversed(second.into_iter())).map(|curve| curve.map(placed)).collect()
    }
}
