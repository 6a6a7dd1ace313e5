//! Photo Swap: a swap that sends a tile home is always among the best.

use games::swap::{Move, Swap};

use crate::{Reason, Tip};

pub(crate) fn solve(picture: &Swap) -> Vec<Tip> {
    swaps(picture)
        .map(|(step @ Move(from, to), reason)| {
            let [from, to] = [from, to].map(|cell| cell as u8 + 1);
            Tip { notation: step.to_string(), reason, pieces: vec![from], targets: vec![to] }
        })
        .collect()
}

/// Fills the cells in reading order. Each swap splits a cycle, so there are tiles minus cycles of them.
pub(crate) fn swaps(picture: &Swap) -> impl Iterator<Item = (Move, Reason)> {
    let mut homes: Vec<usize> = picture.homes().collect();
    let mut places = vec![0; homes.len()];
    homes.iter().enumerate().for_each(|(cell, &home)| places[home] = cell);
    (0..homes.len()).filter_map(move |cell| {
        let (from, displaced) = (places[cell], homes[cell]);
        homes[from] = displaced;
        places[displaced] = from;
        let reason = if displaced == from { Reason::SwapBothHome } else { Reason::SwapOneHome };
        (from != cell).then_some((Move(from, cell), reason))
    })
}
