//! Finds a handful of pieces that could fill a gap, as a friend would: by their shape and their colours.

use std::cmp::Reverse;

use games::jigsaw::{Jigsaw, Point, Side};
use image::RgbImage;

use crate::looks::SAMPLES;
use crate::{Print, Puzzle};

const HANDFUL: usize = 6;
/// If fewer pieces than this have the right shape, the nearest others are added, or the answer would be given away.
const FEWEST: usize = 3;

impl Puzzle {
    /// The gap is where `piece` would lie at this offset. The answer is among the pieces, which are in the tray's order.
    /// Gives none if that is no gap.
    pub fn candidates(
        &self,
        print: Print,
        jigsaw: &Jigsaw,
        piece: usize,
        offset: Point,
    ) -> Option<Vec<usize>> {
        let is_built = |piece: usize| jigsaw.upright_offset(piece) == Some(offset);
        if piece >= self.grid.cells() || is_built(piece) {
            return None;
        }
        let sampled = print.scaled(self.grid, (SAMPLES, SAMPLES));
        let (wanted, neighbours) = (self.die.sides(piece), self.grid.clockwise_neighbours(piece));
        let built = neighbours.map(|neighbour| neighbour.filter(|&neighbour| is_built(neighbour)));
        let misfit = |other: usize, turns: usize| {
            let (sides, mut wrong_sides, mut difference) = (self.die.sides(other), 0, 0);
            for (side, own) in (0..4).map(|side| (side, (side + 4 - turns) % 4)) {
                let is_known = built[side].is_some() || [wanted[side], sides[own]].contains(&Side::Straight);
                wrong_sides += usize::from(is_known && sides[own] != wanted[side]);
                if let Some(neighbour) = built[side] {
                    difference +=
                        self.difference(sampled.pixels(), (other, own), (neighbour, (side + 2) % 4));
                }
            }
            (wrong_sides, difference)
        };
        let best_misfit =
            |other| (0..if self.has_rotation { 4 } else { 1 }).map(|turns| misfit(other, turns)).min();
        let loose = (0..self.grid.cells())
            .filter(|&other| other != piece && !is_built(other) && !jigsaw.is_fixed(other));
        // Ties go by the shuffled rank, since the pieces' numbers would tell where they belong.
        let mut others: Vec<_> =
            loose.filter_map(|other| Some((best_misfit(other)?, jigsaw.rank(other), other))).collect();
        others.sort_unstable();
        let fitting = others.iter().filter(|((wrong_sides, _), ..)| *wrong_sides == 0).count();
        let decoys = others.into_iter().take(fitting.clamp(FEWEST - 1, HANDFUL - 1)).map(|(.., other)| other);
        let mut handful: Vec<usize> = decoys.chain([piece]).collect();
        handful.sort_by_key(|&piece| (Reverse(jigsaw.rank(piece)), piece));
        Some(handful)
    }

    /// Sums the differences in colour along two pieces' sides, when they lie against each other.
    fn difference(&self, sampled: &RgbImage, one: (usize, usize), other: (usize, usize)) -> u32 {
        let last = SAMPLES - 1;
        let along = |(piece, side): (usize, usize), step: u32| {
            self.sample(
                sampled,
                piece,
                [[step, 0], [last, step], [last - step, last], [0, last - step]][side],
            )
        };
        let levels =
            (0..SAMPLES).flat_map(|step| along(one, step).into_iter().zip(along(other, last - step)));
        levels.map(|(one, other)| u32::from(one.abs_diff(other))).sum()
    }
}
