//! Decides whether the reason that comes with a tip is true of the board.

use std::collections::HashSet;

use coach::{Plan, Reason, Tip};
use games::Position;
use games::hanoi::{Hanoi, Rule};
use games::sliding::Sliding;
use games::swap::Swap;

/// A claim is a tip and those after it, with the positions from there to the goal.
pub struct Claim<'a> {
    pub tips: &'a [Tip],
    pub positions: &'a [Position],
}

fn tower(position: &Position) -> &Hanoi {
    let Position::Hanoi(tower) = position else { panic!("{position:?}") };
    tower
}

pub fn board(position: &Position) -> &Sliding {
    match position {
        Position::Sliding(board) => board,
        Position::Task(task) => task.sliding(),
        _ => panic!("{position:?}"),
    }
}

pub fn peg_of(position: &Position, disc: u8) -> u8 {
    tower(position).peg_of()[usize::from(disc) - 1] + 1
}

pub fn cell_of(position: &Position, tile: u8) -> usize {
    board(position).tiles().iter().position(|&other| other == tile).unwrap()
}

pub fn apart(position: &Position, one: usize, other: usize) -> usize {
    let [(x, y), (other_x, other_y)] = [one, other].map(|cell| board(position).grid().locate(cell));
    x.abs_diff(other_x) + y.abs_diff(other_y)
}

pub fn from_home(position: &Position, tile: u8) -> usize {
    apart(position, cell_of(position, tile), board(position).home_of(tile))
}

fn homes(position: &Position) -> Vec<usize> {
    match position {
        Position::Swap(Swap::Classic(picture)) => picture.homes().collect(),
        Position::Swap(Swap::Joined(picture)) => picture.homes().collect(),
        _ => panic!("{position:?}"),
    }
}

pub fn after(position: &Position, notation: &str) -> Position {
    let mut next = position.clone();
    next.play(notation).unwrap();
    next
}

impl Claim<'_> {
    /// Returns the two pegs or cells of a move, counted from 1.
    pub fn ends(&self, at: usize) -> (usize, usize) {
        let (from, to) = self.tips[at].notation.split_once('-').unwrap();
        (from.parse().unwrap(), to.parse().unwrap())
    }

    fn disc_moved(&self, at: usize) -> u8 {
        tower(&self.positions[at]).discs_on(self.ends(at).0 - 1).next().unwrap()
    }

    pub fn next_move_of(&self, disc: u8) -> usize {
        (0..self.tips.len()).find(|&at| self.disc_moved(at) == disc).unwrap()
    }

    /// Says whether the disc, after this many moves, blocks the next move of `larger`.
    fn blocks(&self, disc: u8, moves: usize, larger: u8) -> bool {
        let (from, to) = self.ends(self.next_move_of(larger));
        disc < larger && [from, to].contains(&peg_of(&self.positions[moves], disc).into())
    }

    /// Returns the position just before a disc larger than `discs` moves, or the goal if none does.
    fn after_run_of(&self, discs: u8) -> &Position {
        &self.positions[(0..self.tips.len()).take_while(|&at| self.disc_moved(at) <= discs).count()]
    }

    fn is_tower_bound_for(&self, discs: u8, peg: u8) -> bool {
        (1..=discs).all(|disc| peg_of(self.after_run_of(discs), disc) == peg)
    }

    fn is_whole_tower(&self, discs: u8) -> bool {
        self.disc_moved(0) == 1
            && (1..=discs).all(|disc| usize::from(peg_of(&self.positions[0], disc)) == self.ends(0).0)
    }

    fn tile_moved(&self, at: usize) -> u8 {
        board(&self.positions[at + 1]).tiles()[board(&self.positions[at]).gap()]
    }

    fn gains(&self, at: usize) -> bool {
        let tile = self.tile_moved(at);
        from_home(&self.positions[at + 1], tile) < from_home(&self.positions[at], tile)
    }

    fn step_ends_with(&self, goals: &[(u8, usize)]) -> bool {
        let length = self.tips.iter().take_while(|tip| tip.reason == self.tips[0].reason).count();
        goals.iter().all(|&(tile, cell)| cell_of(&self.positions[length], tile) == cell)
    }

    fn knowledge(&self, card: usize) -> (Option<u8>, Vec<u8>) {
        let Position::Memory(cards) = &self.positions[0] else { panic!() };
        let others = cards.knowledge().filter(|&(other, _)| other != card).filter_map(|(_, pair)| pair);
        (cards.knowledge().find(|&(other, _)| other == card).unwrap().1, others.collect())
    }

    fn is_true(&self) -> bool {
        let (now, next, tip) = (&self.positions[0], &self.positions[1], &self.tips[0]);
        let carries = |disc, peg| self.disc_moved(0) == disc && peg_of(next, disc) == peg;
        let home = |tile: u8| usize::from(tile) - 1;
        let stays_home =
            |cell: usize| self.positions[1..].iter().all(|later| homes(later)[cell - 1] == cell - 1);
        let card = || self.knowledge(tip.notation.parse::<usize>().unwrap() - 1);
        let first_card = || match now {
            Position::Memory(cards) => cards.first_card().map(|first| self.knowledge(first)),
            _ => panic!(),
        };
        let is_known =
            |(pair, others): (Option<u8>, Vec<u8>)| pair.is_some_and(|pair| others.contains(&pair));
        if let (Position::Jigsaw(now), Position::Jigsaw(next)) = (now, next) {
            let piece = tip.notation.split(['@', 'r']).next().unwrap().parse::<usize>().unwrap() - 1;
            return match tip.reason {
                Reason::StartWithCorner => piece == 0 && next.is_fixed(0),
                Reason::NotUpright => now.turns(piece) != 0 && tip.notation.ends_with('r'),
                Reason::PieceHome => next.is_fixed(piece),
                Reason::PiecesJoin => next.members(piece).count() > now.members(piece).count(),
                _ => false,
            };
        }
        let serves_truly =
            tip.serves.iter().all(|&(disc, peg)| self.ends(self.next_move_of(disc)).1 == usize::from(peg));
        serves_truly
            && match tip.reason {
                Reason::DiscHome { disc, peg } => {
                    carries(disc, peg) && self.positions[1..].iter().all(|later| peg_of(later, disc) == peg)
                }
                Reason::DiscAside { disc, peg, larger } => {
                    carries(disc, peg) && self.blocks(disc, 0, larger) && !self.blocks(disc, 1, larger)
                }
                Reason::RoundTheRule => tower(now).rule() != Rule::Classic,
                Reason::MoveFreedDisc { disc, peg } => carries(disc, peg),
                Reason::FreeDisc { disc, peg } => {
                    (1..disc).any(|smaller| self.blocks(smaller, 0, disc))
                        && self.ends(self.next_move_of(disc)).1 == usize::from(peg)
                }
                Reason::OddTower { discs, peg } => {
                    discs % 2 == 1
                        && self.is_whole_tower(discs)
                        && self.is_tower_bound_for(discs, peg)
                        && carries(1, peg)
                }
                Reason::EvenTower { discs, peg, spare } => {
                    discs % 2 == 0
                        && self.is_whole_tower(discs)
                        && self.is_tower_bound_for(discs, peg)
                        && spare != peg
                        && carries(1, spare)
                }
                Reason::TowerAside { peg, larger } => {
                    self.is_tower_bound_for(2, peg) && (1..=2).any(|disc| self.blocks(disc, 0, larger))
                }
                Reason::Gather { disc, peg } => {
                    let is_largest = (0..self.tips.len()).all(|at| self.disc_moved(at) <= disc);
                    is_largest
                        && usize::from(peg_of(now, disc)) != tower(now).goal() + 1
                        && self.is_tower_bound_for(disc - 1, peg)
                        && self.ends(0).1 == usize::from(peg)
                }
                Reason::GatherInOrder { disc, peg, next } => {
                    self.is_tower_bound_for(disc - 1, peg)
                        && (next + 1..disc).all(|larger| peg_of(now, larger) == peg)
                        && self.ends(self.next_move_of(next)).1 == usize::from(peg)
                        && self.disc_moved(0) < next
                }
                Reason::TowerParked { peg } => {
                    self.is_tower_bound_for(2, peg) && !self.after_run_of(2).is_solved()
                }
                Reason::TowerOnTop { peg } => {
                    self.is_tower_bound_for(2, peg) && peg_of(self.after_run_of(2), 3) == peg
                }
                Reason::SmallestRound { first, second, third } => {
                    let round = [first, second, third].map(usize::from);
                    let mut its_moves = (0..self.tips.len()).step_by(2).zip(1..);
                    its_moves.all(|(at, turn)| self.disc_moved(at) == 1 && self.ends(at).1 == round[turn % 3])
                }
                Reason::OnlyOtherMove => {
                    let leaves_it = |notation: &String| peg_of(&after(now, notation), 1) == peg_of(now, 1);
                    now.legal_moves().into_iter().filter(leaves_it).eq([tip.notation.clone()])
                }

                Reason::TileHome { tile } => {
                    self.tile_moved(0) == tile
                        && self.positions[1..].iter().all(|later| from_home(later, tile) == 0)
                }
                Reason::TileHomeForNow { tile } => self.tile_moved(0) == tile && from_home(next, tile) == 0,
                Reason::TileCloser { tile } => self.tile_moved(0) == tile && self.gains(0),
                Reason::TileAside { tile, other } => {
                    self.tile_moved(0) == tile
                        && cell_of(&self.positions[2], other) == cell_of(now, tile)
                        && self.gains(1)
                }
                Reason::GapToCorner => from_home(next, 0) < from_home(now, 0),
                Reason::LineUp => {
                    let is_direct = |reason| {
                        matches!(reason, Reason::LineUp | Reason::StraightHome | Reason::TurnIn { .. })
                    };
                    tip.pieces.iter().all(|&tile| from_home(next, tile) == 0)
                        || self.tips.get(1).is_none_or(|tip| is_direct(tip.reason))
                }
                Reason::StraightHome => (0..self.tips.len()).all(|at| self.gains(at)),
                Reason::PlaceTile { tile, row } => {
                    let is_in_row = home(tile) / board(now).grid().columns() + 1 == usize::from(row);
                    is_in_row
                        && board(next).first_tiles_home() >= home(tile)
                        && self.step_ends_with(&[(tile, home(tile))])
                }
                Reason::ParkInRow { first, second } | Reason::ParkInColumn { first, second } => {
                    self.step_ends_with(&[(first, home(second))])
                }
                Reason::BringBelow { first, second } => {
                    self.step_ends_with(&[(second, home(second) + board(now).grid().columns())])
                        && cell_of(next, first) == home(second)
                }
                Reason::BringBeside { first, second } => {
                    self.step_ends_with(&[(second, home(second) + 1)]) && cell_of(next, first) == home(second)
                }
                Reason::Untangle { first, second } => {
                    let step = if first < second { board(now).grid().columns() } else { 1 };
                    self.step_ends_with(&[(second, home(second) + 2 * step)])
                }
                Reason::TurnIn { first, second } => {
                    self.step_ends_with(&[(first, home(first)), (second, home(second))])
                }
                Reason::LastSquare => {
                    let (last, columns) = (board(now).home_of(0), board(now).grid().columns());
                    let square = [last, last - 1, last - columns, last - columns - 1];
                    (1..=last as u8).all(|tile| from_home(now, tile) == 0 || square.contains(&home(tile)))
                }

                Reason::SwapOneHome => {
                    stays_home(self.ends(0).1) && homes(next)[self.ends(0).0 - 1] != self.ends(0).0 - 1
                }
                Reason::SwapBothHome => stays_home(self.ends(0).0) && stays_home(self.ends(0).1),
                Reason::PieceHome => stays_home(self.ends(0).1),
                Reason::PiecesJoin => {
                    let size = |position: &Position, cell: usize| match position {
                        Position::Swap(Swap::Joined(picture)) => picture.piece_at(cell - 1).cells().len(),
                        _ => panic!(),
                    };
                    size(next, self.ends(0).1) > size(now, self.ends(0).0)
                }
                Reason::StartWithCorner | Reason::NotUpright => false,
                Reason::PieceAside => self.tips.len() > 1,

                Reason::NewCard => {
                    let (pair, seen) = card();
                    pair.is_none()
                        && first_card().is_none()
                        && seen.iter().collect::<HashSet<_>>().len() == seen.len()
                }
                Reason::NewSecondCard => card().0.is_none() && !is_known(first_card().unwrap()),
                Reason::KnownPair => first_card().is_none() && is_known(card()),
                Reason::KnownPartner => card().0.is_some() && card().0 == first_card().unwrap().0,
            }
    }
}

pub fn positions_of(plan: &Plan) -> Vec<Position> {
    let mut positions = vec![plan.start.clone()];
    plan.tips.iter().for_each(|tip| positions.push(after(positions.last().unwrap(), &tip.notation)));
    positions
}

pub fn assert_true(plan: &Plan) {
    let positions = positions_of(plan);
    assert!(positions.last().unwrap().is_solved());
    for at in 0..plan.tips.len() {
        let claim = Claim { tips: &plan.tips[at..], positions: &positions[at..] };
        assert!(claim.is_true(), "{:?} in {:?}, from {:?}", plan.tips[at], positions[at], plan.start);
    }
}
