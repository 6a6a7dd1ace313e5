//! Memory, judged and played from what has been seen. Nothing here can look under a card.

use std::sync::LazyLock;

use games::Game;
use games::memory::{Memory, PAIRS, Skill};

use crate::{Reason, Tip};

/// Unmatched cards, each with its pair if that is known.
type Knowledge = [(usize, Option<u8>)];

/// Mean turns with perfect recall, by the pairs never seen and the pairs of which one card is known.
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

/// The first card of a turn has shown a pair never seen before, which the counts leave out.
fn after_new_card(table: &[Vec<f64>], unseen: usize, halves: usize) -> f64 {
    let lucky = 1.0 + table[unseen][halves];
    let completes_another = halves as f64 * (2.0 + table[unseen][halves]);
    let also_new = if unseen > 0 { 2.0 * unseen as f64 * (1.0 + table[unseen - 1][halves + 2]) } else { 0.0 };
    (lucky + completes_another + also_new) / (2 * unseen + halves + 1) as f64
}

fn partner(known: &Knowledge, card: usize) -> Option<usize> {
    let pair = known.iter().find(|&&(other, _)| other == card)?.1?;
    known.iter().find(|&&(other, its_pair)| other != card && its_pair == Some(pair)).map(|&(other, _)| other)
}

/// The mean number of turns left for a player who forgets nothing.
pub(crate) fn mean_turns(cards: &Memory) -> f64 {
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

/// Whether every turn that is left will find a pair.
pub(crate) fn is_certain(cards: &Memory) -> bool {
    mean_turns(cards) < (cards.knowledge().count() / 2) as f64 + 1e-9
}

/// The partner of the open card, if it has been seen.
pub(crate) fn known_partner(cards: &Memory) -> Option<usize> {
    partner(&cards.knowledge().collect::<Vec<_>>(), cards.first_card()?)
}

/// `pick` chooses among that many unknown cards.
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

pub(crate) fn solve(cards: &Memory) -> Vec<Tip> {
    let mut cards = cards.clone();
    std::iter::from_fn(|| {
        let (card, reason) = choose(&cards.knowledge().collect::<Vec<_>>(), cards.first_card(), |_| 0)?;
        let step = cards.play(&(card + 1).to_string()).ok()??;
        Some(Tip { notation: step.notation, reason, pieces: vec![card as u8 + 1], targets: Vec::new() })
    })
    .collect()
}

/// The computer's next card. It recalls only the last few of the cards `turned`, which come latest first.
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
