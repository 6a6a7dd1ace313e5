//! Reads a 4x4 code a line, and prints the length and the milliseconds as the `solve` example does.

use std::error::Error;
use std::time::Instant;

use slidy::puzzle::puzzle::Puzzle;
use slidy::solver::Solver4x4Stm;
use slidy::solver::solver::Solver;

fn main() -> Result<(), Box<dyn Error>> {
    let solver = Solver4x4Stm::default();
    // Its tables are built by the first solve, and are not timed.
    solver.solve(&"1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15".parse::<Puzzle>()?)?;
    for line in std::io::stdin().lines() {
        let puzzle: Puzzle = line?.trim_start_matches("sliding:").parse()?;
        let started = Instant::now();
        let length: u64 = solver.solve(&puzzle)?.len_stm();
        println!("{length}\texact\t{:.3}", started.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
