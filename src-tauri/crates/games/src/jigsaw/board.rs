//! Describes a jigsaw's table to the page, whole or as the changes of one move. Pieces count from 1 here.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use super::{Jigsaw, Place, Point};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct JigsawStanding {
    /// This differs between any two positions that the page could confuse.
    pub key: u32,
    /// This many pieces have found their place.
    pub placed: usize,
    /// All the pieces with a straight side are one group.
    pub has_rim: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct JigsawBoard {
    #[serde(flatten)]
    pub standing: JigsawStanding,
    pub pieces: Vec<JigsawPiece>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct JigsawPiece {
    /// A piece in a tray has no place on the table.
    #[ts(type = "[number, number] | null")]
    pub at: Option<Point>,
    pub turns: u8,
    /// This is the lowest number in its group.
    pub group: usize,
    pub tray: Option<u8>,
    /// A group that was put down later has a higher rank.
    pub rank: u32,
    pub fixed: bool,
}

/// This lists only the groups that have changed, so that a move costs the same on any size of table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct JigsawChanges {
    #[serde(flatten)]
    pub standing: JigsawStanding,
    /// This is the key of the position before.
    pub since: u32,
    pub groups: Vec<JigsawGroup>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct JigsawGroup {
    /// This is its lowest piece. The others lie beside it as they do in the picture.
    pub first: JigsawPiece,
    /// These pieces were not in the group before.
    pub gained: Vec<usize>,
}

impl Jigsaw {
    pub(super) fn whole_board(&self) -> JigsawBoard {
        let pieces = (0..self.grid().cells()).map(|piece| self.piece(piece)).collect();
        JigsawBoard { standing: self.standing(), pieces }
    }

    pub(super) fn changes(&self, earlier: &Self) -> JigsawChanges {
        let pieces = 0..self.grid().cells();
        let regrouped: Vec<usize> =
            pieces.clone().filter(|&piece| self.group_of(piece) != earlier.group_of(piece)).collect();
        let moved = pieces
            .filter(|&piece| self.group_of(piece) == piece && self.group(piece) != earlier.group(piece));
        let changed: BTreeSet<usize> =
            moved.chain(regrouped.iter().map(|&piece| self.group_of(piece))).collect();
        let described = |group| {
            let gained =
                regrouped.iter().filter(|&&piece| self.group_of(piece) == group).map(|piece| piece + 1);
            JigsawGroup { first: self.piece(group), gained: gained.collect() }
        };
        let groups = changed.into_iter().map(described).collect();
        JigsawChanges { standing: self.standing(), since: earlier.key, groups }
    }

    fn standing(&self) -> JigsawStanding {
        let mut rim = (0..self.grid().cells()).filter(|&piece| self.grid().is_on_rim(piece));
        let has_rim = rim.all(|piece| self.group_of(piece) == 0);
        JigsawStanding { key: self.key, placed: self.placed(), has_rim }
    }

    fn piece(&self, piece: usize) -> JigsawPiece {
        let (at, tray) = match self.place(piece) {
            Place::Table(offset) => (Some(self.home_at(piece, offset)), None),
            Place::Tray(tray) => (None, Some(tray)),
        };
        let (turns, rank, fixed) = (self.turns(piece), self.rank(piece), self.is_fixed(piece));
        JigsawPiece { at, turns, group: self.group_of(piece) + 1, tray, rank, fixed }
    }
}
