//! Finds distances under the cyclic and adjacent rules, from a table of every position.

use std::collections::VecDeque;
use std::sync::OnceLock;

use games::hanoi::{Hanoi, Rule};

const PEGS: usize = 3;

/// There is a table for each rule and goal. It covers the most discs, and serves fewer as if the rest lay on
/// the goal.
static TABLES: [[OnceLock<Vec<u16>>; PEGS]; Rule::ALL.len()] =
    [const { [const { OnceLock::new() }; PEGS] }; _];

pub(super) fn to_goal(tower: &Hanoi) -> u32 {
    let (rule, goal) = (tower.rule(), tower.goal() as u8);
    let mut peg_of = tower.peg_of().to_vec();
    peg_of.resize(rule.discs().max.into(), goal);
    TABLES[rule as usize][tower.goal()].get_or_init(|| table(rule, goal))[number(&peg_of)].into()
}

fn number(peg_of: &[u8]) -> usize {
    peg_of.iter().fold(0, |number, &peg| number * PEGS + usize::from(peg))
}

/// Searches breadth first from the goal, playing each move backwards.
fn table(rule: Rule, goal: u8) -> Vec<u16> {
    let solved = vec![goal; rule.discs().max.into()];
    let mut table = vec![u16::MAX; PEGS.pow(solved.len() as u32)];
    table[number(&solved)] = 0;
    let mut queue = VecDeque::from([solved]);
    while let Some(after) = queue.pop_front() {
        let top = |peg: usize| after.iter().position(|&its_peg| usize::from(its_peg) == peg);
        let ways = (0..PEGS * PEGS).map(|pair| (pair / PEGS, pair % PEGS));
        for (from, to) in ways.filter(|&(from, to)| rule.allows(from, to)) {
            let Some(disc) = top(to).filter(|&disc| top(from).is_none_or(|under| under > disc)) else {
                continue;
            };
            let mut before = after.clone();
            before[disc] = from as u8;
            if table[number(&before)] == u16::MAX {
                table[number(&before)] = table[number(&after)] + 1;
                queue.push_back(before);
            }
        }
    }
    table
}
