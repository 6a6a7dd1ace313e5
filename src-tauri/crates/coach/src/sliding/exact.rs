//! Iterative-deepening A* over the pattern databases.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use games::sliding::{Direction, GAP, Sliding};

use super::pattern::{MAX_CELLS, Placing};
use super::tables::{MAX_PATTERNS, Tables};
use super::{Path, shelf};
use crate::Budget;
use crate::coaching::Proof;

/// Threads share out the branches at this depth.
const SPLIT_DEPTH: u8 = 12;
/// A pass is shared only when the one before it had this many nodes.
const NODES_WORTH_SHARING: u64 = 10_000;
const NODES_BETWEEN_CLOCK_CHECKS: u64 = 8192;
/// Small enough to stay in a core's own cache.
const REMEMBERED_POSITIONS: usize = 1 << 13;

/// Makes `best` a shortest path, if time allows. `least` is a proved lower bound, which it raises as it goes.
pub(super) fn tighten(board: &Sliding, best: &mut Path, least: &mut usize, budget: &Budget) -> bool {
    match shorter_than(board, best.len(), least, budget) {
        Proof::OutOfTime => return false,
        Proof::NoneShorter => {}
        Proof::Shortest(path) => *best = path,
    }
    true
}

/// A shortest path, if there is one of fewer than `length` moves.
pub(super) fn shorter_than(
    board: &Sliding,
    length: usize,
    least: &mut usize,
    budget: &Budget,
) -> Proof<Path> {
    if *least >= length {
        return Proof::NoneShorter;
    }
    let Some(tables) = shelf::tables(board.grid(), budget) else { return Proof::OutOfTime };
    if board.grid().columns() == board.grid().rows() {
        Root::<2>::new(board, &tables).deepen(length, least, budget)
    } else {
        Root::<1>::new(board, &tables).deepen(length, least, budget)
    }
}

/// A square board is also looked up mirrored in its diagonal, and the larger bound holds.
#[derive(Clone, Copy)]
struct Node<const VIEWS: usize> {
    /// Four bits a cell: the home of its tile, and 0 in the gap.
    tiles: u64,
    gap: u8,
    bounds: [u8; VIEWS],
}

impl<const VIEWS: usize> Node<VIEWS> {
    fn bound(&self) -> u8 {
        self.bounds[0].max(self.bounds[VIEWS - 1])
    }
}

struct Root<'a, const VIEWS: usize> {
    tables: &'a Tables,
    /// By view, where each cell appears.
    images: [[u8; MAX_CELLS]; VIEWS],
    /// By the gap's cell, the cells whose tiles can slide into it.
    sources: Vec<Vec<(u8, Direction)>>,
    node: Node<VIEWS>,
    placings: [[Placing; MAX_PATTERNS]; VIEWS],
}

impl<'a, const VIEWS: usize> Root<'a, VIEWS> {
    fn new(board: &Sliding, tables: &'a Tables) -> Self {
        let grid = board.grid();
        let mirror = |cell| grid.locate(cell).0 * grid.columns() + grid.locate(cell).1;
        let images: [[u8; MAX_CELLS]; VIEWS] = std::array::from_fn(|view| {
            std::array::from_fn(|cell| if view == 0 { cell } else { mirror(cell) } as u8)
        });
        let placings = images.map(|image| {
            let image = |cell: usize| usize::from(image[cell]);
            let homes: Vec<usize> =
                (0..grid.cells()).map(|cell| image(board.home_of(board.tiles()[image(cell)]))).collect();
            std::array::from_fn(|number| {
                let pattern = tables.patterns.get(number);
                pattern.map(|pattern| pattern.place(&homes, image(board.gap()))).unwrap_or_default()
            })
        });
        let tiles = board.tiles().iter().rev().map(|&tile| if tile == GAP { 0 } else { u64::from(tile) - 1 });
        let node = Node {
            tiles: tiles.fold(0, |all, home| all << 4 | home),
            gap: board.gap() as u8,
            bounds: placings
                .map(|placings: [Placing; _]| placings.iter().map(|placing| placing.distance).sum()),
        };
        let sources = (0..grid.cells()).map(|gap| {
            let source = |direction: Direction| Some((direction.source(grid, gap)? as u8, direction));
            Direction::ALL.into_iter().filter_map(source).collect()
        });
        Self { tables, images, sources: sources.collect(), node, placings }
    }

    fn deepen(&self, length: usize, least: &mut usize, budget: &Budget) -> Proof<Path> {
        *least = self.node.bound().max(*least as u8).into();
        let mut nodes = 0;
        while *least < length {
            let threads = if nodes < NODES_WORTH_SHARING { 1 } else { budget.threads };
            let pass = Pass { budget, next_branch: AtomicU32::new(0), is_over: AtomicBool::new(false) };
            let walks = budget.clone().on_threads(threads).on_each_thread(|_| {
                let mut walk = Walk::new(self, &pass, *least as u8);
                walk.descend(self.node, u8::MAX, *least as u8);
                (walk.found, walk.nodes)
            });
            nodes = walks.iter().map(|(_, nodes)| nodes).sum();
            if let Some(mut path) = walks.into_iter().find_map(|(found, _)| found) {
                path.reverse();
                return Proof::Shortest(path);
            }
            if pass.is_over.into_inner() {
                return Proof::OutOfTime;
            }
            // Every solution of a position has the same parity.
            *least += 2;
        }
        Proof::NoneShorter
    }
}

/// What the threads of one depth-limited pass share.
struct Pass<'a> {
    budget: &'a Budget,
    next_branch: AtomicU32,
    is_over: AtomicBool,
}

/// One thread's part in a pass.
struct Walk<'a, const VIEWS: usize> {
    root: &'a Root<'a, VIEWS>,
    pass: &'a Pass<'a>,
    placings: [[Placing; MAX_PATTERNS]; VIEWS],
    /// With this many moves left, a node starts a branch that only one thread takes.
    split_at: u8,
    branches_met: u32,
    claimed_branch: u32,
    /// Positions already searched, with their gap and the moves that they had left.
    seen: Vec<(u64, u8, u8)>,
    nodes: u64,
    /// From the goal backwards.
    found: Option<Path>,
}

impl<'a, const VIEWS: usize> Walk<'a, VIEWS> {
    fn new(root: &'a Root<'a, VIEWS>, pass: &'a Pass<'a>, limit: u8) -> Self {
        Self {
            root,
            pass,
            placings: root.placings,
            split_at: limit.saturating_sub(SPLIT_DEPTH),
            branches_met: 0,
            claimed_branch: pass.next_branch.fetch_add(1, Ordering::Relaxed),
            seen: vec![(0, 0, 0); REMEMBERED_POSITIONS],
            nodes: 0,
            found: None,
        }
    }

    /// Whether the pass is over, by a solution or by the budget.
    fn descend(&mut self, node: Node<VIEWS>, came_from: u8, left: u8) -> bool {
        if left == 0 {
            self.found = Some(Path::new());
            self.pass.is_over.store(true, Ordering::Relaxed);
            return true;
        }
        if left == self.split_at {
            self.branches_met += 1;
            if self.branches_met - 1 != self.claimed_branch {
                return false;
            }
            let is_over = self.expand(node, came_from, left);
            self.claimed_branch = self.pass.next_branch.fetch_add(1, Ordering::Relaxed);
            return is_over || self.pass.is_over.load(Ordering::Relaxed);
        }
        // Above the split every thread must meet the same branches, so nothing is skipped there.
        (left > self.split_at || self.is_new(node, left)) && self.expand(node, came_from, left)
    }

    fn is_new(&mut self, node: Node<VIEWS>, left: u8) -> bool {
        let hash = node.tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - REMEMBERED_POSITIONS.ilog2());
        let slot = &mut self.seen[hash as usize];
        let is_new = (slot.0, slot.1) != (node.tiles, node.gap) || slot.2 < left;
        if is_new {
            *slot = (node.tiles, node.gap, left);
        }
        is_new
    }

    #[inline(always)]
    fn expand(&mut self, node: Node<VIEWS>, came_from: u8, left: u8) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_CHECKS)
            && (self.pass.budget.is_spent() || self.pass.is_over.load(Ordering::Relaxed))
        {
            self.pass.is_over.store(true, Ordering::Relaxed);
            return true;
        }
        let Root { tables, images, sources, .. } = self.root;
        // All the look-ups come before any branch on them, so that their cache misses overlap.
        let mut children = [(node, Direction::Up, [(0, Placing::default()); VIEWS]); 4];
        let mut count = 0;
        for &(from, direction) in sources[usize::from(node.gap)].iter().filter(|(from, _)| *from != came_from)
        {
            let home = node.tiles >> (4 * from) & 15;
            let tiles = node.tiles ^ home << (4 * from) ^ home << (4 * node.gap);
            let mut child = Node { tiles, gap: from, bounds: node.bounds };
            let mut changes = [(0, Placing::default()); VIEWS];
            // Not `array::from_fn`, whose closure is left as a call.
            for (view, change) in changes.iter_mut().enumerate() {
                let image = |cell: u8| usize::from(images[view][usize::from(cell) % MAX_CELLS]);
                let number = usize::from(tables.pattern_of[image(home as u8) % MAX_CELLS]);
                let before = self.placings[view][number];
                let after = tables.patterns[number].slide(before, image(from), image(node.gap));
                child.bounds[view] = child.bounds[view] + after.distance - before.distance;
                *change = (number, after);
            }
            children[count % 4] = (child, direction, changes);
            count += usize::from(child.bound() < left);
        }
        // The last pass ends at the first solution, which is likelier behind the lower bounds.
        let promise = |node: Node<VIEWS>| node.bounds.iter().sum::<u8>();
        for at in (1..count).rev() {
            if promise(children[at % 4].0) < promise(children[(at - 1) % 4].0) {
                children.swap(at % 4, (at - 1) % 4);
            }
        }
        let before = self.placings;
        for &(child, direction, changes) in &children[..count] {
            for (view, (number, after)) in changes.into_iter().enumerate() {
                self.placings[view][number] = after;
            }
            if self.descend(child, node.gap, left - 1) {
                self.found.iter_mut().for_each(|path| path.push(direction));
                return true;
            }
            self.placings = before;
        }
        false
    }
}
