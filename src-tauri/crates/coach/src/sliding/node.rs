//! Defines the exact search's positions, and the data that stays the same while one board is searched.

use games::Grid;
use games::sliding::{Direction, GAP, Sliding};

use super::pattern::Placing;
use super::space::MAX_CELLS;
use super::tables::{MAX_PATTERNS, Tables};
use super::view::View;

/// This stores four bits for each cell, which give the home of its tile.
#[derive(Clone, Copy)]
pub(super) struct Tiles(pub u64);

impl Tiles {
    /// This marks the gap, because no tile has this home.
    const GAP_MARK: u64 = 15;

    fn of(board: &Sliding) -> Self {
        let mark = |&tile| if tile == GAP { Self::GAP_MARK } else { board.home_of(tile) as u64 };
        Self(board.tiles().iter().rev().map(mark).fold(0, |all, home| all << 4 | home))
    }

    pub fn home_at(self, cell: u8) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    pub fn slid(self, from: u8, gap: u8) -> Self {
        let change = u64::from(self.home_at(from)) ^ Self::GAP_MARK;
        Self(self.0 ^ change << (4 * from) ^ change << (4 * gap))
    }
}

/// A node has one bound for each view. A square board has a second, mirrored view, and the larger bound
/// holds.
#[derive(Clone, Copy)]
pub(super) struct Node<const VIEWS: usize> {
    pub tiles: Tiles,
    pub placings: [[Placing; MAX_PATTERNS]; VIEWS],
    pub bounds: [u8; VIEWS],
    pub gap: u8,
    /// This is the cell in which the gap was before the last slide.
    pub came_from: u8,
    /// This is the parent's index among the nodes one move earlier.
    pub parent: u16,
}

/// These are the cells whose tiles can slide into the gap.
#[derive(Clone, Copy, Default)]
pub(super) struct Sources {
    pub cells: [u8; 4],
    pub count: u8,
}

pub(super) struct Root<'a, const VIEWS: usize> {
    pub node: Node<VIEWS>,
    pub views: [View<'a>; VIEWS],
    grid: Grid,
    /// This is indexed by the gap's cell, and then by the cell that the gap came from.
    sources: [[Sources; MAX_CELLS]; MAX_CELLS],
}

impl<'a, const VIEWS: usize> Root<'a, VIEWS> {
    pub fn new(board: &Sliding, tables: &'a Tables) -> Self {
        let grid = board.grid();
        let views = std::array::from_fn(|view| View::new(grid, tables, view > 0));
        let placed = views.each_ref().map(|view| view.place(board, tables));
        let node = Node {
            tiles: Tiles::of(board),
            placings: placed.map(|(placings, _)| placings),
            bounds: placed.map(|(_, bound)| bound),
            gap: board.gap() as u8,
            came_from: board.gap() as u8,
            parent: 0,
        };
        let mut sources = [[Sources::default(); MAX_CELLS]; MAX_CELLS];
        for (gap, row) in sources.iter_mut().enumerate().take(grid.cells()) {
            for cell in grid.neighbours(gap).into_iter().flatten() {
                for (_, sources) in row.iter_mut().enumerate().filter(|&(came_from, _)| came_from != cell) {
                    sources.cells[usize::from(sources.count)] = cell as u8;
                    sources.count += 1;
                }
            }
        }
        Self { node, views, grid, sources }
    }

    /// Returns a lower bound on the length of any solution.
    pub fn bound(&self) -> usize {
        self.node.bounds.into_iter().fold(0, u8::max).into()
    }

    /// Lists the cells whose tiles can slide, leaving out the slide that would undo the last one.
    pub fn sources(&self, node: &Node<VIEWS>) -> &Sources {
        &self.sources[usize::from(node.gap) % MAX_CELLS][usize::from(node.came_from) % MAX_CELLS]
    }

    pub fn last_slide(&self, node: &Node<VIEWS>) -> Direction {
        let fits =
            |slide: &Direction| slide.source(self.grid, node.came_from.into()) == Some(node.gap.into());
        Direction::ALL.into_iter().find(fits).expect("a node is one slide from its parent")
    }
}
