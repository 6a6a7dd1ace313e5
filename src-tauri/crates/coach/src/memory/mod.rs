//! Coaches Memory and plays the computer's side, using only the cards that have been seen.

mod mean;

use games::memory::{Memory, Skill};
use games::{Game, Position};

use self::mean::mean_turns;
use crate::coaching::{Coach, Expectation, Way};
use crate::review::Judgement;
use crate::{Budget, Mark, Par, ParKind, Reason, Slip, StarScale, Tip};

/// This lists the unmatched cards, each with its pair if that is known.
type Knowledge = [(usize, Option<u8>)];

impl Coach for Memory {
    fn solve(&self, _: &Budget) -> Way {
        Way { tips: solve(self), is_exact: false }
    }

    fn par_at_once(&self) -> Option<Par> {
        Some(Par { moves: mean_turns(self), kind: ParKind::Mean })
    }

    fn star_scale(&self) -> StarScale {
        StarScale { three: 1.35, two: 2.0, slack: 1.0 }
    }

    fn judge(&self) -> Judgement {
        let best = choose(&self.knowledge().collect::<Vec<_>>(), self.first_card(), |_| 0);
        Judgement {
            distance: mean_turns(self),
            is_exact: false,
            best: best.map(|(card, _)| (card + 1).to_string()),
        }
    }

    fn review(&self, _: &Position, moves: &[String], _: &Budget, report: &mut dyn FnMut(Mark)) {
        let mut cards = self.clone();
        for (step, notation) in moves.iter().enumerate() {
            let Judgement { distance, best, .. } = cards.judge();
            let mark = Mark::new(step, Some(distance), false);
            report(match notation.parse().ok().and_then(|card: usize| slip(&cards, card.checked_sub(1)?)) {
                Some(slip) => mark.slipped(slip, best, 1),
                None => mark,
            });
            if cards.play(notation).is_err() {
                return;
            }
        }
        report(Mark::new(moves.len(), Some(mean_turns(&cards)), false));
    }

    fn count_moves(&self, tips: &[Tip]) -> u32 {
        tips.len().div_ceil(2) as u32
    }

    fn expectation(&self) -> Option<Expectation> {
        let (mean_moves, pairs_left) = (mean_turns(self), self.knowledge().count() / 2);
        Some(Expectation { mean_moves, is_certain: mean_moves < pairs_left as f64 + 1e-9 })
    }

    fn computers_move(&self, played: &[&str], pick: &mut dyn FnMut(usize) -> usize) -> Option<String> {
        let turned = played.iter().rev().filter_map(|card| card.parse::<usize>().ok()?.checked_sub(1));
        computers_card(self, self.computer_to_move()?, turned, pick).map(|card| (card + 1).to_string())
    }
}

fn partner(known: &Knowledge, card: usize) -> Option<usize> {
    let pair = known.iter().find(|&&(other, _)| other == card)?.1?;
    known.iter().find(|&&(other, its_pair)| other != card && its_pair == Some(pair)).map(|&(other, _)| other)
}

/// Luck changes the mean, so the only slip is a person's second card that was known to be wrong.
fn slip(cards: &Memory, card: usize) -> Option<Slip> {
    let first = cards.first_card().filter(|_| !cards.is_computers_turn())?;
    let known: Vec<_> = cards.knowledge().collect();
    match partner(&known, first) {
        Some(partner) => (card != partner).then_some(Slip::MissedPair),
        // Against another player, turning a known card is a sound way to reveal nothing.
        None if !cards.is_solo() => None,
        None => known.iter().any(|&(other, pair)| other == card && pair.is_some()).then_some(Slip::SeenCard),
    }
}

/// Chooses a known match if there is one. Otherwise `pick` chooses among the unknown cards.
fn choose(
    known: &Knowledge,
    first: Option<usize>,
    pick: impl FnOnce(usize) -> usize,
) -> Option<(usize, Reason)> {
    let sure = match first {
        Some(first) => partner(known, first).map(|card| (card, Reason::KnownPartner)),
        None => known.iter().find_map(|&(card, _)| partner(known, card).and(Some((card, Reason::KnownPair)))),
    };
    sure.or_else(|| {
        let unknown: Vec<usize> =
            known.iter().filter(|(_, pair)| pair.is_none()).map(|&(card, _)| card).collect();
        let reason = if first.is_some() { Reason::NewSecondCard } else { Reason::NewCard };
        (!unknown.is_empty()).then(|| (unknown[pick(unknown.len())], reason))
    })
}

fn solve(cards: &Memory) -> Vec<Tip> {
    let mut cards = cards.clone();
    std::iter::from_fn(|| {
        let (card, reason) = choose(&cards.knowledge().collect::<Vec<_>>(), cards.first_card(), |_| 0)?;
        let step = cards.play(&(card + 1).to_string()).ok()??;
        Some(Tip::new(step.notation, reason, vec![card as u8 + 1], Vec::new()))
    })
    .collect()
}

/// Chooses the computer's next card. It recalls only the last few of the cards `turned`, which come latest
/// first.
pub fn computers_card(
    cards: &Memory,
    skill: Skill,
    turned: impl Iterator<Item = usize>,
    pick: impl FnOnce(usize) -> usize,
) -> Option<usize> {
    let span = match skill {
        Skill::Easy => 3,
        Skill::Medium => 8,
        Skill::Hard => 40,
    };
    let recalled: Vec<usize> = turned.take(span).collect();
    let known: Vec<_> =
        cards.knowledge().map(|(card, pair)| (card, pair.filter(|_| recalled.contains(&card)))).collect();
    choose(&known, cards.first_card(), pick).map(|(card, _)| card)
}
