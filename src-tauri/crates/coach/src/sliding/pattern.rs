//! Builds and reads a pattern database, which gives the fewest slides of a few chosen tiles that bring them
//! home.
//!
//! A slide changes the distance by exactly one, so a single bit, the distance's second lowest, tells whether it
//! rose or fell.

use std::sync::Arc;

use super::order::{count_orders, rank};
use super::space::{Cells, Space, each_cell};

/// A placing packs the cells of a pattern's tiles, their order, and the two low bits of their distance from
/// home.
#[derive(Debug, Clone, Copy)]
pub(super) struct Placing(u32);

impl Placing {
    pub const BLANK: Self = Self(0);
    /// The distance is in the top two bits, so a carry out of them is simply lost.
    const DISTANCE_SHIFT: u32 = 30;

    fn new(occupied: Cells, order: u16, distance: u32) -> Self {
        Self(u32::from(occupied) | u32::from(order) << Cells::BITS | distance << Self::DISTANCE_SHIFT)
    }

    fn occupied(self) -> Cells {
        self.0 as Cells
    }

    fn order(self) -> u16 {
        (self.0 >> Cells::BITS) as u16 & 0x3fff
    }

    fn distance(self) -> u32 {
        self.0 >> Self::DISTANCE_SHIFT
    }

    /// Corrects a placing from [`Pattern::slide`] by its word of the table, and says whether the distance fell.
    #[inline(always)]
    pub fn settle(&mut self, word: u64) -> bool {
        let has_fallen = bit(word, self.order()) ^ self.distance() >> 1;
        self.0 ^= (2 * has_fallen) << Self::DISTANCE_SHIFT;
        has_fallen == 1
    }
}

fn bit(word: u64, order: u16) -> u32 {
    (word >> (order % 64)) as u32 & 1
}

pub(super) struct Pattern {
    pub space: Arc<Space>,
    pub homes: Cells,
    /// The table has one bit for each state of the space.
    pub bits: Vec<u64>,
}

impl Pattern {
    /// Searches breadth first from the goal, a block at a time. Returns `None` as soon as `is_wanted` says
    /// no.
    pub fn build(space: Arc<Space>, homes: Cells, is_wanted: impl Fn() -> bool) -> Option<Self> {
        let words = space.words_a_block;
        // Until a state is done, its bit says that it has been reached; afterwards it is the answer.
        let mut bits = vec![0_u64; space.words()];
        let mut done = vec![0_u64; bits.len()];
        bits[space.block(homes, space.grid.cells() - 1) * words] = 1;

        // A slide moves one tile to the other colour of a chessboard, so layers alternate between two sets of blocks.
        let parity =
            |cells| each_cell(cells).map(|cell| super::steps(space.grid, cell, 0)).sum::<usize>() % 2;
        let mut sides = [Vec::new(), Vec::new()];
        (0..space.blocks.len()).for_each(|block| sides[parity(space.blocks[block].0 ^ homes)].push(block));

        let reorderings = spell_out_reorderings(&space);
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
                for (from, to) in space.exits(block) {
                    let slide = space.slide(space.blocks[block].0, from, to);
                    let (before, after) = slide.places;
                    if before != after {
                        let reordering = &reorderings[before * space.tiles + after][..];
                        scattered[..words].fill(0);
                        scatter(&orders, reordering, &mut scattered);
                    }
                    let reached = if before == after { &layer[..] } else { &scattered[..words] };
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

    /// Returns the placing after the tile at `from` slides into the gap at `to`, assuming that the distance
    /// rose. The word that [`Placing::settle`] needs is returned unread, so that the caller can fetch many at
    /// once.
    #[inline(always)]
    pub fn slide(&self, before: Placing, from: usize, to: usize) -> (Placing, &u64) {
        let slide = self.space.slide(before.occupied(), from, to);
        let order = self.space.reorderings.moved(before.order(), slide.places.0, slide.places.1);
        let after = Placing::new(slide.occupied, order, before.distance() + 1);
        (after, &self.bits[slide.first_word + usize::from(order / 64)])
    }

    /// Returns a board's placing and its whole distance, which it finds by walking down to the goal. `homes`
    /// gives the home of the tile in each cell.
    pub fn place(&self, homes: &[usize], gap: usize) -> (Placing, u8) {
        let space = &self.space;
        let own = (0..homes.len()).filter(|&cell| self.homes >> homes[cell] & 1 == 1);
        let (cells, order): (Vec<usize>, Vec<usize>) = own.map(|cell| (cell, homes[cell])).unzip();
        let (occupied, order) = (cells.iter().fold(0, |all, cell| all | 1 << cell), rank(&order));
        let steps: usize = cells.iter().map(|&cell| super::steps(space.grid, cell, homes[cell])).sum();
        let word = self.bits[space.block(occupied, gap) * space.words_a_block + usize::from(order / 64)];
        let start = Placing::new(occupied, order, bit(word, order) << 1 | steps as u32 & 1);

        let downhill = |&(here, gap): &(Placing, usize)| {
            space.exits(space.block(here.occupied(), gap)).find_map(|(from, to)| {
                let (mut next, &word) = self.slide(here, from, to);
                next.settle(word).then_some((next, from))
            })
        };
        (start, std::iter::successors(Some((start, gap)), downhill).count() as u8 - 1)
    }
}

/// Tabulates the new order by a tile's places before and after, and then by the old order. The build reads it
/// in sequence.
fn spell_out_reorderings(space: &Space) -> Vec<Vec<u16>> {
    let moved = |pair, order| space.reorderings.moved(order as u16, pair / space.tiles, pair % space.tiles);
    let row = |pair| (0..count_orders(space.tiles)).map(|order| moved(pair, order)).collect();
    (0..space.tiles * space.tiles).map(row).collect()
}

/// Sets the bit that each of the orders turns into.
fn scatter(orders: &[u16], reordering: &[u16], words: &mut [u64; 128]) {
    let mut set = |order: u16| {
        let order = usize::from(reordering[usize::from(order)]);
        words[order / 64 % 128] |= 1 << (order % 64);
    };
    // Neighbouring orders land in the same word and would stall each other, so four distant runs are
    // interleaved.
    let quarter = orders.len() / 4;
    let [first, second, third, fourth] = [0, 1, 2, 3].map(|run| &orders[run * quarter..][..quarter]);
    for at in 0..quarter {
        [first[at], second[at], third[at], fourth[at]].into_iter().for_each(&mut set);
    }
    orders[4 * quarter..].iter().copied().for_each(set);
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
