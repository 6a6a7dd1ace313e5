//! Finds how far a position is from its goal and the way there, for par, hints, lessons and reviews.
//!
//! ```
//! use coach::Budget;
//! use games::Code;
//!
//! let mut position = "sliding:4 1 3/7 2 6/0 5 8".parse::<Code>()?.deal();
//! let plan = coach::solve(&position, &Budget::unlimited());
//! assert!(plan.is_exact);
//! assert_eq!(plan.length(), 6);
//! for tip in &plan.tips {
//!     position.play(&tip.notation)?;
//! }
//! assert!(position.is_solved());
//! # Ok::<(), games::Error>(())
//! ```

mod budget;
mod coaching;
mod drill;
mod hanoi;
mod jigsaw;
pub mod memory;
mod par;
mod plan;
mod reason;
mod review;
mod series;
mod sliding;
mod stage;
mod swap;

use games::Position;

use self::coaching::coach;
pub use budget::{Budget, Stop};
pub use coaching::{challenges, course};
pub use drill::{Drill, Pick, follows_method};
pub use par::{Par, ParKind, StarScale};
pub use plan::{Plan, Tip};
pub use reason::{Fault, Reason};
pub use review::{Mark, Slip, review};
pub use sliding::cache::keep_tables_in;
pub use stage::{Stage, has_stages, stage, stage_ends};

/// Finds the shortest way to the goal that the budget allows. It returns some way even with no time at all.
pub fn solve(position: &Position, budget: &Budget) -> Plan {
    Plan::new(position, coach(position).solve(budget))
}

pub fn has_lessons(position: &Position) -> bool {
    coach(position).has_lessons()
}

/// Returns a way that a person can learn, in named steps, if the game [`has_lessons`].
pub fn teach(position: &Position) -> Option<Plan> {
    Some(Plan::new(position, coach(position).teach()?))
}

/// Says why a learner should not play this legal move, if there is a reason.
pub fn fault(position: &Position, notation: &str) -> Option<Fault> {
    let mut position = position.clone();
    position.single_moves(notation).iter().find_map(|single| {
        let fault = coach(&position).fault(single);
        position.play(single).ok().and(fault)
    })
}

/// Builds the tables that positions of this size need, unless they are there already.
pub fn prepare(position: &Position, budget: &Budget) {
    coach(position).prepare(budget);
}

/// Chooses the computer's move from the moves `played`, if it is its turn. `pick(n)` must choose a number
/// below `n`.
pub fn computers_move(
    position: &Position,
    played: &[&str],
    mut pick: impl FnMut(usize) -> usize,
) -> Option<String> {
    coach(position).computers_move(played, &mut pick)
}
