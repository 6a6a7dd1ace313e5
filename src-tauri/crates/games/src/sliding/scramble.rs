//! Reading a scramble: the moves that lead from the solved board to a position, such as `4x4 R2DLD2R`.

use super::{Direction, GAP, Move, SIDES, Sliding};
use crate::{Error, Game, Grid};

const LABELS: [&str; 3] = ["sliding", "fifteen", "scramble"];
const LETTERS: [char; 4] = ['u', 'd', 'l', 'r'];

fn is_spacing(sign: char) -> bool {
    sign.is_whitespace() || ",;:=、()[]".contains(sign)
}

/// None if tidy `text` is something else. With no size in it or in `usual`, the board just holds the moves.
pub(crate) fn scrambled(text: &str, usual: Option<Grid>) -> Option<Result<Sliding, Error>> {
    let words: Vec<&str> = text.split(is_spacing).filter(|word| !LABELS.contains(word)).collect();
    let text = words.concat();
    let (size, moves) = text.split_at(text.find(LETTERS)?);
    let starts: Vec<usize> = moves.match_indices(LETTERS).map(|(at, _)| at).chain([moves.len()]).collect();
    let moves: Vec<Move> =
        starts.windows(2).map(|ends| Move::read(&moves[ends[0]..ends[1]])).collect::<Option<_>>()?;
    let is_number = |side: &str| side.parse::<usize>().is_ok();
    let grid = match size {
        "" => Ok(usual.unwrap_or_else(|| extent(&moves))),
        _ if size.contains(Grid::BY) && size.split(Grid::BY).all(is_number) => {
            Grid::parse(size, SIDES, "4x4")
        }
        _ => return None,
    };
    Some(grid.and_then(|grid| play(grid, &moves)))
}

/// How far the gap gets from its corner.
fn extent(moves: &[Move]) -> Grid {
    let side = |away: Direction| {
        let reach = moves.iter().scan(0_usize, |at, &Move { direction, tiles }| {
            if direction == away {
                *at = at.saturating_add(tiles);
            } else if direction == away.opposite() {
                *at = at.saturating_sub(tiles);
            }
            Some(at.saturating_add(1))
        });
        reach.max().unwrap_or_default().clamp(SIDES.min.into(), SIDES.max.into())
    };
    Grid::new(side(Direction::Right), side(Direction::Down), SIDES).expect("its sides are clamped")
}

fn play(grid: Grid, moves: &[Move]) -> Result<Sliding, Error> {
    let mut board = Sliding::new(grid, (1..grid.cells() as u8).chain([GAP]).collect())?;
    for (run, number) in moves.iter().zip(1..) {
        (0..run.tiles)
            .try_for_each(|_| board.slide(run.direction).map(drop))
            .or(Err(Error::BadScramble { number }))?;
    }
    if board.is_solved() { Err(Error::AlreadySolved) } else { Ok(board) }
}
