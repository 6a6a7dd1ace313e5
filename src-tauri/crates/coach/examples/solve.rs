//! `solve [--exact] [--threads N] [--cache FOLDER]` reads a code a line, and prints the length,
//! `exact` or `bound`, the milliseconds and the moves, split by tabs.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use coach::Budget;
use games::Code;

const USAGE: &str = "usage: solve [--exact] [--threads N] [--cache FOLDER] < CODES";

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (mut budget, mut is_timed) = (Budget::unlimited(), true);
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--exact" => is_timed = false,
            "--threads" => budget = budget.on_threads(arguments.next().ok_or(USAGE)?.parse().or(Err(USAGE))?),
            "--cache" => coach::keep_tables_in(arguments.next().ok_or(USAGE)?.into()),
            _ => return Err(USAGE.into()),
        }
    }

    let mut exit = ExitCode::SUCCESS;
    for (line, number) in io::stdin().lines().zip(1..) {
        let position = match line?.parse::<Code>() {
            Ok(code) => code.seeded(&mut rand::rng()).deal(),
            Err(games::Error::EmptyCode) => continue,
            Err(error) => {
                eprintln!("line {number}: {error}");
                exit = ExitCode::FAILURE;
                continue;
            }
        };
        coach::prepare(&position, &budget);
        let started = Instant::now();
        let plan =
            coach::solve(&position, &if is_timed { budget.within(Budget::HINT) } else { budget.clone() });
        let milliseconds = started.elapsed().as_secs_f64() * 1000.0;
        let moves: Vec<&str> = plan.tips.iter().map(|tip| tip.notation.as_str()).collect();
        let proof = if plan.is_exact { "exact" } else { "bound" };
        writeln!(io::stdout(), "{}\t{proof}\t{milliseconds:.3}\t{}", plan.length(), moves.join(" "))?;
    }
    Ok(exit)
}
