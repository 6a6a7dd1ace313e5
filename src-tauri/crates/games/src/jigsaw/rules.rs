//! Puts, turns and joins the pieces of a jigsaw.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Destination, MOST_TRAYS, Move};
use crate::{Board, Error, Game, Grid, Position, Step};

/// Places are in hundredths of a cell's width and height.
pub const CELL: i32 = 100;
/// Two offsets fit if they differ by no more than this, both ways.
const CLICK_REACH: i32 = 25;
const IN_FRAME: Place = Place::Table([0, 0]);

pub type Point = [i32; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Trays count from 1.
    Tray(u8),
    /// This is the offset: a piece's place less its home in the frame.
    Table(Point),
}

/// All the pieces of a group share one of these, so a group cannot bend.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Group {
    pub place: Place,
    pub turns: u8,
    /// A group that was put down later has a higher rank. It lies on top, or comes first in its tray.
    pub rank: u32,
}

/// Pieces count from 0, row by row, and a group has the number of its lowest piece.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Jigsaw {
    grid: Grid,
    /// This sums up the deal and the moves since, so that the page can tell which position it is showing.
    pub(super) key: u32,
    group_of: Vec<u16>,
    /// Only the entries under the groups' numbers are in use.
    groups: Vec<Group>,
    group_count: usize,
    top_rank: u32,
}

fn key_of(story: impl Hash) -> u32 {
    let mut hasher = DefaultHasher::new();
    story.hash(&mut hasher);
    hasher.finish() as u32
}

/// Gives the sum of the two differences, if the offsets fit.
fn fit([x, y]: Point, [other_x, other_y]: Point) -> Option<i32> {
    let (across, down) = ((x - other_x).abs(), (y - other_y).abs());
    (across.max(down) <= CLICK_REACH).then_some(across + down)
}

impl Jigsaw {
    /// `dealt` lists the pieces in the tray's order, each with its turns.
    pub(super) fn in_tray(grid: Grid, dealt: &[(usize, u8)]) -> Self {
        let count = dealt.len();
        let mut groups = vec![Group { place: Place::Tray(1), turns: 0, rank: 0 }; count];
        for (at, &(piece, turns)) in dealt.iter().enumerate() {
            (groups[piece].turns, groups[piece].rank) = (turns, (count - at) as u32);
        }
        let group_of = (0..count as u16).collect();
        Self { grid, key: key_of(dealt), group_of, groups, group_count: count, top_rank: count as u32 }
    }

    pub(super) fn restore(grid: Grid, layout: &[u8]) -> Result<Self, Error> {
        let entries = layout.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes));
        let dealt: Vec<(usize, u8)> =
            entries.map(|entry| (usize::from(entry / 4), entry as u8 % 4)).collect();
        let mut pieces: Vec<usize> = dealt.iter().map(|&(piece, _)| piece).collect();
        pieces.sort_unstable();
        let is_whole = layout.len() == 2 * grid.cells() && pieces.into_iter().eq(0..grid.cells());
        is_whole.then(|| Self::in_tray(grid, &dealt)).ok_or(Error::BadLayout)
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn group_of(&self, piece: usize) -> usize {
        self.group_of[piece].into()
    }

    pub(super) fn group(&self, piece: usize) -> Group {
        self.groups[self.group_of(piece)]
    }

    /// Lists the pieces of this piece's group.
    pub fn members(&self, piece: usize) -> impl Iterator<Item = usize> {
        let group = self.group_of[piece];
        (usize::from(group)..self.group_of.len()).filter(move |&other| self.group_of[other] == group)
    }

    pub fn place(&self, piece: usize) -> Place {
        self.group(piece).place
    }

    pub fn turns(&self, piece: usize) -> u8 {
        self.group(piece).turns
    }

    pub fn rank(&self, piece: usize) -> u32 {
        self.group(piece).rank
    }

    /// Gives where the piece lies in the frame, or at that offset from it.
    pub fn home_at(&self, piece: usize, [x, y]: Point) -> Point {
        let (column, row) = self.grid.locate(piece);
        [column as i32 * CELL + x, row as i32 * CELL + y]
    }

    /// Gives the piece's offset, if it is upright on the table and so can join.
    pub fn upright_offset(&self, piece: usize) -> Option<Point> {
        match self.group(piece) {
            Group { place: Place::Table(offset), turns: 0, .. } => Some(offset),
            _ => None,
        }
    }

    pub fn is_fixed(&self, piece: usize) -> bool {
        self.place(piece) == IN_FRAME && self.turns(piece) == 0
    }

    /// A group is connected, so a piece that has joined any other has joined one of its neighbours.
    pub fn is_single(&self, piece: usize) -> bool {
        self.neighbours(piece).all(|other| self.group_of[other] != self.group_of[piece])
    }

    /// Says whether a piece may be put at this place.
    pub fn is_on_table(&self, place: Point) -> bool {
        let frame = [self.grid.columns(), self.grid.rows()].map(|side| side as i32 * CELL);
        place.into_iter().zip(frame).all(|(at, frame)| (-frame..=2 * frame - CELL).contains(&at))
    }

    /// Counts the pieces that have found their place. One piece of each loose group has yet to find it.
    pub(super) fn placed(&self) -> usize {
        let is_loose = |&piece: &usize| self.group_of(piece) == piece && !self.is_fixed(piece);
        let loose = if self.is_solved() { 0 } else { (0..self.grid.cells()).filter(is_loose).count() };
        self.grid.cells() - loose
    }

    fn neighbours(&self, piece: usize) -> impl Iterator<Item = usize> + use<> {
        self.grid.neighbours(piece).into_iter().flatten()
    }

    /// `is_for_single` says that only a piece on its own can make the move.
    fn check_movable(&self, piece: usize, is_for_single: bool) -> Result<(), Error> {
        if piece >= self.grid.cells() {
            Err(Error::NoSuchPiece { max: self.grid.cells() })
        } else if self.is_fixed(piece) {
            Err(Error::PieceFixed)
        } else if is_for_single && !self.is_single(piece) {
            Err(Error::PieceJoined)
        } else {
            Ok(())
        }
    }

    fn check_put(&self, piece: usize, destination: Destination) -> Result<Place, Error> {
        self.check_movable(piece, matches!(destination, Destination::Tray(_)))?;
        match destination {
            Destination::Tray(tray) => {
                let tray = u8::try_from(tray).ok().filter(|tray| (1..=MOST_TRAYS).contains(tray));
                tray.map(Place::Tray).ok_or(Error::NoSuchTray { max: MOST_TRAYS })
            }
            Destination::Table([x, y]) => {
                let [home_x, home_y] = self.home_at(piece, [0, 0]);
                let offset = [x - home_x, y - home_y];
                let stays_on =
                    self.members(piece).all(|member| self.is_on_table(self.home_at(member, offset)));
                stays_on.then_some(Place::Table(offset)).ok_or(Error::OffTable)
            }
        }
    }

    fn put(&mut self, puts: &[(usize, Destination)]) -> Result<(), Error> {
        let mut checked: Vec<(usize, Place)> = Vec::with_capacity(puts.len());
        let mut is_listed = vec![false; self.groups.len()];
        for &(piece, destination) in puts {
            let place = self.check_put(piece, destination)?;
            if std::mem::replace(&mut is_listed[self.group_of(piece)], true) {
                return Err(Error::PieceTwice { piece: piece + 1 });
            }
            checked.push((self.group_of(piece), place));
        }
        // A group that is still to be put down must not catch an earlier one at its old place.
        checked.iter().for_each(|&(group, _)| self.groups[group].place = Place::Tray(1));
        for (group, place) in checked {
            self.top_rank += 1;
            self.groups[group] = Group { place, rank: self.top_rank, ..self.groups[group] };
            self.click(group);
        }
        Ok(())
    }

    fn turn(&mut self, piece: usize) -> Result<(), Error> {
        self.check_movable(piece, true)?;
        self.groups[piece].turns = (self.groups[piece].turns + 1) % 4;
        self.click(piece);
        Ok(())
    }

    /// Pulls an upright group into the frame or to its nearest fitting neighbour, and joins all that then fit.
    fn click(&mut self, group: usize) {
        let Some(own) = self.upright_offset(group) else { return };
        let mut members: Vec<usize> = self.members(group).collect();
        let fitting = |other: usize| {
            let offset = self.upright_offset(other).filter(|_| self.group_of(other) != group)?;
            Some((fit(own, offset)?, other, offset))
        };
        let nearest = || members.iter().flat_map(|&member| self.neighbours(member)).filter_map(fitting).min();
        let Some(offset) = fit(own, [0, 0]).map(|_| [0, 0]).or_else(|| Some(nearest()?.2)) else { return };

        let mut searched = 0;
        while let Some(&member) = members.get(searched) {
            for other in self.neighbours(member) {
                let fits = self.upright_offset(other).is_some_and(|its| fit(its, offset).is_some());
                if fits && self.group_of(other) != group {
                    let pulled = members.len();
                    members.extend(self.members(other));
                    members[pulled..].iter().for_each(|&piece| self.group_of[piece] = group as u16);
                    self.group_count -= 1;
                }
            }
            searched += 1;
        }
        let lowest = members.iter().copied().min().unwrap_or(group);
        members.iter().for_each(|&piece| self.group_of[piece] = lowest as u16);
        self.groups[lowest] = Group { place: Place::Table(offset), ..self.groups[group] };
    }
}

impl Game for Jigsaw {
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let parsed = Move::parse(notation)?;
        match &parsed {
            Move::Turn(piece) => self.turn(*piece)?,
            Move::Put(puts) => self.put(puts)?,
        }
        let notation = parsed.to_string();
        self.key = key_of((self.key, &notation));
        Ok(Some(Step { notation, count: 1 }))
    }

    /// The table has too many places to list, so this gives those in the frame and one to its left.
    fn legal_moves(&self) -> Vec<String> {
        let loose =
            (0..self.grid.cells()).filter(|&piece| self.group_of(piece) == piece && !self.is_fixed(piece));
        let moves = loose.flat_map(|piece| {
            let put = |offset| Move::Put(vec![(piece, Destination::Table(self.home_at(piece, offset)))]);
            [Some(put([0, 0])), Some(put([-CELL, 0])), self.is_single(piece).then_some(Move::Turn(piece))]
        });
        moves.flatten().map(|legal| legal.to_string()).collect()
    }

    fn is_solved(&self) -> bool {
        self.group_count == 1
    }

    fn progress(&self) -> Option<f64> {
        Some(self.placed() as f64 / self.grid.cells() as f64)
    }

    fn board(&self) -> Board {
        Board::Jigsaw(self.whole_board())
    }

    fn board_since(&self, earlier: &Position) -> Board {
        match earlier {
            Position::Jigsaw(earlier) if earlier.grid == self.grid => {
                Board::JigsawChanges(self.changes(earlier))
            }
            _ => self.board(),
        }
    }

    /// Each piece takes two bytes, for its number times four plus its turns, in the tray's order.
    fn layout(&self) -> Vec<u8> {
        let mut entries = vec![[0; 2]; self.groups.len()];
        for (piece, group) in self.groups.iter().enumerate() {
            if let Some(at) = entries.len().checked_sub(group.rank as usize) {
                entries[at] = (4 * piece as u16 + u16::from(group.turns)).to_le_bytes();
            }
        }
        entries.into_flattened()
    }
}
