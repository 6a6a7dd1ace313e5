//! A pattern database: the fewest slides of a few chosen tiles that bring them home, the others being free.
//!
//! A state is the cells that the tiles occupy, the region that the gap is shut in, and the tiles' order.
//! Cells and region make a *block*, in which each order is one bit. A slide changes the distance by exactly
//! one, so a single bit, the distance's second lowest, tells whether it rose or fell.

use std::sync::Arc;

use games::Grid;
use games::sliding::Direction;

pub(super) const MAX_CELLS: usize = 16;
/// Eight would take 150 MB.
pub(super) const MAX_TILES: usize = 7;

/// One bit a cell.
type Cells = u16;

fn neighbours(grid: Grid, cell: usize) -> impl Iterator<Item = usize> {
    Direction::ALL.into_iter().filter_map(move |direction| direction.source(grid, cell))
}

fn each_cell(cells: Cells) -> impl Iterator<Item = usize> {
    (0..MAX_CELLS).filter(move |cell| cells >> cell & 1 == 1)
}

/// The number of an order among all orders of its items.
fn rank(order: &[usize]) -> u16 {
    let smaller_later = |at: usize| order[at..].iter().filter(|&&later| later < order[at]).count();
    (0..order.len()).fold(0, |rank, at| rank * (order.len() - at) + smaller_later(at)) as u16
}

fn unrank(mut rank: usize, items: usize) -> Vec<usize> {
    let mut left: Vec<usize> = (0..items).collect();
    let take = |after: usize| {
        let orders: usize = (1..=after).product();
        let item = left.remove(rank / orders);
        rank %= orders;
        item
    };
    (0..items).rev().map(take).collect()
}

/// The states of some number of tiles on a grid, and the slides between them.
pub(super) struct Space {
    grid: Grid,
    orders: usize,
    words_a_block: usize,
    /// By occupied cells, then by cell: the place of its tile in the order, or the block if the gap is there.
    lookup: Box<[[u16; MAX_CELLS]; 1 << MAX_CELLS]>,
    /// The occupied cells and the gap's region.
    blocks: Vec<(Cells, Cells)>,
    /// By a tile's place before and after a slide, then by order: the new order.
    reorderings: Vec<u16>,
}

impl Space {
    pub fn new(grid: Grid, tiles: usize) -> Self {
        let mut lookup = vec![[0; MAX_CELLS]; 1 << MAX_CELLS];
        let mut blocks = Vec::new();
        let all = ((1_u32 << grid.cells()) - 1) as Cells;
        for occupied in (0..=all).filter(|cells| cells.count_ones() as usize == tiles) {
            let entry = &mut lookup[usize::from(occupied)];
            each_cell(occupied).zip(0..).for_each(|(cell, place)| entry[cell] = place);
            let mut free = all & !occupied;
            while free != 0 {
                let (mut region, mut edge) = (0, vec![free.trailing_zeros() as usize]);
                while let Some(cell) = edge.pop() {
                    region |= 1 << cell;
                    free &= !region;
                    entry[cell] = u16::try_from(blocks.len()).expect("no grid has so many blocks");
                    edge.extend(neighbours(grid, cell).filter(|next| free >> next & 1 == 1));
                }
                blocks.push((occupied, region));
            }
        }

        let orders: usize = (1..=tiles).product();
        let mut reorderings = vec![0; MAX_TILES * MAX_TILES * orders];
        for before in 0..orders {
            let order = unrank(before, tiles);
            for (from, to) in (0..tiles * tiles).map(|pair| (pair / tiles, pair % tiles)) {
                let mut after = order.clone();
                let tile = after.remove(from);
                after.insert(to, tile);
                reorderings[(from * MAX_TILES + to) * orders + before] = rank(&after);
            }
        }
        let lookup = lookup.try_into().expect("it has an entry for every set of cells");
        Self { grid, orders, words_a_block: orders.div_ceil(64), lookup, blocks, reorderings }
    }

    #[inline(always)]
    fn slide(&self, occupied: Cells, from: usize, to: usize) -> Slide {
        let (from, to) = (from % MAX_CELLS, to % MAX_CELLS);
        let after = occupied ^ (1 << from | 1 << to);
        let [old, new] = [occupied, after].map(|cells| &self.lookup[usize::from(cells)]);
        Slide {
            occupied: after,
            first_word: usize::from(new[from]) * self.words_a_block,
            reordering: (usize::from(old[from]) * MAX_TILES + usize::from(new[to])) * self.orders,
            keeps_order: old[from] == new[to],
        }
    }

    /// Each cell whose tile can slide into the region, with where it goes.
    fn exits(&self, occupied: Cells, region: Cells) -> impl Iterator<Item = (usize, usize)> {
        each_cell(region).flat_map(move |to| {
            neighbours(self.grid, to)
                .filter(move |from| occupied >> from & 1 == 1)
                .map(move |from| (from, to))
        })
    }
}

struct Slide {
    occupied: Cells,
    first_word: usize,
    reordering: usize,
    keeps_order: bool,
}

/// Where a pattern's tiles are, and how far that is from home.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Placing {
    occupied: Cells,
    order: u16,
    pub distance: u8,
}

pub(super) struct Pattern {
    space: Arc<Space>,
    homes: Cells,
    bits: Vec<u64>,
}

impl Pattern {
    /// Breadth first from the goal, a block at a time. None once it is no longer wanted.
    pub fn build(space: Arc<Space>, homes: &[usize], is_wanted: impl Fn() -> bool) -> Option<Self> {
        let homes = homes.iter().fold(0, |cells, home| cells | 1 << home);
        let words = space.words_a_block;
        // Until a state is done, its bit says that it has been reached; afterwards it is the answer.
        let mut bits = vec![0_u64; space.blocks.len() * words];
        let mut done = vec![0_u64; bits.len()];
        bits[usize::from(space.lookup[usize::from(homes)][space.grid.cells() - 1]) * words] = 1;

        // A slide moves one tile to the other colour of a chessboard, so layers alternate between two sets of blocks.
        let parity =
            |cells| each_cell(cells).map(|cell| super::steps(space.grid, cell, 0)).sum::<usize>() % 2;
        let mut sides = [Vec::new(), Vec::new()];
        (0..space.blocks.len()).for_each(|block| sides[parity(space.blocks[block].0 ^ homes)].push(block));

        let (mut layer, mut orders) = (vec![0; words], Vec::new());
        let mut scattered = [0_u64; 128];
        for distance in 0_usize.. {
            is_wanted().then_some(())?;
            let mut is_last = true;
            for &block in &sides[distance % 2] {
                let range = block * words..(block + 1) * words;
                let erased = if distance & 2 == 0 { u64::MAX } else { 0 };
                for ((new, bits), done) in
                    layer.iter_mut().zip(&mut bits[range.clone()]).zip(&mut done[range])
                {
                    *new = *bits & !*done;
                    *done |= *new;
                    *bits &= !(*new & erased);
                }
                list_bits(&layer, &mut orders);
                if orders.is_empty() {
                    continue;
                }
                is_last = false;
                let (occupied, region) = space.blocks[block];
                for (from, to) in space.exits(occupied, region) {
                    let slide = space.slide(occupied, from, to);
                    if !slide.keeps_order {
                        let reordering = &space.reorderings[slide.reordering..][..space.orders];
                        scattered[..words].fill(0);
                        for &order in &orders {
                            let order = usize::from(reordering[usize::from(order)]);
                            scattered[order / 64 % 128] |= 1 << (order % 64);
                        }
                    }
                    let reached = if slide.keeps_order { &layer[..] } else { &scattered[..words] };
                    let targets = bits[slide.first_word..].iter_mut().zip(&done[slide.first_word..]);
                    targets.zip(reached).for_each(|((bits, done), reached)| *bits |= reached & !done);
                }
            }
            if is_last {
                break;
            }
        }
        Some(Self { space, homes, bits })
    }

    fn bit(&self, first_word: usize, order: u16) -> u8 {
        (self.bits[first_word + usize::from(order / 64)] >> (order % 64)) as u8 & 1
    }

    /// After the tile at `from` slides into the gap at `to`.
    #[inline(always)]
    pub fn slide(&self, before: Placing, from: usize, to: usize) -> Placing {
        let slide = self.space.slide(before.occupied, from, to);
        let order = self.space.reorderings[slide.reordering + usize::from(before.order)];
        let risen = before.distance.wrapping_add(1);
        let has_fallen = (risen >> 1 ^ self.bit(slide.first_word, order)) & 1;
        Placing { occupied: slide.occupied, order, distance: risen.wrapping_sub(2 * has_fallen) }
    }

    /// `homes` has the home of the tile in each cell. The table holds only changes, so this walks down to the goal.
    pub fn place(&self, homes: &[usize], gap: usize) -> Placing {
        let space = &self.space;
        let own = (0..homes.len()).filter(|&cell| self.homes >> homes[cell] & 1 == 1);
        let (cells, order): (Vec<usize>, Vec<usize>) = own.map(|cell| (cell, homes[cell])).unzip();
        let (occupied, order) = (cells.iter().fold(0, |all, cell| all | 1 << cell), rank(&order));
        let block = |occupied: Cells, gap: usize| usize::from(space.lookup[usize::from(occupied)][gap]);
        let parity =
            cells.iter().map(|&cell| super::steps(space.grid, cell, homes[cell])).sum::<usize>() as u8 & 1;
        let low_bits = self.bit(block(occupied, gap) * space.words_a_block, order) << 1 | parity;

        // Only the two low bits matter on the way, so any large multiple of four will do for the rest.
        let start = Placing { occupied, order, distance: 200 + low_bits };
        let downhill = |&(here, gap): &(Placing, usize)| {
            let exits = space.exits(here.occupied, space.blocks[block(here.occupied, gap)].1);
            exits
                .map(|(from, to)| (self.slide(here, from, to), from))
                .find(|(next, _)| next.distance < here.distance)
        };
        Placing { distance: std::iter::successors(Some((start, gap)), downhill).count() as u8 - 1, ..start }
    }
}

fn list_bits(words: &[u64], list: &mut Vec<u16>) {
    list.clear();
    for (first, &word) in (0..).step_by(64).zip(words) {
        let mut word = word;
        list.extend((0..word.count_ones()).map(|_| {
            let bit = word.trailing_zeros() as u16;
            word &= word - 1;
            first + bit
        }));
    }
}
