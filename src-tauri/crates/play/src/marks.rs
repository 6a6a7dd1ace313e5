//! What the player has learnt about a deal, in any slot. Marks outlive the saves that made them.

use games::Code;
use serde::{Deserialize, Serialize};

use crate::Aid;
use crate::attempt::Attempt;

/// No attempt has this id.
const COACH: i64 = 0;
/// Nor this one.
const ANOTHER_COPY: i64 = -1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealMark {
    /// The puzzle's name, or the id of one dealing of it.
    pub deal: String,
    /// The origin of an attempt that played it, or the coach.
    pub witness: i64,
}

fn dealing(id: i64) -> String {
    format!("deal:{id}")
}

/// What is known from a game's row alone, with no replay.
pub(crate) struct Played<'a> {
    pub code: &'a Code,
    pub deal: Option<i64>,
    /// The origin of the attempt, once it has a move.
    pub begun: Option<i64>,
    pub aid: Option<Aid>,
}

impl<'a> Played<'a> {
    pub fn of(attempt: &'a Attempt) -> Self {
        let (deal, begun) = (&attempt.deal, attempt.is_begun().then_some(attempt.origin));
        Self { code: &deal.code, deal: Some(deal.id), begun, aid: deal.aid }
    }

    /// A puzzle that is always the same has no name, so help marks only that dealing of it.
    pub fn marks(&self) -> Vec<DealMark> {
        let (puzzle, mut marks) = (self.code.puzzle(), Vec::new());
        marks.extend(puzzle.clone().zip(self.begun).map(|(deal, witness)| DealMark { deal, witness }));
        if self.aid == Some(Aid::Coach) {
            marks.extend(puzzle.or(self.deal.map(dealing)).map(|deal| DealMark { deal, witness: COACH }));
        }
        marks
    }
}

/// When copies of an attempt have gone different ways, each has shown the player what the other hides.
pub(crate) fn of_parted_copies(attempt: &Attempt) -> Option<DealMark> {
    let deal = attempt.deal.code.puzzle().filter(|_| attempt.traits().has_secrets)?;
    Some(DealMark { deal, witness: ANOTHER_COPY })
}

/// Takes from an attempt what it can no longer earn. A win that has been kept is not judged again.
pub(crate) fn apply<E>(
    attempt: &mut Attempt,
    witnesses: impl Fn(&str) -> Result<Vec<i64>, E>,
) -> Result<(), E> {
    let deal = &attempt.deal;
    let mut all = witnesses(&deal.code.puzzle().unwrap_or_else(|| dealing(deal.id)))?;
    // The deal may have been copied out as a position, which is a code of its own.
    if let Some(written) = deal.position.write_out(None) {
        all.extend(witnesses(&format!("{}:{}", deal.code.setup.kind().name(), written.position))?);
    }
    let is_rehearsed = all.iter().any(|witness| ![COACH, attempt.origin].contains(witness));
    let seen = (is_rehearsed && attempt.traits().has_secrets).then_some(Aid::Seen);
    attempt.deal.aid = deal.aid.max(seen).max(all.contains(&COACH).then_some(Aid::Coach));
    attempt.is_fresh &= !is_rehearsed;
    Ok(())
}
