//! Finds shortest ways by iterative-deepening A* over the pattern databases, in batches of positions.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use games::sliding::Sliding;

use super::batch::{BATCH, Expander};
use super::node::{Node, Root};
use super::{Path, loaded};
use crate::Budget;
use crate::coaching::Proof;

/// Threads share out the positions at the first depth that has this many.
const BRANCHES: usize = 1024;
const BRANCHES_A_CLAIM: usize = 32;
/// A pass is shared only when the one before it had this many nodes.
const NODES_WORTH_SHARING: u64 = 5000;
const NODES_BETWEEN_CLOCK_CHECKS: u64 = 8192;

/// Makes `best` a shortest path if time allows, and says whether it did. It raises `least`, a proved lower
/// bound, as it goes.
pub(super) fn tighten(board: &Sliding, best: &mut Path, least: &mut usize, budget: &Budget) -> bool {
    match shorter_than(board, best.len(), least, budget) {
        Proof::OutOfTime => return false,
        Proof::NoneShorter => {}
        Proof::Shortest(path) => *best = path,
    }
    true
}

/// Finds a shortest path, if there is one of fewer than `length` moves.
pub(super) fn shorter_than(
    board: &Sliding,
    length: usize,
    least: &mut usize,
    budget: &Budget,
) -> Proof<Path> {
    if *least >= length {
        return Proof::NoneShorter;
    }
    let Some(tables) = loaded::tables(board.grid(), budget) else { return Proof::OutOfTime };
    if board.grid().columns() == board.grid().rows() {
        deepen(&Root::<2>::new(board, &tables), length, least, budget)
    } else {
        deepen(&Root::<1>::new(board, &tables), length, least, budget)
    }
}

fn deepen<const VIEWS: usize>(
    root: &Root<VIEWS>,
    length: usize,
    least: &mut usize,
    budget: &Budget,
) -> Proof<Path> {
    *least = root.bound().max(*least);
    let mut nodes = 0;
    while *least < length {
        let threads = if nodes < NODES_WORTH_SHARING { 1 } else { budget.threads };
        let pass = Pass {
            budget: budget.clone().on_threads(threads),
            limit: *least,
            next_branch: AtomicUsize::new(0),
            is_over: AtomicBool::new(false),
        };
        let walks = pass.budget.on_each_thread(|_| Walk::new(root, &pass).run());
        nodes = walks.iter().map(|(_, nodes)| nodes).sum();
        if let Some(path) = walks.into_iter().find_map(|(found, _)| found) {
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

/// This is the state that the threads of one depth-limited pass share.
struct Pass {
    budget: Budget,
    limit: usize,
    next_branch: AtomicUsize,
    /// This is set when a solution is found or the budget runs out.
    is_over: AtomicBool,
}

/// A walk is one thread's part in a pass.
struct Walk<'a, const VIEWS: usize> {
    root: &'a Root<'a, VIEWS>,
    pass: &'a Pass,
    expander: Expander<'a, VIEWS>,
    /// For each number of moves left, this holds the children of the batch that is being searched one move
    /// earlier.
    levels: Vec<Vec<Node<VIEWS>>>,
    nodes: u64,
    next_clock_check: u64,
}

impl<'a, const VIEWS: usize> Walk<'a, VIEWS> {
    fn new(root: &'a Root<'a, VIEWS>, pass: &'a Pass) -> Self {
        let mut levels = vec![Vec::new(); pass.limit];
        levels.push(vec![root.node]);
        let expander = Expander::new(root);
        Self { root, pass, expander, levels, nodes: 0, next_clock_check: NODES_BETWEEN_CLOCK_CHECKS }
    }

    /// Returns the solution, if this thread found one, and the number of nodes that it expanded.
    fn run(mut self) -> (Option<Path>, u64) {
        // Every thread expands the first levels in the same way, so all of them number the branches alike.
        let wanted = if self.pass.budget.threads > 1 { BRANCHES } else { 1 };
        let mut left = self.pass.limit;
        while left > 0 && (1..wanted).contains(&self.levels[left].len()) {
            self.expand(left, 0..self.levels[left].len());
            left -= 1;
        }
        let branches = self.levels[left].len();
        loop {
            let first = self.pass.next_branch.fetch_add(BRANCHES_A_CLAIM, Ordering::Relaxed);
            if first >= branches || self.descend(left, first..branches.min(first + BRANCHES_A_CLAIM)) {
                return (self.solution(), self.nodes);
            }
        }
    }

    /// Searches below a batch, and says whether the pass is over.
    fn descend(&mut self, left: usize, batch: Range<usize>) -> bool {
        if left == 0 || self.is_out_of_time() {
            self.pass.is_over.store(true, Ordering::Relaxed);
        }
        if self.pass.is_over.load(Ordering::Relaxed) {
            return true;
        }
        self.expand(left, batch);
        let children = self.levels[left - 1].len();
        (0..children).step_by(BATCH).any(|first| self.descend(left - 1, first..children.min(first + BATCH)))
    }

    fn is_out_of_time(&mut self) -> bool {
        if self.nodes < self.next_clock_check {
            return false;
        }
        self.next_clock_check = self.nodes + NODES_BETWEEN_CLOCK_CHECKS;
        self.pass.budget.is_spent()
    }

    fn expand(&mut self, left: usize, batch: Range<usize>) {
        self.nodes += batch.len() as u64;
        let (later, earlier) = self.levels.split_at_mut(left);
        self.expander.expand(&earlier[0], batch, left as u8 - 1, &mut later[left - 1]);
    }

    /// Traces the path back from the goal, which is the only position that is kept with no moves left.
    fn solution(&self) -> Option<Path> {
        let (mut node, mut path) = (self.levels[0].first()?, Path::new());
        for earlier in &self.levels[1..] {
            path.push(self.root.last_slide(node));
            node = &earlier[usize::from(node.parent)];
        }
        path.reverse();
        Some(path)
    }
}
