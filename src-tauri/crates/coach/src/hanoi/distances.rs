//! Finds a tower's distance from the goal, by a formula for the classic three pegs and otherwise from a
//! table.

use std::sync::{Arc, Mutex, PoisonError};

use games::hanoi::{Hanoi, Move, Rule};

use super::strict;

const UNREACHED: u8 = u8::MAX;

/// This is the table for the most discs asked for so far. It also serves fewer, as if the rest lay on the
/// goal.
static FOUR_PEG_TABLE: Mutex<Option<Arc<Vec<u8>>>> = Mutex::new(None);

pub(super) enum Distances {
    ThreePegs,
    StrictRule,
    FourPegs(Arc<Vec<u8>>),
}

impl Distances {
    /// Returns `None` if the distances need a table that is slow to build.
    pub fn at_once(tower: &Hanoi) -> Option<Self> {
        match tower.rule() {
            Rule::Classic => (tower.pegs() == 3).then_some(Self::ThreePegs),
            Rule::Cyclic | Rule::Adjacent => Some(Self::StrictRule),
        }
    }

    pub fn of(tower: &Hanoi) -> Self {
        if let Some(distances) = Self::at_once(tower) {
            return distances;
        }
        let discs = tower.peg_of().len();
        let mut kept = FOUR_PEG_TABLE.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|table| table.len() < 1 << (2 * discs));
        Self::FourPegs(kept.get_or_insert_with(|| Arc::new(four_peg_table(discs))).clone())
    }

    pub fn to_goal(&self, tower: &Hanoi) -> u32 {
        let goal = tower.goal() as u8;
        let largest_first = tower.peg_of().iter().enumerate().rev();
        match self {
            // A disc that is off its target needs all smaller discs on the third peg, and then costs a whole
            // tower's moves.
            Self::ThreePegs => {
                let step = |(target, moves), (disc, &peg): (usize, &u8)| {
                    if peg == target { (target, moves) } else { (3 - peg - target, moves + (1 << disc)) }
                };
                largest_first.fold((goal, 0), step).1
            }
            Self::StrictRule => strict::to_goal(tower),
            // The exclusive or renames the pegs so that the goal is 0.
            Self::FourPegs(table) => {
                table[largest_first.fold(0, |state, (_, &peg)| state << 2 | usize::from(peg ^ goal))].into()
            }
        }
    }

    /// Returns a move on a shortest way, or `None` at the goal.
    pub fn best_move(&self, tower: &Hanoi) -> Option<Move> {
        let distance = self.to_goal(tower);
        let gains = |&step: &Move| {
            let mut after = tower.clone();
            after.apply(step).is_ok() && self.to_goal(&after) < distance
        };
        // Four pegs leave a choice of moves. This prefers what a person does: build towers, and take them
        // apart late.
        let preference = |step: &Move| {
            let [disc, onto] = [step.from, step.to].map(|peg| tower.discs_on(peg).next());
            std::cmp::Reverse((disc.map(|disc| disc + 1) == onto, disc))
        };
        tower.moves().filter(gains).min_by_key(preference)
    }
}

/// Searches breadth first from the goal. A state has two bits for each disc, with the smallest disc lowest.
fn four_peg_table(discs: usize) -> Vec<u8> {
    let low_bits = 0x5555_5555_u32 & ((1 << (2 * discs)) - 1);
    let mut table = vec![UNREACHED; 1 << (2 * discs)];
    table[0] = 0;
    let mut layer = vec![0_u32];
    let mut distance = 0;
    while !layer.is_empty() {
        distance += 1;
        for state in std::mem::take(&mut layer) {
            let tops = [0, 1, 2, 3].map(|peg| {
                let elsewhere = state ^ (low_bits * peg);
                (!(elsewhere | elsewhere >> 1) & low_bits).trailing_zeros()
            });
            // Between two pegs, only the smaller of the two top discs can move.
            for (one, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
                let next = state ^ ((one ^ other) as u32).unbounded_shl(tops[one].min(tops[other]));
                if table[next as usize] == UNREACHED {
                    table[next as usize] = distance;
                    layer.push(next);
                }
            }
        }
    }
    table
}
