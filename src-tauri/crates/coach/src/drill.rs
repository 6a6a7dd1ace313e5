//! Defines the drills that make up a game's course.

use games::{Code, Position};

use crate::{Plan, fault, teach};

/// This is given a count, and chooses a number below it.
pub type Pick<'a> = &'a mut dyn FnMut(usize) -> usize;

/// A drill teaches one idea of a course, and deals positions that need that idea.
#[derive(Debug)]
pub struct Drill {
    /// The name must be unique across all games, because stars are stored under it.
    pub name: &'static str,
    /// The game's path has the drill just before the first level that needs its idea.
    pub before_level: usize,
    pub(crate) example: &'static str,
    /// This draws a random code. It returns `None` if the position does not need the drill's idea.
    pub(crate) draw: fn(Pick) -> Option<String>,
    pub(crate) teach: fn(&Position) -> Option<Plan>,
}

impl Drill {
    /// Returns the position that the player first watches, and then plays with guidance.
    pub fn example(&self) -> Code {
        self.example.parse().expect("the examples are valid")
    }

    /// Deals a position that needs the drill's idea and is not the example.
    pub fn deal(&self, mut pick: impl FnMut(usize) -> usize) -> Code {
        let mut draws = std::iter::repeat_with(|| (self.draw)(&mut pick)?.parse().ok()).flatten();
        draws.find(|code| *code != self.example()).expect("draws do not end")
    }

    /// Returns the lesson for a position, worded in terms of the drill's idea.
    pub fn teach(&self, position: &Position) -> Option<Plan> {
        (self.teach)(position)
    }
}

/// Says whether these moves follow the method from `start`, with none wrong and no wandering. A learner sees
/// no shortcut, and can meet a trap that the lesson missed, so the limit is well above the lesson's length.
pub fn follows_method(start: &Position, moves: &[&str]) -> bool {
    let (mut position, mut count) = (start.clone(), 0);
    let is_right = |notation: &&str| {
        count += position.single_moves(notation).len() as u32;
        fault(&position, notation).is_none() && position.play(notation).is_ok()
    };
    moves.iter().all(is_right) && teach(start).is_some_and(|lesson| count <= 3 * lesson.length() + 4)
}
