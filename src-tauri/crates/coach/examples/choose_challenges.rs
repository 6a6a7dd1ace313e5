//! Prints sixty challenges for `hanoi` or `sliding`, as `src/GAME/challenges.txt` lists them.

#[path = "../tests/support/appraisal.rs"]
mod appraisal;

use appraisal::{Appraisal, appraise};
use games::{Code, Position};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const COUNT: usize = 60;
/// Each challenge is the hardest of this many suitable candidates.
const CANDIDATES: usize = 4;
const DRAWS: usize = 1500;

fn tower(number: usize, _: u32, rng: &mut ChaCha8Rng) -> String {
    let (options, pegs) =
        [("", 3), (",pegs=4", 4), (",rule=cyclic", 3), ("", 3), (",rule=adjacent", 3)][number % 5];
    let (discs, goal) = (rng.random_range(3..=7), ["middle", "right"][rng.random_range(0..2)]);
    let start: String = (0..discs).map(|_| rng.random_range(1..=pegs).to_string()).collect();
    format!("hanoi:{discs},goal={goal}{options},start={start}")
}

/// Draws a board by a random walk from the goal.
fn board(number: usize, par: u32, rng: &mut ChaCha8Rng) -> String {
    let nearly_solved = match number % 4 {
        0 if par < 20 => "1 2 3/4 0 5",
        1 => "1 2 3 4/5 6 0 7",
        2 if par > 8 => "1 2 3 4/5 6 7 8/9 10 0 11",
        _ => "1 2 3/4 5 6/7 0 8",
    };
    let mut position: Position = nearly_solved.parse::<Code>().expect("it is valid").deal();
    for _ in 0..rng.random_range(par..4 * par) {
        let slides = position.legal_moves();
        position.play(slides.choose(rng).expect("a tile can slide")).expect("it is legal");
    }
    format!("sliding:{}", position.write_out(None).expect("it can be written").position)
}

/// Says whether the largest disc starts on the goal, so that the puzzle is the same without it.
fn has_idle_disc(position: &Position) -> bool {
    let Position::Hanoi(tower) = position else { return false };
    tower.peg_of().len() > 3 && tower.peg_of().last() == Some(&(tower.goal() as u8))
}

fn main() {
    let draw = if std::env::args().any(|argument| argument == "hanoi") { tower } else { board };
    let (rng, mut chosen) = (&mut ChaCha8Rng::seed_from_u64(0), Vec::<(Code, Appraisal)>::new());
    for number in 0..COUNT {
        let wanted = 3 + (27.9 * (number as f64 / (COUNT - 1) as f64).powf(1.3)) as u32;
        // Some rules have no suitable puzzle of the wanted length. Shorter ones are tried, and then the next
        // rule.
        let sound = (0..).filter_map(|tries: usize| {
            let (kind, shorter) = (number + tries / DRAWS / 4, (tries / DRAWS % 4) as u32);
            let par = (wanted + (tries / DRAWS / 20) as u32).saturating_sub(shorter).max(3);
            let code: Code = draw(kind, par, rng).parse().ok()?;
            let start = Some(code.deal()).filter(|start| !has_idle_disc(start))?;
            let is_of_length = coach::solve(&start, &coach::Budget::untimed()).length() == par;
            let found = is_of_length.then(|| appraise(&start))??;
            // A mirror image has the same difficulty, so equal difficulties count as duplicates.
            let is_new = chosen.iter().all(|(_, other)| (other.difficulty - found.difficulty).abs() > 1e-9);
            (is_new && found.temptations > 0).then_some((code, found))
        });
        let best = sound
            .take(CANDIDATES)
            .max_by(|(_, one), (_, other)| one.difficulty.total_cmp(&other.difficulty))
            .expect("draws do not end");
        chosen.push(best);
    }
    chosen.sort_by(|(_, one), (_, other)| one.difficulty.total_cmp(&other.difficulty));
    for (code, Appraisal { par, temptations, difficulty }) in chosen {
        println!("{code}");
        eprintln!("par {par}, {temptations} temptations, {difficulty:.1} bits");
    }
}
