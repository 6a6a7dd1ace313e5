//! Runs a beam search, which keeps as many of the most promising boards at each depth as there is time for.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use games::sliding::{Direction, GAP, Sliding};

use super::cost::{Costs, Weights};
use super::{Path, manhattan, method};
use crate::Budget;

/// At this width, a link to the parent still fits in 16 bits.
const MAX_WIDTH: usize = 1 << 14;
/// A first, narrow search shows how deep the wide ones will have to go.
const FIRST_WIDTH: usize = 100;
const MAX_ATTEMPTS: usize = 8;
const REMEMBERED_BOARDS: usize = 1 << 17;
/// After this many depths with no better board, the search is stuck.
const MOST_DEPTHS_WITHOUT_GAIN: usize = 60;

/// Replaces `best` with a shorter path, if it finds one.
pub(super) fn shorten(board: &Sliding, best: &mut Path, budget: &Budget) {
    let least = manhattan(board);
    let (best, attempts) = (Mutex::new(best), AtomicUsize::new(0));
    let best = || best.lock().expect("no panic");
    budget.on_each_thread(|thread| {
        let wide = std::iter::repeat_with(|| (attempts.fetch_add(1, Ordering::Relaxed), MAX_WIDTH));
        for (attempt, width) in [(thread, FIRST_WIDTH)].into_iter().chain(wide) {
            let length = best().len();
            if attempt >= MAX_ATTEMPTS || length == least || budget.is_spent() {
                break;
            }
            let costs = Costs::new(board.grid(), Weights::new(board.grid(), attempt));
            let found = search(board, &costs, width, length, budget);
            let mut best = best();
            if let Some(path) = found.filter(|path| path.len() < best.len()) {
                **best = path;
            }
        }
    });
}

/// Looks for a path of fewer than `length` moves. When the beam is stuck, the human method places the next
/// tile.
fn search(board: &Sliding, costs: &Costs, max_width: usize, length: usize, budget: &Budget) -> Option<Path> {
    let (mut board, mut path) = (board.clone(), Path::new());
    loop {
        let part = match Beam::new(&board, costs).run(max_width, length.checked_sub(path.len())?, budget)? {
            Reached::ToGoal(part) => return Some([path, part].concat()),
            Reached::Stuck(part) => part,
        };
        let mut follow = |board: &mut Sliding, part: Path| {
            path.extend(part.into_iter().filter(|&direction| board.slide(direction).is_ok()));
        };
        follow(&mut board, part);
        let by_method = method::next_placing(&board);
        follow(&mut board, by_method);
    }
}

/// This says how far one run of the beam got.
enum Reached {
    ToGoal(Path),
    /// The path leads to the best board that the beam met.
    Stuck(Path),
}

/// This locates the cheapest board so far. Among equals, the earliest wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct BestBoard {
    cost: i32,
    depth: usize,
    place_in_layer: usize,
}

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    cost: i32,
    /// The high bits give the parent's place in its layer, and the two low bits give the direction.
    link: u16,
    gap: u8,
    parents_gap: u8,
}

struct Beam<'a> {
    costs: &'a Costs,
    cells: usize,
    /// For each cell of the gap, this lists the cells whose tiles can slide into it, with the direction's
    /// number.
    sources: Vec<Vec<(u8, u16)>>,
    solved_hash: u64,
    layer: Vec<Node>,
    /// This holds the tiles of each node of the layer.
    boards: Vec<u8>,
    links: Vec<Vec<u16>>,
    seen: Vec<u32>,
}

fn hash_of(tile: u8, cell: usize) -> u64 {
    let mixed = (u64::from(tile) << 8 | cell as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl<'a> Beam<'a> {
    fn new(board: &Sliding, costs: &'a Costs) -> Self {
        let grid = board.grid();
        let sources = (0..grid.cells()).map(|gap| {
            let source =
                |(direction, number): (Direction, u16)| Some((direction.source(grid, gap)? as u8, number));
            Direction::ALL.into_iter().zip(0..).filter_map(source).collect()
        });
        let tiles = || board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP);
        let hash = tiles().fold(0, |hash, (cell, &tile)| hash ^ hash_of(tile, cell));
        Self {
            costs,
            cells: grid.cells(),
            sources: sources.collect(),
            solved_hash: tiles().fold(0, |hash, (_, &tile)| hash ^ hash_of(tile, board.home_of(tile))),
            layer: vec![Node { hash, cost: 0, link: 0, gap: board.gap() as u8, parents_gap: u8::MAX }],
            boards: board.tiles().to_vec(),
            links: Vec::new(),
            seen: vec![0; REMEMBERED_BOARDS],
        }
    }

    fn run(mut self, max_width: usize, length: usize, budget: &Budget) -> Option<Reached> {
        let started = Instant::now();
        let (mut nodes, mut best) = (0, BestBoard::default());
        let (mut children, mut ranking, mut boards) = (Vec::new(), Vec::new(), Vec::new());
        for depth in 0..length {
            if let Some(at) = self.layer.iter().position(|node| node.hash == self.solved_hash) {
                return Some(Reached::ToGoal(self.path_to(depth, at)));
            }
            let (cost, place_in_layer) = self.layer.iter().map(|node| node.cost).zip(0..).min()?;
            best = best.min(BestBoard { cost, depth, place_in_layer });
            if depth > best.depth + MOST_DEPTHS_WITHOUT_GAIN {
                return Some(Reached::Stuck(self.path_to(best.depth, best.place_in_layer)));
            }
            if budget.is_spent() {
                return None;
            }
            nodes += self.layer.len();
            let pace = nodes as f64 / started.elapsed().as_secs_f64();
            let affordable =
                budget.left().map_or(f64::MAX, |left| pace * left.as_secs_f64() / (length - depth) as f64);
            self.list_children(&mut children);
            self.keep_best(&children, (affordable as usize).clamp(FIRST_WIDTH, max_width), &mut ranking);
            self.lay_out(&mut boards);
        }
        None
    }

    fn list_children(&mut self, children: &mut Vec<Node>) {
        children.clear();
        for ((node, tiles), at) in self.layer.iter().zip(self.boards.chunks_exact(self.cells)).zip(0_u16..) {
            let to = usize::from(node.gap);
            for &(gap, direction) in self.sources[to].iter().filter(|(gap, _)| *gap != node.parents_gap) {
                let from = usize::from(gap);
                children.push(Node {
                    hash: node.hash ^ hash_of(tiles[from], from) ^ hash_of(tiles[from], to),
                    cost: node.cost + self.costs.of_slide(tiles, from, to),
                    link: at << 2 | direction,
                    gap,
                    parents_gap: node.gap,
                });
            }
        }
    }

    fn keep_best(&mut self, children: &[Node], width: usize, ranking: &mut Vec<i32>) {
        ranking.clear();
        ranking.extend(children.iter().map(|child| child.cost));
        let worst = if ranking.len() > width { *ranking.select_nth_unstable(width).1 } else { i32::MAX };
        let mut ties = width - ranking.iter().filter(|&&cost| cost < worst).count();
        self.layer.clear();
        for child in children.iter().filter(|child| child.cost <= worst) {
            let slot = &mut self.seen[(child.hash >> 40) as usize % REMEMBERED_BOARDS];
            if *slot != child.hash as u32 && (child.cost < worst || ties > 0) {
                *slot = child.hash as u32;
                ties -= usize::from(child.cost == worst);
                self.layer.push(*child);
            }
        }
        self.links.push(self.layer.iter().map(|node| node.link).collect());
    }

    fn lay_out(&mut self, boards: &mut Vec<u8>) {
        boards.resize(self.layer.len() * self.cells, GAP);
        for (node, tiles) in self.layer.iter().zip(boards.chunks_exact_mut(self.cells)) {
            tiles.copy_from_slice(&self.boards[usize::from(node.link >> 2) * self.cells..][..self.cells]);
            tiles.swap(node.gap.into(), node.parents_gap.into());
        }
        std::mem::swap(&mut self.boards, boards);
    }

    fn path_to(&self, depth: usize, mut at: usize) -> Path {
        let step_back = |links: &Vec<u16>| {
            let link = usize::from(links[at]);
            at = link >> 2;
            Direction::ALL[link & 3]
        };
        let mut path: Path = self.links[..depth].iter().rev().map(step_back).collect();
        path.reverse();
        path
    }
}
