//! Explains the shortest way as a person sees it, in small towers that move as one and the goals that they
//! serve.

use games::hanoi::{Hanoi, Rule};

use super::line::{self, Carry};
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
    let line: Vec<Carry> = line::shortest(tower).collect();
    let is_classic = tower.rule() == Rule::Classic && tower.pegs() == 3;
    let is_round = is_classic && wording == Wording::SmallestRound && goes_round(&line);
    let mut peg_of = tower.peg_of().to_vec();
    let mut tips = Vec::new();
    for ((at, &carry), served) in line.iter().enumerate().zip(goals_served(&line)) {
        let setting_out = setting_out(carry, &served).filter(|_| is_classic && wording >= Wording::OddOrEven);
        let (reason, pieces, peg) = match setting_out {
            Some(found) if !is_round || at == 0 => found,
            _ if is_round => (in_the_round(carry), vec![carry.disc], carry.peg()),
            None if at == 0 && is_classic && wording >= Wording::OddOrEven => {
                gathering(&served).unwrap_or_else(|| sub_goal(&peg_of, &line))
            }
            _ => sub_goal(&peg_of, &line[at..]),
        };
        let largest = pieces[pieces.len() - 1];
        let serves =
            served.iter().rev().filter(|goal| goal.disc > largest).map(|goal| (goal.disc, goal.peg()));
        tips.push(Tip { serves: serves.collect(), ..Tip::new(carry.step, reason, pieces, vec![peg]) });
        peg_of[usize::from(carry.disc - 1)] = carry.step.to as u8;
    }
    Way { tips, is_exact: true }
}

/// A subject holds a reason, the discs that it mentions, and the peg that they are going to.
type Subject = (Reason, Vec<u8>, u8);

/// Lists, for each move, the next move of a larger disc, the next move of a still larger one, and so on.
fn goals_served(line: &[Carry]) -> Vec<Vec<Carry>> {
    let mut later: Vec<Carry> = Vec::new();
    let backwards = line.iter().rev().map(|&carry| {
        later.retain(|goal| goal.disc > carry.disc);
        let served = later.clone();
        later.insert(0, carry);
        served
    });
    backwards.collect::<Vec<_>>().into_iter().rev().collect()
}

/// Explains the first move of a whole tower on three pegs, if the tower is higher than `SMALL_TOWER`.
fn setting_out(carry: Carry, served: &[Carry]) -> Option<Subject> {
    let is_in_tower = |&(goal, disc): &(&Carry, u8)| goal.disc == disc && goal.step.from == carry.step.from;
    let (bottom, discs) = served.iter().zip(2..).take_while(is_in_tower).last()?;
    let reason = match discs % 2 {
        1 => Reason::OddTower { discs, peg: bottom.peg() },
        _ => Reason::EvenTower { discs, peg: bottom.peg(), spare: carry.peg() },
    };
    (discs > SMALL_TOWER).then(|| (reason, (1..=discs).collect(), bottom.peg()))
}

/// Explains the first goal of a scattered start on three pegs, which is to gather the smaller discs on one
/// peg.
fn gathering(served: &[Carry]) -> Option<Subject> {
    let &Carry { disc, step } = served.last().filter(|largest| largest.disc > SMALL_TOWER)?;
    let peg = 4 - (step.from + step.to) as u8;
    Some((Reason::Gather { disc, peg }, (1..disc).collect(), peg))
}

/// Says whether the smallest disc always goes the same way round the pegs.
fn goes_round(line: &[Carry]) -> bool {
    let mut turns =
        line.iter().filter(|carry| carry.disc == 1).map(|carry| (carry.step.to + 3 - carry.step.from) % 3);
    turns.next().is_some_and(|first| turns.all(|turn| turn == first))
}

fn in_the_round(carry: Carry) -> Reason {
    let (first, second) = (carry.step.from as u8 + 1, carry.peg());
    match carry.disc {
        1 => Reason::SmallestRound { first, second, third: 6 - first - second },
        _ => Reason::OnlyOtherMove,
    }
}

/// Explains what the next moves of the small discs achieve before a larger disc moves.
fn sub_goal(peg_of: &[u8], line: &[Carry]) -> Subject {
    let small = SMALL_TOWER.min(peg_of.len() as u8 - 1);
    let run = line.iter().take_while(|carry| carry.disc <= small).count();
    let mut after = peg_of.to_vec();
    line[..run].iter().for_each(|carry| after[usize::from(carry.disc - 1)] = carry.step.to as u8);

    let is_blocked = |next: &&Carry| peg_of[..small.into()].iter().any(|&peg| next.needs(peg.into()));
    let (ends_as_tower, peg) = (run > 0 && small == SMALL_TOWER && after[0] == after[1], after[0] + 1);
    let large_moves = line[run..].iter().take_while(|carry| carry.disc > small);
    let is_first_of_its_disc =
        |&(at, carry): &(usize, &Carry)| line[run..run + at].iter().all(|earlier| earlier.disc != carry.disc);
    match large_moves.enumerate().filter(is_first_of_its_disc).map(|(_, carry)| carry).find(is_blocked) {
        _ if ends_as_tower && after[2] == after[0] => (Reason::TowerOnTop { peg }, vec![1, 2], peg),
        Some(next) if ends_as_tower => (Reason::TowerAside { peg, larger: next.disc }, vec![1, 2], peg),
        Some(next) => (Reason::FreeDisc { disc: next.disc, peg: next.peg() }, vec![next.disc], next.peg()),
        None => {
            let (disc, peg) = (line[0].disc, line[0].peg());
            (Reason::MoveFreedDisc { disc, peg }, vec![disc], peg)
        }
    }
}
