//! What the coach must know of a game, and the one place that lists the games.

use games::{Kind, Position};

use crate::review::{self, Judgement};
use crate::{Budget, Drill, Fault, Mark, Par, Stage, StarScale, Tip, hanoi, sliding, swap};

/// Moves to the goal.
pub(crate) struct Way {
    pub tips: Vec<Tip>,
    /// No shorter way exists.
    pub is_exact: bool,
}

/// What a search for something shorter than a known way has shown.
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

/// Each game's position implements this. A default suits a game that hides nothing and is solved exactly.
pub(crate) trait Coach {
    /// There is always a way, even with no time at all.
    fn solve(&self, budget: &Budget) -> Way;

    /// None where par takes a search or a table.
    fn par_at_once(&self) -> Option<Par>;

    fn star_scale(&self) -> StarScale;

    /// Quickly, as a review asks it of every position.
    fn judge(&self) -> Judgement;

    fn has_lessons(&self) -> bool {
        false
    }

    /// The way that a person can learn, if [`Coach::has_lessons`].
    fn teach(&self) -> Option<Way> {
        None
    }

    /// Why one who is learning that way should not play this legal move of one piece.
    fn fault(&self, _notation: &str) -> Option<Fault> {
        None
    }

    /// Reasons for legal moves, in a game whose searches do not always find the same way.
    fn explain(&self, _moves: &[&str], _is_exact: bool) -> Option<Vec<Tip>> {
        None
    }

    fn has_stages(&self) -> bool {
        false
    }

    /// After how many of a won game's moves each stage, or each board of a series, ends.
    fn stage_ends(&self, _moves: &[String]) -> Vec<usize> {
        Vec::new()
    }

    /// One of them, counted from 0.
    fn stage(&self, _moves: &[String], _number: usize) -> Option<Stage> {
        None
    }

    /// Builds the tables that positions of this size need.
    fn prepare(&self, _budget: &Budget) {}

    /// Looks for a way of fewer than `length` moves.
    fn prove(&self, _length: usize, _budget: &Budget) -> Proof<Vec<Tip>> {
        Proof::OutOfTime
    }

    /// The moves that the game counts for these tips.
    fn count_moves(&self, tips: &[Tip]) -> u32 {
        tips.len() as u32
    }

    /// Where luck plays a part, what a perfect player can expect. It stands in for a plan's length.
    fn expectation(&self) -> Option<Expectation> {
        None
    }

    fn review(&self, start: &Position, moves: &[String], budget: &Budget, report: &mut dyn FnMut(Mark)) {
        review::judge_each(start, moves, budget, report);
    }

    /// None unless it is the computer's turn. See [`crate::computers_move`].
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
        Position::Series(boards) => boards,
    }
}

/// The game's drills, in the order in which they are learnt.
pub fn course(game: Kind) -> &'static [Drill] {
    match game {
        Kind::Hanoi => &hanoi::COURSE,
        Kind::Sliding => &sliding::COURSE,
        Kind::Swap | Kind::Memory => &[],
    }
}

/// The codes of the game's challenges, the easiest first. The list never changes, as stars are kept by number.
pub fn challenges(game: Kind) -> impl Iterator<Item = &'static str> {
    match game {
        Kind::Hanoi => include_str!("hanoi/challenges.txt"),
        Kind::Sliding => include_str!("sliding/challenges.txt"),
        Kind::Swap | Kind::Memory => "",
    }
    .lines()
}
