//! Coaches Photo Swap. In the classic form, a swap that sends a tile home is always among the best.

mod beam;
mod joined;
mod shortest;

use games::swap::{Classic, Move, Swap};

use crate::coaching::{Coach, Way};
use crate::review::Judgement;
use crate::{Budget, Par, ParKind, Reason, StarScale, Tip};

pub(crate) fn coach(position: &Swap) -> &dyn Coach {
    match position {
        Swap::Classic(board) => board,
        Swap::Joined(board) => board,
    }
}

impl Coach for Classic {
    fn solve(&self, _: &Budget) -> Way {
        Way { tips: swaps(self).map(|(step, reason)| tip(step, reason)).collect(), is_exact: true }
    }

    fn par_at_once(&self) -> Option<Par> {
        Some(Par { moves: swaps(self).count() as f64, kind: ParKind::Proved })
    }

    fn star_scale(&self) -> StarScale {
        StarScale { three: 1.15, two: 1.6, slack: 1.0 }
    }

    fn judge(&self) -> Judgement {
        let best = swaps(self).next().map(|(step, _)| step.to_string());
        Judgement { distance: swaps(self).count() as f64, is_exact: true, best }
    }
}

fn tip(step @ Move(from, to): Move, reason: Reason) -> Tip {
    let [pieces, targets] = [from, to].map(|cell| Vec::from_iter(u8::try_from(cell + 1)));
    Tip::new(step, reason, pieces, targets)
}

/// Fills the cells in reading order. Each swap splits a cycle, so there are tiles minus cycles of them.
fn swaps(picture: &Classic) -> impl Iterator<Item = (Move, Reason)> {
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
