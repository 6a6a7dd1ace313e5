//! Computes the mean number of turns for a player who forgets nothing.

use std::sync::LazyLock;

use games::memory::{Memory, PAIRS};

use super::partner;

/// This is indexed by the number of pairs never seen, and then by the number of pairs of which one card is
/// known.
static MEAN_TURNS: LazyLock<Vec<Vec<f64>>> = LazyLock::new(|| {
    let most = usize::from(PAIRS.max);
    let mut table = vec![vec![0.0; most + 1]; most + 1];
    for unseen in 0..=most {
        for halves in usize::from(unseen == 0)..=most - unseen {
            let old = if halves > 0 { halves as f64 * (1.0 + table[unseen][halves - 1]) } else { 0.0 };
            let new = if unseen > 0 {
                2.0 * unseen as f64 * after_new_card(&table, unseen - 1, halves)
            } else {
                0.0
            };
            table[unseen][halves] = (old + new) / (2 * unseen + halves) as f64;
        }
    }
    table
});

/// Returns the mean turns left when a turn's first card shows a pair never seen before. The counts leave that
/// pair out.
fn after_new_card(table: &[Vec<f64>], unseen: usize, halves: usize) -> f64 {
    let lucky = 1.0 + table[unseen][halves];
    let completes_another = halves as f64 * (2.0 + table[unseen][halves]);
    let also_new = if unseen > 0 { 2.0 * unseen as f64 * (1.0 + table[unseen - 1][halves + 2]) } else { 0.0 };
    (lucky + completes_another + also_new) / (2 * unseen + halves + 1) as f64
}

/// Returns the mean number of turns left for a player who forgets nothing.
pub(super) fn mean_turns(cards: &Memory) -> f64 {
    let known: Vec<_> = cards.knowledge().collect();
    let seen = known.iter().filter(|(_, pair)| pair.is_some()).count();
    let whole = known.iter().filter(|&&(card, _)| partner(&known, card).is_some()).count() / 2;
    let halves = seen - 2 * whole;
    let unseen = known.len() / 2 - whole - halves;
    whole as f64
        + match cards.first_card() {
            Some(first) if partner(&known, first).is_none() => {
                after_new_card(&MEAN_TURNS, unseen, halves - 1)
            }
            _ => MEAN_TURNS[unseen][halves],
        }
}
