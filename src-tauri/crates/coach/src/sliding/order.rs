//! Numbers the orders of a few tiles, and finds how that number changes when one tile passes others.

/// A table for eight tiles would take 150 MB.
pub(super) const MAX_TILES: usize = 7;

pub(super) fn count_orders(items: usize) -> usize {
    (1..=items).product()
}

/// Numbers an order among all orders of its items. Each item gives a digit, which counts the smaller items
/// after it.
pub(super) fn rank(order: &[usize]) -> u16 {
    let smaller_later = |at: usize| order[at..].iter().filter(|&&later| later < order[at]).count();
    (0..order.len()).fold(0, |rank, at| rank * (order.len() - at) + smaller_later(at)) as u16
}

fn unrank(mut rank: usize, items: usize) -> Vec<usize> {
    let mut left: Vec<usize> = (0..items).collect();
    let take = |after: usize| {
        let item = left.remove(rank / count_orders(after));
        rank %= count_orders(after);
        item
    };
    (0..items).rev().map(take).collect()
}

/// This extracts the digits of a rank between two places.
#[derive(Clone, Copy, Default)]
struct Digits {
    /// Multiplying by this makes a rank a fraction of 2^32, so that the earlier digits overflow and are lost.
    scale: u32,
    values: u16,
    first_change: u16,
}

/// Moving a tile changes only the digits that it passes, and depends on no others. So one table indexed by
/// those digits serves all orders, and is small enough to stay in a core's first cache.
pub(super) struct Reorderings {
    /// This is indexed by the tile's places before and after the move.
    digits: [[Digits; MAX_TILES + 1]; MAX_TILES + 1],
    /// These are the amounts to add to the rank.
    changes: Vec<i16>,
}

impl Reorderings {
    pub fn new(tiles: usize) -> Self {
        let mut all = Self { digits: Default::default(), changes: vec![0] };
        let pairs = (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to)));
        for (from, to) in pairs.filter(|(from, to)| from != to) {
            let (period, step) = (count_orders(tiles - from.min(to)), count_orders(tiles - 1 - from.max(to)));
            all.digits[from][to] = Digits {
                scale: (1_u64 << 32).div_ceil(period as u64) as u32,
                values: (period / step) as u16,
                first_change: all.changes.len() as u16,
            };
            all.changes.extend((0..period).step_by(step).map(|before| {
                let mut order = unrank(before, tiles);
                let tile = order.remove(from);
                order.insert(to, tile);
                rank(&order) as i16 - before as i16
            }));
        }
        all
    }

    /// Returns the rank after the tile in place `from` has gone to place `to`.
    #[inline(always)]
    pub fn moved(&self, rank: u16, from: usize, to: usize) -> u16 {
        let digits = self.digits[from][to];
        let value = (u64::from(u32::from(rank).wrapping_mul(digits.scale)) * u64::from(digits.values)) >> 32;
        rank.wrapping_add_signed(self.changes[usize::from(digits.first_change) + value as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_table_is_right_for_every_order() {
        for tiles in 1..=MAX_TILES {
            let reorderings = Reorderings::new(tiles);
            for before in 0..count_orders(tiles) {
                for (from, to) in (0..tiles * tiles).map(|pair| (pair / tiles, pair % tiles)) {
                    let mut order = unrank(before, tiles);
                    let tile = order.remove(from);
                    order.insert(to, tile);
                    assert_eq!(reorderings.moved(before as u16, from, to), rank(&order));
                }
            }
        }
    }
}
