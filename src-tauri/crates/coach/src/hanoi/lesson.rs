//! Explains the shortest way as a person sees it, in small towers that move as one and the goals that they
//! serve.

use games::hanoi::{Hanoi, Rule};

use super::shortest::{self, DiscMove};
use crate::coaching::Way;
use crate::{Reason, Tip};

/// This says which ideas a lesson may use. Each level also uses those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Wording {
    Towers,
    OddOrEven,
    SmallestRound,
}

/// A lesson treats a tower of this many discs as one step.
const SMALL_TOWER: u8 = 2;

pub(super) fn teach(tower: &Hanoi, wording: Wording) -> Way {
    let moves: Vec<DiscMove> = shortest::way(tower).collect();
    let is_classic = tower.rule() == Rule::Classic && tower.pegs() == 3;
    let is_round = is_classic && wording == Wording::SmallestRound && goes_round(&moves);
    let mut peg_of = tower.peg_of().to_vec();
    let mut tips = Vec::new();
    for ((at, &moved), served) in moves.iter().enumerate().zip(goals_served(&moves)) {
        let tower_start = tower_start(moved, &served).filter(|_| is_classic && wording >= Wording::OddOrEven);
        let (reason, pieces, peg) = match tower_start {
            Some(found) if !is_round || at == 0 => found,
            _ if is_round => (cycle_reason(moved), vec![moved.disc], moved.peg()),
            None if at == 0 && is_classic && wording >= Wording::OddOrEven => {
                gathering(moved, &served, &peg_of).unwrap_or_else(|| sub_goal(tower, &peg_of, &moves))
            }
            _ => sub_goal(tower, &peg_of, &moves[at..]),
        };
        let largest = pieces[pieces.len() - 1];
        let serves =
            served.iter().rev().filter(|goal| goal.disc > largest).map(|goal| (goal.disc, goal.peg()));
        tips.push(Tip { serves: serves.collect(), ..Tip::new(moved.step, reason, pieces, vec![peg]) });
        peg_of[usize::from(moved.disc - 1)] = moved.step.to as u8;
    }
    Way { tips, is_exact: true }
}

/// A subject holds a reason, the discs that it mentions, and the peg that they are going to.
type Subject = (Reason, Vec<u8>, u8);

/// Lists, for each move, the next move of a larger disc, the next move of a still larger one, and so on.
fn goals_served(moves: &[DiscMove]) -> Vec<Vec<DiscMove>> {
    let mut later: Vec<DiscMove> = Vec::new();
    let backwards = moves.iter().rev().map(|&moved| {
        later.retain(|goal| goal.disc > moved.disc);
        let served = later.clone();
        later.insert(0, moved);
        served
    });
    backwards.collect::<Vec<_>>().into_iter().rev().collect()
}

/// Explains the first move of a whole tower on three pegs, if the tower is higher than `SMALL_TOWER`.
fn tower_start(moved: DiscMove, served: &[DiscMove]) -> Option<Subject> {
    let is_in_tower =
        |&(goal, disc): &(&DiscMove, u8)| goal.disc == disc && goal.step.from == moved.step.from;
    let (bottom, discs) = served.iter().zip(2..).take_while(is_in_tower).last()?;
    let reason = match discs % 2 {
        1 => Reason::OddTower { discs, peg: bottom.peg() },
        _ => Reason::EvenTower { discs, peg: bottom.peg(), spare: moved.peg() },
    };
    (discs > SMALL_TOWER).then(|| (reason, (1..=discs).collect(), bottom.peg()))
}

/// Explains the first goal of a scattered start on three pegs, which is to gather the smaller discs on one
/// peg.
fn gathering(moved: DiscMove, served: &[DiscMove], peg_of: &[u8]) -> Option<Subject> {
    let &DiscMove { disc, step } = served.last().filter(|largest| largest.disc > SMALL_TOWER)?;
    let peg = 4 - (step.from + step.to) as u8;
    let next = (1..disc).rfind(|&smaller| peg_of[usize::from(smaller - 1)] + 1 != peg)?;
    Some(match moved.disc == next {
        true => (Reason::Gather { disc, peg }, (1..disc).collect(), peg),
        false => (Reason::GatherInOrder { disc, peg, next }, vec![next], peg),
    })
}

/// Says whether the smallest disc always goes the same way round the pegs.
fn goes_round(moves: &[DiscMove]) -> bool {
    let mut turns =
        moves.iter().filter(|moved| moved.disc == 1).map(|moved| (moved.step.to + 3 - moved.step.from) % 3);
    turns.next().is_some_and(|first| turns.all(|turn| turn == first))
}

fn cycle_reason(moved: DiscMove) -> Reason {
    let (first, second) = (moved.step.from as u8 + 1, moved.peg());
    match moved.disc {
        1 => Reason::SmallestRound { first, second, third: 6 - first - second },
        _ => Reason::OnlyOtherMove,
    }
}

/// Explains what the next moves of the small discs achieve before a larger disc moves.
fn sub_goal(tower: &Hanoi, peg_of: &[u8], moves: &[DiscMove]) -> Subject {
    let small = SMALL_TOWER.min(peg_of.len() as u8 - 1);
    let run = moves.iter().take_while(|moved| moved.disc <= small).count();
    let mut after = peg_of.to_vec();
    moves[..run].iter().for_each(|moved| after[usize::from(moved.disc - 1)] = moved.step.to as u8);

    let is_blocked = |next: &&DiscMove| peg_of[..small.into()].iter().any(|&peg| next.needs(peg.into()));
    let (ends_as_tower, peg) = (run > 0 && small == SMALL_TOWER && after[0] == after[1], after[0] + 1);
    let large_moves = moves[run..].iter().take_while(|moved| moved.disc > small);
    let is_first_of_its_disc = |&(at, moved): &(usize, &DiscMove)| {
        moves[run..run + at].iter().all(|earlier| earlier.disc != moved.disc)
    };
    match large_moves.enumerate().filter(is_first_of_its_disc).map(|(_, moved)| moved).find(is_blocked) {
        _ if ends_as_tower && after[2] == after[0] => (Reason::TowerOnTop { peg }, vec![1, 2], peg),
        Some(_) if ends_as_tower && tower.pegs() > 3 => (Reason::TowerParked { peg }, vec![1, 2], peg),
        Some(next) if ends_as_tower => (Reason::TowerAside { peg, larger: next.disc }, vec![1, 2], peg),
        Some(next) => (Reason::FreeDisc { disc: next.disc, peg: next.peg() }, vec![next.disc], next.peg()),
        None => {
            let (disc, peg) = (moves[0].disc, moves[0].peg());
            (Reason::MoveFreedDisc { disc, peg }, vec![disc], peg)
        }
    }
}
