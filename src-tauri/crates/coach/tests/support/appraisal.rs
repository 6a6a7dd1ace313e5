//! Measures how good a challenge a position is. The example `choose_challenges` uses it to pick them.

use coach::Budget;
use games::Position;

/// A beginner is this many times likelier to play a move that looks one step better.
const PREFERENCE_FOR_LOOKS: f64 = 2.0;
/// Each move adds this many bits of difficulty, because even a plain one must be thought of.
const COST_OF_A_MOVE: f64 = 0.9;

pub struct Appraisal {
    pub par: u32,
    /// This counts the turns at which a wrong move looks better than the right one.
    pub temptations: usize,
    /// This says, in bits, how unlikely a player who goes by looks is to find the whole way.
    pub difficulty: f64,
}

/// Returns `None` unless the position has exactly one shortest way.
pub fn appraise(start: &Position) -> Option<Appraisal> {
    let par = distance(start);
    let mut appraisal = Appraisal { par, temptations: 0, difficulty: 0.0 };
    let (mut before, mut here) = (start.clone(), start.clone());
    for left in (0..par).rev() {
        let after = |notation: String| {
            let mut next = here.clone();
            next.play(&notation).is_ok().then_some(next).filter(|next| *next != before)
        };
        let (mut right, wrong): (Vec<Position>, Vec<Position>) =
            here.legal_moves().into_iter().filter_map(after).partition(|next| distance(next) == left);
        let next = right.pop().filter(|_| right.is_empty())?;
        let leads = wrong.iter().map(|other| [0, 1].map(|way| looks(other)[way] - looks(&next)[way]));
        appraisal.temptations += usize::from(leads.clone().flatten().any(|lead| lead > 0));
        appraisal.difficulty += COST_OF_A_MOVE
            + (1.0 + leads.map(|[lead, _]| PREFERENCE_FOR_LOOKS.powi(lead)).sum::<f64>()).log2();
        before = std::mem::replace(&mut here, next);
    }
    Some(appraisal)
}

fn distance(position: &Position) -> u32 {
    coach::solve(position, &Budget::untimed().on_threads(1)).length()
}

/// Scores how good a position looks to a beginner. The first score counts discs on the goal, or how near the
/// tiles are to their homes. The second says how near the gap is to its corner.
fn looks(position: &Position) -> [i32; 2] {
    match position {
        Position::Hanoi(tower) => [tower.discs_on(tower.goal()).count() as i32, 0],
        Position::Sliding(board) => {
            let away = |cell: usize| {
                let cells = [cell, board.home_of(board.tiles()[cell])];
                let [(x, y), (home_x, home_y)] = cells.map(|cell| board.grid().locate(cell));
                (x.abs_diff(home_x) + y.abs_diff(home_y)) as i32
            };
            [away(board.gap()) - (0..board.grid().cells()).map(away).sum::<i32>(), -away(board.gap())]
        }
        _ => [0, 0],
    }
}
