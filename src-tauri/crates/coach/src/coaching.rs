//! Defines what the coach must know of a game, and lists the games.

use games::{Kind, Position};

use crate::review::{self, Judgement};
use crate::{Budget, Drill, Fault, Mark, Par, Stage, StarScale, Tip, hanoi, sliding, swap};

/// A way is a list of moves to the goal.
pub(crate) struct Way {
    pub tips: Vec<Tip>,
    /// No shorter way exists.
    pub is_exact: bool,
}

/// This is the result of searching for a way that is shorter than a known one.
pub(crate) enum Proof<T> {
    OutOfTime,
    NoneShorter,
    Shortest(T),
}

impl<T> Proof<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Proof<U> {
        match self {
            Self::OutOfTime => Proof::OutOfTime,
            Self::NoneShorter => Proof::NoneShorter,
            Self::Shortest(way) => Proof::Shortest(change(way)),
        }
    }
}

/// Each game's position implements this. The defaults suit a game that hides nothing and is solved exactly.
pub(crate) trait Coach {
    /// Finds a way to the goal. It must return one even if the budget has no time left.
    fn solve(&self, budget: &Budget) -> Way;

    /// Returns par if a formula gives it, and `None` if it takes a search or a slow table.
    fn par_at_once(&self) -> Option<Par>;

    fn star_scale(&self) -> StarScale;

    /// Finds the distance to the goal. It must be quick, because a review calls it for every position.
    fn judge(&self) -> Judgement;

    fn has_lessons(&self) -> bool {
        false
    }

    /// Returns a way that a person can learn, if the game [`Coach::has_lessons`].
    fn teach(&self) -> Option<Way> {
        None
    }

    /// Says why a learner should not play this legal move of one piece, if there is a reason.
    fn fault(&self, _notation: &str) -> Option<Fault> {
        None
    }

    /// Gives reasons for a stored list of legal moves. Only a game whose searches can find different ways
    /// needs it.
    fn explain(&self, _moves: &[&str], _is_exact: bool) -> Option<Vec<Tip>> {
        None
    }

    fn has_stages(&self) -> bool {
        false
    }

    /// Says after how many of a won game's moves each stage, or each board of a series, ends.
    fn stage_ends(&self, _moves: &[String]) -> Vec<usize> {
        Vec::new()
    }

    /// Analyses one stage of a won game. Stages count from 0.
    fn stage(&self, _moves: &[String], _number: usize) -> Option<Stage> {
        None
    }

    /// Builds the tables that positions of this size need.
    fn prepare(&self, _budget: &Budget) {}

    /// Looks for a way of fewer than `length` moves.
    fn prove(&self, _length: usize, _budget: &Budget) -> Proof<Vec<Tip>> {
        Proof::OutOfTime
    }

    /// Counts these tips in moves, as the game counts them.
    fn count_moves(&self, tips: &[Tip]) -> u32 {
        tips.len() as u32
    }

    /// In a game of luck, returns what a perfect player can expect. It is used instead of a plan's length.
    fn expectation(&self) -> Option<Expectation> {
        None
    }

    fn review(&self, start: &Position, moves: &[String], budget: &Budget, report: &mut dyn FnMut(Mark)) {
        review::judge_each(start, moves, budget, report);
    }

    /// Chooses the computer's move, if it is the computer's turn. See [`crate::computers_move`].
    fn computers_move(&self, _played: &[&str], _pick: &mut dyn FnMut(usize) -> usize) -> Option<String> {
        None
    }
}

pub(crate) struct Expectation {
    pub mean_moves: f64,
    /// No luck is left in the game.
    pub is_certain: bool,
}

pub(crate) fn coach(position: &Position) -> &dyn Coach {
    match position {
        Position::Hanoi(tower) => tower,
        Position::Sliding(board) => board,
        Position::Task(task) => task,
        Position::Swap(picture) => swap::coach(picture),
        Position::Memory(cards) => cards,
        Position::Jigsaw(table) => table,
        Position::Series(boards) => boards,
    }
}

/// Lists the game's drills in the order in which they are learnt.
pub fn course(game: Kind) -> &'static [Drill] {
    match game {
        Kind::Hanoi => &hanoi::COURSE,
        Kind::Sliding => &sliding::COURSE,
        Kind::Swap | Kind::Memory | Kind::Jigsaw => &[],
    }
}

/// Lists the codes of the game's challenges, easiest first. The list must never change, because stars are
/// stored by number.
pub fn challenges(game: Kind) -> impl Iterator<Item = &'static str> {
    match game {
        Kind::Hanoi => include_str!("hanoi/challenges.txt"),
        Kind::Sliding => include_str!("sliding/challenges.txt"),
        Kind::Swap | Kind::Memory | Kind::Jigsaw => "",
    }
    .lines()
}
