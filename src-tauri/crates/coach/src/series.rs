//! Coaches a relay or a marathon, board by board.

use games::{Position, Series};

use crate::coaching::{Coach, Way, coach};
use crate::review::Judgement;
use crate::{Budget, Mark, Par, ParKind, StarScale, Tip};

fn current(series: &Series) -> &dyn Coach {
    coach(series.left().next().expect("a series always has a board in play"))
}

fn joined(ways: impl Iterator<Item = Way>) -> Way {
    ways.fold(Way { tips: Vec::new(), is_exact: true }, |mut all, way| {
        all.tips.extend(way.tips);
        Way { is_exact: all.is_exact && way.is_exact, ..all }
    })
}

/// Pairs each board with the moves that were played on it.
fn legs<'a, T: AsRef<str>>(
    series: &'a Series,
    mut moves: &'a [T],
) -> impl Iterator<Item = (&'a Position, &'a [T])> {
    series.left().map(move |start| {
        let mut board = start.clone();
        let last =
            moves.iter().position(|notation| board.play(notation.as_ref()).is_ok() && board.is_solved());
        let own;
        (own, moves) = moves.split_at(last.map_or(moves.len(), |last| last + 1));
        (start, own)
    })
}

impl Coach for Series {
    fn solve(&self, budget: &Budget) -> Way {
        let shares = (1..=self.left().count()).rev().map(|left| 1.0 / left as f32);
        joined(self.left().zip(shares).map(|(board, share)| coach(board).solve(&budget.share(share))))
    }

    fn explain(&self, moves: &[&str], is_exact: bool) -> Option<Vec<Tip>> {
        let tips = legs(self, moves).map(|(board, moves)| coach(board).explain(moves, is_exact));
        Some(tips.collect::<Option<Vec<_>>>()?.concat())
    }

    fn par_at_once(&self) -> Option<Par> {
        let moves = self.left().map(|board| Some(coach(board).par_at_once()?.moves)).sum::<Option<f64>>()?;
        Some(Par { moves, kind: ParKind::Proved })
    }

    fn star_scale(&self) -> StarScale {
        current(self).star_scale()
    }

    fn judge(&self) -> Judgement {
        current(self).judge()
    }

    fn has_lessons(&self) -> bool {
        current(self).has_lessons()
    }

    fn teach(&self) -> Option<Way> {
        Some(joined(self.left().map(|board| coach(board).teach()).collect::<Option<Vec<_>>>()?.into_iter()))
    }

    fn prepare(&self, budget: &Budget) {
        self.left().for_each(|board| coach(board).prepare(budget));
    }

    fn stage_ends(&self, moves: &[String]) -> Vec<usize> {
        let mut played = 0;
        let end = |(_, own): (_, &[String])| {
            played += own.len();
            played
        };
        legs(self, moves).map(end).collect()
    }

    /// Distances are from the goal of the board in play.
    fn review(&self, _: &Position, moves: &[String], budget: &Budget, report: &mut dyn FnMut(Mark)) {
        let mut played = 0;
        for (board, own) in legs(self, moves) {
            // A board's last position is the next one's first.
            let is_shown = |step| step < own.len() || played + step == moves.len();
            coach(board).review(board, own, budget, &mut |mark| {
                if is_shown(mark.step) {
                    report(Mark { step: played + mark.step, ..mark });
                }
            });
            played += own.len();
        }
    }
}
