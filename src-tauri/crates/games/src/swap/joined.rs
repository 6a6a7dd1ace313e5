//! Implements the joined form of Photo Swap. Tiles that lie side by side as in the picture move as one piece.

use super::{Classic, Move, SwapBoard};
use crate::{Board, Error, Game, Grid, Step};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Joined(pub(super) Classic);

/// A piece is a group of joined tiles.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Piece {
    /// The cells are in reading order.
    cells: Vec<usize>,
    /// This holds the least and greatest column, and then the least and greatest row.
    bounds: [(usize, usize); 2],
}

impl Piece {
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Says whether the piece stays on the board when its tile in one cell moves to the other.
    pub fn fits(&self, grid: Grid, Move(from, to): Move) -> bool {
        let (from, to) = (grid.locate(from), grid.locate(to));
        let stays =
            |(least, most): (usize, usize), from, to, side| least + to >= from && most + to < side + from;
        stays(self.bounds[0], from.0, to.0, grid.columns())
            && stays(self.bounds[1], from.1, to.1, grid.rows())
    }

    /// Lists the swaps that make a move, which must pass [`Piece::fits`]. The leading tile goes first, so
    /// each tile that the piece covers is passed back to a cell that the piece has left.
    pub fn swaps(&self, Move(from, to): Move) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let count = self.cells.len();
        (0..count)
            .map(move |at| self.cells[if to > from { count - 1 - at } else { at }])
            .map(move |cell| (cell, cell + to - from))
    }
}

impl Joined {
    pub fn grid(&self) -> Grid {
        self.0.grid
    }

    /// Returns, for each cell, the index of its tile's home cell.
    pub fn homes(&self) -> impl Iterator<Item = usize> {
        self.0.homes()
    }

    pub fn home_of(&self, cell: usize) -> usize {
        usize::from(self.0.tiles[cell]) - 1
    }

    pub fn piece_at(&self, cell: usize) -> Piece {
        self.gather(cell, &mut vec![false; self.grid().cells()])
    }

    /// Lists the pieces in the reading order of their first cells.
    pub fn pieces(&self) -> Vec<Piece> {
        let mut is_taken = vec![false; self.grid().cells()];
        let mut pieces = Vec::new();
        for cell in 0..is_taken.len() {
            if !is_taken[cell] {
                pieces.push(self.gather(cell, &mut is_taken));
            }
        }
        pieces
    }

    /// Moves a piece. The piece must belong to this position, and the move must pass [`Piece::fits`].
    pub fn shift(&mut self, piece: &Piece, step: Move) {
        piece.swaps(step).for_each(|(cell, landing)| self.0.tiles.swap(cell, landing));
    }

    fn gather(&self, first: usize, is_taken: &mut [bool]) -> Piece {
        let (grid, mut cells, mut next) = (self.grid(), vec![first], 0);
        let (column, row) = grid.locate(first);
        let mut bounds = [(column, column), (row, row)];
        is_taken[first] = true;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            let (column, row) = grid.locate(cell);
            for ((least, most), at) in bounds.iter_mut().zip([column, row]) {
                (*least, *most) = (at.min(*least), at.max(*most));
            }
            for (beside, fitting) in
                grid.neighbours(cell).into_iter().zip(grid.neighbours(self.home_of(cell)))
            {
                if let Some(beside) =
                    beside.filter(|&beside| !is_taken[beside] && Some(self.home_of(beside)) == fitting)
                {
                    is_taken[beside] = true;
                    cells.push(beside);
                }
            }
        }
        cells.sort_unstable();
        Piece { cells, bounds }
    }
}

impl Game for Joined {
    fn play(&mut self, notation: &str) -> Result<Option<Step>, Error> {
        let step = Move::parse(notation, self.grid())?;
        let piece = self.piece_at(step.0);
        if !piece.fits(self.grid(), step) {
            return Err(Error::AgainstRule { rule: "joined" });
        }
        self.shift(&piece, step);
        Ok(Some(Step { notation: step.to_string(), count: 1 }))
    }

    fn legal_moves(&self) -> Vec<String> {
        let grid = self.grid();
        let moves_of = |piece: Piece| {
            let first = piece.cells[0];
            (0..grid.cells())
                .map(move |to| Move(first, to))
                .filter(move |&step| step.1 != first && piece.fits(grid, step))
        };
        self.pieces().into_iter().flat_map(moves_of).map(|step| step.to_string()).collect()
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn progress(&self) -> Option<f64> {
        let cells = self.grid().cells();
        Some((cells - self.pieces().len()) as f64 / (cells - 1) as f64)
    }

    fn board(&self) -> Board {
        let (grid, mut pieces) = (self.grid(), vec![0; self.grid().cells()]);
        for (piece, number) in self.pieces().iter().zip(1..) {
            piece.cells.iter().for_each(|&cell| pieces[cell] = number);
        }
        Board::Swap(SwapBoard {
            columns: grid.columns(),
            rows: grid.rows(),
            tiles: self.0.tiles.clone(),
            pieces: Some(pieces),
        })
    }

    fn layout(&self) -> Vec<u8> {
        self.0.layout()
    }
}
