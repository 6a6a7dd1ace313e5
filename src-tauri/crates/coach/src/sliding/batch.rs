//! Expands many positions of the exact search at once.
//!
//! A look-up in the tables misses the CPU's cache, and whether its slide is kept cannot be predicted. So each
//! stage is a short loop over the whole batch that does not branch on what it reads, and the misses overlap.

use std::ops::Range;

use super::node::{Node, Root, Tiles};
use super::pattern::Placing;

/// Larger batches overlap more misses, but go on for longer past the first solution.
pub(super) const BATCH: usize = 192;
/// The table of positions already met is small enough to stay in a core's own cache.
const REMEMBERED_POSITIONS: usize = 1 << 13;
/// Sorting treats all positions with more spare moves than this as equal.
const MOST_SPARE: usize = 31;

/// A trial is a candidate slide, with the bounds that the views have given it so far.
#[derive(Clone, Copy)]
struct Trial<const VIEWS: usize> {
    placings: [Placing; VIEWS],
    bounds: [u8; VIEWS],
    parent: u16,
    from: u8,
    home: u8,
}

impl<const VIEWS: usize> Trial<VIEWS> {
    const BLANK: Self =
        Self { placings: [Placing::BLANK; VIEWS], bounds: [0; VIEWS], parent: 0, from: 0, home: 0 };

    /// A lower key is likelier to lead to a solution. The view with the larger bound counts twice.
    fn sort_key(&self, left: u8) -> usize {
        let spare = self.bounds.map(|bound| usize::from(left - bound) / 2);
        MOST_SPARE.saturating_sub(spare.iter().sum::<usize>() + spare[0].min(spare[VIEWS - 1]))
    }
}

pub(super) struct Expander<'a, const VIEWS: usize> {
    root: &'a Root<'a, VIEWS>,
    trials: Vec<Trial<VIEWS>>,
    /// Each entry records a position already met: the bits of its hash that the slot does not give, and the
    /// moves that were left.
    seen: Vec<u64>,
    // The remaining fields are buffers that carry a batch from one stage to the next.
    addresses: Vec<&'a u64>,
    words: Vec<u64>,
    sorted: Vec<Trial<VIEWS>>,
}

impl<'a, const VIEWS: usize> Expander<'a, VIEWS> {
    pub fn new(root: &'a Root<'a, VIEWS>) -> Self {
        Self {
            root,
            trials: Vec::new(),
            seen: vec![0; REMEMBERED_POSITIONS],
            addresses: Vec::new(),
            words: Vec::new(),
            sorted: Vec::new(),
        }
    }

    /// Fills `children` with the new positions that might be solved in `left` more moves, the most promising
    /// batch first.
    pub fn expand(
        &mut self,
        nodes: &[Node<VIEWS>],
        batch: Range<usize>,
        left: u8,
        children: &mut Vec<Node<VIEWS>>,
    ) {
        self.list_slides(nodes, batch);
        for view in 0..VIEWS {
            self.look_up(view, nodes);
            self.keep_within(view, left);
        }
        self.keep_new(nodes, left);
        if self.trials.len() > BATCH {
            self.sort(left);
        }
        self.make_children(nodes, children);
    }

    fn list_slides(&mut self, nodes: &[Node<VIEWS>], batch: Range<usize>) {
        self.trials.resize(4 * batch.len(), Trial::BLANK);
        let (trials, mut count) = (&mut self.trials[..], 0);
        for (node, parent) in nodes[batch.clone()].iter().zip(batch) {
            let sources = self.root.sources(node);
            for (trial, from) in trials[count..count + 4].iter_mut().zip(sources.cells) {
                (trial.parent, trial.from, trial.bounds) = (parent as u16, from, node.bounds);
            }
            count += usize::from(sources.count);
        }
        self.trials.truncate(count);
    }

    #[inline(never)]
    fn look_up(&mut self, view_number: usize, nodes: &[Node<VIEWS>]) {
        let view = &self.root.views[view_number];
        self.addresses.resize(self.trials.len(), &0);
        for (trial, address) in self.trials.iter_mut().zip(&mut self.addresses) {
            let node = &nodes[usize::from(trial.parent)];
            trial.home = node.tiles.home_at(trial.from);
            let (number, pattern) = view.pattern_of(trial.home);
            (trial.placings[view_number], *address) = pattern.slide(
                node.placings[view_number][number],
                view.image(trial.from),
                view.image(node.gap),
            );
        }
        self.words.clear();
        self.words.extend(self.addresses.iter().copied());
    }

    fn keep_within(&mut self, view: usize, left: u8) {
        let (trials, mut kept) = (&mut self.trials[..], 0);
        for (at, &word) in self.words.iter().enumerate() {
            let mut placing = trials[at].placings[view];
            let bound = trials[at].bounds[view] + 1 - 2 * u8::from(placing.settle(word));
            trials[kept] = trials[at];
            (trials[kept].placings[view], trials[kept].bounds[view]) = (placing, bound);
            kept += usize::from(bound <= left);
        }
        self.trials.truncate(kept);
    }

    fn keep_new(&mut self, nodes: &[Node<VIEWS>], left: u8) {
        const SLOT_BITS: u32 = REMEMBERED_POSITIONS.ilog2();
        let (trials, mut kept) = (&mut self.trials[..], 0);
        for at in 0..trials.len() {
            let node = &nodes[usize::from(trials[at].parent)];
            let Tiles(tiles) = node.tiles.slid(trials[at].from, node.gap);
            // The factor is odd, so no two positions share a hash.
            let hash = tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let entry = hash << SLOT_BITS | (u64::from(left) + 1);
            let earlier =
                std::mem::replace(&mut self.seen[(hash >> (u64::BITS - SLOT_BITS)) as usize], entry);
            // The difference is this small only for the same position, met with at least as many moves left.
            let is_seen = earlier.wrapping_sub(entry) <= u8::MAX.into();
            trials[kept] = trials[at];
            kept += usize::from(!is_seen);
        }
        self.trials.truncate(kept);
    }

    /// Puts low bounds first. The last pass ends at its first solution, which is likelier to lie behind them.
    fn sort(&mut self, left: u8) {
        let mut places = [0; MOST_SPARE + 1];
        self.trials.iter().for_each(|trial| places[trial.sort_key(left)] += 1);
        places.iter_mut().fold(0, |first, place| first + std::mem::replace(place, first));
        self.sorted.resize(self.trials.len(), Trial::BLANK);
        for trial in &self.trials {
            let place = &mut places[trial.sort_key(left)];
            self.sorted[*place] = *trial;
            *place += 1;
        }
        std::mem::swap(&mut self.trials, &mut self.sorted);
    }

    fn make_children(&self, nodes: &[Node<VIEWS>], children: &mut Vec<Node<VIEWS>>) {
        children.clear();
        children.extend(self.trials.iter().map(|trial| nodes[usize::from(trial.parent)]));
        for (child, trial) in children.iter_mut().zip(&self.trials) {
            child.tiles = child.tiles.slid(trial.from, child.gap);
            (child.came_from, child.gap) = (child.gap, trial.from);
            (child.bounds, child.parent) = (trial.bounds, trial.parent);
            for (number, view) in self.root.views.iter().enumerate() {
                child.placings[number][view.pattern_of(trial.home).0] = trial.placings[number];
            }
        }
    }
}
