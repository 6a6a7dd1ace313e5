//! Knows how far a position is from its goal, and the way there.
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
mod hanoi;
pub mod memory;
mod par;
mod plan;
mod review;
mod sliding;
mod swap;

use games::Position;

pub use budget::{Budget, Stop};
pub use par::Par;
pub use plan::{Plan, Reason, Tip};
pub use review::{Mark, review};

/// The shortest way to the goal that the budget allows. There is always one, even with no time at all.
pub fn solve(position: &Position, budget: &Budget) -> Plan {
    let (tips, is_exact) = match position {
        Position::Hanoi(tower) => (hanoi::solve(tower), true),
        Position::Sliding(board) => sliding::solve(board, budget),
        Position::Swap(picture) => (swap::solve(picture), true),
        Position::Memory(cards) => (memory::solve(cards), false),
    };
    Plan { start: position.clone(), tips, is_exact }
}

/// The way that a person can learn, in named steps. Only Fifteen and Hanoi have one.
pub fn teach(position: &Position) -> Option<Plan> {
    let (tips, is_exact) = match position {
        Position::Hanoi(tower) => (hanoi::teach(tower), tower.pegs() == 3),
        Position::Sliding(board) => (sliding::teach(board), false),
        Position::Swap(_) | Position::Memory(_) => return None,
    };
    Some(Plan { start: position.clone(), tips, is_exact })
}

/// Builds the tables that positions of this size need, unless they are there already.
pub fn prepare(position: &Position, budget: &Budget) {
    match position {
        Position::Hanoi(tower) => drop(hanoi::Distances::of(tower)),
        Position::Sliding(board) => sliding::prepare(board, budget),
        Position::Swap(_) | Position::Memory(_) => {}
    }
}
