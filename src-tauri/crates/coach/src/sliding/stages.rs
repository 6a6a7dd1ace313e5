//! Splits a won game of Fifteen into stages. Each row is a stage, except that the last two rows make one.

use games::sliding::{Setup, Sliding, Task};
use games::{Code, Game};

use super::review::{boards, detours};
use super::task::method_for;
use super::{direction, part};
use crate::{Mark, Par, Slip, Stage};

/// Lists the last tile of each stage.
fn last_tiles(board: &Sliding) -> impl Iterator<Item = usize> + use<> {
    let grid = board.grid();
    (1..grid.rows() - 1).map(move |row| row * grid.columns()).chain([grid.cells() - 1])
}

/// A stage ends with the move after which its rows are never disturbed again.
pub(super) fn ends(start: &Sliding, moves: &[String]) -> Vec<usize> {
    let home: Vec<usize> = boards(start, moves).map(|board| board.first_tiles_home()).collect();
    let end = |last| home.iter().rposition(|&tiles| tiles < last).map_or(0, |step| moves.len().min(step + 1));
    last_tiles(start).map(end).collect()
}

pub(super) fn stage(start: &Sliding, moves: &[String], number: usize) -> Option<Stage> {
    let ends = ends(start, moves);
    let steps =
        number.checked_sub(1).map_or(Some(0), |before| ends.get(before).copied())?..*ends.get(number)?;
    let boards: Vec<Sliding> = boards(start, moves).collect();
    let board = boards.get(steps.start)?;
    let tiles = (number * start.grid().columns()) as u8 + 1..=last_tiles(start).nth(number)? as u8;
    let task = Task::new(board.clone(), *tiles.end());

    let played =
        moves[steps.clone()].iter().map(|notation| direction(notation)).collect::<Option<Vec<_>>>()?;
    let by_method = method_for(&task).map(|(direction, _)| direction).collect();
    let (way, is_exact) = part::shorten(board, tiles, std::cmp::min_by_key(played, by_method, Vec::len));
    // The drill lets the player move the finished rows, which may be shorter, so only the first stage's par
    // is proved.
    let par = Par::of_length(way.len() as u32, is_exact && number == 0);
    Some(Stage {
        step: steps.start,
        moves: steps.len(),
        way: way.iter().map(|direction| direction.letter().into()).collect(),
        is_exact,
        slips: slips(&boards, moves).into_iter().filter(|slip| steps.contains(&slip.step)).collect(),
        drill: (!task.is_solved()).then(|| (Code::from(games::Setup::Sliding(Setup::Part(task))), par)),
    })
}

/// Finds detours and broken rows. A row that is broken during a detour does not count as a second slip.
fn slips(boards: &[Sliding], moves: &[String]) -> Vec<Mark> {
    let grid = boards[0].grid();
    let rows_done = |step: usize| (boards[step].first_tiles_home() / grid.columns()).min(grid.rows() - 2);
    let mut detours = detours(boards, moves).into_iter().peekable();
    let (mut slips, mut step) = (Vec::new(), 0);
    while step + 1 < boards.len() {
        if let Some(detour) = detours.next_if(|detour| detour.step == step) {
            step += detour.wasted as usize;
            slips.push(detour);
            continue;
        }
        if rows_done(step + 1) < rows_done(step) {
            slips.push(Mark::new(step, None, false).slipped(Slip::BrokenRow, None, 0));
        }
        step += 1;
    }
    slips
}
